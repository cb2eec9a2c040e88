"""What is painted on a page: the text that a reader does not see, rules and checkboxes."""

import math
from collections.abc import Iterable, Iterator
from contextlib import closing
from ctypes import c_float, c_int, c_uint
from itertools import compress
from typing import Any

import numpy as np
from pypdfium2 import PdfMatrix, raw

from summ_core.reading.layout.colours import FAINT
from summ_core.reading.layout.reasons import HIDDEN, WATERMARK
from summ_core.support.arrays import Bools, Floats, Ints

_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_THIN = 3.5  # points, with the margin that PDFium gives a stroke
_WIDE = 9  # points; a space between words is narrower
_BOX = (7, 16)  # points; the side of a checkbox lies between these
_SLANT = 10  # degrees; a scan's lines lean less
_STAMP = 3  # times the height of the page's usual text
_PIXELS = 1200  # along the page's longer side
_PLAINLY = {"grayscale": True, "draw_annots": False, "may_draw_forms": False}


class Paint:
    """Boxes are rows of left, bottom, right and top."""

    def __init__(self, page: Any) -> None:
        self._page = page
        found = list(_objects(page.raw, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject, None))
        self._handles = [handle for handle, _, _ in found]
        self._kinds = np.array([kind for _, kind, _ in found])
        self._boxes = np.array([box for _, _, box in found]).reshape(-1, 4)
        self._sizes = self._boxes[:, 2:] - self._boxes[:, :2]
        self._text = np.flatnonzero(self._kinds == raw.FPDF_PAGEOBJ_TEXT)
        texts, shown = self._boxes[self._text], page.get_bbox()
        self.is_cropped = bool((texts[:, :2] < shown[:2]).any() or (texts[:, 2:] > shown[2:]).any())

    def unseen(self) -> dict[str, Bools]:
        """For each reason, which of the texts it sets aside."""
        if not len(self._text):
            return {}
        modes = [raw.FPDFTextObj_GetTextRenderMode(self._handles[at]) for at in self._text]
        unpainted = np.isin(modes, _UNPAINTED)
        # Text that does not show on a picture, or under it, is what OCR has read in a scan.
        images = self._boxes[self._kinds == raw.FPDF_PAGEOBJ_IMAGE]
        is_ocr = _within(self._boxes[self._text], images).any(axis=1) | unpainted.all()
        hidden, doubtful = unpainted & ~is_ocr, self._may_not_show() & ~(unpainted | is_ocr)
        hidden[doubtful] = self._leave_no_mark(self._text[doubtful])
        found = {HIDDEN: hidden, WATERMARK: self._stamps() & ~hidden}
        return {reason: texts for reason, texts in found.items() if texts.any()}

    def show_only(self, texts: Bools) -> None:
        """Leave the other texts out of the page, for rendering and for reading."""
        self._show(self._text[texts], True)
        self._show(self._text[~texts], False)

    def rules(self) -> tuple[Floats, Floats]:
        """Thin straight lines: those beside the text, and those that are seen to run through it."""
        is_thin = (self._sizes.min(axis=1) < _THIN) & (self._sizes.max(axis=1) > _THIN)
        rules = np.flatnonzero(is_thin & (self._kinds == raw.FPDF_PAGEOBJ_PATH))
        cores = _cores(self._boxes[rules], 0.4)
        texts = self._boxes[self._text]
        is_through = np.array([_overlap(texts, core).any() for core in cores], dtype=bool)
        through = rules[is_through][~self._leave_no_mark(rules[is_through])]
        struck = np.vstack([self._boxes[through], *_strike_outs(self._page.raw)])
        return self._boxes[rules[~is_through]], struck

    def gaps(self) -> Floats:
        """The wide spaces between one text and the next on its line."""
        before, after = self._boxes[self._text[:-1]], self._boxes[self._text[1:]]
        gaps = np.column_stack([before[:, 2] - 1, after[:, 1], after[:, 0], after[:, 3]])
        is_level = (before[:, 1] < after[:, 3]) & (after[:, 1] < before[:, 3])
        return np.asarray(gaps[is_level & (gaps[:, 2] - gaps[:, 0] > _WIDE)])

    def checkboxes(self) -> list[tuple[Floats, bool]]:
        """Squares before text, and whether each is ticked. If all are alike, they are bullets."""
        width, height = self._sizes.T
        is_square = (_BOX[0] < width) & (width < _BOX[1]) & (abs(width - height) < 1)
        squares = self._boxes[is_square & (self._kinds == raw.FPDF_PAGEOBJ_PATH)]
        texts, found = self._boxes[self._text], list[Floats]()
        for box in sorted(squares, key=lambda box: box[0] - box[2]):  # a tick lies in a larger one
            leads_text = _overlap(texts, box + np.array([_BOX[1], 2, 2 * _BOX[1], -2])).any()
            if leads_text and not _overlap(np.reshape(found, (-1, 4)), box).any():
                found.append(box)
        sides = np.array([right - left for left, _, right, _ in found])
        found = [*compress(found, [(abs(sides - side) < 1).sum() > 1 for side in sides])]  # no icon
        insides = self._pictures(_cores(np.reshape(found, (-1, 4)), 0.3))
        ticks = [inside.size > 0 and np.ptp(inside) > 3 * FAINT for inside in insides]
        return [*zip(found, map(bool, ticks), strict=True)] if any(ticks) and not all(ticks) else []

    def _show(self, objects: Ints, is_shown: bool) -> None:
        for at in objects.tolist():
            raw.FPDFPageObj_SetIsActive(self._handles[at], is_shown)

    def _may_not_show(self) -> Bools:
        """Pale text, and text that lies under a shape or on one as dark as itself."""
        inks = np.array([_brightness(self._handles[at]) for at in self._text])
        boxes, is_wide = self._boxes[self._text], self._sizes.min(axis=1) >= _THIN
        doubtful = inks > 255 - FAINT
        for at in np.flatnonzero(is_wide & (self._kinds == raw.FPDF_PAGEOBJ_PATH)):
            if _is_filled(self._handles[at]):
                is_alike = abs(inks - _brightness(self._handles[at])) < FAINT
                doubtful |= _within(boxes, self._boxes[[at]])[:, 0] & (is_alike | (self._text < at))
        return np.asarray(doubtful)

    def _leave_no_mark(self, objects: Ints) -> Bools:
        """Whether the page looks the same without each. A part of a figure may be clipped, say."""
        views = []
        for is_shown in (False, True):
            self._show(objects, is_shown)
            views.append(self._pictures(self._boxes[objects]))
        alike = (
            (abs(whole - without) < FAINT).all() for without, whole in zip(*views, strict=True)
        )
        return np.fromiter(alike, dtype=bool)

    def _pictures(self, boxes: Floats) -> list[Ints]:
        """What each box of the page looks like, in shades of grey."""
        if not len(boxes):
            return []
        with closing(self._page.render(_PIXELS / max(self._page.get_size()), **_PLAINLY)) as bitmap:
            page, place = bitmap.to_numpy().astype(np.int16), bitmap.get_posconv(self._page)
        corners = [[place.to_bitmap(*corner) for corner in box.reshape(2, 2)] for box in boxes]
        edges = np.sort(corners, axis=1).clip(0)
        return [page[top : bottom + 1, left : right + 1] for (left, top), (right, bottom) in edges]

    def _stamps(self) -> Bools:
        """Text that slants across the rest, or is far larger and lies over it."""
        matrix, angles = raw.FS_MATRIX(), []
        for at in self._text:
            raw.FPDFPageObj_GetMatrix(self._handles[at], matrix)
            angles.append(math.degrees(math.atan2(matrix.b, matrix.a)))
        stamps = abs((np.array(angles) + 45) % 90 - 45) > _SLANT
        boxes, heights = self._boxes[self._text], self._sizes[self._text].min(axis=1)
        is_large = heights > _STAMP * max(np.median(heights), _THIN)
        for index in np.flatnonzero(is_large):
            is_pale = _brightness(self._handles[self._text[index]]) > 127
            stamps[index] |= is_pale and _overlap(boxes[~is_large], boxes[index]).any()
        return np.asarray(stamps & ~stamps.all())


def _objects(
    holder: Any, count: Any, get: Any, matrix: Any
) -> Iterator[tuple[Any, int, tuple[float, ...]]]:
    """Each object in the order of painting, with its kind and its box on the page."""
    edges = [c_float() for _ in range(4)]
    for index in range(count(holder)):
        kind = raw.FPDFPageObj_GetType(handle := get(holder, index))
        if kind == raw.FPDF_PAGEOBJ_FORM:
            raw.FPDFPageObj_GetMatrix(handle, own := raw.FS_MATRIX())
            inner = PdfMatrix.from_raw(own).multiply(matrix or PdfMatrix())
            yield from _objects(
                handle, raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject, inner
            )
        elif raw.FPDFPageObj_GetBounds(handle, *edges):
            box = (edges[0].value, edges[1].value, edges[2].value, edges[3].value)
            yield handle, kind, matrix.on_rect(*box) if matrix else box


def _strike_outs(page: Any) -> Iterable[list[float]]:
    found, quad = [], raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_STRIKEOUT:
            for line in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
                raw.FPDFAnnot_GetAttachmentPoints(note, line, quad)
                xs, middle = (quad.x1, quad.x2, quad.x3), (quad.y1 + quad.y3) / 2
                found.append([min(xs), middle - 0.5, max(xs), middle + 0.5])
        raw.FPDFPage_CloseAnnot(note)
    return found


def _brightness(handle: Any) -> float:
    """Of an object's fill on white paper, up to 255."""
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
    raw.FPDFPageObj_GetFillColor(handle, red, green, blue, alpha)
    return (
        255 - (255 - 0.3 * red.value - 0.59 * green.value - 0.11 * blue.value) * alpha.value / 255
    )


def _is_filled(path: Any) -> bool:
    raw.FPDFPath_GetDrawMode(path, fill := c_int(), c_int())
    return bool(fill.value)


def _cores(boxes: Floats, margin: float) -> Floats:
    """Each box without this share of it on every side."""
    return np.asarray(boxes + np.tile(boxes[:, 2:] - boxes[:, :2], 2) * [1, 1, -1, -1] * margin)


def _within(boxes: Floats, frames: Floats) -> Bools:
    """Boxes × frames: whether the box's middle is in the frame."""
    middles = (boxes[:, None, :2] + boxes[:, None, 2:]) / 2
    return np.asarray(((frames[:, :2] <= middles) & (middles <= frames[:, 2:])).all(axis=2))


def _overlap(boxes: Floats, box: Floats) -> Bools:
    return np.asarray(((boxes[:, :2] < box[2:]) & (box[:2] < boxes[:, 2:])).all(axis=1))
