"""PDFs: some drawn line by line to show one fault each, and some printed by Chromium."""

import json
import textwrap
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from conftest import TESTS
from made_files import STORY, asides, column, locked_pdf, pdf, report_of, sentences, sentences_in
from pypdfium2 import PdfDocument, PdfMatrix

import summ_core
from summ_core.cli import main
from summ_core.reading.samples import sample

PROSE = sentences(summ_core.from_texts("\n\n".join(STORY)))


def wrapped(width):
    return textwrap.wrap(" ".join(STORY), width)


def two_pages():
    """The second sentence runs from one page to the next, past a footnote and the furniture."""
    lines = wrapped(70)
    footnote = column(["1 The board disputes this finding."], top=90, size=7)
    return pdf(
        *(
            [*column([f"Harbour report, part {n}."], top=760), *body, *column([str(n)], top=40)]
            for n, body in enumerate([column(lines[:2]) + footnote, column(lines[2:])], start=1)
        )
    )


def test_a_paragraph_crosses_pages_without_what_lies_between():
    (document,) = report_of("a.pdf", two_pages()).documents
    assert sentences([document]) == PROSE
    assert set(asides(document).values()) == {"running head", "page number", "footnote"}


def test_quotations_cite_the_page_on_which_they_begin(tmp_path, capsys):
    path = tmp_path / "a.pdf"
    path.write_bytes(two_pages())
    assert main(["summarize", str(path), "--method", "hmm", "--json"]) == 0
    quoted = json.loads(capsys.readouterr().out)["summaries"][0]["sentences"]
    assert [quotation["page"] for quotation in quoted] == [1, 1, 2, 2, 2, 2]
    main(["summarize", str(path)])
    assert f"- {PROSE[2]} [a.pdf, p. 2]" in capsys.readouterr().out
    assert summ_core.analyse(summ_core.from_texts(STORY)).summarize().sentences[0].page is None


@pytest.mark.parametrize("across", [False, True])
def test_two_columns_are_read_in_turn_in_whichever_order_they_were_drawn(across):
    lines = wrapped(45)
    page = column(lines[:6]) + column(lines[6:], x=320)
    if across:
        page.sort(key=lambda line: -line[1])
    assert sentences_in("a.pdf", pdf(page)) == PROSE


def test_a_line_across_the_page_ends_both_columns():
    lines, across = (
        wrapped(45),
        "Nobody on the island can recall a winter in which it did not run.",
    )
    upper = column(lines[:6]) + column(lines[6:], x=320)
    lower = [(x, y - 120, size, text) for x, y, size, text in upper]
    page = sorted([*upper, (72, 630, 12, across), *lower], key=lambda line: -line[1])
    assert sentences_in("a.pdf", pdf(page)) == [*PROSE, across, *PROSE]


def test_white_text_stays_hidden_in_a_page_that_is_set_within_another():
    page = [*column(wrapped(70)), "1 g", *column(["The board has lied about it."], top=400)]
    inner, outer = PdfDocument(pdf(page)), PdfDocument.new()
    form = inner.page_as_xobject(0, outer).as_pageobject()
    form.transform(PdfMatrix().scale(0.5, 0.5).translate(100, 100))
    sheet = outer.new_page(612, 792)
    sheet.insert_obj(form)
    sheet.gen_content()
    outer.save(saved := BytesIO())
    assert sentences_in("a.pdf", saved.getvalue()) == PROSE


def test_contents_and_references_are_set_aside():
    contents = [
        "Contents",
        "",
        "Why did the ferry stop? . . . . . . . . 2",
        "What now? . . . . . . . . 3",
    ]
    listed = ["References", "", "Lind, T. 2004. Rust eats the hulls of old boats. Harbour Press."]
    assert (
        sentences_in("a.pdf", pdf(column(contents), column(wrapped(70)), column(listed))) == PROSE
    )


@pytest.mark.parametrize(
    ("data", "trouble"),
    [(pdf([]), "scanned"), (locked_pdf(), "encrypted"), (b"%PDF-1.7 and no more", "damaged")],
    ids=["scanned", "encrypted", "damaged"],
)
def test_an_unreadable_pdf_says_why(data, trouble):
    report = report_of("a.pdf", data)
    assert (report.format, report.documents) == ("PDF", ())
    assert trouble in report.problems[0]


def test_a_page_without_text_is_named_and_still_counts():
    report = report_of("a.pdf", pdf([], column(wrapped(70))))
    assert report.problems == ("a.pdf has pages with no text, blank or scanned: 1.",)
    assert summ_core.analyse(report.documents).summarize().sentences[0].page == 2


def test_many_threads_may_read_at_once():
    with ThreadPoolExecutor(8) as pool:
        found = pool.map(sentences_in, ["a.pdf"] * 64, [two_pages()] * 64)
        assert all(each == PROSE for each in found)


EDGES = ("top", "right", "bottom", "left")


@pytest.mark.parametrize("columns", [1, 2])
def test_a_printed_report_gives_back_its_sentences(browser, tmp_path, columns):
    documents = sample("transit").documents
    parts = [document.text.strip().split("\n\n") for document in documents]
    body = "".join(f"<h2>{head}</h2><p>{'<p>'.join(rest)}" for head, *rest in parts)
    style = f"main {{columns: {columns}; text-align: justify}} p {{margin: 0; text-indent: 2em}}"
    with browser.new_page() as page:
        page.set_content(f"<style>{style}</style><main>{body}</main>")
        page.pdf(path=(printed := tmp_path / "a.pdf"), margin=dict.fromkeys(EDGES, "1cm"))

    (document,) = summ_core.read(printed)
    assert len(document.page_starts) > 3
    # Nothing tells whether a hyphen at a line's end belongs to a word that occurs only there.
    found, wanted = ([s.replace("-", "") for s in sentences(d)] for d in ([document], documents))
    assert found == wanted


TURNS = ["1 0 0 1 0 0", "0 -1 1 0 -150 700", "-1 0 0 -1 612 792", "0 1 -1 0 760 0"]


@pytest.mark.parametrize("shown", [0, 90, 180, 270])
@pytest.mark.parametrize("drawn", TURNS)
def test_a_page_reads_the_same_however_it_is_drawn_and_shown(drawn, shown):
    lines = wrapped(45)
    page = column(lines[:6]) + column(lines[6:], x=320)
    assert sentences_in("a.pdf", pdf(page, matrix=drawn, page_keys=f"/Rotate {shown}")) == PROSE


@pytest.mark.parametrize("across", [False, True])
def test_what_is_cropped_off_is_not_read(across):
    page = column(wrapped(45), x=320) + column(["It is on the facing page."] * 9)
    if across:
        page.sort(key=lambda line: (-line[1], line[0]))
    assert sentences_in("a.pdf", pdf(page, page_keys="/CropBox[306 0 612 792]")) == PROSE


@pytest.mark.parametrize("keys", ["", "/CropBox[612 792 50 100]/Rotate 90"])
def test_what_lies_off_the_page_is_not_read(keys):
    page = column(["The boat sank."]) + column(["It is a draft."], x=700)
    assert sentences_in("a.pdf", pdf(page, page_keys=keys)) == ["The boat sank."]


UNFINISHED = [
    "The river rose all through the night of the storm, and by the morning the count",
    "of the streets that lay under water in the lower part of the old town had reached",
]
PUMPS = "The pumps were started at noon and ran for the whole of the next week."


@pytest.mark.parametrize("rest", ["10.", "– or so the mayor said – ten.", "(a) ten or (b) nine."])
def test_a_sentence_goes_on_at_the_top_of_a_page_with_what_looks_like_an_item(rest):
    pages = column(UNFINISHED), column([f"{rest} {PUMPS}"])
    assert sentences_in("a.pdf", pdf(*pages)) == [" ".join([*UNFINISHED, rest]), PUMPS]


def test_the_next_item_at_the_top_of_a_page_is_no_part_of_the_last():
    pages = column([f"9. {UNFINISHED[0]}", UNFINISHED[1]]), column([f"10. {PUMPS}"])
    assert sentences_in("a.pdf", pdf(*pages)) == [" ".join(UNFINISHED), PUMPS]


def test_a_sentence_keeps_the_bullets_within_it():
    lines = [
        "No boat that the board can hire has both of these:",
        "• Speed",
        "• Room",
        "in all weathers.",
    ]
    spaced = [line for each in lines for line in (each, "")]
    assert sentences_in("a.pdf", pdf(column([*wrapped(52), "", *spaced])))[-1] == " ".join(lines)


def places_in(data):
    found = summ_core.analyse(report_of("a.pdf", data).documents).summarize().candidates
    return [(each.page, each.place) for each in found[::2]]


def test_a_page_is_cited_by_its_label_or_by_the_number_printed_on_it():
    pages = [column(textwrap.wrap(text, 70)) for text in STORY]
    labels = "/PageLabels<</Nums[0<</S/r>>2<</S/D>>]>>"
    assert places_in(pdf(*pages, catalog=labels)) == [(1, "p. i"), (2, "p. ii"), (3, "p. 1")]
    numbered = [page + column([str(n)], top=40) for n, page in enumerate(pages, start=245)]
    assert places_in(pdf(*numbered)) == [(1, "p. 245"), (2, "p. 246"), (3, "p. 247")]


@pytest.mark.parametrize(
    "labels",
    [
        column(["(Deck,", "Hold)"], x=200),
        column(["engine room"], x=200),
        [(72 + 60 * (n % 3), 760 - 9 * n, 4, f"Berth {n}") for n in range(60)],
    ],
    ids=["two lines", "lower case", "many"],
)
def test_a_sentence_goes_on_past_the_labels_of_a_figure(labels):
    lines = wrapped(70)
    before, after = column(lines * 8 + lines[:2], top=780), column(lines[2:], top=180)
    assert sentences_in("a.pdf", pdf(before, labels + after)).count(PROSE[1]) == 9


def test_a_footnote_is_known_above_a_table_at_the_foot_of_the_page():
    note = "1 The board disputes this finding."
    table = column(
        ["Route Boats", "Holm 2", "Skarv 3", "Table 1: The boats on each route."], top=120
    )
    page = column(wrapped(70), top=400) + column([note], top=300, size=7) + table
    (document,) = report_of("a.pdf", pdf(page)).documents
    assert sentences([document]) == PROSE and asides(document)[note] == "footnote"


def test_the_rest_of_a_long_footnote_is_no_part_of_the_sentence_above_it():
    lines = wrapped(70)
    rest = column(["the board said at another time."], top=90, size=8)
    pages = column(lines[:2], top=120) + rest, column(lines[2:])
    assert sentences_in("a.pdf", pdf(*pages))[: len(PROSE)] == PROSE


@pytest.mark.parametrize("step", [1, 5])
@pytest.mark.parametrize("x", [45, 330])
def test_line_numbers_are_no_words_of_a_sentence(x, step):
    lines, page = column(wrapped(40)), []
    for number, line in enumerate(lines, start=100):
        beside = [(x, line[1], 7, str(number))] if number % step == 0 else []
        page += sorted([line, *beside])
    (document,) = report_of("a.pdf", pdf(page)).documents
    assert (sentences([document]), [*asides(document).values()]) == (PROSE, ["line number"])


def test_numbers_that_count_up_stay_in_sentences_and_in_contents():
    told = ["On the first day the ferry carried", "11 cars, and on the next one it carried"]
    told += ["12 cars, and on the third it carried", "13 cars, which is all that it can hold."]
    assert sentences_in("a.pdf", pdf(column(told))) == [" ".join(told)]
    contents = column([f"The state of the {part} {'.' * 30}" for part in ("pier", "boat", "hull")])
    page = [
        piece for n, line in enumerate(contents) for piece in (line, (400, line[1], 10, f"{n + 1}"))
    ]
    (document,) = report_of(
        "a.pdf", pdf([(72, 750, 10, "Contents"), *page], column(wrapped(60)))
    ).documents
    assert sentences([document]) == PROSE and "line number" not in asides(document).values()


def test_a_font_that_states_no_ascent_parts_no_sentence():
    """The file was saved by LibreOffice 7.4."""
    assert sentences(summ_core.read(TESTS / "office" / "no-ascent.pdf")) == PROSE


def test_a_number_that_ends_the_longest_of_numbered_lines_stays():
    told = [
        "The ferry went out",
        *["and it came back"] * 12,
        "with a load that came to about 7",
        "tons.",
    ]
    lines = enumerate(column(told), start=1)
    page = [piece for n, line in lines for piece in ((45, line[1], 7, str(n)), line)]
    (document,) = report_of("a.pdf", pdf(page)).documents
    assert " ".join(sentences([document])) == " ".join(told)
