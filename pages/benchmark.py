"""Many clusters at once: where one system beats another."""

import streamlit as st

from summ_core.app.ui import benchmarking, show, state
from summ_core.app.views import parts
from summ_core.app.views.summaries import counted

session = state.session()
work, pairing = session.project.benchmark, session.project.pairing
state.show_messages()

if work is None:
    st.subheader("Benchmark", anchor=False)
    show.quiet(
        "Score methods, and other systems' outputs, on many questions at once. Then find the "
        "clusters on which one beats another, and read them side by side."
    )
    benchmarking.opener(session, "A cluster file: JSON Lines, gzipped or not")
    st.code(
        '{"id": "c1", "query": "…", "documents": [{"id": "a", "text": "…"}], "references": ["…"]}',
        language="json",
        wrap_lines=True,
    )
    st.stop()

size = counted(len(work.file.clusters), "cluster")
show.html(parts.paragraph(f"{work.file.name}: {size}", "asked"))
benchmarking.problems(list(work.file.problems))
with st.expander("Systems", expanded=pairing is None, key=f"systems-{pairing is None}"):
    benchmarking.systems(session, work)
if pairing is not None:
    benchmarking.outcome(session, work, pairing)
with st.expander("Open another benchmark"):
    benchmarking.opener(session, "This one stays in the list of recent work")
