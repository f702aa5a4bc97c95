import numpy as np
import pytest
from support.scripted import Killed, ScriptedJudge, ScriptedSampler, evidence_of

from hallusieve.errors import MissingEvidence
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.store import Store
from hallusieve.records import Row, Sample
from hallusieve.sampling.base import SamplingPlan
from hallusieve.sampling.prompts import FewShotPrompt

ROWS = [Row(question=f"question {i}") for i in range(3)]


def live(path=None, target=None, judge=None, verifier=None, instruction="", **plan):
    models = Models(
        judge or ScriptedJudge(),
        target or ScriptedSampler(),
        verifier,
        SamplingPlan(**{"samples": 4, "verifier_samples": 2} | plan),
        FewShotPrompt(instruction),
    )
    return LiveSource(ROWS, models, Calls(Store(path)))


def self_matrix(source):
    return Evidence(source).compare("target", "target")


def test_repeats_and_the_diagonal_never_reach_the_judge():
    judge = ScriptedJudge()
    row = {"samples": ("paris.", "Paris", "Rome", "Paris", "PARIS")}
    entail = evidence_of(row, row, judge=judge).compare("target", "target")[0, ..., 0]
    assert sorted(pair[:2] for pair in judge.asked) == [("Paris", "Rome"), ("Rome", "Paris")]
    assert entail[0].tolist() == [1, 1, 0, 1, 1]


def test_the_wording_that_is_judged_does_not_depend_on_sample_order():
    asked = []
    for samples in [("paris", "Paris", "Rome"), ("Rome", "Paris", "paris")]:
        judge = ScriptedJudge()
        evidence_of({"samples": samples}, judge=judge).compare("target", "target")
        asked.append(set(judge.asked))
    assert asked[0] == asked[1]


def test_the_premise_is_the_row():
    judge = ScriptedJudge(lambda pair: (1, 0, 0) if pair.premise == "oak" else (0, 1, 0))
    nli = evidence_of({"samples": ("oak", "tree")}, judge=judge).compare("target", "target")
    assert nli[0, 0, 1].tolist() == [1, 0, 0]
    assert nli[0, 1, 0].tolist() == [0, 1, 0]


def test_empty_samples_agree_with_nothing():
    agreeable = ScriptedJudge(lambda _: (1, 0, 0))
    evidence = evidence_of({"samples": ("", " .", "x"), "verifier_samples": ("",)}, judge=agreeable)
    assert evidence.compare("target", "target")[0, ..., 0].tolist() == np.eye(3).tolist()
    assert evidence.compare("target", "verifier")[0, :, 0].tolist() == [[0, 0, 1]] * 3


def test_only_what_is_wanted_is_drawn_judged_and_counted():
    verifier = ScriptedSampler(fingerprint="verifier")
    evidence = Evidence(live(verifier=verifier))
    nli = evidence.take([1]).compare("answer", "verifier", [False, True])
    assert [(draw.question, draw.index) for draw in verifier.asked] == [("question 1", 1)]
    assert np.isnan(nli[0, 0, :, 0]).tolist() == [True, False]
    assert evidence.samples_used("verifier").tolist() == [0, 1, 0]
    assert evidence.samples_used("target").tolist() == [0, 0, 0]


def test_the_answer_is_drawn_cold_and_the_samples_at_temperature_1():
    source = live()
    Evidence(source).take([0]).compare("answer", "target")
    asked = [(draw.index, draw.temperature) for draw in source.models.target.asked]
    assert asked == [(-1, 0.1), (0, 1), (1, 1), (2, 1), (3, 1)]
    assert source.calls.spent["target_calls"] == 5
    assert source.calls.spent["target_tokens"] == 10


def test_a_larger_m_reuses_the_earlier_samples(tmp_path):
    small, large = live(tmp_path / "s"), live(tmp_path / "s", samples=6)
    np.testing.assert_array_equal(self_matrix(small), self_matrix(large)[:, :4, :4])
    assert {draw.index for draw in large.models.target.asked} == {4, 5}
    assert not set(large.models.judge.asked) & set(small.models.judge.asked)


@pytest.mark.parametrize(
    "change",
    [
        {"seed": 1},
        {"instruction": "Be brief."},
        {"temperature": 0.7},
        {"max_new_tokens": 9},
        {"target": ScriptedSampler(fingerprint="other weights")},
    ],
)
def test_a_change_never_gets_stale_samples(tmp_path, change):
    self_matrix(live(tmp_path / "s"))
    changed = live(tmp_path / "s", **change)
    self_matrix(changed)
    assert len(changed.models.target.asked) == 12


def test_another_judge_never_gets_stale_verdicts(tmp_path):
    self_matrix(live(tmp_path / "s"))
    other = ScriptedJudge(lambda _: (1, 0, 0), fingerprint="other weights")
    assert self_matrix(live(tmp_path / "s", judge=other))[..., 0].min() == 1


@pytest.mark.parametrize("dying", ["target", "judge"])
def test_a_killed_run_resumes_without_repeating_a_call(tmp_path, dying):
    kind = {"target": ScriptedSampler, "judge": ScriptedJudge}[dying]
    first, second, whole = kind(dies_after=3), kind(), kind()
    with pytest.raises(Killed):
        self_matrix(live(tmp_path / "s", **{dying: first}))
    resumed = self_matrix(live(tmp_path / "s", **{dying: second}))
    np.testing.assert_array_equal(resumed, self_matrix(live(**{dying: whole})))
    assert first.asked + second.asked == whole.asked


def test_a_failed_sample_is_recorded_and_is_tried_again(tmp_path):
    flaky = ScriptedSampler(lambda draw: Sample("", failure="busy") if draw.index < 2 else "x")
    source = live(tmp_path / "s", target=flaky)
    assert self_matrix(source)[0, 0, :, 0].tolist() == [1, 0, 0, 0]
    assert source.failures == dict.fromkeys(range(3), "a sample could not be drawn: busy")
    again = live(tmp_path / "s")
    self_matrix(again)
    assert {draw.index for draw in again.models.target.asked} == {0, 1}


def test_missing_evidence_is_named():
    evidence = evidence_of({"samples": ("a", "b")})
    with pytest.raises(MissingEvidence, match="verifier"):
        evidence.compare("target", "verifier")
    with pytest.raises(MissingEvidence, match="likelihoods"):
        evidence.log_likelihoods()
