"""An answer and its context in; a score and the doubtful words out."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import torch

from hallusieve.grounding.scoring import Grounding
from hallusieve.grounding.standing import STANDING_VERSION, admitted
from hallusieve.grounding.tensors import WORDS
from hallusieve.grounding.words.features import Words
from hallusieve.grounding.words.head import WordHead
from hallusieve.grounding.words.model import WordModel
from hallusieve.grounding.words.reader import ROWS_AT_ONCE, Reader
from hallusieve.grounding.words.spans import marked_spans
from hallusieve.records import Floats, Row
from hallusieve.text.hashing import digest, file_digest
from hallusieve.text.normalising import WORD


class WordChecker:
    """Scores with weights of format 1, which calibrations may name."""

    reads_calls = False

    def __init__(
        self,
        weights: Path,
        device: str = "auto",
        precision: str = "auto",
    ) -> None:
        self._weights, self.model = weights, WordModel.load(weights)
        self.reader = Reader(self.model.design, device, precision)

    @cached_property
    def identity(self) -> str:
        return digest("words", file_digest(self._weights), self.reader.checkpoint.identity)

    @cached_property
    def fingerprint(self) -> str:
        model = self.reader.checkpoint.stored_as(self.identity)
        return digest(model, WORDS, self.reader.placement.precision)

    def inputs(self, row: Row) -> tuple[Any, ...]:
        plain = row.question, row.context, row.answer
        if not (row.user_words or row.tool_uses):
            return plain
        return *plain, row.user_words, row.messages, row.tool_uses, STANDING_VERSION

    def why_unread(self, row: Row, languages: Collection[str]) -> str | None:
        """It scores every language, as it did when calibrations were made with it."""
        return None if WORD.search(row.answer or "") else "the answer has no word"

    def check(self, rows: Sequence[Row]) -> Iterator[Grounding]:
        """Every answer must have a word."""
        for start in range(0, len(rows), ROWS_AT_ONCE):
            read = admitted(rows[start : start + ROWS_AT_ONCE], self.reader.verdicts)
            described = self.reader.words([each.row for each in read])
            for each, words in zip(read, described, strict=True):
                yield each.in_own_words(verdict_on(words, self.model))


def verdict_on(words: Words, model: WordModel) -> Grounding:
    probabilities, score = judged(model.head, words)
    return Grounding(score, marked_spans(words, probabilities, score, model.word_threshold))


@torch.inference_mode()
def judged(head: WordHead, words: Words) -> tuple[Floats, float]:
    """The probability of each word, and the answer's score."""
    by_word, answer = head(words.features, words.sentences)
    return by_word.sigmoid().double().numpy(), float(answer.double().sigmoid())
