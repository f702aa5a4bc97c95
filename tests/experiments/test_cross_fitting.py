from dataclasses import replace

import numpy as np
import pytest
from support.populations import population, replayed

from hallusieve.experiments.cell import Cell
from hallusieve.experiments.cross_fitting import Folds, score_cell
from hallusieve.experiments.curves import HELD_OUT, BudgetCurve
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.methods.consistency import Mixture, SelfConsistency
from hallusieve.methods.gcn.oracle import GcnOracle
from hallusieve.methods.sequential import SequentialDetector
from hallusieve.methods.tuned import BestOf, TunedMixture
from hallusieve.methods.two_stage import TwoStageDetector
from hallusieve.stats.metrics import auroc

LEARNED = {
    "gcn": GcnOracle(cross=True, anchored=True, max_epochs=15),
    "tuned": TunedMixture(AnchoredMixture()),
    "best": BestOf({"mpd": Mixture(0), "eigv": SelfConsistency("eigv")}),
    "two_stage": TwoStageDetector(0.5),
    "sequential": SequentialDetector(),
}


@pytest.fixture(scope="module")
def cell():
    rows = population(500)
    evidence, labels = replayed(rows)
    return Cell(
        [row["question"] for row in rows], labels, evidence.source, lambda: evidence.source, 2
    )


@pytest.fixture(scope="module")
def shuffled(cell):
    return replace(cell, labels=np.random.default_rng(0).permutation(cell.labels))


@pytest.mark.parametrize("name", LEARNED)
def test_with_shuffled_labels_a_learned_method_falls_to_chance(cell, shuffled, name):
    real, chance = (
        auroc(score_cell(LEARNED[name], each, Folds(3)).scores, each.labels)
        for each in (cell, shuffled)
    )
    assert real > 0.67
    assert chance == pytest.approx(0.5, abs=0.06)


def test_with_shuffled_labels_the_budget_curve_falls_to_chance(cell, shuffled):
    real, chance = (
        [p.auroc[0] for p in BudgetCurve([0, 1]).measure(each, Folds()) if p.series == HELD_OUT]
        for each in (cell, shuffled)
    )
    assert 0.65 < real[0] < real[1] - 0.05
    assert chance == pytest.approx([0.5, 0.5], abs=0.06)


@pytest.mark.parametrize("name", LEARNED)
def test_a_folds_scores_do_not_depend_on_its_own_labels(cell, name):
    folds = Folds(2)
    (_, first), (_, second) = folds.splits(cell)
    flipped = cell.labels.copy()
    flipped[first] = 1 - flipped[first]
    before, after = (
        score_cell(LEARNED[name], replace(cell, labels=labels), folds).scores
        for labels in (cell.labels, flipped)
    )
    np.testing.assert_array_equal(before[first], after[first])
    assert not np.array_equal(before[second], after[second])


def test_the_cost_is_the_share_really_sent_times_the_size_ratio(cell):
    points = BudgetCurve([0, 0.3]).measure(cell, Folds())
    nothing, some = (point.place for point in points if point.series == HELD_OUT)
    assert nothing["relative_cost"] == 0
    assert 0.1 < some["share"] < 0.3
    assert some["relative_cost"] == pytest.approx(2 * some["share"])
