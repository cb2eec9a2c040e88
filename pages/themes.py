"""The HMM's stories, themes and segments."""

from functools import partial

import streamlit as st

from summ_core.app.html import parts
from summ_core.app.shell import clicks, live, looking, show, sidebar, state
from summ_core.app.shell.widgets import bound
from summ_core.app.themes import themes
from summ_core.app.topics import close_up
from summ_core.pipeline.catalogue import HMM
from summ_core.project.groups import THEME

sidebar.query_box()
session, results = state.session(), state.results()
corpus, side, query = results.corpus, results.side_of(HMM), results.project.query
show.notes(themes.unsettled(results), "warning")
view, tab = looking.tabs("themes-view", ["Segments", "All themes", "Transitions"])

with tab:
    if view == "Segments":
        page = looking.page_of(range(len(corpus.documents)), 40, "Documents", "bands-from")
        before = session.chosen("before", [True], False)
        picked = live.view("bands", partial(themes.segments_view, documents=page, before=before))
        switch = partial(session.look, "before")
        bound(st.toggle, "Before and after the HMM", "before", before, switch)
        state.inspect(picked.row, side, kind=THEME)
    elif view == "All themes":
        listed, near = st.columns([3, 2], gap="medium")
        with listed:
            live.view("all-themes", themes.list_view)
        with near:
            close_up.draw(results.themes, close_up.selected(results.themes, 0), side)
    else:
        show.quiet("MKM sorts the documents into stories, and each story has an HMM of its own.")
        stories = range(len(results.theme_fit.stories))
        for story in looking.page_of(stories, 5, "Stories", "stories-from"):
            title = f"Story {story + 1}: which theme follows which"
            clicks.interactive(
                parts.figure(title, themes.story(results, story), query), f"story-{story}"
            )
