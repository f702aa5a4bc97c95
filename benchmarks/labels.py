"""How often each label rule agrees with the verdicts of EVOUNA's human judges.

HALLUSIEVE_DATA=... python benchmarks/labels.py
"""

import json
import os
from itertools import product
from pathlib import Path

import numpy as np

from hallusieve.evidence.labels import RULES, GoldLabeller
from hallusieve.records import Row
from hallusieve.reporting.artefacts import readable, save_table
from hallusieve.reporting.console import show_table
from hallusieve.text.hashing import digest

SYSTEMS = {"fid": "short", "gpt35": "sentences"}


def held_out(dataset, system):
    """The default rule was chosen on the other half of the questions."""
    path = Path(os.environ["HALLUSIEVE_DATA"], "correctness", f"evouna_{dataset}.jsonl")
    with path.open(encoding="utf-8", newline="\n") as file:
        rows = [row for row in map(json.loads, file) if row["system"] == system]
    return [row for row in rows if int(digest(row["question"])[0], 16) >= 8]


table = []
for system, dataset in product(SYSTEMS, ("nq", "trivia_qa")):
    rows = held_out(dataset, system)
    questions = [Row(references=tuple(row["references"])) for row in rows]
    answers, human = [row["answer"] or "" for row in rows], np.array([row["label"] for row in rows])
    agreement = {
        rule: float((GoldLabeller(rule)(questions, answers) == human).mean()) for rule in RULES
    }
    table.append({"answers": SYSTEMS[system], "data": dataset, "rows": len(rows), **agreement})
save_table(Path("results/labels"), "agreement", table)
show_table(readable(table))
