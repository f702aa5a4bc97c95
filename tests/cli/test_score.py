import json
import os
import signal
import subprocess
import sys
import threading

import pytest
from support.commands import read_csv, read_jsonl, run_cli, write_jsonl
from support.populations import population
from support.scripted_server import ScriptedServer, error

from hallusieve.files import read_rows, write_rows

COMMAND = [sys.executable, "-m", "hallusieve"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def score(*arguments):
    return run_cli("score", "--judge", "lexical", *arguments)


def questions(tmp_path, count):
    rows = [{"question": f"Question {i}?", "answer": "word0"} for i in range(count)]
    return write_jsonl(tmp_path / "in.jsonl", rows)


def by_seed(request):
    return f"word{request.body['seed'] % 2}"


def test_every_row_comes_back_in_order_with_every_field(tmp_path):
    good = {"answer": "x", "samples": ["x", "y"], "score": 9, "input_score": 8, "extra": {"a": [1]}}
    lines = [json.dumps(good), "{broken", json.dumps({"answer": "x", "flag": "mine"})]
    (tmp_path / "in.jsonl").write_text("\n".join(lines))

    outcome = score("in.jsonl", "-o", "out.jsonl")

    first, broken, bare = read_jsonl("out.jsonl")
    assert outcome.status == 1
    assert (first["score"], first["input_score"], first["input_input_score"]) == (0.5, 8, 9)
    assert first["extra"] == {"a": [1]}
    assert (broken["status"], broken["score"], broken["raw_line"]) == ("invalid", None, "{broken")
    assert broken["reason"].startswith("line 2")
    assert (bare["status"], bare["input_flag"], "flag" in bare) == ("no_evidence", "mine", False)
    assert "3 rows: 1 scored, 2 skipped" in outcome.out
    assert "hallusieve calibrate" in outcome.out


@pytest.mark.parametrize("suffix", ["json", "csv", "tsv", "parquet"])
def test_each_format_gives_the_same_scores_and_can_be_scored_again(tmp_path, suffix):
    rows = [*population(5), {"question": "=1+1", "answer": "007", "samples": ["007", "7", "NA"]}]
    write_rows(f"in.{suffix}", rows)
    expected = [
        json.loads(line)["score"]
        for line in score(write_jsonl(tmp_path / "a.jsonl", rows)).out.splitlines()
    ]
    assert score(f"in.{suffix}", "-o", f"out.{suffix}").status == 0
    assert score(f"out.{suffix}", "-o", "again.jsonl").status == 0
    assert [float(each.fields["score"]) for each in read_rows(f"out.{suffix}")] == expected
    assert [row["score"] for row in read_jsonl("again.jsonl")] == expected


def test_calibrate_then_flag(tmp_path):
    write_jsonl(tmp_path / "labelled.jsonl", [*population(300), {"answer": "x", "samples": ["x"]}])
    outcome = run_cli("calibrate", "labelled.jsonl", "-o", "c.json", "--judge", "lexical")
    assert outcome.status == 0
    assert "on average over calibrations, for data like the labelled rows" in outcome.out
    assert "Upper 95% confidence bound" in outcome.out
    assert "1 rows were left out: they have no label" in outcome.err

    outcome = run_cli("score", "labelled.jsonl", "-o", "out.csv", "--calibration", "c.json")
    flagged = sum(row["flag"] == "true" for row in read_csv("out.csv"))
    assert 80 < flagged < 150
    assert f"301 scored, {flagged} flagged" in outcome.out
    assert "AUROC 0.9" in outcome.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["score", "in.jsonl", "-o", "./in.jsonl"], "never overwritten"),
        (["score", "in.jsonl", "-o", "link.jsonl"], "never overwritten"),
        (["calibrate", "in.jsonl", "-o", "in.jsonl"], "never overwritten"),
        (["calibrate", "in.jsonl", "-o", "in.jsonl/c.json"], "Cannot write"),
        (["calibrate", "in.jsonl", "-o", "c.json"], "Too few labels"),
        (["score", "gone.csv", "-o", "out.csv"], "cannot read gone.csv"),
        (["score", "in.jsonl", "-o", "out.xlsx"], "cannot tell the format"),
        (["score", "in.jsonl", "--calibration", "in.jsonl"], "not a calibration"),
        (["score", "in.jsonl", "--column", "answer=reply.text"], "is in no row"),
        (["score", "in.jsonl", "--column", "answer"], "FIELD=PATH"),
        (["score", "in.jsonl", "--prompt-template", "gone.txt"], "prompt template"),
    ],
)
def test_unusable_arguments_change_no_file(tmp_path, arguments, message):
    before = write_jsonl(tmp_path / "in.jsonl", population(3)).read_bytes()
    (tmp_path / "link.jsonl").symlink_to("in.jsonl")
    outcome = run_cli(*arguments, "--judge", "lexical")
    assert outcome.status == 2
    assert message in outcome.err
    assert sorted(file.name for file in tmp_path.iterdir()) == ["in.jsonl", "link.jsonl"]
    assert (tmp_path / "in.jsonl").read_bytes() == before


def test_a_dry_run_counts_the_calls_and_a_cap_keeps_whole_rows(tmp_path):
    with ScriptedServer(by_seed) as server:
        arguments = questions(tmp_path, 5), "-o", "out.jsonl", "--samples", 3
        for role in ("target", "verifier"):
            arguments += f"--{role}", role, f"--{role}-url", server.url
        assert "30 calls at most: 15 to the target" in score(*arguments, "--dry-run").out
        assert not server.requests
        assert not (tmp_path / "out.jsonl").exists()

        capped = score(*arguments, "--max-calls", 14)
        assert (capped.status, len(server.requests)) == (1, 12)
        assert [r["status"] for r in read_jsonl("out.jsonl")] == ["ok"] * 2 + ["over_limit"] * 3
        assert "6 target calls (18 tokens)" in capped.out

        assert "18 calls at most" in score(*arguments, "--dry-run").out
        assert score(*arguments, "--max-calls", 18).status == 0
        assert len(server.requests) == 30


def test_a_fatal_error_leaves_the_old_output_and_shows_no_key(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-very-secret")
    (tmp_path / "out.jsonl").write_text("old")
    with ScriptedServer(lambda request: error(401, "Bad key sk-very-secret")) as server:
        served = "--target", "t", "--target-url", server.url, "--target-key-variable", "MY_KEY"
        outcome = score(questions(tmp_path, 2), "-o", "out.jsonl", *served)
    assert server.requests[0].headers["authorization"] == "Bearer sk-very-secret"
    assert outcome.status == 2
    assert "secret" not in outcome.out + outcome.err
    assert (tmp_path / "out.jsonl").read_text() == "old"


def test_killed_half_way_it_resumes_to_the_same_output(tmp_path, monkeypatch):
    halfway, killed = threading.Event(), threading.Event()

    def reply(request):
        if request.number >= 30 and not killed.is_set():
            halfway.set()
            killed.wait(120)
        return by_seed(request)

    with ScriptedServer(reply) as server:
        arguments = [str(questions(tmp_path, 20)), "--samples", "3", "--judge", "lexical"]
        arguments += ["--target", "t", "--target-url", server.url]
        process = subprocess.Popen([*COMMAND, "score", *arguments, "-o", "out.jsonl"])
        assert halfway.wait(120)
        process.send_signal(signal.SIGKILL)
        process.wait()
        killed.set()
        assert not (tmp_path / "out.jsonl").exists()

        resumed = run_cli("score", *arguments, "-o", "out.jsonl")
        monkeypatch.setenv("HALLUSIEVE_CACHE", str(tmp_path / "other"))
        run_cli("score", *arguments, "-o", "whole.jsonl")
    # The eight calls that can be under way were not finished.
    assert 30 <= int(resumed.out.split("Spent: ")[1].split()[0]) <= 38
    assert read_jsonl("out.jsonl") == read_jsonl("whole.jsonl")
    assert not list(tmp_path.glob(".*partial*"))


def test_a_pipe_works_and_lexical_scoring_loads_no_heavy_library():
    heavy = "{'torch', 'transformers', 'pandas', 'sklearn', 'scipy', 'matplotlib', 'openai'}"
    program = f"import sys, hallusieve.cli as c; c.main(); assert not {heavy} & set(sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", program, "score", "-", "--judge", "lexical"],
        input="Answer;Sample 1;Sample 2;Context\nBodø;Bodø;Oslo;It is Bodø.\n".encode("cp1252"),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["consistency_score"] == 0.5


# With a tenth of the usual rows held at once, the peak is reached by row 300.
PEAKS = """
import gc, sys, tracemalloc
from hallusieve.cli import main
from hallusieve.detector import planning
from hallusieve.files import reading

reading.EARLY_ROWS, planning._BATCH_ROWS = 20, 25
for path in sys.argv[1:]:
    gc.collect()
    tracemalloc.start()
    assert main(["score", path, "--judge", "lexical", "-o", "out.csv"]) == 0
    print("peak", tracemalloc.get_traced_memory()[1])
    tracemalloc.stop()
"""


def test_memory_does_not_grow_with_the_rows(tmp_path):
    """In a process of its own, since the threads that other tests leave would be counted too."""
    row = {"answer": "x", "samples": ["x"], "note": "n" * 1000}
    # The first file loads what any run needs.
    files = [write_jsonl(tmp_path / f"{count}.jsonl", [row] * count) for count in (1, 300, 900)]

    printed = subprocess.check_output([sys.executable, "-c", PEAKS, *files], text=True)

    peaks = [int(line.split()[1]) for line in printed.splitlines() if line.startswith("peak")]
    _, fewer, more = peaks
    assert more < 1.3 * fewer
