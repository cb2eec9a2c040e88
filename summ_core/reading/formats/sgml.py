"""News articles as DUC and TAC ship them: SGML with bare ampersands, which XML parsers refuse."""

import html
import re

from summ_core.reading.dates import iso_date
from summ_core.reading.document import Document
from summ_core.reading.layout.blocks import Block
from summ_core.reading.layout.compose import compose
from summ_core.reading.open_file import OpenFile

_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_PARAGRAPH_TAG = re.compile(r"</?P>", re.IGNORECASE)
_BLANK_LINE_OR_INDENT = re.compile(r"\n\s+")
_ID = re.compile(r"""<DOCNO>\s*([^<\s]+)|<DOC\s+id\s*=\s*["']([^"']+)""", re.IGNORECASE)
_ARTICLE_START = re.compile(r"(?=<DOC[\s>])", re.IGNORECASE)


def read_sgml(opened: OpenFile) -> list[Document]:
    articles = _ARTICLE_START.split(opened.text())[1:]
    documents = []
    for number, article in enumerate(articles, start=1):
        found = _ID.search(article)
        label = (found[1] or found[2]) if found else f"#{number}"
        name = opened.name if len(articles) == 1 else f"{opened.name} {label}"
        if bodies := _contents(article, "TEXT"):
            paragraphs = paragraphs_of("\n\n".join([*_contents(article, "LEADPARA|LP"), *bodies]))
            date = iso_date(" ".join([label, *_contents(article, "DATE_TIME|DATE")]))
            documents.append(compose(name, map(Block, paragraphs), headline_of(article), date))
        else:
            opened.problems.append(f"{name} has no <TEXT> element.")
    return documents


def paragraphs_of(body: str) -> list[str]:
    divider = _PARAGRAPH_TAG if _PARAGRAPH_TAG.search(body) else _BLANK_LINE_OR_INDENT
    return [without_tags(part) for part in divider.split(body)]


def headline_of(article: str) -> str:
    return without_tags(" ".join(_contents(article, "HEADLINE|HEAD|HL")[:1]))


def without_tags(markup: str) -> str:
    return " ".join(html.unescape(_TAG.sub(" ", markup)).split())


def _contents(markup: str, tags: str) -> list[str]:
    """What each such element holds. One that is never closed runs to the end."""
    pattern = rf"<(?:{tags})\b[^<>]*>(.*?)(?:</(?:{tags})\s*>|\Z)"
    return re.findall(pattern, markup, re.DOTALL | re.IGNORECASE)
