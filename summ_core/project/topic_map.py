"""A map of the topics, on which those with similar words lie close and none hides another."""

from dataclasses import dataclass

import numpy as np

from summ_core.sslda.model import TopicFit
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Floats, divide, shares

_SIDE = 420  # pixels
_INKED = 0.3  # share of the map under circles
_SMALLEST = 9.0  # radius that still holds a number
_GAP = 4.0


@dataclass(frozen=True, eq=False)
class TopicMap:
    side: int
    centres: Floats
    radii: Floats


@remembered()
def topic_map(work: Workspace, fit: TopicFit) -> TopicMap:
    """Principal coordinates of the Hellinger distances between topics, then pushed apart."""
    radii = np.maximum(_SIDE * np.sqrt(_INKED * shares(fit.phi.sum(axis=0)) / np.pi), _SMALLEST)
    roots = np.exp(fit.log_beta / 2)
    roots -= roots.mean(axis=0)
    axes = np.linalg.eigh(roots @ roots.T)[1][:, [-1, max(-2, -len(radii))]]
    axes *= np.where((axes**3).sum(axis=0) < 0, -1, 1)  # an eigenvector's sign is arbitrary
    # Ranks spread the topics evenly, where raw coordinates would crowd the middle.
    centres = _SIDE * (axes.argsort(axis=0).argsort(axis=0) + 1) / (len(radii) + 1)
    clearance = radii[:, None] + radii + _GAP
    for _ in range(200):
        apart = centres[:, None] - centres
        distance = np.linalg.norm(apart, axis=2)
        push = divide(np.maximum(clearance - distance, 0), distance)
        centres += 0.4 * np.sum(push[:, :, None] * apart, axis=1)
        centres = np.clip(centres, radii[:, None] + _GAP, _SIDE - radii[:, None] - _GAP)
    return TopicMap(_SIDE, centres, radii)
