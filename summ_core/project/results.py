"""A project's summaries, topics and themes, each computed when first asked for."""

from dataclasses import replace
from functools import cached_property

from summ_core.explaining.whole import topic_run
from summ_core.methods.hmm import find_themes
from summ_core.methods.registry import METHODS
from summ_core.methods.sslda import SsldaRun
from summ_core.methods.themes import ThemeFit
from summ_core.pipeline import Analysis, summarize
from summ_core.project.groups import Groups, theme_groups, topic_groups
from summ_core.project.state import Project, Side, Snapshot
from summ_core.settings import Settings
from summ_core.summary import Summary


class Results:
    def __init__(self, project: Project, analysis: Analysis) -> None:
        self.project, self.work, self.corpus = project, analysis._work, analysis._work.corpus
        self._analysis = analysis
        self._summaries: dict[Side, Summary] = {}

    def of(self, varied: Project) -> "Results":
        """The results of other choices on the same documents, sharing what has been fitted."""
        return Results(varied, self._analysis)

    def summary(self, side: Side) -> Summary:
        if side not in self._summaries:
            settings = self.project.settings(side.preset)
            self._summaries[side] = summarize(self.work, self.project.query, side.method, settings)
        return self._summaries[side]

    @property
    def summaries(self) -> list[Summary]:
        return [self.summary(side) for side in self.project.sides]

    @property
    def sslda(self) -> Summary:
        return self.summary(Side("sslda"))

    @property
    def hmm(self) -> Summary:
        return self.summary(Side("hmm"))

    @property
    def topic_run(self) -> SsldaRun:
        return topic_run(self.sslda)

    @property
    def theme_fit(self) -> ThemeFit:
        return find_themes(self.work, self.hmm._asked)

    @cached_property
    def topics(self) -> Groups:
        return self.groups(self.sslda, "topic")

    @cached_property
    def themes(self) -> Groups:
        return self.groups(self.hmm, "theme")

    def groups(self, summary: Summary, kind: str = "") -> Groups:
        """Topics or themes under a summary's settings; by default, its own model's."""
        if kind == "theme" or (not kind and summary.method == "hmm"):
            found = self.work.cached(theme_groups, find_themes(self.work, summary._asked))
        else:
            found = self.work.cached(topic_groups, topic_run(summary).steering.fit)
        return replace(found, given=tuple(self.project.names))

    def side_of(self, method: str) -> int | None:
        """Where a method is on show under the shared settings."""
        sides = self.project.sides
        return sides.index(Side(method)) if Side(method) in sides else None

    def carry_over(self, earlier: "Results") -> None:
        """Keep the summaries that nothing since has touched, such as the other model's weights."""
        for side, summary in list(earlier._summaries.items()):  # its run may still add some
            if summary._work is self.work and summary.query == self.project.query:
                settings = self.project.settings(side.preset)
                if _felt_by(side.method, settings) == _felt_by(side.method, summary._asked):
                    self._summaries[side] = replace(summary, _asked=settings)

    def snapshots(self) -> tuple[Snapshot, ...]:
        pairs = zip(self.project.sides, self.summaries, strict=True)
        return tuple(Snapshot(side, s.sentences, s.settings, s.notes) for side, s in pairs)

    def restore(self, snapshots: tuple[Snapshot, ...]) -> bool:
        """Show the summaries as they were saved. Says whether today's would differ."""
        differs = False
        for then in snapshots:
            now = self.summary(then.side)
            rows = tuple(self.corpus.row_at(s.document, s.start) for s in then.sentences)
            differs |= rows != now._rows
            self._summaries[then.side] = replace(
                now, sentences=then.sentences, settings=then.settings, notes=then.notes, _rows=rows
            )
        return differs


def _felt_by(method: str, settings: Settings) -> Settings:
    """The settings without the weights of other methods."""
    own = {name: w for name, w in settings.weights.items() if name.startswith(f"{method}.")}
    return replace(settings, weights=own)


def title_of(side: Side) -> str:
    return METHODS[side.method].label + (f" ({side.preset})" if side.preset else "")
