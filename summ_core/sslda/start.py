"""A first φ that hardly depends on the seed: the best of several k-means on the main axes.

EM seldom moves a sentence far from where it starts, so the start decides the topics.
"""

from typing import Any

import numpy as np

from summ_core.sslda.context import Context
from summ_core.summarizing.blend import Blend, Rows
from summ_core.support.arrays import Floats, Sparse, unit

_STARTS = (8, 16)  # of k-means: the fewest and the most
_EFFORT = 80_000  # starts × sentences × topics, between those bounds
_CANDIDATES = 4  # drawn for each first centre
_ROUNDS = 6  # of each start; EM finishes the work
_MEANING_SHARE = 0.3  # cosines of meaning vary more than those of words, so this is about half
_MOST_AXES = 30
_SPARE_AXES = 8  # the last axes of a power iteration are the least exact, and are dropped
_POWER_STEPS = 3  # of two products each
_SAMPLE = 500  # sentences that k-means sees, at most, or ten for each topic
_ROUGH = np.float32  # exact enough for a start, and twice as quick
_ROUNDING = 1e-12  # of a squared length, in that precision


def steady_start(vectors: Sparse, context: Context, topics: int, seed: int) -> Floats:
    random = np.random.default_rng(seed)
    likeness = Blend(vectors.astype(_ROUGH), context.meanings, _MEANING_SHARE)
    around = Context(None if context.weights is None else context.weights.astype(_ROUGH))
    points = _on_main_axes(likeness, around, min(topics, _MOST_AXES), random)
    sample = points[:: len(points) // max(_SAMPLE, 10 * topics) + 1]
    centres = _best_kmeans(sample, topics, random)
    return np.asarray(np.eye(topics)[(points @ centres.T).argmax(axis=1)])


def _on_main_axes(
    likeness: Blend, context: Context, count: int, random: np.random.Generator
) -> Floats:
    """The principal components of the sentences in context, by power iteration, as unit rows.

    With no more axes than topics, what remains is what many sentences share. Each is weighted by
    its variance, and not by the root of that, so the weak and doubtful ones count for less.
    """
    mean = np.full(len(likeness), 1 / len(likeness), dtype=_ROUGH)

    def covariance_times(columns: Any) -> Rows:
        lent = context.lent(columns)
        product = likeness @ (lent - mean @ lent)
        return context.mixed(product - mean @ product)

    drawn = random.random((count + _SPARE_AXES, len(likeness)), dtype=_ROUGH) - 0.5
    axes: Rows = np.ascontiguousarray(unit(drawn).T)
    for _ in range(_POWER_STEPS):
        # In place of C², Chebyshev's C² − vC + v²/8, with v the least variance on an axis so far:
        # of all such quadratics it leaves least of the directions that vary less than v.
        once = covariance_times(axes)
        least = np.einsum("sa,sa->a", axes, once).min()
        axes = _orthonormal(covariance_times(once) - least * once + least**2 / 8 * axes)
    variances, turn = np.linalg.eigh(axes.T @ covariance_times(axes))
    return unit(axes @ turn[:, -count:] * np.abs(variances[-count:]))


def _orthonormal(columns: Rows) -> Rows:
    """X L⁻ᵀ, with L Lᵀ = Xᵀ X: several times as fast as QR. Spare columns stay near 0."""
    exact = columns.astype(np.float64)
    products = exact.T @ exact
    products += _ROUNDING * (products.trace() or 1) * np.eye(len(products))
    return (exact @ np.linalg.inv(np.linalg.cholesky(products)).T).astype(_ROUGH)


def _best_kmeans(points: Floats, count: int, random: np.random.Generator) -> Floats:
    """The centres of the tightest clustering. All starts run at once, as clusters × starts."""
    starts = int(np.clip(_EFFORT // (len(points) * count), *_STARTS))
    centres = _first_centres(points, count, starts, random).reshape(count * starts, -1)
    columns = np.ascontiguousarray(points.T)
    for _ in range(_ROUNDS):
        cosines = (centres @ columns).reshape(count, -1)
        members = cosines == cosines.max(axis=0)
        sums = members.reshape(len(centres), -1).astype(_ROUGH) @ points
        centres = unit(sums)
    tightness = np.linalg.norm(sums, axis=1).reshape(count, starts).sum(axis=0)
    return np.asarray(centres[tightness.argmax() :: starts])


def _first_centres(points: Floats, count: int, starts: int, random: np.random.Generator) -> Floats:
    """Greedy k-means++: of a few points drawn far from the centres, the nearest to all joins."""
    chosen = np.zeros((count, starts), dtype=np.int64)
    columns, each = np.ascontiguousarray(points.T), np.arange(starts)
    nearest = np.full((starts, 1, len(points)), -1, dtype=_ROUGH)
    for cluster, dice in enumerate(random.random((count, starts, _CANDIDATES, 1), dtype=_ROUGH)):
        chances = ((1 - nearest) ** 2).cumsum(axis=2)
        drawn = (chances >= dice * chances[:, :, -1:]).argmax(axis=2)
        with_drawn = np.maximum(nearest, points[drawn] @ columns)
        best = with_drawn.sum(axis=2).argmax(axis=1)
        chosen[cluster], nearest = drawn[each, best], with_drawn[each, best, None]
    return points[chosen]
