"""Nested JSON records as flat ones, in which each text has a dotted name such as "post.body".

A list may hold paragraphs, or the pieces of one: editors and chat programs cut a sentence
wherever its style changes, as in ["We will ", {"type": "bold", "text": "not"}, " pay."].
"""

import html
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from summ_core.reading.layout.wraps import is_finished
from summ_core.reading.tables.columns import is_text_name, prose_size

_SAMPLE = 200  # lists under one name


def flat_records(records: list[Any]) -> list[dict[str, str]]:
    """One list may be too short to show what it holds, so all of one name are judged together."""
    samples: dict[str, list[list[Any]]] = defaultdict(list)
    for record in records:
        for path, items in _lists(record, ""):
            if items[1:] and len(samples[path]) < _SAMPLE:
                samples[path].append(items)
    pieces = {path: _name_of_pieces(path, lists) for path, lists in samples.items()}
    return [_flat(record, pieces) for record in records]


def leaves(value: Any, path: str = "", pieces: Mapping[str, str] = {}) -> Iterator[tuple[str, str]]:
    """Each text with its name. `pieces` names the text of the lists that are to be joined."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from leaves(inner, _below(path, key), pieces)
    elif isinstance(value, list):
        if (name := pieces.get(path)) and _holds(value, path, name):
            yield name, _joined(value, name)
        elif _are_words(value):
            yield path, " ".join(value)
        else:
            for inner in value:
                yield from leaves(inner, path, pieces)
    elif value is not None:
        yield path, str(value)


def _flat(record: Any, pieces: Mapping[str, str]) -> dict[str, str]:
    found = defaultdict(list)
    for path, text in leaves(record, "", pieces):
        found[_encodable(path or "text")].append(_encodable(text))
    return {path: "\n\n".join(texts) for path, texts in found.items()}


def _lists(value: Any, path: str) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _lists(inner, _below(path, key))
    elif isinstance(value, list):
        yield path, value
        for inner in value:
            yield from _lists(inner, path)


def _name_of_pieces(path: str, lists: list[list[Any]]) -> str:
    """The name of the text in these lists, if most of their cuts fall within running text."""
    sizes: Counter[str] = Counter()
    for name, text in (leaf for items in lists for item in items for leaf in _own(item, path)):
        sizes[name] += prose_size([text])
    if not sizes.total():
        return ""
    name = max(sizes, key=sizes.__getitem__)
    cuts = [cut for items in lists if _holds(items, path, name) for cut in _cuts(items, name)]
    return name if sum(cuts) > len(cuts) / 2 else ""


def _cuts(items: list[Any], name: str) -> Iterator[bool]:
    """For each cut after an unfinished text, whether the next text goes on from it."""
    texts = [(t.replace("\xa0", " "), type(item)) for item in items if (t := _piece(item, name))]
    is_padded = bool(texts) and (texts[0][0][0] == " " or all(t[-1] == " " for t, _ in texts))
    for (left, left_form), (right, right_form) in pairwise(texts):
        if not is_finished(left.strip()):
            is_open = left[-1] == " " or right[0] in " .,;:!?)"
            # Thai and Chinese have no space to tell by.
            is_restyled = left_form is not right_form and "\u0e00" <= left[-1] <= "\u9fff"
            yield (is_open and not is_padded) or is_restyled


def _joined(items: list[Any], name: str) -> str:
    texts = [_piece(item, name) or "\n" for item in items]  # a line break or a picture has none
    struck = [*map(_is_struck, items)]
    if not any(struck):
        return "".join(texts)
    marked = zip(map(html.escape, texts), struck, strict=True)
    page = "".join(f"<s>{text}</s>" if is_struck else text for text, is_struck in marked)
    return page.replace("\n", "<br>")


def _piece(item: Any, name: str) -> str:
    """The text of an item, with that of any items within it, such as the words of a link."""
    found = [(path.rpartition(".")[2], text) for path, text in leaves(item)]
    own = [text for key, text in found if key in ("", name.rpartition(".")[2])]
    return "".join(own) or next((text for key, text in found if is_text_name(key)), "")


def _holds(items: list[Any], path: str, name: str) -> bool:
    """Whether the items have text themselves, unlike paragraphs that only hold more lists."""
    return any(own in (path, name) or is_text_name(own) for i in items for own, _ in _own(i, path))


def _own(value: Any, path: str) -> Iterator[tuple[str, str]]:
    """The strings that are in no list."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _own(inner, _below(path, key))
    elif isinstance(value, str):
        yield path, value


def _is_struck(item: Any) -> bool:
    """As in {"type": "strike"} or {"strikethrough": true}."""
    return any(
        ("strike" in path and text == "True") or (path.endswith("type") and "strike" in text)
        for path, text in leaves(item)
    )


def _are_words(items: list[Any]) -> bool:
    """A sentence as a tokenizer gives it."""
    are_single = all(isinstance(item, str) and len(item.split()) == 1 for item in items)
    return are_single and len(items) > 2 and is_finished(items[-1]) and not is_finished(items[0])


def _below(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()  # JSON can spell half of a surrogate pair
