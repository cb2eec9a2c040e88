"""A corpus, and the one way in which slow results are remembered for it."""

from collections.abc import Callable, Iterable
from functools import wraps
from inspect import unwrap
from typing import Any, TypeVar, cast

from summ_core.meaning.encoder import Encoder
from summ_core.meaning.reranker import Reranker
from summ_core.reading.document import Document
from summ_core.reading.sources import with_distinct_names
from summ_core.support.errors import InputError, SettingsError
from summ_core.support.progress import Progress
from summ_core.support.threads import on_one_thread
from summ_core.text.corpus import Corpus, build_corpus, reading_order

_Stage = TypeVar("_Stage", bound=Callable[..., Any])
_Memo = dict[tuple[Any, ...], Any]  # from a stage's options to its result, the latest used last
_UNKNOWN = object()


class Workspace:
    def __init__(
        self, corpus: Corpus, encoder: Encoder | None = None, reranker: Reranker | None = None
    ) -> None:
        self.corpus = corpus
        self.encoder = encoder  # the user's own, in place of the default
        self.reranker = reranker  # likewise
        self.progress: Progress | None = None  # told how the encoding goes
        self.reranking: Progress | None = None  # likewise
        self.standby = ""  # why it matches by words for now, as while it is being encoded
        self.awaited: str | None = None  # a question that the reranker has yet to read
        self.memos: dict[Callable[..., Any], _Memo] = {}
        self.features: tuple[object, ...] = ()  # and models, when the memos were filled

    def remembers(self, stage: Callable[..., Any], *options: Any) -> bool:
        """Whether a `remembered` stage has its result for these options here."""
        return options in self.memos.get(unwrap(stage), ())

    def forget_all_but(self, *stages: Callable[..., Any]) -> None:
        """Those keep their results, even one that another thread is still making."""
        for stage in set(self.memos) - set(map(unwrap, stages)):
            self.memos.pop(stage, None)

    def scratch(self) -> "Workspace":
        """A copy for trying many settings, so that they push nothing out of this one's memos."""
        copy = Workspace(self.corpus, self.encoder, self.reranker)
        copy.features = self.features
        copy.standby, copy.awaited = self.standby, self.awaited
        copy.memos = {stage: dict(memo) for stage, memo in list(self.memos.items())}
        return copy


def remembered(room: int = 1) -> Callable[[_Stage], _Stage]:
    """Give `stage(work, *options)` a memo of its own in each workspace, for `room` results.

    The options must be hashable, and name all that the result depends on beside the corpus.
    """

    def with_memo(stage: _Stage) -> _Stage:
        @wraps(stage)
        def recall(work: Workspace, *options: Any) -> Any:
            memo = work.memos.setdefault(stage, {})
            result = memo.pop(options, _UNKNOWN)
            if result is _UNKNOWN:
                with on_one_thread():
                    result = stage(work, *options)
            memo[options] = result
            for oldest in list(memo)[:-room]:
                memo.pop(oldest, None)  # another thread may have been here first
            return result

        return cast(_Stage, recall)

    return with_memo


def workspace_of(
    documents: Iterable[Document], encoder: Encoder | None = None, reranker: Reranker | None = None
) -> Workspace:
    """Split documents into sentences and terms. The order of the documents changes nothing."""
    if encoder is not None and (isinstance(encoder, str) or not hasattr(encoder, "encode")):
        raise SettingsError("An encoder is an object with a method encode(texts).")
    if reranker is not None and not hasattr(reranker, "predict"):
        raise SettingsError("A reranker is an object with a method predict(pairs).")
    corpus = build_corpus(with_distinct_names(sorted(checked(documents), key=reading_order)))
    if not corpus.vocabulary:
        held = "only stop words or punctuation" if any(corpus.lengths) else "no text"
        raise InputError(f"There is nothing to summarize: the documents hold {held}.")
    return Workspace(corpus, encoder, reranker)


def checked(documents: Iterable[Document]) -> list[Document]:
    listed = list(documents)
    if not listed:
        raise InputError("There is nothing to summarize: no documents were given.")
    if not all(isinstance(d, Document) and isinstance(d.text, str) for d in listed):
        raise SettingsError("Expected documents: use read() for paths or from_texts() for strings.")
    return listed
