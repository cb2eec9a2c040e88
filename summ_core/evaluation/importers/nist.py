"""DUC 2005-2007 and TAC 2008-2009: topics, news articles and model summaries from NIST.

NIST's data needs an agreement, so these readers were tested on the layout only.
The files are SGML with no root and with bare ampersands, which XML parsers refuse.
"""

import re
from pathlib import Path

from summ_core.evaluation.importers.rows import Row, cluster_row, document_row
from summ_core.evaluation.importers.source import CorpusFiles, read_text
from summ_core.reading.formats.sgml import headline_of, paragraphs_of, without_tags
from summ_core.support.errors import InputError


def import_duc(source: CorpusFiles) -> list[Row]:
    path = source.find("duc*_topics.sgml")
    rows = []
    for topic in _elements(path, read_text(path), "topic"):
        name = _field(path, topic, "num")
        articles = _field(path, topic, "docs").split()
        query = _query(path, topic, "narr")
        # The id's last letter names whoever chose the articles; the models' names leave it out.
        rows.append(_cluster(source, name, query, articles, models=name[:-1]))
    return rows


def import_tac(source: CorpusFiles, document_set: str) -> list[Row]:
    """Set A holds each topic's first articles, and set B the later ones of the update task."""
    path = source.find("*_topics.xml")
    rows = []
    for topic in _elements(path, read_text(path), "topic"):
        docset = _elements(path, topic, f"docset{document_set}")[0]
        ids = re.findall(r"""\bid\s*=\s*["']([^"']+)""", docset)
        if len(ids) < 2:
            raise InputError(f"{path}: a <docset{document_set}> lacks its id or its documents.")
        name, *articles = ids
        models = f"{name.partition('-')[0][:-1]}-{document_set}"  # D0801A-B has D0801-B.M.100.…
        rows.append(_cluster(source, name, _query(path, topic, "narrative"), articles, models))
    return rows


def _cluster(source: CorpusFiles, name: str, query: str, articles: list[str], models: str) -> Row:
    documents = [_article(source.find(f"{name}/{article}")) for article in articles]
    references = map(read_text, source.find_all(f"ROUGE/models/{models}.M.*"))
    return cluster_row(name, query, documents, references)


def _query(path: Path, topic: str, narrative_tag: str) -> str:
    """The title as a sentence, then the narrative."""
    title = _field(path, topic, "title")
    stop = "" if title.endswith((".", "?", "!")) else "."
    return f"{title}{stop} {_field(path, topic, narrative_tag)}"


def _article(path: Path) -> Row:
    markup = read_text(path)
    body = "\n\n".join(_elements(path, markup, "TEXT"))
    return document_row(path.name, paragraphs_of(body), headline_of(markup))


def _field(path: Path, markup: str, tag: str) -> str:
    text = without_tags(_elements(path, markup, tag)[0])
    if not text:
        raise InputError(f"{path}: a <{tag}> element is empty.")
    return text


def _elements(path: Path, markup: str, tag: str) -> list[str]:
    """Every element of this name, with its own tags. There must be one at least."""
    found: list[str] = _element_pattern(tag).findall(markup)
    if len(found) < len(re.findall(rf"<{tag}\b", markup, re.IGNORECASE)):
        raise InputError(f"{path}: a <{tag}> element is not closed.")
    if not found:
        raise InputError(f"{path}: a <{tag}> element is missing.")
    return found


def _element_pattern(tag: str) -> re.Pattern[str]:
    return re.compile(rf"<{tag}\b.*?</{tag}\s*>", re.DOTALL | re.IGNORECASE)
