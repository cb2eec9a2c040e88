"""Every method by name, and which settings suit them."""

from summ_core.mkm_hmm.method import HMM
from summ_core.rivals.hiersum import HIERSUM
from summ_core.rivals.hybhsum import HYBHSUM
from summ_core.rivals.icsi import ICSI
from summ_core.rivals.klsum import KLSUM
from summ_core.rivals.lda import LDA
from summ_core.rivals.lead import LEAD
from summ_core.rivals.lexrank import LEXRANK
from summ_core.rivals.manifold import MANIFOLD
from summ_core.rivals.mead import MEAD
from summ_core.rivals.semantic import SEMANTIC
from summ_core.rivals.svm import SVM
from summ_core.sslda.method import SSLDA, feature_names
from summ_core.summarizing.features.catalogue import Family, features_in
from summ_core.summarizing.method import Method
from summ_core.summarizing.settings.catalogue import ETA, WEIGHTS
from summ_core.summarizing.settings.kinds import check_choice
from summ_core.summarizing.settings.switches import TIED_ETA
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.weights import Weights, shipped
from summ_core.support.errors import SettingsError

MODELS = (SSLDA, HMM)
RIVALS = (HIERSUM, HYBHSUM, ICSI, KLSUM, LDA, LEAD, LEXRANK, MANIFOLD, MEAD, SEMANTIC, SVM)
METHODS = {method.name: method for method in (*MODELS, *RIVALS)}  # and a plug-in's, once added
_TABLE_OF_WORDS = "hiersum.background"  # any word may be in it

__all__ = ["HMM", "METHODS", "MODELS", "SSLDA"]


def method_named(name: str) -> Method:
    check_choice("method", name, tuple(METHODS))
    return METHODS[name]


def weighed_features(settings: Settings) -> dict[str, tuple[str, ...]]:
    """For each method with sliders, the features that it weighs under these settings."""
    return {name: m.sliders.features(settings) for name, m in METHODS.items() if m.sliders}


def check_weights(settings: Settings) -> None:
    """Refuse a weight that no method would use."""
    weighed = weighed_features(settings)
    for name in settings[WEIGHTS]:
        method, _, feature = str(name).partition(".")
        check_choice(f'method in weight "{name}"', method, tuple(weighed))
        check_choice(f"{method} feature", feature, weighed[method])
    if settings[ETA] and settings.is_on(TIED_ETA):
        raise SettingsError('eta needs the "paper" preset, or the switch tied_eta off.')
    for feature in settings[ETA]:
        check_choice(f"{SSLDA.name} feature", feature, feature_names(settings))


def unused_in(trained: Weights | None) -> list[str]:
    """A note on the tables and features of a weights file that no method will ask for."""
    known, unknown = shipped()._tables, []
    for title, columns in trained._tables.items() if trained else ():
        if title not in known:
            unknown.append(title)
        elif title != _TABLE_OF_WORDS:
            usable = (*known[title], *features_in([Family.ADDED]))  # which a plug-in's joins
            unknown += [name for name in columns if name not in usable]
    names = ", ".join(dict.fromkeys(unknown))
    said = "The weights file names what SummLens does not know, or no longer uses, so it is ignored"
    return [f"{said}: {names}."] if unknown else []


def with_usable_weights(settings: Settings) -> Settings:
    """Without the weights that belong to another preset, or to a switch that is off."""
    named = {str(name).partition(".")[0] for name in settings[WEIGHTS]}
    usable = {
        method.weight_name(feature)
        for name, method in METHODS.items()
        if name in named and method.sliders
        for feature in method.sliders.features(settings)
    }
    columns = () if settings.is_on(TIED_ETA) else feature_names(settings)
    return settings.changed(
        weights={name: weight for name, weight in settings[WEIGHTS].items() if name in usable},
        eta={name: column for name, column in settings[ETA].items() if name in columns},
    )
