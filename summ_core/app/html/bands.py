"""Documents as coloured bands: in reading order, or as a mix."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.templating import Macros
from summ_core.project.groups import Groups
from summ_core.support.arrays import Floats, Ints, run_starts

_HTML = Macros("html/bands")
_NARROWEST_LABEL = 0.025  # of the band's width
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
    sizes = np.diff(starts, append=len(own))
    pieces = zip(own[starts].tolist(), (sizes / max(len(own), 1)).tolist(), starts, strict=True)
    return _HTML.band(
        [_segment(groups, label, share, rows[start]) for label, share, start in pieces]
    )


def mix(
    groups: Groups, shares: Floats, smallest: float = _NARROWEST_LABEL, kept: Collection[int] = ()
) -> Markup:
    """The largest share first. Narrow ones share one grey part, unless they are `kept`."""
    own = shares >= smallest
    own[list(kept)] |= shares[list(kept)] >= _TRACE
    order = np.argsort(-shares, kind="stable").tolist()
    segments = [_segment(groups, g, shares[g], None, widened=True) for g in order if own[g]]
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


def _segment(
    groups: Groups, group: int, share: float, row: int | None, widened: bool = False
) -> _Segment:
    label = groups.label(group) if group >= 0 else "A theme that the HMM left empty"
    number = groups.mark(group) if group >= 0 else "×"
    width = max(share, _NARROWEST_LABEL) if widened else share
    text = number if width >= _NARROWEST_LABEL else ""
    return _Segment(parts.colour(group), _width(width), f"{label} ({share:.0%})", text, row)


def _width(share: float) -> str:
    return f"{1000 * share:.1f}"
