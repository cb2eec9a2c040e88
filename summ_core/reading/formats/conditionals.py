"""LaTeX source without the branches that its own switches turn off, such as \\ifdraft."""

import re

from summ_core.reading.formats.macros import GROUP

_NAME = r"\{([A-Za-z]+)\}"
_BRANCH = rf"\s*+\{{((?:[^{{}}]|{GROUP})*+)\}}"
_AS_PLAIN_TEX = {  # the switches of the packages etoolbox and ifthen
    rf"\\(?:new|provide)(?:toggle|bool|boolean){_NAME}": r"\\newif\\if\1 ",
    rf"\\(?:toggle|bool)(true|false){_NAME}": r"\\\2\1 ",
    rf"\\set(?:toggle|bool|boolean){_NAME}\{{(true|false)\}}": r"\\\1\2 ",
    rf"\\if(?:toggle|bool|thenelse\{{\\boolean){_NAME}\}}?{_BRANCH}{_BRANCH}": (
        r"\\if\1\\relax{}\2\\else{}\3\\fi{}"
    ),
    # Cut from a line of its own, one of these would leave a blank line, which ends a paragraph.
    r"(\\if[A-Za-z]*+|\\else|\\fi)[ \t]*+\n(?![ \t]*\n)": r"\1 ",
}
_TOKEN = re.compile(
    r"\\\\|\\newif\s*\\if(?P<declared>[A-Za-z]+)"
    r"|\\if(?!f\b)(?P<switch>0(?=\s)|[A-Za-z@]*+)(?P<brace>\s*\{|\})?"
    r"|\\(?P<turned>[A-Za-z]+)(?P<to>true|false)\b|\\(?P<end>else|fi)\b"
)


def branches_taken(source: str) -> str:
    """Both branches stay where the file does not settle the test, or never closes it."""
    for pattern, replacement in _AS_PLAIN_TEX.items():
        for _ in range(3):  # a branch may hold another test
            source = re.sub(pattern, replacement, source)
    switches: dict[str, bool | None] = {"true": True, "false": False, "0": False}
    opened: list[tuple[int, bool | None]] = []  # where each branch began, and whether it is taken
    cuts: list[tuple[int, int]] = []
    for token in _TOKEN.finditer(source):
        around = {taken for _, taken in opened}
        if token["declared"]:
            switches[token["declared"]] = False
        elif token["turned"] in switches and False not in around:
            switches[token["turned"]] = None if None in around else token["to"] == "true"
        elif _opens_a_branch(token, switches):
            opened.append((token.start(), switches.get(token["switch"])))
            cuts.append((token.start(), token.end("switch")))
        elif token["end"] and opened:
            start, taken = opened.pop()
            if taken is False:
                cuts.append((start, token.end()))
            if token["end"] == "else":
                opened.append((token.end(), None if taken is None else not taken))
    parts, at = [], 0
    for start, end in sorted(cuts):
        parts.append(source[at:start])
        at = max(at, end)
    return "".join([*parts, source[at:]])


def _opens_a_branch(token: re.Match[str], switches: dict[str, bool | None]) -> bool:
    """In {\\iffalse} it is only an argument, and \\ifthenelse{...} has no \\fi."""
    if token["switch"] is None or token["brace"] == "}":
        return False
    return token["switch"] in switches or not token["brace"]
