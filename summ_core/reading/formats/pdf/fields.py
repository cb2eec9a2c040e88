"""What is filled in on a form. It lies over the page, and is no part of the page's text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from ctypes import POINTER, cast, create_string_buffer
from functools import partial
from typing import Any, NamedTuple

from pypdfium2 import raw

from summ_core.reading.formats.pdf.characters import Box, Characters
from summ_core.reading.formats.pdf.line import Line
from summ_core.reading.formats.pdf.paint import Paint
from summ_core.reading.layout.blocks import checkbox

_BOXES = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_LISTS = (raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_PASSWORD = 1 << 13  # among a field's flags
_TALLEST = 2.5  # line heights; a taller field is no part of the line beside it
_USUAL_HEIGHT = 10  # points


class Field(NamedTuple):
    text: str
    box: Box


def fields_of(page: Any, paint: Paint, characters: Characters) -> list[Field]:
    """A box that is drawn counts too, unless a field lies on it and tells its state."""
    filled = [*_filled(page, characters)]
    drawn = (Field(checkbox(tick), characters.turned(edges)) for edges, tick in paint.checkboxes())
    return [*filled, *(each for each in drawn if not any(_covers(x.box, each.box) for x in filled))]


def _covers(field: Box, box: Box) -> bool:
    is_across = field.left < box.right and box.left < field.right
    return is_across and 0 < box.middle - field.bottom < field.height


def _filled(page: Any, characters: Characters) -> Iterator[Field]:
    for index in range(raw.FPDFPage_GetAnnotCount(page.raw) if page.formenv else 0):
        widget, form = raw.FPDFPage_GetAnnot(page.raw, index), page.formenv.raw
        kind = raw.FPDFAnnot_GetFormFieldType(form, widget)
        if not raw.FPDFAnnot_GetFlags(widget) & _UNSEEN and (text := _shown(form, widget, kind)):
            raw.FPDFAnnot_GetRect(widget, at := raw.FS_RECTF())
            (left, right), (bottom, top) = sorted((at.left, at.right)), sorted((at.bottom, at.top))
            yield Field(text, characters.turned((left, bottom, right, top)))
        raw.FPDFPage_CloseAnnot(widget)


def fill_in(page: Characters, fields: list[Field], mends: dict[int, str]) -> list[Field]:
    """Add to the mends each field that stands in a line of text, and give back the others."""
    words = [found.span() for found in re.finditer(r"\S+", page.text)] if fields else []
    apart, beside = [], defaultdict[int, tuple[list[str], list[str]]](lambda: ([], []))
    for field in sorted(fields, key=lambda each: each.box.left):
        level = [word for word in words if _is_level(page.box(word[0]), field.box)]
        gaps = [(abs(field.box.left - page.box(end - 1).right), end - 1, True) for _, end in level]
        gaps += [(abs(page.box(start).left - field.box.right), start, False) for start, _ in level]
        if not gaps:
            apart.append(field)
            continue
        _, at, follows = min(gaps)
        beside[at][follows].append(" ".join(field.text.split()))
    for at, (before, after) in beside.items():
        mends[at] = " ".join([*before, mends.get(at, page.text[at]), *after])
    return apart


def with_answers(lines: list[Line], fields: list[Field], page: int) -> list[Line]:
    """Each field's paragraphs come after the nearest line above it, which is its question."""
    answers = defaultdict[Line | None, list[Line]](list)
    for text, box in sorted(fields, key=lambda each: -each.box.bottom):
        over = (line for line in lines if line.bottom > box.middle and line.left < box.right)
        question = min(over, key=lambda line: line.bottom, default=None)
        height = question.height if question else _USUAL_HEIGHT
        for number, part in enumerate(filter(str.strip, text.splitlines())):
            bottom = box.middle - 3 * height * number  # so far apart that each is a paragraph
            answers[question].append(Line(part, page, box.left, box.right, bottom, height))
    return [*answers[None], *(each for line in lines for each in (line, *answers.get(line, ())))]


def _is_level(word: Box, field: Box) -> bool:
    return 0 < word.middle - field.bottom < field.height < _TALLEST * word.height


def _shown(form: Any, widget: Any, kind: int) -> str:
    if kind in _BOXES:
        return checkbox(bool(raw.FPDFAnnot_IsChecked(form, widget)))
    options = range(raw.FPDFAnnot_GetOptionCount(form, widget) if kind in _LISTS else 0)
    if chosen := [each for each in options if raw.FPDFAnnot_IsOptionSelected(form, widget, each)]:
        label = partial(raw.FPDFAnnot_GetOptionLabel, form, widget)
        return ", ".join(_text(partial(label, each)) for each in chosen)
    is_secret = raw.FPDFAnnot_GetFormFieldFlags(form, widget) & _PASSWORD
    is_typed = kind in (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX) and not is_secret
    return _text(partial(raw.FPDFAnnot_GetFormFieldValue, form, widget)) if is_typed else ""


def _text(ask: Any) -> str:
    """PDFium is asked for the size first, and then for the text."""
    buffer = create_string_buffer(ask(None, 0))
    ask(cast(buffer, POINTER(raw.FPDF_WCHAR)), len(buffer))
    return buffer.raw[:-2].decode("utf-16-le", "replace").strip()
