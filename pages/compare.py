"""Two summaries side by side, under the picture of how they were made."""

from summ_core.app.compare import comparing
from summ_core.app.documents import documents
from summ_core.app.evaluate import benchmarking
from summ_core.app.shell import sidebar, state

session = state.session()
benchmarking.walk(session)
sidebar.query_box()
documents.way_in(session)
results = state.results()
comparing.both_summaries(results)
comparing.look_closer(results)
