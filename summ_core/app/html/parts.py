"""Small pieces of HTML. A `str` is text, which is escaped; `Markup` is HTML."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache

from markupsafe import Markup

from summ_core.app.html.templating import APP, Macros
from summ_core.pipeline.quotation import Quotation, where_in_it
from summ_core.project.groups import THEME, TOPIC, Groups

_HTML = Macros("html/parts")

# Topics are bright and take black figures. Themes are deep and take white ones. Colours repeat
# after these, so a number or a name always stands beside one.
PALETTES = {
    TOPIC: (
        "#56b4e9", "#f0a020", "#35c29a", "#e88ac0", "#a99cf5",
        "#f47c57", "#d9cc2b", "#7fd8dc", "#9ccc55", "#f4a6a0",
        "#5f8ff8", "#c89860", "#d27ff0", "#4fc95f", "#f06488",
        "#a4b07a", "#20aec4", "#ffc46b", "#b7c4ee", "#b8909c",
    ),
    THEME: (
        "#1f6fb2", "#b8501e", "#24795a", "#8a4bb0", "#b0325f", "#7f6c10",
        "#16788a", "#5a5fc4", "#8c5a44", "#56722a", "#a03d96", "#586a80",
    ),
}  # fmt: skip


@cache
def stylesheet(*extra: str) -> Markup:
    """The sheet that every fragment needs, followed by others, named as in "compare/page"."""
    colours = "".join(
        f".sl .{colour(n, kind)} {{ --c: {shade(n, kind)}; --ink: {ink}; }}\n"
        for kind, ink in ((TOPIC, "#000"), (THEME, "#fff"))
        for n in range(len(PALETTES[kind]))
    )
    sheets = ((APP / f"{name}.css").read_text(encoding="utf-8") for name in ("html/style", *extra))
    return Markup(colours + "".join(sheets))


def style(*extra: str) -> Markup:
    return _HTML.style(stylesheet(*extra))


def scope(fragment: Markup) -> Markup:
    """The element that the stylesheet applies within."""
    return _HTML.scope(fragment)


def colour(group: int, kind: str = TOPIC) -> str:
    """The class that gives an element its group's colour. Clusters are themes in the making."""
    kind = TOPIC if kind == TOPIC else THEME
    return "none" if group < 0 else f"{kind}{group % len(PALETTES[kind])}"


def shade(group: int, kind: str) -> str:
    return PALETTES[kind][group % len(PALETTES[kind])]


def figure(title: str, body: Markup, about: str) -> Markup:
    """A chart that can be saved. `about`, which is the question, shows in the saved picture."""
    return _HTML.figure(title, body, about.strip() or "A general summary, with no question")


def of_side(index: int, fragment: Markup) -> Markup:
    """What is picked in it is to be explained by this side."""
    return _HTML.of_side(index, fragment)


@lru_cache(maxsize=1024)
def still(fragment: Markup) -> Markup:
    """A large part that most sliders leave as it is, and that need not then be sent again."""
    return _HTML.still(f"{hash(fragment):x}", fragment)


def without_stills(html: Markup, marks: Iterable[str]) -> str:
    """With those stills emptied that the browser says it has."""
    text = str(html)
    for mark in marks:
        before, opening, rest = text.partition(f'data-still="{mark}">')
        _, closing, after = rest.partition(f"<!--{mark}-->")
        text = before + opening + after if closing else text
    return text


def paragraph(text: str, style: str = "") -> Markup:
    return _HTML.paragraph(text, style)


def quiet(text: str) -> Markup:
    return paragraph(text, "quiet")


def notes(texts: Iterable[str], level: str = "info") -> Markup:
    return _HTML.notes(texts, level)


def signed(label: int) -> str:
    return f"{label:+d}".replace("-", "−") if label else "0"


def titled(text: str, title: str = "") -> Markup:
    """Text that shows in full, or shows its title, on hover."""
    return _HTML.titled(text, title or text)


def chip(groups: Groups, group: int, long: bool = False) -> Markup:
    text = groups.title(group) if long else groups.mark(group)
    return remembered("chip", text, groups.kind, colour(group, groups.kind), groups.label(group))


def named_chip(groups: Groups, group: int) -> Markup:
    return remembered("named", chip(groups, group), groups.name(group))


def legend(groups: Groups, shown: Iterable[int]) -> Markup:
    return remembered("legend", tuple((group, named_chip(groups, group)) for group in shown))


def halves(left: Markup, right: Markup) -> Markup:
    return _HTML.halves(left, right)


def source(sentence: Quotation) -> Markup:
    """A citation in which a long name gives way, and never the page."""
    name = sentence.title or sentence.document
    return remembered("source", name, sentence.document, where_in_it(sentence))


def quote(
    sentence: Quotation, row: int | None = None, tags: Sequence[str] = (), style: str = ""
) -> Markup:
    """A sentence with its source. Given its row, it can be picked."""
    return remembered("quote", in_full(sentence), source(sentence), row, tuple(tags), style)


def heading(groups: Groups, group: int) -> Markup:
    return remembered("heading", chip(groups, group, long=True), groups.name(group), group)


def in_full(sentence: Quotation) -> str:
    return f"{sentence.lead_in} {sentence.text}".lstrip()


def tags(marks: Mapping[str, bool]) -> list[str]:
    """The marks that hold."""
    return [mark for mark, holds in marks.items() if holds]


def gauge(length: float, text: str, style: str = "", behind: float = 0) -> Markup:
    """A bar of a length from 0 to 1, with its figure."""
    return _HTML.gauge(text, style, f"{length:.1%}", f"{behind:.1%}")


def signed_gauge(length: float, text: str) -> Markup:
    """A bar from the middle, of a length from −1 to 1."""
    left, width = 0.5 + min(length, 0) / 2, abs(length) / 2
    return _HTML.signed_gauge(text, f"{left:.1%}", f"{width:.1%}", against=length < 0)


def table(
    header: Sequence[str],
    rows: Iterable[Sequence[str]],
    widths: Sequence[int] = (),
    style: str = "",
) -> Markup:
    """With `widths`, in per cent, long cells are cut short. A "wide" one scrolls on a phone."""
    drawn = _HTML.table(header, rows, widths, style)
    return _HTML.wide(drawn) if "wide" in style else drawn


def pickable_table(
    header: Sequence[str],
    rows: Mapping[int, Sequence[str]],
    widths: Sequence[int] = (),
    style: str = "",
) -> Markup:
    """A click on a row gives its key."""
    return _HTML.table(header, rows.values(), widths, style, picks=list(rows))


def shaded(text: str, strength: float) -> Markup:
    """A cell of a heat map, with a strength from −1 to 1. The root keeps weak ones visible."""
    hue = "--against" if strength < 0 else "--accent"
    return _HTML.shaded(text, hue, f"{abs(strength) ** 0.5 * 0.6:.0%}")


def scrolling(content: Markup) -> Markup:
    return _HTML.scrolling(content)


@lru_cache(maxsize=1024, typed=True)  # or plain text would pass for the Markup that it equals
def remembered(macro: str, *arguments: Hashable) -> Markup:
    """A moving slider draws the same few sentences and chips again and again."""
    html: Markup = getattr(_HTML, macro)(*arguments)
    return html
