"""The two models with one thing changed at a time."""

from summ_core.controls import SWITCHES
from summ_core.settings import Settings

TUNED, PAPER = "`tuned`", "`paper`"


def variants(method: str) -> dict[str, Settings]:
    """Both presets, then `tuned` without each of its switches."""
    names = [name for name, switch in SWITCHES.items() if method in switch.methods]
    found = {TUNED: Settings(), PAPER: Settings(preset="paper")}
    found |= {f"`{name}` off": Settings(switches={name: False}) for name in names}
    if method == "hmm":
        found[f"{TUNED}, Poisson"] = Settings(emission="poisson")
        found[f"{PAPER}, unigram"] = Settings(preset="paper", emission="unigram")
    return found
