import pytest
from support.scripted import ScriptedSampler
from support.scripted_server import ScriptedServer, completion

from hallusieve.errors import HallusieveError
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.labels import PromptedLabeller
from hallusieve.judges.prompted import PromptedJudge
from hallusieve.records import Pair, Row, Sample
from hallusieve.sampling.local import LocalSampler
from hallusieve.sampling.server import ServerSampler

PAIR = Pair("It is {Paris}.", "Paris", "Capital of France?")
YES, NO, UNCLEAR, BLANK = (1, 0, 0), (0, 0, 1), (0.5, 0, 0.5), (0, 1, 0)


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
        ("", BLANK),
        ("<think>Yes", BLANK),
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


def test_a_failure_disagrees_and_only_it_is_asked_again(caplog):
    replies = iter([Sample("", failure="HTTP 503"), "Yes"])
    model, calls = ScriptedSampler(lambda draw: next(replies)), Calls()
    verdicts = [calls.compare(PromptedJudge(model), [PAIR])[PAIR] for _ in range(3)]
    assert verdicts == [NO, YES, YES]
    assert len(model.asked) == 2
    assert "HTTP 503" in caplog.text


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
    assert labeller(rows, answers) == labeller(rows, answers) == [0, 1, 0, 1, 0, 1]
    assert len(model.asked) == labeller.calls.spent["labeller_calls"] == 4 + 1
    assert "labelled 2 of 6 answers" in caplog.text


def test_a_local_judge_is_the_same_judge_in_any_precision(tiny_models):
    full, halved = (
        PromptedJudge(LocalSampler(tiny_models.generator(), precision=precision))
        for precision in ("float32", "bfloat16")
    )
    assert full.identity == halved.identity
    assert full.fingerprint != halved.fingerprint
