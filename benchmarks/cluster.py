"""Times `score --ray local` beside `score` on the same rows. Run nothing else meanwhile.

python benchmarks/cluster.py ROWS.jsonl [--workers N ...] [OPTIONS OF score]

Give it distinct rows, and several batches of 256 for each worker. Every measurement is a whole
process with a store of its own. The time for the first row alone counts as the time to start.
"""

import argparse
import os
import tempfile
from pathlib import Path

from processes import HALLUSIEVE, process
from rows import RESULTS

from hallusieve.reporting.artefacts import readable, save_table
from hallusieve.reporting.console import show_table


def scored(rows, options):
    """The seconds, and the lines of the output."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HALLUSIEVE_CACHE"] = folder
        output = Path(folder, "out.jsonl")
        seconds, _ = process([HALLUSIEVE, "score", str(rows), "-o", str(output), *options])
        return seconds, output.read_bytes().splitlines()


def overhead(rows, worker_counts, options):
    alone = None
    for workers in (0, *worker_counts):
        given = [*options, "--ray", "local", "--ray-workers", str(workers)] if workers else options
        start, _ = scored(rows, [*given, "--limit", "1"])
        seconds, lines = scored(rows, given)
        alone = alone or (seconds, lines)
        yield {
            "command": "score --ray local" if workers else "score",
            "workers": workers,
            "rows": len(lines),
            "same_rows": sum(a == b for a, b in zip(lines, alone[1], strict=True)),
            "start_s": start,
            "total_s": seconds,
            "overhead_s": seconds - alone[0],
            "rows_per_s": len(lines) / seconds,
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("rows", type=Path, help="any file that score reads")
    parser.add_argument("--workers", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--results", type=Path, default=RESULTS)
    own, options = parser.parse_known_args()
    table = list(overhead(own.rows, own.workers, options))
    save_table(own.results, "cluster", table)
    show_table(readable(table))


if __name__ == "__main__":
    main()
