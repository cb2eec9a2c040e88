"""One topic or theme up close: its name, its words and its typical sentences."""

import streamlit as st

from summ_core.app.html import parts
from summ_core.app.html.templating import joined
from summ_core.app.shell import clicks, looking, state
from summ_core.app.shell.widgets import bound
from summ_core.app.topics import topics
from summ_core.pipeline.quotation import quote
from summ_core.project.groups import Groups


def selected(groups: Groups, default: int) -> int:
    """In the address, as on screen, the groups are counted from 1."""
    numbers = [group + 1 for group in groups.used]
    first = default + 1 if default in groups.used else numbers[0]
    return state.session().chosen(groups.kind, numbers, first) - 1


def draw(groups: Groups, group: int, side: int | None) -> None:
    session, kind = state.session(), groups.kind

    def rename(text: str) -> None:
        other_kind = [name for name in session.project.names if name.kind != kind]
        names = (*other_kind, *groups.renamed(group, text))
        session.set(f"Rename {groups.title(group)}", names=names)

    picking, naming = st.columns([3, 2])
    with picking:
        labels = {each + 1: groups.label(each) for each in groups.used}
        looking.choice(st.selectbox, kind.capitalize(), kind, labels, group + 1)
    with naming:
        key = f"rename-{kind}-{group}"  # what is typed for one must not reach the next
        bound(st.text_input, "Rename", key, groups.given_name(group), rename, max_chars=60)
    words = parts.figure("Its words", topics.ranked_words(groups, group), session.project.query)
    typical = (
        parts.quote(quote(groups.corpus, row, 0), row=row) for row in groups.typical(group, 3)
    )
    html = words + parts.paragraph("Its most typical sentences", "title") + joined(typical)
    html += parts.quiet(f"Its documents, {topics.documents_in_brief(groups, group)}")
    state.inspect(clicks.pickable(html, f"close-up-{kind}"), side, kind=kind)
