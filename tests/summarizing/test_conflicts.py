"""Sentences that differ in a negation, a number, a sign or a date. The texts are model-written."""

import pytest

import summ_core
from summ_core.app.compare.board import board
from summ_core.app.save.reports import REPORTS
from summ_core.project.choices import Project
from summ_core.project.results import ProjectResults

BEFORE = "The harbour board met on a wet evening. Dredging finished two weeks ahead of the plan."
AFTER = "A visiting choir sang for the lifeboat crew. Volunteers repainted the railings in spring."
PAIRS = {
    "Is the water at the beach safe?": (
        "The water at the town beach is safe for swimming.",
        "The water at the town beach is not safe for swimming.",
    ),
    "What is the mooring fee?": (
        "The mooring fee for small boats is 240 pounds a year.",
        "The mooring fee for small boats is 420 pounds a year.",
    ),
    "How many passengers did the ferry carry in 2021 and in 2022?": (
        "In 2021 the ferry carried 48,000 passengers across the sound.",
        "In 2022 the ferry carried 61,000 passengers across the sound.",
    ),
    "At how many degrees was the cold store held?": (
        "The cold store was held at -18 degrees through the night.",
        "The cold store was held at 18 degrees through the night.",
    ),
}
each_pair = pytest.mark.parametrize("query", PAIRS)


def analysed(first, second):
    texts = {"a": f"{BEFORE} {first}", "b": f"{AFTER} {second}"}
    return summ_core.analyse(summ_core.from_texts(texts))


def results_of(analysis, query, **values):
    return ProjectResults(Project(analysis.documents, query, values), analysis._work)


@each_pair
@pytest.mark.parametrize("method", ["sslda", "hmm", "lexrank"])
def test_both_are_quoted_where_there_is_room(query, method):
    summary = analysed(*PAIRS[query]).summarize(query, method, words=60)
    assert all(sentence in summary.text for sentence in PAIRS[query])
    assert "Another source" not in " ".join(summary.notes)


@each_pair
def test_where_there_is_no_room_the_other_stands_under_the_one_quoted(query):
    analysis = analysed(*PAIRS[query])
    summary, results = analysis.summarize(query, words=12), results_of(analysis, query, words=12)
    (other,) = set(PAIRS[query]) - {summary.text}
    for shown in (" ".join(summary.notes), board(results), REPORTS[".md"](results)):
        assert f"Another source says: “{other}”" in shown
    assert "Also in" not in board(results)


@each_pair
def test_rejecting_one_leaves_the_other(query):
    first, second = PAIRS[query]
    summary = analysed(first, second).summarize(query, words=12, reject=[("b", len(AFTER) + 1)])
    assert summary.text == first and "Another source" not in " ".join(summary.notes)


@pytest.mark.parametrize(
    ("later", "is_disputed"),
    [
        ("The mooring fee for small boats is 420 pounds a year.", True),
        ("The mooring fee for large boats is 420 pounds a year.", False),
    ],
)
def test_a_document_disputes_itself_only_in_the_same_words(later, is_disputed):
    query = "What is the mooring fee?"
    text = f"{PAIRS[query][0]} {BEFORE} {later} {AFTER}"
    analysis = summ_core.analyse(summ_core.from_texts({"a": text}))
    short, roomy = (analysis.summarize(query, words=words) for words in (12, 60))
    assert ("Another source" in " ".join(short.notes)) == is_disputed
    assert PAIRS[query][0] in roomy.text and later in roomy.text


def test_two_quotations_that_lean_on_one_sentence_show_it_once():
    text = f"A hatch on the ferry was left open. It let the sea in. It sank the ferry. {AFTER}"
    analysis = summ_core.analyse(summ_core.from_texts({"a": text}))
    kept = [("a", text.index(start)) for start in ("It let", "It sank")]
    summary = analysis.summarize("", "lead", words=9, keep=kept)._result
    assert [line.context for line in summary.lines()] == ["A hatch on the ferry was left open.", ""]


def test_a_rejected_sentence_is_not_context():
    text = f"A hatch on the ferry was left open. It sank in the sound within minutes. {AFTER}"
    analysis = summ_core.analyse(summ_core.from_texts({"a": text}))
    plain, steered = (
        results_of(analysis, "Which hatch?", words=8, keep=[("a", 40)], **values).sslda
        for values in ({}, {"reject": [("a", 0)]})
    )
    assert (plain.context(1), steered.context(1)) == ("A hatch on the ferry was left open.", "")
