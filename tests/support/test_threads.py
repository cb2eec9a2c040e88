from contextlib import ExitStack

import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from summ_core import from_texts
from summ_core.summarizing.workspace import remembered, workspace_of
from summ_core.support.threads import on_one_thread


def threads():
    return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}


@pytest.fixture(autouse=True)
def a_caller_with_three_threads():
    if not threads():
        pytest.skip("This NumPy has no BLAS whose threads can be set.")
    with threadpool_limits(3, "blas"):
        yield


def test_a_stage_runs_on_one_thread_and_the_caller_gets_its_own_back():
    work = workspace_of(from_texts("The levee failed at dawn."))
    assert remembered()(lambda _: threads())(work) == {1}
    assert threads() == {3}


def test_a_stage_that_fails_lifts_the_limit_too():
    work = workspace_of(from_texts("The levee failed at dawn."))
    with pytest.raises(ZeroDivisionError):
        remembered()(lambda _: 1 / 0)(work)
    assert threads() == {3}


def test_the_limit_lasts_until_the_later_of_two_visitors_has_finished():
    with ExitStack() as first, ExitStack() as second:
        first.enter_context(on_one_thread())
        second.enter_context(on_one_thread())
        first.close()
        assert threads() == {1}
    assert threads() == {3}
