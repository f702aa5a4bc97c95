"""Recorded generations, replayed as if a model were being sampled."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from hallusieve.data.recordings import download, find_recording, read_recording
from hallusieve.errors import HallusieveError
from hallusieve.files.paths import cache_folder
from hallusieve.records import Sample
from hallusieve.sampling.base import ANSWER_INDEX, Draw, Sampler
from hallusieve.text.normalising import normalise, question_key

# After the shuffle, the answers from here on choose the judged answer and are never scored.
FIRST_HELD_OUT = 50


class RecordedSampler(Sampler):
    """`answer` is "most_frequent", a stand-in for greedy decoding, or "single" for one sample."""

    cheap = True

    def __init__(
        self, model: str, dataset: str, data: str | None = None, answer: str = "most_frequent"
    ) -> None:
        if answer not in ("most_frequent", "single"):
            raise HallusieveError(f"answer must be most_frequent or single, not {answer!r}.")
        self.recording = find_recording(model, dataset)
        self.data = data
        self.answer = answer
        self.caveat = (
            "Recordings have no low-temperature answer. The judged one is "
            + ("one" if answer == "single" else "the most frequent")
            + " of 50 samples that are never scored."
        )
        self._shuffles: dict[tuple[str, int], list[str]] = {}

    @property
    def fingerprint(self) -> str:
        return self.recording.sha256

    def covers(self, question: str) -> bool:
        return question_key(question) in self._answers

    def draw(self, draws: Sequence[Draw]) -> Iterator[dict[Draw, Sample]]:
        yield {draw: Sample(self._text(draw)) for draw in draws}

    def _text(self, draw: Draw) -> str:
        if draw.temperature != 1 and draw.index != ANSWER_INDEX:
            raise HallusieveError("Recorded samples were drawn at temperature 1 and have no other.")
        answers = self._shuffled(draw.question, draw.seed)
        if draw.index == ANSWER_INDEX:
            held_out = [text for text in answers[FIRST_HELD_OUT:] if normalise(text)] or [""]
            return held_out[0] if self.answer == "single" else _most_frequent(held_out)
        if draw.index >= (available := min(FIRST_HELD_OUT, len(answers))):
            raise HallusieveError(
                f"{self.recording.file} has {available} samples a question to score. Ask for fewer."
            )
        return answers[draw.index]

    def _shuffled(self, question: str, seed: int) -> list[str]:
        """Ordered by a hash, so that no library's random generator can change stored results."""
        if (question, seed) not in self._shuffles:
            key = question_key(question)
            answers = self._answers[key]
            salt = f"{seed}/{self.recording.model}/{key}/".encode()
            order = sorted(
                range(len(answers)), key=lambda i: hashlib.sha256(b"%b%d" % (salt, i)).digest()
            )
            self._shuffles[question, seed] = [answers[i].strip() for i in order]
        return self._shuffles[question, seed]

    @cached_property
    def _answers(self) -> dict[str, list[str]]:
        if self.data:
            return read_recording(Path(self.data).expanduser() / "recorded" / self.recording.file)
        return read_recording(download(self.recording, cache_folder() / "recorded"))


def _most_frequent(texts: list[str]) -> str:
    """The commonest wording of the commonest answer. Ties go to the one that comes first."""
    winner = Counter(map(normalise, texts)).most_common(1)[0][0]
    return Counter(text for text in texts if normalise(text) == winner).most_common(1)[0][0]
