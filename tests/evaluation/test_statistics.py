import numpy as np
import pytest
from scipy import stats

from summ_core.evaluation.statistics import bootstrap_interval, paired_test
from summ_core.support.errors import InputError


def test_the_interval_is_near_the_normal_one_for_many_scores():
    values = np.random.default_rng(1).normal(0.3, 0.1, 400)
    margin = 1.96 * stats.sem(values)
    expected = (values.mean() - margin, values.mean() + margin)
    assert bootstrap_interval(values) == pytest.approx(expected, abs=0.05 * margin)


@pytest.mark.parametrize("count", [1, 3, 50])
def test_equal_scores_have_no_spread_and_no_difference(count):
    values = [0.1] * count
    assert bootstrap_interval(values) == (0.1, 0.1)
    assert paired_test(values, values) == 1


def test_the_seed_fixes_the_result():
    a, b = np.random.default_rng(2).random((2, 30))
    assert bootstrap_interval(a, 1) == bootstrap_interval(a, 1) != bootstrap_interval(a, 2)
    assert paired_test(a, b, 1) == paired_test(b, a, 1) != paired_test(a, b, 2)


@pytest.mark.parametrize(("wins", "p"), [(1, 1), (2, 1 / 2), (6, 1 / 32), (60, 1 / 10_000)])
def test_winning_every_pair(wins, p):
    assert paired_test([0.3] * wins, [0.2] * wins) == pytest.approx(p)


@pytest.mark.parametrize(("count", "tolerance"), [(9, 1e-12), (15, 0.015)])
def test_p_matches_scipys_exact_permutation_test(count, tolerance):
    a, b = np.random.default_rng(3).random((2, count)).round(1)
    exact = stats.permutation_test((a - b,), np.sum, permutation_type="samples", n_resamples=np.inf)
    assert paired_test(a, b) == pytest.approx(exact.pvalue, abs=tolerance)


@pytest.mark.parametrize("values", [[], [0.2, float("nan")]])
def test_unusable_scores_are_refused(values):
    with pytest.raises(InputError):
        bootstrap_interval(values)
    with pytest.raises(InputError):
        paired_test(values, values)


def test_unpaired_scores_are_refused():
    with pytest.raises(InputError, match="2 ≠ 1"):
        paired_test([0.1, 0.2], [0.1])


def test_the_order_of_the_clusters_and_of_the_methods_changes_no_p_value():
    first, second = np.random.default_rng(0).random((2, 40))
    assert paired_test(first, second) == paired_test(second[::-1], first[::-1])
