"""For many documents: the best passage of each, and quoting from only some."""

from functools import partial

import streamlit as st

from summ_core.app.ui import show, state
from summ_core.app.ui.widgets import bound
from summ_core.app.views import browsing
from summ_core.project import controls
from summ_core.project.results import Results
from summ_core.summarizing.settings.catalogue import WITHOUT

_DOCUMENTS_AT_ONCE = 50


def best_passages(results: Results) -> None:
    _only_these(results)
    documents = range(len(set(results.corpus.document.tolist())))
    shown = show.page_of(documents, _DOCUMENTS_AT_ONCE, "Documents", "passages")
    state.inspect(show.pickable(browsing.best_passages(results, shown), "passages"))


def _only_these(results: Results) -> None:
    names = [document.name for document in results.corpus.documents]
    without = set(results.request.settings[WITHOUT])

    def choose(only: list[str]) -> None:
        step = "Quote only some documents" if only else "Quote every document"
        state.session().do(step, partial(controls.only_from, names=only))

    bound(
        st.multiselect,
        "Only these documents",
        "only",
        [name for name in names if name not in without] if without else [],
        choose,
        options=names,
        placeholder="The summaries quote from all of them",
    )
