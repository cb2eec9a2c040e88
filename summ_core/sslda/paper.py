"""S-sLDA in the order of Li and Li (2013), with the repairs that docs/sslda.md lists.

`infer` and `choose_by_topics` are steps 2 and 3 of their Fig. 6; step 1 is `training.py`. Each
`recipe.…` in them is a function of this file, as `PAPER` at the end says.
"""

from collections.abc import Sequence

import numpy as np
from scipy.special import logsumexp, xlogy

from summ_core.sslda.context import Context
from summ_core.sslda.eta import EtaForm, ranked_layout
from summ_core.sslda.model import TOLERANCE, TopicFit, fit_topics, seeded_start
from summ_core.sslda.recipe import Fitting, Recipe
from summ_core.sslda.records import SsldaRun, Topics, WordTerms
from summ_core.summarizing.blend import centred
from summ_core.summarizing.features.catalogue import Family, feature_matrix, features_in
from summ_core.summarizing.method import Tuning
from summ_core.summarizing.query.reading import Query
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.draft import Similarity
from summ_core.summarizing.selection.greedy import Merit, near_repeats, select
from summ_core.summarizing.settings.catalogue import SEED, TH_SEM
from summ_core.summarizing.space import Space
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Bools, Floats, unit
from summ_core.text.corpus import Corpus

PAPER_TOPICS = 100  # the paper gives no K; on dev data this beat 10, 30 and 60
FITS_REMEMBERED = 4  # one for each side, and the last K or two that were tried


# §3.4 Posterior inference: Eq. 3 and 6 to 8, whose sweeps are in `model.py`


def infer(request: Request, recipe: Recipe, topics: int, weights: Floats) -> Topics:
    """Fit the topics of a new set, given the learned weights."""
    work, query, names = request.work, request.query, features_in(recipe.families)
    features = feature_matrix(request, names)  # §4.2, in features/li_li.py
    if not recipe.eta_form.row_for_each_topic:
        features -= features.mean(axis=0)
    query = recipe.weigh(query, features @ weights[0])

    # η's rows go to topics by their nearness to the query, so the words alone are fitted first.
    on_words = fit_on_words(work, recipe.fitting, request.space, topics, request.settings[SEED])
    layout = recipe.eta_form.layout(recipe.place_query(on_words, query), len(weights))
    eta = layout @ weights

    fit = recipe.refit(work.corpus, on_words, features, eta, recipe.fitting.learn_alpha)
    log_query, word_terms = recipe.place_query(fit, query), document_and_word_terms(work, fit)
    return Topics(
        on_words, fit, log_query, word_terms, names, features, recipe.eta_form, layout, eta
    )


def as_asked(query: Query, scores: Floats) -> Query:
    """The features have no say in what the query is about."""
    return query


def a_hundred_topics(corpus: Corpus) -> int:
    return PAPER_TOPICS


@remembered(FITS_REMEMBERED)
def fit_on_words(
    work: Workspace, fitting: Fitting, space: Space, topics: int, seed: int
) -> TopicFit:
    corpus, meanings = work.corpus, space.meanings
    context = Context(fitting.neighbours(corpus), None if meanings is None else centred(meanings))
    start = fitting.start(space.words, context, topics, seed)
    return fit_topics(
        corpus.counts,
        corpus.document,
        start,
        context=context,
        learn_alpha=fitting.learn_alpha,
        tolerance=fitting.tolerance,
    ).by_size()


def no_neighbours(corpus: Corpus) -> None:
    """A sentence is read alone."""


def refit_with_features(
    corpus: Corpus, start: TopicFit, features: Floats, eta: Floats, learn_alpha: bool
) -> TopicFit:
    """EM goes on, with η · Y in every E-step."""
    return fit_topics(
        corpus.counts,
        corpus.document,
        start.phi,
        context=start.context,
        alpha=start.alpha,
        learn_alpha=learn_alpha,
        feature_logits=features @ eta.T,
    )


@remembered(2)
def document_and_word_terms(work: Workspace, fit: TopicFit) -> WordTerms:
    """Eq. 7: Ψ(γ_dk) − Ψ(Σ_j γ_dj) + Σ_w n_sw log β_kw."""
    document = fit.log_theta[work.corpus.fitted_document]
    words = fit.context.log_likelihoods(work.corpus.counts, fit.log_beta, fit.directions)
    return WordTerms(document + words, document)


# §4.1 The query as a mix of topics


def query_from_words(fit: TopicFit, query: Query) -> Floats:
    """Eq. 9, in logs: φ_Qk ∝ Π_{w in Q} β_kw × Σ_d exp E[log θ_dk]."""
    logits = fit.log_beta[:, query.terms].sum(axis=1) + logsumexp(fit.log_theta, axis=0)
    return np.asarray(logits - logsumexp(logits))


# §4.3 Sentence selection


def choose_by_topics(request: Request, recipe: Recipe, tuning: Tuning, topics: Topics) -> SsldaRun:
    """Eq. 17, greedily: add the best sentence that is no more like a chosen one than Th_sem."""
    scores = closeness_to_query(topics.phi, topics.log_query)
    selection = select(
        request,
        closeness_of_summary(topics.phi, topics.log_query),
        repeats=recipe.repeats(request.corpus),
        similarity=recipe.similarity(request, topics),
        th_sem=tuning[TH_SEM],
        highest_th_sem=recipe.highest_th_sem,
        scores=scores,
    )
    return SsldaRun(tuning, scores, selection, topics, closeness_to_query)


def closeness_to_query(phi: Floats, log_query: Floats) -> Floats:
    """log K − KL(φ ‖ φ_Q), by Eq. 12. It ranks as Eq. 16 does, for ζ only falls."""
    divergence = xlogy(phi, phi).sum(axis=1) - phi @ log_query
    return np.asarray(np.log(len(log_query)) - divergence)


def closeness_of_summary(phi: Floats, log_query: Floats) -> Merit:
    """A sentence's merit is the score of the summary with it."""

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        summaries = (phi[chosen].sum(axis=0) + phi) / (len(chosen) + 1)  # Eq. 10
        return closeness_to_query(summaries, log_query)

    return merit


def similarity_of_topics(request: Request, topics: Topics) -> Similarity:
    return cosines_of(topics.phi)


def cosines_of(phi: Floats) -> Similarity:
    """Eq. 18."""
    directions = unit(phi)
    return lambda row: directions @ directions[row]


PAPER = Recipe(
    automatic_topics=a_hundred_topics,
    neighbours=no_neighbours,
    start=seeded_start,
    tolerance=TOLERANCE,
    learn_alpha=True,
    refit=refit_with_features,
    weigh=as_asked,
    place_query=query_from_words,
    eta_form=EtaForm("ranked", ranked_layout, row_for_each_topic=True),
    families=(Family.LI_LI,),
    choose=choose_by_topics,
    similarity=similarity_of_topics,
    th_sem=0.5,
    highest_th_sem=1.0,
    repeats=near_repeats,
)
