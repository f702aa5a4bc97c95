"""Running the command line in this process."""

import contextlib
import csv
import io
import json
import os
import secrets
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from hallusieve.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def run_cli(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code or 0
    return Outcome(status, out.getvalue(), err.getvalue())


def run_with_own_ray(*arguments):
    """In a process of its own, since Ray keeps the first token that a process has used."""
    # Not pytest's folder, whose path is too long for a socket.
    with tempfile.TemporaryDirectory() as folder:
        own = {
            "RAY_TMPDIR": folder,
            "RAY_AUTH_TOKEN": secrets.token_hex(32),
            "RAY_worker_niceness": "0",
        }
        command = [sys.executable, "-m", "hallusieve", *arguments]
        done = subprocess.run(command, env=os.environ | own, capture_output=True, text=True)
    return Outcome(done.returncode, done.stdout, done.stderr)


def run_folders(output):
    """The complete runs under a `paths.output`."""
    return sorted(marker.parent for marker in Path(output).glob("runs/*/COMPLETE"))


def read_jsonl(path):
    with Path(path).open(encoding="utf-8", newline="\n") as file:
        return [json.loads(line) for line in file]


def write_jsonl(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def read_csv(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
