import threading

import pytest
from support.scripted_server import Reply, ScriptedServer, completion, error

from hallusieve.errors import HallusieveError
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.evidence.calls import Calls
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.methods.consistency import SelfConsistency
from hallusieve.records import Message, Row, Sample
from hallusieve.sampling.base import Draw, SamplingPlan
from hallusieve.sampling.server import ServerSampler
from hallusieve.sampling.server.replies import CUT_OFF, EMPTY, REFUSED, read_reply


def draws(count, **settings):
    return [Draw("q", (Message("user", "q"),), index, **settings) for index in range(count)]


def sample(server, wanted, **settings):
    drawn = Calls().draw(ServerSampler("m", server.url, **settings), wanted, "target")
    return [drawn[draw] for draw in wanted]


def test_a_draw_is_one_plain_request():
    with ScriptedServer() as server:
        assert sample(server, draws(1), extra_body={"top_k": -1}) == [Sample("Paris", tokens=3)]
    (request,) = server.requests
    assert request.path == "/v1/chat/completions"
    assert 0 <= request.body.pop("seed") < 2**31
    assert request.body == {
        "model": "m",
        "messages": [{"role": "user", "content": "q"}],
        "max_tokens": 50,
        "temperature": 1.0,
        "top_k": -1,
    }


def test_each_sample_has_its_own_seed_whatever_the_count_and_order():
    with ScriptedServer(lambda request: str(request.body["seed"])) as server:
        ten = sample(server, draws(10))
        assert len(set(ten)) == 10
        assert sample(server, draws(3)[::-1], concurrency=1) == ten[2::-1]
        assert not set(sample(server, draws(3, seed=1))) & set(ten)
    assert len(server.requests) == 16


def test_concurrency_is_reached_and_never_passed():
    together = threading.Barrier(3, timeout=20)

    def reply(request):
        if request.number:
            together.wait()
        return "Paris"

    with ScriptedServer(reply) as server:
        assert {each.text for each in sample(server, draws(10), concurrency=3)} == {"Paris"}
    assert server.most_at_once == 3


@pytest.mark.parametrize(
    ("reply", "text", "defect"),
    [
        (completion("\n Paris \nIt lies on the Seine."), "Paris", None),
        (completion("Paris", finish_reason=None), "Paris", None),
        (completion([{"type": "thinking"}, {"type": "text", "text": "Paris"}]), "Paris", None),
        (completion("<think>Lyon?\nNo.</think>\n\nParis"), "Paris", None),
        (completion("Lyon?\nNo.</think>Paris"), "Paris", None),
        (completion("Paris<think>or Lyon"), "Paris", None),
        (completion("Paris\ud83d"), "Paris?", None),
        (completion("Paris\nIt lies on", "length"), "Paris", None),
        (completion("The capital is", "length"), "", CUT_OFF),
        (completion("<think>Lyon?\nOr", "length"), "", CUT_OFF),
        (completion(None, "length", reasoning="Lyon?"), "", CUT_OFF),
        (completion(None), "", EMPTY),
        (completion("<think>Lyon?</think> "), "", EMPTY),
        (completion(None, refusal="I cannot help."), "", REFUSED),
        (completion("Par", "content_filter"), "", REFUSED),
    ],
)
def test_only_a_finished_answer_has_text(reply, text, defect):
    assert read_reply(reply.body, draws(1)[0]) == Sample(text, tokens=3, defect=defect)


def test_a_long_answer_keeps_its_lines_but_must_end():
    (draw,) = draws(1, single_line=False)
    assert read_reply(completion("One.\nTwo.").body, draw).text == "One.\nTwo."
    assert read_reply(completion("One.\nTw", "length").body, draw).defect == CUT_OFF


@pytest.mark.parametrize("body", [None, [], {"choices": []}, {"choices": [None]}, {"error": "x"}])
def test_a_reply_without_a_choice_is_a_failure(body):
    assert read_reply(body, draws(1)[0]).failure


def test_cut_off_replies_are_paid_once_agree_with_nothing_and_say_what_to_raise(caplog):
    calls = Calls()
    with ScriptedServer(lambda request: completion("The capital is", "length")) as server:
        for _ in range(2):
            target = ServerSampler("m", server.url)
            models = Models(LexicalJudge(), target, plan=SamplingPlan(samples=4))
            source = LiveSource([Row(question="q")], models, calls)
            assert SelfConsistency("mpd")(Evidence(source)).tolist() == [0.75]
            assert source.samples["target"][0][0].defect == CUT_OFF
    assert len(server.requests) == 4
    assert calls.spent["target_tokens"] == 12
    assert caplog.text.count("raise max_new_tokens") == 1


def test_the_likelihood_is_the_mean_over_the_kept_tokens():
    tokens = [("<think>Paris</think>", -9), (" Pa", -1), ("r", -9999.0), ("is", -2), ("\nSo", -7)]
    reply = completion("".join(token for token, _ in tokens), logprobs=tokens)
    with ScriptedServer(lambda request: reply) as server:
        assert sample(server, draws(1), logprobs=True) == [Sample("Paris", -1.5, 3)]
    assert server.requests[0].body["logprobs"] is True


@pytest.mark.parametrize("reply", ["Paris", error(400, "logprobs is not supported.")])
def test_likelihoods_that_never_come_stop_the_run_after_one_request(reply):
    with ScriptedServer(lambda request: reply) as server:
        with pytest.raises(HallusieveError, match="logprobs=false"):
            sample(server, draws(5), logprobs=True)
        assert len(server.requests) == 1


def test_refused_fields_are_learned_once(caplog):
    def reasoning_model(request):
        if "max_tokens" in request.body:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.")
        if "temperature" in request.body:
            return error(400, "Unsupported value. Only 1 is.", param="temperature")
        if "seed" in request.body:
            return Reply({"detail": "Unexpected fields in the request: {'seed'}"}, 422)
        return "Paris"

    with ScriptedServer(reasoning_model) as server:
        assert {each.text for each in sample(server, draws(5))} == {"Paris"}
    assert len(server.requests) == 3 + 5
    assert server.requests[-1].body["max_completion_tokens"] == 50
    assert caplog.text.count("takes no temperature") == 1


def test_settings_choose_the_length_field_and_omit_the_temperature():
    def old_server(request):
        return "Paris" if "max_tokens" in request.body else error(400, f"Unknown: {request.body}")

    with ScriptedServer(old_server) as server:
        sample(server, draws(1), length_field="max_completion_tokens", send_temperature=False)
    assert [set(request.body) - {"model", "messages", "seed"} for request in server.requests] == [
        {"max_completion_tokens"},
        {"max_tokens"},
    ]


@pytest.mark.parametrize(
    ("description", "told"),
    [
        ({"paths": {"/load_model": {}, "/v1/chat/completions": {}}}, True),
        ({"paths": {"/v1/chat/completions": {}}}, False),
        ("<html>", False),
        ([], False),
    ],
)
def test_only_transformers_serve_is_told_to_sample(description, told):
    with ScriptedServer(pages={"/openapi.json": description}) as server:
        sample(server, draws(1))
    assert ("do_sample" in server.requests[0].body.get("generation_config", "")) == told


def test_a_complaint_about_a_value_drops_no_field():
    with ScriptedServer(lambda request: error(400, "max_tokens is too large: 50.")) as server:
        assert sample(server, draws(1))[0].failure == "HTTP 400 max_tokens is too large: 50"
    assert len(server.requests) == 1


def test_a_refused_extra_field_is_named():
    with (
        ScriptedServer(lambda request: error(400, "Unrecognized argument: top_k")) as server,
        pytest.raises(HallusieveError, match=r"top_k\. Take it out of extra_body"),
    ):
        sample(server, draws(2), extra_body={"top_k": 1})


@pytest.mark.parametrize(
    ("reply", "warnings"), [(lambda request: "Paris", 1), (lambda request: f"{request.number}", 0)]
)
def test_a_server_that_never_varies_is_pointed_out(reply, warnings, caplog):
    with ScriptedServer(reply) as server:
        sample(server, draws(35))
    assert caplog.text.count("same text for every seed") == warnings


@pytest.mark.parametrize(
    "settings",
    [{"concurrency": 0}, {"timeout": 0}, {"length_field": "n"}, {"extra_body": {"n": 5}}],
)
def test_bad_settings_are_named(settings):
    with pytest.raises(HallusieveError, match=next(iter(settings))):
        ServerSampler("m", "http://localhost:1", **settings)


def test_the_fingerprint_follows_only_what_changes_samples():
    with ScriptedServer() as server, ScriptedServer() as another:

        def fingerprint(model="m", url=server.url, **settings):
            return ServerSampler(model, url, **settings).fingerprint

        bare = server.url.removesuffix("v1").upper()
        assert fingerprint() == fingerprint(url=bare, concurrency=1, timeout=9)
        assert fingerprint() == fingerprint(url=f"{server.url}/chat/completions")
        assert fingerprint() == fingerprint(api_key_variable="OTHER_KEY")
        others = fingerprint("n"), fingerprint(url=another.url), fingerprint(logprobs=True)
        assert len({fingerprint(), fingerprint(extra_body={"top_k": 1}), *others}) == 5
