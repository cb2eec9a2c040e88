"""Questions take turns at the reranker, and no page waits long for it: the encoder stands by."""

from functools import partial
from threading import Lock

from summ_core.meaning.reranker import Reranker, count_unscored, scores_of
from summ_core.pipeline.running import request_for
from summ_core.project.choices import Project
from summ_core.project.waiting.background import Job
from summ_core.summarizing.features.meaning import shortlist
from summ_core.summarizing.settings.catalogue import RERANK
from summ_core.summarizing.space import match_of, reranker_of
from summ_core.summarizing.workspace import Workspace
from summ_core.support.progress import Progress

_WORTH_QUEUING, _WORTH_WAITING = 0.4, 2.5  # seconds: for its turn, and for its scores
_TURN = Lock()  # one question uses every core, and twenty at once would all be answered last


class Reranking:
    """Watches over one workspace. The scores reach it through the cache."""

    def __init__(self, work: Workspace) -> None:
        self.work = work
        self.job: Job | None = None
        self._question: str | None = None  # the job's

    def prepare(self, project: Project) -> None:
        if project.query != self._question:
            self._begin(project)
        self.work.awaited = self._question if _is_late(self.job) else None

    def stop(self) -> None:
        """Once it returns, nothing more goes into the cache."""
        if job := self.job:
            job.stop()
            if job.total:  # or it is still waiting for its turn, and will not take it
                job.wait()

    def _begin(self, project: Project) -> None:
        self.stop()
        self.job = self._question = None
        work, question = self.work, project.query
        for side in project.sides:
            settings = project.settings(side)
            if side.summarizer.feels(RERANK) and match_of(work, settings, question).reranks:
                rows = shortlist(request_for(work, question, settings))
                asked = reranker_of(work), question, [work.corpus.texts[row] for row in rows]
                self.job = Job(partial(_in_turn, *asked)) if count_unscored(*asked) else None
                self._question = question
                return


def _is_late(job: Job | None) -> bool:
    if job is None or not job.outlasts(_WORTH_QUEUING):
        return False
    return not job.total or job.outlasts(_WORTH_WAITING)


def _in_turn(reranker: Reranker, question: str, texts: list[str], report: Progress) -> None:
    with _TURN:
        report(0, len(texts))
        scores_of(reranker, question, texts, report)
