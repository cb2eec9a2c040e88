"""ROUGE and cluster files, for a program's own evaluation."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path

from summ_core.api.summary import Summary
from summ_core.evaluation import rouge as scorer
from summ_core.evaluation.rouge import Mode, Score
from summ_core.reading import clusters
from summ_core.reading.clusters import Cluster
from summ_core.support.errors import InputError, SettingsError


def rouge(
    summary: str | Summary,
    references: str | Iterable[str],
    *,
    mode: Mode | None = None,
    stem: bool = True,
) -> dict[str, Score]:
    """ROUGE-1, ROUGE-2 and ROUGE-SU4, each with its `recall`, `precision` and `f`.

    `mode` is "ascii", as the Perl script, or "unicode". The references decide unless it is given.
    """
    text = summary.text if isinstance(summary, Summary) else summary
    listed = [references] if isinstance(references, str) else list(references)
    if not all(isinstance(each, str) for each in (text, *listed)):
        raise SettingsError("ROUGE compares a summary with references, all of them text.")
    return scorer.rouge(text, listed, mode=mode or scorer.mode_for(listed), stem=stem).scores


def read_clusters(path: str | os.PathLike[str]) -> list[Cluster]:
    """Each cluster's `id`, `query`, `documents` and `references`. A bad line raises a warning."""
    found = []
    for cluster in clusters.read_clusters(Path(path)):
        if isinstance(cluster, InputError):
            warnings.warn(str(cluster), stacklevel=2)
        else:
            found.append(cluster)
    if not found:
        raise InputError(f"{path} has no clusters.")
    return found
