"""Text as it should read in a message or a chart."""

from collections.abc import Sequence
from html import escape


def few(names: Sequence[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if names[most:] else "")


def as_text(text: str) -> str:
    """Plotly renders tags and $ in its labels."""
    return escape(text, quote=False).replace("$", "&#36;")
