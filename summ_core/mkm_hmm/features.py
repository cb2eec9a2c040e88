"""The four features of Fung et al.'s §5."""

from summ_core.mkm_hmm.records import ThemeFit
from summ_core.mkm_hmm.tuned import themes_of
from summ_core.summarizing.features.catalogue import Family, Feature, declare, sentence_feature
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Floats, row_sums, scale_to_one
from summ_core.text.corpus import Corpus


@sentence_feature("1 ÷ its position in the document.", Family.FUNG)
def inverse_position(corpus: Corpus) -> Floats:
    return 1 / corpus.place_from_lead


@remembered(2)
def _centroid_cosines(work: Workspace, fit: ThemeFit) -> Floats:
    return work.corpus.centroid_cosines(fit.theme)


theme_centroid = declare(
    Feature(
        "theme_centroid",
        "Cosine with the centroid of its theme.",
        (Family.FUNG,),
        lambda request: _centroid_cosines(request.work, themes_of(request.work, request.settings)),
    )
)


@sentence_feature("Cosine with the first sentence of its document.", Family.FUNG)
def lead_cosine(corpus: Corpus) -> Floats:
    return row_sums(corpus.vectors * corpus.vectors[corpus.lead])


@sentence_feature("The sum of its words' tf-idf (the Z model).", Family.FUNG)
def mass(corpus: Corpus) -> Floats:
    return scale_to_one(row_sums(corpus.tfidf))
