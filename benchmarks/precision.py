"""How much the default checker's verdicts change when it computes in less than float32.

HALLUSIEVE_DATA=... python benchmarks/precision.py [--precision int8] [--rows 100]
"""

import argparse
import os

import numpy as np
from rows import RESULTS
from sklearn.metrics import roc_auc_score

from hallusieve import Detector
from hallusieve.data.grounded import GroundedFile, subsample
from hallusieve.methods.halluformer import HalluFormer
from hallusieve.reporting.artefacts import readable, save_table
from hallusieve.reporting.console import show_table

# The checker learned from neither.
SETS = ("ragtruth_qa_test", "infotabs_test")


def scores(examples, precision):
    detector = Detector(method=HalluFormer(precision=precision))
    rows = [
        {"question": each.row.question, "context": each.row.context, "answer": each.row.answer}
        for each in examples
    ]
    return np.array([result.score for result in detector.score_many(rows)], dtype=float)


def compared(name, labels, exact, fast):
    scored = ~np.isnan(exact)
    labels, exact, fast = labels[scored], exact[scored], fast[scored]
    return {
        "data": name,
        "rows": len(labels),
        "same_verdict": np.mean((exact > 0.5) == (fast > 0.5)),
        "mean_change": np.abs(exact - fast).mean(),
        "largest_change": np.abs(exact - fast).max(),
        "float32_auroc": roc_auc_score(labels, exact),
        "auroc": roc_auc_score(labels, fast),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--precision", default="int8")
    parser.add_argument("--rows", type=int, default=100)
    options = parser.parse_args()
    table = []
    for name in SETS:
        source = GroundedFile(f"grounded/{name}.jsonl", data=os.environ.get("HALLUSIEVE_DATA"))
        examples = subsample(source.load(), options.rows, seed=0)
        labels = np.array([each.label for each in examples])
        exact, fast = (scores(examples, each) for each in ("float32", options.precision))
        table.append(compared(name, labels, exact, fast))
    save_table(RESULTS, options.precision, table)
    show_table(readable(table))


if __name__ == "__main__":
    main()
