"""What calamine does not tell of a sheet: its hidden rows and columns, and its cells' runs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from itertools import pairwise
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from summ_core.reading.archive import Archive
from summ_core.reading.formats.odf import OdfReader
from summ_core.reading.layout.colours import BLACK, UNKNOWN, WHITE, blends_in
from summ_core.reading.layout.runs import StyledText

_ON = ("1", "true")
_RISES = {"superscript": 1, "subscript": -1}
# Most workbooks have none of these, and need no second reading.
_IN_XLSX = re.compile(
    rb"""hidden=["'][1t]|[<:](?:strike|vertAlign|fgColor)|;;;"""
    rb"""|[<:]color (?:rgb=.\w\w(?:[Ff]\w){3}|theme=.0|indexed=.[19]\W)"""
)
_IN_ODS = re.compile(
    rb'visibility="(?:collapse|filter)|line-through-\w+="(?!none)|text-position|color="#(?:f\w){3}'
)
_THEME, _INDEXED = {"0": WHITE, "1": BLACK}, {"0": BLACK, "1": WHITE, "8": BLACK, "9": WHITE}
_NO_FILL = ("none", "patternFill")  # the second names no pattern
_PAINTED_LATER = re.compile(rb"[<:](?:tablePart|conditionalFormatting|picture) ")


@dataclass
class SheetLooks:
    """Rows and columns count from 0."""

    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    runs: dict[tuple[int, int], list[StyledText]] = field(default_factory=dict)

    def add(self, row: int, column: int, runs: list[StyledText]) -> None:
        if any(run.hidden or run.rise for run in runs):
            self.runs[row, column] = runs


class _Font(NamedTuple):
    is_struck: bool = False
    rise: int = 0
    ink: str = UNKNOWN

    def run(self, text: str, paper: str) -> StyledText:
        return StyledText(text, self.is_struck or blends_in(self.ink, paper), self.rise)


_PLAIN = _Font(), ""


def of_archive(archive: Archive) -> dict[str, SheetLooks]:
    """By each sheet's name."""
    is_ods = "content.xml" in archive.names
    parts = (archive.part(name) for name in archive.names if name.endswith(".xml"))
    if not any(map((_IN_ODS if is_ods else _IN_XLSX).search, parts)):
        return {}
    return dict(_of_ods(archive) if is_ods else _of_xlsx(archive))


def _of_xlsx(archive: Archive) -> Iterator[tuple[str, SheetLooks]]:
    main = [*archive.linked("", "officeDocument"), "xl/workbook.xml"][0]
    parts = {link.id: link.target for link in archive.links(main)}
    formats = {
        str(number): found
        for member in archive.linked(main, "styles")
        for styles in archive.elements(member, "styleSheet")
        for number, found in enumerate(_formats(styles))
    }
    members = [name for name in archive.names if name.lower().endswith("/sharedstrings.xml")]
    shared = [_pieces(item) for member in members for item in archive.elements(member, "si")]
    for sheet in archive.elements(main, "sheet"):
        looks, row, part = SheetLooks(), -1, parts[sheet.get("id", "")]
        bare = UNKNOWN if _PAINTED_LATER.search(archive.part(part)) else WHITE
        for each in archive.elements(part, "col", "row"):
            if each.tag == "col":
                span = range(int(each.get("min", 1)) - 1, int(each.get("max", 0)))
                looks.hidden_columns += [span] if each.get("hidden") in _ON else []
                continue
            row, column = int(each.get("r", row + 2)) - 1, -1
            looks.hidden_rows += [range(row, row + 1)] if each.get("hidden") in _ON else []
            for cell in each.iterfind("c"):
                column = column_at(cell.get("r", "").rstrip("0123456789"), column + 1)
                value, (font, fill) = cell.findtext("v"), formats.get(cell.get("s", "0"), _PLAIN)
                pieces = [piece for item in cell.iterfind("is") for piece in _pieces(item)]
                if value:
                    pieces = shared[int(value)] if cell.get("t") == "s" else [(value, None)]
                looks.add(row, column, [(own or font).run(t, fill or bare) for t, own in pieces])
        yield sheet.get("name", ""), looks


def column_at(letters: str, otherwise: int = 0) -> int:
    """0 for "A", and 26 for "AA"."""
    digits = enumerate(ord(letter) - ord("A") + 1 for letter in reversed(letters))
    return int(sum(digit * 26**place for place, digit in digits)) - 1 if letters else otherwise


def _pieces(item: Element) -> list[tuple[str, _Font | None]]:
    """A string's pieces, each with its own font if it does not take the cell's."""
    return [
        (
            re.sub("_x([0-9A-F]{4})_", lambda code: chr(int(code[1], 16)), each.findtext("t", "")),
            None if (own := each.find("rPr")) is None else _font(own),
        )
        for each in [item, *item.iterfind("r")]
    ]


def _formats(styles: Element) -> Iterator[tuple[_Font, str]]:
    """The font of each format of a cell, and its fill if it has one."""
    fonts, fills = styles.findall("fonts/font"), styles.findall("fills/fill")
    blank = {each.get("numFmtId") for each in styles.iterfind("numFmts/*[@formatCode=';;;']")}
    for each in styles.iterfind("cellXfs/xf"):
        font, fill = (
            next(iter(listed[int(each.get(key, 0)) :]), Element(""))
            for listed, key in ((fonts, "fontId"), (fills, "fillId"))
        )
        is_filled = len(fill) and fill[0].get("patternType", fill[0].tag) not in _NO_FILL
        paper = _colour(fill.find("*[@patternType='solid']/fgColor")) if is_filled else ""
        yield _Font(is_struck=True) if each.get("numFmtId") in blank else _font(font), paper


def _font(font: Element) -> _Font:
    look = {each.tag: each.get("val", "1") for each in font}
    rise = _RISES.get(look.get("vertAlign", ""), 0)
    return _Font(look.get("strike") in _ON, rise, _colour(font.find("color")))


def _colour(given: Element | None) -> str:
    if given is None or float(given.get("tint", 0)):
        return UNKNOWN
    known = _THEME.get(given.get("theme", "")) or _INDEXED.get(given.get("indexed", ""))
    return known or given.get("rgb", "")[-6:] or UNKNOWN


def _of_ods(archive: Archive) -> Iterator[tuple[str, SheetLooks]]:
    reader = OdfReader(archive)
    for sheet in archive.elements("content.xml", "table"):
        looks = SheetLooks()
        columns = list(_repeated(sheet.iter("table-column"), "columns"))
        rows = list(_repeated(sheet.iter("table-row"), "rows"))
        for hidden, lines in ((looks.hidden_columns, columns), (looks.hidden_rows, rows)):
            hidden += [
                span for span, each in lines if each.get("visibility", "visible") != "visible"
            ]
        for span, row in rows:
            for cells, cell in _repeated(iter(row), "columns"):
                column = next((each for own, each in columns if cells.start in own), row)
                style = cell.get("style-name") or column.get("default-cell-style-name", "")
                runs = [
                    run
                    for paragraph in cell.iterfind("p")
                    for run in [
                        *reader.runs(paragraph, reader.look_of(style), []),
                        StyledText("\n"),
                    ]
                ]
                for place in ((r, c) for r in span for c in cells) if runs else ():
                    looks.add(*place, runs)
        yield sheet.get("name", ""), looks


def _repeated(elements: Iterator[Element], kind: str) -> Iterator[tuple[range, Element]]:
    span = range(0)
    for each in elements:
        span = range(span.stop, span.stop + int(each.get(f"number-{kind}-repeated", 1)))
        yield span, each


def of_xls(data: bytes) -> dict[str, SheetLooks]:
    import xlrd

    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
        )
    except Exception as error:  # xlrd meets damage with an assertion, or with any error at all
        raise ValueError("not a workbook") from error
    return {sheet.name: _of_xls_sheet(book, sheet) for sheet in book.sheets()}


def _of_xls_sheet(book: Any, sheet: Any) -> SheetLooks:
    def colour(index: int) -> str:
        return bytes(book.colour_map.get(index) or ()).hex() or UNKNOWN

    rows, columns = (
        [range(at, at + 1) for at, line in lines.items() if line.hidden]
        for lines in (sheet.rowinfo_map, sheet.colinfo_map)
    )
    looks = SheetLooks(rows, columns)
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            if isinstance(cell.value, str):
                style = book.xf_list[cell.xf_index]
                starts = {0: style.font_index}
                starts |= dict(sheet.rich_text_runlist_map.get((row, column), ()))
                fill = style.background
                papers = {0: WHITE, 1: colour(fill.pattern_colour_index)}  # by its pattern
                runs = [
                    _Font(
                        bool(font.struck_out),
                        (0, 1, -1)[font.escapement],
                        colour(font.colour_index),
                    ).run(cell.value[start:end], papers.get(fill.fill_pattern, UNKNOWN))
                    for start, end in pairwise([*starts, len(cell.value)])
                    for font in [book.font_list[starts[start]]]
                ]
                looks.add(row, column, runs)
    return looks
