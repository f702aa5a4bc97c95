import pytest
from support.scripted import ScriptedSampler
from support.scripted_server import ScriptedServer, completion

from hallusieve.errors import CallsFailed, HallusieveError
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.labels import PromptedLabeller
from hallusieve.judges.prompted import PromptedJudge
from hallusieve.records import Pair, Row, Sample
from hallusieve.sampling.local import LocalSampler
from hallusieve.sampling.server import ServerSampler
from hallusieve.text.hashing import digest

PAIR = Pair("It is {Paris}.", "Paris", "Capital of France?")
YES, NO, UNCLEAR = (1, 0, 0), (0, 0, 1), (0.5, 0, 0.5)


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("Yes", YES),
        ("**yes**, it is", YES),
        ("<think>No?</think>\nAnswer: YES", YES),
        ("No.", NO),
        ("Not sure", UNCLEAR),
        ("Yesterday", UNCLEAR),
        ("I would say yes", UNCLEAR),
    ],
)
def test_the_first_word_decides(reply, verdict):
    judge = PromptedJudge(ScriptedSampler(lambda draw: reply))
    assert Calls().compare(judge, [PAIR]) == {PAIR: verdict}


def test_a_served_model_is_asked_greedily_and_may_be_cut_off(caplog):
    with ScriptedServer(lambda request: completion("Yes, the first text", "length")) as server:
        judge = PromptedJudge(ServerSampler("m", server.url))
        assert Calls().compare(judge, [PAIR]) == {PAIR: YES}
    (request,) = server.requests
    assert (request.body["temperature"], request.body["max_tokens"]) == (0, 5)
    assert request.prompt.startswith(
        "Question: Capital of France?\n\nFirst text: It is {Paris}.\n\nSecond text: Paris\n"
    )
    assert not caplog.text


@pytest.mark.parametrize(
    ("reply", "cause"),
    [(Sample("", failure="HTTP 503"), "HTTP 503"), ("", "blank"), ("<think>Yes", "blank")],
)
def test_a_failed_or_blank_reply_is_no_verdict_and_is_asked_again(reply, cause):
    replies = iter([reply, "Yes"])
    model, calls = ScriptedSampler(lambda draw: next(replies)), Calls()
    with pytest.raises(CallsFailed, match=cause):
        calls.compare(PromptedJudge(model), [PAIR])
    assert [calls.compare(PromptedJudge(model), [PAIR])[PAIR] for _ in range(2)] == [YES, YES]
    assert len(model.asked) == 2


def test_a_blank_reply_that_the_first_release_stored_is_asked_again_once():
    judge, calls = PromptedJudge(model := ScriptedSampler(lambda draw: "Yes")), Calls()
    calls.store.add("pairs", {digest("pair", judge.fingerprint, *PAIR): (0.0, 1.0, 0.0)})
    assert [calls.compare(judge, [PAIR])[PAIR] for _ in range(2)] == [YES, YES]
    assert len(model.asked) == 1


def test_the_fingerprint_follows_the_model_and_the_length():
    one, other = ScriptedSampler(fingerprint="one"), ScriptedSampler(fingerprint="other")
    judges = PromptedJudge(one), PromptedJudge(one), PromptedJudge(other), PromptedJudge(one, 9)
    assert len({judge.fingerprint for judge in judges}) == 3


def test_a_models_name_in_place_of_its_declaration_is_explained():
    with pytest.raises(HallusieveError, match=r"model@judge\.model=NAME"):
        PromptedJudge("server")


def test_the_labeller_asks_once_and_only_where_there_is_doubt(caplog):
    replies = {
        "NYC": "Yes",
        "not New York": "No",
        "in New York": "Perhaps",
        "Boston": Sample("", failure="HTTP 503"),
    }

    def reply(draw):
        return replies[draw.messages[0].content.partition("Given answer: ")[2].splitlines()[0]]

    model = ScriptedSampler(reply)
    labeller = PromptedLabeller(model)
    answers = [*replies, "new york.", ""]
    rows = [Row(question="Where?", references=("New York",))] * len(answers)
    assert labeller(rows, answers) == labeller(rows, answers) == [0, 1, 0, None, 0, 1]
    assert len(model.asked) == labeller.calls.spent["labeller_calls"] == 4 + 1
    assert "labelled 1 of 6 answers" in caplog.text


def test_a_local_judge_is_the_same_judge_in_any_precision(tiny_models):
    full, halved = (
        PromptedJudge(LocalSampler(tiny_models.generator(), precision=precision))
        for precision in ("float32", "bfloat16")
    )
    assert full.identity == halved.identity
    assert full.fingerprint != halved.fingerprint
