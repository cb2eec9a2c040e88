"""A power reads the same in every format, and never as part of its base."""

import pytest
from made_files import column, pdf, sentences_in

from summ_core.text.terms import words_of

# What is shown, in HTML and in LaTeX.
POWERS = {
    "10⁻³": ("10<sup>−3</sup>", "$10^{-3}$"),
    "3.5 × 10⁻¹²": ("3.5 × 10<sup>-12</sup>", r"3.5 × $10^{-12}$"),
    "5 m s⁻¹": ("5 m s<sup>−1</sup>", "5 m s$^{-1}$"),
    "40 m²": ("40 m<sup>2</sup>", "40 m$^2$"),
    "(10³)²": ("(10<sup>3</sup>)<sup>2</sup>", "$(10^3)^2$"),
    "10^2.5": ("10<sup>2.5</sup>", "$10^{2.5}$"),
    "2^n": ("2<sup><i>n</i></sup>", "$2^n$"),
    "2^2n": ("2<sup>2n</sup>", "$2^{2n}$"),
    "2^(n+1)": ("2<sup>n+1</sup>", "$2^{n+1}$"),
    "e^(-0.5)": ("e<sup>-0.5</sup>", "$e^{-0.5}$"),
    "2019³⁻⁵": ("2019<sup>3-5</sup>", r"2019\textsuperscript{3-5}"),
    "2019,³,⁴": ("2019,<sup>3,4</sup>", r"2019,\textsuperscript{3,4}"),
    "the 21st": ("the 21<sup>st</sup>", r"the 21\textsuperscript{st}"),
    "¹⁴C": ("<sup>14</sup>C", "$^{14}$C"),
    "14C": ("14C", "14C"),
    "101₂": ("101<sub>2</sub>", "101₂"),
    "CO2": ("CO<sub>2</sub>", "CO2"),
    "10-12 or −5": ("10-12 or −5", "10-12 or −5"),
}
SHOWN, HTML, LATEX = (
    [f"The count was {power} in the spring." for power in powers]
    for powers in (POWERS, *zip(*POWERS.values(), strict=True))
)
PAGE = "<meta charset=utf-8>" + "".join(f"<p>{sentence}</p>" for sentence in HTML)
PUBMED = (
    "<PubmedArticleSet><PubmedArticle><Abstract><AbstractText>{}"
    "</AbstractText></Abstract></PubmedArticle></PubmedArticleSet>"
)


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.html", PAGE), ("a.tex", " ".join(LATEX)), ("a.xml", PUBMED.format(" ".join(HTML)))],
    ids=["HTML", "LaTeX", "PubMed"],
)
def test_marked_up_powers(name, text):
    assert sentences_in(name, text) == SHOWN


@pytest.mark.parametrize("rise", [".3em", ".75em"])
def test_printed_powers(browser, rise):
    with browser.new_page() as page:
        page.set_content(f"<style>sup {{vertical-align: {rise}; font-size: 60%}}</style>{PAGE}")
        assert sentences_in("a.pdf", page.pdf()) == SHOWN


def test_a_line_that_begins_and_ends_in_small_type_keeps_its_place():
    above = column(["The board measured the water in the hull of the old ferry, and the sum for"])
    below = column(
        ["was less than the engineers of the harbour had said that it would be."], top=676
    )
    middle = [
        (72, 692, 6, "14"),
        (79, 688, 10, "C in the deep tanks beneath the engine room, over an area of 40 m"),
        (374.7, 692, 6, "2"),
    ]
    (sentence,) = sentences_in("a.pdf", pdf([*above, *middle, *below]))
    assert sentence.startswith("The board") and sentence.endswith("would be.")
    assert "sum for ¹⁴C in the deep" in sentence and "40 m² was less" in sentence


def test_a_mark_is_raised_on_a_word_that_a_hyphen_broke():
    lines = column(["The old ferry left the harbour for the island on Wednesday morn-", "ing."])
    (sentence,) = sentences_in("a.pdf", pdf([*lines, (88.2, 711, 7, "3")]))
    assert sentence.endswith("Wednesday morning.³")


@pytest.mark.parametrize("lean", [0.03, -0.03])
def test_the_lean_of_a_scan_raises_no_digit(lean):
    sentence = "The ferry cost DKK1,200,000,000,000 in all."
    page = pdf(column([sentence]), matrix=f"1 {lean} {-lean} 1 0 0")
    assert sentences_in("a.pdf", page) == [sentence]


def test_a_power_stays_a_power():
    page = [(72, 700, 10, "The hull holds 10"), (149.5, 704, 6, "3"), (156, 700, 10, "litres.")]
    assert sentences_in("a.pdf", pdf(page)) == ["The hull holds 10³ litres."]


def test_a_footnote_mark_is_no_part_of_its_word():
    page = [(72, 700, 10, "The hull holds water"), (162, 702.5, 7, "3"), (166, 700, 10, ".")]
    (sentence,) = sentences_in("a.pdf", pdf(page))
    assert sentence == "The hull holds water³." and words_of(sentence)[-1] == "water"


def test_a_sign_far_above_its_line_does_not_cut_the_sentence():
    page = [(72, 700, 10, "The hull holds 2"), (144, 705.5, 6, "34"), (153, 700, 10, "Litres.")]
    assert sentences_in("a.pdf", pdf(page)) == ["The hull holds 2³⁴ Litres."]
