"""DOC, as Word 97 and later save it. Names in comments are those of Microsoft's [MS-DOC].

No library tells which text a style hides or raises, so the file's own records are read.
"""

import re
import struct
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise

from summ_core.reading import limits
from summ_core.reading.document import Document
from summ_core.reading.formats.compound import body_at, colour_of, fills, number, records, streams
from summ_core.reading.formats.equations import UNREAD
from summ_core.reading.formats.old_forms import form_text
from summ_core.reading.formats.styles import Style, TextFlow, inherited, written
from summ_core.reading.formats.symbols import in_font, sign_in
from summ_core.reading.layout.blocks import Block, with_reason
from summ_core.reading.layout.colours import BLACK, UNKNOWN, WHITE, blends_in
from summ_core.reading.layout.reasons import COMMENT, FOOTNOTE, RUNNING_HEAD
from summ_core.reading.layout.runs import StyledText, rise_of
from summ_core.reading.open_file import OpenFile
from summ_core.support.errors import InputError

Look = dict[int, int]


class Sprm(IntEnum):
    """The codes of the properties that matter here."""

    DELETED, STRUCK, DOUBLY_STRUCK, VANISHED = 0x0800, 0x0837, 0x2A53, 0x083C
    SCRIPT, POSITION, FONT, SYMBOL, FORM_DATA = 0x2A48, 0x4845, 0x4A4F, 0x6A09, 0x6A03
    RUN_STYLE, STYLE, LIST, DEPTH, DROP_CAP = 0x4A30, 0x4600, 0x460B, 0x260A, 0x442C
    IN_TABLE, ROW_END, KEPT_APART, TABLE_LAYOUT = 0x2416, 0x2417, 0x6646, 0xD608
    COLOUR, OLD_COLOUR, HIGHLIGHT = 0x6870, 0x2A42, 0x2A0C
    SHADE, OLD_SHADE, RUN_SHADE, OLD_RUN_SHADE = 0xC64D, 0x442D, 0xCA71, 0x4866


_HIDING = (Sprm.DELETED, Sprm.STRUCK, Sprm.DOUBLY_STRUCK, Sprm.VANISHED)
_AS_STYLE, _AGAINST_STYLE = 0x80, 0x81  # values of a property that is on or off
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)  # by a code's top three bits; 0 if the operand tells
_STYLES, _RUN_PAGES, _PARAGRAPH_PAGES, _FONTS, _PIECES, _DRAWINGS = (
    1,
    12,
    13,
    15,
    33,
    50,
)  # of the FIB
# The stories follow each other: body, footnotes, headers, macros, comments, endnotes, text boxes.
_REASON_OF_STORY = ("", FOOTNOTE, RUNNING_HEAD, "", COMMENT, FOOTNOTE, "", RUNNING_HEAD)
_WORD_97, _ENCRYPTED, _SECOND_TABLE, _ONE_BYTE = 0xC0, 0x100, 0x200, 0x40000000
_OLD_COLOURS, _AUTOMATIC = {1: BLACK, 8: WHITE}, 0xFF000000
_EQUATION = re.compile(r"\s*(?:EMBED .*Equation|EQ |(?:EMBED|QUOTE)\s*$)")  # its field's code
_PAGE = 512  # bytes
_MARKS = re.compile("[\r\x07\x0c\x01\x13\x14\x15]|[^\r\x07\x0c\x01\x13\x14\x15]+")
_SIGNS = str.maketrans("\x0b\x0e\x1e", "\n\n-", "\x1f")


def read_old_word(opened: OpenFile) -> list[Document]:
    with streams(opened, "WordDocument", "0Table", "1Table", "Data") as (main, first, second, data):
        if number(main, 2, "H") < _WORD_97:
            raise InputError(f"{opened.name} is from Word 95 or earlier. Save it as DOCX.")
        if (flags := number(main, 10, "H")) & _ENCRYPTED:
            raise InputError(f"{opened.name} is encrypted. Save it with no password.")
        file = _File(opened.name, main, second if flags & _SECOND_TABLE else first, data)
        sizes = struct.unpack_from("<8I", main, 0x4C)
        limits.check(opened.name, sum(sizes), limits.CHARACTERS, "characters a document")
        blocks: list[Block] = []
        for index, reason in enumerate(_REASON_OF_STORY):
            blocks += with_reason(file.story(sum(sizes[:index]), sum(sizes[: index + 1])), reason)
    return written(opened.name, blocks)


class _File:
    def __init__(self, name: str, main: bytes, table: bytes, data: bytes) -> None:
        self._name, self._main, self._table, self._data = name, main, table, data
        self._styles = dict(_styles(self._part(_STYLES)))
        self._looks, self._fonts = inherited(self._styles), dict(enumerate(self._font_names()))
        self._runs = dict(sorted(self._properties(_RUN_PAGES)))
        self._paragraphs = dict(sorted(self._properties(_PARAGRAPH_PAGES)))
        self._paragraph_ends = list(self._paragraphs)
        self._papers = {WHITE, *self._fills()}

    def story(self, start: int, end: int) -> list[Block]:
        story, held = TextFlow(), list[tuple[str, Look]]()
        for text, own, offset in _without_field_codes(self._stretches(start, end)):
            if text not in ("\r", "\x07", "\x0c"):
                held.append((text, own))
            elif text == "\x07" or not own.get(Sprm.DELETED):
                if (look := self._paragraph_at(offset)).get(Sprm.DROP_CAP, 0) & 7:  # its kind
                    continue
                style = look[Sprm.STYLE]
                look = self._looks.get(style, {}) | look
                story.runs, held = [self._run(*each, look) for each in held], []
                if look.get(Sprm.ROW_END):
                    story.end_row()
                    continue
                name = self._styles[style].name if style in self._styles else ""
                depth = look.get(Sprm.DEPTH, 0) if look.get(Sprm.LIST) else None
                story.end_paragraph(name, depth, text == "\x07" or bool(look.get(Sprm.IN_TABLE)))
                if text == "\x07":
                    story.end_cell()
        story.runs = [self._run(*each, {}) for each in held]
        return story.blocks()

    def _paragraph_at(self, offset: int) -> Look:
        index = min(bisect_right(self._paragraph_ends, offset), len(self._paragraph_ends) - 1)
        stored = self._paragraphs[self._paragraph_ends[index]]
        look = {Sprm.STYLE: int.from_bytes(stored[:2], "little"), **_look(stored[2:])}
        if (at := look.get(Sprm.KEPT_APART)) is not None:
            look |= _look(self._data[at + 2 : at + 2 + number(self._data, at, "H")])
        return look

    def _run(self, text: str, own: Look, paragraph: Look) -> StyledText:
        styles = paragraph | self._looks.get(own.get(Sprm.RUN_STYLE, -1), {})
        look = styles | own
        if text == "\x01":
            text = form_text(self._data, own[Sprm.FORM_DATA]) if Sprm.FORM_DATA in own else ""
        elif (symbol := own.get(Sprm.SYMBOL)) is not None:
            text = sign_in(self._fonts.get(symbol & 0xFFFF, ""), symbol >> 16 & 0xFF) * len(text)
        else:
            text = in_font(text.translate(_SIGNS), self._fonts.get(look.get(Sprm.FONT, -1), ""))
        hidden = any(_is_on(own.get(code, _AS_STYLE), styles.get(code, 0)) for code in _HIDING)
        hidden = hidden or self._blends_in(look)
        shift = (look.get(Sprm.POSITION, 0) ^ 0x8000) - 0x8000  # it has a sign
        return StyledText(text, hidden, {1: 1, 2: -1}.get(look.get(Sprm.SCRIPT, 0), rise_of(shift)))

    def _blends_in(self, look: Look) -> bool:
        ink = _OLD_COLOURS.get(look.get(Sprm.OLD_COLOUR, 0), UNKNOWN)
        if look.get(Sprm.COLOUR, _AUTOMATIC) != _AUTOMATIC:
            ink = colour_of(look[Sprm.COLOUR])
        if highlight := look.get(Sprm.HIGHLIGHT):
            return blends_in(ink.replace(UNKNOWN, BLACK), _OLD_COLOURS.get(highlight, UNKNOWN))
        for new, old in ((Sprm.RUN_SHADE, Sprm.OLD_RUN_SHADE), (Sprm.SHADE, Sprm.OLD_SHADE)):
            pattern, shade = divmod(look.get(new, 0) >> 32, 1 << 32)  # Shd, after its ink
            if (new in look and shade != _AUTOMATIC) or look.get(old, 0) not in (0, 0xFFFF):
                return blends_in(ink, UNKNOWN if pattern or new not in look else colour_of(shade))
        return not look.get(Sprm.IN_TABLE) and blends_in(ink, *self._papers)

    def _fills(self) -> Iterator[str]:
        """OfficeArtContent: the page's colour and floating shapes. A byte leads each drawing."""
        content, at = self._part(_DRAWINGS), 0
        while at + 8 <= len(content):
            yield from fills(records(body_at(content, at))) if at else ()
            at += 9 + len(body_at(content, at))

    def _stretches(self, start: int, end: int) -> Iterator[tuple[str, Look, int]]:
        """Each mark, and each run between marks, with its own look and its offset in the file."""
        ends = list(self._runs)
        for first, last, width in self._pieces(start, end):
            cuts = [first, *ends[bisect_right(ends, first) : bisect_left(ends, last)], last]
            for at, until in pairwise(cuts):
                index = bisect_right(ends, at)
                look = _look(self._runs[ends[index]]) if index < len(ends) else {}
                encoding = "cp1252" if width == 1 else "utf-16-le"
                for text in _MARKS.findall(self._main[at:until].decode(encoding, "replace")):
                    yield text, look, at
                    at += len(text.encode(encoding, "replace"))

    def _pieces(self, start: int, end: int) -> Iterator[tuple[int, int, int]]:
        """Clx: the bytes that hold these characters, and how many bytes each takes."""
        table, at = self._part(_PIECES), 0
        while table[at] == 1:
            at += 3 + number(table, at + 1, "H")
        count = number(table, at + 1) // 12
        edges = struct.unpack_from(f"<{count + 1}I", table, at + 5)
        for index, (_, place, change) in enumerate(
            struct.iter_unpack("<HIH", table[at + 9 + 4 * count : at + 9 + 12 * count])
        ):
            if change:
                raise InputError(f'{self._name} was saved with "fast save". Save it as DOCX.')
            width, place = (1, (place - _ONE_BYTE) // 2) if place & _ONE_BYTE else (2, place)
            first, last = max(start, edges[index]), min(end, edges[index + 1])
            if first < last:
                origin = place - width * edges[index]
                yield origin + width * first, origin + width * last, width

    def _properties(self, kind: int) -> Iterator[tuple[int, bytes]]:
        """ChpxFkp or PapxFkp: the offset at which each run or paragraph ends, and its record."""
        listing = self._part(kind)
        for (place,) in struct.iter_unpack("<I", listing[4 + len(listing) // 8 * 4 :]):
            page = self._main[place * _PAGE : (place + 1) * _PAGE]
            for index in range(count := page[-1]):
                at = 2 * page[4 * (count + 1) + index * (1 if kind == _RUN_PAGES else 13)]
                size = page[at]
                if kind == _PARAGRAPH_PAGES:
                    at, size = (at, 2 * size - 1) if size else (at + 1, 2 * page[at + 1])
                yield number(page, 4 * index + 4), page[at + 1 : at + 1 + size] if at > 1 else b""

    def _font_names(self) -> Iterator[str]:
        table, at = self._part(_FONTS), 4
        while at < len(table):
            name = table[at + 40 : at + 1 + table[at]].decode("utf-16-le", "replace")
            yield name.partition("\0")[0]
            at += 1 + table[at]

    def _part(self, index: int) -> bytes:
        at, size = struct.unpack_from("<II", self._main, 0x9A + 8 * index)
        return self._table[at : at + size]


def _without_field_codes(
    stretches: Iterator[tuple[str, Look, int]],
) -> Iterator[tuple[str, Look, int]]:
    """A field is its code and then its result. A form's field has only one sign in its code."""
    in_code: list[bool] = []
    for text, look, offset in stretches:
        if text == "\x13":
            in_code.append(True)
        elif text in ("\x14", "\x15"):
            in_code[-1:] = [False] if text == "\x14" else []
        elif in_code == [True] and _EQUATION.match(text):
            yield UNREAD, look, offset
        elif text == "\x01" or not any(in_code):
            yield text, look, offset


def _styles(sheet: bytes) -> Iterator[tuple[int, Style[int, int]]]:
    at, name_at = 2 + number(sheet, 0, "H"), number(sheet, 4, "H")
    for index in range(number(sheet, 2, "H")):
        size = number(sheet, at, "H")
        record, at = sheet[at + 2 : at + 2 + size], at + 2 + size + size % 2
        if not record or (kind := record[2] & 15) > 2:  # of tables and lists
            continue
        inner = name_at + 2 + 2 * number(record, name_at, "H")
        name, look = record[name_at + 2 : inner].decode("utf-16-le", "replace"), Look()
        inner += 2
        for skipped in (2, 0) if kind == 1 else (0,):  # a paragraph's begin with its number
            size = int.from_bytes(record[inner : inner + 2], "little")
            look |= _look(record[inner + 2 + skipped : inner + 2 + size])
            inner += 2 + size + size % 2
        is_heading = 1 <= number(record, 0, "H") & 0xFFF <= 9  # its name may be translated
        yield index, Style("heading" if is_heading else name, number(record, 2, "H") >> 4, look)


def _look(stored: bytes) -> Look:
    look, at = Look(), 0
    while at + 2 < len(stored):
        code, at = number(stored, at, "H"), at + 2
        if size := _OPERAND_SIZES[code >> 13]:
            look[code] = int.from_bytes(stored[at : at + size], "little")
        else:
            size = 1 + int.from_bytes(stored[at : at + 1 + (code == Sprm.TABLE_LAYOUT)], "little")
            look[code] = int.from_bytes(stored[at + 1 : at + size], "little")
        at += size
    return look


def _is_on(own: int, of_style: int) -> bool:
    in_style = of_style in (1, _AGAINST_STYLE)
    return {_AS_STYLE: in_style, _AGAINST_STYLE: not in_style}.get(own, bool(own))
