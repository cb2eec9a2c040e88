"""LaTeX source as it would be printed, through pylatexenc. No other file is opened."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from pylatexenc import latex2text, latexwalker

from summ_core.reading.document import Document
from summ_core.reading.formats.latex_commands import contexts
from summ_core.reading.formats.latex_source import LISTING, masked, preamble_and_body, unmasked
from summ_core.reading.formats.units import with_units
from summ_core.reading.layout import reasons
from summ_core.reading.layout.blocks import Block, listed
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.notation import power, raised
from summ_core.reading.open_file import OpenFile

_REASON_OF_NAME = {
    r"equation|align|alignat|gather|multline|eqnarray|displaymath|flalign": reasons.FORMULA,
    r"(?:long|sideways|wrap)?table|tabular[xy]?": reasons.TABLE,
    r"(?:wrap|sub|sideways)?figure|caption(?:of)?": reasons.CAPTION,
    rf"{LISTING}|algorithm(?:ic|2e)?|tikzpicture": reasons.CODE,
    r"thebibliography": reasons.REFERENCES,
    r"comment|todo": reasons.COMMENT,
    r"sout|st|xout|cancel|deleted|phantom": reasons.HIDDEN,
    r"(?:foot|end|side|margin)note|footnotetext|marginpar|thanks": reasons.FOOTNOTE,
    r"acks|acknowledge?ments?": reasons.ACKNOWLEDGEMENTS,
    r"author|affiliation|institute|address|email": reasons.AUTHORS,
    r"(?:IEEE)?keywords?|date": reasons.NOTICE,
    r"title|part|chapter|(?:sub)*section|(?:sub)?paragraph|frametitle": reasons.HEADING,
}
_KEYS = r"\*?(?:\[[^\]]*\]){0,2}\{[^{}]*\}"
_INFIX = r"(?<=[{$])(?>([^{}$]*?)\\%s(?![a-z]))([^{}$]*+)(?=[}$])"  # as in {a \over b}
_REWRITES = {
    rf"(?<![~ \n])[~ \n]*\\(?:[Cc]itep?|citealp|(?:paren|auto|foot|super)cite){_KEYS}": "",
    rf"\\(?:[Cc]ite(?:t|alt|author|year)|[Tt]extcite|(?:auto|eq|page|[cC])?ref){_KEYS}": "{[ref]}",
    r"\\(?:maketitle|tableofcontents|xspace)\b": "{}",
    r"\\(?:printbibliography|footnotemark|(?:page|line)break)\b(?:\[[^\]]{,99}\])?": "{}",
    r"\\(?:[vh]skip|kern|lower|raise|par(?:indent|skip)|itemsep)[ =]*+-?[\d.]+ ?[a-z]{2}\b": "{}",
    r"\\(?:looseness|[a-z]*penalty|tolerance)[ =]*+-?\d+": "{}",
    r"(\\begin\{frame\})(?:<[^>]*>)?(?:\[[^\]]*\])?(?=\{)": r"\1\\frametitle",
    r"(\\[a-z]+)<[-+\d,.]+>": r"\1 ",  # when a slide shows it
    r"\\\\(?:\[\w+\])?[ \t]*\n": "\n",  # a forced line break parts no paragraphs
    r"\\href\{[^{}]*\}|\\fontsize\{[^{}]*\}\{[^{}]*\}": "",
    r"\\item\s*\[\$?\\(?:[Ss]quare|Box)\$?\]": r"\\item ☐ ",
    r"\\item\s*\[\$?\\(?:boxtimes|XBox|CheckedBox|[Cc]heckmark)\$?\]": r"\\item ☒ ",
    # A label that holds a word, such as "Myth:", is part of its item.
    r"\\item\s*\[(?=[^\]]{0,99}(?<!\\)\b(?![ivx]+\b)[A-Za-z]{3})([^\]]{,200})\]": r"\\item {\1} ",
    r"\\par\b": "\n\n",
    r"\\textsuperscript": r"^",
    r"\^(?:\\circ\b|\{\\circ\})": "°",
    r"(?<!\\)(\^\s*\{(?:[^{}]|\{[^{}]*\})*)\}": "\\1\u2060}",  # an unseen mark of where it ends
    _INFIX % "over": r"\\frac{\1}{\2}",
    _INFIX % "choose": r"\\binom{\1}{\2}",
    r"\\(?:[cdst]|nice|wide)(frac|binom|hat|tilde)(?![a-z])": r"\\\1",
    r"\\overline(?![a-z])": r"\\bar",  # or the chance of "not A" would read as that of A
}
# A command on a line of its own, with no space in its arguments, as in \pagenumbering{roman}.
# A capital in the first of them, or a small letter on the next line, would show a sentence.
_SETTING = re.compile(
    r"\\(?!item)[A-Za-z]++(?:\[[^\s\]]*+\])?(?!\{[A-Z])(?:\{[^\s{}]*+\})++"
    r"(?=[ \t]*+\n[ \t]*+[A-Z\\\n])"
)
# A command stands for a word if a sentence goes on around it, as in "the \DVD." or "\TL{} runs".
_AS_A_WORD = re.compile(
    r"(?<=[a-z,][ ~\n])\\[A-Za-z]++(?=[.,;:?)]|(?:\{\}|\\)\s)"
    r"|(?<![\\\w])\\[A-Za-z]++(?=(?:\{\}|\\)\s+[a-z]{2})"
)
_BETWEEN_SENTENCES = re.compile(r"(?:\A|[.!?}]\s*\n)\s*\Z")
_POWER = re.compile(r"\^(?:\s*([^^\u2060]*)\u2060|([-−+]?\d+))")
_NO_FORMULA = re.compile(r"[-+−–]?[\d,–-]*|st|nd|rd|th")


def read_latex(opened: OpenFile) -> list[Document]:
    preamble, body = preamble_and_body(opened.one_text(), _reason)
    front = (n for n in _nodes(preamble) if getattr(n, "macroname", "") in ("title", "abstract"))
    nodes = [*front, None, *_nodes(body)]
    titles = (n for n, _ in _flattened(nodes, 0) if _name(n) == "title")
    title = next((_content(node, reasons.HEADING) for node in titles), "")
    blocks = (block._replace(text=unmasked(block.text)) for block in _paragraphs(nodes))
    return [compose(opened.name, blocks, unmasked(title))]


def plain_latex(source: str) -> str:
    return unmasked(_printed(_nodes(source)))


def _paragraphs(nodes: Iterable[Any]) -> Iterator[Block]:
    """A note or a displayed formula comes after the paragraph that it interrupts."""
    run: list[Any] = []
    later: list[Block] = []
    depth: int | None = None  # of the item in hand
    setting_ends = 0
    for node, lists in [*_flattened(nodes, 0), (None, 0)]:
        if setting := _setting_at(node):
            later.append(Block(setting[0], reasons.CODE))
            setting_ends = setting.end()
        if node and node.pos < setting_ends:
            continue
        name = _name(node)
        reason = reasons.FORMULA if getattr(node, "displaytype", "") == "display" else _reason(name)
        if reason:
            later.append(Block(_content(node, reason), reason))
        if node is None or name == "item" or reason == reasons.HEADING:
            first, *rest = map(Block, re.split(r"\n\s*\n", _printed(run)))
            yield from [first if depth is None else listed(first, depth), *rest, *later]
            run, later, depth = [], [], max(lists - 1, 0) if name == "item" else None
        elif not reason:
            run.append(node)


def _flattened(nodes: Iterable[Any], lists: int) -> Iterator[tuple[Any, int]]:
    """The nodes with those of lists, quotations and the like, and None where each of these ends.

    Beside each is the number of lists that it lies in.
    """
    for node in nodes:
        if hasattr(node, "environmentname") and not _reason(node.environmentname):
            inner = lists + (node.environmentname in ("itemize", "enumerate", "description"))
            yield from [(None, lists), *_flattened(node.nodelist or (), inner), (None, lists)]
            continue
        # Braces are opened only around what is no running text, such as a table in small print.
        held = [] if _reason(_name(node)) else list(_flattened(_in_braces(node), lists))
        has_parts = any(part is None or _reason(_name(part)) for part, _ in held)
        yield from held if has_parts else [(node, lists)]


def _in_braces(node: Any) -> list[Any]:
    """What a group holds, or a command's last argument."""
    if isinstance(node, latexwalker.LatexMacroNode) and node.nodeargd:
        return [part for last in node.nodeargd.argnlist[-1:] for part in _in_braces(last)]
    return node.nodelist if isinstance(node, latexwalker.LatexGroupNode) else []


def _name(node: Any) -> str:
    return getattr(node, "macroname", "") or getattr(node, "environmentname", "")


def _reason(name: str) -> str:
    found = (
        why for names, why in _REASON_OF_NAME.items() if re.fullmatch(rf"(?:{names})\*?", name)
    )
    return next(found, "") if name else ""


def _content(node: Any, reason: str) -> str:
    if reason in (reasons.CODE, reasons.FORMULA):
        return str(node.latex_verbatim())
    if _name(node) == "comment" and hasattr(node, "nodelist"):  # masked, as it may be unfinished
        return plain_latex(unmasked(_printed(node.nodelist)))
    if hasattr(node, "nodelist"):
        return _printed(node.nodelist or ())
    return _printed(node.nodeargd.argnlist[-1:]) if node.nodeargd else ""


def _nodes(source: str) -> list[Any]:
    source = with_units(source)
    for pattern, replacement in _REWRITES.items():
        source = re.sub(pattern, replacement, source)
    # Another file may define it. Printed as nothing, it would leave a hole in its sentence.
    source = _AS_A_WORD.sub(lambda use: use[0] if _is_known(use[0][1:]) else masked(use[0]), source)
    return list(latexwalker.LatexWalker(source, contexts()[0]).get_latex_nodes()[0])


def _is_known(name: str) -> bool:
    return bool(_reason(name) or contexts()[1].get_macro_spec(name))


def _setting_at(node: Any) -> re.Match[str] | None:
    """An unknown command prints its arguments, so a setting would open the next sentence."""
    name = getattr(node, "macroname", "")
    if not name or _is_known(name):
        return None
    source = node.parsing_state.s
    before = source[max(node.pos - 80, 0) : node.pos]
    return _SETTING.match(source, node.pos) if _BETWEEN_SENTENCES.search(before) else None


class _Printer(latex2text.LatexNodes2Text):  # type: ignore[misc]
    def macro_node_to_text(self, node: Any) -> str:
        """In a formula, an unknown command with no argument is a sign, and must not vanish."""
        state = node.parsing_state
        is_sign = state.in_math_mode and not state.s.startswith("{", node.pos + node.len)
        if is_sign and node.macroname.isalpha() and not _is_known(node.macroname):
            return str(node.latex_verbatim())
        return str(super().macro_node_to_text(node))


def _printed(nodes: Iterable[Any]) -> str:
    spaces = {"between-latex-constructs": True}  # or "not" and "safe", both stressed, run together
    printer = _Printer(contexts()[1], strict_latex_spaces=spaces)
    text = ""
    for node in nodes:
        try:
            own = printer.node_to_text(node)  # the space after \ss only ends its name
            text += own + (getattr(node, "macro_post_space", "") if len(own) != 1 else "")
        except (AttributeError, IndexError, KeyError, TypeError):  # a command lacks its arguments
            text += node.latex_verbatim()
    return _POWER.sub(lambda found: _superscript(found[1] or found[2] or ""), text)


def _superscript(text: str) -> str:
    return raised(text, "") if _NO_FORMULA.fullmatch(text) else power("", text)
