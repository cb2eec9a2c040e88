"""Small pieces of HTML. Every function escapes the text that it is given; cells are HTML."""

from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from pathlib import Path

from summ_core.project.groups import Groups
from summ_core.summary import Quotation, cite

# Okabe and Ito's palette, then Tol's. Colours repeat, so a number always stands beside one.
PALETTE = (
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9",
    "#d55e00", "#f0e442", "#5d4fb3", "#999933", "#9c2f68",
)  # fmt: skip
_DARK = (0, 7, 9)  # these take white numbers


@cache
def stylesheet() -> str:
    colours = "".join(
        f".sl .c{n} {{ --c: {shade}; --ink: {'#fff' if n in _DARK else '#000'}; }}\n"
        for n, shade in enumerate(PALETTE)
    )
    return Path(__file__).with_name("style.css").read_text(encoding="utf-8") + colours


@cache
def controls_stylesheet() -> str:
    return Path(__file__).with_name("controls.css").read_text(encoding="utf-8")


def colour(group: int) -> str:
    return "none" if group < 0 else f"c{group % len(PALETTE)}"


def pick(value: int | None) -> str:
    """The attributes that let an element be clicked or reached by keyboard."""
    return "" if value is None else f' data-pick="{value}" tabindex="0" role="button"'


def button(text: str, action: str, tip: str = "") -> str:
    return f'<button data-action="{action}" title="{escape(tip)}">{escape(text)}</button>'


def paragraph(text: str, style: str = "") -> str:
    return f'<p class="{style}">{escape(text)}</p>'


def quiet(text: str) -> str:
    return paragraph(text, "quiet")


def notes(texts: Iterable[str], level: str = "info") -> str:
    return "".join(f'<div class="note {level}" role="note">{escape(text)}</div>' for text in texts)


def tag(text: str) -> str:
    return f'<span class="tag">{escape(text)}</span>'


def signed(label: int) -> str:
    return f"{label:+d}".replace("-", "−") if label else "0"


def titled(text: str) -> str:
    """Text that shows in full on hover when its cell cuts it short."""
    return f'<span title="{escape(text)}">{escape(text)}</span>'


def chip(groups: Groups, group: int, long: bool = False) -> str:
    text = groups.title(group) if long else groups.mark(group)
    style = f"chip {groups.kind} {colour(group)}"
    return f'<span class="{style}" title="{escape(groups.label(group))}">{text}</span>'


def named_chip(groups: Groups, group: int) -> str:
    return f"{chip(groups, group)} {titled(groups.name(group))}"


def legend(groups: Groups, shown: Iterable[int]) -> str:
    entries = "".join(f'<div class="cut">{named_chip(groups, group)}</div>' for group in shown)
    return f'<div class="legend">{entries}</div>'


def halves(left: str, right: str) -> str:
    return f'<div class="halves"><div>{left}</div><div>{right}</div></div>'


def citation(sentence: Quotation) -> str:
    return cite(sentence.document, sentence.page)


def quote(
    sentence: Quotation,
    groups: Groups | None = None,
    row: int | None = None,
    tags: Sequence[str] = (),
    style: str = "",
) -> str:
    """A sentence with its source and, given its row, its topic or theme."""
    group, label = -1, ""
    if groups is not None and row is not None:
        group = int(groups.of[row])
        label = (
            f'{chip(groups, group, long=True)}<span class="cut">{titled(groups.name(group))}</span>'
        )
    return (
        f'<div class="quote {colour(group)} {style}"{pick(row)}>'
        f'<div class="text">{escape(sentence.text)}</div><div class="meta">'
        f"{''.join(map(tag, tags))}{label}"
        f'<span class="cut source">{titled(citation(sentence))}</span></div></div>'
    )


def gauge(length: float, text: str, style: str = "", behind: float = 0) -> str:
    """A bar of a length from 0 to 1, with its figure."""
    bars = f'<i class="behind" style="width:{behind:.1%}"></i><i style="width:{length:.1%}"></i>'
    return _gauge(bars, text, style)


def signed_gauge(length: float, text: str) -> str:
    """A bar from the middle, of a length from −1 to 1."""
    place = f"left:{0.5 + min(length, 0) / 2:.1%};width:{abs(length) / 2:.1%}"
    return _gauge(f'<i class="{"against" if length < 0 else ""}" style="{place}"></i>', text, "")


def _gauge(bars: str, text: str, style: str) -> str:
    return (
        f'<div class="gauge {style}"><b>{escape(text)}</b><span class="track">{bars}</span></div>'
    )


def table(
    header: Sequence[str],
    rows: Iterable[Sequence[str]],
    widths: Sequence[int] = (),
    style: str = "",
) -> str:
    """With `widths`, in per cent, long cells are cut short."""
    columns = "".join(f'<col style="width:{width}%">' for width in widths)
    head = "<tr>" + "".join(f"<th>{cell}</th>" for cell in header) + "</tr>" if header else ""
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    style += " fixed" if widths else ""
    return f'<table class="{style}"><colgroup>{columns}</colgroup>{head}{body}</table>'


def shaded(text: str, strength: float) -> str:
    """A cell of a heat map, with a strength from −1 to 1. The root keeps weak ones visible."""
    hue = "--against" if strength < 0 else "--accent"
    shade = f"color-mix(in srgb, var({hue}) {abs(strength) ** 0.5 * 0.6:.0%}, transparent)"
    return f'<div style="background:{shade};white-space:nowrap">{text}</div>'


def scrolling(html: str) -> str:
    return f'<div class="scroll" tabindex="0">{html}</div>'
