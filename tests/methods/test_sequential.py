import numpy as np
import pytest
from support.populations import population, replayed, without
from support.scripted import ScriptedSampler

from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.methods.consistency import Mixture
from hallusieve.methods.sequential import SequentialDetector
from hallusieve.methods.tuned import BestOf, TunedMixture
from hallusieve.records import Row
from hallusieve.stats.metrics import auroc


def test_it_keeps_its_budgets_spends_unevenly_and_beats_the_target_alone():
    detector = SequentialDetector(5, 2).fit(*replayed(population(600, seed=1)))
    evidence, labels = replayed(population(600, seed=2))
    scores = detector(evidence)
    target, verifier = evidence.samples_used("target"), evidence.samples_used("verifier")
    assert 4 < target.mean() < 5.4
    assert 1.6 < verifier.mean() < 2.2
    assert target.min() < target.max() < 10
    assert verifier.min() < 2 < verifier.max()
    assert scores.mean() == pytest.approx(labels.mean(), abs=0.05)
    assert auroc(scores, labels) > auroc(AnchoredMixture(0)(evidence), labels) + 0.03


def test_live_models_get_only_the_calls_that_are_counted():
    detector = SequentialDetector(4, 1).fit(*replayed(population(300, seed=1)))
    target, verifier = (
        ScriptedSampler(lambda d: "given" if d.stream("x") % 3 else "no", name) for name in "tv"
    )
    rows = [Row(question=f"{i}?", answer="given") for i in range(40)]
    evidence = Evidence(LiveSource(rows, Models(LexicalJudge(), target, verifier)))
    detector(evidence)
    assert len(target.asked) == evidence.samples_used("target").sum() < 400
    assert len(verifier.asked) == evidence.samples_used("verifier").sum() < 200


def test_a_verifier_budget_of_zero_needs_no_verifier():
    evidence, labels = replayed(without(population(200), "verifier_samples"))
    assert auroc(SequentialDetector(6, 0).fit(evidence, labels)(evidence), labels) > 0.7


def test_the_weight_follows_the_verifiers_skill():
    weights = [
        TunedMixture(AnchoredMixture()).fit(*replayed(population(500, verifier_skill=s))).weight_
        for s in (0.5, 0.9)
    ]
    assert weights[0] <= 0.2 < 0.5 <= weights[1]


def test_the_best_of_several_is_chosen_by_auroc():
    methods = {"blind": lambda evidence: np.zeros(len(evidence)), "mpd": Mixture(0)}
    assert BestOf(methods).fit(*replayed(population(200))).choice_ == "mpd"
