"""How any deck is laid out: its slides, the boxes on a slide, and the points in a box."""

from collections.abc import Iterable, Sequence
from math import dist
from typing import NamedTuple

from summ_core.reading.document import Document
from summ_core.reading.layout.blocks import Block, listed, size_of, with_reason
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.reasons import HEADING, HIDDEN, LIST_ITEM, PROSE
from summ_core.reading.layout.runs import StyledText, run_blocks
from summ_core.reading.layout.wraps import BULLET, is_finished

_SHORTEST_POINT = 4  # words; slides have few full stops, and less than this is a label


class Box(NamedTuple):
    """From the slide's top left corner, in the file's own unit."""

    x: float
    y: float
    width: float
    height: float

    def meets(self, other: "Box") -> bool:
        is_level = self.y <= other.y + other.height and other.y <= self.y + self.height
        return is_level and self.x <= other.x + other.width and other.x <= self.x + self.width


class Shape(NamedTuple):
    blocks: list[Block]
    box: Box | None = None
    is_title: bool = False


def deck(name: str, slides: Iterable[Iterable[Block]]) -> list[Document]:
    blocks = (
        block._replace(places=((0, f"slide {number}"),))
        for number, slide in enumerate(slides, start=1)
        for block in slide
    )
    return [compose(name, blocks)]


def point(runs: Iterable[StyledText], depth: int | None) -> list[Block]:
    """A paragraph of a slide. `depth` is its level in a list, if it has a bullet."""
    (text, _, _), *hidden = run_blocks(runs)
    says_enough = size_of(text) >= _SHORTEST_POINT or is_finished(text.strip())
    if depth is None:
        return [Block(text, PROSE if says_enough else HEADING), *hidden]
    return [listed(Block(text, PROSE if says_enough else LIST_ITEM), depth), *hidden]


def arranged(shapes: Iterable[Shape], slide: Box | None) -> list[Block]:
    """A file holds its shapes as they were drawn, but a list must follow the words that head it.

    So the title comes first, and a list comes after its label. What lies off the slide is hidden.
    """
    shown, parked = list[Shape](), list[Block]()
    for shape in shapes:
        if slide and shape.box and not shape.box.meets(slide):
            parked += with_reason(shape.blocks, HIDDEN)
        else:
            shown.append(shape)
    texts = [_texts(shape) for shape in shown]
    lists = {at for at, own in enumerate(texts) if own and BULLET.match(own[0])}
    labels = {
        at: shape.box
        for at, (shape, own) in enumerate(zip(shown, texts, strict=True))
        if own and shape.box and not (shape.is_title or at in lists or is_finished(own[-1]))
    }
    taken = [box for at in lists if (box := shown[at].box)]

    def turn(at: int) -> tuple[bool, int, bool]:
        box = shown[at].box
        label = _label_of(box, labels, taken) if box and at in lists else None
        return not shown[at].is_title, at if label is None else label, label is not None

    return [b for at in sorted(range(len(shown)), key=turn) for b in shown[at].blocks] + parked


def _texts(shape: Shape) -> list[str]:
    read = (block for block in shape.blocks if block.reason in (PROSE, HEADING, LIST_ITEM))
    return [text for block in read if (text := block.text.strip())]


def _label_of(box: Box, labels: dict[int, Box], lists: Sequence[Box]) -> int | None:
    """The nearest label that stands above a list or to its left, with no other list between."""
    middle_x, middle_y = box.x + box.width / 2, box.y + box.height / 2
    distances = {}
    for at, label in labels.items():
        x, y = label.x + label.width / 2, label.y + label.height / 2
        if y < box.y and (box.x < x < box.x + box.width or label.x < middle_x < 2 * x - label.x):
            way = Box(middle_x, y, 0, box.y - y)
        elif x < box.x and box.y < label.y + label.height and label.y < middle_y:
            way = Box(x, middle_y, box.x - x, 0)
        else:
            continue
        if not any(other is not box and other.meets(way) for other in lists):
            distances[at] = dist(label[:2], box[:2])
    return min(distances, key=distances.__getitem__, default=None)
