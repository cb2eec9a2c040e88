"""Markdown, as it reads once rendered: without its asterisks, link addresses and notes' marks."""

import re
import sys
import tomllib
from typing import Any

import yaml
from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin

from summ_core.reading.dates import iso_date
from summ_core.reading.document import Document
from summ_core.reading.formats.markdown_math import formulas
from summ_core.reading.layout.blocks import Block, tidy
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.markup import html_blocks
from summ_core.reading.layout.reasons import CODE
from summ_core.reading.layout.transcripts import transcript_of
from summ_core.reading.open_file import OpenFile

_FRONT_MATTER = re.compile(
    r"(---|\+\+\+) *\n((?:#.*\n)*[\w-]+ *[:=](?s:.*?))\n(?:\1|\.\.\.) *(?:\n|$)"
)
_MORE_THAN = re.compile(r"(?m)^( {0,3}(?:[-*+] +|\d+[.)] +|> +)?)>(?=[$€£=]?\d)")  # no quotation
_BOX_FENCE = re.compile(r"(?m)^ *:{3,}.*")  # as in "::: {.callout-note}"
_NOTE_MARKUP = {
    "footnote_ref": "",
    "footnote_reference_open": '<aside role="doc-footnote">',
    "footnote_reference_close": "</aside>",
}


def read_markdown(opened: OpenFile) -> list[Document]:
    text = tidy(opened.one_text())  # the parser would show a NUL as damage
    fence, front = "", ""
    if found := _FRONT_MATTER.match(text):
        text, (fence, front) = text[found.end() :], found.groups()
    fields = _fields(front, is_toml=fence == "+++")
    text = _MORE_THAN.sub(r"\1&gt;", text)
    text = _BOX_FENCE.sub(r"\n        \g<0>\n", text)  # indented, it is code and not prose
    blocks = html_blocks(_rendered(text))
    title, date = fields.get("title", ""), iso_date(fields.get("date", ""))
    return [
        compose(opened.name, [Block(front, CODE), *(transcript_of(blocks) or blocks)], title, date)
    ]


def _fields(front: str, is_toml: bool) -> dict[str, str]:
    """Those of the front matter that hold one value; none, if it is ill-formed."""
    try:
        found = tomllib.loads(front) if is_toml else yaml.load(front, yaml.BaseLoader)
    except (tomllib.TOMLDecodeError, yaml.YAMLError):
        return {}
    pairs = found.items() if isinstance(found, dict) else ()
    return {key: str(value) for key, value in pairs if not isinstance(value, list | dict)}


def _rendered(text: str) -> str:
    # At its limit of depth the parser drops the rest in silence. With none, Python raises.
    parser = MarkdownIt("commonmark", {"maxNesting": sys.maxsize, "breaks": True, "alerts": True})
    parser.enable(["table", "strikethrough"]).use(formulas)
    # Moved to the end, a note would be dropped if nothing cites it, or another has its label.
    parser.use(footnote_plugin, move_to_end=False)
    for token, markup in _NOTE_MARKUP.items():
        parser.add_render_rule(token, lambda *_, markup=markup: markup)
    found: dict[str, Any] = {}
    page: str = parser.render(text, found)
    notes = found.get("footnotes", {}).get("list", {}).values()
    inline = (parser.renderInline(note["content"]) for note in notes if "content" in note)
    return page + "".join(f'<p role="doc-footnote">{note}</p>' for note in inline)
