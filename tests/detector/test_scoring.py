import itertools

import pandas as pd
import pytest
from support.populations import population, without
from support.scripted_server import ScriptedServer, completion, error

from hallusieve import Detector, HallusieveError

CONTEXT = "The Tarn bridge opened in 1931. It is 400 metres long."


@pytest.fixture
def detector():
    return Detector(judge="lexical")


@pytest.mark.parametrize(
    ("row", "method", "score"),
    [
        ({"answer": "Oslo", "samples": ["oslo.", "Oslo", "Bergen", "Bergen"]}, "anchored", 0.5),
        ({"answer": "Bergen", "samples": ["Oslo"] * 10}, "anchored", 1),
        ({"answer": "Oslo", "samples": ["Oslo", "", None, " "]}, "anchored", 0.75),
        ({"answer": "x", "samples": ["x"], "verifier_samples": ["y"]}, "anchored_mixture", 0.7),
        ({"answer": "x", "verifier_samples": ["x", "y"]}, "anchored_cross", 0.5),
        ({"answer": "x", "samples": ["x"], "verifier_samples": [""]}, "anchored", 0),
        ({"samples": ["x", "y"]}, "mpd", 0.5),
        ({"samples": ["x", "x"], "verifier_samples": ["y"]}, "mixture", 0.7),
        ({"samples": ["x"], "verifier_samples": ["y"]}, "mpd_cross", 1),
    ],
)
def test_the_default_method_uses_what_a_row_has(detector, row, method, score):
    result = detector.score(question="Which?", **row)
    assert (result.status, result.method, result.score) == ("ok", method, score)
    assert (result.flag, result.probability) == (None, None)


@pytest.mark.parametrize(
    ("method", "row", "status", "reason"),
    [
        ("auto", {"answer": "x"}, "no_evidence", "nothing to check"),
        ("auto", {"samples": ["x"]}, "no_evidence", "not two samples"),
        ("auto", {"answer": " ", "samples": ["x"]}, "no_evidence", "answer is empty"),
        ("auto", {"answer": "x", "samples": ["", ""]}, "no_evidence", "are empty"),
        ("auto", {"answer": "x", "samples": ["x"], "label": 7}, "invalid", "label"),
        ("mpd", {"answer": "x", "samples": ["x"]}, "no_evidence", "at least two"),
        ("mixture", {"samples": ["x", "y"]}, "no_evidence", "verifier_samples"),
        ("kle_full", {"samples": ["x", "y"]}, "no_evidence", "likelihoods"),
        ("grounded", {"answer": "x", "samples": ["x"]}, "no_evidence", "needs a context"),
    ],
)
def test_a_row_that_cannot_be_scored_says_why(method, row, status, reason):
    result = Detector("lexical", method=method).score(question="Which?", **row)
    assert (result.status, result.score) == (status, None)
    assert reason in result.reason


def test_rivals_come_with_their_counts(detector):
    result = detector.score("?", "Oslo", ["Bergen", "oslo", "bergen."], verifier_samples=["Bodø"])
    assert result.rivals == [
        {"text": "Bergen", "count": 2, "source": "target"},
        {"text": "Bodø", "count": 1, "source": "verifier"},
    ]


def test_with_samples_and_a_context_both_show_and_the_grounded_one_counts(detector):
    answer = "The bridge opened in 1987 under Mayor Quill."
    result = detector.score("When?", answer, [answer], context=CONTEXT)
    faithful = detector.score("When?", "The Tarn bridge opened in 1931.", context=[CONTEXT])
    assert (result.method, result.consistency_score) == ("grounded", 0)
    assert result.score == result.grounded_score > faithful.score


def test_a_rows_score_does_not_depend_on_its_neighbours(detector):
    rows = [row for m in (2, 5, 9) for row in population(100, seed=m, samples=m)]
    rows = [*rows[::2], "not a row", *without(rows[1::2], "answer")]
    together = list(detector.score_many(rows))
    assert together[::15] == [next(detector.score_many([row])) for row in rows[::15]]
    assert [result.status for result in together].count("invalid") == 1


def test_rows_are_read_lazily_and_may_be_a_frame(detector):
    row = {"answer": "x", "samples": ["x", "y"]}
    assert next(detector.score_many(itertools.repeat(row))).score == 0.5
    assert next(detector.score_many(pd.DataFrame([row]))).score == 0.5


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"judge": "oracle"}, "no judge named 'oracle'. Choose from"),
        ({"method": "magic"}, "no method named"),
        ({"method": "all"}, "declares 15 methods"),
        ({"judge_model": "some/model"}, "has no model"),
        ({"target": "llama2_7b"}, "recording"),
        ({"target_url": "http://127.0.0.1:9"}, "Name the target's model"),
        ({"samples": 0}, "samples must be"),
        ({"prompt_template": "Answer!"}, "needs {question}"),
    ],
)
def test_bad_settings_are_refused_at_once(settings, message):
    with pytest.raises(HallusieveError, match=message):
        Detector(**{"judge": "lexical"} | settings)


def served(server, **settings):
    urls = {"target_url": server.url, "verifier_url": server.url}
    return Detector("lexical", target="t", verifier="v", **urls, **{"samples": 2} | settings)


SYSTEM = {"role": "system", "content": "Be brief."}


def user(content):
    return {"role": "user", "content": content}


@pytest.mark.parametrize(
    ("row", "template", "replayed"),
    [
        ({"question": "When?"}, None, [user("When?")]),
        (
            {"messages": [SYSTEM, user("When?"), {"role": "assistant", "content": "1931"}]},
            None,
            [SYSTEM, user("When?")],
        ),
        (
            {"system": "Be brief.", "question": "When?", "context": CONTEXT},
            None,
            [SYSTEM, user(f"Context: {CONTEXT}\nQuestion: When?")],
        ),
        (
            {"messages": [user(f"{CONTEXT} When?")], "context": CONTEXT},
            "{question}!",
            [user(f"{CONTEXT} When?")],
        ),
        (
            {"question": "{context}?", "context": CONTEXT},
            '{context} {"as": "json"} {question}',
            [user(CONTEXT + ' {"as": "json"} {context}?')],
        ),
    ],
)
def test_both_models_get_the_logged_prompt(row, template, replayed):
    with ScriptedServer(lambda request: "1931") as server:
        result = served(server, prompt_template=template).score(**{"answer": "1931"} | row)
    assert result.status == "ok"
    assert sorted(request.body["model"] for request in server.requests) == list("ttvv")
    assert all(request.body["messages"] == replayed for request in server.requests)


def test_only_what_is_missing_is_drawn():
    with ScriptedServer(lambda request: "Paris") as server:
        detector = served(server, samples=3)
        result = detector.score("Capital?", samples=["Lyon"], verifier_samples=["Paris"] * 4)
    assert (result.drawn_answer, result.score) == ("Paris", pytest.approx(0.3 / 3))
    assert dict(detector.spent) == {"target_calls": 3, "target_tokens": 9}


def test_a_failed_or_cut_off_sample_never_passes_for_agreement():
    def reply(request):
        if request.prompt == "Long?":
            return completion("Paris", "length")
        return error(400, "Too long.") if request.prompt == "Bad?" else "Paris"

    with ScriptedServer(reply) as server:
        rows = [{"question": q, "answer": "Paris"} for q in ("Good?", "Bad?", "Long?", "")]
        results = list(served(server).score_many(rows))
    assert [r.status for r in results] == ["ok", "failed", "no_evidence", "no_evidence"]
    assert "Too long" in results[1].reason
    assert "max_new_tokens" in results[2].reason
    assert [r.body["model"] for r in server.requests if r.prompt == "Bad?"] == ["t", "t"]


def test_selfcheck_gives_a_span_for_each_sentence():
    def reply(request):
        return "No" if "Second text: It is red." in request.prompt else "Yes"

    with ScriptedServer(reply) as server:
        detector = Detector("llm", method="selfcheck_prompt", judge_model="j", judge_url=server.url)
        result = detector.score("What?", "It is big. It is red.", ["A big blue thing."])
    assert result.score == 0.5
    assert [(s["start"], s["end"], s["score"]) for s in result.spans] == [(0, 10, 0), (11, 21, 1)]
