"""An Office equation on one line, so that a quarter never reads as 14."""

from xml.etree.ElementTree import Element

from summ_core.reading.layout.blocks import fraction, grouped, lowered, power, root

UNREAD = "[formula]"  # for one that is an embedded object, so that its sentence shows the gap


def equation_text(element: Element) -> str:
    if element.tag in ("t", "del"):
        return (element.text or "") if element.tag == "t" else ""
    parts = [(child.tag, equation_text(child)) for child in element]
    named = dict(parts)
    base, above, below = (named.get(tag, "") for tag in ("e", "sup", "sub"))
    match element.tag:
        case "f":
            return fraction(named.get("num", ""), named.get("den", ""))
        case "sSup" | "sSub" | "sSubSup":
            return power(base + lowered(below, base), above)
        case "rad":
            return root(base, named.get("deg", ""))
        case "nary":
            start = f"_{grouped(below)}" if below else ""
            return f"{_sign(element, 'chr', '∫')}{power(start, above)} {base}"
        case "d":
            inner = ", ".join(text for tag, text in parts if tag == "e")
            return _sign(element, "begChr", "(") + inner + _sign(element, "endChr", ")")
    gap = " " if element.tag in ("func", "m", "mr", "eqArr") else ""
    return gap.join(text for _, text in parts if text)


def _sign(element: Element, tag: str, usual: str) -> str:
    found = element.find(f"*/{tag}")
    return usual if found is None else found.get("val", usual)
