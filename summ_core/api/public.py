"""The public names. `summ_core` hands them on."""

from summ_core.api.analysis import Analysis, analyse
from summ_core.api.explanations import (
    Explanation,
    coverage,
    explain,
    explain_query,
    stability,
    what_would_flip,
)
from summ_core.api.scoring import read_clusters, rouge
from summ_core.api.summary import Summary
from summ_core.api.table import Table
from summ_core.explaining.flip import Flip
from summ_core.explaining.table.columns import Cell, Column
from summ_core.explaining.tracing.sources import Source, TracedSentence
from summ_core.explaining.whole import Coverage, QueryEffect
from summ_core.pipeline.plugins import add_feature, add_method
from summ_core.pipeline.quotation import Quotation
from summ_core.reading.document import Document
from summ_core.reading.sources import from_texts, read
from summ_core.summarizing.weights import Weights, load_weights
from summ_core.support.errors import InputError, SettingsError, SummLensError

__all__ = [
    "Analysis",
    "Cell",
    "Column",
    "Coverage",
    "Document",
    "Explanation",
    "Flip",
    "InputError",
    "QueryEffect",
    "Quotation",
    "SettingsError",
    "Source",
    "SummLensError",
    "Summary",
    "Table",
    "TracedSentence",
    "Weights",
    "add_feature",
    "add_method",
    "analyse",
    "coverage",
    "explain",
    "explain_query",
    "from_texts",
    "load_weights",
    "read",
    "read_clusters",
    "rouge",
    "stability",
    "what_would_flip",
]
