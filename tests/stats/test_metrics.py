from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import average_precision_score, roc_auc_score
from support.commands import read_jsonl

from hallusieve.errors import HallusieveError
from hallusieve.stats import metrics

REFERENCE = read_jsonl(Path(__file__).with_name("ranking_reference.jsonl"))


def tied_rows(seed=0, size=300):
    random = np.random.default_rng(seed)
    labels = random.integers(2, size=size)
    return random.normal(labels).round(1), labels


@pytest.mark.parametrize("case", REFERENCE, ids=[case["name"] for case in REFERENCE])
def test_values_of_the_semantic_entropy_authors(case):
    rows = case["scores"], case["is_hallucination"]
    assert metrics.aurac(*rows) == pytest.approx(case["aurac_code"], abs=1e-9)
    if case["auroc"] is not None:
        assert metrics.auroc(*rows) == pytest.approx(case["auroc"], abs=1e-9)


@pytest.mark.parametrize(
    ("metric", "plain"), [("auroc", roc_auc_score), ("auc_pr", average_precision_score)]
)
def test_every_resample_matches_scikit_learn(metric, plain):
    scores, labels = tied_rows()
    expected = [plain(labels[rows], scores[rows]) for rows in metrics.resampled_rows(300, 5)]
    np.testing.assert_allclose(metrics.bootstrap(metric, scores, labels, resamples=5), expected)


@pytest.mark.parametrize("metric", [metrics.auroc, metrics.aurac, metrics.auc_pr])
def test_neither_row_order_nor_float_noise_splits_ties(metric):
    scores, labels = tied_rows()
    order = np.argsort(labels)
    assert metric(scores[order] + 1e-6 * labels[order], labels[order]) == metric(scores, labels)


def test_intervals_cover_the_true_auroc_about_95_times_in_100():
    true_auroc = 0.7602  # two unit normals one apart
    covered = 0
    for seed in range(60):
        _, low, high = metrics.interval("auroc", *tied_rows(seed, 150))
        covered += low <= true_auroc <= high
    assert 52 <= covered < 60


def test_a_paired_interval_sees_a_gain_that_separate_intervals_hide():
    scores, labels = tied_rows()
    better = scores + 0.15 * labels
    assert metrics.interval("auroc", better, labels).low < metrics.auroc(scores, labels)
    assert metrics.paired_difference("auroc", better, scores, labels).low > 0


def test_resamples_with_one_class_are_left_out():
    assert metrics.interval("auroc", [0.1, 0.2, 0.9], [0, 0, 1]) == (1, 1, 1)


@pytest.mark.parametrize(("label", "word"), [(0, "correct"), (1, "wrong")])
def test_one_class_is_explained(label, word):
    with pytest.raises(HallusieveError, match=f"All 3 answers are {word}"):
        metrics.auroc([0.1, 0.2, 0.3], [label] * 3)


def test_missing_scores_are_refused():
    with pytest.raises(ValueError, match="missing"):
        metrics.auroc([0.1, np.nan], [0, 1])
