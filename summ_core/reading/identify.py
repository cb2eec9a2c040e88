"""A file's format: by its first bytes where they tell, since files get renamed, or by its name."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from summ_core.support.errors import InputError


class Format(NamedTuple):
    reader: str  # imported when its format first comes, which keeps the command quick to start
    suffixes: str


FORMATS = {
    "text": Format("formats.text:read_text", ""),  # any other name, for DUC's end in numbers
    "Markdown": Format("formats.markdown:read_markdown", "md markdown"),
    "PDF": Format("formats.pdf.reader:read_pdf", "pdf"),
    "HTML": Format("formats.webpage:read_webpage", "html htm xhtml"),
    "MHTML": Format("formats.mail:read_saved_page", "mht mhtml"),
    "DOCX": Format("formats.word:read_word", "docx docm dotx"),
    "PPTX": Format("formats.slides:read_slides", "pptx pptm ppsx"),
    "EPUB": Format("formats.ebook:read_ebook", "epub"),
    "DOC": Format("formats.old_word:read_old_word", ""),
    "PPT": Format("formats.old_slides:read_old_slides", "ppt pps"),
    "RTF": Format("formats.rtf:read_rtf", ""),
    "ODT": Format("formats.odf:read_odf", "odt"),
    "ODP": Format("formats.odf:read_odf", "odp"),
    "LaTeX": Format("formats.latex:read_latex", "tex latex ltx"),
    "subtitles": Format("formats.subtitles:read_subtitles", "vtt srt ass ssa ttml"),
    "mail": Format("formats.mail:read_mail", "eml mbox"),
    "BibTeX": Format("formats.bibliography:read_bibtex", "bib bibtex"),
    "references": Format("formats.bibliography:read_references", "ris nbib enw ciw"),
    "PubMed XML": Format("formats.bibliography:read_pubmed_xml", ""),
    "SGML": Format("formats.sgml:read_sgml", ""),
    "CSV": Format("tables.delimited:read_delimited", "csv"),
    "TSV": Format("tables.delimited:read_delimited", "tsv tab"),
    "XLSX": Format("tables.workbook:read_workbook", "xlsx xlsm"),
    "XLS": Format("tables.workbook:read_workbook", ""),
    "ODS": Format("tables.workbook:read_workbook", "ods"),
    "JSON": Format("tables.records:read_json", "json"),
    "JSON Lines": Format("tables.records:read_json", "jsonl ndjson"),
    "ZIP": Format("", "zip"),
}
_OF_SUFFIX = {suffix: kind for kind, each in FORMATS.items() for suffix in each.suffixes.split()}
_OF_SUFFIX["xls"] = "TSV"  # what many programs export under that name; a real one has a signature
_UNSUPPORTED = """pages xlsb msg xml svg css js py ipynb png jpg jpeg gif webp tif tiff ico
    woff woff2 mp3 mp4 wav 7z rar tar tgz exe lnk url"""
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also the wrapper of a DOCX or XLSX that has a password
_OF_STREAM = {"WordDocument": "DOC", "PowerPoint Document": "PPT", "Workbook": "XLS", "Book": "XLS"}
_OF_MEMBER = {
    rb"mimetype.{0,40}application/epub|META-INF/container\.xml": "EPUB",
    rb"mimetype.{0,60}opendocument\.text": "ODT",
    rb"mimetype.{0,60}opendocument\.presentation": "ODP",
    rb"mimetype.{0,60}opendocument\.spreadsheet": "ODS",
    rb"ppt[/\\]presentation\.xml": "PPTX",
    rb"word[/\\]\w+\.xml": "DOCX",
    rb"xl[/\\]workbook\.xml": "XLSX",
}
_PROLOGUE = rb"\s*(?:<[?!][^>]*>\s*)*"
_OF_START = {
    _PROLOGUE + rb"<(?i:doc)[\s>]": "SGML",
    _PROLOGUE + rb"<(?i:!doctype html|html)": "HTML",
    rb"WEBVTT|\s*\d+\s+\d+:\d\d:\d\d,\d+ -->": "subtitles",
    rb"(?:From \S+ .*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?(?i:mime-version|message-id): ": "mail",
    rb"(?:\s*\n|%.*\n)*\\documentclass": "LaTeX",
    rb"(?:.*\n){0,5}\s*@[A-Za-z]+\{[^\s,]*,\s+\w+\s*=": "BibTeX",
    rb"(?:.*\n){0,5}(?:PMID- \d|TY  - |%0 \w|VR 1\.0)": "references",
    rb"(?s)\s*1\. [^\n]+\. \d{4}\b.*\nPMID: \d": "references",
}
_START = 8192  # bytes


def format_of(name: str, data: bytes) -> str:
    suffix = PurePosixPath(name.lower().removesuffix(".gz")).suffix[1:]
    named = _OF_SUFFIX.get(suffix, "text")
    start = data[:_START].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    if suffix == "summlens" or re.match(rb'\s*\{\s*"format":\s*"summlens-project"', start):
        raise InputError(
            f"{name} is a SummLens project, not a document. "
            'Open it as a project: with "Open a project" in the app, or with `summlens report`.'
        )
    if not data:
        raise InputError(f"{name} is empty.")
    if data.startswith((b"%PDF-", b"{\\rtf")):
        return "PDF" if data.startswith(b"%") else "RTF"
    if data.startswith(_OLD_OFFICE) and suffix != "msg":
        return _old_office_format(name, data)
    if re.match(_PROLOGUE + rb"<PubmedArticleSet", start):
        return "PubMed XML"
    kind = next((kind for form, kind in _OF_START.items() if re.match(form, start)), named)
    if suffix in _UNSUPPORTED.split() or (kind in ("text", "TSV") and start.startswith(b"<?xml")):
        raise InputError(f"{name} is in an unsupported format. Save it as PDF, DOCX, XLSX or text.")
    if data.startswith(b"PK\x03\x04") and named != "ZIP":
        inside = (kind for member, kind in _OF_MEMBER.items() if re.search(member, data))
        return next(inside, named if named in _OF_MEMBER.values() else "ZIP")
    return named if named in ("Markdown", "MHTML", "ZIP") else kind


def _old_office_format(name: str, data: bytes) -> str:
    """By the first stream that it names, since one that it embeds comes later."""
    found = {data.find(f"{s}\0".encode("utf-16-le")): kind for s, kind in _OF_STREAM.items()}
    found.pop(-1, "")
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(f"{name} is encrypted. Save it with no password.")
    if not found:
        raise InputError(f"{name} is damaged, or in an unsupported format.")
    return found[min(found)]
