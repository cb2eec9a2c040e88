"""The HMM's stories, themes and segments."""

import streamlit as st

from summ_core.app.shell import show, sidebar, state
from summ_core.app.themes import themes
from summ_core.app.topics import groups
from summ_core.pipeline.catalogue import HMM
from summ_core.project.groups import THEME

sidebar.query_box()
results = state.results()
corpus, side = results.corpus, results.side_of(HMM)
show.notes(themes.unsettled(results), "warning")
every_document = range(len(corpus.documents))
TABS = ["Segments", "Shares", "Stories and transitions", "Words", "Posterior"]
segments, shares, stories, words, posterior = st.tabs(TABS, key="themes-tab", on_change="rerun")

if segments.open:
    with segments:
        before = st.toggle("Before and after the HMM", key="before", persist_state="session")
        page = show.page_of(every_document, 40, "Documents", "bands")
        key = (
            f"Above: MKM (× a theme since emptied). ↓ moved. {themes.moves(results)} "
            if before
            else ""
        )
        with show.figure("segments"):
            picked = show.pickable(themes.document_bands(results, page, before), "bands")
            show.quiet(
                f"{key}Each band is a document, from its start to its end. ▲ in the summary."
            )
        show.quiet("Click a band to read it.")
        state.inspect(picked, side, kind=THEME)

if shares.open:
    with shares:
        show.chart("theme-shares", themes.theme_shares(results))
        page = show.page_of(every_document, 40, "Documents", "shares")
        show.chart("theme-mixes", themes.document_shares(results, page))

if stories.open:
    with stories:
        show.quiet("MKM sorts the documents into stories, and each story has an HMM of its own.")
        for story in show.page_of(range(len(results.theme_fit.stories)), 5, "Stories", "stories"):
            st.subheader(f"Story {story + 1}", anchor=False)
            show.chart(f"story-{story + 1}", themes.story(results, story))

if words.open:
    with words:
        theme = groups.selected(results.themes, 0)
        left, right = st.columns(2, gap="medium")
        with left:
            groups.name_and_words(results.project, results.themes, theme)
        with right:
            groups.typical_sentences(results.themes, theme, side)
            groups.documents(results.themes, theme, side)

if posterior.open:
    with posterior:
        names = [document.name for document in corpus.documents]
        name = st.selectbox("Document", names, label_visibility="collapsed")
        rows = show.page_of(corpus.rows_of(corpus.number_of(name)), 100, "Sentences", "posterior")
        with show.figure("posteriors"):
            picked = show.pickable(themes.posteriors(results, rows), "posteriors")
        state.inspect(picked, side, kind=THEME)
