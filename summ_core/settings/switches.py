"""Every departure from the papers. The `tuned.py` files say what each changes in a recipe."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Switch:
    """On in `tuned`, and off in `paper` unless it is the paper's own."""

    name: str
    label: str
    meaning: str
    follows: "Switch | None" = None  # until it is set itself
    in_paper: bool = False


ALL_SWITCHES: dict[str, Switch] = {}


def declare(
    name: str, label: str, meaning: str, follows: Switch | None = None, in_paper: bool = False
) -> Switch:
    ALL_SWITCHES[name] = Switch(name, label, meaning, follows, in_paper)
    return ALL_SWITCHES[name]


CONTEXT = declare(
    "context", "Sentences in context", "A sentence's neighbours help to decide its topic."
)
TOPIC_MEANING = declare(
    "topic_meaning", "Meaning in the topics", "Off, topics know words only, whatever the match."
)
STEADY_START = declare(
    "steady_start", "A steady start", "EM starts from the best of several k-means, not from one."
)
SOFT_PHI = declare(
    "soft_phi", "Softened φ", "With an untied η, words count less, so features can move a sentence."
)
SIZED_TOPICS = declare(
    "sized_topics", "K from the size of the text", "Off, K is 100 unless set.", SOFT_PHI
)
FIXED_ALPHA = declare("fixed_alpha", "α held at 0.5", "Off, EM learns α.", SOFT_PHI)
FIT_ONCE = declare(
    "fit_once", "Fit on words alone", "Off, an untied η refits the topics at each change.", SOFT_PHI
)
RELEVANT_QUERY = declare(
    "relevant_query",
    "φ_Q from relevant sentences",
    "The query's topics are those of the sentences that match it.",
)
TIED_ETA = declare(
    "tied_eta",
    "One η for all topics",
    "One weight a feature scores a sentence, and leaves its topics alone.",
)
NO_ENTROPY = declare(
    "no_entropy",
    "Selection without entropy",
    "Each topic gets the query's share of the length, and no credit for being new.",
)
WORD_PROFILES = declare(
    "word_profiles",
    "Th_sem on what is said",
    "Sentences are compared by their meaning or their words, not by φ.",
)

LEAVE_OUT = declare(
    "leave_out",
    "Leave the sentence out",
    "A sentence cannot vote for the theme that it is already in.",
)
SETTLE = declare(
    "settle",
    "Let it back in, pass by pass",
    "A sentence's own vote grows, so that none swaps for ever.",
    LEAVE_OUT,
)
HEAVY_SMOOTHING = declare(
    "heavy_smoothing", "Heavier smoothing", "A word that a theme lacks costs less.", LEAVE_OUT
)
NO_RECLUSTERING = declare(
    "no_reclustering", "No re-clustering", "k-means does not undo each Viterbi pass.", LEAVE_OUT
)
STICKY = declare("sticky", "Prior on staying", "Changing theme takes more evidence.")
DAMPED_REPEATS = declare(
    "damped_repeats", "Repeats count less", "A repeated word is not fresh evidence.", STICKY
)
WORD_SHARES = declare(
    "word_shares", "Unigram emissions", "Off, they are Poisson. Setting Emission overrides this."
)
PASSAGES = declare(
    "passages", "Passages as the start", "MKM groups cohesive passages, not paragraphs."
)
THEME_MEANING = declare(
    "theme_meaning", "Meaning in the themes", "Off, themes know words only, whatever the match."
)
LONG_STORIES = declare(
    "long_stories", "A story for each long document", "A paper then has themes inside it."
)
HMM_QUERY = declare(
    "hmm_query",
    "The query in the HMM",
    "Relevance raises a sentence's salience and its theme's share of the words.",
)
SAY_ONCE = declare(
    "say_once", "No paraphrases", "The HMM skips a sentence that says a chosen one in other words."
)

ADDED_FEATURES = declare("added_features", "Added features", "Features beyond the papers' own.")
FILTERS = declare(
    "filters",
    "Skip scraps and near-repeats",
    "No sentence under 5 words, no near-repeat, and no weak one just to use the last words.",
)
BREADTH = declare(
    "breadth", "Spread over documents", "Each quotation makes its document's next cost more."
)
FILL_BUDGET = declare("fill_budget", "Fill the budget", "Relax the rules rather than stop short.")

USE_TOPICS = declare(
    "use_topics", "Use the topics", "Off ranks sentences by features alone.", in_paper=True
)
USE_VITERBI = declare(
    "use_viterbi", "Use the HMM", "Off keeps MKM's clusters as the themes.", in_paper=True
)
