"""Documents as coloured bands: in reading order, or as a mix."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.templating import Macros
from summ_core.project.groups import Groups
from summ_core.support.arrays import Floats, Ints, run_starts

_HTML = Macros("html/bands")
_NARROWEST_LABEL, _NARROWEST_NAME = 0.025, 0.14  # of the band's width
_TRACE = 0.0005  # a smaller share is less than a sentence of any likely document
_MOST_MARKS = 200


class _Segment(NamedTuple):
    colour: str
    width: str
    title: str
    text: str
    row: int | None  # the sentence that a click opens


def in_order(groups: Groups, labels: Ints, rows: range) -> Markup:
    """One segment for each run of a label; a click opens its first sentence."""
    own = labels[rows]
    starts = run_starts(own) if rows else np.zeros(0, dtype=np.int64)
    names = tuple((g, *_names(groups, g)) for g in np.unique(own).tolist())
    return _band(groups.kind, names, tuple(own[starts].tolist()), tuple(starts.tolist()), rows)


@lru_cache(maxsize=128)  # most sliders move only the marks under a band
def _band(
    kind: str,
    names: tuple[tuple[int, str, str, str], ...],
    labels: tuple[int, ...],
    starts: tuple[int, ...],
    rows: range,
) -> Markup:
    named, segments = {group: rest for group, *rest in names}, []
    for group, start, size in zip(
        labels, starts, np.diff(starts, append=len(rows)).tolist(), strict=True
    ):
        (label, mark, name), share = named[group], size / len(rows)
        text = f"{mark} {name}" if share >= _NARROWEST_NAME else mark * (share >= _NARROWEST_LABEL)
        colour = parts.colour(group, kind)
        segments.append(
            _Segment(colour, _width(share), f"{label} ({share:.0%})", text, rows[start])
        )
    return parts.still(_HTML.band(segments))


def _names(groups: Groups, group: int) -> tuple[str, str, str]:
    if group < 0:
        return "A theme that the HMM left empty", "×", ""
    return groups.label(group), groups.mark(group), groups.name(group).partition(",")[0]


def mix(
    groups: Groups, shares: Floats, smallest: float = _NARROWEST_LABEL, kept: Collection[int] = ()
) -> Markup:
    """The largest share first. Narrow ones share one grey part, unless they are `kept`."""
    own = shares >= smallest
    own[list(kept)] |= shares[list(kept)] >= _TRACE
    order = np.argsort(-shares, kind="stable").tolist()
    segments = [_share(groups, g, shares[g]) for g in order if own[g]]
    if (rest := shares[~own].sum()) >= 0.005:
        text = "others" if rest > 3 * smallest else ""
        segments.append(_Segment("none", _width(rest), f"Others ({rest:.0%})", text, None))
    return _HTML.band(segments)


def marks(rows: range, marked: Sequence[int], symbol: str, meaning: str) -> Markup:
    """A line of symbols, each under or over its sentence in a band."""
    inside = [row for row in marked if row in rows]
    shown = inside[:: len(inside) // _MOST_MARKS + 1]
    places = [(row, f"{(row - rows.start + 0.5) / len(rows):.2%}") for row in shown]
    return _HTML.marks(places, symbol, meaning)


def _share(groups: Groups, group: int, share: float) -> _Segment:
    width, title = _width(max(share, _NARROWEST_LABEL)), f"{groups.label(group)} ({share:.0%})"
    return _Segment(parts.colour(group, groups.kind), width, title, groups.mark(group), None)


def _width(share: float) -> str:
    return f"{1000 * share:.1f}"
