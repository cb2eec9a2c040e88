"""The two models with one thing changed at a time."""

from summ_core.pipeline.catalogue import METHODS, MODELS
from summ_core.summarizing.method import Method
from summ_core.summarizing.settings.catalogue import EMISSION
from summ_core.summarizing.settings.values import Settings

TUNED, BY_WORDS, PAPER = "`tuned`", "`tuned`, by words", "`paper`"
NO_RERANKER = "`tuned`, no reranker"
BARE_RANKER = "S-sLDA `use_topics` off"


def variants(method: Method) -> dict[str, Settings]:
    """Both presets, then `tuned` without each switch."""
    found = {TUNED: Settings(), BY_WORDS: Settings(match="words"), PAPER: Settings(preset="paper")}
    found[NO_RERANKER] = Settings(rerank=False)
    found |= {f"`{s.name}` off": Settings(switches={s.name: False}) for s in method.all_switches}
    if EMISSION in method.controls:
        found[f"{PAPER}, unigram"] = Settings(preset="paper", emission="unigram")
    return found


def systems() -> dict[str, tuple[Method, Settings]]:
    """By name: every variant of the two models, and each rival as it comes."""
    return {
        f"{method.label} {variant}".strip(): (method, own)
        for method in METHODS.values()
        for variant, own in (variants(method) if method in MODELS else {"": Settings()}).items()
    }
