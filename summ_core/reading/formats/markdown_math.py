"""Markdown's formulas, read as LaTeX's are. What may be no formula stays as it was typed."""

import html
import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.dollarmath import dollarmath_plugin

from summ_core.reading.formats.latex import plain_latex

# A formula's dollars hug it and touch no word, unlike those of "$5 and $10" or "$HOME/$USER".
_INLINE = re.compile(
    r"(?<![\w$])\$(?=\S)((?:\\.|[^\\$`]){1,500}+)(?<=\S)\$(?:(?=th\b)|(?![\w$]))"
    r"|\$\$((?:\\.|[^\\$`]){1,500}+)\$\$"
    r"|\\\(((?:\\[^()]|[^\\`]){1,500}+)\\\)"
    r"|\\\[\s((?:\\[^][]|[^\\`]){1,500}+)\\\]",
    re.DOTALL,
)
_OF_TEX = re.compile(r"\\[A-Za-z]|(?<!\\)[_^=]")
_WORD = re.compile(r"[^\W\d]{2}")


def formulas(parser: MarkdownIt) -> None:
    parser.use(dollarmath_plugin, allow_labels=False, allow_blank_lines=False)
    parser.add_render_rule(
        "math_block",
        lambda _, tokens, at, *__: f'<div role="math">{html.escape(tokens[at].content)}</div>',
    )
    parser.inline.ruler.at("math_inline", _inline)


def _inline(state: StateInline, silent: bool) -> bool:
    if not (found := _INLINE.match(state.src, state.pos, state.posMax)):
        return False
    source = found[found.lastindex or 0].strip()
    # "\(" may be an escaped bracket, and "$5 (in US$)" holds words.
    if not _OF_TEX.search(source) and (not found[1] or _WORD.search(source)):
        return False
    if not silent:
        source = re.sub(r"\\?%", r"\\%", source)  # in LaTeX it would begin a comment
        state.pending += plain_latex(f"${source}$") or found[0]
    state.pos = found.end()
    return True
