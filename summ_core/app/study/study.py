"""A ballot's summaries, and the outcome of a study."""

from collections.abc import Sequence

from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.app.html.templating import Macros
from summ_core.project.study.ballot_box import Vote
from summ_core.project.study.design import Study
from summ_core.project.study.tally import Tally, mean_rouge, tally

_HTML = Macros("study/study")
_SIGNIFICANT = 0.05


def unmarked(sentences: Sequence[str]) -> Markup:
    """With no colour, topic or source, any of which could give the method away."""
    return _HTML.unmarked(sentences)


def turnout(study: Study, votes: Sequence[Vote]) -> str:
    voters = counted(len({vote.voter for vote in votes}), "voter")
    return f"{counted(len(votes), 'ballot')} from {voters}, on {counted(len(study.pairs), 'pair')}."


def outcome(study: Study, votes: Sequence[Vote]) -> Markup:
    first, second = study.methods
    rows = [
        [aspect.capitalize(), *map(str, (t.wins, t.losses, t.ties)), _verdict(study, t)]
        for aspect, t in tally(votes).items()
    ]
    html = parts.table(["", f"{first} wins", f"{second} wins", "Tie", "Sign test"], rows)
    html += parts.quiet(
        "The test leaves ties out and counts each ballot as independent, "
        "which flatters it when one voter judges several pairs."
    )
    scored = [pair for pair in study.pairs if pair.rouge]
    if not scored:
        return html + parts.quiet("No question had references, so there is no ROUGE.")
    scores = [[metric, *(f"{x:.3f}" for x in both)] for metric, both in mean_rouge(study).items()]
    modes = " and ".join(sorted({pair.rouge_mode for pair in scored}))
    about = f"Recall on the {counted(len(scored), 'question')} with references, in {modes} mode."
    return html + parts.table(["", first, second], scores) + parts.quiet(about)


def _verdict(study: Study, counts: Tally) -> str:
    p = f"p = {counts.p:.3f}" if counts.p >= 0.001 else "p < 0.001"
    if counts.p >= _SIGNIFICANT:
        return f"{p}: could be chance"
    return _HTML.preferred(p, study.methods[counts.losses > counts.wins])
