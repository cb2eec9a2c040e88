"""A fraction or a root in a PDF reads as it does in the file that was printed."""

import pytest
from made_files import column, pdf, sentences_in

FRACTIONS = {
    "3/4": "<mfrac><mn>3</mn><mn>4</mn></mfrac>",
    "1 1/2": "<mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>",
    "12/250": "<mfrac><mn>12</mn><mn>250</mn></mfrac>",
    "1/10³": "<mfrac><mn>1</mn><msup><mn>10</mn><mn>3</mn></msup></mfrac>",
    "(a+b)/2": "<mfrac><mn>a+b</mn><mn>2</mn></mfrac>",
    "1/2 3/4": "<mfrac><mn>1</mn><mn>2</mn></mfrac><mfrac><mn>3</mn><mn>4</mn></mfrac>",
    "5/8": "<mfrac displaystyle=true><mn>5</mn><mn>8</mn></mfrac>",
}
FRAMES = ("The river rose by {} metres in the night.", "The share of the homes was {}.")


@pytest.mark.parametrize("width", [13, 22, 40])
def test_printed_fractions_wherever_the_lines_break(browser, width):
    marked = (frame.format(f"<math>{x}</math>") for x in FRACTIONS.values() for frame in FRAMES)
    with browser.new_page() as page:
        page.set_content(f"<p style='width: {width}em; line-height: 2'>{' '.join(marked)}")
        found = sentences_in("a.pdf", page.pdf())
    assert found == [frame.format(shown) for shown in FRACTIONS for frame in FRAMES]


def rule(x, y, width):
    return f"{x} {y} {width} 0.4 re f"


def stack(bar):
    above, below = (151, 704, 7, "3"), (151, 696.5, 7, "4")
    return [(72, 700, 10, "The river rose by"), above, bar, below, (159, 700, 10, "of a metre.")]


def test_it_is_the_bar_that_makes_a_fraction():
    assert sentences_in("a.pdf", pdf(stack(rule(151, 702.3, 4)))) == [
        "The river rose by 3/4 of a metre."
    ]
    assert "/" not in sentences_in("a.pdf", pdf(stack("")))[0]


def test_an_underline_is_no_bar():
    lines = column(["The river rose in the night and", "the water ran into the old mill."])
    page = [lines[0], rule(72, lines[0][1] - 2, 134), lines[1]]
    assert sentences_in("a.pdf", pdf(page)) == [
        "The river rose in the night and the water ran into the old mill."
    ]


def test_a_frame_whose_corners_are_letters_is_no_bar():
    page = [(80, 700, 10, "The river rose in the night."), rule(72, 694, 300)]
    page += [(71, 691, 10, "+"), (372, 691, 10, "+")]
    assert "/" not in "".join(sentences_in("a.pdf", pdf(page)))


def test_a_root_reaches_as_far_as_its_bar(browser):
    degree = "<sup style='margin-right: -.7em; font-size: 50%'>3</sup>"
    roots = {"√(n+1)": "√<i>n+1</i>", "√n+1": "√<i>n</i>+1", "³√27": f"{degree}√<i>27</i>"}
    style = "<meta charset=utf-8><style>i {font-style: normal; border-top: 1px solid}</style>"
    with browser.new_page() as page:
        page.set_content(style + " ".join(map(FRAMES[0].format, roots.values())))
        assert sentences_in("a.pdf", page.pdf()) == [*map(FRAMES[0].format, roots)]
