"""How many right derived numbers are explained, and how many wrong ones are excused by chance.

python benchmarks/calculations.py [--tatqa FILE] [--rows 600] [--mistakes]

A derived number is one that is not copied from the context. The wrong ones are those of the faulty
twins, which are often right answers to another question, and the right ones with a digit changed.
"""

import argparse
import json
import random
import time
from collections.abc import Iterator
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import regex
import yaml

from hallusieve.grounding.answers import parse_answer
from hallusieve.grounding.contexts import passages_of
from hallusieve.grounding.numbers import Figures

MARK = regex.compile(r"⟦(.*?)⟧", regex.DOTALL)
MANY = 25


class Case(NamedTuple):
    context: list[str]
    question: str
    before: str
    number: str
    after: str
    is_right: bool


def scenes() -> Iterator[Case]:
    folder = Path(str(files("hallusieve.data.generated") / "written"))
    for path in sorted(folder.glob("numbers-*.yaml")):
        for scene in yaml.safe_load(path.read_text(encoding="utf-8")):
            context = scene.get("context", []) + [tool["result"] for tool in scene.get("tools", [])]
            for turn in scene["turns"]:
                for mark in MARK.finditer(turn["a"]):
                    before, after = (
                        MARK.sub(lambda other: other[1].split("¦")[0], part)
                        for part in (turn["a"][: mark.start()], turn["a"][mark.end() :])
                    )
                    for index, option in enumerate(mark[1].split("¦")):
                        yield Case(context, turn["q"], before, option, after, index == 0)


def tatqa(path: Path) -> Iterator[Case]:
    with path.open(encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            if row["subset"] == "arithmetic":
                yield Case(row["context"], row["question"], "", row["answer"], "", not row["label"])


def with_slips(cases: Iterator[Case]) -> Iterator[tuple[str, Case]]:
    rng = random.Random(0)
    for case in cases:
        if not regex.search(r"\d", case.number):
            continue
        yield ("right" if case.is_right else "twin"), case
        if case.is_right and (digits := list(regex.finditer("[1-9]", case.number))):
            digit = rng.choice(digits)
            other = rng.choice("123456789".replace(digit[0], ""))
            number = case.number[: digit.start()] + other + case.number[digit.end() :]
            yield "digit", case._replace(number=number, is_right=False)


def measure(name: str, cases: Iterator[Case], mistakes: bool) -> Iterator[dict[str, object]]:
    right_numbers: set[str] = set()
    for kind, case in with_slips(cases):
        claims = parse_answer(case.before + case.number + case.after).claims
        passages = passages_of(case.context)
        started = time.process_time()
        workings = Figures(passages, case.question).workings(claims)
        took = time.process_time() - started
        marked = {
            claim.text[each.start : each.end]: each
            for claim, of_claim in zip(claims, workings, strict=True)
            for each in of_claim
            if claim.span(each.start, each.end)[1] > len(case.before)
            and claim.places[each.start] < len(case.before + case.number)
        }
        if case.is_right:
            right_numbers = set(marked)
        numbers = len(regex.findall(r"\d[\d.,]*", " ".join(case.context)))
        for text, working in marked.items():
            is_copied = working.way != "unfounded" and not working.shown
            if is_copied or (not case.is_right and text in right_numbers):
                continue
            explained = working.way != "unfounded"
            if mistakes and explained != case.is_right:
                print(kind, repr(text), working[2:], "|", case.before[-50:].replace("\n", " "))
            yield {
                "set": name,
                "numbers": f"over {MANY}" if numbers > MANY else "few",
                "kind": kind,
                "explained": explained,
                "with chance < 0.1": explained and working.chance < 0.1,
                "chance": working.chance if explained else None,
                "relevance": working.relevance if explained else None,
                "ms": 1000 * took,
            }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tatqa", type=Path, help="rows of TAT-QA and their faulty twins")
    parser.add_argument("--rows", type=int, default=600, help="how many of them to read")
    parser.add_argument("--mistakes", action="store_true")
    arguments = parser.parse_args()
    found = list(measure("scenes", scenes(), arguments.mistakes))
    if arguments.tatqa:
        rows = islice(tatqa(arguments.tatqa), arguments.rows)
        found += measure("TAT-QA", rows, arguments.mistakes)
    groups = pd.DataFrame(found).groupby(["set", "numbers", "kind"])
    print(groups.mean().assign(count=groups.size()).round(3).to_string())


if __name__ == "__main__":
    main()
