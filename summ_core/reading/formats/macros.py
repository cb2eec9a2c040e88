"""The commands that a LaTeX file defines for itself, spelled out where it uses them."""

import re
from collections.abc import Callable
from typing import NamedTuple

GROUP = r"\{" + r"(?:[^{}]|\{" * 4 + r"[^{}]*" + r"\})*" * 4 + r"\}"  # braces up to five deep
_COMMAND = r"\\[A-Za-z]++"
OPTION = re.compile(r"\[[^\]]{,200}\]")
_DEFINITION = re.compile(
    r"\\(?:(?:(?:re)?new|provide)command|Declare(?:RobustCommand|MathOperator)|[egx]?def|let)\*?"
    rf"\s*+\{{?({_COMMAND})\}}?(?:(?:#\d(?=#))*+[\[#](\d)\]?)?({OPTION.pattern})?"
    rf"[\s=]*+({GROUP}|{_COMMAND})"
)
_DOCUMENT_COMMAND = re.compile(  # with plain arguments, and at most one that has a default
    rf"\\[A-Z][a-z]+DocumentCommand\s*\{{?({_COMMAND})\}}?\s*\{{\s*+(?:O({GROUP}))?([m+\s]*)\}}"
)
_ARGUMENT = re.compile(rf"[ \t]*+\n?[ \t]*+({GROUP}|{_COMMAND}|[^\s\\{{}}$])")
_STRUCTURE = re.compile(r"\\(?:begin|end|item|if(?!f\b)[a-z]*|else|fi)\b|\\[\[\]]")


class Macro(NamedTuple):
    arguments: int
    default: str  # "[5]", if the first argument may be left out
    text: str


class _Expander:
    def __init__(self, room: int) -> None:
        self.room = room  # in characters, or commands that double each other would fill memory

    def expanded(self, source: str, macros: dict[str, Macro]) -> str:
        parts, at = [], 0
        for use in re.finditer(rf"\\\\|{_COMMAND}", source):
            if use.start() >= at and self.room > 0 and (macro := macros.get(use[0])):
                given, end = _arguments(macro, source, use.end())
                values = [self.expanded(_bare(group), macros) for group in given]
                text = _filled(macro, values, following=source[end : end + 1])
                parts += [source[at : use.start()], text]
                at, self.room = end, self.room - len(text)
        return "".join([*parts, source[at:]])


def spelled_out(source: str, is_known: Callable[[str], object]) -> str:
    """The source without its definitions. A known command keeps the meaning that we know."""
    source = _DOCUMENT_COMMAND.sub(_as_newcommand, source)
    expanded = _Expander(room=200_000 + 5 * len(source)).expanded
    macros: dict[str, Macro] = {}
    for name, count, default, group in _DEFINITION.findall(source):
        text = re.sub(rf"({_COMMAND})#", r"\1 #", _bare(group))  # or the name would run on
        if not is_known(name[1:]) and not re.search(r"\\@[a-z]", text):  # LaTeX's own workings
            own = Macro(int(count or 0), default, expanded(text, macros))
            macros[name] = own if count else macros.get(text, own)  # it may only be a new name
    # A definition may use a later one, unless that one only wraps the old meaning of its own name.
    later = {name: m for name, m in macros.items() if name not in re.findall(_COMMAND, m.text)}
    macros = {name: m._replace(text=expanded(m.text, later)) for name, m in macros.items()}
    return expanded(_DEFINITION.sub(r"\\relax{}", source), macros)  # which leaves no blank line


def _as_newcommand(found: re.Match[str]) -> str:
    name, default, others = found.groups()
    count = others.count("m") + bool(default)
    return rf"\newcommand{name}[{count}]" + (f"[{_bare(default)}]" if default else "")


def _arguments(macro: Macro, source: str, at: int) -> tuple[list[str], int]:
    """The arguments that begin here, and where they end."""
    given: list[str] = []
    if macro.default:
        option = OPTION.match(source, at)
        given, at = ([option[0][1:-1]], option.end()) if option else ([macro.default[1:-1]], at)
    while len(given) < macro.arguments and (argument := _ARGUMENT.match(source, at)):
        given, at = [*given, argument[1]], argument.end()
    return given, at


def _filled(macro: Macro, given: list[str], following: str) -> str:
    values = {f"#{number}": value for number, value in enumerate(given, 1)}
    text = re.sub(r"#\d", lambda place: values.get(place[0], ""), macro.text)
    if macro.arguments or _STRUCTURE.search(text):  # braces would hide a heading or a list in it
        return f"{{}}{text}{{}}"
    if re.fullmatch(_COMMAND, text) and following in ("{", "[", "*"):  # its arguments follow
        return text
    return f"{{{text}}}"  # it may be another command's argument


def _bare(group: str) -> str:
    return group[1:-1] if re.fullmatch(GROUP, group) else group
