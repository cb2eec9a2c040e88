"""The streams of a compound file, in which Office kept its documents until 2007."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import olefile

from summ_core.reading.open_file import OpenFile
from summ_core.support.errors import InputError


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
