"""Opening a PDF, and going through its pages one at a time."""

import logging
import threading
from contextlib import closing
from typing import Any

import numpy as np
import pypdfium2

from summ_core.reading import limits
from summ_core.reading.formats.pdf.characters import Characters
from summ_core.reading.formats.pdf.fields import fields_of
from summ_core.reading.formats.pdf.line import Line
from summ_core.reading.formats.pdf.lines import line_aside, lines_of
from summ_core.reading.formats.pdf.paint import Paint
from summ_core.reading.formats.pdf.tex import with_signs_named
from summ_core.reading.open_file import OpenFile
from summ_core.support.errors import InputError

_PDFIUM = threading.Lock()  # PDFium allows one call at a time in a process, even on different files
logging.getLogger("pypdfium2").setLevel(logging.ERROR)  # it advises another build for some forms


def read_pages(opened: OpenFile) -> tuple[list[list[Line]], list[str], bool]:
    """Each page's lines, the label that the file gives it, and whether all are shaped as slides."""
    with _PDFIUM:
        try:
            pdf = pypdfium2.PdfDocument(opened.data)
            pdf.init_forms()
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise InputError(
                    f"{opened.name} is encrypted. Save it with no password."
                ) from error
            raise InputError(f"{opened.name} is damaged: it does not open as a PDF.") from error
        count = len(pdf)
        labels = [pdf.get_page_label(number) for number in range(count)]
    pages: list[list[Line]] = []
    are_slides = True
    characters, gluing = 0, set[str]()
    try:
        for number in range(count):
            with _PDFIUM:
                try:
                    with closing(pdf[number]) as page:
                        pages.append(_lines(page, number, gluing))
                        are_slides = are_slides and page.get_width() > page.get_height()
                except pypdfium2.PdfiumError:
                    pages.append([])
            characters += sum(len(line.text) for line in pages[-1])
            limits.check(opened.name, characters, limits.CHARACTERS, "characters a document")
            opened.progress(len(pages), count)
    finally:
        with _PDFIUM:
            pdf.close()
    return pages, labels, are_slides


def _lines(page: Any, number: int, gluing: set[str]) -> list[Line]:
    """What is not seen is read by itself, so that it breaks into no line of the rest."""
    paint, apart = Paint(page), []
    unseen = paint.unseen()
    for reason, texts in unseen.items():
        paint.show_only(texts)
        with closing(Characters(page, paint.is_cropped)) as found:
            apart.append(line_aside(with_signs_named(found.text), number, reason))
    if unseen:
        paint.show_only(~np.any(list(unseen.values()), axis=0))
    with closing(Characters(page, paint.is_cropped)) as found:
        return [*lines_of(found, paint, fields_of(page, paint, found), number, gluing), *apart]
