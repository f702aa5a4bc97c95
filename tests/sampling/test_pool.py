import pytest
from support.commands import read_jsonl, run_cli, run_folders, write_jsonl
from support.scripted_server import ScriptedServer

from hallusieve import Detector, HallusieveError

ROW = {"question": "Which city?", "answer": "Lima"}


def server():
    return ScriptedServer(lambda request: "Lima" if request.body["model"] == "big" else "Puno")


def test_verifiers_take_turns_and_share_their_stored_samples(tmp_path):
    rows, out = write_jsonl(tmp_path / "rows.jsonl", [ROW]), tmp_path / "out.jsonl"
    with server() as served:
        alone = Detector("lexical", verifier="big", verifier_url=served.url, verifier_samples=2)
        assert alone.score(**ROW).score == 0
        command = (
            *("score", rows, "--judge", "lexical", "--verifier-samples", 4),
            *("--verifier", "big", "--verifier", "small", "--verifier", "big"),
            *("--verifier-url", served.url),
        )
        assert "2 calls" in run_cli(*command, "--dry-run").out
        assert run_cli(*command, "-o", out, "--max-calls", 2).status == 0
    (result,) = read_jsonl(out)
    assert (result["score"], result["method"]) == (0.25, "anchored_cross")
    seeds = {request.body["seed"]: request.body["model"] for request in served.requests}
    assert (len(served.requests), sorted(seeds.values())) == (4, ["big", "big", "big", "small"])


def test_each_verifier_may_have_its_own_server():
    with server() as first, server() as second:
        settings = {"verifier": ["big", "small"], "verifier_url": [first.url, second.url]}
        assert Detector("lexical", **settings, verifier_samples=3).score(**ROW).score == 0.333333
    assert (len(first.requests), len(second.requests)) == (2, 1)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"verifier_url": ["http://localhost:1"] * 3}, "one for each"),
        ({"verifier_url": "http://localhost:1", "verifier_samples": 1}, "would never be asked"),
    ],
)
def test_settings_that_leave_something_unused_are_refused(settings, cause):
    with pytest.raises(HallusieveError, match=cause):
        Detector("lexical", verifier=["big", "small"], **settings)


def test_a_run_takes_a_pool(recorded_data, tmp_path):
    def verifier_samples(*verifier):
        outcome = run_cli(
            *("run", "dataset=triviaqa", "target=llama2_7b", "judge=lexical", "logger=none"),
            *("method=anchored_cross", "sampling.verifier_samples=4", *verifier),
            *(f"paths.data={recorded_data}", f"paths.output={tmp_path / str(len(verifier))}"),
        )
        assert outcome.status == 0, outcome.err
        (folder,) = run_folders(tmp_path / str(len(verifier)))
        return [row["verifier_samples"] for row in read_jsonl(folder / "scores.jsonl")]

    members = "+model@verifier.a=llama32_3b", "+model@verifier.b=mistral_24b"
    pooled, alone = (
        verifier_samples("verifier=pool", *members),
        verifier_samples("verifier=mistral_24b"),
    )
    assert [row[1::2] for row in pooled] == [row[:2] for row in alone]
