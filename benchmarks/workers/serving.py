"""The loop that every side runs in its own environment: a task in, its cost and scores out."""

import json
import os
import sys
import time

import torch

# The size of each batch that a classifier has read.
pairs = []


def serve(tasks):
    """A task does its loading, and returns the work to time."""
    replies = os.fdopen(os.dup(1), "w")
    # The libraries print.
    os.dup2(2, 1)

    def count_pairs(module, _, output):
        if type(module).__name__.endswith("ForSequenceClassification"):
            pairs.append(len(output.logits))

    torch.nn.modules.module.register_module_forward_hook(count_pairs)
    for line in sys.stdin:
        request = json.loads(line)
        work = tasks[request["task"]](request["checkpoint"], request["rows"])
        pairs.clear()
        started = time.perf_counter()
        scores = work()
        seconds = time.perf_counter() - started
        scores = {name: [float(value) for value in values] for name, values in scores.items()}
        reply = {"seconds": seconds, "pairs": sum(pairs), "scores": scores}
        print(json.dumps(reply), file=replies, flush=True)
