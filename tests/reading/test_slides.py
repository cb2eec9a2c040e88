"""A slide reads as it is laid out. `office/boxes.zip` holds `DECK`, saved by LibreOffice as PPT."""

import pytest
from conftest import TESTS
from made_files import A, B, C, report_of, sentences, sentences_in
from made_slides import Drawn, odp, paragraph, place, pptx, shape
from test_as_shown import hidden

from summ_core.text.corpus import build_corpus

MAY, MUST_NOT = "Visitors may:", "Visitors must not:"
FISH, FIRE = "Fish from the north wall", "Light a fire on the pier"
TITLE = Drawn((1, 1, 23, 3), ["On the pier"], is_title=True)
LEFT, RIGHT = (1, 7, 11, 8), (13, 7, 11, 8)
DECK = {
    "columns": [
        TITLE,
        Drawn((1, 5, 11, 2), [MAY]),
        Drawn((16, 5, 5, 2), [MUST_NOT]),
        Drawn(LEFT, [f"- {FISH}"]),
        Drawn(RIGHT, [f"- {FIRE}"]),
    ],
    "rows": [
        TITLE,
        Drawn((8, 5, 16, 2), [f"- {FISH}"]),
        Drawn((8, 8, 16, 2), [f"- {FIRE}"]),
        Drawn((1, 8, 6, 2), [MUST_NOT]),
        Drawn((1, 5, 6, 2), [MAY]),
    ],
    "first bullets": [
        TITLE,
        Drawn(LEFT, [f"- {MAY}", f"- {FISH}"]),
        Drawn(RIGHT, [f"- {MUST_NOT}", f"- {FIRE}"]),
    ],
    "title drawn last": [Drawn(LEFT, [f"- {FIRE}"]), TITLE._replace(lines=[MUST_NOT])],
    "margin": [Drawn((27, 2, 9, 3), [C]), Drawn(LEFT, [A]), Drawn((22, 16, 9, 3), [B])],
}
WHITE_INK = '<solidFill><srgbClr val="FFFFFF"/></solidFill>'


def governed(report):
    corpus = build_corpus(report.documents)
    rows = (row for row, text in enumerate(corpus.texts) if text in (FISH, FIRE))
    return [(corpus.texts[row], corpus.lead_ins.get(row)) for row in rows]


@pytest.fixture(params=["pptx", "odp", "ppt"])
def deck(request):
    if request.param == "ppt":
        return report_of("a.zip", (TESTS / "office" / "boxes.zip").read_bytes())
    made = pptx if request.param == "pptx" else odp
    return report_of(f"a.{request.param}", made(*DECK.values()))


def test_a_list_is_quoted_with_its_own_label_in_whatever_order_they_were_drawn(deck):
    assert sorted(governed(deck)) == [(FISH, MAY)] * 3 + [(FIRE, MUST_NOT)] * 4


def test_what_lies_wholly_off_the_slide_is_hidden(deck):
    assert (sentences(deck.documents)[-2:], hidden(deck)) == ([A, B], {C})


def test_what_may_fly_in_from_off_the_slide_is_read():
    timing = "<timing><par><animMotion/></par></timing>"
    assert sentences_in("a.pptx", pptx(DECK["margin"], timing=timing)) == [C, A, B]


def test_a_group_places_its_shapes_by_its_own_measures():
    measures = place(0, 0, 50, 10) + place(100, 100, 500, 100, "chOff", "chExt")
    inner = shape((200, 120, 90, 50), paragraph(A)) + shape((400, 120, 90, 50), paragraph(B))
    report = report_of(
        "a.pptx", pptx(f"<grpSp><grpSpPr><xfrm>{measures}</xfrm></grpSpPr>{inner}</grpSp>")
    )
    assert (sentences(report.documents), hidden(report)) == ([A], {B})


def test_a_layout_places_its_placeholders_and_tells_which_are_labels():
    plain = "<lstStyle><lvl1pPr><buNone/></lvl1pPr></lstStyle>"
    boxes = [((1, 5, 11, 2), plain), ((13, 5, 11, 2), plain), (LEFT, ""), (RIGHT, "")]
    layout = "".join(shape(box, look, f'idx="{n}"') for n, (box, look) in enumerate(boxes))
    texts = enumerate([MAY, MUST_NOT, FISH, FIRE])
    slide = "".join(shape(None, paragraph(text), f'idx="{n}"') for n, text in texts)
    assert governed(report_of("a.pptx", pptx(slide, layout=layout))) == [
        (FISH, MAY),
        (FIRE, MUST_NOT),
    ]


def test_a_deck_in_sections_is_not_damaged():
    sections = '<extLst><sectionLst><section><sldId id="256"/></section></sectionLst></extLst>'
    assert sentences_in("a.pptx", pptx([Drawn(LEFT, [A])], extras=sections)) == [A]


def test_a_theme_s_spare_colours_hide_nothing():
    scheme = '<clrScheme><bg1><srgbClr val="{}"/></bg1></clrScheme>'.format
    theme = f"{scheme('000066')}<extraClrSchemeLst>{scheme('FFFFFF')}</extraClrSchemeLst>"
    ground = '<bg><bgPr><solidFill><schemeClr val="bg1"/></solidFill></bgPr></bg>'
    slide = f"</spTree>{ground}<spTree>{shape(LEFT, paragraph(A, WHITE_INK))}"
    assert sentences_in("a.pptx", pptx(slide, theme=theme)) == [A]


def test_white_text_shows_on_a_dark_highlight():
    marked = f'{WHITE_INK}<highlight><srgbClr val="000080"/></highlight>'
    slide = shape(LEFT, paragraph(A, marked) + paragraph(B, WHITE_INK))
    assert sentences_in("a.pptx", pptx(slide)) == [A]


def test_a_cell_that_a_merged_one_covers_is_hidden():
    row = f'<tr><tc gridSpan="2">{paragraph(A)}</tc><tc hMerge="1">{paragraph(B)}</tc></tr>'
    report = report_of("a.pptx", pptx(f"<graphicFrame><tbl>{row}</tbl></graphicFrame>"))
    assert (sentences(report.documents), hidden(report)) == ([A], {B})
