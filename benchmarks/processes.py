"""The time and memory of whole processes."""

import json
import os
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

HALLUSIEVE = str(Path(sys.executable).with_name("hallusieve"))


def distinct_rows(rows, count):
    """Repeats get a word of their own, so that no cache of texts can serve them."""
    for number, row in enumerate(islice(cycle(rows), count)):
        mark = f" v{number // len(rows)}"
        yield row | {"answer": row["answer"] + mark, "samples": [s + mark for s in row["samples"]]}


def process(command):
    """Seconds and peak megabytes of a whole process."""
    # A child of this large process would inherit its peak, so a small one stands between.
    parent = (
        "import resource, subprocess as s, sys, time; t = time.perf_counter();"
        "code = s.run(sys.argv[1:], stdout=s.DEVNULL, stderr=s.DEVNULL).returncode;"
        "print(code, time.perf_counter() - t, resource.getrusage(resource.RUSAGE_CHILDREN)[2])"
    )
    code, seconds, peak = subprocess.check_output([sys.executable, "-c", parent, *command]).split()
    if int(code) > 1:
        sys.exit(f"{command} failed.")
    return float(seconds), int(peak) // 1024


def score_file(rows, judge="lexical"):
    with tempfile.TemporaryDirectory() as folder:
        path, fields = Path(folder, "in.jsonl"), {"question", "answer", "samples", "context"}
        lines = (json.dumps({k: v for k, v in row.items() if k in fields}) for row in rows)
        path.write_text("".join(line + "\n" for line in lines))
        output = str(Path(folder, "out.jsonl"))
        os.environ["HALLUSIEVE_CACHE"] = folder
        return process([HALLUSIEVE, "score", str(path), "-o", output, "--judge", judge])
