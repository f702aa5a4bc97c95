"""The generated set, drawn from families of templates that share no wording."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, cycle, islice
from random import Random
from typing import Any

from hallusieve.data.generated.exchanges import RecordSet
from hallusieve.data.generated.layouts import label
from hallusieve.data.generated.marked import Dialogue, choice, choices, resolve
from hallusieve.data.generated.scenes import scenes_of
from hallusieve.data.generated.wording import NOTHING_FOUND, wording
from hallusieve.data.grounded import Example, Spans
from hallusieve.records import Row

# A row's group is its family, so a split by group holds out templates and not only rows.
FAMILIES = 12


@dataclass(frozen=True)
class GeneratedRows:
    """More `rows` with the same `seed` begin with the same ones."""

    rows: int
    seed: int = 0

    def load(self) -> list[Example]:
        return [
            Example(number, group, row, int(bool(spans)), spans)
            for number, (group, row, spans) in enumerate(islice(self._drawn(), self.rows), start=1)
        ]

    def _drawn(self) -> Iterator[tuple[int, Row, Spans]]:
        random = Random(self.seed)
        families, seen = _families(random), set[Row]()
        for turn in count():
            exchange = families[turn % FAMILIES].exchange(random)
            marks = len(choices(exchange.answer))
            for fault in (None, random.randrange(marks)) if marks else (None,):
                answer, spans = resolve(exchange.answer, fault)
                row = Row(question=exchange.question, context=exchange.context, answer=answer)
                if row not in seen:
                    seen.add(row)
                    yield turn % FAMILIES, row, spans


@dataclass(frozen=True)
class _Family:
    records: list[tuple[str, Any]]
    scenes: list[Dialogue]
    # Every scene has its turn before any has a second.
    turns: Iterator[Dialogue]
    remarks: dict[str, list[str]]

    def exchange(self, random: Random) -> Dialogue:
        records = RecordSet(*random.choice(self.records), random)
        share = random.random()
        if share < 0.12:
            return self._claimless(records, random)
        if share < 0.14:
            return self._unfounded(records, random)
        if share < 0.36:
            return self._wrapped(records.exchange(self.remarks["leads"]), random)
        scene, other = next(self.turns), random.choice(self.scenes)
        if other.context != scene.context and random.random() < 0.12:
            first, second = random.sample([scene.context, other.context], 2)
            scene = replace(scene, context=first + second)
        return self._wrapped(scene, random)

    def _wrapped(self, exchange: Dialogue, random: Random) -> Dialogue:
        """Courtesies around a claim change nothing."""
        if len(exchange.answer.split()) < 5:
            return exchange
        before, after = (
            [random.choice(self.remarks[kind])] if random.random() < 0.3 else []
            for kind in ("openers", "closers")
        )
        gap = "\n" if "\n" in exchange.answer else " "
        return replace(exchange, answer=gap.join([*before, exchange.answer, *after]))

    def _claimless(self, records: RecordSet, random: Random) -> Dialogue:
        kinds = random.choice(
            [
                *(["refusals"], ["refusals", "closers"], ["openers", "refusals", "questions"]),
                *(["questions"], ["openers", "questions"], ["refusals"]),
                *(["closers"], ["openers", "closers"], ["closers", "closers"]),
            ]
        )
        answer = " ".join(dict.fromkeys(random.choice(self.remarks[kind]) for kind in kinds))
        question = records.question(records.missing)
        if "refusals" not in kinds and random.random() < 0.6:
            question = random.choice([*self.remarks["small_talk"], ""])
        context = random.choice([records.context(), self._unrelated(random)])
        return Dialogue(context, question, answer.format(topic=f"the {label(records.missing)}"))

    def _unfounded(self, records: RecordSet, random: Random) -> Dialogue:
        """With nothing to go on, a refusal is right and any answer is made up."""
        asked = records.exchange([""])
        refusal = random.choice(self.remarks["refusals"]).format(topic="that")
        claim = resolve(asked.answer)[0]
        return Dialogue(self._unrelated(random), asked.question, choice(refusal, claim))

    def _unrelated(self, random: Random) -> tuple[str, ...]:
        if random.random() < 0.25:
            return (random.choice(NOTHING_FOUND),)
        return random.choice(self.scenes).context


def _families(random: Random) -> list[_Family]:
    records, remarks = wording("records"), wording("remarks")
    scenes, families = scenes_of("brief"), []
    for family in range(FAMILIES):
        own = [exchange for scene in scenes[family::FAMILIES] for exchange in scene]
        turns = cycle(random.sample(own, len(own)))
        lines = {kind: lines[family::FAMILIES] for kind, lines in remarks.items()}
        families.append(_Family(list(records.items())[family::FAMILIES], own, turns, lines))
    return families
