"""Which text of a PPTX slide has the colour of all that lies behind it."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from summ_core.reading.archive import Archive
from summ_core.reading.formats.deck import Box
from summ_core.reading.layout.colours import BLACK, UNKNOWN, WHITE, blends_in

_FILLS = ("spPr/solidFill", "style/fillRef[@idx!='0']")
_MEASURES = ("x", "y", "cx", "cy")
_OF_MANY_COLOURS = ("gradFill", "pattFill", "blipFill", "graphic")


def unseen_runs(archive: Archive, part: str, slide: Element) -> Iterator[Element]:
    """The properties of each such run."""
    if slide.find(".//rPr/solidFill") is None:
        return
    parts = [part]
    for kind in ("slideLayout", "slideMaster", "theme"):
        parts += archive.linked(parts[-1], kind)[:1]
    named, background = {"white": WHITE, "black": BLACK}, WHITE
    shapes: list[tuple[Box | None, set[str]]] = []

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
            for bg in each.iterfind("bg"):
                plain = [*bg.iterfind("bgPr/solidFill"), *bg.iterfind("bgRef[@idx='1001']")]
                background = colour(plain[0]) if plain else UNKNOWN
            for shape in each.iterfind("spTree/*"):
                fills = {colour(fill) for path in _FILLS for fill in shape.iterfind(f".//{path}")}
                fills |= {UNKNOWN for inner in shape.iter() if inner.tag in _OF_MANY_COLOURS}
                shapes.append((box_of(shape), fills))
    for shape in slide.iterfind("cSld/spTree/*"):
        own = box_of(shape)
        papers = {background}.union(*(fills for box, fills in shapes if _may_meet(box, own)))
        for run in shape.iterfind(".//rPr"):
            behind = [*map(colour, run.iterfind("highlight"))] or papers
            if any(blends_in(colour(ink), *behind) for ink in run.iterfind("solidFill")):
                yield run


def box_of(shape: Element, corner: str = "off", size: str = "ext") -> Box | None:
    """None if the layout places it."""
    paths = (f"{at}/xfrm/{tag}" for at in (".", "spPr", "grpSpPr") for tag in (corner, size))
    given = dict(item for path in paths for each in shape.iterfind(path) for item in each.items())
    return Box(*(int(given[key]) for key in _MEASURES)) if given.keys() >= {*_MEASURES} else None


def _may_meet(one: Box | None, other: Box | None) -> bool:
    return not (one and other) or one.meets(other)
