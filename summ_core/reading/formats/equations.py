"""An Office equation on one line, so that a quarter never reads as 14."""

from xml.etree.ElementTree import Element

from summ_core.reading.layout.notation import EDGE, bounds, fraction, root, scripts, stacked

UNREAD = "[formula]"  # for one that is an embedded object, so that its sentence shows the gap


def equation_text(element: Element) -> str:
    if element.tag == "t":
        return element.text or ""
    if element.tag == "del" or _setting(element, "show", "1") in ("0", "off", "false"):
        return ""
    parts = [(child.tag, equation_text(child)) for child in element]
    named, filled = dict(parts), [text for _, text in parts if text]
    base, above, below = (named.get(tag, "") for tag in ("e", "sup", "sub"))
    match element.tag:
        case "f":
            spell = stacked if _setting(element, "type", "bar") == "noBar" else fraction
            return spell(named.get("num", ""), named.get("den", ""))
        case "sSup" | "sSub" | "sSubSup":
            return scripts(base, below, above)
        case "rad":
            return root(base, named.get("deg", ""))
        case "nary":
            return bounds(_setting(element, "chr", "∫"), below, above) + base
        case "limLow":
            return bounds(base, named.get("lim", ""))
        case "acc" | "bar":
            return base + _setting(element, "chr", "\u0302" if element.tag == "acc" else "\u0305")
        case "d":
            inner = _setting(element, "sepChr", "|").join(filled)
            return _setting(element, "begChr", "(") + inner + _setting(element, "endChr", ")")
        case "m" | "eqArr":
            return stacked(*filled)
        case "oMath":
            return EDGE + "".join(filled)
    return (" " if element.tag in ("func", "mr") else "").join(filled)


def _setting(element: Element, name: str, usual: str) -> str:
    found = element.find(f"{element.tag}Pr/{name}")
    return usual if found is None else found.get("val", usual)
