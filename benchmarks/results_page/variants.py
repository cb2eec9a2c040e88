"""The two models with one thing changed at a time."""

from summ_core.method import Method
from summ_core.settings.catalogue import EMISSION
from summ_core.settings.values import Settings

TUNED, PAPER = "`tuned`", "`paper`"


def variants(method: Method) -> dict[str, Settings]:
    """Both presets, then `tuned` without each switch. Those that follow it are held on."""
    found = {TUNED: Settings(), PAPER: Settings(preset="paper")}
    all_on = Settings().states(method.all_switches)
    found |= {f"`{name}` off": Settings(switches=all_on | {name: False}) for name in all_on}
    if EMISSION in method.controls:
        found[f"{PAPER}, unigram"] = Settings(preset="paper", emission="unigram")
    return found
