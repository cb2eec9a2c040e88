"""A map of the topics, on which those with similar words lie close and none hides another."""

import math
from dataclasses import dataclass

import numpy as np

from summ_core.sslda.model import TopicFit
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Floats

MOST_TOPICS = 22  # with the question and the rest, they fill five rows of five
_COLUMNS = 5
_PULL = 0.8  # of the way to the question; from afar, a line to it would cross other topics


@dataclass(frozen=True, eq=False)
class TopicMap:
    """Places are in cells, each of which has room for a topic and its label."""

    width: float
    height: int
    centres: Floats  # of the topics that were asked for, then of the question, then of the rest


@remembered(2)
def topic_map(
    work: Workspace, fit: TopicFit, shown: tuple[int, ...], closeness: tuple[float, ...]
) -> TopicMap:
    """Principal coordinates of the Hellinger distances between topics, each moved to a free cell.

    The question goes to the mean of the topics' places, weighted by their closeness to it, and
    those with more than an even share of it gather round.
    """
    from scipy.optimize import linear_sum_assignment

    roots = np.exp(fit.log_beta[list(shown)] / 2)
    roots -= roots.mean(axis=0)
    axes = np.linalg.eigh(roots @ roots.T)[1][:, [-1, max(-2, -len(shown))]]
    axes *= np.where((axes**3).sum(axis=0) < 0, -1, 1)  # an eigenvector's sign is arbitrary
    # Ranks spread the topics evenly, where raw coordinates would crowd the middle.
    wanted = (axes.argsort(axis=0).argsort(axis=0) + 0.5) / len(shown)
    question = np.average(wanted, axis=0, weights=np.add(closeness, 1e-9))
    near = np.array(closeness) > 1 / fit.phi.shape[1]
    wanted[near] += _PULL * (question - wanted[near])
    wanted = np.vstack([wanted, question, [1, 1]])

    columns = min(_COLUMNS, math.ceil(math.sqrt(1.3 * len(wanted))))
    rows = math.ceil(len(wanted) / columns)
    cells = np.array([(x + 0.5 + y % 2 / 2, y + 0.5) for y in range(rows) for x in range(columns)])
    size = np.array([columns + 0.5, rows])
    costs = ((wanted[:, None] * size - cells) ** 2).sum(axis=2)
    costs[np.append(near, [True, False])] *= len(shown)  # these get their way first
    costs[-2] *= len(shown)
    return TopicMap(columns + 0.5, rows, cells[linear_sum_assignment(costs)[1]])
