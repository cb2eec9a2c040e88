"""One file to its report: its format, its documents, and what was left out of it and why."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from pkgutil import resolve_name

from summ_core.errors import InputError
from summ_core.reading import limits
from summ_core.reading.archive import GZIP_SIGNATURE, gunzip
from summ_core.reading.document import Document
from summ_core.reading.job import Job, Progress, unwatched
from summ_core.reading.table import Table, find_columns, row_documents
from summ_core.reading.txt import from_plain_text

# A reader is imported when its format first comes, which keeps the command quick to start.
_READERS = {
    "text": "txt:read_txt",
    "Markdown": "markdown:read_markdown",
    "PDF": "pdf:read_pdf",
    "DOCX": "docx:read_docx",
    "HTML": "webpage:read_webpage",
    "CSV": "delimited:read_delimited",
    "TSV": "delimited:read_delimited",
    "XLSX": "xlsx:read_xlsx",
    "JSON": "records:read_json",
    "JSON Lines": "records:read_json",
    "SGML": "sgml:read_sgml",
}
_SUFFIXES = {
    "Markdown": "md markdown",
    "PDF": "pdf",
    "DOCX": "docx docm",
    "HTML": "html htm xhtml",
    "CSV": "csv",
    "TSV": "tsv tab",
    "XLSX": "xlsx xlsm",
    "JSON": "json",
    "JSON Lines": "jsonl ndjson",
    "ZIP": "zip",
    # Any other name is tried as text, for DUC's files end in numbers.
    "unsupported": "doc xls ppt pptx odt ods odp rtf epub pages mht mhtml eml msg xml svg css js "
    "py ipynb png jpg jpeg gif webp tif tiff ico woff woff2 mp3 mp4 wav 7z rar tar tgz exe",
}
_FORMAT_OF_SUFFIX = {suffix: kind for kind, all in _SUFFIXES.items() for suffix in all.split()}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also the wrapper of a DOCX or XLSX that has a password
_SGML_START = re.compile(rb"\s*(?:<[?!][^>]*>\s*)*<doc[\s>]")
_HTML_START = re.compile(rb"\s*(?:<[?!][^>]*>\s*)*<(?:!doctype html|html)")


@dataclass(frozen=True)
class FileReport:
    name: str
    format: str = ""
    encoding: str = ""
    documents: tuple[Document, ...] = ()
    problems: tuple[str, ...] = ()  # each a sentence that names the file
    query: str = ""  # of a file that holds one cluster
    source: str = ""  # the outermost ZIP, or the file itself
    table: Table | None = None  # kept so that other columns can be chosen
    text_column: str = ""
    title_column: str = ""
    column_problems: tuple[str, ...] = ()


def read_file(name: str, data: bytes, progress: Progress = unwatched) -> list[FileReport]:
    """The file's report, or one for each file in it if it is a ZIP. It never raises."""
    name = name.encode(errors="replace").decode()  # a file name need not be valid Unicode
    return [_from_source(report, name) for report in _reports(Job(name, data, progress), depth=0)]


def read_pasted(name: str, text: str) -> FileReport:
    try:
        return FileReport(name, "pasted", documents=(from_plain_text(name, text),))
    except InputError as error:
        return FileReport(name, "pasted", problems=(str(error),))


def _from_source(report: FileReport, source: str) -> FileReport:
    documents = (d if d.name == source else replace(d, source=source) for d in report.documents)
    return replace(report, documents=tuple(documents), source=source)


def is_hidden(name: str) -> bool:
    """What operating systems and Office leave beside the user's documents."""
    parts = (part for part in name.split("/") if part not in (".", ".."))
    return any(part.startswith((".", "~$")) or part in ("__MACOSX", "Thumbs.db") for part in parts)


def with_columns(report: FileReport, text: str | None, title: str | None) -> FileReport:
    """A table's report with its documents taken from these columns; `None` finds the column."""
    if report.table is None:
        return report
    try:
        text, title = find_columns(report.name, report.table, text, title)
        documents = tuple(row_documents(report.name, report.table, text, title))
    except InputError as error:
        return replace(report, documents=(), column_problems=(str(error),))
    empty = [f"#{n}" for n, cell in enumerate(report.table.cells(text), 1) if not cell.strip()]
    listed = ", ".join(empty[:8]) + (f" and {len(empty) - 8} more" if empty[8:] else "")
    problems = (f'{report.name} has rows with nothing under "{text}": {listed}.',) * bool(empty)
    report = replace(report, documents=documents, text_column=text, title_column=title)
    return _from_source(replace(report, column_problems=problems), report.source)


def _reports(job: Job, depth: int) -> Iterator[FileReport]:
    kind = ""
    try:
        limits.check(job.name, len(job.data), limits.FILE_BYTES, "bytes a file")
        if job.data.startswith(GZIP_SIGNATURE):
            job.data = gunzip(job.name, job.data, job.allowance)
        kind = _format(job.name, job.data)
        if kind == "ZIP":
            yield from _members(job, depth + 1)
        else:
            yield _report(job, kind)
    except InputError as error:
        yield FileReport(job.name, kind, job.encoding, problems=(*job.problems, str(error)))
    except RecursionError:
        yield FileReport(job.name, kind, problems=(f"{job.name} is nested too deeply to read.",))
    except Exception as error:  # a parser can fail in any way, and the other files must go on
        problem = f"{job.name} is damaged in an unexpected way ({type(error).__name__})."
        yield FileReport(job.name, kind, problems=(problem,))


def _report(job: Job, kind: str) -> FileReport:
    found: list[Document] | Table = resolve_name(f"summ_core.reading.{_READERS[kind]}")(job)
    report = FileReport(job.name, kind, job.encoding, (), tuple(job.problems), job.query)
    if isinstance(found, Table):
        return with_columns(replace(report, table=found), None, None)
    if not any(document.text.strip() for document in found):
        return replace(report, problems=report.problems or (f"{job.name} is empty.",))
    return replace(report, documents=tuple(found))


def _members(job: Job, depth: int) -> Iterator[FileReport]:
    limits.check(job.name, depth, limits.NESTING, "archives nested in each other")
    archive = job.archive()
    shown = [index for index, name in enumerate(archive.names) if not is_hidden(name)]
    if not shown:
        raise InputError(f"{job.name} has no files.")
    for done, index in enumerate(shown):
        job.progress(done / len(shown))
        name = f"{job.name}/{archive.names[index]}"
        try:
            member = Job(name, archive.read(index), allowance=job.allowance)
        except InputError as error:
            yield FileReport(name, problems=(str(error),))
        else:
            yield from _reports(member, depth)


def _format(name: str, data: bytes) -> str:
    """By the first bytes where they tell, since files get renamed, and otherwise by the name."""
    suffix = PurePosixPath(name.lower().removesuffix(".gz")).suffix[1:]
    named = _FORMAT_OF_SUFFIX.get(suffix, "text")
    start = data[:1024].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe").lower()
    if not data:
        raise InputError(f"{name} is empty.")
    if data.startswith(b"%PDF-"):
        return "PDF"
    if _SGML_START.match(start):
        return "SGML"
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(f"{name} is encrypted. Save it with no password.")
    if data.startswith(b"PK\x03\x04") and b"word/document" in data and named != "ZIP":
        return "DOCX"
    if data.startswith(b"PK\x03\x04") and b"xl/worksheets/" in data and named != "ZIP":
        return "XLSX"
    if named == "unsupported" or data.startswith((_OLD_OFFICE, b"{\\rtf")):
        raise InputError(f"{name} is in an unsupported format. Save it as PDF, DOCX, XLSX or text.")
    if data.startswith(b"PK\x03\x04") and named == "text":
        return "ZIP"
    return "HTML" if _HTML_START.match(start) and named != "Markdown" else named
