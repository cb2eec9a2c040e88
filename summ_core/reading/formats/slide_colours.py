"""Which text of a PPTX slide has the colour of all that lies behind it."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from summ_core.reading.archive import Archive
from summ_core.reading.layout.colours import BLACK, UNKNOWN, WHITE, blends_in

_FILLS = ("spPr/solidFill", "style/fillRef[@idx!='0']")
_OF_MANY_COLOURS = ("gradFill", "pattFill", "blipFill", "graphic")


def unseen_runs(archive: Archive, part: str, slide: Element) -> Iterator[Element]:
    """The properties of each such run."""
    if slide.find(".//rPr/solidFill") is None:
        return
    parts = [part]
    for kind in ("slideLayout", "slideMaster", "theme"):
        parts += archive.linked(parts[-1], kind)[:1]
    named, background = {"white": WHITE, "black": BLACK}, WHITE
    shapes: list[tuple[list[range], set[str]]] = []

    def colour(fill: Element) -> str:
        """A tinted one is not known."""
        if len(fill) != 1 or len(fill[0]):
            return UNKNOWN
        value = fill[0].get("lastClr") or fill[0].get("val", UNKNOWN)
        return named.get(value, value)

    for member in reversed(parts):
        for each in archive.elements(member, "clrScheme", "clrMap", "overrideClrMapping"):
            named |= {entry.tag: colour(entry) for entry in each}
            named |= {name: named.get(other, UNKNOWN) for name, other in each.items()}
    for member in reversed(parts):
        for each in archive.elements(member, "cSld"):
            for own in each.iterfind("bg"):
                plain = [*own.iterfind("bgPr/solidFill"), *own.iterfind("bgRef[@idx='1001']")]
                background = colour(plain[0]) if plain else UNKNOWN
            for shape in each.iterfind("spTree/*"):
                fills = {colour(fill) for path in _FILLS for fill in shape.iterfind(f".//{path}")}
                fills |= {UNKNOWN for inner in shape.iter() if inner.tag in _OF_MANY_COLOURS}
                shapes.append((_box(shape), fills))
    for shape in slide.iterfind("cSld/spTree/*"):
        papers = {background}.union(*(fills for box, fills in shapes if _meet(box, _box(shape))))
        for run in shape.iterfind(".//rPr"):
            if any(blends_in(colour(ink), *papers) for ink in run.iterfind("solidFill")):
                yield run


def _box(shape: Element) -> list[range]:
    """Across and down; nothing if the layout places it."""
    corner, size = shape.find("*/xfrm/off"), shape.find("*/xfrm/ext")
    if corner is None or size is None:
        return []
    edges = ((int(corner.get(axis, 0)), int(size.get(f"c{axis}", 0))) for axis in "xy")
    return [range(start, start + length) for start, length in edges]


def _meet(one: list[range], other: list[range]) -> bool:
    return all(a.start <= b.stop and b.start <= a.stop for a, b in zip(one, other, strict=False))
