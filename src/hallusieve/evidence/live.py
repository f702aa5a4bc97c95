"""Evidence from models: draws samples and judges pairs when a method first asks for them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, product

import numpy as np

from hallusieve.errors import CallsFailed
from hallusieve.evidence.answer_pairs import compare_answers
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.models import Models, given, given_samples, model_of
from hallusieve.records import (
    ENTAIL,
    FAILED,
    TWO_SAMPLES,
    Floats,
    Gap,
    Ints,
    Mask,
    Pair,
    Part,
    Role,
    Row,
    Sample,
)
from hallusieve.sampling.base import Sampler
from hallusieve.sampling.summaries import Reply, Summary
from hallusieve.text.normalising import normalise

EMPTY_ANSWER = "the answer is empty"
_GREEDY = (
    "the target's server gives the same text for every seed, even a long one, so its samples "
    "cannot show doubt; make it follow the temperature, or give a context or a verifier"
)
AGREES = (1.0, 0.0, 0.0)
DISAGREES = (0.0, 0.0, 1.0)
_NOT_DRAWN, _EMPTY = -1, 0
_ROLES: tuple[Role, ...] = ("answer", "target", "verifier")
# So many rows' summaries are in memory at a time.
_ROWS_PER_FETCH = 32


class LiveSource:
    """Texts that a row brings are used; the rest are drawn.

    A row with a failed call costs no further ones. Its numbers are placeholders: see `gaps`.
    """

    def __init__(
        self,
        rows: Sequence[Row],
        models: Models,
        calls: Calls | None = None,
        counts: Sequence[Mapping[str, int]] = (),
    ) -> None:
        """`counts` are those of `models.counts`, if the caller has them already."""
        self.rows = rows
        self.models = models
        self.calls = replace(calls or Calls(), failed={})
        self.size = len(rows)
        self._planned = counts = counts or [models.counts(row) for row in rows]
        self.counts = {key: np.array([each[key] for each in counts]) for key in counts[0]}
        self.samples: dict[Role, list[dict[int, Sample]]] = {r: [{} for _ in rows] for r in _ROLES}
        self.failures: dict[int, str] = {}
        self._with_missing: set[tuple[Role, int]] = set()
        # A pass over a row's texts computes all of these, whichever was asked for.
        self.expected: set[Summary] = set()
        # Why a row has no inner states. Methods that need none still score it.
        self.unread: dict[int, str] = {}
        self._summarised: set[tuple[int, Summary]] = set()
        # Rows with equal counts share their blocks, so that one large row inflates no others.
        shapes: dict[tuple[int, ...], int] = {}
        self._shape_of = np.array([shapes.setdefault((*c.values(),), len(shapes)) for c in counts])
        self._blocks: dict[tuple[Role, Role, int], Floats] = {}
        # Each text points at the wording that the judge sees, and each wording at its meaning:
        # a number shared by the texts of one row that normalise alike.
        self._wording_of = {
            role: np.full((self.size, self.counts[role].max()), _NOT_DRAWN) for role in _ROLES
        }
        self._wordings, self._meanings = [""], [_EMPTY]
        self._wording_ids: dict[tuple[int, Role, str], int] = {}
        self._meaning_ids: dict[tuple[int, str], int] = {}
        for number, row in enumerate(rows):
            for role in _ROLES:
                if samples := given_samples(row, role):
                    self._add(number, role, dict(enumerate(samples)))

    def texts(self, role: Role) -> list[list[str]]:
        """The texts that each row has so far, in order."""
        return [[drawn[i].text for i in sorted(drawn)] for drawn in self.samples[role]]

    def drawn(self, role: Role, rows: Ints, count: int) -> list[list[Sample]]:
        """The first samples of these rows, after drawing the missing ones."""
        self.draw(role, rows, np.ones((len(rows), count), bool))
        return [[self.samples[role][r].get(i, Sample("")) for i in range(count)] for r in rows]

    def answers(self) -> list[str]:
        """Empty for a row that has none and can be given none."""
        self.draw("answer", np.arange(self.size), self.counts["answer"][:, None] > 0)
        return ["".join(texts) for texts in self.texts("answer")]

    def support(self, role: Role, rows: Ints) -> Floats:
        """The lower entailment, of the two directions, of the answer and each sample; or NaN.

        The rows must have started with equal counts.
        """
        forward, places = self._block("answer", role, rows)
        backward, _ = self._block(role, "answer", rows)
        if not forward.size:
            return np.full((len(rows), forward.shape[2]), np.nan)
        return np.minimum(forward[places, 0, :, ENTAIL], backward[places, :, 0, ENTAIL])

    def gaps(self, rows: Ints, roles: Iterable[Role]) -> dict[int, Gap]:
        """By position: the rows with a failed call, or with no text of use in one of `roles`."""
        gaps = {}
        for role in roles if self.models.strict else ():
            if self._wording_of[role].size:
                for i in np.flatnonzero(self._wording_of[role][rows].max(1) == _EMPTY).tolist():
                    gaps[i] = Gap(self._emptiness(role, rows[i]))
            # A greedy verifier is still a second opinion.
            if role == "target" and self.models.screens and (target := self.models.target):
                for i, row in enumerate(rows.tolist()):
                    drawn = self.samples[role][row].values()
                    texts = [sample.text for sample in drawn if sample.text]
                    if len(drawn) > len(given(self.rows[row], role)) and target.only_copies(texts):
                        gaps[i] = Gap(_GREEDY)
        for i in np.flatnonzero(self._have_failed(rows)).tolist():
            gaps[i] = Gap(self.failures[rows[i]], FAILED)
        return gaps

    def draw(self, role: Role, rows: Ints, wanted: Mask) -> None:
        """Make sure of the wanted samples, shaped (row, sample)."""
        if (sampler := self.models.sampler(role)) is None or not self._wording_of[role].size:
            return
        missing = wanted & (self._wording_of[role][rows, : wanted.shape[1]] == _NOT_DRAWN)
        asked = missing.any(1) & ~self._have_failed(rows)
        if not asked.any():
            return
        requests = {
            number: self.models.draws(self.rows[number], role, np.flatnonzero(lacks).tolist())
            for number, lacks in zip(rows[asked].tolist(), missing[asked], strict=True)
        }
        draws = (draw for of_row in requests.values() for draw in of_row.values())
        drawn = self.calls.draw(sampler, draws, model_of(role))
        if self.models.strict and self.models.screens:
            for draw, sample in drawn.items():
                member, routed = sampler.route(draw)
                drawn[draw] = member.finished(routed, sample)
        for number, of_row in requests.items():
            self._add(number, role, {index: drawn[draw] for index, draw in of_row.items()})
            if reason := next(filter(None, (drawn[d].failure for d in of_row.values())), None):
                self.failures[number] = f"a sample could not be drawn: {reason}"
            if role != "answer" and any(drawn[draw].is_missing for draw in of_row.values()):
                self._with_missing.add((role, number))

    def leave_out_missing(self, rows: Ints) -> bool:
        """Lower these rows' counts to the samples that are not missing. False if none changed.

        A row that would have none left keeps them all, and `gaps` says why they are of no use.
        """
        has_changed = False
        for role in _ROLES if self._with_missing else ():
            chosen = [row for row in rows.tolist() if (role, row) in self._with_missing]
            self._draw_all(role, np.array(chosen, int))
            for row in chosen:
                self._with_missing.remove((role, row))
                kept = [s for _, s in sorted(self.samples[role][row].items()) if not s.is_missing]
                if kept and row not in self.failures:
                    self._keep_only(row, role, kept)
                    has_changed = True
        return has_changed

    def _keep_only(self, row: int, role: Role, kept: list[Sample]) -> None:
        self.samples[role][row] = {}
        self._wording_of[role][row] = _EMPTY
        self._add(row, role, dict(enumerate(kept)))
        self.counts[role][row] = len(kept)
        self.counts[TWO_SAMPLES][row] = self.counts["target"][row] > 1
        # The samples have moved, so their verdicts come from the store again.
        for premises, hypotheses, shape in self._blocks:
            if role in (premises, hypotheses) and shape == self._shape_of[row]:
                block, places = self._block(premises, hypotheses, np.array([row]))
                block[places] = np.nan

    def _draw_all(self, role: Role, rows: Ints) -> None:
        places = np.arange(self._wording_of[role].shape[1])
        self.draw(role, rows, places < self.counts[role][rows, None])

    def states(
        self, target: Sampler, summary: Summary, rows: list[int], count: int
    ) -> Iterator[list[Floats]]:
        """Of each row's first texts. All are stored now, and come back as they are consumed."""
        self.expected.add(summary)
        self._read(target, [row for row in rows if (row, summary) not in self._summarised])
        for row in rows:
            if reason := self.failures.get(row) or self.unread.get(row):
                raise CallsFailed(reason)

        def fetched() -> Iterator[list[Floats]]:
            for start in range(0, len(rows), _ROWS_PER_FETCH):
                batch = rows[start : start + _ROWS_PER_FETCH]
                replies = [self._replies(row, summary.role)[:count] for row in batch]
                found = self.calls.summarised(target, chain(*replies), summary)
                yield from ([found[reply] for reply in of_row] for of_row in replies)

        return fetched()

    def _read(self, target: Sampler, rows: list[int]) -> None:
        for role in sorted({summary.role for summary in self.expected}):
            self._draw_all(role, np.array(rows, int))
        wanted: dict[Reply, set[Summary]] = {}
        rows_of: dict[Reply, set[int]] = {}
        for row, summary in product(rows, self.expected):
            for reply in () if row in self.failures else self._replies(row, summary.role):
                wanted.setdefault(reply, set()).add(summary)
                rows_of.setdefault(reply, set()).add(row)
        for reply, why in self.calls.read(target, wanted).items():
            self.unread |= dict.fromkeys(rows_of[reply], f"inner states could not be read: {why}")
        self._summarised.update(product(rows, self.expected))

    def _replies(self, row: int, role: Role) -> list[Reply]:
        prompt, samples = self.models.prompt(self.rows[row]), self.samples[role][row]
        return [Reply(prompt, samples[index].text.strip()) for index in sorted(samples)]

    def judged(
        self, premises: Role, hypotheses: Role, rows: Ints, wanted: Mask, part: Part
    ) -> Floats:
        first, second = np.zeros((2, len(rows), max(part[0].stop, part[1].stop)), bool)
        first[:, part[0]], second[:, part[1]] = wanted.any(2), wanted.any(1)
        self.draw(
            premises, rows, first | second if premises == hypotheses else first[:, : part[0].stop]
        )
        self.draw(hypotheses, rows, second[:, : part[1].stop])
        values, shapes = np.empty((*wanted.shape, 3)), self._shape_of[rows]
        for alike in (shapes == shape for shape in set(shapes.tolist())):
            values[alike] = self._judged(premises, hypotheses, rows[alike], wanted[alike], part)
        return values

    def _judged(
        self, premises: Role, hypotheses: Role, rows: Ints, wanted: Mask, part: Part
    ) -> Floats:
        block, places = self._block(premises, hypotheses, rows)
        position, i, j = np.nonzero(wanted & np.isnan(block[places, part[0], part[1]][..., 0]))
        row, place, i, j = rows[position], places[position], i + part[0].start, j + part[1].start
        first, second = self._wording_of[premises][row, i], self._wording_of[hypotheses][row, j]
        block[place, i, j] = self._verdicts(row, first, second)
        if premises == hypotheses:
            block[place[i == j], i[i == j], j[i == j]] = AGREES
        return block[places, part[0], part[1]]

    def _block(self, premises: Role, hypotheses: Role, rows: Ints) -> tuple[Floats, Ints]:
        """The block of rows that started with equal counts, and their places in it."""
        members = np.flatnonzero(self._shape_of == (shape := self._shape_of[rows[0]]))
        if (key := (premises, hypotheses, shape)) not in self._blocks:
            sides = self._planned[rows[0]][premises], self._planned[rows[0]][hypotheses]
            self._blocks[key] = np.full((len(members), *sides, 3), np.nan)
        return self._blocks[key], members.searchsorted(rows)

    def _verdicts(self, rows: Ints, first: Ints, second: Ints) -> Floats:
        """Equal answers agree and empty ones never do. The judge sees each other pair once."""
        meanings = np.array(self._meanings)
        has_empty = (first == _EMPTY) | (second == _EMPTY) | self._have_failed(rows)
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
            judged, reasons = compare_answers(self.calls, self.models.judge, pairs)
            for (row, *_), pair in zip(distinct, pairs, strict=True):
                if pair in reasons:
                    self.failures[row] = reasons[pair]
            verdicts[unclear] = np.array([judged.get(pair, DISAGREES) for pair in pairs])[repeats]
        return verdicts

    def _have_failed(self, rows: Ints) -> Mask:
        return np.isin(rows, list(self.failures)) if self.failures else np.zeros(len(rows), bool)

    def _emptiness(self, role: Role, row: int) -> str:
        defect = next(iter(self.samples[role][row].values())).defect
        if role != "answer":
            emptiness = f"all samples of the {role} are empty"
            return f"{emptiness}: {defect}" if defect else emptiness
        if self.rows[row].answer is not None:
            return EMPTY_ANSWER
        return f"the target gave no answer: {defect or 'it is empty'}"

    def _add(self, row: int, role: Role, samples: Mapping[int, Sample]) -> None:
        self.samples[role][row].update(samples)
        alike: dict[str, list[int]] = {}
        for index, sample in samples.items():
            alike.setdefault(normalise(sample.text), []).append(index)
        of_row = self._wording_of[role][row].tolist()
        for normal, indices in alike.items():
            wording = self._wording_ids.get((row, role, normal)) if normal else _EMPTY
            if wording is None:
                meaning = self._meaning_ids.setdefault((row, normal), len(self._meaning_ids) + 1)
                wording = self._wording_ids[row, role, normal] = len(self._wordings)
                text = samples[indices[0]].text.strip()
                if len(indices) > 1:
                    text = _usual_wording([samples[i].text.strip() for i in indices])
                self._wordings.append(text)
                self._meanings.append(meaning)
            for index in indices:
                of_row[index] = wording
        self._wording_of[role][row] = of_row


def _usual_wording(texts: list[str]) -> str:
    """The commonest wording, with ties broken so that the order of samples plays no part."""
    if len(set(texts)) == 1:
        return texts[0]
    counts = Counter(texts)
    return min(counts, key=lambda text: (-counts[text], len(text), text))
