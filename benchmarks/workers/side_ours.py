"""hallusieve, with a cold store on disk and its text caches cleared."""

import os
import tempfile
from functools import cache
from pathlib import Path

import torch
from serving import serve

from hallusieve import Detector
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.store import Store
from hallusieve.judges.hybrid import wording
from hallusieve.judges.nli import NliJudge
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.methods.consistency import SemanticEntropy
from hallusieve.methods.halluformer import HalluFormer
from hallusieve.records import Pair, Row
from hallusieve.text import normalising

SCRATCH = tempfile.TemporaryDirectory()
HALLUFORMER = HalluFormer()


def cold_folder():
    for cached in (normalising.normalise, wording.terms):
        cached.cache_clear()
    return tempfile.mkdtemp(dir=SCRATCH.name)


@cache
def loaded_judge(checkpoint):
    """Without the question, which the peers do not show their model either."""
    judge = NliJudge(checkpoint, question_prefix=False)
    judge.compare_at_once([Pair("a", "b")])
    assert judge.fingerprint
    return judge


def cold_evidence(checkpoint, rows):
    rows = [Row(answer=row["answer"], samples=tuple(row["samples"])) for row in rows]
    calls = Calls(Store(Path(cold_folder(), "store.sqlite")))
    return Evidence(LiveSource(rows, Models(loaded_judge(checkpoint)), calls))


def matrices(checkpoint, rows):
    loaded_judge(checkpoint)

    def work():
        cold_evidence(checkpoint, rows).compare("target", "target")
        return {}

    return work


def scorers(checkpoint, rows):
    loaded_judge(checkpoint)

    def work():
        evidence = cold_evidence(checkpoint, rows)
        return {
            "semantic_entropy": SemanticEntropy()(evidence),
            "anchored_noncontradiction": AnchoredMixture(0, "noncontradict")(evidence),
        }

    return work


def default(checkpoint, rows):
    os.environ["HALLUSIEVE_CACHE"] = cold_folder()
    detector = Detector(judge_model=checkpoint)
    detector.score("", "To load the model, this pair must need it.", ["Loading needs such a pair."])
    assert detector.spent["judged_pairs"]
    # A row that cannot be scored has an empty answer, or only empty samples.
    return lambda: {
        "default": [1 if r.score is None else r.score for r in detector.score_many(rows)]
    }


def contexts(_, rows):
    os.environ["HALLUSIEVE_CACHE"] = cold_folder()
    detector = Detector(method=HALLUFORMER)
    detector.score(answer="It is ready.", context="The model is loaded.")
    return lambda: {"halluformer": [result.score for result in detector.score_many(rows)]}


def arithmetic(checkpoint, rows):
    """Counts the operations in the linear layers, padding included, for full matrices."""
    model, operations = loaded_judge(checkpoint)._encoder.model, []

    def count(layer, _, output):
        operations.append(2 * output.numel() * layer.in_features)

    def work():
        linear = (each for each in model.modules() if isinstance(each, torch.nn.Linear))
        hooks = [layer.register_forward_hook(count) for layer in linear]
        matrices(checkpoint, rows)()
        for hook in hooks:
            hook.remove()
        return {"operations": [sum(operations)]}

    return work


serve({task.__name__: task for task in (matrices, scorers, default, contexts, arithmetic)})
