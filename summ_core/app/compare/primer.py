"""What a newcomer needs under each method's name: how it works, and what its groups are."""

from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.templating import Macros
from summ_core.mkm_hmm.records import HmmRun, Turns
from summ_core.pipeline.catalogue import HMM, SSLDA
from summ_core.pipeline.result import Result
from summ_core.project.results import Results

_HTML = Macros("html/groups")
_DEFINITIONS = {
    SSLDA: "A topic is a set of sentences about the same thing, wherever they stand. The model "
    "finds them by itself, and each is named by its own phrases.",
    HMM: "A theme is a subject that a document stays on for a stretch, and that other documents "
    "may take up. The model finds where each stretch begins and ends.",
}
_MOST_EXAMPLES = 20


def primer(results: Results, summary: Result) -> Markup:
    method = summary.method
    if method not in _DEFINITIONS:
        return parts.quiet(method.meaning)
    groups = results.groups(summary)
    count, shown = len(groups.used), groups.used[:_MOST_EXAMPLES]
    found = f"It found {count} here" + (":" if count == len(shown) else ", beginning with:")
    return _HTML.primer(
        _how_it_chose(summary),
        groups.kind,
        f"{_DEFINITIONS[method]} {found}",
        parts.legend(groups, shown),
    )


def _how_it_chose(summary: Result) -> str:
    run = summary.run
    if isinstance(run, HmmRun) and isinstance(run.choosing, Turns):
        return "Cuts the texts into themes, then quotes them in turn."
    if isinstance(run, HmmRun):
        return "Cuts the texts into segments, then quotes passages of the best."
    if run.headings is None:
        return "With its topics switched off, it ranks sentences by their features alone."
    whose = "the question's topics" if summary.request.query.text.strip() else "the main ones"
    return f"Sorts sentences into topics, then covers {whose}."
