"""Whatever goes wrong, a command ends with one line and the status 2."""

import errno
import os
import subprocess
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import Mock

import pytest
from support.commands import run_cli, write_jsonl

from hallusieve.cli import main

ROW = {"question": "q", "answer": "a", "samples": ["a", "b"]}
COMMANDS = {
    "score": ["rows.jsonl"],
    "calibrate": ["rows.jsonl", "-o", "calibration.json"],
    "report": ["outputs"],
    "compare": ["outputs", "--by", "seed", "-o", "table.csv"],
    "merge": [],
}
CRASHES = [ZeroDivisionError("oops"), SystemExit(1), SystemExit("oops"), MemoryError()]
needs_a_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.fixture(autouse=True)
def rows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_jsonl(tmp_path / "rows.jsonl", [ROW])


@pytest.mark.parametrize("crash", [*CRASHES, SystemExit(0)], ids=repr)
@pytest.mark.parametrize("command", COMMANDS)
def test_a_crash_of_a_command(command, crash, monkeypatch):
    monkeypatch.setattr(f"hallusieve.cli.{command}.run", Mock(side_effect=crash))
    outcome = run_cli(command, *COMMANDS[command])
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert f"error: unexpected {type(crash).__name__}" in outcome.err


@pytest.mark.parametrize("crash", [ZeroDivisionError("oops"), SystemExit(1)], ids=repr)
@pytest.mark.parametrize("sweep", [[], ["-m", "seed=0,1"]])
def test_a_crash_under_hydra(sweep, crash, monkeypatch):
    monkeypatch.setattr("hallusieve.runner.launch.run_job", Mock(side_effect=crash))
    outcome = run_cli("run", *sweep, "logger=none")
    assert (outcome.status, "Traceback" in outcome.err) == (2, False)
    assert f"error: unexpected {type(crash).__name__}" in outcome.err


def test_the_traceback_can_be_asked_for(monkeypatch):
    monkeypatch.setattr("hallusieve.cli.merge.run", lambda options: 1 / 0)
    monkeypatch.setenv("HALLUSIEVE_TRACEBACK", "1")
    outcome = run_cli("merge")
    assert (outcome.status, "Traceback" in outcome.err) == (2, True)


def test_a_full_temporary_folder_is_named(monkeypatch):
    full = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), f"{tempfile.gettempdir()}/any")
    monkeypatch.setattr("hallusieve.runner.stopping._board", Mock(side_effect=full))
    outcome = run_cli("run", "logger=none")
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert f"{full.filename}: {full.strerror}" in outcome.err


def test_the_lack_of_any_temporary_folder_is_named(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(tempfile, "gettempdir", Mock(side_effect=FileNotFoundError))
        patch.setattr("hallusieve.cli.merge.run", lambda options: tempfile.mkdtemp())
        outcome = run_cli("merge")
    assert (outcome.status, "every temporary folder is full" in outcome.err) == (2, True)


@needs_a_full_device
@pytest.mark.parametrize("options", [[], ["-o", "out.jsonl"], ["--dry-run"], ["--help"]])
def test_a_full_standard_output_is_named(options, capsys):
    # Closing the file fails if the command leaves unwritten text in it, as Python's exit would.
    with Path("/dev/full").open("w") as full, redirect_stdout(full):
        status = main(["score", "rows.jsonl", "--judge", "lexical", *options])
    errors = capsys.readouterr().err
    assert (status, errors.count("\n")) == (2, 1)
    assert "cannot write to standard output: No space left" in errors


@needs_a_full_device
def test_an_error_that_cannot_be_shown_keeps_its_status():
    with Path("/dev/full").open("w") as full, redirect_stderr(full):
        assert main(["score", "absent.jsonl"]) == 2


@needs_a_full_device
def test_the_status_outlasts_the_exit_of_a_process_whose_streams_are_full(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [sys.executable, "-m", "hallusieve", "--help"]
    with Path("/dev/full").open("w") as full:
        assert subprocess.run(command, stdout=full, stderr=full).returncode == 2
