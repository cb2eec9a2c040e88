"""Step through what the algorithms did."""

from summ_core.app.shell import looking, sidebar, state
from summ_core.app.steps import stepping

sidebar.query_box()
results = state.results()
name, tab = looking.tabs("replay", list(stepping.REPLAYS), forgets=("of", "step"))
with tab:
    stepping.play(name, results)
