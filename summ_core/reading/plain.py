"""A file's bytes, and bytes as text."""

import sys
from pathlib import Path
from typing import BinaryIO

from summ_core.reading import limits
from summ_core.support.errors import InputError, SettingsError

_OTHER_FORMATS = {b"%PDF-": "a PDF", b"PK\x03\x04": "a ZIP or Office file", b"{\\rtf": "RTF"}


def decode(name: str, data: bytes, encoding: str = "") -> str:
    """The text of a file, with every kind of line end as a line feed."""
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"{name} is {kind}, not plain text. Save it as a .txt file.")
    text = data.decode(encoding or encoding_of(name, data), errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(name: str, data: bytes) -> str:
    import chardet

    # Nobody saves UTF-7, and plain text with a "+" can look like it.
    found = chardet.detect(
        data, max_bytes=limits.FILE_BYTES, prefer_superset=True, exclude_encodings=["utf-7"]
    )
    if found["encoding"] == "Windows-1252" and data.isascii():  # the superset that was asked for
        return "ASCII"
    if found["encoding"]:
        return found["encoding"].replace("utf", "UTF")
    raise InputError(f"{name} is not text in any known encoding.")


def checked_encoding(given: str | None) -> str:
    """The encoding that a user names; "" if it is to be detected."""
    if not given or given == "auto":
        return ""
    try:
        b"a\xff".decode(given, errors="replace")
    except (LookupError, TypeError, ValueError) as error:
        advice = "Name one such as utf-8, windows-1252 or mac-roman."
        raise SettingsError(f'The encoding "{given}" is unknown. {advice}') from error
    return given


def read_bytes(path: Path) -> bytes:
    try:
        limits.check(str(path), path.stat().st_size, limits.FILE_BYTES, "bytes a file")
        with path.open("rb") as file:
            return _within_limit(str(path), file)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error


def read_standard_input(name: str) -> bytes:
    if sys.stdin is None:
        raise InputError(f"{name} is closed.")
    return _within_limit(name, sys.stdin.buffer)


def _within_limit(name: str, file: BinaryIO) -> bytes:
    data = file.read(limits.FILE_BYTES + 1)  # a pipe does not tell its size
    limits.check(name, len(data), limits.FILE_BYTES, "bytes a file")
    return data
