"""Getting ready to match by meaning without making anyone wait: words stand by meanwhile."""

from collections.abc import Sequence
from functools import cache, partial
from threading import Lock

from summ_core.explaining.table.columns import felt_by_the_table
from summ_core.meaning import multilingual
from summ_core.meaning.model import encoder_problem, fetch_models, to_fetch
from summ_core.project.choices import Project
from summ_core.project.waiting.background import Job
from summ_core.project.waiting.reranking import Reranking
from summ_core.summarizing.languages import is_english
from summ_core.summarizing.space import encode, models_allowed, unencoded
from summ_core.summarizing.workspace import Workspace
from summ_core.support.progress import Progress

_WORTH_WAITING = 1.5  # seconds; for less, a summary by words would only flicker past
_FOR_NOW = "Matched by words for now: the summaries by meaning follow once {}."


@cache
def fetching() -> Job | None:
    """The one fetch of this process, begun at the first call if a model is not there."""
    return Job(lambda _: fetch_models()) if to_fetch() else None


def fetch_again() -> None:
    job = fetching()
    if job is None or not job.is_running:
        fetching.cache_clear()
        fetching()


class OnRequest:
    """The fetch of the multilingual encoder, of which a process has one at a time."""

    def __init__(self) -> None:
        self.job: Job | None = None
        self._lock = Lock()

    def begin(self) -> None:
        with self._lock:
            if self.job is None or not self.job.is_running:
                self.job = Job(lambda _: multilingual.fetch())


MULTILINGUAL_FETCH = OnRequest()


def would_use_multilingual(work: Workspace, project: Project, in_table: bool) -> bool:
    """A summary can do without a stray foreign document, and a row of the table cannot."""
    if not in_table:
        allowed = any(models_allowed(project.settings(side)) for side in project.sides)
        return allowed and not is_english(work, project.query)
    foreign = any(language != "en" for language in work.corpus.languages)
    foreign = foreign or not all(is_english(work, question) for question in project.columns)
    return foreign and models_allowed(felt_by_the_table(project.settings())) > 0


class Encoding:
    """Watches over one workspace."""

    def __init__(self, work: Workspace) -> None:
        self.work = work
        self.job: Job | None = None
        self.reranking = Reranking(work)

    def prepare(self, project: Project) -> None:
        """Begin what the project's settings need, and say why words stand by, if they do."""
        fetch, problem = fetching(), encoder_problem()
        if problem and fetch is not None and fetch.is_running:
            self.work.standby = _FOR_NOW.format("the sentence encoder has arrived")
        elif problem:
            self.work.standby = f"Matched by words. {problem}"
        else:
            if self.job is None or not (self.job.is_running or self.job.error):
                self.job = self._begun(project) or self.job  # a new question may need more
            self.work.standby = self._reason_to_stand_by()
        self.reranking.prepare(project)

    def stop(self) -> None:
        """Once it returns, nothing more goes into the cache."""
        self.reranking.stop()
        if self.job is not None:
            self.job.stop()
            self.job.wait()

    def _begun(self, project: Project) -> Job | None:
        self.work.standby = ""
        settings = [project.settings(side) for side in (None, *project.sides)]
        settings += [felt_by_the_table(project.settings())] if project.columns else []
        questions = (project.query, *project.columns)
        if not any(unencoded(self.work, each, questions) for each in settings):
            return None
        return Job(partial(self._encode, questions))

    def _encode(self, questions: Sequence[str], report: Progress) -> None:
        self.work.progress = report
        try:
            encode(self.work, questions)
        finally:
            self.work.progress = None

    def _reason_to_stand_by(self) -> str:
        if self.job is not None and self.job.outlasts(_WORTH_WAITING):
            return _FOR_NOW.format("every sentence is encoded")
        return f"Matched by words. {self.job.error}" if self.job and self.job.error else ""
