"""Decks made from scratch. A slide is 25 by 19 centimetres, and a line with "- " has a bullet."""

from typing import NamedTuple

from made_files import LINKS, links, zipped

CENTIMETRE = 360_000
_ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{space or name}:1.0"'
    for name, space in {
        **dict.fromkeys(("office", "style", "text", "presentation")),
        **{"draw": "drawing", "svg": "svg-compatible", "fo": "xsl-fo-compatible"},
    }.items()
)


class Drawn(NamedTuple):
    box: tuple[int, int, int, int]
    lines: list[str]
    is_title: bool = False


def place(x, y, width, height, corner="off", size="ext"):
    x, y, width, height = (each * CENTIMETRE for each in (x, y, width, height))
    return f'<{corner} x="{x}" y="{y}"/><{size} cx="{width}" cy="{height}"/>'


def paragraph(line, look=""):
    bullet = "<pPr><buChar/></pPr>" if line.startswith("- ") else ""
    return f"<p>{bullet}<r><rPr>{look}</rPr><t>{line.removeprefix('- ')}</t></r></p>"


def shape(box, text, placeholder=""):
    own = f"<nvSpPr><nvPr><ph {placeholder}/></nvPr></nvSpPr>" if placeholder else ""
    placed = f"<spPr><xfrm>{place(*box)}</xfrm></spPr>" if box else ""
    return f"<sp>{own}{placed}<txBody>{text}</txBody></sp>"


def pptx(*slides, layout="", theme="", extras="", timing=""):
    """Each slide is its XML, or a list of what is drawn on it."""
    numbers = range(1, len(slides) + 1)
    listed = "".join(f'<sldId id="{255 + n}" r:id="r{n}"/>' for n in numbers)
    size = f'<sldSz cx="{25 * CENTIMETRE}" cy="{19 * CENTIMETRE}"/>'
    members = {
        "ppt/presentation.xml": f'<x xmlns:r="{LINKS}">{listed}{size}{extras}</x>',
        "ppt/_rels/presentation.xml.rels": links(*(("slide", f"{n}.xml") for n in numbers)),
        "ppt/layout.xml": f"<x><cSld><spTree>{layout}</spTree></cSld></x>",
        "ppt/_rels/layout.xml.rels": links(("theme", "theme.xml")),
        "ppt/theme.xml": f"<x>{theme}</x>",
    }
    for number, slide in enumerate(slides, start=1):
        if not isinstance(slide, str):
            slide = "".join(
                shape(box, "".join(map(paragraph, lines)), 'type="title"' if is_title else "")
                for box, lines, is_title in slide
            )
        members[f"ppt/{number}.xml"] = f"<sld><cSld><spTree>{slide}</spTree></cSld>{timing}</sld>"
        members[f"ppt/_rels/{number}.xml.rels"] = links(("slideLayout", "layout.xml"))
    return zipped(members)


def odp(*slides):
    pages = "".join(
        f'<draw:page draw:master-page-name="m">{"".join(map(_frame, slide))}</draw:page>'
        for slide in slides
    )
    styles = """<office:styles/><office:automatic-styles><style:page-layout style:name="l">
        <style:page-layout-properties fo:page-width="25cm" fo:page-height="19cm"/>
        </style:page-layout></office:automatic-styles><office:master-styles>
        <style:master-page style:name="m" style:page-layout-name="l"/></office:master-styles>"""
    body = f"""<office:automatic-styles><text:list-style style:name="b">
        <text:list-level-style-bullet text:level="1" text:bullet-char="•"/></text:list-style>
        </office:automatic-styles>
        <office:body><office:presentation>{pages}</office:presentation></office:body>"""
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.presentation",
            "styles.xml": f"<office:document-styles {_ODF}>{styles}</office:document-styles>",
            "content.xml": f"<office:document-content {_ODF}>{body}</office:document-content>",
        }
    )


def _frame(drawn):
    measures = zip(("x", "y", "width", "height"), drawn.box, strict=True)
    given = " ".join(f'svg:{key}="{value}cm"' for key, value in measures)
    item = '<text:list text:style-name="b"><text:list-item>{}</text:list-item></text:list>'
    text = "".join(
        (item if line.startswith("- ") else "{}").format(f"<text:p>{line.lstrip('- ')}</text:p>")
        for line in drawn.lines
    )
    kind = ' presentation:class="title"' if drawn.is_title else ""
    return f"<draw:frame {given}{kind}><draw:text-box>{text}</draw:text-box></draw:frame>"
