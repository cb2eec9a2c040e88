"""The HMM's segmentation, with each switch off, beside TextTiling."""

from concurrent.futures import Executor
from pathlib import Path

import numpy as np

from results_page import plain_kmeans
from results_page.data import Segments, segmented_texts, split_file
from results_page.markdown import table
from results_page.text_tiling import text_tiling
from results_page.variants import BY_WORDS, PAPER, TUNED, variants
from summ_core.evaluation.segmentation import pk, window_diff
from summ_core.mkm_hmm.tuned import THEME_DEPARTURES, themes_of
from summ_core.pipeline.catalogue import HMM
from summ_core.reading.document import Document
from summ_core.summarizing.workspace import workspace_of
from summ_core.support.arrays import Floats, Ints

# Words in a pseudo-sentence, and pseudo-sentences in a block: the best tried on each dev set.
TILING = {"spliced": (25, 4), "meetings": (300, 2)}
_SYSTEMS = {
    TUNED,
    BY_WORDS,
    PAPER,
    f"{PAPER}, unigram",
    *(f"`{each.name}` off" for each in THEME_DEPARTURES),
}


def tables(folder: Path, split: str, pool: Executor) -> dict[str, str]:
    sets = {name: segmented_texts(split_file(folder, name, split)) for name in TILING}
    errors = [list(pool.map(_errors, texts, [name] * len(texts))) for name, texts in sets.items()]
    rows = (
        [system, *(f"{x:.3f}" for own in errors for x in np.mean([e[system] for e in own], axis=0))]
        for system in errors[0][0]
    )
    header = [f"{name} {measure}" for name in sets for measure in ("Pk", "WindowDiff")]
    return {"segmentation": table(["System", *header], rows)}


def _errors(segments: Segments, name: str) -> dict[str, Floats]:
    units = [unit for segment in segments for unit in segment]
    gold = np.repeat(np.arange(len(segments)), [len(segment) for segment in segments])
    work = workspace_of([Document.from_sentences("text", units)])

    def errors(found: Ints) -> Floats:
        return np.array([pk(gold, found), window_diff(gold, found)])

    systems = variants(HMM)
    found = {
        f"HMM {variant}": errors(themes_of(work, settings).theme)
        for variant, settings in systems.items()
        if variant in _SYSTEMS
    }
    for preset in (TUNED, PAPER):
        runs = []
        for seed in plain_kmeans.SEEDS:
            with plain_kmeans.with_plain_kmeans(work.corpus, seed) as plain:
                runs.append(errors(themes_of(plain, systems[preset]).theme))
        found[f"HMM {preset}, {plain_kmeans.LABEL}"] = np.mean(runs, axis=0)
    return found | {
        "TextTiling": errors(text_tiling(units, *TILING[name])),
        "No boundaries": errors(np.zeros_like(gold)),
    }
