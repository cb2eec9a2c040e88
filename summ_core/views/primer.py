"""What a newcomer needs under each method's name: how it works, and what its groups are."""

from markupsafe import Markup

from summ_core.method import QUERY
from summ_core.methods import HMM, SSLDA
from summ_core.project.results import Results
from summ_core.result import Result
from summ_core.views import parts
from summ_core.views.templating import Macros

_HTML = Macros("groups")
_LINES = {
    SSLDA: "Sorts sentences into topics, then quotes the question's topics.",
    HMM: "Cuts the texts into themes, then tours those near the question.",
}
_WITHOUT_QUERY = {
    SSLDA: "Sorts sentences into topics, then quotes the main ones.",
    HMM: "Cuts the texts into themes, then quotes them in turn.",
}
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
    asked = summary.request.query.text.strip() and QUERY not in summary.run.tuning.idle
    count, shown = len(groups.used), groups.used[:_MOST_EXAMPLES]
    found = f"It found {count} here" + (":" if count == len(shown) else ", beginning with:")
    return _HTML.primer(
        (_LINES if asked else _WITHOUT_QUERY)[method],
        groups.kind,
        f"{_DEFINITIONS[method]} {found}",
        parts.legend(groups, shown),
    )
