"""Times hallusieve against its peers, and writes results/speed. Run nothing else meanwhile.

HALLUSIEVE_DATA=... python benchmarks/speed.py [PART ...]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from functools import cache, partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import numpy as np
from rows import RESULTS, SENTENCES, labelled_rows
from sides import Side, shared_checkpoint

from hallusieve.catalog import declared
from hallusieve.experiments.scoring import with_interval
from hallusieve.metrics import bootstrap
from hallusieve.reporting.artefacts import readable, save_table
from hallusieve.reporting.console import show_table

MATRIX_ROWS = {"triviaqa": 20, "nq": 8, SENTENCES: 3}
SCORER_ROWS = {"triviaqa": 30, "nq": 15, SENTENCES: 5}
QUALITY_ROWS = {"triviaqa": 130, "nq": 70, SENTENCES: 30}
HALLUSIEVE = str(Path(sys.executable).with_name("hallusieve"))


class Bench:
    def __init__(self, options):
        options.folder.mkdir(parents=True, exist_ok=True)
        self.options = options
        self.side = cache(partial(Side, folder=options.folder))

    def run(self, side, task, rows):
        checkpoint = shared_checkpoint(self.options.checkpoint, self.options.folder)
        return self.side(side).run(task, checkpoint, rows)

    def medians(self, works):
        """Each work returns its seconds. They take turns, so that drift hits all alike."""
        turns = [
            {name: work() for name, work in works.items()} for _ in range(self.options.repeats)
        ]
        return {name: median(turn[name] for turn in turns) for name in works}

    def seconds(self, side, task, rows):
        return self.run(side, task, rows)["seconds"]

    def matrices(self):
        for dataset, count in MATRIX_ROWS.items():
            rows, sides = labelled_rows(dataset)[:count], ("ours", "uqlm", "polygraph")
            seconds = self.medians({s: partial(self.seconds, s, "matrices", rows) for s in sides})
            ratio = min(seconds["uqlm"], seconds["polygraph"]) / seconds["ours"]
            yield {"data": dataset, "rows": count, **in_seconds(seconds), "ratio": ratio}

    def scorers(self):
        """All against one call of uqlm's. The lexical judge scores a whole file, and is per row."""
        for dataset, count in SCORER_ROWS.items():
            rows, peaks = labelled_rows(dataset)[:count], []
            many = list(distinct_rows(labelled_rows(dataset), 10_000))
            seconds = self.medians(
                {
                    "uqlm": partial(self.seconds, "uqlm", "scorers", rows),
                    "same_scorers": partial(self.seconds, "ours", "scorers", rows),
                    "default": partial(self.seconds, "ours", "default", rows),
                    "lexical_10000": partial(score_file, many, peaks),
                }
            )
            yield {
                "data": dataset,
                "rows": count,
                **in_seconds(seconds),
                "same_scorers_ratio": seconds["uqlm"] / seconds["same_scorers"],
                "default_ratio": seconds["uqlm"] / seconds["default"],
                "lexical_ratio": round(seconds["uqlm"] / count / seconds["lexical_10000"] * 10_000),
                "lexical_peak_mb": max(peaks),
            }

    def memory(self):
        for count in (10_000, 100_000):
            peaks = []
            seconds = score_file(distinct_rows(labelled_rows("triviaqa"), count), peaks)
            yield {"rows": count, "seconds": seconds, "peak_mb": peaks[0]}

    def start(self):
        works = {
            "import torch": lambda: process([sys.executable, "-c", "import torch"])[0],
            "--help": lambda: process([HALLUSIEVE, "--help"])[0],
            "lexical, 10 rows": partial(score_file, labelled_rows("triviaqa")[:10], []),
        }
        seconds = self.medians(works)
        for name, taken in seconds.items():
            yield {"command": name, "seconds": taken, "share": taken / seconds["import torch"]}

    def sampling(self):
        from in_process import sampling_works

        for dataset in ("triviaqa", "nq"):
            seconds = self.medians(
                sampling_works([r["question"] for r in labelled_rows(dataset)[:3]])
            )
            ratio = seconds["generate"] / seconds["ours"]
            yield {"data": dataset, "questions": 3, **in_seconds(seconds), "ratio": ratio}

    def arithmetic(self):
        from in_process import matrix_multiply_rate

        for dataset, count in MATRIX_ROWS.items():
            reply = self.run("ours", "arithmetic", labelled_rows(dataset)[:count])
            rate, best = reply["scores"]["operations"][0] / reply["seconds"], matrix_multiply_rate()
            rates = {"nli_gflops": rate / 1e9, "matrix_multiply_gflops": best / 1e9}
            yield {"data": dataset, **rates, "share": rate / best}

    def quality(self):
        """Each scorer on the same rows, with the paired gain of our default over it."""
        tasks = (
            ("ours", "default"),
            ("ours", "scorers"),
            ("uqlm", "scorers"),
            ("polygraph", "scorers"),
        )
        measured = {}
        for dataset, count in QUALITY_ROWS.items():
            rows = labelled_rows(dataset)[:count]
            labels = [row["label"] for row in rows]
            measured[dataset] = {
                f"{side}: {name}": bootstrap("auroc", scores, labels)
                for side, task in tasks
                for name, scores in self.run(side, task, rows)["scores"].items()
            }
        measured["mean"] = {
            name: np.mean([each[name] for each in measured.values()], 0) for name in measured["nq"]
        }
        for dataset, aurocs in measured.items():
            for name, auroc in aurocs.items():
                yield {
                    "data": dataset,
                    "rows": QUALITY_ROWS.get(dataset, sum(QUALITY_ROWS.values())),
                    "scorer": name,
                    **with_interval("auroc", auroc),
                    **with_interval("gain_of_default", aurocs["ours: default"] - auroc),
                }


def in_seconds(seconds):
    return {f"{name}_s": taken for name, taken in seconds.items()}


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


def score_file(rows, peaks):
    with tempfile.TemporaryDirectory() as folder:
        path, fields = Path(folder, "in.jsonl"), ("question", "answer", "samples")
        path.write_text("".join(json.dumps({k: row[k] for k in fields}) + "\n" for row in rows))
        output = str(Path(folder, "out.jsonl"))
        seconds, peak = process(
            [HALLUSIEVE, "score", str(path), "-o", output, "--judge", "lexical"]
        )
    peaks.append(peak)
    return seconds


def main():
    parts = "start", "memory", "matrices", "arithmetic", "scorers", "sampling", "quality"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=parts, help=", ".join(parts))
    parser.add_argument("--checkpoint", default=declared("judge", "hybrid")["checkpoint"])
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--folder", type=Path, default=Path("outputs/peers"))
    parser.add_argument("--results", type=Path, default=RESULTS)
    options = parser.parse_args()
    # The same threads for every side, and no spinning by a side that waits its turn.
    os.environ |= {"OMP_NUM_THREADS": str(os.cpu_count()), "GOMP_SPINCOUNT": "3000"}
    bench = Bench(options)
    for part in options.parts:
        table = list(getattr(bench, part)())
        save_table(options.results, part, table)
        show_table(readable(table))


if __name__ == "__main__":
    main()
