"""Markdown, as it reads once rendered: without its asterisks and link addresses."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from summ_core.reading import limits
from summ_core.reading.document import Document
from summ_core.reading.job import Job
from summ_core.reading.layout import CAPTION, CODE, HEADING, TABLE, Block, compose
from summ_core.reading.sgml import without_tags

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"---\n(\w+:.*?)\n(?:---|\.\.\.)\n", re.DOTALL)


def read_markdown(job: Job) -> list[Document]:
    from markdown_it import MarkdownIt

    text, blocks = job.text(), []
    limits.check(job.name, len(text), limits.CHARACTERS, "characters a document")
    if front := _FRONT_MATTER.match(text):
        text, blocks = text[front.end() :], [Block(front[1], CODE)]
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)
    return [compose(job.name, [*blocks, *_blocks(tokens)])]


def _blocks(tokens: list["Token"]) -> Iterator[Block]:
    cells: list[str] = []
    for index, token in enumerate(tokens):
        if token.type in ("fence", "code_block"):
            yield Block(token.content, CODE)
        elif token.type == "html_block":
            is_code = token.content.lstrip().startswith(("<!--", "<script", "<style", "<pre"))
            yield Block(token.content, CODE) if is_code else Block(without_tags(token.content))
        elif token.type == "tr_close":
            yield Block(" | ".join(cells), TABLE)
            cells = []
        elif token.type == "inline":
            parts, opener = token.children or [], tokens[index - 1].type
            text = "".join(map(_shown, parts))
            if opener in ("th_open", "td_open"):
                cells.append(text)
            elif opener == "heading_open":
                yield Block(text, HEADING)
            else:
                yield Block(f"• {text}" if tokens[index - 2].type == "list_item_open" else text)
            yield from (Block(part.content, CAPTION) for part in parts if part.type == "image")


def _shown(part: "Token") -> str:
    if part.type in ("text", "code_inline"):
        return part.content
    return " " if part.type.endswith("break") or part.content.startswith("<br") else ""
