"""S-sLDA's topics."""

from collections.abc import Sequence

import numpy as np
from markupsafe import Markup

from summ_core.app.html import bands, parts, plots
from summ_core.app.topics.mapping import map_of_topics
from summ_core.pipeline.catalogue import SSLDA
from summ_core.project.groups import Groups
from summ_core.project.results import ProjectResults
from summ_core.sslda.records import SsldaRun
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.settings.switches import USE_TOPICS
from summ_core.support.arrays import Floats, divide, shares

_MOST_DOCUMENTS = 4  # named in one line


def map_view(results: ProjectResults, selected: int) -> Markup:
    query = results.project.query
    drawn = parts.figure("The map of the topics", map_of_topics(results, selected), query)
    shares = parts.quiet(how_topics_are_used(results)) + query_against_summary(results, 6)
    whose = "question's" if query.strip() else "main"
    return drawn + parts.figure(f"The {whose} topics, and the summary's", shares, query)


def list_view(results: ProjectResults) -> Markup:
    listed = every_group(results.topics, results.sslda.rows)
    return parts.figure("Every topic", listed, results.project.query)


def mixes_view(results: ProjectResults, documents: Sequence[int]) -> Markup:
    mixes = document_mixes(results, documents)
    return parts.figure("The topics of each document", mixes, results.project.query)


def fit_view(results: ProjectResults) -> Markup:
    query = results.project.query
    bounds: dict[float, float] = dict(enumerate(results.inferred.fit.bounds, 1))
    bound = "Variational bound (Eq. 3)"
    curve = parts.quiet(convergence(results)) + plots.lines({bound: bounds}, "EM sweep", bound, 200)
    weights = parts.figure("The features' weights (η)", feature_weights(results), query)
    return weights + parts.figure("How the fit converged", curve, query)


def query_against_summary(results: ProjectResults, most: int = 20) -> Markup:
    """φ_Q beside the summary's topics, as its selection counts them."""
    inferred, rows, topics = results.inferred, list(results.sslda.rows), results.topics
    named = {share_heading(results): np.exp(inferred.log_query)}
    if inferred.eta_form.row_for_each_topic:
        named["Summary (φ)"] = inferred.phi[rows].mean(axis=0)  # Eq. 10
        named["Without the features"] = inferred.fit.phi[rows].mean(axis=0)
    else:
        named["Of the summary"] = shares(results.corpus.lengths[rows] @ inferred.phi[rows])
    columns = np.array(list(named.values()))
    order = np.argsort(-columns.max(axis=0), kind="stable")
    # No topic that is near the query is folded into the others.
    most = max(most, int(np.sum(columns.max(axis=0) > 1 / len(topics))))
    shown = sorted(order[:most].tolist(), key=lambda topic: -columns[0, topic])
    lines: list[tuple[str, str, Floats]] = [
        (parts.named_chip(topics, k), parts.colour(k), columns[:, k]) for k in shown
    ]
    if len(order) > most:
        lines.append((f"{len(order) - most} more", "none", columns[:, order[most:]].sum(axis=1)))
    top = max(values.max() for _, _, values in lines)
    body = [
        [label, *(parts.gauge(value / top, f"{value:.0%}", style) for value in values)]
        for label, style, values in lines
    ]
    return parts.table(["Topic", *named], body, widths=(37,))


def share_heading(results: ProjectResults) -> str:
    """What φ_Q is a share of."""
    return "Of the question" if results.project.query.strip() else "Weight, with no question"


def how_topics_are_used(results: ProjectResults) -> str:
    run = results.sslda.run
    whole = "the question" if results.project.query.strip() else "the weight"
    if not results.sslda.request.settings.is_on(USE_TOPICS):
        return "The topics are switched off, so they had no say in the summary."
    if isinstance(run, SsldaRun) and run.proportion:
        return (
            f"A sentence gains if its topic has more of {whole} (φ_Q) than of the text, and "
            "each sentence that is quoted uses up some of its topic's share."
        )
    return (
        "S-sLDA chooses sentences whose topics, once the features have pulled on them, are "
        f"closest to each topic's share of {whole} (φ_Q)."
    )


def feature_weights(results: ProjectResults) -> Markup:
    return (
        _eta_heat_map(results)
        if results.inferred.eta_form.row_for_each_topic
        else _tied_weights(results)
    )


def _tied_weights(results: ProjectResults) -> Markup:
    weights, idle = results.sslda.run.tuning.weights, results.sslda.run.tuning.idle
    top = max(map(abs, weights.values())) or 1
    rows = [
        [
            FEATURES[name].label,
            parts.signed_gauge(weights[name] / top, f"{weights[name]:+z.2f}".replace("-", "−")),
            FEATURES[name].meaning + (" No effect now." if SSLDA.weight_name(name) in idle else ""),
        ]
        for name in sorted(weights, key=lambda name: -weights[name])
    ]
    said = "All topics share one weight for each feature. A positive one raises a sentence's score."
    return parts.quiet(said) + parts.table(
        ["Feature", "Weight", "What it measures"], rows, (22, 28, 50), "wrapped"
    )


def _eta_heat_map(results: ProjectResults) -> Markup:
    inferred = results.inferred
    strength = divide(inferred.eta, np.abs(inferred.eta).max())
    rows = [
        [
            parts.named_chip(results.topics, k),
            *map(parts.shaded, (f"{weight:z.1f}" for weight in inferred.eta[k]), strength[k]),
        ]
        for k in inferred.nearest_first
    ]
    features = [parts.titled(FEATURES[name].label) for name in inferred.feature_names]
    said = (
        "A positive weight pulls a sentence that has the feature toward the topic. If there is a "
        "question, the topic nearest to it is on top."
    )
    return parts.quiet(said) + parts.table(["Topic", *features], rows, (24,), "matrix eta wide")


def near_query(results: ProjectResults) -> list[int]:
    """The topics that have more of the query than an even share."""
    closeness = np.exp(results.inferred.log_query)
    return [k for k in results.inferred.nearest_first if closeness[k] > 1 / len(closeness)]


def every_group(groups: Groups, quoted: Sequence[int]) -> Markup:
    """Topics or themes, with their shares of the text and of a summary."""
    sizes = groups.share_of(), groups.share_of(list(quoted))
    top = np.max(sizes)
    rows = [
        [
            parts.named_chip(groups, g),
            *(parts.gauge(s[g] / top, f"{s[g]:.0%}", parts.colour(g, groups.kind)) for s in sizes),
            ", ".join(word.text for word in groups.words(g, 8)),
        ]
        for g in groups.used
    ]
    header = [groups.kind.capitalize(), "Of the text", "Of the quotations", "Top words"]
    return parts.table(header, rows, (28, 18, 18, 36), "wrapped wide")


def documents_in_brief(groups: Groups, group: int) -> str:
    held = groups.documents(group)
    names = [groups.corpus.documents[document].name for document, _ in held[:_MOST_DOCUMENTS]]
    return f"{len(held)}: {', '.join(names)}{', …' if held[_MOST_DOCUMENTS:] else ''}"


def document_mixes(results: ProjectResults, documents: Sequence[int]) -> Markup:
    corpus, topics, near = results.corpus, results.topics, near_query(results)
    mixes = [topics.share_of(corpus.rows_of(document)) for document in documents]
    rows = [
        [parts.titled(corpus.documents[document].name), bands.mix(topics, mix, kept=near)]
        for document, mix in zip(documents, mixes, strict=True)
    ]
    legend = parts.legend(topics, np.flatnonzero(np.sum(mixes, axis=0)).tolist())
    return legend + parts.table(["Document", "Topic mix"], rows, widths=(24, 76))


def ranked_words(groups: Groups, group: int) -> Markup:
    words = groups.words(group, 8)
    top = max((word.overall for word in words), default=1)
    style = parts.colour(group, groups.kind)
    rows = [
        [
            parts.titled(word.text),
            parts.gauge(
                word.here / top, f"{word.here:.0f}/{word.overall:.0f}", style, word.overall / top
            ),
        ]
        for word in words
    ]
    header = ["Word", f"Uses in this {groups.kind} / in all"]
    return parts.legend(groups, [group]) + parts.table(header, rows, widths=(35, 65))


def convergence(results: ProjectResults) -> str:
    fit = results.inferred.fit
    ending = "converged" if fit.converged else "was stopped, still rising,"
    return f"EM {ending} after {len(fit.bounds)} sweeps, with α = {fit.alpha:.3g}."
