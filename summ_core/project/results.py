"""A project's summaries, topics and themes, each computed when first asked for."""

from collections.abc import Iterator
from dataclasses import replace

from summ_core.explaining.table.columns import Column, column_of
from summ_core.mkm_hmm.records import ThemeFit
from summ_core.mkm_hmm.tuned import themes_of
from summ_core.pipeline.catalogue import HMM, SSLDA, method_named
from summ_core.pipeline.plugins import PluginError
from summ_core.pipeline.quotation import slice_of
from summ_core.pipeline.result import SideResult, SummaryLine
from summ_core.pipeline.running import request_for, summarize
from summ_core.pipeline.side import Side
from summ_core.project.choices import Project, SavedSummary
from summ_core.project.groups import THEME, TOPIC, Groups, theme_groups, topic_groups
from summ_core.sslda.method import topics_of
from summ_core.sslda.records import Topics
from summ_core.summarizing.method import Method, Tuning
from summ_core.summarizing.request import Request
from summ_core.summarizing.settings.catalogue import BY_MEANING, MATCH
from summ_core.summarizing.space import is_multilingual
from summ_core.summarizing.workspace import Workspace
from summ_core.support.lazy import lazy


class ProjectResults:
    def __init__(self, project: Project, work: Workspace) -> None:
        self.project, self.work, self.corpus = project, work, work.corpus
        self._summaries: dict[Side, SideResult] = {}
        self._known_groups: dict[tuple[Request, str], Groups] = {}

    def of(self, varied: Project) -> "ProjectResults":
        """The results of other choices on the same documents, sharing what has been fitted."""
        return ProjectResults(varied, self.work)

    @lazy
    def request(self) -> Request:
        """The query under the shared settings."""
        return request_for(self.work, self.project.query, self.project.settings())

    def request_of(self, side: Side) -> Request:
        return replace(self.request, settings=self.project.settings(side))

    def summary(self, side: Side) -> SideResult:
        if side not in self._summaries:
            request = self.request_of(side)
            if side.text:
                from summ_core.explaining.tracing.result import traced

                self._summaries[side] = traced(request, side)
            else:
                self._summaries[side] = summarize(request, method_named(side.method))
        return self._summaries[side]

    def excuse_plugins(self) -> None:
        """Let a side whose plug-in fails say so, and the other go on."""
        for side in self.project.sides:
            try:
                self.summary(side)
            except PluginError as error:
                from summ_core.explaining.tracing.result import failed

                self._summaries[side] = failed(self.request_of(side), side.summarizer, str(error))

    @property
    def summaries(self) -> list[SideResult]:
        return [self.summary(side) for side in self.project.sides]

    @property
    def sslda(self) -> SideResult:
        return self.summary(self.project.side_for(SSLDA))

    @property
    def hmm(self) -> SideResult:
        return self.summary(self.project.side_for(HMM))

    def tuning(self, method: Method) -> Tuning:
        return self.tuning_of(self.project.side_for(method))

    def tuning_of(self, side: Side) -> Tuning:
        """How a side's controls stand. For one that is not on show, it selects no sentences."""
        sliders = side.summarizer.sliders
        if side in self.project.sides or sliders is None:
            return self.summary(side).run.tuning
        return sliders.tuning(self.request_of(side))

    def request_for_model(self, model: Method) -> Request:
        """What a model's own pages show."""
        return self.request_of(self.project.side_for(model))

    @lazy
    def inferred(self) -> Topics:
        return topics_of(self.request_for_model(SSLDA))

    @lazy
    def theme_fit(self) -> ThemeFit:
        return themes_of(self.work, self.request_for_model(HMM).settings)

    @lazy
    def topics(self) -> Groups:
        return self._groups(self.request_for_model(SSLDA), TOPIC)

    @lazy
    def themes(self) -> Groups:
        return self._groups(self.request_for_model(HMM), THEME)

    def groups(self, summary: SideResult, kind: str = "") -> Groups:
        """Topics or themes under a summary's settings; by default, its own model's."""
        return self._groups(summary.request, kind or (THEME if summary.method is HMM else TOPIC))

    def _groups(self, request: Request, kind: str) -> Groups:
        if (request, kind) not in self._known_groups:
            if kind == THEME:
                found = theme_groups(self.work, themes_of(self.work, request.settings))
            else:
                found = topic_groups(self.work, topics_of(request).fit)
            self._known_groups[request, kind] = replace(found, given=self.project.names)
        return self._known_groups[request, kind]

    def set_out(self, summary: SideResult) -> Iterator[tuple[str, SummaryLine]]:
        """Each quotation as plain text, with the topic or theme that it opens, if it opens one."""
        if summary.run.headings is None:
            yield from (("", line) for line in summary.lines())
        else:
            for group, rows, sentences in summary.passages():
                label = "" if group is None else self.groups(summary).label(group)
                yield label, summary.line(rows, sentences)

    def side_of(self, method: Method) -> int | None:
        """Where the summary of a method's own pages is on show."""
        side, sides = self.project.side_for(method), self.project.sides
        return sides.index(side) if side in sides else None

    def column(self, question: str) -> Column:
        project = self.project
        return column_of(self.work, question, project.settings(), project.columns[question])

    @property
    def columns(self) -> list[Column]:
        """The table's."""
        return [*map(self.column, self.project.columns)]

    def snapshots(self) -> tuple[SavedSummary, ...]:
        def snapshot(side: Side, made: SideResult) -> SavedSummary:
            by_meaning = made.stated_settings.get(MATCH.name) == BY_MEANING
            multilingual = by_meaning and is_multilingual(self.work, self.project.query)
            return SavedSummary(
                side, made.sentences, made.stated_settings, made.notes, multilingual
            )

        return tuple(map(snapshot, self.project.sides, self.summaries))

    def restore(self, snapshots: tuple[SavedSummary, ...]) -> bool:
        """Show the summaries as they were saved. Says whether today's would differ."""
        differs = False
        for then in (each for each in snapshots if not each.side.text):
            now = self.summary(then.side)
            rows = tuple(self.corpus.row_at(s.document, s.start) for s in then.sentences)
            differs |= [*map(slice_of, then.sentences)] != [*map(slice_of, now.sentences)]
            # An earlier version saved no lead-ins, and an item may mislead without its own.
            sentences = (
                replace(sentence, lead_in=self.corpus.lead_ins.get(row, sentence.lead_in))
                for row, sentence in zip(rows, then.sentences, strict=True)
            )
            self._summaries[then.side] = replace(
                now,
                sentences=tuple(sentences),
                stated_settings=then.settings,
                notes=then.notes,
                rows=rows,
            )
        return differs
