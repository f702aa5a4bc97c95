"""Labelled answers as lessons: claims with what is known about them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from hallusieve.data.grounded import Example
from hallusieve.data.spans import Spans
from hallusieve.grounding.claimwise.checker import Examined, examine, without_own_words
from hallusieve.grounding.claimwise.readings import Reading, Readings


@dataclass(frozen=True)
class Lesson:
    """With label 1, at least one of the readings is faulty. With 0, none is.

    A lesson of one claim may also know which words are `faulty`, and the `kind` of the fault.
    """

    readings: Sequence[Reading]
    label: int
    weight: float = 1.0
    faulty: Sequence[bool] | None = None
    kind: str | None = None

    @property
    def key(self) -> tuple[tuple[int, ...], ...]:
        return tuple(reading.ids for reading in self.readings)


def lessons_of(
    examples: Sequence[Example], readings: Readings, faithful: float, weight: float, seed: int
) -> list[Lesson]:
    """Most claims are faithful, so only that share of them is kept, with a greater weight.

    One that is alone in its answer, or has a faulty twin, is always kept.
    """
    answers = [(example, list(_lessons(example, readings))) for example in examples]
    twinned = {
        (example.row.context, example.row.question, len(own), place)
        for example, own in answers
        for place, lesson in enumerate(own)
        if lesson.label
    }
    kept = {}
    for example, own in answers:
        for place, lesson in enumerate(own):
            slot = example.row.context, example.row.question, len(own), place
            if len(own) == 1 or slot in twinned:
                kept[lesson.key] = replace(lesson, weight=weight)
            elif Random(f"{seed} {lesson.key}").random() < faithful:
                kept.setdefault(lesson.key, replace(lesson, weight=weight / faithful))
    return list(kept.values())


def examined(example: Example, readings: Readings) -> Examined:
    """Against all of its sources, since a label does not say whether the cited ones suffice."""
    return examine(without_own_words(example.row), readings)


def faulty_words(reading: Reading, spans: Spans) -> list[bool]:
    places = (reading.claim.span(*word) for word in reading.words)
    return [any(start < last and first < end for first, last in spans) for start, end in places]


def _lessons(example: Example, readings: Readings) -> Iterator[Lesson]:
    """One for each claim, or one for them all if the faulty claim is not known."""
    read = examined(example, readings).readings
    if example.label and not example.spans:
        if read:
            yield Lesson(read, 1, kind=example.kind if len(read) == 1 else None)
        return
    marks = [faulty_words(reading, example.spans or ()) for reading in read]
    if example.label and not any(map(any, marks)):
        # The fault lies where only an exact check looks, such as in the target of a link.
        return
    for reading, faulty in zip(read, marks, strict=True):
        kind = example.kind if any(faulty) else None
        yield Lesson([reading], int(any(faulty)), faulty=faulty, kind=kind)
