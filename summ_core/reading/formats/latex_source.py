"""A LaTeX file made ready to parse: without its comments, and with its literal text masked."""

import re
from collections.abc import Callable

from summ_core.reading.formats.conditionals import branches_taken
from summ_core.reading.formats.macros import OPTION, spelled_out

LISTING = r"\w*[Vv]erbatim|lst(?:listing|code)|minted"
_OPTIONS = f"(?:{OPTION.pattern})?+"
_INLINE = (
    rf"\\(?:verb\*?+|path(?=[{{|])|(?:Verb|lstinline){_OPTIONS}|mintinline{_OPTIONS}\{{[\w+]+\}})"
)
_COMMENT_OR_LITERAL = re.compile(
    r"\\[\\%]|(?P<command>\\[A-Za-z]++)?(?P<comment>%.*\n?[ \t]*)(?P<blank_line>\n?)"
    rf"|{_INLINE}(?:\{{(?P<braced>(?:[^{{}}#\n]|\{{[^{{}}\n]*\}})*+)\}}"
    r"|(?P<bar>[^A-Za-z\s{}\\])(?P<barred>.*?)(?P=bar))"
    r"|\\(?:url|href)\{(?P<address>[^\s{}\\#]*)"
    rf"|\\begin\{{(?P<kind>{LISTING}|comment)\}}(?!\}})"
    r"(?P<listing>(?s:.*?))(?=\\end\{(?P=kind)\}|\Z)"
)
# A formula in a line ends in the paragraph and braces where it began. Any other $ is only a sign.
_CHARACTER = r"\\[\s\S]|[^\\{}\n]|\n(?![ \t]*\n)"
_FORMULA = rf"(?:{_CHARACTER}|\{{" * 8 + rf"(?:{_CHARACTER})*+" + r"\})*+" * 7 + r"\})*?"
_FORMULA_OR_STRAY = re.compile(
    rf"(?s:\$\$.*?\$\$|\\\[.*?\\\])|\${_FORMULA}\$|\\\({_FORMULA}\\\)|(?P<stray>\$|\\[\[(])|\\."
)
_ACTIVE, _INERT = "\\%${}", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4"  # Unicode's non-characters
_BAR = "\ufdd5"  # another of them, so that it is in no code
_MASK, _UNMASK = str.maketrans(_ACTIVE, _INERT), str.maketrans(_INERT, _ACTIVE)


def preamble_and_body(source: str, is_known: Callable[[str], object]) -> tuple[str, str]:
    """A document inside another environment is only an example, and bounds nothing."""
    for name in re.findall(r"(?m)^[^%\n]*\\excludecomment\{(\w+)\}", source):
        source = re.sub(rf"(\\begin|\\end)\{{{name}\}}", r"\1{comment}", source)
    source = spelled_out(_COMMENT_OR_LITERAL.sub(_as_tex_reads_it, source), is_known)
    source = branches_taken(source)
    source = _FORMULA_OR_STRAY.sub(lambda it: masked(it[0]) if it["stray"] else it[0], source)
    depth = start = 0
    for edge in re.finditer(r"\\(begin|end)\s*\{([^{}]*)\}", source):
        if edge[2] != "document":
            depth += 1 if edge[1] == "begin" else -1
        elif depth <= 0 and edge[1] == "end":
            return source[:start], source[start : edge.start()]
        elif depth <= 0:
            start = start or edge.end()
    return source[:start], source[start:]


def masked(text: str) -> str:
    return text.translate(_MASK)


def unmasked(text: str) -> str:
    return text.translate(_UNMASK)


def _as_tex_reads_it(found: re.Match[str]) -> str:
    """A comment goes with its line's end. Literal text is masked, so that nothing in it acts."""
    if found["comment"]:  # it also ends a command's name
        return (f"{found['command']} " if found["command"] else "") + found["blank_line"] * 2
    if code := found["braced"] or found["barred"]:
        return f"\\verb{_BAR}{masked(code)}{_BAR}"
    if literal := found["address"] or found["listing"]:
        before, _, after = found[0].rpartition(literal)
        return before + masked(literal) + after
    return found[0]
