"""A printed page shows all that its boxes hold, in the colours that give it its meaning."""

import pypdfium2
import pytest
from test_table_browser import ask
from visiting import ask_why, column, download, visit

CUT_OFF = """boxes => boxes
    .filter(box => getComputedStyle(box).overflow.includes("auto"))
    .filter(box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map(box => box.className)"""


def cut_off(page, media):
    page.set_viewport_size({"width": 816, "height": 600})
    page.emulate_media(media=media)
    return page.locator(".sl *").evaluate_all(CUT_OFF)


@pytest.mark.parametrize("address", ["documents", "inspector"])
def test_documents_are_printed_whole(page, address):
    visit(page, f"/{address}")
    assert cut_off(page, "screen") and cut_off(page, "print") == []


def test_a_wide_table_is_printed_whole(page):
    visit(page, "/table")
    for question in ("Who paid?", "What broke?", "Who was warned?"):
        ask(page, question)
    assert cut_off(page, "screen") and cut_off(page, "print") == []


def test_an_account_is_printed_whole_and_covers_no_summary(page):
    visit(page, "/")
    ask_why(page, column(page, 0).locator(".quote").first)
    assert cut_off(page, "screen") and cut_off(page, "print") == []
    summary, account = column(page, 1).bounding_box(), page.locator(".beside").bounding_box()
    assert account["y"] >= summary["y"] + summary["height"]


def test_a_report_keeps_its_colours_where_the_browser_would_save_ink(page):
    visit(page, "/save")
    report = page.context.new_page()
    report.set_content(download(page, "HTML").decode())

    def first_sheet(print_background):
        sheets = pypdfium2.PdfDocument(report.pdf(print_background=print_background))
        return sheets[0].render().to_numpy()

    assert (first_sheet(print_background=False) == first_sheet(print_background=True)).all()


def test_a_report_prints_its_folded_sections(page):
    visit(page, "/save")
    report = page.context.new_page()
    report.set_content(download(page, "HTML").decode())
    assert report.get_by_text("▲ is in the HMM's summary.").is_hidden()
    sheets = pypdfium2.PdfDocument(report.pdf())
    assert any("is in the HMM" in sheet.get_textpage().get_text_bounded() for sheet in sheets)
