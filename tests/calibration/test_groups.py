"""Rows that share a question or a group."""

import numpy as np
import pytest
from scipy.stats import norm

from hallusieve import Detector, HallusieveError
from hallusieve.calibration.conformal import Promise
from hallusieve.calibration.fitting import Split, fit
from hallusieve.data.groups import group_keys
from hallusieve.records import Row
from hallusieve.stats.splits import group_numbers, halves


def share_of_promises_kept(sizes, told_the_groups, trials=150):
    """A correct answer's score is normal, so each calibration's false-alarm rate is known."""
    kept = 0
    for seed in range(trials):
        random = np.random.default_rng(seed)
        groups = np.arange(400).repeat(random.choice(sizes, 400))
        labels = (random.random(400) < 0.3).astype(int)[groups]
        noise = 0.95**0.5 * random.normal(size=400)[groups] + 0.05**0.5 * random.normal(
            size=len(groups)
        )
        scores = 2 * labels + noise
        split = Split.of(
            labels, groups if told_the_groups else np.arange(len(groups)), Promise(0.1, 0.95), seed
        )
        threshold, _ = split.promise.threshold(
            *(each[split.held_out][labels[split.held_out] == 0] for each in (scores, split.groups))
        )
        kept += norm.sf(threshold) <= 0.1
    return kept / trials


@pytest.mark.parametrize("sizes", [[8], [1, 1, 2, 4, 12]])
def test_the_bound_holds_with_several_rows_for_each_question_only_if_they_count_together(sizes):
    assert share_of_promises_kept(sizes, told_the_groups=True) >= 0.93
    assert share_of_promises_kept(sizes, told_the_groups=False) < 0.88


def test_copies_of_the_rows_earn_no_tighter_bound():
    random = np.random.default_rng(0)
    labels = random.integers(2, size=200)
    scores = random.normal(labels)

    def bound(copies):
        rows = np.arange(200).repeat(copies)
        split = Split.of(labels[rows], rows, Promise(0.1, 0.95), seed=0)
        fitted = fit(split, lambda some, _: [{"samples": scores[rows[i]]} for i in some], 0, None)
        return fitted.held_out["false_alarms"], fitted.held_out["groups"]

    assert bound(5) == bound(1)


def test_no_group_is_in_both_halves():
    random = np.random.default_rng(0)
    groups = group_numbers(random.integers(40, size=200).tolist())
    first, second = halves(random.integers(2, size=200), groups, seed=0)
    assert sorted([*first, *second]) == list(range(200))
    assert not {*groups[first]} & {*groups[second]}


@pytest.mark.parametrize(
    ("rows", "groups"),
    [
        ([Row(question="Who?"), Row(question="Why?"), Row(question="who")], [0, 1, 0]),
        ([Row(question="Who?", group="a"), Row(question="Why?", group="a")], [0, 0]),
        ([Row(question="Who?", group="a"), Row(question="Who?", group="b")], [0, 1]),
        ([Row(question="Sum up.", context=(text,)) for text in "aba"], [0, 1, 0]),
        ([Row(answer="x"), Row(answer="x"), Row(question="Who?")], [0, 1, 2]),
        ([Row(question="Go on.")] * 2, [0, 1]),
    ],
)
def test_which_rows_belong_together(rows, groups):
    assert group_numbers(group_keys(rows)).tolist() == groups


def test_many_labels_on_few_questions_are_too_few():
    rows = [
        {"question": f"{n % 6}?", "answer": "x", "samples": ["x"], "label": n % 2}
        for n in range(300)
    ]
    with pytest.raises(HallusieveError, match=r"150 and 150.*as about 3 and 3"):
        Detector("lexical").calibrate(rows)
