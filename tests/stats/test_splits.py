import numpy as np
import pytest

from hallusieve.errors import HallusieveError
from hallusieve.stats.splits import cross_fitting_splits, fold_numbers

KEYS = [f"q{i % 23}" for i in range(50)]


def test_every_row_is_tested_once_and_never_with_its_question_in_training():
    splits = cross_fitting_splits(KEYS, 5)
    assert sorted(np.concatenate([test for _, test in splits])) == list(range(50))
    for train, test in splits:
        assert len(train) + len(test) == 50
        assert not {KEYS[i] for i in train} & {KEYS[i] for i in test}


def test_folds_follow_the_seed_and_not_the_row_order():
    assert fold_numbers(KEYS[::-1], 5).tolist() == fold_numbers(KEYS, 5).tolist()[::-1]
    assert fold_numbers(KEYS, 5, seed=1).tolist() != fold_numbers(KEYS, 5).tolist()


def test_fit_rows_caps_training_only():
    capped, full = cross_fitting_splits(KEYS, 5, fit_rows=7), cross_fitting_splits(KEYS, 5)
    for (few, test), (train, same_test) in zip(capped, full, strict=True):
        assert few.tolist() == train[:7].tolist()
        assert test.tolist() == same_test.tolist()


def test_too_few_questions():
    with pytest.raises(HallusieveError, match="2 distinct questions or groups into 5 folds"):
        fold_numbers(["a", "b", "a"], 5)
