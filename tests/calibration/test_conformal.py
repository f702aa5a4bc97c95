import numpy as np
import pytest

from hallusieve.calibration.combination import CONTEXT, CROSS, OWN, Combination
from hallusieve.calibration.conformal import Promise


@pytest.mark.parametrize(
    ("promise", "fewest"),
    [(Promise(0.1), 9), (Promise(0.05), 19), (Promise(0.3), 3), (Promise(0.1, 0.95), 29)],
)
def test_with_the_fewest_rows_the_threshold_is_the_highest_score(promise, fewest):
    assert promise.fewest_rows() == fewest
    assert promise.threshold(np.arange(fewest))[0] == fewest - 1
    with pytest.raises(ValueError, match="needs"):
        promise.threshold(np.arange(fewest - 1))


def test_known_threshold_and_bound():
    assert Promise(0.1).threshold(np.arange(99))[0] == 89
    assert Promise(0.1).threshold(np.arange(9))[1] == pytest.approx(1 - 0.05 ** (1 / 9))


def test_both_promises_hold_where_the_true_rate_is_known():
    samples = np.random.default_rng(0).random((2000, 60))
    usual, bounds = np.array([Promise(0.1).threshold(each) for each in samples]).T
    strict = np.array([Promise(0.1, 0.95).threshold(each)[0] for each in samples])
    assert (1 - usual).mean() == pytest.approx(6 / 61, abs=0.003)
    assert (1 - usual <= bounds).mean() == pytest.approx(0.95, abs=0.015)
    assert (1 - usual <= 0.1).mean() < 0.7
    assert (1 - strict <= 0.1).mean() >= 0.95


def test_a_higher_score_never_gets_a_lower_probability():
    rows, backwards = [{OWN: score} for score in (0.1, 0.2, 0.8, 0.9)], np.array([1, 1, 0, 0])
    combination = Combination.fit(rows, backwards, 0.7)
    assert combination.probability({OWN: 0.9}) > combination.probability({OWN: 0.1})


def test_a_row_gets_the_richest_mapping_that_it_has_the_evidence_for():
    random = np.random.default_rng(0)
    labels = random.integers(2, size=200)
    rows = [{OWN: y / 2 + random.random(), CONTEXT: y / 2 + random.random()} for y in labels]
    combination = Combination.fit(rows, labels, 0.7)
    alone = combination.probability({OWN: 0.7})
    assert combination.probability({OWN: 0.7, CONTEXT: 1.4}) > alone
    assert combination.probability({OWN: 0.7, CONTEXT: 0.1}) < alone
    assert combination.probability({OWN: 0.7, CROSS: 1.0}) == alone
    assert combination.probability({CROSS: 1.0}) is None
