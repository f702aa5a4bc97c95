"""Methods that read log-probabilities: by hand, against peers, and from rows and servers."""

from math import exp, inf, log, nan
from pathlib import Path

import pytest
from support.commands import read_csv, read_jsonl, run_cli, run_folders, write_jsonl
from support.scripted_server import ScriptedServer, completion

from hallusieve import Detector
from hallusieve.judges.hybrid import HybridJudge

PEER_ROWS = read_jsonl(Path(__file__).with_name("peer_values.jsonl"))
ROW = {
    "question": "Which city?",
    "answer": "Lima",
    "samples": ["Lima", "Lima", "Cusco"],
    "answer_logprobs": [-0.5, -1.0],
    "sample_logprobs": [[-0.5, -0.5], [-0.5, -0.5], [-2.0]],
    "p_false": 0.25,
}
BY_HAND = {
    "sequence_nll": 1.5,
    "mean_nll": 0.75,
    "cocoa": 1.5 / 3,
    "sar": (2 * (1 - log(1001)) + 2) / 3,
    "semantic_density": exp(-2) / (exp(-0.5) + exp(-2)),
    "snne": -(2 * log(2 * exp(1) + 1) + log(exp(1) + 2)) / 3,
    "p_true": 0.25,
    "selfcheck_unigram": -log(3 / 4),
}


def scored(method, **changes):
    return Detector("lexical", method=method).score(**ROW | changes)


@pytest.mark.parametrize(("method", "expected"), BY_HAND.items())
def test_worked_examples(method, expected):
    assert scored(method).score == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("method", PEER_ROWS[0]["peers"])
def test_peers_give_the_same_values(method):
    scores = [result.score for result in Detector("lexical", method=method).score_many(PEER_ROWS)]
    assert scores == pytest.approx([row["peers"][method] for row in PEER_ROWS], abs=1e-5)


def test_sums_serve_as_well_as_lists():
    sums = {"answer_logprobs": None, "answer_logprob": "-1.5", "sample_logprobs": "[-1, -1, -2]"}
    for method in ("sequence_nll", "mean_nll", "cocoa", "sar"):
        score = scored(method, **sums, answer_tokens=2).score
        assert score == pytest.approx(BY_HAND[method], abs=1e-6)
    assert scored("semantic_density", **sums).score == pytest.approx(1 / (exp(1) + 1), abs=1e-6)
    assert scored("sequence_nll", answer_logprobs=[{"token": "Lima", "logprob": -2}]).score == 2


def test_samples_too_unlikely_for_a_float_still_score():
    result = scored("sar", samples=["a", "b"], sample_logprobs=[-2000, -1000])
    assert result.score == 1500


@pytest.mark.parametrize(
    ("method", "changes", "named"),
    [
        ("sequence_nll", {"answer_logprobs": None}, "answer_logprobs or answer_logprob"),
        ("mean_nll", {"answer_logprobs": [], "answer_logprob": -1}, "answer_tokens"),
        ("cocoa", {"samples": None, "sample_logprobs": None}, "samples of the target"),
        ("sar", {"sample_logprobs": None}, "sample_logprobs"),
        ("sar", {"sample_logprobs": [[], [], []]}, "sample_logprobs"),
        ("p_true", {"p_false": None}, "p_false"),
    ],
)
def test_a_row_that_lacks_a_need_is_told_which(method, changes, named):
    result = scored(method, **changes)
    assert (result.status, result.score, named in result.reason) == ("no_evidence", None, True)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("answer_logprobs", [-1.6, bad]) for bad in (0.1, nan, -inf, None, True, "x", [-1])),
        *(("answer_logprob", bad) for bad in (1.5, -inf, "nan", "-inf", -3)),
        *(("sample_logprobs", [-1, -1, bad]) for bad in (2, nan, [-1], [inf])),
        ("sample_logprobs", [-1, -1]),
        ("sample_logprobs", [[-1], [-1], []]),
        ("answer_tokens", 3),
        ("p_false", 1.5),
    ],
)
def test_impossible_values_are_refused_by_name(field, value):
    result = scored("sequence_nll", **{field: value})
    assert (result.status, f"'{field}'" in result.reason) == ("invalid", True)


def test_an_object_without_a_log_probability_is_shown_in_the_refusal():
    assert "not {'content': []}" in scored("sequence_nll", answer_logprobs={"content": []}).reason


def test_log_probabilities_of_a_missing_answer_are_not_given_to_a_drawn_one(caplog):
    with ScriptedServer(lambda _: completion("Puno", logprobs=[("Puno", -4.0)])) as server:
        detector = Detector(method="sequence_nll", target="any", target_url=server.url)
        assert detector.score(**ROW | {"answer": None}).score == 4
    assert "'answer_logprobs' was not read" in caplog.text


def test_a_method_without_samples_draws_none_and_never_looks_for_the_judge(monkeypatch, tmp_path):
    for name in ("identity", "fingerprint"):
        monkeypatch.setattr(HybridJudge, name, property(lambda _: pytest.fail("asked the judge")))
    rows = [
        {"question": f"Is it {i}?", "answer": "x", "answer_logprob": -i / 10, "label": int(i >= 40)}
        for i in range(60)
    ]
    with ScriptedServer() as server:
        detector = Detector(method="sequence_nll", target="any", target_url=server.url)
        detector.calibrate(rows).save(tmp_path / "calibration.json")
    results = Detector.load(tmp_path / "calibration.json").score_many([rows[1], rows[59]])
    assert [(each.score, each.flag) for each in results] == [(0.1, False), (5.9, True)]
    assert server.requests == []


def test_a_served_answer_is_summed_without_its_thinking_and_so_is_the_stored_one():
    tokens = [("<think>Hm</think>", -9), ("Li", -1), ("ma", -2)]
    reply = completion("<think>Hm</think>Lima", tokens=8, logprobs=tokens)
    with ScriptedServer(lambda _: reply) as server:
        for spent in (8, 0):
            detector = Detector(method="sequence_nll", target="any", target_url=server.url)
            assert detector.score("Which city?").score == 3
            assert detector.spent["target_tokens"] == spent
    assert [request.body["logprobs"] for request in server.requests] == [True]


def test_p_true_asks_the_target_once_about_each_answer(tmp_path):
    says = {"Lima": ("Yes", 0.9), "Puno": ("No", 0.8), "Ica": ("Yes", 0.2), "Tacna": ("Well", 0.9)}

    def reply(request):
        word, probability = says[request.body["messages"][-2]["content"]]
        return completion(word, "length", logprobs=[(word, log(probability))])

    rows = write_jsonl(tmp_path / "rows.jsonl", [{"question": "Which?", "answer": a} for a in says])
    with ScriptedServer(reply) as server:
        command = "score", rows, "--method", "p_true", "--target", "any", "--target-url", server.url
        assert "4 calls" in run_cli(*command, "--dry-run").out
        assert run_cli(*command, "-o", tmp_path / "out.jsonl").status == 1
    results = read_jsonl(tmp_path / "out.jsonl")
    assert [row["score"] for row in results] == [0.1, 0.8, 0.5, None]
    assert "began 'Well'" in results[-1]["reason"]
    assert len(server.requests) == 4


def test_run_gives_the_scores_of_score(tmp_path):
    rows = [row | {"label": number % 2, "p_false": 0.5} for number, row in enumerate(PEER_ROWS)]
    outcome = run_cli(
        *("run", "dataset=file", f"dataset.path={write_jsonl(tmp_path / 'rows.jsonl', rows)}"),
        *("judge=lexical", "verifier=none", "logger=none", f"paths.output={tmp_path}"),
        f"method=[{','.join(BY_HAND)}]",
    )
    assert outcome.status == 0, outcome.err
    (folder,) = run_folders(tmp_path)
    first = read_jsonl(folder / "scores.jsonl")[0]
    assert {m: first[f"score_{m}"] for m in rows[0]["peers"]} == pytest.approx(rows[0]["peers"])
    used = {row["method"]: float(row["target_samples"]) for row in read_csv(folder / "metrics.csv")}
    assert (used["sequence_nll"], used["cocoa"]) == (0, 5)
