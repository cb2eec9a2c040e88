"""MathML on one line, for web pages, abstracts and LibreOffice's formulas."""

from summ_core.reading.layout.notation import EDGE, bounds, fraction, root, scripts, stacked

_TAGS = "math mfrac msup msub msubsup munder munderover mroot msqrt mfenced mtable mtr"
FORMULA_TAGS = frozenset(_TAGS.split())


def spelled_part(tag: str, given: dict[str, str], inner: list[str]) -> str:
    """An element, from its attributes and the text of each element in it."""
    parts = [part.strip() for part in inner]
    match tag, parts:
        case "mfrac", [above, below]:
            has_bar = given.get("linethickness", "1").strip("0.ptxem")
            return (fraction if has_bar else stacked)(above, below)
        case "msup", [base, above]:
            return scripts(base, above=above)
        case ("msub", [_, _]) | ("msubsup", [_, _, _]):
            return scripts(*parts)
        case ("munder", [_, _]) | ("munderover", [_, _, _]):
            return bounds(*parts)
        case "mroot", [base, degree]:
            return root(base, degree)
        case "msqrt", _:
            return root("".join(parts))
        case "mfenced", _:
            between = given.get("separators", ",")[:1]
            return given.get("open", "(") + between.join(parts) + given.get("close", ")")
        case "mtable", _:
            return stacked(*parts)
        case "mtr", _:
            return " ".join(parts)
    return EDGE + "".join(inner)
