"""Evidence from models: draws samples and judges pairs when a method first asks for them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from hallusieve.errors import MissingEvidence
from hallusieve.evidence.calls import Calls
from hallusieve.judges.base import Judge
from hallusieve.records import ENTAIL, Floats, Ints, Mask, Message, Pair, Role, Row, Sample
from hallusieve.sampling.base import ANSWER_INDEX, Draw, Sampler, SamplingPlan
from hallusieve.sampling.prompts import FewShotPrompt
from hallusieve.text.normalising import normalise

AGREES = (1.0, 0.0, 0.0)
DISAGREES = (0.0, 0.0, 1.0)
_NOT_DRAWN, _EMPTY = -1, 0


@dataclass(frozen=True)
class Models:
    """With `top_up`, a row that brings fewer samples than planned gets the rest drawn."""

    judge: Judge
    target: Sampler | None = None
    verifier: Sampler | None = None
    plan: SamplingPlan = field(default_factory=SamplingPlan)
    prompt: Callable[[Row], tuple[Message, ...]] = field(default_factory=FewShotPrompt)
    top_up: bool = False

    def sampler(self, role: Role) -> Sampler | None:
        return self.verifier if role == "verifier" else self.target

    def counts(self, row: Row) -> dict[Role, int]:
        """How many texts of each role the row has, or else can be given."""
        planned: dict[Role, int] = {
            "answer": 1,
            "target": self.plan.samples,
            "verifier": self.plan.verifier_samples,
        }
        counts = {role: len(given(row, role)) for role in planned}
        for role, count in planned.items():
            if self.sampler(role) and (self.top_up or not counts[role]):
                counts[role] = max(counts[role], count)
        return counts

    def draws(self, row: Row, role: Role, positions: Iterable[int]) -> dict[int, Draw]:
        messages = self.prompt(row)
        return {
            i: self.plan.draw(row.question, messages, ANSWER_INDEX if role == "answer" else i)
            for i in positions
        }


class LiveSource:
    """Rows with equal sample counts. Texts that a row brings are used; the rest are drawn."""

    def __init__(self, rows: Sequence[Row], models: Models, calls: Calls | None = None) -> None:
        self.rows = rows
        self.models = models
        self.calls = calls or Calls()
        self.size = len(rows)
        self.counts: Mapping[Role, int] = models.counts(rows[0])
        if any(models.counts(row) != self.counts for row in rows):
            raise ValueError("The rows of one source must have equal sample counts.")
        self.samples: dict[Role, list[dict[int, Sample]]] = {
            role: [{} for _ in rows] for role in self.counts
        }
        self._blocks: dict[tuple[Role, Role], Floats] = {}
        # Each text points at the wording that the judge sees, and each wording at its meaning:
        # a number shared by the texts of one row that normalise alike.
        self._wording_of = {r: np.full((self.size, n), _NOT_DRAWN) for r, n in self.counts.items()}
        self._wordings, self._meanings = [""], [_EMPTY]
        self._wording_ids: dict[tuple[int, Role, str], int] = {}
        self._meaning_ids: dict[tuple[int, str], int] = {}
        for number, row in enumerate(rows):
            for role in self.counts:
                if texts := given(row, role):
                    self._add(number, role, dict(enumerate(map(Sample, texts))))

    def texts(self, role: Role) -> list[list[str]]:
        """The texts that each row has so far, in order."""
        return [[drawn[i].text for i in sorted(drawn)] for drawn in self.samples[role]]

    def drawn_texts(self, role: Role, rows: Ints) -> list[list[str]]:
        """All the texts of these rows, after drawing the missing ones."""
        self.draw(role, rows, np.ones((len(rows), self.counts[role]), bool))
        return [[self.samples[role][r][i].text for i in range(self.counts[role])] for r in rows]

    def answers(self) -> list[str]:
        self.draw("answer", np.arange(self.size), np.ones((self.size, 1), bool))
        return [texts[0] for texts in self.texts("answer")]

    def support(self, role: Role) -> Floats:
        """The lower entailment, of the two directions, of the answer and each sample; or NaN."""
        forward, backward = self._blocks.get(("answer", role)), self._blocks.get((role, "answer"))
        if forward is None or backward is None:
            return np.full((self.size, self.counts[role]), np.nan)
        return np.minimum(forward[:, 0, :, ENTAIL], backward[:, :, 0, ENTAIL])

    def failures(self) -> dict[int, str]:
        """For each row with a failed sample, one reason."""
        return {
            row: sample.failure
            for of_role in self.samples.values()
            for row, drawn in enumerate(of_role)
            for sample in drawn.values()
            if sample.failure
        }

    def draw(self, role: Role, rows: Ints, wanted: Mask) -> None:
        """Make sure of the wanted samples, shaped (row, sample)."""
        sampler = self.models.sampler(role)
        missing = wanted & (self._wording_of[role][rows] == _NOT_DRAWN)
        if sampler is None or not missing.any():
            return
        requests = {
            number: self.models.draws(self.rows[number], role, np.flatnonzero(lacks).tolist())
            for number, lacks in zip(rows.tolist(), missing, strict=True)
            if lacks.any()
        }
        draws = (draw for of_row in requests.values() for draw in of_row.values())
        drawn = self.calls.draw(sampler, draws, "verifier" if role == "verifier" else "target")
        for number, of_row in requests.items():
            self._add(number, role, {index: drawn[draw] for index, draw in of_row.items()})

    def judged(self, premises: Role, hypotheses: Role, rows: Ints, wanted: Mask) -> Floats:
        if (premises, hypotheses) not in self._blocks:
            shape = self.size, self.counts[premises], self.counts[hypotheses], 3
            self._blocks[premises, hypotheses] = np.full(shape, np.nan)
        block = self._blocks[premises, hypotheses]
        pending: Any = wanted & np.isnan(block[rows, ..., 0])
        if premises == hypotheses:
            self.draw(premises, rows, pending.any(2) | pending.any(1))
        else:
            self.draw(premises, rows, pending.any(2))
            self.draw(hypotheses, rows, pending.any(1))

        position, i, j = np.nonzero(pending)
        row = rows[position]
        first, second = self._wording_of[premises][row, i], self._wording_of[hypotheses][row, j]
        block[row, i, j] = self._verdicts(row, first, second)
        if premises == hypotheses:
            block[row[i == j], i[i == j], j[i == j]] = AGREES
        return block[rows]

    def log_likelihoods(self, rows: Ints) -> Floats:
        target = self.models.target
        if not (target and target.has_likelihoods) or any(self.rows[r].samples for r in rows):
            raise MissingEvidence("needs the likelihoods of the target's samples")
        count = self.counts["target"]
        self.draw("target", rows, np.ones((len(rows), count), bool))
        drawn = [[self.samples["target"][r][i].log_likelihood for i in range(count)] for r in rows]
        # A failed sample has none, and weighs as much as a certain one so that it is not ignored.
        return np.nan_to_num(np.array(drawn, dtype=float).reshape(len(rows), count))

    def _verdicts(self, rows: Ints, first: Ints, second: Ints) -> Floats:
        """Equal answers agree and empty ones never do. The judge sees each other pair once."""
        meanings = np.array(self._meanings)
        has_empty = (first == _EMPTY) | (second == _EMPTY)
        verdicts = np.where(has_empty[:, None], DISAGREES, AGREES)
        unclear = np.flatnonzero(~has_empty & (meanings[first] != meanings[second]))
        if len(unclear):
            codes = first[unclear] * len(meanings) + second[unclear]
            _, examples, repeats = np.unique(codes, return_index=True, return_inverse=True)
            distinct = np.stack([rows, first, second], 1)[unclear[examples]].tolist()
            pairs = [
                Pair(self._wordings[premise], self._wordings[hypothesis], self.rows[row].question)
                for row, premise, hypothesis in distinct
            ]
            judged = self.calls.compare(self.models.judge, pairs)
            verdicts[unclear] = np.array([judged[pair] for pair in pairs])[repeats]
        return verdicts

    def _add(self, row: int, role: Role, samples: Mapping[int, Sample]) -> None:
        self.samples[role][row].update(samples)
        alike: dict[str, list[int]] = {}
        for index, sample in samples.items():
            alike.setdefault(normalise(sample.text), []).append(index)
        of_row = self._wording_of[role][row]
        for normal, indices in alike.items():
            wording = self._wording_ids.get((row, role, normal)) if normal else _EMPTY
            if wording is None:
                meaning = self._meaning_ids.setdefault((row, normal), len(self._meaning_ids) + 1)
                wording = self._wording_ids[row, role, normal] = len(self._wordings)
                self._wordings.append(_usual_wording([samples[i].text.strip() for i in indices]))
                self._meanings.append(meaning)
            for index in indices:
                of_row[index] = wording


def given(row: Row, role: Role) -> tuple[str, ...]:
    if role == "answer":
        return () if row.answer is None else (row.answer,)
    return (row.samples if role == "target" else row.verifier_samples) or ()


def _usual_wording(texts: list[str]) -> str:
    """The commonest wording, with ties broken so that the order of samples plays no part."""
    if len(set(texts)) == 1:
        return texts[0]
    counts = Counter(texts)
    return min(counts, key=lambda text: (-counts[text], len(text), text))
