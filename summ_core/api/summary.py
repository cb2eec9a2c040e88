"""A summary as a program sees it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from summ_core.pipeline.catalogue import method_named
from summ_core.pipeline.plugins import OwnMethod, method_of_scores
from summ_core.pipeline.quotation import Quotation, as_lines, words_in
from summ_core.pipeline.result import SideResult, says_otherwise
from summ_core.pipeline.running import request_for, summarize
from summ_core.summarizing.workspace import workspace_of
from summ_core.support.errors import InputError
from summ_core.support.lazy import lazy

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class Summary:
    method: str
    query: str
    sentences: tuple[Quotation, ...]
    settings: dict[str, Any]
    """Every value in force, automatic ones resolved. Given to `summarize`, they repeat the run."""
    notes: tuple[str, ...]
    """What was lowered, relaxed, ignored or left out, and where another source differs."""
    weak_match: bool
    """Whether the documents seem not to address the query."""
    _origin: "_Origin" = field(repr=False, compare=False)

    @property
    def candidates(self) -> tuple[Quotation, ...]:
        """Every sentence of the documents, with its score."""
        return tuple(map(self._result.quotation, range(len(self._result.corpus))))

    @property
    def text(self) -> str:
        """The quotations, one a line."""
        return as_lines(self.sentences)

    @property
    def words(self) -> int:
        return words_in(self.sentences)

    def to_frame(self, candidates: bool = False) -> "DataFrame":
        """A row for each quotation, or for every sentence with whether it was chosen."""
        from summ_core.api.notebook import frames

        return frames.candidates(self._result) if candidates else frames.quotations(self.sentences)

    def _repr_html_(self) -> str:
        from summ_core.api.notebook import html

        return html.summary(self._origin.label, self.query, self.sentences, self.notes)

    @property
    def _result(self) -> SideResult:
        return self._origin.result


def summary_of(result: SideResult) -> Summary:
    origin = _Origin(result.method.label, lambda: result)
    query, settings = result.request.query.text, result.stated_settings
    return Summary(
        result.method.name,
        query,
        result.sentences,
        settings,
        (*result.notes, *map(says_otherwise, result.conflicts(result.rows))),
        result.weak_match,
        origin,
    )


@dataclass(eq=False)
class _Origin:
    """The result behind a summary. It is pickled as the means to make it again, not as its fits."""

    label: str
    make: Callable[[], SideResult]

    @lazy
    def result(self) -> SideResult:
        return self.make()

    def __reduce__(self) -> tuple[Any, ...]:
        return _Origin, (
            self.label,
            self.make if isinstance(self.make, _Rerun) else _Rerun(self.result),
        )


class _Rerun:
    def __init__(self, result: SideResult) -> None:
        request, method = result.request, result.method
        self.documents, self.query = request.corpus.documents, request.query.text
        self.settings, self.rows, self.method = request.settings, result.rows, method.name
        # A user's function may not be picklable, and its scores are all that it gave.
        self.scores = result.run.scores if isinstance(method, OwnMethod) else None

    def __call__(self) -> SideResult:
        request = request_for(workspace_of(self.documents), self.query, self.settings)
        if self.scores is None:
            result = summarize(request, method_named(self.method))
        else:
            result = summarize(request, method_of_scores(self.method, self.scores))
        if result.rows != self.rows:
            raise InputError(
                "This summary was pickled with another encoder, plug-in or version of SummLens, "
                "so it cannot be looked into here. Its sentences, settings and notes are whole."
            )
        return result
