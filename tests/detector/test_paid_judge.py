"""A language model as the judge: its failures are no verdicts, and its calls count."""

import re

import pytest
from support.commands import read_jsonl, run_cli, write_jsonl
from support.scripted_server import ScriptedServer, completion, error

ROWS = [
    {"question": f"Which {n}?", "answer": f"First {n}.", "samples": [f"Two {n}.", f"Three {n}."]}
    for n in range(6)
]


@pytest.fixture
def score(tmp_path):
    def score(server, *options, rows=ROWS):
        judge = "--judge", "llm", "--judge-model", "j", "--judge-url", server.url
        path = write_jsonl(tmp_path / "rows.jsonl", rows)
        return run_cli("score", path, "-o", tmp_path / "out.jsonl", *judge, *options)

    return score


@pytest.mark.parametrize("method", ["auto", "semantic_entropy", "selfcheck_prompt", "grounded"])
@pytest.mark.parametrize(
    ("bad", "cause"), [(error(400, "No."), "400"), (completion(""), "verdict")]
)
def test_a_row_that_was_not_judged_has_no_score_until_a_later_run(
    score, tmp_path, method, bad, cause
):
    rows = [row | {"context": f"Other {n}."} for n, row in enumerate(ROWS)]
    rows = ROWS if method == "auto" else rows
    with ScriptedServer(lambda request: bad if "4" in request.prompt else "No") as server:
        assert score(server, "--method", method, rows=rows).status == 1
        results = read_jsonl(tmp_path / "out.jsonl")
        assert [row["status"] for row in results] == ["ok"] * 4 + ["failed", "ok"]
        assert (results[4]["score"], cause in results[4]["reason"]) == (None, True)
        prompts = [request.prompt for request in server.requests]
        assert len(prompts) == len(set(prompts))

        server.reply, server.requests = lambda request: "No", []
        assert score(server, "--method", method, rows=rows).status == 0
    assert all("4" in request.prompt for request in server.requests)


@pytest.mark.parametrize(
    ("method", "calls"), [("anchored", 4), ("mpd", 2), ("selfcheck_prompt", 2)]
)
def test_the_judges_calls_are_counted_and_capped(score, tmp_path, method, calls):
    def counted():
        return int(
            re.search(r"(\d+) calls at most", score(server, "--method", method, "--dry-run").out)[1]
        )

    with ScriptedServer(lambda request: "No") as server:
        assert (counted(), server.requests) == (6 * calls, [])
        assert score(server, "--method", method, "--max-calls", 2 * calls + 1).status == 1
        statuses = [row["status"] for row in read_jsonl(tmp_path / "out.jsonl")]
        assert statuses == ["ok"] * 2 + ["over_limit"] * 4
        assert (len(server.requests), counted()) == (2 * calls, 4 * calls)


@pytest.mark.parametrize("method", ["anchored", "semantic_entropy"])
@pytest.mark.parametrize("verdict", ["Yes", "No"])
def test_a_dry_run_bounds_the_calls_on_samples_that_are_not_drawn_yet(score, method, verdict):
    def reply(request):
        return verdict if request.body["model"] == "j" else f"Guess {request.number}"

    with ScriptedServer(reply) as server:
        options = "--method", method, "--target", "t", "--target-url", server.url, "--samples", 4
        rows = [{"question": "Which?", "answer": "First"}]
        most = int(
            re.search(r"(\d+) calls at most", score(server, *options, "--dry-run", rows=rows).out)[
                1
            ]
        )
        assert not server.requests
        assert score(server, *options, rows=rows).status == 0
    assert 4 < len(server.requests) <= most <= 4 + 12
