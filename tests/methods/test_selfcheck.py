import pytest
from support.scripted import ScriptedJudge, ScriptedSampler, evidence_of

from hallusieve.errors import MissingEvidence
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.evidence.matrices import Replay
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.judges.prompted import PromptedJudge
from hallusieve.methods.selfcheck import SelfCheck
from hallusieve.records import Pair, Row
from hallusieve.sampling.base import SamplingPlan

ROW = {"answer": "Ada was a poet.  She died young.", "samples": ("First life.", "Second life.")}
VERDICTS = {
    ("First life.", "Ada was a poet."): (0.1, 0.6, 0.3),
    ("Second life.", "Ada was a poet."): (0.0, 0.5, 0.5),
    ("First life.", "She died young."): (0.0, 1.0, 0.0),
    ("Second life.", "She died young."): (0.9, 0.0, 0.1),
}


def test_a_sentence_scores_contradiction_against_entailment_without_neutral():
    judge = ScriptedJudge(lambda pair: VERDICTS[pair[:2]])
    evidence, method = evidence_of(ROW, judge=judge), SelfCheck()
    assert method(evidence) == pytest.approx([(0.875 + 0.3) / 2])
    assert method.spans(evidence) == [
        [
            {"start": 0, "end": 15, "score": pytest.approx(0.875), "evidence": "Second life."},
            {"start": 17, "end": 32, "score": pytest.approx(0.3), "evidence": "First life."},
        ]
    ]
    assert SelfCheck(aggregate="max")(evidence) == pytest.approx([0.875])
    assert len(judge.asked) == 4


def test_the_authors_order_puts_the_sentence_first():
    judge = ScriptedJudge()
    SelfCheck(sentence_first=True)(evidence_of(ROW | {"question": "Who?"}, judge=judge))
    assert judge.asked[0] == Pair("Ada was a poet.", "First life.", "Who?")


def test_the_prompt_variant_counts_yes_no_and_the_rest_and_asks_nothing_twice():
    replies = ["Yes", "No", "Perhaps"]
    script = iter(replies)
    model = ScriptedSampler(lambda draw: next(script))
    row = {"answer": "Ada was a poet.", "samples": tuple("123")}
    evidence, method = evidence_of(row, judge=PromptedJudge(model)), SelfCheck("prompt")
    assert method(evidence) == pytest.approx([(0 + 1 + 0.5) / 3])
    assert method.spans(evidence)[0][0]["evidence"] == "2"
    assert len(model.asked) == len(replies)


def test_empty_texts_disagree_and_equal_ones_agree_without_a_call():
    judge = ScriptedJudge()
    samples = ("", "paris")
    rows = {"answer": "Paris.", "samples": samples}, {"answer": " ", "samples": samples}
    evidence = evidence_of(*rows, judge=judge)
    assert SelfCheck()(evidence).tolist() == [0.5, 1.0]
    assert SelfCheck().spans(evidence) == [
        [{"start": 0, "end": 6, "score": 0.5, "evidence": "paris"}],
        [],
    ]
    assert not judge.asked


def test_samples_are_drawn_and_counted_for_the_rows_in_view_only():
    target = ScriptedSampler()
    models = Models(ScriptedJudge(), target, ScriptedSampler(), SamplingPlan(samples=3))
    evidence = Evidence(LiveSource([Row(question="a"), Row(question="b")], models))
    assert SelfCheck()(evidence.take([1])).shape == (1,)
    assert evidence.samples_used("target").tolist() == [0, 3]
    assert evidence.samples_used("verifier").tolist() == [0, 0]
    assert [draw.question for draw in target.asked] == ["b"] * 4


@pytest.mark.parametrize(
    ("variant", "judge", "message"),
    [
        ("nli", LexicalJudge(), "word overlap"),
        ("nli", PromptedJudge(ScriptedSampler()), "use selfcheck_prompt"),
        ("prompt", ScriptedJudge(), "needs a language model"),
    ],
)
def test_the_wrong_judge_is_refused_before_anything_is_drawn(variant, judge, message):
    target = ScriptedSampler()
    with pytest.raises(MissingEvidence, match=message):
        SelfCheck(variant)(Evidence(LiveSource([Row(question="a")], Models(judge, target))))
    assert not target.asked


def test_it_needs_texts_and_samples():
    with pytest.raises(MissingEvidence, match="needs the texts"):
        SelfCheck()(Evidence(Replay(1, {"answer": 1, "target": 2, "verifier": 0}, {})))
    with pytest.raises(MissingEvidence, match="needs samples"):
        SelfCheck()(evidence_of({"answer": "Paris"}, judge=ScriptedJudge()))
