"""What a request gets: the results of `score`, or a refusal that says why."""

import json
import os
import sqlite3
from pathlib import Path

import pytest
from support.commands import run_cli
from support.scripted_server import ScriptedServer, error

from hallusieve.files.reading import rows_in_json
from hallusieve.files.record import MAX_ROW_CHARACTERS, TOO_DEEP, TOO_LONG
from hallusieve.service import replies

ROOT = Path(__file__).parents[2]
ROW = {"question": "Capital of Peru?", "answer": "Cusco", "samples": ["Lima", "Lima", "Cusco"]}
QUESTION = {"question": "Capital of Peru?", "answer": "Cusco"}
DEEP = "[" * 5000 + "]" * 5000
LOGS = [
    "examples/answers.jsonl",
    "examples/agent_log.jsonl",
    "tests/files/logs/openai_batch.jsonl",
    "tests/files/logs/phoenix_otlp_download.json",
    "tests/files/recorded/langsmith_agent.jsonl",
    "tests/files/recorded/mlflow_agent.jsonl",
    "tests/files/recorded/deepeval_run.json",
]


def test_every_shape_gets_the_results_of_score(serving):
    client = serving()
    for name in LOGS:
        scored = run_cli("score", ROOT / name, "--judge", "lexical").out.splitlines()
        expected, body = [*map(json.loads, scored)], (ROOT / name).read_bytes()
        for row in expected:
            if row.get("reason", "").startswith("line "):
                row["reason"] = row["reason"].partition(": ")[2]
        if name.endswith(".jsonl"):
            body = b"[" + b",".join(body.splitlines()) + b"]"
        assert expected
        assert client.post(body).json == expected, name


def test_a_row_gets_a_result_and_a_list_gets_a_list(serving):
    client = serving()
    result = client.post(ROW).json
    assert (result["score"], result["answer"]) == (0.666667, "Cusco")
    assert client.post([ROW]).json == client.post({"data": [ROW]}).json == [result]
    assert client.post([]).json == []


def test_a_malformed_body_is_refused_with_its_fault(serving):
    client = serving()
    for body, status, fault in [
        (b"", 400, "not valid JSON"),
        (b'{"answer": ', 400, "not valid JSON"),
        (b"\xff\x00", 400, "not valid JSON"),
        (b"[" * 100_000, 400, "nested deeper"),
        (b'"text"', 422, "must be a JSON object"),
        (b"null", 422, "must be a JSON object"),
        (b'{"\\ud83d": 1}', 422, "no column holds"),
    ]:
        answer = client.post(body)
        assert (answer.status, fault in answer.json["detail"]) == (status, True), answer


def test_a_bad_row_costs_only_itself(serving):
    good = json.dumps(ROW).encode()
    bad = [
        b"7",
        b'{"answer": "a", "answer": "b"}',
        b'{"answer": "\xff", "samples": ["a"]}',
        b'{"prompt": "a", "query": "b", "answer": "c", "samples": ["c"]}',
    ]
    results = serving().post(b"[" + b",".join([good, *bad, good]) + b"]").json
    assert [each["status"] for each in results] == ["ok", *["invalid"] * len(bad), "ok"]


@pytest.mark.parametrize(
    ("extreme", "reason"),
    [
        pytest.param(DEEP, TOO_DEEP, id="deep list"),
        pytest.param(f'{{"answer": "a", "samples": [{DEEP}]}}', TOO_DEEP, id="deep field"),
        pytest.param(f'{{"answer": "a", "id": {"9" * 5000}}}', "4300 digits", id="long number"),
        pytest.param('{"answer": "a crash"}', "ZeroDivisionError", id="crash"),
        pytest.param('{"answer": {"0": "a"}}', "it holds columns", id="like a frame"),
    ],
)
def test_a_row_that_stops_the_reader_costs_only_itself(
    serving, caplog, monkeypatch, extreme, reason
):
    def crashing(text, *others):
        if "a crash" in text:
            raise ZeroDivisionError
        return rows_in_json(text, *others)

    monkeypatch.setattr("hallusieve.service.rows.rows_in_json", crashing)
    client, others = serving(), [ROW | {"id": '"], [{\\'}, 7, {"id": "no answer"}, ROW]
    first, last = json.dumps(others[:2])[1:-1], json.dumps(others[2:])[1:-1]
    listed, expected = f"[{extreme}, {first},\n{extreme}, {last}]", client.post(others).json
    for body in (listed, f'{{"tags": [], "data": {listed}}}'):
        results = client.post(body).json
        for refused in (results.pop(3), results.pop(0)):
            assert (refused["status"], refused["raw_line"]) == ("invalid", extreme)
            assert reason in refused["reason"]
        assert results == expected
    assert caplog.messages == []


def test_a_row_that_is_too_long_costs_only_itself(serving):
    rows = [{"answer": "a" * 2 * MAX_ROW_CHARACTERS}, ROW]
    long, usual = serving(body_bytes=3 * MAX_ROW_CHARACTERS).post(rows).json
    assert (long["reason"], len(long["raw_line"]), usual["status"]) == (TOO_LONG, 1000, "ok")


def test_the_steps_of_a_trace_stay_together_around_a_row_that_stops_the_reader(serving):
    client = serving()
    first, *rest = (ROOT / "tests/files/recorded/langsmith_agent.jsonl").read_bytes().splitlines()
    results = client.post(b"[%b]" % b",".join([first, DEEP.encode(), *rest])).json
    assert results.pop(1)["reason"] == TOO_DEEP
    assert results == client.post(b"[%b]" % b",".join([first, *rest])).json


def test_a_single_row_is_not_scored_without_the_part_that_stops_the_reader(serving):
    client = serving()
    for sample, status in [(DEEP, 400), ("9" * 5000, 422)]:
        assert client.post(f'{{"answer": "a", "samples": ["a", {sample}]}}').status == status


def test_the_first_request_does_not_decide_the_scale_of_a_threshold(serving):
    rows = [QUESTION | {"answer_logprob": -2.0}, ROW]
    other, usual = serving(threshold=0.5).post(rows).json
    assert (other["status"], usual["flag"]) == ("failed", True)
    assert "two scales" in other["reason"]


def test_what_was_not_read_is_told_to_the_client_and_not_to_the_log(serving, caplog):
    client = serving(columns={"verifier_samples": "others"})
    answer = client.post(ROW | {"old_documents_é\n": "Lima has been the capital since 1535."})
    absent, unread = answer.headers.get_all("Hallusieve-Warning")
    assert absent.startswith("'others', given for verifier_samples, is in no row")
    assert unread.startswith("old_documents_\\u00e9\\n was not read")
    assert (answer.json["status"], caplog.messages) == ("ok", [])


def test_a_request_cannot_name_a_model_or_an_address(serving):
    client = serving()
    with ScriptedServer() as server:
        settings = {"target": "m", "target_url": server.url, "judge": "llm", "config_dir": "none"}
        assert client.post(ROW | settings).json == client.post(ROW).json | settings
        assert client.post(ROW, f"/v1/score?target_url={server.url}").status == 400
    assert not server.requests


def test_a_body_past_the_limit_gets_413_however_it_is_sent(serving, monkeypatch):
    body = json.dumps([ROW] * 3).encode()
    client = serving(body_bytes=len(body))
    assert client.post(body).status == 200
    for larger in (body + b" ", iter([body, b" "]), body + b" " * 8_000_000):
        assert client.post(larger).status == 413
    monkeypatch.setattr(replies, "MOST_ROWS", 2)
    assert client.post(body).status == 413


def test_with_a_key_only_health_and_the_page_are_open(serving):
    client = serving(key="secret")
    for wrong in ("", "secret", "Bearer", "Bearer secre", "Basic secret", "Bearer sécret"):
        assert client.post(ROW, Authorization=wrong).status == 401
    assert (client.post(ROW).status, client.get("/metrics").status) == (401, 401)
    assert client.post(ROW, Authorization="Bearer secret", Host="proxy.test").status == 200
    assert client.get("/metrics", Authorization="Bearer secret").status == 200
    assert (client.get("/healthz").status, client.get("/docs").status) == (200, 200)
    described = client.get("/openapi.json").json
    assert described["paths"]["/v1/score"]["post"].keys() >= {"requestBody", "security"}
    assert "spans" in described["components"]["schemas"]["Result"]["properties"]


def test_without_a_key_the_pages_of_other_sites_are_refused(serving):
    client = serving()
    for headers in ({"Origin": "http://site.test"}, {"Host": "site.test"}, {"Host": "["}):
        assert client.post(ROW, **headers).status in (400, 403)
    assert client.post(ROW, Origin=f"http://127.0.0.1:{client.port}").status == 200
    assert client.post(ROW, Host="localhost").status == 200


def test_no_text_reaches_a_file_and_none_outlives_its_batch(serving, monkeypatch):
    places, connect = set(), sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda place, **options: places.add(place) or connect(place, **options)
    )
    with ScriptedServer(lambda request: f"Lima {request.number}") as server:
        client = serving(target="m", target_url=server.url, samples=2)
        assert not server.requests
        assert [client.post(QUESTION).json["score"] for _ in range(2)] == [1, 1]
        assert len(server.requests) == client.metric("spent_total", kind="target_calls") == 4
        for name in LOGS[-3:-1]:
            steps = (ROOT / name).read_bytes().splitlines()
            assert client.post(b"[" + b",".join(steps) + b"]").status == 200
    assert places == {":memory:"}
    assert not Path(os.environ["HALLUSIEVE_CACHE"]).exists()


@pytest.mark.parametrize("status", [403, 404])
def test_the_service_outlives_what_would_end_a_job(serving, caplog, status):
    with ScriptedServer(lambda request: error(status, f"No model: {request.prompt}")) as server:
        client = serving(target="m", target_url=server.url)
        drawn, given = client.post([QUESTION, ROW]).json
        assert (drawn["status"], given["status"]) == ("failed", "ok")
        assert str(status) in drawn["reason"]
        assert caplog.messages == ["warning: 1 of 2 rows failed. Their results say why."]
        server.reply = lambda request: "Lima"
        assert client.post(QUESTION).json["score"] == 1
