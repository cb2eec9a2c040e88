"""Documents as coloured bands: in reading order, or as a mix."""

from collections.abc import Sequence
from html import escape

import numpy as np

from summ_core.arrays import Floats, Ints, run_starts
from summ_core.project.groups import Groups
from summ_core.views import parts

_NARROWEST_LABEL = 0.025  # of the band's width
_MOST_MARKS = 200


def in_order(groups: Groups, labels: Ints, rows: range) -> str:
    """One segment for each run of a label; a click opens its first sentence."""
    own = labels[rows]
    starts = run_starts(own) if rows else np.zeros(0, dtype=np.int64)
    sizes = np.diff(starts, append=len(own))
    pieces = zip(own[starts].tolist(), (sizes / max(len(own), 1)).tolist(), starts, strict=True)
    return _band([_segment(groups, label, share, rows[start]) for label, share, start in pieces])


def mix(groups: Groups, shares: Floats, smallest: float = _NARROWEST_LABEL) -> str:
    """The largest share first. Those too narrow for their number share one grey part."""
    order = np.argsort(-shares, kind="stable").tolist()
    segments = [_segment(groups, g, shares[g], None) for g in order if shares[g] >= smallest]
    if (rest := shares[shares < smallest].sum()) >= 0.005:
        segments.append(
            f'<span class="none" style="flex-grow:{1000 * rest:.1f}" title="Others ({rest:.0%})">'
            f"{'others' if rest > 3 * smallest else ''}</span>"
        )
    return _band(segments)


def marks(rows: range, marked: Sequence[int], symbol: str, meaning: str) -> str:
    """A line of symbols, each under or over its sentence in a band."""
    inside = [row for row in marked if row in rows]
    spans = (
        f'<span style="left:{(row - rows.start + 0.5) / len(rows):.2%}" title="{meaning}"'
        f"{parts.pick(row)}>{symbol}</span>"
        for row in inside[:: len(inside) // _MOST_MARKS + 1]
    )
    return f'<div class="marks">{"".join(spans)}</div>'


def _segment(groups: Groups, group: int, share: float, row: int | None) -> str:
    label = groups.label(group) if group >= 0 else "A theme that the HMM left empty"
    number = groups.mark(group) if group >= 0 else "×"
    return (
        f'<span class="{parts.colour(group)}" style="flex-grow:{1000 * share:.1f}" '
        f'title="{escape(label)} ({share:.0%})"{parts.pick(row)}>'
        f"{number if share >= _NARROWEST_LABEL else ''}</span>"
    )


def _band(segments: Sequence[str]) -> str:
    return f'<div class="band">{"".join(segments)}</div>'
