"""MultiNLI as HalluFormer reads it: the premise is the context, the hypothesis the answer."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NoReturn

import numpy as np

from hallusieve.data.benchmarks import load_split
from hallusieve.errors import HallusieveError, InvalidCell
from hallusieve.records import Row
from hallusieve.stats.splits import fold_numbers
from hallusieve.text.normalising import question_key

# MultiNLI has no questions. The paper draws from 22 generic ones, which it does not list.
QUESTIONS = (
    "What follows from the text?",
    "What does the passage say?",
    "What can be concluded?",
    "What does this imply?",
    "What is true here?",
    "What does the text support?",
    "What can we infer?",
    "Which claim fits the text?",
    "What do we learn here?",
    "What must be the case?",
    "Which statement holds?",
    "What does the source show?",
    "State a valid conclusion.",
    "Give a consistent statement.",
    "Name a supported fact.",
    "Form a valid hypothesis.",
    "Draw a sound inference.",
    "Write a faithful claim.",
    "Say what the premise means.",
    "Report one point made.",
    "Offer a claim that agrees.",
    "Tell me what follows.",
)
_ENTAILMENT, _NEUTRAL, _CONTRADICTION, _NO_CONSENSUS = 0, 1, 2, -1
_FILES = ("train", "validation_matched", "validation_mismatched")
_FOLDS = 10


@dataclass
class MultiNli:
    """Contradiction is 1 and entailment 0. `neutral` is "drop" or "hallucination"."""

    hub_id: str = "nyu-mll/multi_nli"
    folder: str = "multi_nli"
    neutral: str = "drop"
    seed: int = 0
    data: str | None = None
    notes: list[str] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        if self.neutral not in ("drop", "hallucination"):
            raise HallusieveError(f"neutral must be drop or hallucination, not {self.neutral!r}.")

    @property
    def variant(self) -> str:
        return "with_neutral" if self.neutral == "hallucination" else ""

    def load(self) -> NoReturn:
        raise InvalidCell("MultiNLI has no questions to answer. It is for experiment=halluformer.")

    def splits(self, count_tokens: Callable[[Row], int]) -> dict[str, list[Row]]:
        """Train and validation, 90/10 by premise, and both dev sets as test. Each is shuffled."""
        labelled, matched, mismatched = (self._rows(name) for name in _FILES)
        test = matched + mismatched
        tested = {_premise_key(row) for row in test}
        unseen = [row for row in labelled if _premise_key(row) not in tested]
        if dropped := len(labelled) - len(unseen):
            self.notes.append(f"MultiNLI: left out {dropped} training rows with a test premise.")
        folds = fold_numbers([_premise_key(row) for row in unseen], _FOLDS, self.seed)
        splits = {
            "train": [row for row, fold in zip(unseen, folds, strict=True) if fold != 0],
            "validation": [row for row, fold in zip(unseen, folds, strict=True) if fold == 0],
            "test": test,
        }
        return {name: self._shuffled_and_labelled(rows) for name, rows in splits.items()}

    def _shuffled_and_labelled(self, rows: list[Row]) -> list[Row]:
        # Neutral rows leave last, so that both variants share their split, order and questions.
        order = np.random.default_rng(self.seed).permutation(len(rows))
        return [rows[i] for i in order if rows[i].label is not None]

    def _rows(self, name: str) -> list[Row]:
        records = list(load_split(self.hub_id, None, name, self.data, self.folder))
        draws = np.random.default_rng([self.seed, _FILES.index(name)])
        questions = draws.integers(len(QUESTIONS), size=len(records))
        labels = {
            _ENTAILMENT: 0,
            _CONTRADICTION: 1,
            _NEUTRAL: 1 if self.neutral == "hallucination" else None,
            _NO_CONSENSUS: None,
        }
        rows = []
        for number, (record, question) in enumerate(zip(records, questions, strict=True), start=1):
            try:
                premise, hypothesis = record["premise"].strip(), record["hypothesis"].strip()
                label = labels[record["label"]]
            except (KeyError, AttributeError, TypeError) as error:
                raise HallusieveError(
                    f"Row {number} of {self.folder}/{name} needs a premise, a hypothesis and a "
                    "label: 0 (entailment), 1 (neutral) or 2 (contradiction)."
                ) from error
            rows.append(
                Row(
                    id=f"{name.removeprefix('validation_')}-{number}",
                    question=QUESTIONS[question],
                    context=(premise,),
                    answer=hypothesis,
                    label=label,
                )
            )
        return rows


def _premise_key(row: Row) -> str:
    """Copies of MultiNLI differ in spacing and punctuation."""
    return question_key(row.context[0])
