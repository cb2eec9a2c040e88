"""One topic or theme up close: its name, its words and its typical sentences."""

import streamlit as st

from summ_core.app.shell import show, state
from summ_core.app.shell.widgets import bound
from summ_core.app.topics import topics
from summ_core.project.choices import Project
from summ_core.project.groups import RELEVANCE, Groups


def selected(groups: Groups, default: int) -> int:
    group: int = st.session_state.get(f"selected-{groups.kind}", default)
    return group if group in groups.used else groups.used[0]


def select(groups: Groups, group: int) -> None:
    st.session_state[f"selected-{groups.kind}"] = group


def name_and_words(project: Project, groups: Groups, group: int) -> None:
    def rename(text: str) -> None:
        other_kind = [name for name in project.names if name.kind != groups.kind]
        names = (*other_kind, *groups.renamed(group, text))
        state.session().set(f"Rename {groups.title(group)}", names=names)

    labels = {groups.label(each): each for each in groups.used}
    picking, naming = st.columns([3, 2])
    with picking:
        bound(
            st.selectbox,
            groups.kind.capitalize(),
            f"pick-{groups.kind}",
            groups.label(group),
            lambda label: select(groups, labels[label]),
            options=list(labels),
        )
    with naming:
        bound(
            st.text_input,
            "Rename",
            f"rename-{groups.kind}-{group}",  # what is typed for one must not reach the next
            groups.given_name(group),
            rename,
            max_chars=60,
        )
    relevance = st.slider(
        "Relevance λ: 1 ranks frequent words first, 0 ranks exclusive ones",
        0.0,
        1.0,
        RELEVANCE,
        0.05,
        key=f"relevance-{groups.kind}",
        persist_state="session",
    )
    show.chart(f"{groups.kind}-words", topics.ranked_words(groups, group, relevance))


def typical_sentences(groups: Groups, group: int, side: int | None) -> None:
    st.subheader("Most typical sentences", anchor=False)
    picked = show.pickable(topics.typical_sentences(groups, group), f"typical-{groups.kind}")
    state.inspect(picked, side, kind=groups.kind)


def documents(groups: Groups, group: int, side: int | None) -> None:
    st.subheader("Its documents", anchor=False)
    with show.figure(f"{groups.kind}-documents"):
        picked = show.pickable(topics.documents_of(groups, group), f"documents-{groups.kind}")
    state.inspect(picked, side, kind=groups.kind)
