"""RTF. No library tells which of its text is raised, hidden or deleted, so its groups are read."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from summ_core.reading.document import Document
from summ_core.reading.formats.equations import UNREAD, equation_text
from summ_core.reading.formats.styles import Style, TextFlow, inherited, written
from summ_core.reading.formats.symbols import in_font, sign_in
from summ_core.reading.layout.blocks import checkbox, chosen, with_reason
from summ_core.reading.layout.colours import BLACK, UNKNOWN, WHITE, blends_in
from summ_core.reading.layout.reasons import COMMENT, FOOTNOTE, RUNNING_HEAD
from summ_core.reading.layout.runs import StyledText, rise_of
from summ_core.reading.open_file import OpenFile

Word = tuple[str, int | None]  # a control word and its number
Group = list["Word | bytearray | Group"]
Look = dict[str, int]

_TOKEN = re.compile(
    rb"(?s)\\([a-zA-Z]+)(-?\d{1,10})? ?|\\'([\da-fA-F]{2})|\\([^\\{}])|([{}])|\\(.)|([^\\{}\r\n]+)"
)
_SIGNS = {"line": "\n", "tab": "\t", "~": " ", "_": "-", "emspace": " ", "enspace": " "}
_SIGNS |= dict(zip(("emdash", "endash", "bullet"), "—–•", strict=True))
_SIGNS |= dict(zip(("lquote", "rquote", "ldblquote", "rdblquote"), "‘’“”", strict=True))
_PARAGRAPH_ENDS = ("par", "\n", "\r", "sect", "page", "cell", "nestcell")
_HIDING = ("v", "deleted", "strike", "striked")
_OF_RUNS = (*_HIDING, "super", "sub", "up", "dn", "f", "cs", "cf", "highlight", "chcbpat")
_OF_PARAGRAPHS = ("s", "ls", "ilvl", "intbl", "cbpat", "dropcapt")
_RESETS = {"plain": _OF_RUNS, "pard": _OF_PARAGRAPHS, "nosupersub": ("super", "sub")}
_RESETS["trowd"] = ("clcbpat",)
_BEHIND_TEXT = re.compile(rb"\\background|\\shpfblwtxt1")
_REASON_OF_GROUP = {"footnote": FOOTNOTE, "annotation": COMMENT, "shptxt": ""}
_REASON_OF_GROUP |= {edge + page: RUNNING_HEAD for edge in ("header", "footer") for page in "lrf"}
_REASON_OF_GROUP |= dict.fromkeys(("header", "footer"), RUNNING_HEAD)
# Any group that begins with \* holds no text either, but for these.
_NO_TEXT = re.compile(
    "info|pict|listtext|pntext|sp|shprslt|nonshppict|nonesttables|mmathPict|xe|tc"
    "|listtable|listoverridetable|revtbl|filetbl"
)
_WRAPPERS = ("shpinst", "nesttableprops")
_CODE_PAGES = {77: "mac_roman", 128: "cp932", 129: "cp949", 134: "gbk", 136: "cp950"}
_CODE_PAGES |= {161: "cp1253", 162: "cp1254", 163: "cp1258", 177: "cp1255", 178: "cp1256"}
_CODE_PAGES |= {186: "cp1257", 204: "cp1251", 222: "cp874", 238: "cp1250", 2: "latin-1"}


def read_rtf(opened: OpenFile) -> list[Document]:
    story = TextFlow()
    page = {"painted": int(bool(_BEHIND_TEXT.search(opened.data)))}
    _Reader().read(_parsed(opened.data), page, story)
    # A character beyond U+FFFF is written as two.
    paired = (
        block._replace(
            text=block.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        )
        for block in story.blocks()
    )
    return written(opened.name, list(paired))


def _parsed(data: bytes) -> Group:
    open_groups: list[Group] = [[]]
    at = 0
    while token := _TOKEN.search(data, at):
        word, value, code, sign, brace, escaped, plain = token.groups()
        at, group = token.end(), open_groups[-1]
        if brace == b"{":
            open_groups.append([])
            group.append(open_groups[-1])
        elif brace:
            open_groups.pop()
            if len(open_groups) == 1:
                break
        elif word == b"bin":
            at += max(int(value or 0), 0)
        elif word or sign:
            group.append(((word or sign).decode("latin-1"), int(value) if value else None))
        else:
            text = bytes([int(code, 16)]) if code else escaped or plain
            if group and isinstance(group[-1], bytearray):
                group[-1] += text
            else:
                group.append(bytearray(text))
    return open_groups[0]


class _Reader:
    def __init__(self) -> None:
        self._fonts: dict[int, tuple[str, str]] = {}  # each one's name and encoding
        self._colours: dict[int, str] = {}
        self._styles: dict[str, Style[str, int]] = {}
        self._looks: dict[str, Look] = {}

    def read(self, group: Group, look: Look, story: TextFlow) -> None:
        look = dict(look)
        spare = 0  # a Unicode character is followed by spare ones, for old readers
        for item in group:
            if isinstance(item, list):
                self._inner(item, look, story)
            elif isinstance(item, bytearray):
                story.runs.append(self._run(item[spare:], look))
            elif item[0] == "u":
                story.runs.append(self._run(chr((item[1] or 0) % 0x10000), look))
            elif item[0] in _SIGNS:
                story.runs.append(self._run(_SIGNS[item[0]], look))
            elif item[0] in _PARAGRAPH_ENDS:
                self._end_paragraph(item[0], look, story)
            elif item[0] == "row":
                story.end_row()
            elif item[0] in _RESETS:
                look = {key: value for key, value in look.items() if key not in _RESETS[item[0]]}
            elif item[0] in (*_OF_RUNS, *_OF_PARAGRAPHS, "uc", "deff", "ansicpg", "clcbpat"):
                look |= _look([item])
            spare = look.get("uc", 1) if isinstance(item, tuple) and item[0] == "u" else 0

    def _inner(self, group: Group, look: Look, story: TextFlow) -> None:
        name = _name(group)
        if name == "fonttbl":
            for font in [each for each in group if isinstance(each, list)] or [group]:
                own = _look(font)
                encoding = _CODE_PAGES.get(own.get("fcharset", 0), "")
                self._fonts[own.get("f", 0)] = _label(font), encoding
        elif name == "colortbl":
            self._colours = dict(_colours(group))
        elif _is_unread_formula(name, group):
            story.runs.append(self._run(UNREAD, look))
        elif name == "stylesheet":
            self._styles = dict(_style(each) for each in group if isinstance(each, list))
            self._looks = inherited(self._styles)
        elif name in _REASON_OF_GROUP:
            self.read(
                [("pard", None), ("plain", None), *group],
                look | {"painted": 1},
                apart := TextFlow(),
            )
            story.floating += with_reason(apart.blocks(), _REASON_OF_GROUP[name])
        elif name == "fldinst":
            story.runs.append(self._run(self._field_text(group, look), look))
        elif name in ("moMath", "moMathPara"):
            story.runs.append(self._run(equation_text(self._equation(group, look)), look))
        elif name in _WRAPPERS or not (group[:1] == [("*", None)] or _NO_TEXT.fullmatch(name)):
            self.read(group, look, story)

    def _end_paragraph(self, mark: str, look: Look, story: TextFlow) -> None:
        if (look.get("deleted") or look.get("dropcapt")) and mark != "cell":
            return
        key = f"s{look.get('s', 0)}"
        style = self._styles[key].name if key in self._styles else ""
        depth = look.get("ilvl", 0) if look.get("ls") else None
        story.end_paragraph(style, depth, mark == "cell" or bool(look.get("intbl")))
        if mark == "cell":
            story.end_cell()

    def _run(self, text: str | bytearray, own: Look) -> StyledText:
        styles = (f"s{own.get('s', 0)}", f"cs{own.get('cs')}")
        look = self._looks.get(styles[0], {}) | self._looks.get(styles[1], {}) | own
        font, encoding = self._fonts.get(own.get("f", own.get("deff", 0)), ("", ""))
        if isinstance(text, bytearray):
            text = text.decode(encoding or f"cp{own.get('ansicpg') or 1252}", "replace")
        elif text < "\uf000":  # a Unicode character is itself in any font
            font = ""
        shift = rise_of(look.get("up", 0) - look.get("dn", 0))
        rise = look.get("super", 0) - look.get("sub", 0) or shift
        is_hidden = any(map(look.get, _HIDING)) or self._blends_in(look)
        return StyledText(in_font(text, font), is_hidden, rise)

    def _blends_in(self, look: Look) -> bool:
        """A row gives the shades of all its cells at once, so a cell's own is not known."""
        ink = self._colours.get(look.get("cf", 0), BLACK if look.get("highlight") else UNKNOWN)
        shade = look.get("highlight") or look.get("chcbpat") or look.get("cbpat", 0)
        is_painted = look["painted"] or (look.get("intbl") and "clcbpat" in look)
        return blends_in(ink, self._colours.get(shade, UNKNOWN if is_painted else WHITE))

    def _field_text(self, group: Group, look: Look) -> str:
        """What a field shows that has no result of its own: a symbol, a checkbox or a list."""
        items: Group = list(_flat(group))
        code, form = _label(items), _look(items)
        if symbol := re.match(r'SYMBOL (\d+) \\f "([^"]+)', code):
            return sign_in(symbol[2], int(symbol[1]))
        own = form.get("ffres", 25)  # which stands for the default
        state = form.get("ffdefres", 0) if own == 25 else own
        if code.startswith("FORMCHECKBOX"):
            return checkbox(bool(state))
        return chosen([self._text(entry, look) for entry in _groups(group, "ffl")], state)

    def _text(self, group: Group, look: Look) -> str:
        self.read([item for item in group if not isinstance(item, list)], look, own := TextFlow())
        return "".join(run.text for run in own.runs)

    def _equation(self, group: Group, look: Look) -> Element:
        """Its groups are the elements of a DOCX's equation, each with an "m" before its name."""
        element = Element(_name(group)[1:])
        element.set("val", text := self._text(group, look))
        if ("mr", None) in group:
            SubElement(element, "t").text = text
        element.extend(self._equation(item, look) for item in group if isinstance(item, list))
        return element


def _is_unread_formula(name: str, group: Group) -> bool:
    """An embedded object, or a formula of which only a picture is saved."""
    if name == "mmath":
        return any(_name(each) == "shppict" for each in group if isinstance(each, list))
    return name == "objclass" and "Equation" in _label(group)


def _name(group: Group) -> str:
    return next((item[0] for item in group[:2] if isinstance(item, tuple) and item[0] != "*"), "")


def _look(group: Group) -> Look:
    """A word with no number is on, but for a shift, which is then of three points."""
    words = (item for item in group if isinstance(item, tuple))
    return {
        word: (6 if word in ("up", "dn") else 1) if value is None else value
        for word, value in words
    }


def _label(group: Group) -> str:
    text = b"".join(item for item in group if isinstance(item, bytearray))
    return text.decode("latin-1").strip(" ;")


def _colours(table: Group) -> Iterator[tuple[int, str]]:
    """A semicolon ends each. One with no red, green and blue is the automatic colour."""
    number, channels = 0, bytearray()
    for item in table:
        if isinstance(item, bytearray) and b";" in item:
            yield from [(number, channels.hex())] if channels else []
            number, channels = number + item.count(b";"), bytearray()
        elif isinstance(item, tuple) and item[0] in ("red", "green", "blue"):
            channels.append((item[1] or 0) % 256)


def _style(group: Group) -> tuple[str, Style[str, int]]:
    own = _look(group)
    kind = next((kind for kind in ("cs", "ts", "ds") if kind in own), "s")
    look = {key: value for key, value in own.items() if key in (*_OF_RUNS, "cbpat")}
    return f"{kind}{own.get(kind, 0)}", Style(_label(group), f"{kind}{own.get('sbasedon')}", look)


def _groups(group: Group, name: str) -> Iterator[Group]:
    for inner in (item for item in group if isinstance(item, list)):
        yield from [inner] if _name(inner) == name else _groups(inner, name)


def _flat(group: Group) -> Iterator[Word | bytearray]:
    for item in group:
        yield from _flat(item) if isinstance(item, list) else [item]
