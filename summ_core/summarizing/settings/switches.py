"""Every departure from the papers. The `tuned.py` files say what each changes in a recipe."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Switch:
    """On in `tuned`, and off in `paper` unless it is the paper's own."""

    name: str
    label: str
    meaning: str
    in_paper: bool = False


ALL_SWITCHES: dict[str, Switch] = {}


def declare(name: str, label: str, meaning: str, in_paper: bool = False) -> Switch:
    ALL_SWITCHES[name] = Switch(name, label, meaning, in_paper)
    return ALL_SWITCHES[name]


CONTEXT = declare(
    "context", "Sentences in context", "A sentence's neighbours help to decide its topic."
)
STEADY_START = declare(
    "steady_start", "A steady start", "EM starts from the best of several k-means, not from one."
)
SIZED_TOPICS = declare(
    "sized_topics", "Few topics for a short text", "Off, an automatic K is 100 for any text."
)
TIED_ETA = declare(
    "tied_eta",
    "Features score a sentence",
    "Off, they can only move it from one topic to another, by a weight for each topic (η).",
)
WORD_PROFILES = declare(
    "word_profiles",
    "Th_sem on what is said",
    "Sentences are compared by their meaning or their words, not by their topics.",
)
USE_TOPICS = declare(
    "use_topics", "Use the topics", "Off ranks sentences by features alone.", in_paper=True
)

PASSAGES = declare(
    "passages", "Passages as the start", "MKM groups cohesive passages, not paragraphs."
)
SHARED_THEMES = declare(
    "shared_themes",
    "Themes that documents share",
    "What sets one document apart from the others is taken away first.",
)
LEAVE_OUT = declare(
    "leave_out",
    "Leave the sentence out",
    "A sentence cannot vote for the theme that it is already in.",
)
STICKY = declare("sticky", "Prior on staying", "Changing theme takes more evidence.")
QUOTE_RUNS = declare(
    "quote_runs",
    "Quote runs of sentences",
    "The best segments are quoted at length. Off, every theme gets its turn.",
)
USE_VITERBI = declare(
    "use_viterbi", "Use the HMM", "Off keeps MKM's clusters as the themes.", in_paper=True
)

ADDED_FEATURES = declare(
    "added_features", "Our features", "Off, each model has its paper's, and the HMM has no query."
)
FILTERS = declare(
    "filters",
    "Use the length well",
    "Skip scraps and near-repeats, and relax the rules rather than stop far short.",
)
