"""uqlm, called as its users call it."""

from itertools import permutations

from serving import serve
from uqlm import BlackBoxUQ
from uqlm.nli import NLI

SCORERS = ["noncontradiction", "semantic_negentropy"]


def matrices(checkpoint, rows):
    nli = NLI(nli_model_name=checkpoint)
    pairs = [pair for row in rows for pair in permutations(dict.fromkeys(row["samples"]), 2)]

    def work():
        nli.predict_batch(list(dict.fromkeys(pairs)))
        return {}

    return work


def scorers(checkpoint, rows):
    # A new object each time: it caches in memory.
    scorer = BlackBoxUQ(scorers=SCORERS, nli_model_name=checkpoint, use_best=False)
    answers, samples = ([row[field] for row in rows] for field in ("answer", "samples"))

    def work():
        data = scorer.score(answers, samples, show_progress_bars=False).data
        return {name: [1 - confidence for confidence in data[name]] for name in SCORERS}

    return work


serve({"matrices": matrices, "scorers": scorers})
