"""S-sLDA's topics."""

from functools import partial

import streamlit as st

from summ_core.app.shell import live, looking, show, sidebar, state
from summ_core.app.topics import close_up, topics
from summ_core.pipeline.catalogue import SSLDA
from summ_core.pipeline.running import UNKNOWN_WORDS
from summ_core.project.groups import TOPIC

sidebar.query_box()
session, results = state.session(), state.results()
side = results.side_of(SSLDA)
show.notes([n for n in results.sslda.notes if not n.startswith(UNKNOWN_WORDS)], "warning")
view, tab = looking.tabs("topics-view", ["Map", "All topics", "The fit"])


def select(session: state.Session, _: str, topic: str, of_a_pin: int | None) -> None:
    if of_a_pin is None:
        session.look(TOPIC, int(topic) + 1)


with tab:
    if view == "Map":
        topic = close_up.selected(results.topics, results.inferred.nearest_first[0])
        mapped, near = st.columns([3, 2], gap="medium")
        with mapped:
            picked = live.view("map", partial(topics.map_view, selected=topic), select)
        with near:
            close_up.draw(results.topics, topic, side)
        if picked.side is not None:
            state.inspect(picked.row, side, kind=TOPIC)
    elif view == "All topics":
        live.view("all-topics", topics.list_view)
        page = looking.page_of(range(len(results.corpus.documents)), 40, "Documents", "mixes-from")
        live.view("mixes", partial(topics.mixes_view, documents=page))
    else:
        live.view("fit", topics.fit_view)
