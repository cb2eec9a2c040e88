"""Markdown, as it reads once rendered: without its asterisks and link addresses."""

import re
import sys

from markdown_it import MarkdownIt

from summ_core.reading.dates import iso_date
from summ_core.reading.document import Document
from summ_core.reading.layout.blocks import Block, tidy
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.markup import html_blocks
from summ_core.reading.layout.reasons import CODE
from summ_core.reading.layout.transcripts import transcript_of
from summ_core.reading.open_file import OpenFile

_FRONT_MATTER = re.compile(r"---\n(\w+:.*?)\n(?:---|\.\.\.)\n", re.DOTALL)
_MORE_THAN = re.compile(r"(?m)^( {0,3}(?:[-*+] +|\d+[.)] +|> +)?)>(?=[$€£=]?\d)")  # no quotation


def read_markdown(opened: OpenFile) -> list[Document]:
    text, front = tidy(opened.one_text()), ""  # the parser would show a NUL as damage
    if found := _FRONT_MATTER.match(text):
        text, front = text[found.end() :], found[1]
    fields = dict(re.findall(r"(?m)^(\w+): *[\"']?(.*?)[\"']?$", front))
    text = _MORE_THAN.sub(r"\1&gt;", text)
    # At its limit of depth the parser drops the rest in silence. With none, Python raises.
    parser = MarkdownIt("commonmark", {"maxNesting": sys.maxsize, "breaks": True, "alerts": True})
    blocks = html_blocks(parser.enable(["table", "strikethrough"]).render(text))
    title, date = fields.get("title", ""), iso_date(fields.get("date", ""))
    return [
        compose(opened.name, [Block(front, CODE), *(transcript_of(blocks) or blocks)], title, date)
    ]
