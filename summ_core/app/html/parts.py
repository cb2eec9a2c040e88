"""Small pieces of HTML. A `str` is text, which is escaped; `Markup` is HTML."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache

from markupsafe import Markup

from summ_core.app.html.templating import APP, Macros
from summ_core.pipeline.quotation import Quotation, citations, where_in_it
from summ_core.project.groups import Groups

_HTML = Macros("html/parts")

# Okabe and Ito's palette, then Tol's, which colour-blind readers can tell apart; then ten more,
# each far from all before it. Beyond that colours repeat, so a number always stands beside one.
PALETTE = (
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9",
    "#d55e00", "#f0e442", "#5d4fb3", "#999933", "#9c2f68",
    "#f3c9f3", "#6b5410", "#6eeedb", "#9580f0", "#55d062",
    "#b7c9a5", "#f58cf0", "#a844b4", "#f8a098", "#17701f",
)  # fmt: skip
_DARK = (0, 7, 9, 11, 17, 19)  # these take white numbers


@cache
def stylesheet(*extra: str) -> Markup:
    """The sheet that every fragment needs, followed by others, named as in "shell/app"."""
    colours = "".join(
        f".sl .c{n} {{ --c: {shade}; --ink: {'#fff' if n in _DARK else '#000'}; }}\n"
        for n, shade in enumerate(PALETTE)
    )
    common, *others = (
        (APP / f"{name}.css").read_text(encoding="utf-8")
        for name in ("html/style", "html/summaries", *extra)
    )
    return Markup("".join([common, colours, *others]))


def style(*extra: str) -> Markup:
    return _HTML.style(stylesheet(*extra))


def scope(fragment: Markup) -> Markup:
    """The element that the stylesheet applies within."""
    return _HTML.scope(fragment)


def colour(group: int) -> str:
    return "none" if group < 0 else f"c{group % len(PALETTE)}"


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
    return _remembered("chip", text, groups.kind, colour(group), groups.label(group))


def named_chip(groups: Groups, group: int) -> Markup:
    return _remembered("named", chip(groups, group), groups.name(group))


def legend(groups: Groups, shown: Iterable[int]) -> Markup:
    return _HTML.legend([named_chip(groups, group) for group in shown])


def halves(left: Markup, right: Markup) -> Markup:
    return _HTML.halves(left, right)


def source(sentence: Quotation) -> Markup:
    """A citation in which a long name gives way, and never the page."""
    name = sentence.title or sentence.document
    return _remembered("source", name, sentence.document, where_in_it(sentence))


def quote(
    sentence: Quotation,
    groups: Groups | None = None,
    row: int | None = None,
    tags: Sequence[str] = (),
    style: str = "",
) -> Markup:
    """A sentence with its source and, given its row, its topic or theme."""
    group, label, name = -1, "", ""
    if groups is not None and row is not None:
        group = int(groups.of[row])
        label, name = chip(groups, group, long=True), groups.name(group)
    return _remembered(
        "quote",
        _in_full(sentence),
        source(sentence),
        row,
        tuple(tags),
        label,
        name,
        colour(group),
        style,
    )


def heading(groups: Groups, group: int) -> Markup:
    return _remembered("heading", chip(groups, group, long=True), groups.name(group))


def passage(
    sentences: Sequence[tuple[int, Quotation, Sequence[str]]],
    groups: Groups,
    named: bool,
    date: str,
    context: str,
    also_in: Sequence[Quotation],
    otherwise: Sequence[str],
) -> Markup:
    """One quotation of a summary: its sentences, each with its row and its tags.

    Unless it is `named`, a heading over it has told its topic or theme.
    """
    first, quoted, _ = sentences[0]
    group = int(groups.of[first])
    return _remembered(
        "passage",
        tuple((row, _in_full(sentence), tuple(marks)) for row, sentence, marks in sentences),
        source(quoted),
        date,
        chip(groups, group, long=True) if named else "",
        groups.name(group),
        colour(group),
        context,
        citations(also_in),
        tuple(otherwise),
    )


def _in_full(sentence: Quotation) -> str:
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
    """With `widths`, in per cent, long cells are cut short."""
    return _HTML.table(header, rows, widths, style)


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


@lru_cache(maxsize=256, typed=True)  # or plain text would pass for the Markup that it equals
def _remembered(macro: str, *arguments: Hashable) -> Markup:
    """A moving slider draws the same few sentences and chips again and again."""
    html: Markup = getattr(_HTML, macro)(*arguments)
    return html
