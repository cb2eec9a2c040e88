"""One sentence's E-step (Eq. 7), a term at a time."""

import numpy as np
from markupsafe import Markup
from scipy.special import softmax

from summ_core.app.html import parts
from summ_core.app.steps.frame import Frame, Replay, added, figure
from summ_core.project.results import ProjectResults
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.support.arrays import Floats

_TOPICS, _ADDENDS = 6, 5  # on show
_SAID = {
    "document": "The topics that are common in its document get a head start",
    "words": "Each topic is asked how likely it finds the sentence's words",
    "features": "The features pull toward the topics that η favours for them",
}


def replay(results: ProjectResults, row: int) -> Replay:
    terms = results.inferred.e_step(row)
    names, running = list(terms), softmax(np.cumsum(list(terms.values()), axis=0), axis=1)
    leaders = dict.fromkeys(np.argsort(-running, axis=1, kind="stable")[::-1].T.ravel().tolist())
    shown = sorted(list(leaders)[:_TOPICS], key=lambda topic: -running[-1, topic])
    sentence = parts.quote(results.sslda.quotation(row))

    def frame(step: int) -> Frame:
        so_far = {name: terms[name] for name in names[: step + 1]}
        phi = running[min(step, len(names) - 1)]
        topic, picture = int(phi.argmax()), sentence + _table(results, shown, so_far, phi)
        if step < len(names):
            said = f"{_SAID[names[step]]}, and Topic {topic + 1} leads with {phi[topic]:.0%}."
            return Frame(said, _formula(results, row, topic, names[step], terms), picture)
        return _normalised(results, row, topic, terms, picture)

    return Replay(len(names) + 1, frame)


def _formula(
    results: ProjectResults, row: int, k: int, name: str, terms: dict[str, Floats]
) -> list[str]:
    inferred, corpus, value = results.inferred, results.corpus, figure(terms[name][k])
    fit, topic = inferred.fit, f"Topic {k + 1}"
    if name == "document":
        gamma = fit.gamma[corpus.fitted_document[row]]
        numbers = f"Ψ({figure(gamma[k])}) − Ψ({figure(gamma.sum())})"
        return ["document_k = Ψ(γ_{dk}) − Ψ(Σ_j γ_{dj})", f"{topic}: {numbers} = {value}"]
    if name == "features":
        labels = [FEATURES[feature].label.lower() for feature in inferred.feature_names]
        addends = _addends(labels, inferred.eta[k] * inferred.features[row])
        return ["features_k = Σ_t η_{kt} × Y_{st}", f"{topic}: {addends} = {value}"]
    own = corpus.counts[[row]]
    words = [corpus.spellings[term] for term in own.indices]
    values = own.data * fit.log_beta[k, own.indices]
    addends = _addends(words, values)
    if abs(rest := terms[name][k] - values.sum()) > 1e-6:
        blended = {"its neighbours'": fit.context.weights, "its meaning": fit.context.meanings}
        others = " and ".join(name for name, used in blended.items() if used is not None)
        general = "words_k = Σ_w n_{sw} log β_{kw}" + (f", blended with {others}" if others else "")
        return [
            general,
            f"{topic}: {addends} + {_addends(['the blend'], np.array([rest]))} = {value}".replace(
                "+ −", "− "
            ),
        ]
    return ["words_k = Σ_w n_{sw} log β_{kw}", f"{topic}: {addends} = {value}"]


def _addends(labels: list[str], values: Floats) -> str:
    """The largest by name, and the rest as one."""
    order = np.argsort(-np.abs(values), kind="stable").tolist()
    named = [(values[i], labels[i]) for i in order[:_ADDENDS]]
    if rest := order[_ADDENDS:]:
        named.append((values[rest].sum(), f"{len(rest)} more"))
    listed = " + ".join(f"{figure(value)} ({label})" for value, label in named)
    return listed.replace("+ −", "− ") or "0"


def _normalised(
    results: ProjectResults, row: int, k: int, terms: dict[str, Floats], picture: Markup
) -> Frame:
    total = np.sum(list(terms.values()), axis=0)
    phi = softmax(total)
    effect = "so it is all but certain" if phi[k] > 0.99 else "and others keep a share"
    own = added(*(float(term[k]) for term in terms.values()))
    return Frame(
        f"The terms are added and scaled to sum to 1: Topic {k + 1} has {phi[k]:.1%}, {effect}.",
        [
            f"Eq. 7: φ_{{sk}} = exp({' + '.join(f'{name}_k' for name in terms)}) ÷ Z",
            f"Topic {k + 1}: exp({own}) ÷ exp({figure(np.logaddexp.reduce(total))}) "
            f"= {figure(phi[k], 3)}",
        ],
        picture,
    )


def _table(
    results: ProjectResults, shown: list[int], terms: dict[str, Floats], phi: Floats
) -> Markup:
    rows = [
        [
            parts.named_chip(results.topics, k),
            *(figure(term[k]) for term in terms.values()),
            parts.gauge(phi[k], f"{phi[k]:.1%}", parts.colour(k)),
        ]
        for k in shown
    ]
    widths = (34, *[12] * len(terms), 66 - 12 * len(terms))
    return parts.table(["Topic", *map(str.capitalize, terms), "φ so far"], rows, widths)
