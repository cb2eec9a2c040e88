"""PPT, as PowerPoint 97 and later save it. Names in comments are those of Microsoft's [MS-PPT]."""

import struct
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum

from summ_core.reading.document import Document
from summ_core.reading.formats.compound import (
    Record,
    body_at,
    colour_of,
    fills,
    number,
    records,
    streams,
)
from summ_core.reading.formats.deck import Box, Shape, arranged, deck, point
from summ_core.reading.formats.symbols import from_private_codes
from summ_core.reading.layout.blocks import Block, with_reason
from summ_core.reading.layout.colours import UNKNOWN, blends_in
from summ_core.reading.layout.reasons import HEADING, HIDDEN, RUNNING_HEAD
from summ_core.reading.layout.runs import StyledText
from summ_core.reading.open_file import OpenFile
from summ_core.support.errors import InputError


class Kind(IntEnum):
    SLIDE, SLIDE_ENTRY, SHOW, PLACEHOLDER, LISTING, SHAPE = 1007, 1011, 1017, 3011, 4080, 0xF004
    TEXT_HEADER, WIDE_TEXT, TEXT_LOOKS, NARROW_TEXT, SCHEME = 3999, 4000, 4001, 4008, 2032
    DOCUMENT, OUTLINE_TEXT, ANCHOR = 1001, 3998, 0xF010


_SLIDES, _MASTERS, _NOTES = 0, 1, 2  # instances of a listing
_TITLES, _BODIES = (0, 6), (1, 7, 8)  # types of text
_MARGINS = range(7, 11)  # placeholders: date, number, footer and header
_ENCRYPTED = 0xF3D1C4DF
# TextPFException and TextCFException: the mask of each optional field, in order. A field has
# two bytes, and a colour four.
_BULLET, _TABS, _POSITION, _BULLET_COLOUR, _COLOUR = 0xF, 0x100000, 0x80000, 0x20, 0x40000
_OWN_COLOUR = 0xFE  # in place of a number in the scheme
_PARAGRAPH_FIELDS = (
    *(_BULLET, 0x80, 0x10, 0x40, _BULLET_COLOUR, 0x800, 0x1000, 0x2000, 0x4000, 0x100, 0x400),
    *(0x8000, _TABS, 0x10000, 0xE0000, 0x200000),
)
_RUN_FIELDS = (0xFFFF, 0x10000, 0x200000, 0x400000, 0x800000, 0x20000, _COLOUR, _POSITION)


def read_old_slides(opened: OpenFile) -> list[Document]:
    with streams(opened, "PowerPoint Document", "Current User") as (data, user):
        if number(user, 12) == _ENCRYPTED:
            raise InputError(f"{opened.name} is encrypted. Save it with no password.")
        edit = number(user, 16)
        parts = _parts(data, edit)
        document = list(records(parts[number(data, edit + 24)]))
        about = {record.kind: record.body for record in document}[Kind.DOCUMENT]
        edges = Box(0, 0, number(about, 0), number(about, 4))
        listings = {
            record.instance: dict(_listed(record.body, parts))
            for record in document
            if record.kind == Kind.LISTING
        }
        slides, masters, notes = (listings.get(each, {}) for each in (_SLIDES, _MASTERS, _NOTES))
        return deck(opened.name, (_slide(each, masters, notes, edges) for each in slides.values()))


def _parts(data: bytes, edit: int) -> dict[int, bytes]:
    """The present version of each part, by its number. Earlier edits leave theirs in the file."""
    places: dict[int, int] = {}
    while edit:
        listing, at = body_at(data, number(data, edit + 20)), 0
        while at < len(listing):
            count, first = divmod(number(listing, at), 1 << 20)
            own = enumerate(struct.unpack_from(f"<{count}I", listing, at + 4), first)
            places, at = dict(own) | places, at + 4 + 4 * count
        edit = earlier if (earlier := number(data, edit + 16)) < edit else 0
    return {part: body_at(data, place) for part, place in places.items()}


def _listed(listing: bytes, parts: dict[int, bytes]) -> Iterator[tuple[int, list[Record]]]:
    """Each slide's id and records: those of its outline, which the listing has, then its own."""
    listed = list(records(listing))
    starts = [at for at, record in enumerate(listed) if record.kind == Kind.SLIDE_ENTRY]
    for start, end in zip(starts, [*starts[1:], len(listed)], strict=False):
        entry = listed[start].body
        yield number(entry, 12), [*listed[start:end], *records(parts[number(entry, 0)])]


def _slide(
    slide: list[Record],
    masters: dict[int, list[Record]],
    notes: dict[int, list[Record]],
    edges: Box,
) -> list[Block]:
    own = {record.kind: record.body for record in slide}
    layers = [*(record for master in masters.values() for record in master), *slide]
    schemes = [each.body for each in layers if (each.kind, each.instance) == (Kind.SCHEME, 1)]
    scheme = [colour_of(x) for last in schemes[-1:] for (x,) in struct.iter_unpack("<I", last)]
    papers = set(fills(layers, scheme)) or {UNKNOWN}

    def is_unseen(colour: int) -> bool:
        inks = {**dict(enumerate(scheme)), _OWN_COLOUR: colour_of(colour)}
        return blends_in(inks.get(colour >> 24, UNKNOWN), *papers)

    spoken = notes.get(number(own[Kind.SLIDE], 16), ())
    blocks = arranged(_shapes(slide, is_unseen), edges)
    blocks += arranged(_shapes(spoken, lambda _: False), None)
    is_hidden = Kind.SHOW in own and own[Kind.SHOW][10] & 4
    return with_reason(blocks, HIDDEN if is_hidden else "")


def _shapes(slide: Iterable[Record], is_unseen: Callable[[int], bool]) -> Iterator[Shape]:
    texts: list[tuple[str, dict[int, bytes]]] = []
    boxes: dict[int, Box | None] = {}  # by the number of the text; a shape in a group has none
    reason, box = "", None
    for kind, _, body in slide:
        if kind == Kind.SHAPE:
            reason, box = "", None
        elif kind == Kind.PLACEHOLDER:
            reason = RUNNING_HEAD if body[4] in _MARGINS else ""
        elif kind == Kind.ANCHOR:
            top, left, right, bottom = struct.unpack_from("<4h" if len(body) == 8 else "<4i", body)
            box = Box(left, top, right - left, bottom - top)
        elif kind == Kind.OUTLINE_TEXT:
            boxes[number(body, 0)] = box
        elif kind == Kind.TEXT_HEADER:
            boxes[len(texts)] = box
            texts.append((HEADING if body[0] in _TITLES else reason, {kind: body}))
        elif texts:
            texts[-1][1].setdefault(kind, body)
    for at, (reason, atoms) in enumerate(texts):
        yield Shape(
            with_reason(_paragraphs(atoms, is_unseen), reason), boxes[at], reason == HEADING
        )


def _paragraphs(atoms: dict[int, bytes], is_unseen: Callable[[int], bool]) -> Iterator[Block]:
    narrow = atoms.get(Kind.NARROW_TEXT, b"").decode("latin-1").encode("utf-16-le")
    wide, looks = atoms.get(Kind.WIDE_TEXT, narrow) + b"\r\0", atoms.get(Kind.TEXT_LOOKS, b"")
    paragraphs, at = _looks(looks, 0, len(wide) // 2, _PARAGRAPH_FIELDS)
    runs, held = _looks(looks, at, len(wide) // 2, _RUN_FIELDS)[0], list[StyledText]()
    for start, end, look in runs:
        text = from_private_codes(wide[2 * start : 2 * end].decode("utf-16-le", "replace"))
        shift, is_hidden = look.get(_POSITION, 0), _COLOUR in look and is_unseen(look[_COLOUR])
        for index, line in enumerate(text.split("\r")):
            if index:
                own = next(each for _, until, each in paragraphs if until >= start)
                has_bullet = own.get(_BULLET, atoms[Kind.TEXT_HEADER][0] in _BODIES) & 1
                yield from point(held, own.get(0, 0) if has_bullet else None)
                held = []
            held.append(StyledText(line, is_hidden, (shift > 0) - (shift < 0)))
            start += len(line.encode("utf-16-le")) // 2 + 1


def _looks(
    data: bytes, at: int, size: int, fields: tuple[int, ...]
) -> tuple[list[tuple[int, int, dict[int, int]]], int]:
    """Each stretch with its fields by mask, a paragraph's depth under 0; and where they end."""
    found, start = [], 0
    while start < size and at < len(data):
        end, look, at = start + number(data, at), {}, at + 4
        if fields is _PARAGRAPH_FIELDS:
            look[0], at = number(data, at, "H"), at + 2
        mask, at = number(data, at), at + 4
        for field in (field for field in fields if field & mask):
            is_colour = field == (_COLOUR if fields is _RUN_FIELDS else _BULLET_COLOUR)
            look[field] = number(data, at, "I" if is_colour else "h")
            at += 4 if is_colour else 2 + (4 * look[field] if field == _TABS else 0)
        if fields is _PARAGRAPH_FIELDS and not mask & 1:
            look.pop(_BULLET, None)  # its other flags say nothing of whether it has a bullet
        found.append((start, end, look))
        start = end
    return [*found, (start, max(size, start), {})], at
