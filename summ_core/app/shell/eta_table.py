"""The paper's η as an editable table of topics × features."""

import pandas as pd
import streamlit as st

from summ_core.app.shell import state
from summ_core.pipeline.catalogue import SSLDA
from summ_core.project.controls import with_eta
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.settings.catalogue import ETA, WEIGHT_LIMIT


@st.dialog("η: a weight for each topic and feature", width="large")
def edit() -> None:
    results = state.results()
    st.caption(
        "Rows run from the topic nearest the query to the farthest. Adding one number to a whole "
        "column changes nothing, because φ is normalised. It takes weights of about 10 to move "
        "a sentence against its words."
    )
    eta = results.tuning(SSLDA).resolved[ETA]
    labels = [results.topics.label(topic) for topic in results.inferred.nearest_first]
    columns = {
        name: st.column_config.NumberColumn(
            FEATURES[name].label,
            help=FEATURES[name].meaning,
            min_value=-WEIGHT_LIMIT,
            max_value=WEIGHT_LIMIT,
            step=0.01,
            required=True,
        )
        for name in eta
    }
    edited = st.data_editor(pd.DataFrame(eta, index=labels), column_config=columns, height=340)
    with st.container(horizontal=True):
        if st.button("Apply", type="primary"):
            typed = edited.fillna(0).to_dict("list")
            state.session().do("Edit the η table", lambda now: with_eta(now, eta, typed))
            st.rerun()
        if st.button("Reset the table"):
            state.session().do("Reset the η table", lambda now: with_eta(now, eta, None))
            st.rerun()
