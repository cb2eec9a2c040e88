"""Text as it should read in a message or a chart."""

import re
from collections.abc import Sequence
from html import escape


def few(names: Sequence[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if names[most:] else "")


def markdown_text(text: str) -> str:
    """Markdown that shows exactly this text, on one line."""
    escaped = re.sub(r"[\\`*_\[\]<>#|$~&!@]|:(?=\S)", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", escaped)


def as_text(text: str) -> str:
    """Plotly renders tags and $ in its labels."""
    return escape(text, quote=False).replace("$", "&#36;")
