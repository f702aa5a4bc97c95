"""How well the default checker tells faithful answers from their faulty twins, kind by kind.

python benchmarks/assistants.py SET [--weights words-1] [--mistakes]

SET is assistants, agents, languages, development or a path. Study mistakes on development alone.
"""

import argparse
import json
from pathlib import Path

import pandas as pd
from sklearn.metrics import roc_auc_score

from hallusieve import Detector
from hallusieve.methods.halluformer import LANGUAGES, HalluFormer
from hallusieve.reporting.artefacts import readable, save_table
from hallusieve.reporting.console import show_table

TWINS = Path(__file__).with_name("twins")
RESULTS = Path("results/contexts")


def measured(kind, answers):
    scored = answers.dropna(subset="score")
    flagged = scored.score > 0.5
    return {
        "kind": kind,
        "answers": len(answers),
        "scored": len(scored),
        "auroc": roc_auc_score(scored.label, scored.score) if len(scored) else None,
        "faults_found": flagged[scored.label == 1].mean(),
        "false_alarms": flagged[scored.label == 0].mean(),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set")
    parser.add_argument("--weights")
    parser.add_argument("--mistakes", action="store_true", help="also list the wrong verdicts")
    options = parser.parse_args()
    own = TWINS / f"{options.set}.jsonl"
    with (own if own.is_file() else Path(options.set)).open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    answers = pd.DataFrame(rows)
    # This set decides which languages are checked, so it is read in all of them.
    languages = [*LANGUAGES, *answers.kind.unique()] if options.set == "languages" else LANGUAGES
    detector = Detector(method=HalluFormer(options.weights, languages=languages))
    answers["score"] = pd.Series([each.score for each in detector.score_many(rows)], dtype=float)
    if options.mistakes:
        wrong = answers[(answers.score > 0.5) != (answers.label == 1)]
        print(wrong[["id", "kind", "label", "score"]].to_string())
    table = [measured(*group) for group in answers.groupby("kind", sort=False)]
    table.append(measured("all", answers))
    show_table(readable(table))
    if own.is_file() and options.weights is None:
        save_table(RESULTS, options.set, table)


if __name__ == "__main__":
    main()
