"""Several questions of every document, answered by quotations."""

from summ_core.app.shell import state
from summ_core.app.table import asking

asking.question_form()
results = state.results()
asking.whole_table(results)
