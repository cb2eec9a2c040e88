"""A request and a method to a result. Only a method that a change can affect is run again."""

from dataclasses import replace
from typing import Any

from summ_core.meaning import multilingual
from summ_core.pipeline.catalogue import unused_in
from summ_core.pipeline.plugins import feature_faults
from summ_core.pipeline.quotation import quote
from summ_core.pipeline.result import SideResult, reading_rows
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.method import QUERY, Method, MethodRun
from summ_core.summarizing.query.reading import Query, read_query
from summ_core.summarizing.request import Request
from summ_core.summarizing.settings.catalogue import (
    BY_TIME,
    BY_WORDS,
    KEEP,
    MATCH,
    ORDER,
    PRESET,
    REJECT,
    RERANK,
    SEED,
    TRAINED,
    WITHOUT,
    WORDS,
)
from summ_core.summarizing.settings.kinds import Number, Repeated, Setting
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.space import SPACES, Match, match_of
from summ_core.summarizing.weak_match import is_weak_match
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.errors import InputError
from summ_core.support.wording import few
from summ_core.text.corpus import Corpus
from summ_core.text.notes import reading_notes

AUTOMATIC = "automatic"  # among the stated settings: the counts that the method chose itself
WEAK_MATCH = "The documents barely address the query, so the summary may not answer it."
UNKNOWN_WORDS = "Query words not in"  # how that note begins, in saved projects too
ACROSS_LANGUAGES = "The text is not all in the query's language, so meaning counts most."
_NO_QUERY = "This method has no query, so its summary ignores it."


def request_for(work: Workspace, query: str, settings: Settings) -> Request:
    declared = (*FEATURES.values(), *multilingual.graphs())
    if work.features != declared:  # a plug-in has added a feature, or that encoder has arrived
        work.forget_all_but(*SPACES)
        work.features = declared
    return Request(work, read_query(work, query), settings)


def summarize(request: Request, method: Method) -> SideResult:
    corpus, settings = request.corpus, request.settings
    shortest = corpus.lengths[corpus.term_totals > 0].min()
    if shortest > settings[WORDS]:
        raise InputError(
            f"No sentence fits in {settings[WORDS]} words: the shortest has {shortest}."
        )
    match = (
        match_of(request.work, settings, request.query.text)
        if method.feels(MATCH)
        else Match(BY_WORDS)
    )
    settings = settings.changed(match=match.name, rerank=match.reranks)
    run = _run(request.work, method, request.query, method.felt(settings))
    if not run.selection.steps:
        raise InputError("Every sentence that fits has been rejected or left out.")
    rows = reading_rows(corpus, run.selection.rows, settings[ORDER] == BY_TIME, run.headings)
    sentences = tuple(quote(corpus, row, run.scores[row]) for row in rows)
    matched = replace(request, settings=settings)
    weak = is_weak_match(matched)
    notes = (
        *_document_notes(request.work),
        *match.notes,
        *query_notes(matched, weak),
        *unused_in(settings[TRAINED]),
        *_unused_reranker(request.work, method, match),
        *run.tuning.notes,
        *feature_faults(request, list(run.tuning.weights)),
        *run.selection.notes,
        *(_undated(corpus, rows) if settings[ORDER] == BY_TIME else ()),
    )
    return SideResult(
        method, request, run, rows, sentences, notes, _stated(method, settings, run), weak
    )


@remembered(4)  # two sides, and the two runs of a lesson's step
def _run(work: Workspace, method: Method, query: Query, settings: Settings) -> MethodRun:
    run = method.summarize(Request(work, query, settings))
    if method.uses_query:
        return run
    tuning = run.tuning
    notes = (*tuning.notes, _NO_QUERY) if query.text.strip() else tuning.notes
    return replace(run, tuning=replace(tuning, idle={**tuning.idle, QUERY: _NO_QUERY}, notes=notes))


def _stated(method: Method, settings: Settings, run: MethodRun) -> dict[str, Any]:
    """Every value in force, automatic ones resolved."""
    listed: list[Setting[Any]] = [WORDS, PRESET, ORDER, SEED, *method.controls]
    stated = {each.name: settings[each] for each in listed if not isinstance(each, Repeated)}
    stated["switches"] = settings.states(method.all_switches)
    stated |= {setting.name: value for setting, value in run.tuning.resolved.items()}
    if run.tuning.weights:
        stated["weights"] = dict(run.tuning.weights)
    counts = (each for each in run.tuning.resolved if isinstance(each, Number) and each.refits)
    if chosen := {each.name: stated[each.name] for each in counts if settings[each] is None}:
        stated[AUTOMATIC] = chosen
    for places in (KEEP, REJECT):
        if settings[places]:
            stated[places.name] = [list(place) for place in settings[places]]
    if settings[WITHOUT]:
        stated[WITHOUT.name] = list(settings[WITHOUT])
    return stated


@remembered()
def _document_notes(work: Workspace) -> list[str]:
    corpus = work.corpus
    first_with: dict[str, str] = {}
    copies = [d.name for d in corpus.documents if first_with.setdefault(d.text, d.name) != d.name]
    notes = [f"{note}: {few(names)}." for note, names in reading_notes(corpus).items()]
    if copies:
        notes.append(f"The same text as another document, quoted once only: {few(copies)}.")
    return notes


def _undated(corpus: Corpus, rows: tuple[int, ...]) -> list[str]:
    quoted = (corpus.documents[corpus.document[row]] for row in rows)
    names = list(dict.fromkeys(document.name for document in quoted if not document.date))
    return [f"No date, so last in the order of time: {few(names)}."] if names else []


def query_notes(request: Request, weak: bool) -> list[str]:
    """For a request whose match is resolved."""
    query, match = request.query, request.settings[MATCH]
    if not query.text.strip():
        return []
    if not query.matched and not query.unknown:
        return ["The query names no subject, so this is a general summary."]
    notes = [WEAK_MATCH] if weak else []
    if request.crosses_languages:
        return [*notes, ACROSS_LANGUAGES]
    if match == BY_WORDS and not query.matched:
        notes.append("No word of the query is in any sentence, so this is a general summary.")
    elif not query.matched:
        notes.append("No word of the query is in any sentence, so it is matched by meaning alone.")
    if query.unknown:
        notes.append(f"{UNKNOWN_WORDS} any sentence: {', '.join(query.unknown)}.")
    return notes


def _unused_reranker(work: Workspace, method: Method, match: Match) -> list[str]:
    unused = work.reranker is not None and method.feels(RERANK) and match.name == BY_WORDS
    return ["Your reranker was not used, as it needs the match by meaning."] if unused else []
