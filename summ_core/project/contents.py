"""Changing a project's documents.

A document is known by its text, so whatever points into it outlives a new name or language.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from summ_core.project.bringing import models_for_outside
from summ_core.project.choices import Project, Reference, SavedSummary, fingerprints, new_key
from summ_core.project.library import Library
from summ_core.reading.document import Document
from summ_core.reading.files import FileReport
from summ_core.reading.samples import sample
from summ_core.reading.sources import Reading
from summ_core.summarizing.settings.catalogue import KEEP, REJECT, WITHOUT, Place
from summ_core.text.prose import own_asides

_Renamed = Mapping[str, str]  # the documents that stay: from each old name to the new one
_Mover = Callable[[str, int], Place | None]


def with_documents(project: Project, documents: tuple[Document, ...]) -> Project:
    """Whatever pointed into a document that has gone goes with it.

    With none of them left it is a new piece of work, to which only the controls come along.
    """
    renamed = _staying(project.documents, documents)
    moved = _mover(project.documents, documents, renamed)
    invented = {d.text for d in sample(project.sample).documents} if project.sample else set()
    same_work = renamed or _file_names(documents) & _file_names(project.documents)
    lesson = project.lesson and replace(
        project.lesson,
        values=_values(project.lesson.values, renamed, moved),
        sides=project.lesson.sides if same_work else models_for_outside(project.lesson.sides),
        pinned=_pinned(project.lesson.pinned, renamed),
    )
    references = _references(project, documents)
    project = replace(project, lesson=lesson, references=references)
    if project.documents and not same_work and not _asks_own_question_of_sample(project):
        project = project.asking("")
    if not same_work:
        project = replace(project, brought=(), sides=models_for_outside(project.sides))
        project = replace(project, benchmark=None, cluster="", pairing=None, remarks={}, retired=())
    names = (name for name in project.names if moved(name.document, name.offset))
    labels = project.labels.items()
    return replace(
        project,
        documents=documents,
        files=None,
        values=_values(project.values, renamed, moved),
        names=tuple(replace(name, document=renamed[name.document]) for name in names),
        labels={new: label for place, label in labels if (new := moved(*place))},
        columns={
            question: tuple(new for place in places if (new := moved(*place)))
            for question, places in project.columns.items()
            if same_work
        },
        pinned=_pinned(project.pinned, renamed),
        sample=project.sample if documents and {d.text for d in documents} <= invented else "",
        key=project.key if same_work else new_key(),  # so the earlier work stays among the recent
    )


def with_files(project: Project, files: Library) -> Project:
    if files.files == project.library.files:
        return project
    return replace(with_documents(project, files.documents), files=files)


def with_added(project: Project, files: Sequence[FileReport]) -> Project:
    """The first documents of the user's own take the place of a sample or a benchmark's cluster."""
    library = project.library
    if (project.sample or project.benchmark) and any(file.documents for file in files):
        library = Library(tuple(file for file in library.files if not file.documents))
        project = with_documents(project, ())
    added = with_files(project, library.adding(files))
    query = Reading(tuple(files)).query
    return added.asking(query) if query and not added.query else added


def with_file_replaced(project: Project, file: FileReport, *others: FileReport) -> Project:
    """With no others, it is removed. Asking twice changes nothing more."""
    return with_files(project, project.library.replacing(file, *others))


def with_sample(project: Project, name: str) -> Project:
    chosen = sample(name)
    opened = with_documents(project, chosen.documents)
    return replace(opened, sample=name).asking(next(iter(chosen.references)))


def unused_name(project: Project, name: str) -> str:
    taken = {file.name for file in project.library.files}
    return next(free for n in count(1) if (free := name if n == 1 else f"{name} {n}") not in taken)


def _asks_own_question_of_sample(project: Project) -> bool:
    """Such a question was typed ahead of the user's documents, and waits for them."""
    query = project.lesson.query if project.lesson else project.query
    return bool(project.sample) and query not in sample(project.sample).references


def _references(project: Project, documents: Sequence[Document]) -> tuple[Reference, ...]:
    """Each goes with the last of its documents, and follows a file that is read otherwise."""
    if not project.references:
        return ()
    present, texts = fingerprints(documents), {document.text for document in project.documents}
    reread = [document for document in documents if document.text not in texts]

    def followed(reference: Reference) -> Reference:
        own = _file_names(d for d in project.documents if fingerprints([d]) <= reference.about)
        again = fingerprints(d for d in reread if _file_names([d]) <= own)
        return replace(reference, about=reference.about & present or again)

    return tuple(each for each in map(followed, project.references) if each.about)


def _staying(before: Sequence[Document], after: Sequence[Document]) -> _Renamed:
    name_of = {document.text: document.name for document in after}
    unchanged = {(document.name, document.text) for document in after}
    return {
        document.name: document.name
        if (document.name, document.text) in unchanged
        else name_of[document.text]
        for document in before
        if document.text in name_of
    }


def _mover(before: Sequence[Document], after: Sequence[Document], renamed: _Renamed) -> _Mover:
    """A place goes with its document, or when text that was taken back in is set aside again."""
    included = {document.name: document.included for document in before}
    named = {document.name: document for document in after}

    def moved(name: str, at: int) -> Place | None:
        if name not in renamed:
            return None
        now = named[renamed[name]]
        asides = () if now.included == included[name] else own_asides(now)
        return None if any(start <= at < end for start, end, _ in asides) else (now.name, at)

    return moved


def _file_names(documents: Iterable[Document]) -> set[str]:
    return {document.source or document.name for document in documents}


def _values(values: Mapping[str, Any], renamed: _Renamed, moved: _Mover) -> dict[str, Any]:
    lists: dict[str, list[Any]] = {
        key: [new for place in values.get(key, ()) if (new := moved(*place))]
        for key in (KEEP.name, REJECT.name)
    }
    lists[WITHOUT.name] = [renamed[n] for n in values.get(WITHOUT.name, ()) if n in renamed]
    return {name: value for name, value in {**values, **lists}.items() if value != []}


def _pinned(pinned: tuple[SavedSummary, ...], renamed: _Renamed) -> tuple[SavedSummary, ...]:
    def followed(snapshot: SavedSummary) -> SavedSummary:
        quoted = snapshot.sentences
        moved = (replace(s, document=renamed.get(s.document, s.document)) for s in quoted)
        return replace(snapshot, sentences=tuple(moved))

    return tuple(map(followed, pinned)) if renamed else ()
