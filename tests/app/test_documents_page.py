"""The Documents page, in a browser."""

import json
from dataclasses import replace

import pytest
from made_files import STORY, A, B, C, column, docx, locked_pdf, pdf, report_of, word_paragraph
from playwright.sync_api import expect
from visiting import choose, settle, visit

import summ_core
from summ_core.project.choices import Project
from summ_core.project.contents import with_added, with_file_replaced
from summ_core.project.library import Library
from summ_core.project.results import ProjectResults
from summ_core.project.storing.file import from_bytes, to_bytes
from summ_core.reading.files import with_included

REPORT = pdf(
    column(["Ferry report"], size=18),
    column(["The old ferry has rust in its hull. It stays ashore."]),
)
TABLE = f'*Head*,$Body$\n<Board> hires a boat,"{STORY[1]}"\nShops fear the summer,"{STORY[2]}"'


@pytest.fixture
def upload(page):
    visit(page, "/documents")

    def add(files, outcome):
        encoded = {name: d.encode() if isinstance(d, str) else d for name, d in files.items()}
        given = [{"name": n, "mimeType": "text/plain", "buffer": d} for n, d in encoded.items()]
        page.locator("input[type=file]").first.set_input_files(given)
        expect(page.get_by_role("note").first).to_contain_text(outcome)

    return add


def row(page, name):
    return page.locator(".files tr").filter(has=page.get_by_text(name, exact=True))


def test_each_file_has_a_row_and_a_second_upload_keeps_the_first(page, upload):
    first = {"a.txt": STORY[0].encode("utf-16"), "r.pdf": REPORT, "locked.pdf": locked_pdf()}
    upload(first | {"scan.pdf": pdf([]), "photo.png": b"\x89PNG"}, "Added 2 documents")
    upload({"a.txt": STORY[1], "copy.txt": STORY[1]}, "Added 1 document.")
    cells = row(page, "r.pdf").locator("td")
    expect(cells).to_have_text(["r.pdf", "PDF", "", "2", "2", "English", ""])
    expect(row(page, "a.txt")).to_contain_text("UTF-16")
    expect(row(page, "a.txt (2)")).to_contain_text("ASCII")
    troubles = {"locked.pdf": "Encrypted", "scan.pdf": "scanned", "photo.png": "unsupported"}
    for name, trouble in (troubles | {"copy.txt": "duplicate of a.txt"}).items():
        expect(row(page, name)).to_contain_text(trouble)

    row(page, "r.pdf").click()
    expect(page.locator(".found")).to_have_text(
        ["The old ferry has rust in its hull.", "It stays ashore."]
    )
    expect(page.locator(".aside")).to_have_text("headingFerry report")
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(row(page, "r.pdf")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(row(page, "r.pdf")).to_contain_text("PDF")
    page.get_by_role("link", name="See the summaries").click()
    expect(page.get_by_text("Ferry report, p. 2").first).to_be_visible()


def test_columns_and_language_can_be_chosen_and_names_stay_text(page, upload):
    upload({"**a** $x$.csv": TABLE}, "Added 2 documents")
    expect(row(page, "**a** $x$.csv")).to_contain_text("CSV, 2 documents")
    choose(page, "Language", "Dutch")
    expect(row(page, "**a** $x$.csv")).to_contain_text("Dutch")
    choose(page, "Text column", "*Head*")
    expect(page.locator(".found")).to_have_text(["<Board> hires a boat"])
    expect(row(page, "**a** $x$.csv")).to_contain_text("Dutch")


NOTES = docx(word_paragraph(A), footnotes=word_paragraph(f"{B} {C}"))


def test_another_encoding_can_be_named_and_the_language_stays(page, upload):
    upload({"a.txt": "Zoë said that the ferry will stop.".encode("cp850")}, "Added 1 document")
    choose(page, "Language", "Dutch")
    expect(row(page, "a.txt")).to_contain_text("Dutch")
    for name, shown in (("gossip", page.get_by_text("is unknown")), ("cp437", row(page, "cp437"))):
        page.get_by_role("combobox", name="Encoding").fill(name)
        page.get_by_role("option", name=name).click()
        expect(shown).to_be_visible()
    expect(page.locator(".found")).to_have_text(["Zoë said that the ferry will stop."])
    expect(row(page, "a.txt")).to_contain_text("Dutch")


def test_the_page_says_when_much_is_set_aside_and_takes_it_back_in(page, upload):
    upload({"a.docx": NOTES}, "trouble with 1 file")
    expect(row(page, "a.docx")).to_contain_text('Much is set aside as "footnote"')
    choose(page, "Take back in", "footnote (19 words)")
    expect(page.locator(".found")).to_have_text([A, B, C])
    expect(row(page, "a.docx")).not_to_contain_text("set aside")


def test_what_is_taken_back_in_is_counted_for_the_file_that_is_shown(page, upload):
    shorter = docx(word_paragraph(C), footnotes=word_paragraph("The ferry is old and slow."))
    upload({"a.docx": NOTES, "b.docx": shorter}, "Added 2 documents")
    for name, option in (("a.docx", "footnote (19 words)"), ("b.docx", "footnote (6 words)")):
        row(page, name).click()
        settle(page)
        choose(page, "Take back in", option)
        page.keyboard.press("Escape")
        settle(page)
    row(page, "a.docx").click()
    settle(page)
    expect(page.get_by_test_id("stMultiSelect")).to_contain_text("footnote (19 words)")


def test_the_file_and_the_document_that_are_shown_outlive_a_reload(page, upload):
    upload({"a.txt": STORY[0], "secret.csv": TABLE}, "Added 3 documents")
    row(page, "secret.csv").click()
    page.get_by_role("combobox", name="Document").click()
    page.get_by_role("option").last.click()
    settle(page)
    assert "secret" not in page.url
    visit(page, page.url)
    expect(page.locator(".found").first).to_contain_text(STORY[2][:20])


def test_a_choice_by_hand_goes_when_its_sentence_is_set_aside_again():
    file = with_included(report_of("a.docx", NOTES), ("footnote",))
    first, note = ("a.docx", 0), ("a.docx", file.documents[0].text.index(C))
    project = replace(
        with_added(Project(()), [file]), values={"keep": [first, note]}, labels={note: 2}
    )
    after = with_file_replaced(project, file, with_included(file, ()))
    assert (after.values["keep"], after.labels) == ([first], {})


def test_the_order_of_uploads_changes_no_name():
    files = [report_of("a.txt", text) for text in STORY] + [report_of("b.txt", STORY[0])]
    forwards = Library().adding(files[:1]).adding(files[1:])
    assert Library().adding(files[:0:-1]).adding(files).documents == forwards.documents
    assert [document.name for document in forwards.documents] == ["a.txt", "a.txt (2)", "a.txt (3)"]


def test_a_saved_project_keeps_pages_asides_and_language():
    read = report_of("r.pdf", REPORT).documents + report_of("a.csv", TABLE).documents
    analysis = summ_core.analyse(replace(document, language="nl") for document in read)
    data = to_bytes(ProjectResults(Project(analysis.documents), analysis._work))
    project = from_bytes("a.summlens", data).project
    assert project.documents == analysis.documents
    assert 2 in [sentence["page"] for sentence in json.loads(data)["summaries"][0]["sentences"]]
