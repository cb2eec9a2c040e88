"""What comes with a quotation: its context, every source, and its place in time."""

import json
from dataclasses import replace

from project.test_benchmarking import CLUSTERS

import summ_core
from summ_core.app.compare.board import board
from summ_core.app.save.reports import REPORTS
from summ_core.project.address import from_address
from summ_core.project.results import ProjectResults
from summ_core.reading.files import read_file

CURFEW = "The council imposed a night curfew on the harbour district."
LEANING = "The measure will last until the spring tides have passed."
SHARED = "Ferries to the islands were cancelled for the whole week."
TEXTS = {
    "a.md": f"# Storm week\n\n## Rules\n\n{CURFEW} {LEANING}\n\n{SHARED}",
    "b.txt": f"Fishermen hauled their boats onto the quay at dawn. {SHARED}",
    "c.txt": "Schools along the coast reopened after the cleaners had finished.",
}
DATES = {"a.md": "2020-03-09", "b.txt": "2020-03-02", "c.txt": ""}


def documents():
    read = (read_file(name, text.encode())[0].documents[0] for name, text in TEXTS.items())
    return [replace(document, date=DATES[document.name]) for document in read]


def keeping(*sentences):
    """The summary of just these sentences of the first document."""
    given = documents()
    places = [("a.md", given[0].text.index(sentence)) for sentence in sentences]
    words = sum(len(sentence.split()) for sentence in sentences)
    return summ_core.analyse(given).summarize(keep=places, words=words)._result


def test_a_sentence_that_leans_on_another_shows_it_outside_the_length():
    (line,) = keeping(LEANING).lines()
    assert (line.text, line.context, line.source) == (LEANING, f"Rules: {CURFEW}", "Storm week")
    assert [line.context for line in keeping(CURFEW, LEANING).lines()] == ["", ""]


def test_a_shared_sentence_cites_every_document():
    assert keeping(SHARED).lines()[0].source == "Storm week; b.txt"


def test_a_copy_in_another_document_counts_as_the_same_sentence():
    summary = keeping(SHARED)
    rows = [row for row in range(len(summary.corpus)) if summary.has(row)]
    assert [summary.corpus.texts[row] for row in rows] == [SHARED, SHARED]


def test_the_board_and_the_reports_have_the_context_and_the_sources():
    summary = keeping(LEANING, SHARED)
    values = {"keep": summary.request.settings.given["keep"], "words": summary.words}
    results = ProjectResults(
        replace(from_address({}), query="", values=values), summary.request.work
    )
    for shown in (board(results), REPORTS[".html"](results), REPORTS[".md"](results)):
        assert CURFEW[:-1] in shown and "b.txt" in shown.replace("\\", "")
    leaning, shared = json.loads(REPORTS[".json"](results))["summaries"][0]["sentences"]
    assert leaning["context"].endswith(CURFEW) and shared["also_in"][0]["document"] == "b.txt"


def test_the_order_of_time_changes_no_choice_and_puts_the_undated_last():
    analysis = summ_core.analyse(documents())
    best, by_time = (analysis.summarize("schools", order=order) for order in ("best", "time"))
    assert set(best.sentences) == set(by_time.sentences) and best.sentences != by_time.sentences
    assert [*dict.fromkeys(s.document for s in by_time.sentences)] == ["b.txt", "a.md", "c.txt"]
    assert "No date, so last in the order of time: c.txt." in by_time.notes


def test_clusters_that_are_read_as_one_set_say_so():
    (file,) = read_file("three.jsonl", CLUSTERS)
    assert "holds 3 clusters" in file.problems[0]
