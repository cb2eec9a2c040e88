"""Markdown's footnotes, formulas and boxes."""

import pytest
from made_files import A, B, C, asides, report_of, sentences, sentences_in


def test_a_footnote_leaves_no_mark_and_is_set_aside_whole():
    text = f"""{A}[^1][^long] {B}^[It is *said* in a line.] The bridge[^w] stayed open.

[^1]: It was five metres.
[^long]: It has two paragraphs.

    This is the second.
[^w]: Ibid.
[^w]: It has another's label.
[^9]: Nothing cites it.

{C}"""
    (document,) = report_of("a.md", text).documents
    assert sentences([document]) == [A, B, "The bridge stayed open.", C]
    notes = ["It was five metres.", "It has two paragraphs.", "This is the second.", "Ibid."]
    notes += ["It has another's label.", "Nothing cites it.", "It is said in a line."]
    assert asides(document) == dict.fromkeys(notes, "footnote")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (r"$10^{-3}$ of $n$", "10⁻³ of n"),
        (r"$a*b*c$", "a*b*c"),
        (r"$p < 0.05$ or $5\%$", "p < 0.05 or 5%"),
        (r"$50%$ or so", "50% or so"),
        (r"the $i$th", "the ith"),
        (r"\( \frac{1}{4} \)", "1/4"),
        ("\n$$\nx \\le 2\n$$\n", "x ≤ 2"),
        ("\n\\[\nx \\le 2\n\\]\n", "x ≤ 2"),
        (r"$\left(\boldsymbol\theta\right)$", "(θ)"),
        (r"\(mere\) \[1\]", "(mere) [1]"),
        (r"`$x^2$`", "$x^2$"),
    ],
)
def test_a_formula_in_a_sentence_is_printed(typed, shown):
    assert sentences_in("a.md", f"The gauge read {typed} at noon.") == [
        f"The gauge read {shown} at noon."
    ]


@pytest.mark.parametrize(
    "typed", ["$5 and $10", "$5-$10", "20$ or 30$", "$5 (in US$)", "$MY_DIR/$USER", "[^a-z]"]
)
def test_what_is_no_formula_or_note_stays_as_typed(typed):
    sentence = f"The clerk wrote {typed} on the form."
    assert sentences_in("a.md", sentence) == [sentence]


def test_a_displayed_formula_is_set_aside_and_one_never_closed_hides_nothing():
    (document,) = report_of("a.md", f"{A}\n\n$$\na\n=\nb\n- c\n$$\n\n$$\n\n{B}\n\n$$").documents
    assert sentences([document]) == [A, B]
    assert asides(document)["a = b - c"] == "formula"


@pytest.mark.parametrize("name", ["a.md", "a.tex"])
def test_an_unknown_sign_in_a_formula_does_not_vanish(name):
    sentence = r"The best fare is $\argmax_x f$ on most days."
    assert sentences_in(name, sentence) == [sentence.replace("$", "")]


@pytest.mark.parametrize("opening", ["::: {.callout-note}", ":::tip", ":::: warning ::::"])
def test_the_fence_of_a_box_is_no_part_of_its_sentences(opening):
    (document,) = report_of("a.md", f"{opening}\n{A}\n\n- {B}\n::::\n{C}").documents
    assert (document.title, sentences([document])) == ("", [A, B, C])
    assert asides(document)[opening] == "code"


@pytest.mark.parametrize(
    "front",
    [
        f'+++\ntitle = "Ferry news"\ndate = 2024-03-05\nsummary = "{B}"\n+++',
        f"---\n# Settings\ntitle: >\n  Ferry\n  news\ndate: 2024-03-05\nsummary: {B}\n---",
        f"--- \nmain-point: {B}\ntitle: 'Ferry news' # short\ndate: 2024-03-05\n...  ",
    ],
)
def test_front_matter_gives_the_title_and_the_date_and_is_not_quoted(front):
    (document,) = report_of("a.md", f"{front}\n{A}").documents
    assert (document.title, document.date) == ("Ferry news", "2024-03-05")
    assert sentences([document]) == [A]


def test_ill_formed_front_matter_is_still_set_aside():
    assert sentences_in("a.md", f"---\nsummary: Ferry: {B}\n---\n{A}") == [A]
