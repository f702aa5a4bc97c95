"""The interface between evidence and anything that can answer a prompt."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from hallusieve.errors import HallusieveError
from hallusieve.files import endings
from hallusieve.records import Message, Sample
from hallusieve.sampling.summaries import Reading, Reply, Summary
from hallusieve.text.hashing import digest
from hallusieve.text.thinking import blanked

ANSWER_INDEX = -1

CUT_OFF = f"{endings.CUT_OFF}; raise max_new_tokens"
EMPTY = "empty"


@dataclass(frozen=True)
class Draw:
    """A request for one generation. Index -1 is the answer that gets judged."""

    question: str
    messages: tuple[Message, ...]
    index: int
    seed: int = 0
    temperature: float = 1.0
    max_new_tokens: int = 50
    single_line: bool = True

    def key(self, model: str) -> str:
        """The key in the store. It holds no sample count, so a larger m reuses earlier draws."""
        decoding = float(self.temperature), self.max_new_tokens, self.single_line
        return digest("sample", model, self.messages, decoding, self.seed, self.index)

    def stream(self, model: str) -> int:
        """The seed of this draw's own random stream, which batching and sharding cannot change."""
        return int(digest("stream", model, self.messages, self.seed, self.index), 16)

    def answer_in(self, written: str) -> tuple[str, bool]:
        """The part of a reply that is kept, and whether the end of its line has finished it."""
        text = blanked(written).lstrip()
        line, line_break, _ = text.partition("\n") if self.single_line else (text, "", "")
        return line.strip(), bool(line_break)


@dataclass(frozen=True)
class SamplingPlan:
    """How many samples each model gives, and how they are decoded."""

    samples: int = 10
    verifier_samples: int = 10
    seed: int = 0
    temperature: float = 1.0
    answer_temperature: float = 0.1
    max_new_tokens: int = 50
    single_line: bool = True
    first_index: int = 0

    def __post_init__(self) -> None:
        least = {"samples": 1, "verifier_samples": 0, "max_new_tokens": 1, "first_index": 0}
        for name, bound in least.items():
            value = getattr(self, name)
            if not isinstance(value, int) or value < bound:
                raise HallusieveError(f"{name} must be a whole number from {bound}, not {value!r}.")
        if self.temperature <= 0 or self.answer_temperature < 0:
            raise HallusieveError(
                "temperature must be above 0, or all samples are the same; "
                "answer_temperature must not be negative."
            )

    def draw(self, question: str, messages: tuple[Message, ...], index: int) -> Draw:
        is_answer = index == ANSWER_INDEX
        return Draw(
            question,
            messages,
            index if is_answer else self.first_index + index,
            self.seed,
            self.answer_temperature if is_answer else self.temperature,
            self.max_new_tokens,
            self.single_line,
        )


class Sampler(ABC):
    has_likelihoods = False
    # Whether it can `read`.
    has_states = False
    # Cheap samplers bypass the store and the progress bar.
    cheap = False
    # What to tell the reader of results that have this model as the target.
    caveat: str | None = None

    @property
    @abstractmethod
    def fingerprint(self) -> str:
        """Everything about the model that changes its samples. Must not load the model."""

    @property
    def identity(self) -> str:
        """What makes it the same model on any hardware."""
        return self.fingerprint

    @abstractmethod
    def draw(self, draws: Sequence[Draw]) -> Iterator[dict[Draw, Sample]]:
        """Yield the samples as they finish, so that a killed run keeps them."""

    def recall(self, stored: Mapping[Draw, Sample]) -> None:  # noqa: B027
        """It is shown the samples that came from the store, which say as much of it as new ones."""

    def only_copies(self, texts: Sequence[str]) -> bool:
        """Whether these samples of one prompt are the same because the model was not sampled."""
        return False

    def finished(self, draw: Draw, sample: Sample) -> Sample:
        """Without what was cut off, for a model that keeps such text."""
        return sample

    def read(self, wanted: Mapping[Reply, Collection[Summary]]) -> Iterator[dict[Reply, Reading]]:
        """Yield the summaries of its inner states on these texts as they finish."""
        raise NotImplementedError

    @property
    def has_chat_template(self) -> bool:
        """As far as is known here."""
        return False

    @property
    def members(self) -> Sequence["Sampler"]:
        """The models that its draws go to."""
        return [self]

    def route(self, draw: Draw) -> tuple["Sampler", Draw]:
        """The model that makes this draw, and which of its own draws that is."""
        return self, draw

    def covers(self, question: str) -> bool:
        """Whether it can answer this question at all. A recording cannot answer new ones."""
        return True
