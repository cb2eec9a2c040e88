"""The compound file, in which Office kept its documents until 2007: streams and drawings."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import NamedTuple

import olefile

from summ_core.reading.layout.colours import UNKNOWN
from summ_core.reading.open_file import OpenFile
from summ_core.support.errors import InputError

_SHAPE_LOOK = 0xF00B  # OfficeArtFOPT, in Microsoft's [MS-ODRAW]
_PICTURE, _FILL_KIND, _FILL_COLOUR, _FILL_FLAGS = 0x104, 0x180, 0x181, 0x1BF
_MASTER_SHAPE, _FROM_SCHEME = 0x301, 0x08000000
_FILLED, _UNFILLED, _OF_PAGE = 0x100010, 0x100000, 0x2  # among the flags


class Record(NamedTuple):
    kind: int
    instance: int
    body: bytes


@contextmanager
def streams(opened: OpenFile, *names: str) -> Iterator[list[bytes]]:
    """Those of these names, empty if absent. An offset that leads nowhere means damage."""
    try:
        with olefile.OleFileIO(BytesIO(opened.data)) as file:
            yield [file.openstream(name).read() if file.exists(name) else b"" for name in names]
    except InputError:
        raise
    except (OSError, struct.error, LookupError, ValueError) as error:
        raise InputError(f"{opened.name} is damaged, or in an unsupported format.") from error


def number(data: bytes, at: int, form: str = "I") -> int:
    """The little-endian number at an offset. `form` is its letter in `struct`."""
    return int(struct.unpack_from(f"<{form}", data, at)[0])


def body_at(data: bytes, at: int) -> bytes:
    return data[at + 8 : at + 8 + number(data, at + 4)]


def records(data: bytes) -> Iterator[Record]:
    """Each record of a slide or a drawing, followed by those within it."""
    at = 0
    while at + 8 <= len(data):
        instance, version = divmod(number(data, at, "H"), 16)
        yield (record := Record(number(data, at + 2, "H"), instance, body_at(data, at)))
        if version == 15:  # a container
            yield from records(record.body)
        at += 8 + len(record.body)


def colour_of(stored: int) -> str:
    """Red is the lowest of its four bytes."""
    return stored.to_bytes(4, "little")[:3].hex()


def fills(drawing: Iterable[Record], scheme: Sequence[str] = ()) -> Iterator[str]:
    """The colour of each shape that has one."""
    for _, count, body in (record for record in drawing if record.kind == _SHAPE_LOOK):
        look = {key & 0x3FFF: value for key, value in struct.iter_unpack("<HI", body[: 6 * count])}
        flags = look.get(_FILL_FLAGS, 0)
        stored = look.get(_FILL_COLOUR, 0xFFFFFF if flags & _OF_PAGE else None)
        is_clear = flags & _FILLED == _UNFILLED or (stored is None and _MASTER_SHAPE in look)
        if is_clear and not look.get(_PICTURE):
            continue
        if stored is None or look.get(_PICTURE) or look.get(_FILL_KIND):
            yield UNKNOWN
        else:
            named = dict(enumerate(scheme, _FROM_SCHEME))
            yield named.get(stored, UNKNOWN) if stored >> 24 else colour_of(stored)
