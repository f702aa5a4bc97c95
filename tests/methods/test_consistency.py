import numpy as np
import pytest
from support.scripted import ScriptedJudge, evidence_of, random_nli

from hallusieve import scores
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.methods.consistency import Mixture, SelfConsistency, SemanticEntropy


@pytest.mark.parametrize("strict", [True, False])
def test_semantic_entropy_needs_fewer_pairs_for_the_same_score(strict):
    nli = random_nli(0, 8, batch=(25,))
    judge = ScriptedJudge(lambda p: tuple(nli[int(p.question), int(p.premise), int(p.hypothesis)]))
    rows = [{"question": str(i), "samples": tuple("01234567")} for i in range(25)]
    found = SemanticEntropy(strict)(evidence_of(*rows, judge=judge))
    np.testing.assert_allclose(found, scores.semantic_entropy(nli, strict=strict))
    assert len(judge.asked) < 0.6 * 25 * 8 * 7


def test_mixture_by_hand():
    row = {"samples": ("x", "x", "y", "y"), "verifier_samples": ("x", "z")}
    assert Mixture(0.6)(evidence_of(row)) == pytest.approx([0.4 * 0.5 + 0.6 * 0.75])


def test_a_part_without_weight_is_not_asked_for():
    evidence = evidence_of({"samples": ("x", "y"), "verifier_samples": ("z",)})
    Mixture(0.0)(evidence)
    assert evidence.samples_used("verifier").tolist() == [0]


def test_only_anchored_scores_catch_an_answer_that_differs_from_agreeing_samples():
    evidence = evidence_of({"answer": "Lyon", "samples": ("Paris",) * 10})
    assert SelfConsistency("mpd")(evidence).tolist() == [0]
    assert AnchoredMixture(0.0)(evidence).tolist() == [1]


def test_anchored_scores_average_both_directions():
    judge = ScriptedJudge(lambda pair: (1, 0, 0) if pair.premise == "oak" else (0, 1, 0))
    row = {"answer": "oak", "samples": ("tree", "oak"), "verifier_samples": ("tree",)}
    assert AnchoredMixture(0.5)(evidence_of(row, judge=judge)) == pytest.approx([0.375])


def test_semantic_entropy_handles_no_more_cells_than_its_matrix_has(monkeypatch):
    evidence = evidence_of({"samples": tuple(f"word{i}" for i in range(40))})
    judged, cells = evidence.source.judged, []

    def counting(premises, hypotheses, rows, wanted, part):
        cells.append(wanted.size)
        return judged(premises, hypotheses, rows, wanted, part)

    monkeypatch.setattr(evidence.source, "judged", counting)
    assert SemanticEntropy()(evidence) == pytest.approx([np.log(40)])
    assert sum(cells) <= 2 * 40**2
