from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.metrics import segmentation as nltk_segmentation

from summ_core.evaluation.segmentation import pk, window_diff
from summ_core.support.errors import InputError


def gaps(labels):
    return "".join("01"[a != b] for a, b in pairwise(labels))


runs = st.lists(st.tuples(st.sampled_from("abc"), st.integers(2, 12)), min_size=1, max_size=8)
labellings = runs.map(lambda drawn: "".join(label * size for label, size in drawn))


@given(labellings, labellings)
def test_both_measures_equal_nltks(gold, found):
    gold, found = gold[: len(found)], found[: len(gold)]
    width = max(1, round(len(gold) / (gaps(gold).count("1") + 1) / 2))
    theirs = (gaps(gold), gaps(found), width)
    assert pk(gold, found) == pytest.approx(nltk_segmentation.pk(*theirs))
    assert window_diff(gold, found) == pytest.approx(nltk_segmentation.windowdiff(*theirs))


@pytest.mark.parametrize("measure", [pk, window_diff])
class TestEitherMeasure:
    def test_only_changes_of_label_matter(self, measure):
        assert measure("aaabbbccc", np.array([7, 7, 7, 0, 0, 0, 7, 7, 7])) == 0

    def test_a_near_miss_costs_less_than_no_boundary(self, measure):
        gold = "aaaaaabbbbbb"
        assert measure(gold, "aaaaabbbbbbb") == pytest.approx(2 / 9)
        assert measure(gold, "aaaaaaaaaaaa") == pytest.approx(3 / 9)

    def test_one_sentence_has_no_error(self, measure):
        assert measure([0], [1]) == 0

    @pytest.mark.parametrize(("gold", "found"), [([], []), ([0, 1], [0])])
    def test_labels_must_pair_up(self, measure, gold, found):
        with pytest.raises(InputError):
            measure(gold, found)


def test_only_window_diff_sees_a_second_boundary_in_a_window():
    gold, found = "aaaaaabbbbbb", "aaaaaaxbbbbb"
    assert (pk(gold, found), window_diff(gold, found)) == pytest.approx((1 / 9, 3 / 9))
