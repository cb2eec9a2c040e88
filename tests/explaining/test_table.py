"""The table of documents by questions: its cells, command, files and place in a project."""

import csv
import json
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

import summ_core
from summ_core.app.save.reports import REPORTS
from summ_core.cli import main
from summ_core.explaining.table.columns import MOST_COLUMNS, best_first
from summ_core.project.choices import Project
from summ_core.project.contents import with_documents
from summ_core.project.results import ProjectResults
from summ_core.project.storing.file import from_bytes, to_bytes
from summ_core.summarizing.workspace import workspace_of

TEXTS = {
    "bread.txt": "The bakery opened in spring on the market square. A loaf of bread now costs "
    "three euros. Its ovens are fired with wood from the valley.",
    "ferry.txt": "Islanders stayed at home on Monday morning. Why did the ferry stop? "
    "The ferry stopped because its engine caught fire. Repairs will take six weeks.",
    "school.txt": "The school choir sang in the town hall. Parents filled every seat in the room.",
}
QUESTIONS = ["Why did the ferry stop?", "What does a loaf of bread cost?"]


@pytest.fixture(scope="module")
def analysis():
    return summ_core.analyse(summ_core.from_texts(TEXTS))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "texts").mkdir()
    for name, text in TEXTS.items():
        (tmp_path / "texts" / name).write_text(text, "utf-8")
    return tmp_path / "texts"


def columns(project):
    return ProjectResults(project, workspace_of(project.documents)).columns


@pytest.mark.parametrize("match", [None, "words"])
def test_each_cell_has_a_quotation_and_only_an_answer_is_addressed(analysis, match):
    table = analysis.table(QUESTIONS, match)
    frame = table.to_frame()
    assert (list(frame.index), list(frame.columns)) == (list(TEXTS), QUESTIONS)
    assert frame.loc["ferry.txt", QUESTIONS[0]].endswith("its engine caught fire.")
    assert frame.loc["bread.txt", QUESTIONS[1]] == "A loaf of bread now costs three euros."
    assert table.to_frame("addressed").to_numpy().tolist() == [[0, 1], [1, 0], [0, 0]]
    for column in table.columns:
        for text, cell in zip(TEXTS.values(), column.cells, strict=True):
            assert cell.sentences and all(text[s.start : s.end] == s.text for s in cell.sentences)
    assert [best_first(column)[0] for column in table.columns] == [1, 0]
    assert "engine" in " ".join(sentence.text for sentence in table.columns[0].summary)


def test_a_question_from_elsewhere_mutes_its_column_and_a_general_one_does_not(analysis):
    table = analysis.table(["How do volcanoes erupt?", "Give me the main points"])
    assert table.to_frame("addressed").to_numpy().tolist() == [[0, 1]] * 3
    assert any(note.startswith("“How do volcanoes erupt?”") for note in table.warnings)


def test_a_column_does_not_depend_on_the_others(analysis):
    alone = summ_core.analyse(analysis.documents[::-1]).table(QUESTIONS[1])
    assert alone.columns == analysis.table(QUESTIONS).columns[1:]


def test_a_sentence_comes_with_what_it_leans_on():
    text = "Mara Voss runs the harbour. She resigned over the ferry fire. Gulls nest on the roof."
    table = summ_core.analyse(summ_core.from_texts(text)).table("Who resigned?")
    assert table.columns[0].cells[0].text == text.removesuffix(" Gulls nest on the roof.")


def test_the_reranker_reads_every_document_however_many_match_better():
    class Likes:
        def predict(self, pairs):
            return [
                float("choir" in sentence or "seat" in sentence) * len(sentence)
                for _, sentence in pairs
            ]

    many = " ".join(f"The ferry number {n} stopped in the harbour." for n in range(150))
    documents = summ_core.from_texts({"many": many, "school": TEXTS["school.txt"]})
    table = summ_core.analyse(documents, reranker=Likes()).table(QUESTIONS[0])
    assert table.columns[0].cells[1].text == "The school choir sang in the town hall."


@pytest.mark.parametrize("queries", [[], "", ["  "], [7], None])
def test_a_table_needs_questions(analysis, queries):
    with pytest.raises(summ_core.SettingsError):
        analysis.table(queries)


def test_what_was_rejected_or_left_out_is_not_quoted(analysis):
    project = Project(analysis.documents).with_column(QUESTIONS[0])
    best = columns(project)[0].cells[1].sentences[-1]
    values = {"reject": [(best.document, best.start)], "without": ["school.txt"]}
    cells = columns(replace(project, values=values))[0].cells
    assert cells[1].sentences and "engine" not in cells[1].text
    assert (cells[2].sentences, cells[2].addressed) == ((), False)


def test_a_chosen_sentence_lasts_and_follows_its_document(analysis):
    at = TEXTS["school.txt"].index("Parents")
    project = Project(analysis.documents).with_column(QUESTIONS[0]).with_column(QUESTIONS[1])
    assert project.with_column(f" {QUESTIONS[0]}\n") == project
    chosen = project.with_cell(QUESTIONS[0], "school.txt", 0).with_cell(
        QUESTIONS[0], "school.txt", at
    )
    opened = from_bytes("p", to_bytes(chosen)).project
    assert opened == chosen and list(opened.columns) == QUESTIONS
    renamed = with_documents(opened, (replace(analysis.documents[2], name="choir.txt"),))
    first, second = (column.cells[0] for column in columns(renamed))
    assert (first.text, first.chosen, second.chosen) == (TEXTS["school.txt"][at:], True, False)
    assert with_documents(opened, analysis.documents[:2]).columns == project.columns
    assert chosen.with_cell(QUESTIONS[0], "school.txt", None) == project


def test_too_many_columns_are_refused(analysis):
    full = Project(analysis.documents, columns={f"Why {n}?": () for n in range(MOST_COLUMNS)})
    with pytest.raises(summ_core.SettingsError, match="Remove one"):
        full.with_column("And then?")


def test_the_command_prints_the_same_cells_as_json(analysis, folder, capsys):
    asked = [word for question in QUESTIONS for word in ("--query", question)]
    assert main(["table", str(folder), *asked, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (
        printed["queries"] == QUESTIONS
        and printed["warnings"] == analysis.table(QUESTIONS).warnings
    )
    assert [row["document"] for row in printed["documents"]] == list(TEXTS)
    cell = printed["documents"][0]["cells"][1]
    text = "A loaf of bread now costs three euros."
    start = TEXTS["bread.txt"].index(text)
    assert cell["addressed"] and cell["sentences"] == [
        {"start": start, "end": start + len(text), "text": text}
    ]
    assert main(["table", str(folder)]) == 2 and "--query" in capsys.readouterr().err


def test_the_command_shows_a_project_s_own_table(analysis, tmp_path, capsys):
    project = Project(analysis.documents).with_column(QUESTIONS[0])
    (tmp_path / "p.summlens").write_bytes(to_bytes(project.with_cell(QUESTIONS[0], "bread.txt", 0)))
    assert main(["table", str(tmp_path / "p.summlens")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == QUESTIONS[0] and "engine" in lines[1]
    assert lines[2].startswith("- (Chosen by hand) The bakery opened")
    assert lines[3].startswith("- (Seems not to address this)")


@pytest.mark.parametrize("ending", [".html", ".md", ".json"])
def test_the_table_joins_the_reports(analysis, ending):
    project = Project(analysis.documents, QUESTIONS[0], {"words": 9})
    without, with_it = (
        REPORTS[ending](ProjectResults(each, analysis._work))
        for each in (project, project.with_column(QUESTIONS[1]))
    )
    assert QUESTIONS[1] in with_it and QUESTIONS[1] not in without
    assert with_it.count("A loaf of bread") > without.count("A loaf of bread")


def test_in_every_file_text_stays_text_and_only_a_table_is_replaced(folder, tmp_path):
    said, asked = "=SUM(1) is <b>what</b> a | ferry *costs* here.", "=1+1 <i>ferry</i> | cost?"
    (folder / "odd.txt").write_text(said, "utf-8")
    written = {}
    for ending in ("csv", "md", "html"):
        out = tmp_path / f"table.{ending}"
        command = ["table", str(folder), f"--query={asked}", "--out", str(out)]
        assert main(command) == main(command) == 0
        written[ending] = out.read_text("utf-8-sig")
        out.write_text("My thesis")
        assert main(command) != 0 and out.read_text() == "My thesis"
    header, *rows = csv.reader(written["csv"].splitlines())
    assert (header[2], rows[2][2], len(rows)) == (f"'{asked}", f"'{said}", 4)
    rendered = MarkdownIt().enable("table").render(written["md"])
    for page in (rendered, written["html"]):
        assert "is &lt;b&gt;what&lt;/b&gt; a | ferry *costs* here." in page
        assert "<i>ferry" not in page and "Seems not to address this" in page
    assert main(["table", str(folder), "--query", asked, "--out", str(tmp_path / "t.pdf")]) == 2
