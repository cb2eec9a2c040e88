"""Sentence features. Importing a module declares its features, in the order of their sliders."""

from summ_core.summarizing.features import added, li_li, meaning

__all__ = ["added", "li_li", "meaning"]
