"""The table of files, and a document as it was read."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from summ_core.app.html.templating import Macros
from summ_core.reading.document import Aside, Document, page_at, place_at
from summ_core.reading.files import FileReport
from summ_core.reading.languages import LANGUAGES
from summ_core.reading.layout.reasons import MARKER, RULE
from summ_core.text.corpus import Corpus
from summ_core.text.notes import much_aside, reading_notes
from summ_core.text.prose import asides_in_force
from summ_core.text.scripts import count_words

_HTML = Macros("documents/files")
_COLUMNS = (
    "File (click to preview)",
    "Format",
    "Encoding",
    "Pages",
    "Sentences",
    "Language",
    "Trouble",
)
_LONGEST_ASIDE = 600  # characters shown of a table or a block of code


def troubles(file: FileReport) -> list[str]:
    """The file's problems without its name, which stands beside them."""
    problems = (text.removeprefix(file.name) for text in file.problems + file.column_problems)
    short = (text.lstrip(",: ").removeprefix("is ") for text in problems)
    return [text[:1].upper() + text[1:] for text in short]


def listed_troubles(file: FileReport) -> list[str]:
    """Its troubles, and a word if much of it is never quoted."""
    reason = much_aside(*file.documents)
    return troubles(file) + ([f"Much is set aside as {reason}."] if reason else [])


def words_aside(file: FileReport) -> dict[str, int]:
    """How many words are set aside for each reason, the largest first."""
    words = Counter[str]()
    for document in file.documents:
        for start, end, reason in document.set_aside:
            if reason not in (MARKER, RULE):
                words[reason] += count_words(document.text[start:end])
    return dict(words.most_common())


def file_table(
    files: Sequence[FileReport], rows: range, corpus: Corpus | None, chosen: int
) -> Markup:
    """One page of the files, those with trouble first."""
    told = [listed_troubles(file) for file in files]
    order = sorted(range(len(files)), key=lambda number: not told[number])
    numbers = {document.name: n for n, document in enumerate(corpus.documents)} if corpus else {}
    listed = []
    for row in order[rows.start : rows.stop]:
        file, found = files[row], told[row]
        own = [numbers[d.name] for d in file.documents if d.name in numbers]
        cells = (
            label(file),
            f"{file.format}, {len(file.documents):,} documents"
            if file.documents[1:]
            else file.format,
            file.encoding,
            f"{sum(len(document.page_starts) for document in file.documents) or ''}",
            f"{corpus.document_sizes[own].sum():,}" if corpus and own else "",
            ", ".join(sorted({LANGUAGES[corpus.languages[n]] for n in own})) if corpus else "",
            f"{found[0]} And {len(found) - 1} more." if found[1:] else "".join(found),
        )
        listed.append((row, cells, bool(found)))
    return _HTML.table(_COLUMNS, listed, chosen)


def label(file: FileReport) -> str:
    """The file's name, or "a.txt (2)" if its document had to take that one."""
    renamed = (d.name for d in file.documents[:1] if d.name.startswith(f"{file.name} ("))
    return next(renamed, file.name)


def notes_on(corpus: Corpus, number: int) -> list[str]:
    name = corpus.documents[number].name
    return [f"{note}." for note, names in reading_notes(corpus).items() if name in names]


def preview(corpus: Corpus, number: int, rows: range) -> Markup:
    """These sentences of a document, tinted in turn, with what was set aside among them."""
    document, whole = corpus.documents[number], corpus.rows_of(number)
    first = corpus.spans[rows.start, 0] if rows.start > whole.start else 0
    last = corpus.spans[rows.stop, 0] if rows.stop < whole.stop else len(document.text)
    asides = (a for a in asides_in_force(corpus.documents)[number] if first <= a[0] < last)
    blocks = [(aside[0], _aside(document.text, aside)) for aside in asides if aside[2] != MARKER]
    paragraphs: dict[int, list[int]] = {}
    for row in rows:
        paragraphs.setdefault(int(corpus.paragraph[row]), []).append(row)
    for own in paragraphs.values():
        tinted = [(row % 2, corpus.texts[row]) for row in own]
        blocks.append((int(corpus.spans[own[0], 0]), _HTML.paragraph(tinted)))
    return _HTML.preview([(_page(document, start), block) for start, block in sorted(blocks)])


def _page(document: Document, offset: int) -> str:
    """What heads a page or a slide. A speaker needs no head, for it is shown set aside."""
    page, place = page_at(document, offset), place_at(document, offset)
    if page is None:
        return place.capitalize() if place.startswith("slide ") else ""
    return f"Page {page} ({place})" if place else f"Page {page}"


def _aside(text: str, aside: Aside) -> Markup:
    start, end, reason = aside
    shown = text[start : min(end, start + _LONGEST_ASIDE)]
    return _HTML.aside(reason, shown, cut=end - start > _LONGEST_ASIDE)
