"""Reports of a project: HTML, Markdown, CSV and JSON."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from summ_core.app.compare.board import column
from summ_core.app.compare.picture import picture
from summ_core.app.html import parts, summaries
from summ_core.app.html.templating import Macros, joined
from summ_core.app.save.summaries_json import summaries_json
from summ_core.app.table import downloads, grid
from summ_core.app.themes import themes
from summ_core.app.topics import topics
from summ_core.explaining.tracing.sources import CAVEAT
from summ_core.pipeline.catalogue import MODELS
from summ_core.pipeline.quotation import citation, quote, slice_of
from summ_core.project.groups import Groups
from summ_core.project.results import ProjectResults
from summ_core.summarizing.features.catalogue import feature_matrix
from summ_core.summarizing.selection.barriers import copies
from summ_core.summarizing.settings.catalogue import KEEP, REJECT, WITHOUT
from summ_core.summarizing.weights import shipped
from summ_core.support.spreadsheet import to_csv
from summ_core.support.wording import markdown_text

_HTML = Macros("save/reports")
_MOST_GROUPS = 5
_SAMPLE = "The documents are a fictional, model-written sample."


def as_html(results: ProjectResults) -> str:
    """One file with no script and no link, so it opens offline."""
    project, documents = results.project, range(len(results.corpus.documents))
    titles = [side.title for side in project.sides]
    stories = range(len(results.theme_fit.stories))
    folded = {
        "Topics": topics.query_against_summary(results)
        + topics.every_group(results.topics, results.sslda.rows)
        + topics.document_mixes(results, documents),
        "Themes": topics.every_group(results.themes, results.hmm.rows)
        + themes.document_bands(results, documents)
        + parts.quiet("▲ is in the HMM's summary.")
        + joined(themes.story(results, story) for story in stories),
        "Settings": parts.table([], _settings_lines(results)),
    }
    page = _HTML.page(
        project.query or "General summary",
        parts.stylesheet("compare/page", "topics/page", "table/page", "save/reports"),
        _warnings(results),
        joined(column(results, index) for index in range(len(titles))),
        grid.standing_alone(results.corpus.documents, results.columns) if project.columns else "",
        _provenance(results),
        titles,
        picture(results, with_key=True),
        folded,
    )
    return f"{page}\n"


def as_markdown(results: ProjectResults) -> str:
    lines = [f"# {markdown_text(results.project.query or 'General summary')}", ""]
    lines += [f"> {markdown_text(note)}\n" for note in _warnings(results)]
    for index, side in enumerate(results.project.sides):
        lines += [f"## {markdown_text(side.title)}", ""]
        for heading, passage in results.set_out(results.summaries[index]):
            lines += [f"\n### {markdown_text(heading)}\n"] if heading else []
            lines.append(f"- {markdown_text(passage.text)} *({markdown_text(passage.source)})*")
            if passage.context:
                lines.append(f"  - *It follows: {markdown_text(passage.context)}*")
            lines += [f"  - *{markdown_text(other)}*" for other in passage.otherwise]
        lines += [
            f"\n> {markdown_text(note)}" for note in summaries.own_notes(results.summaries, index)
        ]
        lines.append("")
    if results.project.columns:
        lines.append("#" + downloads.as_markdown(results.corpus.documents, results.columns))
    about = [*_provenance(results), *map(_largest, (results.topics, results.themes))]
    about += [f"{name}: {text}" for name, text in _settings_lines(results)]
    lines += ["## How this was made", "", *(f"- {markdown_text(text)}" for text in about)]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)) + "\n"


def as_csv(results: ProjectResults) -> str:
    """A row for each sentence, with its features and scores."""
    corpus = results.corpus
    columns: dict[str, Sequence[Any]] = {
        "document": [corpus.documents[document].name for document in corpus.document],
        "start": corpus.spans[:, 0].tolist(),
        "end": corpus.spans[:, 1].tolist(),
        "text": corpus.texts,
    }
    if any(document.page_starts for document in corpus.documents):
        columns["page"] = [quote(corpus, row, 0).page for row in range(len(corpus))]
    if any(document.places for document in corpus.documents):
        columns["place"] = [quote(corpus, row, 0).place for row in range(len(corpus))]
    for groups in (results.topics, results.themes):
        names = [groups.name(group) for group in range(len(groups))]
        columns[groups.kind] = (groups.of + 1).tolist()
        columns[f"{groups.kind}_name"] = [names[group] for group in groups.of]
    names = [str(side) for side in results.project.sides]
    for number, (name, summary) in enumerate(zip(names, results.summaries, strict=True), 1):
        side = name if names.count(name) == 1 else f"{name}_{number}"
        # A quotation that was saved may be several sentences now.
        quoted = {row for each in summary.sentences for row in corpus.rows_in(*slice_of(each))}
        columns[f"{side}_chosen"] = [int(row in quoted) for row in range(len(corpus))]
        columns[f"{side}_score"] = summary.run.scores.round(6).tolist()
    if by_hand := _by_hand(results):
        columns["by_hand"] = [by_hand.get(row, "") for row in range(len(corpus))]
    for model in MODELS:
        names = list(results.tuning(model).weights)
        columns |= zip(
            names,
            feature_matrix(results.request_for_model(model), names).T.round(6).tolist(),
            strict=True,
        )
    return to_csv(columns, zip(*columns.values(), strict=True))


def as_json(results: ProjectResults) -> str:
    """What `summarize --json` prints, and the topics and themes."""
    report = summaries_json(results.project.query, results.summaries, _provenance(results))
    sides = zip(report["summaries"], results.project.sides, results.summaries, strict=True)
    for listed, side, summary in sides:
        groups = results.groups(summary)
        if side.name:
            listed["name"] = side.name
        for sentence, line in zip(listed["sentences"], summary.lines(), strict=True):
            if line.row is not None:
                group = int(groups.of[line.row])
                sentence |= {groups.kind: group + 1, f"{groups.kind}_name": groups.name(group)}
    report |= {"topics": _listed(results.topics), "themes": _listed(results.themes)}
    if results.project.columns:
        report["table"] = downloads.as_json(results.corpus.documents, results.columns)
    return json.dumps(report, ensure_ascii=False, indent=1) + "\n"


REPORTS: dict[str, Callable[[ProjectResults], str]] = {
    ".html": as_html,
    ".md": as_markdown,
    ".csv": as_csv,
    ".json": as_json,
}


def _warnings(results: ProjectResults) -> list[str]:
    """What holds for all the summaries, and must be known before they are read."""
    return summaries.shared_notes(results.summaries)


def _largest(groups: Groups) -> str:
    listed = sorted(_listed(groups), key=lambda group: -group["share"])[:_MOST_GROUPS]
    named = "; ".join(f"{group['name']} ({group['share']:.0%})" for group in listed)
    return f"Of {summaries.counted(len(groups.used), groups.kind)}, the largest: {named}."


def _provenance(results: ProjectResults) -> list[str]:
    """What the reader could not know: that the text is invented, or that a person chose."""
    corpus, settings = results.corpus, results.request.settings
    notes = [_SAMPLE] if results.project.sample else []
    notes += results.project.notes
    notes += [CAVEAT] if any(side.text for side in results.project.sides) else []
    for setting, done in ((KEEP, "Kept"), (REJECT, "Rejected")):
        for place in settings[setting]:
            sentence = quote(corpus, corpus.row_at(*place), 0)
            notes.append(f"{done} by hand: “{sentence.text}” ({citation(sentence)})")
    return notes + [f"Left out by hand: the document {name}." for name in settings[WITHOUT]]


def _by_hand(results: ProjectResults) -> dict[int, str]:
    corpus, settings = results.corpus, results.request.settings
    left_out = (row for name in settings[WITHOUT] for row in corpus.rows_of(corpus.number_of(name)))
    return (
        dict.fromkeys(left_out, "left out")
        | {row: "rejected" for at in settings[REJECT] for row in copies(corpus, corpus.row_at(*at))}
        | {corpus.row_at(*place): "kept" for place in settings[KEEP]}
    )


def _listed(groups: Groups) -> list[dict[str, Any]]:
    shares = groups.share_of()
    return [
        {
            "number": group + 1,
            "name": groups.name(group),
            "share": float(shares[group]),
            "words": [word.text for word in groups.words(group, 10)],
        }
        for group in groups.used
    ]


def _settings_lines(results: ProjectResults) -> Iterator[tuple[str, str]]:
    for side, summary in zip(results.project.sides, results.summaries, strict=True):
        plain = {k: v for k, v in summary.stated_settings.items() if not isinstance(v, dict)}
        yield side.title, _assignments(plain)
        for name in ("weights", "switches"):
            if summary.stated_settings.get(name):
                yield f"{side.title} {name}", _assignments(summary.stated_settings[name])
    yield "Trained weights", (results.project.trained or shipped()).description


def _assignments(values: dict[str, Any]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in values.items())
