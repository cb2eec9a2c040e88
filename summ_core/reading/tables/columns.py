"""Which columns of a table hold its prose, its titles and its dates; and its rows as documents."""

import re
from collections.abc import Iterable, Sequence
from statistics import mean

from summ_core.reading.document import Document, numbered_name
from summ_core.reading.layout.blocks import Block, size_of
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.lines import from_plain_text
from summ_core.reading.layout.markup import has_tags, shown_title, text_blocks, without_entities
from summ_core.reading.layout.reasons import HIDDEN
from summ_core.reading.layout.wraps import is_finished
from summ_core.reading.tables.table import DataTable
from summ_core.support.errors import InputError

_TEXT_NAME = re.compile(
    r"(?:\w+\.)*(?:\w+[ _])?"
    r"(?:(?:full)?text[eo]?|body|content|article|abstract|testo|tekst|inhalt|текст)"
)
_TITLE_NAME = re.compile(
    r"(?:\w+[ _.])?(?:title|headline|heading|subject|titel|titre|t[ií]tulo|titolo|заголовок)"
)
_DATE_NAME = re.compile(
    r"(?:\w+[ _.]|start|pub|recorded)?"
    r"(?:date|published|created|timestamp|year|datum|fecha)(?:[ _]?(?:at|on|time|utc|published))?"
)
# Beside a column called "text", these say the same again or describe it.
_ABOUT_TEXT = re.compile(
    r"(?:.*[ _.])?(?:summar(?:y|ies)|highlights|references?|description|snippet|excerpt|lead"
    r"|keywords|affiliations?|address|authors?|bio|html)"
)
ANSWER_WORD = re.compile(
    r"(?i)\b(?:comment|feedback|answer|response|review|remark|question|note|suggest|improve"
    r"|(?:dis)?like|opinion|complain|pros\b|cons\b)"
)
_QUESTION = re.compile(r"Q\d|(?:Please )?(?i:tell us|describe|explain|share) |.*[?:]$")
_WORDED = re.compile(r"[^\W\d][,.]?[^\S\n]+\w|[\u0e00-\u9fff]")
_STYLING = re.compile(r"[\s*_]+")
_SHORTEST_ANSWER = 4  # words, on average
_TEXT_TO_TITLE = 5  # a text is at least this many times as long
_ARTICLE = 80  # words; a shorter cell has no headings
_SAMPLE = 200  # cells


def is_text_name(column: str) -> bool:
    return len(column) < 60 and _TEXT_NAME.fullmatch(_key(column)) is not None


def is_title_name(column: str) -> bool:
    return _TITLE_NAME.fullmatch(_key(column)) is not None


def _is_date_name(column: str) -> bool:
    return _DATE_NAME.fullmatch(_key(column)) is not None


def is_question(label: str) -> bool:
    return _QUESTION.match(label.strip()) is not None


def is_label(cell: str) -> bool:
    """Whether its words alone show that a cell heads a column."""
    return is_text_name(cell) or is_title_name(cell) or _asks(cell)


def is_answer_like(cell: str) -> bool:
    """ "Too few taps" and "Nothing" might be answers, but not "Main Concern" or "tweet_id"."""
    is_titled = " " in cell and cell.istitle()
    return not is_titled and (" " in cell or (cell.isalpha() and not cell.islower()))


def prose_size(cells: Iterable[str]) -> int:
    """Characters in cells that could be prose, unlike a number, a date or a web address."""
    return sum(len(cell) - cell.count("\n") for cell in cells if _WORDED.search(cell, 0, 200))


def find_columns(
    name: str, table: DataTable, text: str | None, title: str | None
) -> tuple[tuple[str, ...], str, list[str]]:
    """The columns of text and of titles, asked for or found, and any of prose that are left out.

    A title of "" means none.
    """
    main = _asked(name, table, text) if text else _main_column(name, table)
    others = [column for column in table.columns if column != main]
    prose = {column for column in others if not text and _is_prose(table, column)}
    if title is None:
        longest = _mean_words(table.cells(main)) / _TEXT_TO_TITLE
        short = (c for c in others if c not in prose or _mean_words(table.cells(c)) <= longest)
        named = [column for column in others if is_title_name(column)]
        likely = (c for c in short if not _is_date_name(c) and _are_titles(table, c))
        title = named[0] if named else next(likely, "")
    elif title:
        title = _asked(name, table, title)
    more = [c for c in others if c in prose and c != title and not is_title_name(c)]
    left = [c for c in more if is_text_name(main) and _ABOUT_TEXT.fullmatch(_key(c))]
    read = {main, *more} - set(left)
    return tuple(column for column in table.columns if column in read), title, left


def date_cells(table: DataTable) -> list[str]:
    dated = [*filter(_is_date_name, table.columns)]
    return table.cells(dated[0]) if dated else [""] * len(table.rows)


def row_documents(
    name: str, table: DataTable, texts: Sequence[str], title: str, dates: Sequence[str]
) -> list[Document]:
    """A document for each cell that has text, numbered from the first row under the header."""
    titles = table.cells(title) if title else [""] * len(table.rows)
    documents = []
    for row, bodies in enumerate(zip(*map(table.cells, texts), strict=True)):
        heading, date = shown_title(titles[row]), dates[row]
        said = set()  # an export may keep one text in two forms
        for column, body in zip(texts, map(str.strip, bodies), strict=True):
            if body and (wording := _STYLING.sub("", body)) not in said:
                said.add(wording)
                label = numbered_name(name, row + 1, heading, column if len(texts) > 1 else "")
                documents.append(_cell_document(label, body, heading, date))
    return [*documents, _hidden_document(name, table)] if table.hidden else documents


def _hidden_document(name: str, table: DataTable) -> Document:
    """Apart from the rest, so that it has no say in which columns are read."""
    blocks = (
        Block(block.text, HIDDEN, ((0, place),))
        for place, cell in table.hidden
        for block in text_blocks(cell)
    )
    return compose(f"{name} (hidden cells)", blocks)


def _cell_document(name: str, text: str, title: str, date: str) -> Document:
    if "&lt;" in text and not has_tags(text):  # some exports escape the markup too
        text = without_entities(text)
    if has_tags(text):
        return compose(name, text_blocks(text), title, date)
    return from_plain_text(name, without_entities(text), title, date, size_of(text) >= _ARTICLE)


def _main_column(name: str, table: DataTable) -> str:
    sizes = {column: prose_size(table.cells(column)) for column in table.columns}
    if (largest := max(sizes.values(), default=0)) == 0:
        raise InputError(f"{name} has no column of text.")
    named = [column for column in sizes if is_text_name(column) and sizes[column] > largest / 3]
    return max(named or sizes, key=sizes.__getitem__)


def _is_prose(table: DataTable, column: str) -> bool:
    """Answers in people's own words, unlike names, addresses and choices from a list."""
    cells = [cell.strip() for cell in table.cells(column) if cell.strip()][:_SAMPLE]
    own = [cell for cell in set(cells) if prose_size([cell]) and not cell.startswith(("{", "["))]
    if not own or len(own) <= len(cells) / 5:
        return False
    if 2 * sum(map(is_finished, own)) >= len(own) and _mean_words(own) >= _SHORTEST_ANSWER - 1:
        return True
    later = [word for cell in own for word in cell.split()[1:]]
    is_worded = 2 * sum(word[0].islower() for word in later) >= len(later)
    least = _SHORTEST_ANSWER / 2 if _asks(column) else _SHORTEST_ANSWER
    return is_worded and _mean_words(own) >= least and len(own) > len(cells) / 2


def _are_titles(table: DataTable, column: str) -> bool:
    cells = table.cells(column)
    fitting = {cell for cell in cells if 2 <= len(cell.split()) <= 20 and prose_size([cell])}
    are_sentences = 2 * sum(cell.endswith(".") for cell in fitting) > len(fitting)
    return len(fitting) > 0.8 * len(cells) and not (are_sentences or _asks(column))


def _asks(column: str) -> bool:
    return is_question(column) or ANSWER_WORD.search(column) is not None


def _mean_words(cells: Sequence[str]) -> float:
    return mean([size_of(cell) for cell in cells[:_SAMPLE] if cell] or [0])


def _asked(name: str, table: DataTable, wanted: str) -> str:
    alike = (column for column in table.columns if _key(column) == _key(wanted))
    if found := wanted if wanted in table.columns else next(alike, ""):
        return found
    raise InputError(f'{name} has no column "{wanted}". It has: {", ".join(table.columns)}.')


def _key(column: str) -> str:
    return " ".join(column.split()).casefold()
