"""S-sLDA's topics."""

import streamlit as st

from summ_core.app.shell import charts, show, sidebar, state
from summ_core.app.topics import groups, topics
from summ_core.pipeline.catalogue import SSLDA

sidebar.query_box()
results = state.results()
side = results.side_of(SSLDA)
show.notes(results.sslda.notes, "warning")
TABS = ["Query and summary", "Map", "All topics", "Documents", "Feature weights η", "Convergence"]
query, topic_map, words, documents, eta, convergence = st.tabs(
    TABS, key="topics-tab", on_change="rerun"
)

if query.open:
    with query:
        show.quiet(topics.how_topics_are_used(results))
        show.chart("query-topics", topics.query_against_summary(results))

if topic_map.open:
    with topic_map:
        topic = groups.selected(results.topics, results.inferred.nearest_first[0])
        left, right = st.columns(2, gap="medium")
        with left, show.figure("topic-map"):
            clicked = charts.map_of_topics(results, topic)
            show.quiet("Area: share of the text. Fill: bluer is closer to the query.")
            show.html(topics.legend(results))
        if clicked in results.topics.used and clicked != topic:
            groups.select(results.topics, clicked)
            st.rerun()
        with right:
            groups.name_and_words(results.project, results.topics, topic)
            groups.documents(results.topics, topic, side)
        groups.typical_sentences(results.topics, topic, side)

if words.open:
    with words:
        show.chart("topics", topics.every_topic(results))

if documents.open:
    with documents:
        page = show.page_of(range(len(results.corpus.documents)), 40, "Documents", "topic-mixes")
        show.chart("topic-mixes", topics.document_mixes(results, page))
        show.quiet("Point at a part of a band for its topic's name and share.")

if eta.open:
    with eta:
        show.chart("eta", topics.feature_weights(results))

if convergence.open:
    with convergence:
        show.quiet(topics.convergence(results))
        bounds = results.inferred.fit.bounds
        charts.lines(
            {"Variational bound (Eq. 3)": (list(range(1, len(bounds) + 1)), bounds)},
            "EM sweep",
            "Bound",
        )
