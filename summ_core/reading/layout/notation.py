"""Powers, fractions and roots on one line, whichever format they came in."""

import re

EDGE = "\u2063"  # Unicode's invisible separator, which marks where a piece of a formula ends

_RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_ORDINALS = ("st", "nd", "rd", "th", "e", "er", "re", "ère", "ème", "o", "a")
_RUN_TOGETHER = re.compile(rf"(?<=\w){EDGE}+(?=[\d(]|\w?√)")


def without_edges(text: str) -> str:
    """An edge before a number is a space: 1 1/2 is not 11/2, and log2 8 is not log28."""
    return _RUN_TOGETHER.sub(" ", text).replace(EDGE, "") if EDGE in text else text


def raised(text: str, after: str) -> str:
    """A superscript in plain text, so that 10³ never reads as 103."""
    text = without_edges(text)
    if re.fullmatch(r"[-+−–\d, ]*", text):
        return text.translate(_RAISED)
    is_signed = re.match(r"[-+−–]\w", text)
    if is_signed or (after[-1:].isdigit() and text[0].isalnum() and text.strip() not in _ORDINALS):
        return power("", text.rstrip()) + text[len(text.rstrip()) :]
    is_note = after[-1:] in (".", "!", "?") and len(text) == 1 and text.isalpha()
    return f"[{text}]" if is_note else text


def lowered(text: str, after: str) -> str:
    """A subscript. "CO2" is clear as it is, and is what a query will say."""
    return text.translate(_LOWERED) if re.match(r"[\d/⁄]", after[-1:]) else text


def power(base: str, exponent: str) -> str:
    is_number = re.fullmatch(r"[-−+]?\d*", exponent)
    return base + (exponent.translate(_RAISED) if is_number else f"^{_grouped(exponent)}")


def scripts(base: str, below: str = "", above: str = "") -> str:
    index = lowered(below, base) if re.fullmatch(r"\w*", below) else f"_{_grouped(below)}"
    return _piece(power(base + index, above))


def bounds(base: str, below: str = "", above: str = "") -> str:
    """A sign such as ∑ or lim, with what stands under and over it."""
    return power(f"{base}_{_grouped(below)}" if below else base, above) + " "


def fraction(above: str, below: str) -> str:
    return _piece(f"{_grouped(above)}/{_grouped(below)}")


def stacked(*rows: str) -> str:
    """The rows of a matrix, or of a binomial coefficient, which is no fraction."""
    return "; ".join(row.strip() for row in rows)


def root(base: str, degree: str = "") -> str:
    return _piece(f"{power('', degree)}√{_grouped(base)}")


def _piece(text: str) -> str:
    return EDGE + text + EDGE


def _grouped(term: str) -> str:
    term = without_edges(term).strip()
    return term if re.fullmatch(r".|[\w.]*|\([^()]*\)", term) else f"({term})"
