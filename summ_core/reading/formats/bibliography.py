"""Exports from reference managers and indexes: a document for each abstract."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

from summ_core.reading import limits
from summ_core.reading.dates import iso_date
from summ_core.reading.document import Document, numbered_name
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.markup import shown_title, text_blocks
from summ_core.reading.layout.notation import lowered, raised
from summ_core.reading.open_file import OpenFile
from summ_core.support.errors import InputError
from summ_core.support.wording import few

# RIS, PubMed, Web of Science and EndNote all give a field a line, and differ only in their tags.
_FIELDS = (
    r"(?m)^([A-Z][A-Z\d]{1,3})(?:(?<=PMID)|(?<=\w{4})| {1,2})-(?: |$)",
    r"(?m)^(%\w) ",
    r"(?m)^([A-Z][A-Z\d])(?: |$)",
)
_FIRST_TAGS = (("TY", "PMID"), ("%0",), ("PT",))
_TAGGED_ENTRY = r"(?m)^(?:TY {1,2}-|PMID[-:]|%0|PT(?= \w)) "
_BIBTEX_ENTRY = r"(?i)@(?!comment|string|preamble)[a-z]+\s*[{(][^\s,]*,"
_ABSTRACT, _TITLE = ("AB", "N2", "OAB", "%X"), ("TI", "T1", "BTI", "%T")
_DATE = ("DP", "PY", "Y1", "%D")
_NOT_ABSTRACT = re.compile(
    r"Author information|(?:DOI|PMID|PMCID):|©|Copyright|Comment [io]n|Conflict of"
)
# A formula's dollars touch it on the inside, and "$3-$5" is none. Any other dollar is money.
_FORMULA_OR_DOLLAR = re.compile(r"(?<!\\)(?:(\$(?!\s|\d[^$]*\$\d)[^$]*(?<=\S)\$)|\$)")


class _Entry(NamedTuple):
    title: str
    date: str
    abstract: str


def read_bibtex(opened: OpenFile) -> list[Document]:
    from bibtexparser.entrypoint import parse_string

    from summ_core.reading.formats.latex import plain_latex

    logging.getLogger("bibtexparser").setLevel(logging.ERROR)  # its failures are reported below
    text = opened.text()
    _check_entries(opened, _BIBTEX_ENTRY, text)
    library = parse_string(text)
    entries = []
    for block in library.blocks:
        entry = getattr(block, "ignore_error_block", None) or block  # a key that is used twice
        if hasattr(entry, "fields"):
            fields = {field.key.lower(): str(field.value) for field in entry.fields}
            title, abstract = (
                plain_latex(_escaped(fields.get(key, ""))) for key in ("title", "abstract")
            )
            entries.append(_Entry(title, fields.get("date") or fields.get("year", ""), abstract))
        elif hasattr(block, "error"):
            opened.problems.append(
                f"{opened.name}, line {(block.start_line or 0) + 1}: a damaged entry."
            )
    return _documents(opened, entries)


def _escaped(field: str) -> str:
    """Managers leave "50%", "$3" and "~40", where LaTeX sees a comment, a formula and a space."""
    field = _FORMULA_OR_DOLLAR.sub(lambda found: found[1] or r"\$", field.strip('"'))
    field = re.sub(r"(?<![^\s(])~", r"{\\textasciitilde}", field)
    return re.sub(r"(?<!\\)[%&]", r"\\\g<0>", field)


def read_references(opened: OpenFile) -> list[Document]:
    text = opened.text()
    _check_entries(opened, _TAGGED_ENTRY, text)
    return _documents(opened, list(_tagged(text)) or _pubmed_abstracts(text))


def read_pubmed_xml(opened: OpenFile) -> list[Document]:
    try:
        articles = fromstring(opened.data)
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"{opened.name} is damaged: it is not valid XML.") from error
    limits.check(opened.name, len(articles), limits.SENTENCES, "entries")
    entries = []
    for article in articles:
        title, date, abstract = (
            "\n\n".join(map(_text_of, article.iterfind(f".//{path}")))
            for path in ("ArticleTitle", "PubDate/Year", "Abstract/AbstractText")
        )
        entries.append(_Entry(title, date, abstract))
    return _documents(opened, entries)


def _text_of(element: Element) -> str:
    text = element.text or ""
    for child in element:
        own, moved = _text_of(child), {"sup": raised, "sub": lowered}.get(child.tag)
        text += (moved(own, text) if moved else own) + (child.tail or "")
    return text


def _check_entries(opened: OpenFile, opening: str, text: str) -> None:
    """Counting them takes a moment, and parsing them minutes."""
    limits.check(opened.name, len(re.findall(opening, text)), limits.SENTENCES, "entries")


def _tagged(text: str) -> Iterator[_Entry]:
    for pattern, first_tags in zip(_FIELDS, _FIRST_TAGS, strict=True):
        _, *parts = re.split(pattern, text)
        records: list[dict[str, str]] = []
        for tag, value in zip(parts[::2], parts[1::2], strict=True):
            if tag in first_tags:
                records.append(defaultdict(str))
            if records:
                records[-1][tag] += " ".join(value.split()) + " "
        for record in records:
            found = (next(filter(None, map(record.get, t)), "") for t in (_TITLE, _DATE, _ABSTRACT))
            yield _Entry(*map(str.strip, found))
        if records:
            return


def _pubmed_abstracts(text: str) -> Iterator[_Entry]:
    """PubMed's "Abstract (text)": a citation, a title, the authors and then the rest."""
    for record in re.split(r"(?m)^PMID: \d+.*$", text):
        match [" ".join(part.split()) for part in record.strip().split("\n\n")]:
            case [citation, title, _, *rest]:
                abstract = "\n\n".join(part for part in rest if not _NOT_ABSTRACT.match(part))
                date = re.search(r"\. (\d{4}\b[^;:.]*)", citation)
                yield _Entry(title, date[1] if date else "", abstract)


def _documents(opened: OpenFile, entries: Iterable[_Entry]) -> list[Document]:
    documents, lacking = [], []
    for number, (title, date, abstract) in enumerate(entries, start=1):
        if abstract.strip():
            title = shown_title(title)
            name = numbered_name(opened.name, number, title)
            documents.append(compose(name, text_blocks(abstract), title, iso_date(date)))
        else:
            lacking.append(f"#{number}")
    if lacking:
        opened.problems.append(f"{opened.name} has entries with no abstract: {few(lacking)}.")
    return documents
