"""What the user should know about how the documents were turned into sentences."""

from collections import Counter

from summ_core.reading.document import Document
from summ_core.reading.layout.reasons import FURNITURE
from summ_core.text.corpus import Corpus
from summ_core.text.prose import has_prose, is_mostly_list, own_asides
from summ_core.text.scripts import has_unspaced

LIST = "Mostly a list, so its items are quoted as sentences"
NO_PROSE = "All of its text is set aside, so nothing is quoted from it"
ONLY_ASIDES = "There is no prose, so headings, tables, code or the like are quoted"
NO_TERMS = "Nothing but stop words or punctuation in"
BY_CHARACTERS = (
    "Written without spaces, so two Chinese or Japanese characters (five in Thai) count as a word "
    "of the length"
)
NO_RULES = "Read by the rules of English, so the common words of its language may weigh too much"
MUCH_ASIDE = (
    "Much of the text is set aside as {}, and never quoted (take it back in on the Documents page, "
    "or with --include)"
)

_MUCH = 1 / 3  # of the characters; a paper's references and tables seldom reach it
_SOME = 100  # characters, about a sentence


def reading_notes(corpus: Corpus) -> dict[str, list[str]]:
    """Each note that applies, with the names of the documents that it applies to."""
    notes: dict[str, list[str]] = {}
    terms = corpus.document_counts.sum(axis=1)
    for number, document in enumerate(corpus.documents):
        language, all_aside = corpus.languages[number], not has_prose(document)
        unspaced = language in ("zh", "ja", "other") and has_unspaced(document.text)
        all_aside = all_aside and bool(document.set_aside)
        much = "" if all_aside else much_aside(document)
        applies = {
            MUCH_ASIDE.format(much): bool(much),
            LIST: is_mostly_list(document),
            ONLY_ASIDES if corpus.document_sizes[number] else NO_PROSE: all_aside,
            NO_TERMS: not terms[number] and not all_aside,
            BY_CHARACTERS: unspaced,
            NO_RULES: language == "other" and not unspaced,
        }
        for note in (note for note, holds in applies.items() if holds):
            notes.setdefault(note, []).append(document.name)
    return notes


def much_aside(*documents: Document) -> str:
    """The reason that keeps most out of the documents' sentences, if much is kept out."""
    sizes = Counter[str]()
    for document in documents:
        for start, end, reason in own_asides(document):
            sizes[reason] += end - start
    furniture = sum(sizes.pop(reason, 0) for reason in FURNITURE)
    matter = sum(len(document.text) for document in documents) - furniture
    is_much = sizes.total() > max(_MUCH * matter, _SOME)
    return f'"{sizes.most_common(1)[0][0]}"' if is_much else ""
