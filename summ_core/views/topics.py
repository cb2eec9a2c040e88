"""S-sLDA's topics."""

from collections.abc import Sequence

import numpy as np
from markupsafe import Markup

from summ_core.arrays import Floats, divide, shares
from summ_core.features.catalogue import FEATURES
from summ_core.project.groups import Groups
from summ_core.project.results import Results
from summ_core.quotation import quote
from summ_core.views import bands, parts
from summ_core.views.templating import Macros, joined

_HTML = Macros("groups")
_MOST_DOCUMENTS = 8  # named in one line


def query_against_summary(results: Results, most: int = 20) -> Markup:
    """φ_Q beside the summary's mean φ (Eq. 10), with and without the features' pull."""
    inferred, rows, topics = results.inferred, list(results.sslda.rows), results.topics
    columns = np.array(
        [
            np.exp(inferred.log_query),
            inferred.phi[rows].mean(axis=0),
            inferred.fit.phi[rows].mean(axis=0),
        ]
    )
    order = np.argsort(-columns.max(axis=0), kind="stable")
    most = max(
        most, int(np.sum(columns.max(axis=0) > 1 / len(topics)))
    )  # none near the query is folded
    shown = sorted(order[:most].tolist(), key=lambda topic: -columns[0, topic])
    lines: list[tuple[str, str, Floats]] = [
        (parts.named_chip(topics, k), parts.colour(k), columns[:, k]) for k in shown
    ]
    if len(order) > most:
        lines.append((f"{len(order) - most} others", "none", columns[:, order[most:]].sum(axis=1)))
    top = max(values.max() for _, _, values in lines)
    body = [
        [label, *(parts.gauge(value / top, f"{value:.0%}", style) for value in values)]
        for label, style, values in lines
    ]
    header = ["Topic", "Query (φ_Q)", "Summary (φ)", "Summary, by its words"]
    return parts.table(header, body, widths=(34, 22, 22, 22))


def eta_heat_map(results: Results) -> Markup:
    inferred = results.inferred
    strength = divide(inferred.eta, np.abs(inferred.eta).max())
    rows = [
        [
            parts.named_chip(results.topics, k),
            *map(parts.shaded, (f"{weight:z.1f}" for weight in inferred.eta[k]), strength[k]),
        ]
        for k in inferred.nearest_first
    ]
    features = [_HTML.upright(FEATURES[name].label) for name in inferred.feature_names]
    return parts.table(["Topic", *features], rows, widths=(24,), style="matrix eta")


def nearest_query(results: Results, most: int) -> Markup:
    topics, closeness = results.topics, np.exp(results.inferred.log_query)
    rows = [
        [
            parts.named_chip(topics, k),
            parts.gauge(closeness[k], f"{closeness[k]:.0%}", parts.colour(k)),
            str(np.sum(topics.of == k)),
        ]
        for k in results.inferred.nearest_first[:most]
    ]
    return parts.table(["Nearest topics", "Of the query", "Sentences"], rows, (53, 30, 17), "above")


def near_query(results: Results) -> list[int]:
    """The topics that have more of the query than an even share."""
    closeness = np.exp(results.inferred.log_query)
    return [k for k in results.inferred.nearest_first if closeness[k] > 1 / len(closeness)]


def legend(results: Results) -> Markup:
    return parts.legend(results.topics, results.topics.used)


def every_topic(results: Results) -> Markup:
    topics = results.topics
    size = shares(results.inferred.fit.phi.sum(axis=0))
    rows = [
        [
            parts.named_chip(topics, topic),
            parts.gauge(size[topic] / size.max(), f"{size[topic]:.1%}", parts.colour(topic)),
            parts.titled(", ".join(word.text for word in topics.words(topic, 10))),
            parts.titled(_documents_in_brief(topics, topic)),
        ]
        for topic in topics.used
    ]
    return parts.table(["Topic", "Share", "Top words", "Documents"], rows, widths=(31, 13, 29, 27))


def _documents_in_brief(groups: Groups, group: int) -> str:
    held = groups.documents(group)
    names = [groups.corpus.documents[document].name for document, _ in held[:_MOST_DOCUMENTS]]
    return f"{len(held)}: {', '.join(names)}{', …' if held[_MOST_DOCUMENTS:] else ''}"


def documents_of(groups: Groups, group: int) -> Markup:
    """Where a group's sentences are. A click opens the first of them in that document."""
    corpus, held = groups.corpus, groups.documents(group)
    rows = []
    for document, count in held:
        first = int(np.argmax((groups.of == group) & (corpus.document == document)))
        size = corpus.document_sizes[document]
        rows.append(
            [
                _HTML.sentence(first, "", corpus.documents[document].name),
                parts.gauge(count / size, f"{count}/{size}", parts.colour(group), behind=1),
            ]
        )
    header = ["Document", f"Sentences in this {groups.kind}"]
    return parts.scrolling(parts.table(header, rows, widths=(55, 45)))


def document_mixes(results: Results, documents: Sequence[int]) -> Markup:
    corpus, topics, near = results.corpus, results.topics, near_query(results)
    mixes = [topics.share_of(corpus.rows_of(document)) for document in documents]
    rows = [
        [parts.titled(corpus.documents[document].name), bands.mix(topics, mix, kept=near)]
        for document, mix in zip(documents, mixes, strict=True)
    ]
    legend = parts.legend(topics, np.flatnonzero(np.sum(mixes, axis=0)).tolist())
    return legend + parts.table(["Document", "Topic mix"], rows, widths=(24, 76))


def ranked_words(groups: Groups, group: int, relevance: float) -> Markup:
    words = groups.words(group, 10, relevance)
    top = max((word.overall for word in words), default=1)
    style = parts.colour(group)
    rows = [
        [
            parts.titled(word.text),
            parts.gauge(
                word.here / top, f"{word.here:.0f}/{word.overall:.0f}", style, word.overall / top
            ),
        ]
        for word in words
    ]
    return parts.table(["Word", f"Uses in this {groups.kind} / in all"], rows, widths=(35, 65))


def typical_sentences(groups: Groups, group: int) -> Markup:
    rows = groups.typical(group, 3)
    return joined(parts.quote(quote(groups.corpus, row, 0), groups, row) for row in rows)


def convergence(results: Results) -> str:
    fit = results.inferred.fit
    ending = "converged" if fit.converged else "was stopped, still rising,"
    return f"EM {ending} after {len(fit.bounds)} sweeps, with α = {fit.alpha:.3g}."
