"""RTF, with what anydoc would pass over spelled out: powers, symbols, hidden and deleted text."""

import re

from summ_core.reading.formats.symbols import from_symbol_font
from summ_core.reading.layout.blocks import raised

_SETTINGS = rb"(?:\\(?!u-?\d|par\b|tab\b)[a-z]+-?\d*+|\s){0,40}+"
_RAISED = re.compile(rb"(\\super%s)([-+]?\d+)" % _SETTINGS)
_UNSHOWN = re.compile(rb"(?<!\\)\\(?:v|deleted)(?=\d|\b)")
_SYMBOL_FONT = re.compile(
    rb"\\f(\d+)(?:[^;{}]|\{[^{}]*\}){0,100}?(?<![A-Za-z] )\bSymbol\b[^;]{0,60};"
)
_SYMBOL_FIELD = re.compile(
    rb'\{\\field\s*\{\\\*\\fldinst\s+SYMBOL (\d{1,3}) \\\\f "Symbol"[^{}]*\}'
    rb"\s*\{\\fldrslt[^{}]*\}\}"
)


def spelled_out(data: bytes) -> bytes:
    data = _UNSHOWN.sub(rb"\\strike", data)
    data = _RAISED.sub(lambda found: found[1] + _escaped(raised(found[2].decode(), "")), data)
    data = _SYMBOL_FIELD.sub(lambda found: _escaped(from_symbol_font(chr(int(found[1])))), data)
    for number in set(_SYMBOL_FONT.findall(data)):
        run = rb"(\\f%s(?!\d)%s)(?!Symbol)((?:[^\\{};]|\\'[\da-fA-F]{2})+)" % (number, _SETTINGS)
        data = re.sub(run, lambda found: found[1] + _symbols(found[2]), data)
    return data


def _symbols(run: bytes) -> bytes:
    codes = re.sub(rb"\\'(..)", lambda code: bytes([int(code[1], 16)]), run).translate(
        None, b"\r\n"
    )
    return _escaped(from_symbol_font(codes.decode("latin-1")))


def _escaped(text: str) -> bytes:
    return b"{\\uc1%s}" % b"".join(b"\\u%d?" % ord(sign) for sign in text)
