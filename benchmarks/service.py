"""Times `serve` beside `score` on the same rows, then overloads it. Run nothing else meanwhile.

python benchmarks/service.py ROWS.jsonl [--batch N] [OPTIONS OF score]

Give it distinct rows, and enough of them for a minute's work. Every measurement has a process and
a store of its own, and none counts the time to start. The overload comes in rounds on one process,
so that memory which keeps growing can be told from memory that the first full batch takes.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

import aiohttp
import numpy as np
import psutil
from rows import RESULTS

from hallusieve.records import FAILED
from hallusieve.reporting.artefacts import readable, save_table
from hallusieve.reporting.console import show_table

CLIENTS = (1, 8, 32)
OVERLOAD, ROUNDS = 10, 3
# Each process first scores these rows untimed, which loads what only some rows need.
WARM_ROWS = 2
# The command itself, twice with one detector, so that the second run loads nothing.
SCORE = """
import sys, time
from hallusieve.cli import main, shared
from hallusieve.cli.arguments import parser

warm, timed, *options = sys.argv[1:]
detector = shared.detector_of(parser().parse_args(["score", warm, *options]))
shared.detector_of = lambda _: detector
assert main(["score", warm, *options]) < 2
start = time.perf_counter()
assert main(["score", timed, *options]) < 2
print(time.perf_counter() - start)
"""


def seconds_of_score(warm, timed, options):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("warm.jsonl", "timed.jsonl", "out.jsonl")]
        for path, lines in zip(paths, (warm, timed), strict=False):
            path.write_bytes(b"\n".join(lines))
        command = [sys.executable, "-c", SCORE, *paths[:2], "-o", paths[2], *options]
        printed = subprocess.check_output(command, env=os.environ | {"HALLUSIEVE_CACHE": folder})
    return float(printed.split()[-1])


@contextmanager
def service(warm, options):
    """Its address and its process."""
    command = [sys.executable, "-m", "hallusieve", "serve", "--port", "0", *options]
    keyless = os.environ | {"HALLUSIEVE_API_KEY": ""}
    with (
        tempfile.NamedTemporaryFile("w") as log,
        subprocess.Popen(command, stderr=log, env=keyless) as process,
    ):
        try:
            while "Serving at" not in (said := Path(log.name).read_text()):
                if process.poll() is not None:
                    sys.exit(Path(log.name).read_text())
                time.sleep(0.1)
            url = said.partition("Serving at")[2].split()[0] + "/v1/score"
            asyncio.run(in_turns(url, [as_list(warm)], 1))
            yield url, psutil.Process(process.pid)
        finally:
            process.terminate()


def as_list(lines):
    return b"[" + b",".join(lines) + b"]"


def session():
    connector = aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout(total=900))


def has_results(results, rows):
    """A service whose models fail would otherwise look fast."""
    return len(results) == len(rows) and all(each["status"] != FAILED for each in results)


async def post(client, url, body):
    """The outcome and the seconds. A request is lost unless it gets results or a time to wait."""
    start, outcome = time.perf_counter(), "lost"
    try:
        async with client.post(url, data=body) as response:
            answer = await response.read()
        if response.status == 200 and has_results(json.loads(answer), json.loads(body)):
            outcome = "answered"
        elif response.status == 503 and "Retry-After" in response.headers:
            outcome = "turned_away"
    except (aiohttp.ClientError, TimeoutError):
        pass
    return outcome, time.perf_counter() - start


async def in_turns(url, bodies, clients):
    """Each client sends its next request when the last is answered."""
    waiting = iter(bodies)

    async def one_client():
        return [await post(client, url, body) for body in waiting]

    async with session() as client:
        of_each = await asyncio.gather(*(one_client() for _ in range(clients)))
    return [outcome for outcomes in of_each for outcome in outcomes]


async def at_a_rate(url, bodies, per_second):
    """Requests are sent on time, whatever has become of the earlier ones. Gives the rate too."""
    async with session() as client:
        start, sent = time.perf_counter(), []
        for number, body in enumerate(bodies, 1):
            sent.append(asyncio.create_task(post(client, url, body)))
            await asyncio.sleep(max(0, start + number / per_second - time.perf_counter()))
        reached = len(sent) / (time.perf_counter() - start)
        return await asyncio.gather(*sent), reached


def throughput(warm, timed, bodies, options):
    of_score = len(timed) / seconds_of_score(warm, timed, options)
    yield {"command": "score", "rows": len(timed), "rows_per_s": of_score, "of_score": 1.0}
    for clients in CLIENTS:
        with service(warm, options) as (url, _):
            start = time.perf_counter()
            outcomes = asyncio.run(in_turns(url, bodies, clients))
            rate = len(timed) / (time.perf_counter() - start)
        if any(outcome != "answered" for outcome, _ in outcomes):
            sys.exit(f"With {clients} clients, some requests got no results.")
        median, high = np.percentile([1000 * seconds for _, seconds in outcomes], [50, 95]).tolist()
        yield {
            "command": "serve",
            "rows": len(timed),
            "rows_per_s": rate,
            "of_score": rate / of_score,
            "clients": clients,
            "requests": len(bodies),
            "median_ms": median,
            "p95_ms": high,
        }


def overload(warm, bodies, held_per_second, seconds, options):
    rate, endless = OVERLOAD * held_per_second, cycle(bodies)
    with service(warm, options) as (url, process):
        for number in range(1, ROUNDS + 1):
            before = process.memory_info().rss
            sent = islice(endless, max(1, round(rate * seconds)))
            outcomes, reached = asyncio.run(at_a_rate(url, sent, rate))
            counts = Counter(outcome for outcome, _ in outcomes)
            yield {
                "round": number,
                "load": reached / held_per_second,
                "requests": len(outcomes),
                **{outcome: counts[outcome] for outcome in ("answered", "turned_away", "lost")},
                "before_mb": before >> 20,
                "after_mb": process.memory_info().rss >> 20,
            }


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("rows", type=Path, help="JSON Lines, with a row on each line")
    parser.add_argument("--batch", type=int, default=1, help="rows in each request")
    parser.add_argument("--overload-seconds", type=float, default=10, help="of each round")
    parser.add_argument("--max-queue", help="of the service that is overloaded")
    parser.add_argument("--results", type=Path, default=RESULTS)
    own, options = parser.parse_known_args()
    lines = [line for line in own.rows.read_bytes().splitlines() if line.strip()]
    warm, timed = lines[:WARM_ROWS], lines[WARM_ROWS:]
    if not timed:
        parser.error(f"it takes more than {WARM_ROWS} rows")
    # As the command sets it, but before a detector can have imported PyTorch.
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")
    bodies = [as_list(timed[at : at + own.batch]) for at in range(0, len(timed), own.batch)]
    speeds = list(throughput(warm, timed, bodies, options))
    held = max(row["rows_per_s"] for row in speeds[1:]) * len(bodies) / len(timed)
    queue = ["--max-queue", own.max_queue] if own.max_queue else []
    overloaded = list(overload(warm, bodies, held, own.overload_seconds, options + queue))
    for name, table in (("service", speeds), ("service_overload", overloaded)):
        save_table(own.results, name, table)
        show_table(readable(table))


if __name__ == "__main__":
    main()
