import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import f1_score, precision_recall_fscore_support

from faisla import Judgment
from faisla.errors import UsageError
from faisla.evaluate import metrics
from faisla.evaluate.folds import assign_folds

pairs = st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1, max_size=30)


@given(pairs)
def test_the_three_averages_are_those_of_scikit_learn(pairs):
    gold, predicted = zip(*pairs, strict=True)
    expected = [f1_score(gold, predicted, average=a, zero_division=0) for a in metrics.F1._fields]
    assert metrics.f1_scores(metrics.confusion(gold, predicted, 7)) == pytest.approx(expected)


@given(pairs, st.booleans())
def test_both_readings_of_the_aila_metric_are_those_of_scikit_learn(pairs, strict):
    gold, predicted = zip(*pairs, strict=True)
    expected = precision_recall_fscore_support(
        gold, predicted, average="macro", labels=range(7) if strict else None, zero_division=0
    )
    [found] = metrics.aila_scores(metrics.confusion(gold, predicted, 7)[None], strict)
    assert found == pytest.approx(expected[:3])


def test_resampling_draws_whole_judgments():
    assert set(metrics.resample(np.array([1, 10]))) == {2, 11, 20}


def test_calibration_error_weighs_each_bin_by_its_size():
    confidence, right = np.array([0.95, 0.95, 0.95, 0.25]), np.array([True, True, True, False])
    assert metrics.calibration_error(confidence, right) == pytest.approx((3 * 0.05 + 0.25) / 4)


def test_copies_of_a_text_share_a_fold_however_they_are_split():
    judgments = [Judgment.from_sentences(s) for s in (["A b"], ["C"], ["D"], ["A", "b"], ["E"])]
    assert assign_folds(judgments, 3) == [0, 1, 2, 0, 0]
    with pytest.raises(UsageError, match="there are 4"):
        assign_folds(judgments, 5)
