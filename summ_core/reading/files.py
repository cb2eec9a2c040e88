"""One file to its report: its format, its documents, and what was left out of it and why."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pkgutil import resolve_name

from summ_core.reading import limits
from summ_core.reading.archive import gunzip
from summ_core.reading.dates import iso_dates
from summ_core.reading.document import Document, blanked
from summ_core.reading.identify import FORMATS, format_of
from summ_core.reading.layout.lines import from_plain_text
from summ_core.reading.open_file import OpenFile
from summ_core.reading.plain import checked_encoding
from summ_core.reading.tables.table import DataTable, check_size
from summ_core.support.errors import InputError
from summ_core.support.progress import Progress, unwatched

_LONGEST_SENTENCE = 200  # words; a longer one is cut
_LEFT_BY_SYSTEMS = re.compile(
    r"(?is)(?:\.|~\$).*|__macosx|(?:eh)?thumbs\.db|desktop\.ini|\$recycle\.bin|icon\r"
    r"|system volume information|.*zone\.identifier"
)


@dataclass(frozen=True)
class FileReport:
    name: str
    format: str = ""
    encoding: str = ""
    documents: tuple[Document, ...] = ()
    problems: tuple[str, ...] = ()  # each a sentence that names the file
    query: str = ""  # of a file that holds one cluster
    source: str = ""  # the outermost ZIP, or the file itself
    table: DataTable | None = None  # kept so that other columns can be chosen
    text_column: str = ""  # "" if there are several
    title_column: str = ""
    column_problems: tuple[str, ...] = ()
    data: bytes = field(default=b"", repr=False, compare=False)  # of text, to decode it otherwise


def read_file(
    name: str, data: bytes, progress: Progress = unwatched, encoding: str = ""
) -> list[FileReport]:
    """The file's report, or one for each file in it if it is a ZIP. It never raises."""
    name = name.encode(errors="replace").decode()  # a file name need not be valid Unicode
    name = unicodedata.normalize("NFC", name)  # as it is typed; macOS stores accents apart
    opened = OpenFile(name, data, progress, encoding=encoding)
    return [_from_source(report, name) for report in _reports(opened, depth=0)]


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
    return any(map(_LEFT_BY_SYSTEMS.fullmatch, parts))


def with_columns(report: FileReport, text: str | None, title: str | None) -> FileReport:
    """A table's report with its documents taken from these columns; `None` finds the column."""
    name, table = report.name, report.table
    if table is None:
        return report
    from summ_core.reading.tables import doubts
    from summ_core.reading.tables.columns import date_cells, find_columns, row_documents
    from summ_core.reading.tables.cues import timed_speech

    dates = iso_dates(date_cells(table))
    try:
        texts, title, left = find_columns(name, table, text, title)
        speech = timed_speech(name, table, texts, title, dates)
        documents = tuple(speech or row_documents(name, table, texts, title, dates))
    except InputError as error:
        return replace(report, documents=(), column_problems=(str(error),))
    problems = [*doubts.about_rows(name, table, texts, is_chosen=text is not None)]
    if not all(document.date for document in documents):  # a text may state its own
        problems += doubts.about_dates(name, table, dates)
    problems += doubts.about_columns(name, left)
    again = replace(report, documents=documents, column_problems=tuple(problems))
    again = replace(again, text_column="" if texts[1:] else texts[0], title_column=title)
    return _with_choices_of(report, again)


def with_encoding(report: FileReport, encoding: str) -> FileReport:
    """A text file's report with its bytes read in this encoding; "" detects it."""
    again = read_file(report.name, report.data, encoding=checked_encoding(encoding))[0]
    if again.table and report.table and again.table.columns == report.table.columns:
        again = with_columns(again, report.text_column, report.title_column)
    return _with_choices_of(report, replace(again, data=report.data))


def with_language(report: FileReport, code: str) -> FileReport:
    return replace(report, documents=tuple(replace(d, language=code) for d in report.documents))


def with_included(report: FileReport, reasons: tuple[str, ...]) -> FileReport:
    """The report with what was set aside for these reasons taken back in."""
    return replace(report, documents=tuple(replace(d, included=reasons) for d in report.documents))


def _with_choices_of(earlier: FileReport, again: FileReport) -> FileReport:
    """A file that is read again keeps its source, and what the user chose for it."""
    for first in earlier.documents[:1]:
        again = with_included(with_language(again, first.language), first.included)
    return _from_source(again, earlier.source) if earlier.source else again


def _reports(opened: OpenFile, depth: int) -> Iterator[FileReport]:
    kind = ""
    try:
        limits.check(opened.name, len(opened.data), limits.FILE_BYTES, "bytes a file")
        opened.data = gunzip(opened.name, opened.data, opened.allowance)
        kind = format_of(opened.name, opened.data)
        if kind == "ZIP":
            yield from list(_members(opened, depth + 1))  # one with too much text gives none of it
        else:
            yield _report(opened, kind)
    except InputError as error:
        yield replace(_bare_report(opened, kind), problems=(*opened.problems, str(error)))
    except RecursionError:
        yield FileReport(
            opened.name, kind, problems=(f"{opened.name} is nested too deeply to read.",)
        )
    except BaseException as error:  # a parser can fail in any way, and the other files must go on
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":  # Rust's
            raise
        problem = f"{opened.name} is damaged in an unexpected way ({type(error).__name__})."
        yield FileReport(opened.name, kind, problems=(problem,))


def _bare_report(opened: OpenFile, kind: str) -> FileReport:
    data = opened.data if opened.decoded_as else b""
    return FileReport(
        opened.name, kind, opened.decoded_as, (), tuple(opened.problems), opened.query, data=data
    )


def _report(opened: OpenFile, kind: str) -> FileReport:
    found: list[Document] | DataTable = resolve_name(f"summ_core.reading.{FORMATS[kind].reader}")(
        opened
    )
    report = _bare_report(opened, kind)
    if isinstance(found, DataTable):
        check_size(opened.name, len(found.rows), len(found.columns))
        return with_columns(replace(report, table=found), None, None)
    if not any(document.text.strip() for document in found):
        cause = "holds no text that could be read" if opened.data.strip() else "is empty"
        return replace(report, problems=report.problems or (f"{opened.name} {cause}.",))
    return replace(report, documents=tuple(found))


def _members(opened: OpenFile, depth: int) -> Iterator[FileReport]:
    limits.check(opened.name, depth, limits.NESTING, "archives nested in each other")
    archive = opened.archive()
    shown = [index for index, name in enumerate(archive.names) if not is_hidden(name)]
    if not shown:
        raise InputError(f"{opened.name} has no files.")
    for done, index in enumerate(shown):
        opened.progress(done, len(shown))
        name = f"{opened.name}/{archive.names[index]}"
        try:
            member = OpenFile(
                name, archive.read(index), allowance=opened.allowance, encoding=opened.encoding
            )
        except InputError as error:
            yield FileReport(name, problems=(str(error),))
        else:
            reports = list(_reports(member, depth))
            own = (d for report in reports if report.name == name for d in report.documents)
            opened.allowance.sentences += sum(map(_fewest_sentences, own))
            limits.check(opened.name, opened.allowance.sentences, limits.SENTENCES, "sentences")
            yield from reports


def _fewest_sentences(document: Document) -> int:
    """A quick count that errs low: half of the stops may be those of abbreviations."""
    prose = blanked(document.text, document.set_aside)
    return max(
        sum(map(prose.count, (". ", ".\n", "。"))) // 2, prose.count(" ") // _LONGEST_SENTENCE
    )
