"""A LaTeX file made ready to parse: without its comments, and with its literal text masked."""

import re
from collections.abc import Callable

from summ_core.reading.formats.macros import spelled_out

LISTING = r"\w*[Vv]erbatim|lst(?:listing|code)|minted"
_COMMENT_OR_LITERAL = re.compile(
    r"\\[\\%]|(?P<command>\\[A-Za-z]++)?(?P<comment>%.*\n?[ \t]*)(?P<blank_line>\n?)"
    r"|\\verb\*?(?P<bar>[^A-Za-z\s])(?P<verb>.*?)(?P=bar)"
    r"|\\(?:url|href)\{(?P<address>[^\s{}\\#]*)"
    rf"|\\begin\{{(?P<kind>{LISTING})\}}(?!\}})"
    r"(?P<listing>(?s:.*?))(?=\\end\{(?P=kind)\}|\Z)"
)
_ACTIVE, _INERT = "\\%${}", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4"  # Unicode's non-characters
_MASK, _UNMASK = str.maketrans(_ACTIVE, _INERT), str.maketrans(_INERT, _ACTIVE)


def preamble_and_body(source: str, is_known: Callable[[str], object]) -> tuple[str, str]:
    """A document inside another environment is only an example, and bounds nothing."""
    source = spelled_out(_COMMENT_OR_LITERAL.sub(_as_tex_reads_it, source), is_known)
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
    if literal := found["verb"] or found["address"] or found["listing"]:
        before, _, after = found[0].rpartition(literal)
        return before + masked(literal) + after
    return found[0]
