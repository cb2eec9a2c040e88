"""A saved web page: its article, without menus. Nothing that the page links to is fetched."""

import re
from collections.abc import Iterator
from typing import Any

from summ_core.errors import InputError
from summ_core.reading import limits
from summ_core.reading.document import Document
from summ_core.reading.job import Job
from summ_core.reading.layout import CODE, HEADING, TABLE, Block, compose

_CHARSET = re.compile(rb"<meta[^<>]{0,200}charset=[\"']?([\w-]+)", re.IGNORECASE)
# On a short page trafilatura falls back to all the text, so what is surely no article goes first.
_NEVER_ARTICLE = "//nav | //footer | //aside | //figcaption | //*[@role='navigation']"
_BLOCKS = ("p", "head", "list", "item", "table", "quote", "div")


def read_webpage(job: Job) -> list[Document]:
    import trafilatura

    declared = _CHARSET.search(job.data[:4096])
    encoding = declared[1].decode().lower() if declared else ""
    # As in browsers, Latin-1 means Windows-1252, which is tried anyway.
    markup = job.text("" if encoding in ("iso-8859-1", "latin1", "utf-16") else encoding)
    limits.check(job.name, len(markup), limits.CHARACTERS, "characters a document")
    if "<html" not in markup[:4096].lower():
        markup = f"<html><body>{markup}</body></html>"
    tree: Any = trafilatura.load_html(markup)
    if tree is not None:
        title = tree.findtext(".//h1") or tree.findtext(".//title") or ""
        for element in tree.xpath(_NEVER_ARTICLE):
            element.drop_tree()
        article: Any = trafilatura.bare_extraction(tree, include_comments=False)
        if article is not None:
            return [compose(job.name, _blocks(article.body), title)]
    raise InputError(f"{job.name} holds no article text. A script may load it: paste it instead.")


def _blocks(element: Any) -> Iterator[Block]:
    """The paragraphs in trafilatura's tree, whose few tags are its own."""
    if element.tag == "table":
        for row in element.iter("row"):
            yield Block(" | ".join(" ".join(_text(cell).split()) for cell in row), TABLE)
    elif element.tag in ("head", "code"):
        yield Block(_text(element), HEADING if element.tag == "head" else CODE)
    else:
        bullet, text = "• " * (element.tag == "item"), element.text or ""
        for child in element:
            inline_code = child.tag == "code" and (text.strip() or (child.tail or "").strip())
            if child.tag in _BLOCKS or (child.tag == "code" and not inline_code):
                yield Block(bullet + text if text.strip() else "")
                yield from _blocks(child)
                text = ""
            else:
                text += _text(child)
            text += child.tail or ""
        yield Block(bullet + text if text.strip() else "")


def _text(element: Any) -> str:
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return "\n" if element.tag == "lb" else (element.text or "") + inner
