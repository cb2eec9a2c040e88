"""Sentence features. Importing a module declares its features, in the order of their sliders."""

from summ_core.features import li_li  # isort: skip
from summ_core.features import added, meaning

__all__ = ["added", "li_li", "meaning"]
