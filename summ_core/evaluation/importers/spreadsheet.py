"""The cells of an Excel workbook, which is a ZIP of XML files.

One of MEDIQA's workbooks is in the "strict" dialect, in which openpyxl finds no sheet.
The dialects differ in their XML namespaces, which `{*}` ignores.
"""

import zlib
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from summ_core.errors import InputError
from summ_core.evaluation.importers.source import read_bytes

_STRINGS, _FIRST_SHEET = "xl/sharedStrings.xml", "xl/worksheets/sheet1.xml"


def read_sheet(path: Path) -> list[list[str]]:
    """For each row of the first sheet, the text of its filled cells."""
    try:
        with ZipFile(BytesIO(read_bytes(path))) as workbook:
            has_strings = _STRINGS in workbook.namelist()
            strings = list(map(_text, fromstring(workbook.read(_STRINGS)))) if has_strings else []
            rows = fromstring(workbook.read(_FIRST_SHEET)).iterfind(".//{*}row")
        return [[text for cell in row if (text := _value(cell, strings).strip())] for row in rows]
    except (BadZipFile, zlib.error, ParseError, LookupError, ValueError) as error:
        raise InputError(f"{path} is not a readable Excel workbook ({error}).") from error


def _value(cell: Element, strings: list[str]) -> str:
    """A cell holds a number, an index into the shared strings (type "s"), or its own text."""
    value = cell.findtext("{*}v", "")
    return strings[int(value)] if cell.get("t") == "s" else value or _text(cell)


def _text(element: Element) -> str:
    return "".join(run.text or "" for run in element.iterfind(".//{*}t"))
