"""Every setting and switch, declared once with its range and meaning."""

from dataclasses import dataclass

PRESETS = ("tuned", "paper")
EMISSIONS = ("unigram", "poisson")
WEIGHT_RANGE = 5.0  # of a slider, either side of 0
WEIGHT_LIMIT = 100.0  # of a flag or a cell of η


@dataclass(frozen=True)
class Number:
    name: str
    label: str
    meaning: str
    low: float
    high: float
    whole: bool = True


_NUMBERS = (
    Number("words", "Length", "The most words that a summary may have.", 1, 1_000_000),
    Number("topics", "Topics (K)", "How many topics S-sLDA divides the sentences into.", 2, 200),
    Number(
        "th_sem",
        "Th_sem",
        "S-sLDA skips a sentence whose topics are this similar to a chosen one's.",
        0,
        1,
        whole=False,
    ),
    Number("themes", "Themes", "How many themes the HMM has in each story.", 1, 200),
    Number("stories", "Stories", "How many groups the documents are sorted into first.", 1, 200),
    Number("seed", "Seed", "Picks the sentences that S-sLDA's topics grow from.", 0, 2**32 - 1),
)
NUMBERS = {number.name: number for number in _NUMBERS}

PRESET_MEANING = "tuned has the repairs that make the models work; paper is as published."
EMISSION_MEANING = "How a theme scores a sentence: by word shares, or by counts of each word."


@dataclass(frozen=True)
class Switch:
    """A departure from a paper: on in `tuned`, and off in `paper` unless it is the paper's own."""

    name: str
    label: str
    meaning: str
    methods: tuple[str, ...]
    in_paper: bool = False


_SSLDA, _HMM, _BOTH = ("sslda",), ("hmm",), ("sslda", "hmm")
_SWITCHES = (
    Switch("soft_phi", "Softened φ", "Words count less, so features can move a sentence.", _SSLDA),
    Switch(
        "relevant_query",
        "φ_Q from relevant sentences",
        "The query's topics are those of the sentences that match it.",
        _SSLDA,
    ),
    Switch(
        "tied_eta",
        "η tied to the query",
        "One weight a feature pulls sentences toward the query's topics.",
        _SSLDA,
    ),
    Switch(
        "no_entropy",
        "Selection without entropy",
        "Spreading over unrelated topics earns nothing.",
        _SSLDA,
    ),
    Switch(
        "word_profiles",
        "Th_sem on word profiles",
        "Sentences are compared by the topics of their words, not by φ.",
        _SSLDA,
    ),
    Switch(
        "leave_out",
        "Leave the sentence out",
        "A sentence cannot vote for the theme that it is already in.",
        _HMM,
    ),
    Switch("sticky", "Prior on staying", "Changing theme takes more evidence.", _HMM),
    Switch(
        "passages", "Passages as the start", "MKM groups cohesive passages, not paragraphs.", _HMM
    ),
    Switch(
        "hmm_query",
        "The query in the HMM",
        "Relevance raises a sentence's salience and its theme's share of the words.",
        _HMM,
    ),
    Switch("added_features", "Added features", "Features beyond the papers' own.", _BOTH),
    Switch(
        "filters",
        "Skip scraps and near-repeats",
        "No sentence under 5 words, no near-repeat, and no weak one just to use the last words.",
        _BOTH,
    ),
    Switch(
        "breadth",
        "Spread over documents",
        "Each quotation makes its document's next cost more.",
        _BOTH,
    ),
    Switch("fill_budget", "Fill the budget", "Relax the rules rather than stop short.", _BOTH),
    Switch("use_topics", "Use the topics", "Off ranks sentences by features alone.", _SSLDA, True),
    Switch("use_viterbi", "Use the HMM", "Off keeps MKM's clusters as the themes.", _HMM, True),
)
SWITCHES = {switch.name: switch for switch in _SWITCHES}
