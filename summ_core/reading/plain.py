"""Bytes to text, in the encodings that editors save."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from summ_core.errors import InputError
from summ_core.reading import limits

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)
_OTHER_FORMATS = {b"%PDF-": "a PDF", b"PK\x03\x04": "a ZIP or Office file", b"{\\rtf": "RTF"}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_STRAY_CONTROL = 200  # characters, of which one may be a control code in a text
_SAMPLE = 100_000  # bytes that are enough to tell an encoding by
_HIGH_RUN = re.compile(rb"[\x80-\xff]{3,}")
_SIGN_IN_A_WORD = re.compile(rb"[a-z][\xb3\xb9\xbe\xbf\xd5][a-z]")  # "by³o" is Polish, "itÕs" a Mac


def decode(name: str, data: bytes) -> str:
    """The text of a file, with every kind of line end as a line feed."""
    return text_and_encoding(name, data)[0]


def text_and_encoding(name: str, data: bytes, declared: str = "") -> tuple[str, str]:
    """As `decode`. The encoding that a file declares is believed unless the bytes are Unicode."""
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"{name} is {kind}, not plain text. Save it as a .txt file.")
    for encoding, errors in _likely_encodings(data, declared):
        try:
            text = data.decode(encoding, errors)
        except (UnicodeError, LookupError):
            continue
        if len(_CONTROL.findall(text[:_SAMPLE])) <= min(len(text), _SAMPLE) / _STRAY_CONTROL:
            return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), encoding
    raise InputError(
        f"{name} is not text in UTF-8, UTF-16, Windows-1252 or another known encoding."
    )


def _likely_encodings(data: bytes, declared: str) -> Iterator[tuple[str, str]]:
    """Encodings to try in turn, each with what to do about a byte that does not fit."""
    sample = data[:_SAMPLE]
    if wide := _wide_encoding(sample):
        yield wide, "replace"
        return
    yield "UTF-8", "strict"
    lenient = data.decode(errors="replace")
    broken = lenient.count("\ufffd")
    if len(lenient) - len(lenient.encode("ascii", "ignore")) > 3 * broken:
        yield "UTF-8", "replace"  # cut short, or with a stray byte
    if declared:
        yield declared, "strict"
    # Detectors misread short Western texts, so one is asked only when the text looks otherwise.
    in_runs = sum(map(len, _HIGH_RUN.findall(sample)))
    if in_runs < len(sample) / 10 and not _SIGN_IN_A_WORD.search(sample):
        yield "Windows-1252", "strict"
    import chardet

    yield chardet.detect(sample)["encoding"] or "Windows-1252", "strict"


def _wide_encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark: in alphabets from Latin to Arabic, every other byte is below 7.
    for high, encoding in ((data[1::2], "UTF-16-LE"), (data[::2], "UTF-16-BE")):
        if sum(map(high.count, range(7))) > len(high) / 2:
            return encoding
    return ""


def read_bytes(path: Path) -> bytes:
    try:
        limits.check(str(path), path.stat().st_size, limits.FILE_BYTES, "bytes a file")
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)  # a pipe does not tell its size
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    limits.check(str(path), len(data), limits.FILE_BYTES, "bytes a file")
    return data
