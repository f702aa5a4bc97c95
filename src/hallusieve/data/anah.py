"""ANAH as HalluFormer's blind test: one row for each question and answer.

Written to the layout that the authors' parser reads. It has not been tried on the real files.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, NoReturn

from hallusieve.data.benchmarks import load_split
from hallusieve.errors import HallusieveError, InvalidCell
from hallusieve.files.literals import unpack
from hallusieve.records import Row
from hallusieve.text.hashing import digest

PAPER_ROWS, PAPER_POSITIVES = 683, 229
_FILES = ("event", "location", "person", "thing")
_ANSWERS_AND_ANNOTATIONS = {
    "gpt35": ("GPT3.5_answers_D", "human_GPT3.5_answers_D_ann"),
    "internlm": ("InternLM_answers", "human_InternLM_answers_ann"),
}
_COUNTABLE = ("contradictory", "unverifiable", "no_fact")
_NO_FACT = re.compile(r"\s*<no\s*fact>", re.IGNORECASE)
_KIND = re.compile(r"<hallucination>\s*(none|contradictory|unverifiable)\b", re.IGNORECASE)
_REFERENCE = re.compile(
    r"<reference>(.*?)(?=<correction>|<hallucination>|\Z)", re.IGNORECASE | re.DOTALL
)


class Annotation(NamedTuple):
    """`kind` is none, contradictory, unverifiable or no_fact."""

    kind: str
    references: tuple[str, ...] = ()


def parse_annotation(text: object) -> Annotation | None:
    """What the annotator said of one sentence, or None if that cannot be told."""
    if not isinstance(text, str):
        return None
    if _NO_FACT.match(text):
        return Annotation("no_fact")
    if not (kind := _KIND.search(text)):
        return None
    reference = _REFERENCE.search(text)
    fragments = re.split(r"(?i)<sep>", reference[1]) if reference else []
    return Annotation(kind[1].lower(), tuple(filter(None, map(str.strip, fragments))))


@dataclass
class Anah:
    """An answer is positive if any sentence has a kind in `positive`.

    `context` is "documents", or "references" for the fragments that the annotators quoted.
    They chose those while judging the answer, so that context leaks the label.
    """

    hub_id: str = "opencompass/anah"
    folder: str = "anah"
    positive: Sequence[str] = ("contradictory",)
    context: str = "documents"
    max_tokens: int | None = 512
    data: str | None = None
    notes: list[str] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        if not self.positive or not set(self.positive) <= set(_COUNTABLE):
            raise HallusieveError(f"ANAH's positive must be a list from {', '.join(_COUNTABLE)}.")
        if self.context not in ("documents", "references"):
            raise HallusieveError("ANAH's context must be documents or references.")

    @property
    def variant(self) -> str:
        return "leaky_references" if self.context == "references" else ""

    def load(self) -> NoReturn:
        raise InvalidCell("ANAH holds answers already. It is for experiment=halluformer.")

    def splits(self, count_tokens: Callable[[Row], int]) -> dict[str, list[Row]]:
        """The English rows of fewer than `max_tokens` tokens, in a fixed random order."""
        counts: Counter[str] = Counter()
        english = [row for topic in self._topics() for row in self._rows(topic, counts)]
        rows = [row for row in english if self._fits(row, count_tokens)]
        self.notes.append(
            f"ANAH: {len(rows)} rows, {sum(row.label == 1 for row in rows)} positive; the paper "
            f"has {PAPER_ROWS} and {PAPER_POSITIVES}. {counts['unparsed']} of "
            f"{counts['annotations']} annotations did not parse. Left out "
            f"{counts['unlabelled']} answers whose label is unknown and "
            f"{len(english) - len(rows)} that are too long."
        )
        if self.variant:
            self.notes.append("ANAH: the annotators' reference fragments leak the label.")
        return {"test": sorted(rows, key=lambda row: digest(row.id))}

    def _fits(self, row: Row, count_tokens: Callable[[Row], int]) -> bool:
        return self.max_tokens is None or count_tokens(row) < self.max_tokens

    def _topics(self) -> Iterator[Mapping[str, Any]]:
        # The hub serves the four files as one split.
        for name in _FILES if self.data else ("train",):
            for number, topic in enumerate(
                load_split(self.hub_id, None, name, self.data, self.folder), start=1
            ):
                if not topic.get("language"):
                    raise HallusieveError(f"Row {number} of {self.folder}/{name} has no language.")
                if topic["language"] == "en":
                    yield topic

    def _rows(self, topic: Mapping[str, Any], counts: Counter[str]) -> Iterator[Row]:
        questions = _listed(topic, "selected_questions")
        documents = tuple(map(str, _listed(topic, "documents")))
        topic_id = digest(topic.get("name"), questions)[:10]
        for model, columns in _ANSWERS_AND_ANNOTATIONS.items():
            answers, annotated = (_listed(topic, column) for column in columns)
            if not len(questions) == len(answers) == len(annotated):
                # Pairing by position would then give some answer another's label.
                counts["unlabelled"] += len(answers)
                continue
            for number, (question, answer) in enumerate(zip(questions, answers, strict=True)):
                texts = unpack(annotated[number])
                parsed = [parse_annotation(t) for t in (texts if isinstance(texts, list) else [])]
                counts.update(annotations=len(parsed), unparsed=parsed.count(None))
                label = self._label(parsed)
                if label is None or not isinstance(answer, str):
                    counts["unlabelled"] += 1
                    continue
                quoted = dict.fromkeys(text for each in parsed if each for text in each.references)
                yield Row(
                    id=f"{topic_id}-{number}-{model}",
                    question=str(question),
                    context=documents if self.context == "documents" else tuple(quoted),
                    answer=answer,
                    label=label,
                )

    def _label(self, sentences: Sequence[Annotation | None]) -> int | None:
        """One positive sentence decides. A negative needs every sentence to be known."""
        if any(each and each.kind in self.positive for each in sentences):
            return 1
        return 0 if sentences and None not in sentences else None


def _listed(topic: Mapping[str, Any], column: str) -> list[Any]:
    value = unpack(topic.get(column))
    if not isinstance(value, list):
        raise HallusieveError(f"The ANAH topic {topic.get('name')!r} needs a list in {column}.")
    return value
