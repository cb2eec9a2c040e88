"""The guided lesson. Its text only points and asks: every claim is a finding of the run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from summ_core.pipeline.catalogue import HMM, SSLDA
from summ_core.project.teaching import findings as found

SUMMARY, TOPICS, SEGMENTS = "summary", "topics", "segments"


@dataclass(frozen=True)
class Setup:
    title: str
    method: str = SSLDA.name
    values: Mapping[str, Any] = field(default_factory=dict)  # settings, by name
    asks: bool = True  # False leaves the query out


@dataclass(frozen=True)
class LessonStep:
    title: str
    look: str
    question: str
    fixed: Setup  # on the left, for comparison
    live: Setup  # on the right: the controls are set to this, and may then be moved
    findings: Sequence[found.Finding]
    controls: Sequence[str] = ()  # a number, a weight or switches, to offer beside the text
    shows: Sequence[str] = (SUMMARY,)  # in each column, from the top


WORDS_AGAINST_MEANING = "Words against meaning"
# For each sample, a question that its documents answer in other words.
REWORDED = {
    "flood": "Which livestock perished, and what became of the harvest?",
    "health": "What did sceptics dislike about the methodology?",
    "transit": "Were retailers harmed, and did their turnover shrink?",
}

_TUNED = Setup("S-sLDA, tuned")
_AUTOMATIC = Setup("K left to the size of the text")
_PAPER = {"preset": "paper"}
_ON_PARAGRAPHS = {"passages": False, "shared_themes": False}
_KMEANS = {"match": "words", "switches": _ON_PARAGRAPHS | {"use_viterbi": False}}

STEPS = (
    LessonStep(
        "Are the first sentences enough?",
        "News puts the main point first, so quoting openings is hard to beat. Read the left "
        "summary with the question in mind.",
        "Which parts of the question can no opening sentence answer, and why?",
        Setup("The first sentences", "lead"),
        _TUNED,
        [found.openings],
    ),
    LessonStep(
        "What the question changes",
        "One model, without the question and with it. Try another question in the box above.",
        "Is there a sentence that helps to answer without using any of the question's words?",
        Setup("No question", asks=False),
        Setup("With the question"),
        [found.sources],
    ),
    LessonStep(
        WORDS_AGAINST_MEANING,
        "On the left, sentences are matched by the question's words. On the right an encoder "
        "compares what they mean, and a reranker reads the likeliest beside the question. "
        "Ask in words that the documents avoid, and see which holds.",
        "Which sentence answers without a word of the question? Can you fool the two models?",
        Setup("By words", values={"match": "words"}),
        Setup("By meaning"),
        [found.match],
    ),
    LessonStep(
        "Too few topics",
        "S-sLDA gives each sentence a topic, and a topic of the question vouches for its "
        "sentences. See how much of the text the nearest topic takes in, and read the headings.",
        "If one topic holds that much, what can it still say for any one sentence?",
        _AUTOMATIC,
        Setup("Your K", values={"topics": 2}),
        [found.topic_count, found.nearest_topic, found.topics_quoted],
        ["topics"],
        (TOPICS, SUMMARY),
    ),
    LessonStep(
        "Too many topics",
        "Now K is very high. See how many sentences are left for each topic.",
        "What can a topic of one sentence know that the sentence does not?",
        _AUTOMATIC,
        Setup("Your K", values={"topics": 100}),
        [found.topic_count, found.nearest_topic, found.lonely_topics, found.topics_quoted],
        ["topics"],
        (TOPICS, SUMMARY),
    ),
    LessonStep(
        "Th_sem: how alike is too alike?",
        "A sentence is skipped if it is more like a chosen one than Th_sem. Raise it slowly and "
        "watch the sentences come back.",
        "At what value does the summary stop repeating itself, and at what value does it stray?",
        Setup("Th_sem = 1: no limit", values={"th_sem": 1.0}),
        Setup("Your Th_sem", values={"th_sem": 0.3}),
        [found.turned_away, found.closest_pair],
        ["th_sem"],
    ),
    LessonStep(
        "One feature's weight",
        "A sentence's score is its topic's part and its features, each times a weight. The weight "
        "of coming early in a document is now far above its learned value.",
        "Which earlier summary does this resemble? What will a negative weight find?",
        Setup("The learned weight"),
        Setup("Your weight", values={"weights": {"sslda.position": 5.0}}),
        [found.mean_place, found.openings],
        ["sslda.position"],
    ),
    LessonStep(
        "S-sLDA as printed",
        "On the right is the paper's model, with only the repairs that it needs to run. "
        "Its features act only by moving a sentence's φ, while on the left they score it directly. "
        "Switch on one departure at a time.",
        "Its words all but fix a sentence's topic. Which departure gives a weight its grip?",
        _TUNED,
        Setup("As printed, plus your departures", values=_PAPER),
        [found.moved_by_a_weight, found.topic_count],
        ["tied_eta", "added_features", "sized_topics", "context", "word_profiles", "filters"],
    ),
    LessonStep(
        "k-means against the HMM",
        "Both sides start from the same clusters of paragraphs. k-means ignores their order; the "
        "HMM pays for every change of theme. Compare the cuts: each side has its own numbers.",
        "Click a stretch where the two differ and read it. Which of them is right?",
        Setup("k-means alone", HMM.name, _KMEANS),
        Setup("k-means, then the HMM", HMM.name, _KMEANS | {"switches": _ON_PARAGRAPHS}),
        [found.segment_length, found.first_pass],
        shows=(SEGMENTS,),
    ),
    LessonStep(
        "The HMM as printed",
        "As published, a theme is estimated from the very sentences that it then scores. Switch "
        "on one departure at a time.",
        "Do more sentences move once they cannot vote for their own theme? Why?",
        Setup("MKM + HMM, tuned", HMM.name),
        Setup("As printed, plus your departures", HMM.name, _PAPER),
        [found.first_pass, found.segment_length],
        ["leave_out", "sticky", "passages", "shared_themes", "added_features", "quote_runs"],
        (SEGMENTS, SUMMARY),
    ),
    LessonStep(
        "Two models, one question",
        "S-sLDA goes for breadth across the question's topics, and the HMM for connected passages. "
        "Read both, then let the class vote in a blind study.",
        "Which would you hand to the person who asked? Do the figures agree with you?",
        Setup("MKM + HMM", HMM.name),
        Setup("S-sLDA"),
        [found.in_passages, found.sources],
    ),
)
