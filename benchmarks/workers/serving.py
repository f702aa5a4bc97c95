"""The loop that every side runs in its own environment: a task in, seconds and scores out."""

import json
import os
import sys
import time


def serve(tasks):
    """A task does its loading, and returns the work to time."""
    replies = os.fdopen(os.dup(1), "w")
    # The libraries print.
    os.dup2(2, 1)
    for line in sys.stdin:
        request = json.loads(line)
        work = tasks[request["task"]](request["checkpoint"], request["rows"])
        started = time.perf_counter()
        scores = work()
        seconds = time.perf_counter() - started
        scores = {name: [float(value) for value in values] for name, values in scores.items()}
        print(json.dumps({"seconds": seconds, "scores": scores}), file=replies, flush=True)
