"""The commands that a LaTeX file defines for itself, spelled out where it uses them."""

import re
from collections.abc import Callable

Definitions = dict[str, tuple[int, str]]  # a command's number of arguments, and its text

_GROUP = r"\{" + r"(?:[^{}]|\{" * 4 + r"[^{}]*" + r"\})*" * 4 + r"\}"  # braces up to five deep
_DEFINITION = re.compile(
    rf"\\(?:(?:(?:re)?new|provide)command\*?|def)\{{?\\([A-Za-z]+)\}}?(?:[\[#](\d)\]?)*({_GROUP})"
)
_USE = re.compile(rf"\\([A-Za-z]+)((?:{_GROUP})*)")
_MOST_GROWTH = 1000  # characters at one use, or commands that double each other would fill memory


def spelled_out(source: str, is_known: Callable[[str], object]) -> str:
    """The source without its definitions. A known command keeps the meaning that we know."""
    defined: Definitions = {}
    for name, count, text in _DEFINITION.findall(source):
        if not is_known(name) and not re.search(r"\\@[a-z]", text):  # LaTeX's own workings
            text = re.sub(r"(\\[A-Za-z]+)#", r"\1 #", text[1:-1])  # or the name would run on
            defined[name] = int(count or 0), _expanded(text, defined)
    return _expanded(_DEFINITION.sub("", source), defined)


def _expanded(source: str, defined: Definitions) -> str:
    def of_use(use: re.Match[str]) -> str:
        groups = [_expanded(group, defined) for group in re.findall(_GROUP, use[2])]
        if use[1] not in defined:
            return f"\\{use[1]}{''.join(groups)}"
        count, text = defined[use[1]]
        given = {f"#{number}": group[1:-1] for number, group in enumerate(groups[:count], 1)}
        text = re.sub(r"#\d", lambda place: given.get(place[0], ""), text)
        if len(text) > len(use[0]) + _MOST_GROWTH:
            return use[0]
        # Braces would hide a heading or a note in it, but one word may be another's argument.
        return (f"{{}}{text}{{}}" if count else f"{{{text}}}") + "".join(groups[count:])

    return _USE.sub(of_use, source)
