"""What projects of versions 1 and 2 may set, and this version no longer has."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

_SWITCHES = """topic_meaning soft_phi fixed_alpha fit_once relevant_query no_entropy settle
heavy_smoothing no_reclustering damped_repeats word_shares theme_meaning long_stories hmm_query
say_once breadth fill_budget"""
_FEATURES = """query_nearby query_before off_topic document_brevity centrality shared_phrases
recurring_phrases query_in_paragraph query_echo opening narrative_answer
narrative_phrases narrative_echo answer_type answer_words first_person question fragment
unexplained signpost notation word_cost meaning_of_words meaning_nearby meaning_before
meaning_of_paragraph meaning_of_document meaning_generic meaning_in_narrative content_words"""
_PAPERS_ONLY = """sslda.local_degree sslda.document_word sslda.unigram_probability
sslda.paragraph_position sslda.bigram_frequency hmm.inverse_position hmm.theme_centroid
hmm.lead_cosine hmm.mass"""
# The weights that each release shipped, and put in its projects. Most of their features are gone.
_SHIPPED_TABLES = ("63eb26b0caf8dac4", "137a1fed437b1bcf")
_NOT_SETTINGS = ("documents", "weights", "trained", "sentences")


def without_retired(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Each such setting moves to the project's list of them, with its value, to be told."""
    found: list[str] = []

    def cleaned(value: Any, key: str = "") -> Any:
        if isinstance(value, list):
            return [*map(cleaned, value)]
        if not isinstance(value, dict):
            return value
        if key in ("values", "own"):
            return _present(value, found)
        return {k: item if k in _NOT_SETTINGS else cleaned(item, k) for k, item in value.items()}

    whole: dict[str, Any] = cleaned(dict(stored))
    for key in ("weights", "trained"):
        if whole.get(key) and _digest(whole[key]["tables"]) in _SHIPPED_TABLES:
            whole[key] = None
            found.append("the weights that were shipped then")
    return whole | {"retired": list(dict.fromkeys(found))}


def _present(values: dict[str, Any], found: list[str]) -> dict[str, Any]:
    kept = dict(values)
    for table, retired in (("switches", _SWITCHES), ("weights", _FEATURES), ("eta", _FEATURES)):
        for name, value in kept.pop(table, {}).items():
            shown = {True: "on", False: "off"}[value] if isinstance(value, bool) else value
            if name.rpartition(".")[2] in retired.split():
                found.append(f"{name} = {shown}")
                continue
            if name in _PAPERS_ONLY.split():
                found.append(f"{name} = {shown} (but for the paper preset)")
            kept.setdefault(table, {})[name] = value
    return kept


def _digest(tables: Any) -> str:
    return hashlib.sha256(json.dumps(tables, sort_keys=True).encode()).hexdigest()[:16]
