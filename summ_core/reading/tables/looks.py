"""What calamine does not tell of a sheet: its hidden rows and columns, and its cells' runs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from typing import Any
from xml.etree.ElementTree import Element

from summ_core.reading.archive import Archive
from summ_core.reading.formats.odf import OdfReader
from summ_core.reading.layout.runs import StyledText

_ON = ("1", "true")
_RISES = {"superscript": 1, "subscript": -1}
# Most workbooks have none of these, and need no second reading.
_IN_XLSX = re.compile(rb"""hidden=["'][1t]|[<:]strike|[<:]vertAlign""")
_IN_ODS = re.compile(rb'visibility="(?:collapse|filter)|line-through-\w+="(?!none)|text-position')


@dataclass
class SheetLooks:
    """Rows and columns count from 0."""

    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    runs: dict[tuple[int, int], list[StyledText]] = field(default_factory=dict)

    def add(self, row: int, column: int, runs: list[StyledText]) -> None:
        if any(run.hidden or run.rise for run in runs):
            self.runs[row, column] = runs


def of_archive(archive: Archive) -> dict[str, SheetLooks]:
    """By each sheet's name."""
    is_ods = "content.xml" in archive.names
    parts = (archive.part(name) for name in archive.names if name.endswith(".xml"))
    if not any(map((_IN_ODS if is_ods else _IN_XLSX).search, parts)):
        return {}
    return dict(_of_ods(archive) if is_ods else _of_xlsx(archive))


def _of_xlsx(archive: Archive) -> Iterator[tuple[str, SheetLooks]]:
    main = [*archive.linked("", "officeDocument"), "xl/workbook.xml"][0]
    if not main.endswith(".xml"):  # XLSB
        return
    parts, fonts = {link.id: link.target for link in archive.links(main)}, {}
    for member in archive.linked(main, "styles"):
        for sheet in archive.elements(member, "styleSheet"):
            known = {str(n): font for n, font in enumerate(sheet.iterfind("fonts/font"))}
            formats = enumerate(sheet.iterfind("cellXfs/xf"))
            fonts = {str(n): _font(known.get(each.get("fontId", ""))) for n, each in formats}
    members = [name for name in archive.names if name.lower().endswith("/sharedstrings.xml")]
    shared = [_pieces(item) for member in members for item in archive.elements(member, "si")]
    for sheet in archive.elements(main, "sheet"):
        looks, row = SheetLooks(), -1
        for each in archive.elements(parts[sheet.get("id", "")], "col", "row"):
            if each.tag == "col":
                span = range(int(each.get("min", 1)) - 1, int(each.get("max", 0)))
                looks.hidden_columns += [span] if each.get("hidden") in _ON else []
                continue
            row, column = int(each.get("r", row + 2)) - 1, -1
            looks.hidden_rows += [range(row, row + 1)] if each.get("hidden") in _ON else []
            for cell in each.iterfind("c"):
                column = column_at(cell.get("r", "").rstrip("0123456789"), column + 1)
                value, font = cell.findtext("v"), fonts.get(cell.get("s", "0"), StyledText(""))
                pieces = [piece for item in cell.iterfind("is") for piece in _pieces(item)]
                if value:
                    pieces = shared[int(value)] if cell.get("t") == "s" else [(value, None)]
                looks.add(row, column, [(own or font)._replace(text=t) for t, own in pieces])
        yield sheet.get("name", ""), looks


def column_at(letters: str, otherwise: int = 0) -> int:
    """0 for "A", and 26 for "AA"."""
    digits = enumerate(ord(letter) - ord("A") + 1 for letter in reversed(letters))
    return int(sum(digit * 26**place for place, digit in digits)) - 1 if letters else otherwise


def _pieces(item: Element) -> list[tuple[str, StyledText | None]]:
    """A string's pieces, each with its own font if it does not take the cell's."""
    return [
        (
            re.sub("_x([0-9A-F]{4})_", lambda code: chr(int(code[1], 16)), each.findtext("t", "")),
            None if (own := each.find("rPr")) is None else _font(own),
        )
        for each in [item, *item.iterfind("r")]
    ]


def _font(font: Element | None) -> StyledText:
    look = {} if font is None else {each.tag: each.get("val", "1") for each in font}
    return StyledText("", look.get("strike") in _ON, _RISES.get(look.get("vertAlign", ""), 0))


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
    rows, columns = (
        [range(at, at + 1) for at, line in lines.items() if line.hidden]
        for lines in (sheet.rowinfo_map, sheet.colinfo_map)
    )
    looks = SheetLooks(rows, columns)
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            if isinstance(cell.value, str):
                starts = {0: book.xf_list[cell.xf_index].font_index}
                starts |= dict(sheet.rich_text_runlist_map.get((row, column), ()))
                fonts = (book.font_list[index] for index in starts.values())
                runs = [
                    StyledText(
                        cell.value[start:end], bool(font.struck_out), (0, 1, -1)[font.escapement]
                    )
                    for start, end, font in zip(starts, [*starts, None][1:], fonts, strict=True)
                ]
                looks.add(row, column, runs)
    return looks
