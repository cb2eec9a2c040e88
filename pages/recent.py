"""This browser's earlier work, to reopen, rename or delete."""

import streamlit as st

from summ_core.app.save import recent
from summ_core.app.shell import state

session = state.session()
state.show_messages()
st.subheader("Recent work", anchor=False)
recent.draw(session)
recent.of_class(session)
