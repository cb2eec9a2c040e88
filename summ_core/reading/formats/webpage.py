"""A saved web page. trafilatura tells which of its text is the article; nothing is fetched."""

import re
import warnings
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from summ_core.reading.dates import iso_date
from summ_core.reading.document import Document
from summ_core.reading.layout.blocks import Block, size_of
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.markup import html_blocks
from summ_core.reading.layout.reasons import HEADING, MENU, OUTSIDE, PROSE
from summ_core.reading.layout.wraps import is_finished
from summ_core.reading.open_file import OpenFile
from summ_core.support.errors import InputError

with warnings.catch_warnings(action="ignore"):  # urllib3 misses a proxy library that is never used
    import trafilatura

# On a short page trafilatura falls back to all the text, so these go first, unless they are it.
_MARGINS = "//nav | //footer | //aside | //*[@role='navigation']"
_MAIN = "//main | //*[@role='main']"
_OPENING = 80  # characters, by which a text is found again
# trafilatura takes an id such as "social-costs" for a margin's, though many programs name every
# section of a text after its heading.
_HEADING = "(h1 | h2 | h3 | h4 | h5 | h6)"
_SECTIONS = f"(//section | //div[contains(@class, 'section')])[@id][{_HEADING}]"
# trafilatura misses text that stands between an article's pictures or listings in no paragraph.
_LOOSE_TEXT = "text() | (a | b | i | em | strong | code | tt)[not(@class)]//text()"
_DATES = """//meta[contains(@property, 'published_time') or @itemprop='datePublished'
    or @name='date' or @name='DC.date' or @name='citation_date'
    or @name='citation_publication_date']/@content"""
_LINKED_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]+)')
_SHORT = 8  # words; outside the article, fewer that make no sentence are a button or a label


def read_webpage(opened: OpenFile) -> list[Document]:
    return [page_document(opened.name, opened.one_text())]


def page_document(
    name: str, markup: str, address: str = "", saved: Mapping[str, str] = {}
) -> Document:
    blocks = html_blocks(markup, address=address, saved=saved)
    if "<html" not in markup[:4096].lower():
        markup = f"<html><body>{markup}</body></html>"
    tree: Any = trafilatura.load_html(markup)
    if tree is None or not blocks:
        raise InputError(f"{name} holds no article text. A script may load it: paste it instead.")
    title = _as_shown(tree.xpath("string(//h1)"), blocks) or tree.findtext(".//title") or ""
    dates = [*tree.xpath(_DATES), *_LINKED_DATE.findall(markup), *tree.xpath("//time/@datetime")]
    # The tree stops at some depth of unclosed tags, and what it never held is not judged by it.
    outside = _pairs(" ".join(tree.itertext())) - _pairs(_article(tree))
    judged = (_judged(block, outside) for block in blocks)
    return compose(name, judged, title, next(filter(None, map(iso_date, dates)), ""))


def _as_shown(heading: str, blocks: list[Block]) -> str:
    """A heading without the text that it hides, or the ¶ of its own link."""
    texts = (block.text.rstrip("¶") for block in blocks if block.reason == HEADING)
    own = (text for text in texts if all(w in heading for w in re.findall(r"\w+", text)))
    return max(own if heading.strip() else (), key=len, default="")


def _article(tree: Any) -> str:
    whole = _paragraph_size(tree)
    chapters = [*filter(_is_named_after_heading, tree.xpath(_SECTIONS))]
    if chapters[1:] and sum(map(_paragraph_size, chapters)) > whole / 2:
        for chapter in chapters:
            del chapter.attrib["id"]
    for margin in tree.xpath(_MARGINS):
        if _paragraph_size(margin) > whole / 2:
            margin.tag = "div"
            margin.attrib.clear()
        else:
            margin.drop_tree()
    for span in tree.iter("span"):  # which trafilatura would join to the words around it
        span.text, span.tail = f" {span.text or ''}", f" {span.tail or ''}"
    loose = _main_part(tree).xpath(_LOOSE_TEXT)
    body = _extracted(tree)
    return body and " ".join([_missed(tree, body), body, *loose])


def _extracted(tree: Any) -> str:
    found: Any = trafilatura.bare_extraction(tree, include_comments=False, favor_recall=True)
    return "" if found is None else " ".join(" ".join(found.body.itertext()).split())


def _missed(tree: Any, body: str) -> str:
    """trafilatura takes the first box that is named like a body, though the page frames more.

    Above that box stands a lead or an abstract. What follows it is seldom wanted, unless the box
    is only the first of many, as in a thread.
    """
    if not (frames := tree.xpath("(//h1)[1]/ancestor::article[1]") or tree.xpath(_MAIN)):
        return ""
    frames[0].set("itemprop", "articleBody")
    framed = _extracted(tree)
    lead, found, _ = framed.partition(body[:_OPENING])
    return framed if len(framed) > 3 * len(body) else lead if found else ""


def _is_named_after_heading(section: Any) -> bool:
    names = section.get("id"), section.xpath(f"string({_HEADING})")
    own, heading = (re.sub("[^a-z]", "", name.lower()) for name in names)
    return bool(own) and own in heading


def _main_part(element: Any) -> Any:
    """The innermost element that holds most of the page's text."""
    half = len(element.text_content()) / 2
    while larger := [part for part in element.xpath("*") if len(part.text_content()) > half]:
        element = larger[0]
    return element


def _paragraph_size(element: Any) -> int:
    return sum(len(paragraph.text_content()) for paragraph in element.iter("p"))


def _judged(block: Block, outside: set[tuple[str, str]]) -> Block:
    own = _pairs(block.text)
    if block.reason not in ("", PROSE) or len(own & outside) <= len(own) / 3:
        return block
    is_label = size_of(block.text) < _SHORT and not is_finished(block.text)
    return Block(block.text, MENU if is_label else OUTSIDE)


def _pairs(text: str) -> set[tuple[str, str]]:
    """Pairs of adjacent words, by which a paragraph is known again in other markup."""
    return set(pairwise(re.findall(r"[\u2e80-\u9fff]|[\w^]+", text)))
