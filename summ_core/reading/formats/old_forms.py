"""The checkboxes and drop-down lists of a DOC, from what [MS-DOC] calls FFData."""

from summ_core.reading.formats.compound import number
from summ_core.reading.layout.blocks import checkbox, chosen

_CHECKBOX, _LIST = 1, 2
_AS_DEFAULT = 25  # in place of a state
_LONGEST = 1 << 16  # bytes


def form_text(data: bytes, at: int) -> str:
    form = data[at + 68 : at + _LONGEST]
    if not form.startswith(b"\xff" * 4) or (kind := form[4] & 3) not in (_CHECKBOX, _LIST):
        return ""
    at = 14 + 2 * number(form, 10, "H")  # past the field's name, where its default is
    state = form[at] if (own := form[4] >> 2 & 31) == _AS_DEFAULT else own
    if kind == _CHECKBOX:
        return checkbox(bool(state))
    at += 2
    for _ in range(5):  # its format, two texts of help and two macros
        at += 4 + 2 * number(form, at, "H")
    entries, count, at = [], number(form, at + 2, "H"), at + 6
    for _ in range(count):
        start, at = at + 2, at + 2 + 2 * number(form, at, "H")
        entries.append(form[start:at].decode("utf-16-le", "replace"))
    return chosen(entries, state)
