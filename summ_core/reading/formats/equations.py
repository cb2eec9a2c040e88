"""An Office equation on one line, so that a quarter never reads as 14."""

import re
from xml.etree.ElementTree import Element

from summ_core.reading.layout.blocks import lowered, raised


def equation_text(element: Element) -> str:
    if element.tag in ("t", "del"):
        return (element.text or "") if element.tag == "t" else ""
    parts = [(child.tag, equation_text(child)) for child in element]
    named = dict(parts)
    base, above, below = (named.get(tag, "") for tag in ("e", "sup", "sub"))
    match element.tag:
        case "f":
            return f"{_grouped(named.get('num', ''))}/{_grouped(named.get('den', ''))}"
        case "sSup" | "sSub" | "sSubSup":
            return base + lowered(below, base) + _power(above)
        case "rad":
            return f"{_power(named.get('deg', ''))}√{_grouped(base)}"
        case "nary":
            start = f"_{_grouped(below)}" if below else ""
            return f"{_sign(element, 'chr', '∫')}{start}{_power(above)} {base}"
        case "d":
            inner = ", ".join(text for tag, text in parts if tag == "e")
            return _sign(element, "begChr", "(") + inner + _sign(element, "endChr", ")")
    gap = " " if element.tag in ("func", "m", "mr", "eqArr") else ""
    return gap.join(text for _, text in parts if text)


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\w.]*|\([^()]*\)", text) else f"({text})"


def _power(text: str) -> str:
    return raised(text, "") if re.fullmatch(r"[-−+]?\d*", text) else f"^{_grouped(text)}"


def _sign(element: Element, tag: str, usual: str) -> str:
    found = element.find(f"*/{tag}")
    return usual if found is None else found.get("val", usual)
