"""SummLens: see how an extractive summary gets made.

    documents = summ_core.read("articles/")
    analysis = summ_core.analyse(documents)
    print(analysis.summarize("Why did the levee fail?").text)

The names in `__all__` are the public API. Submodules, and names that start with an
underscore, are private and may change.
"""

from summ_core.errors import InputError, SettingsError, SummLensError
from summ_core.pipeline import Analysis, analyse
from summ_core.reading.document import Document
from summ_core.reading.sources import from_texts, read
from summ_core.summary import Quotation, Summary
from summ_core.weights import Weights, load_weights

__all__ = [
    "Analysis",
    "Document",
    "InputError",
    "Quotation",
    "SettingsError",
    "SummLensError",
    "Summary",
    "Weights",
    "analyse",
    "from_texts",
    "load_weights",
    "read",
]
