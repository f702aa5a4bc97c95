"""The choices that define a HalluFormer and its training."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hallusieve.errors import HallusieveError

INPUTS = ("full", "no_question", "answer_only")
SCHEDULES = ("linear", "constant")
SHIPPED_WORD_MODEL = Path(__file__).parent / "words" / "shipped.safetensors"


@dataclass(frozen=True)
class Architecture:
    """All that an exported model needs besides its weights and tokenizer.

    With `pooler`, the head reads the encoder's pooler instead of the first token's state.
    """

    inputs: str = "full"
    max_length: int = 512
    head_size: int = 256
    dropout: float = 0.3
    pooler: bool = False

    def __post_init__(self) -> None:
        _require_choice("inputs", self.inputs, INPUTS)
        require_count("max_length", self.max_length, 16)
        require_count("head_size", self.head_size)
        _require_fraction("dropout", self.dropout)


@dataclass(frozen=True)
class WordDesign:
    """The word-level model: a head of `width` units on these `layers` of a frozen backbone."""

    backbone: str
    revision: str | None
    layers: Sequence[int]
    width: int
    dropout: float

    def __post_init__(self) -> None:
        if not isinstance(self.layers, list | tuple) or not self.layers:
            raise HallusieveError(f"layers must be a list such as [10], not {self.layers!r}.")
        for layer in self.layers:
            require_count("A layer", layer)
        require_count("width", self.width)
        _require_fraction("dropout", self.dropout)


@dataclass(frozen=True)
class Recipe:
    """`batch_size` counts the rows of all processes together. `warmup` is a share of the steps."""

    learning_rate: float = 2e-5
    weight_decay: float = 0.01
    adversarial: float = 0.0
    schedule: str = "linear"
    warmup: float = 0.06
    batch_size: int = 32
    freeze_encoder: bool = False
    freeze_embeddings: bool = False
    encoder_dropout: bool = True
    checkpoint_every: int = 200

    def __post_init__(self) -> None:
        _require_fraction("learning_rate", self.learning_rate)
        _require_fraction("weight_decay", self.weight_decay)
        _require_fraction("adversarial", self.adversarial)
        _require_fraction("warmup", self.warmup)
        _require_choice("schedule", self.schedule, SCHEDULES)
        require_count("batch_size", self.batch_size)
        require_count("checkpoint_every", self.checkpoint_every)


def require_count(name: str, value: object, least: int = 1) -> None:
    if not isinstance(value, int) or value < least:
        raise HallusieveError(f"{name} must be a whole number of at least {least}, not {value!r}.")


def _require_fraction(name: str, value: object) -> None:
    if not isinstance(value, int | float) or not 0 <= value < 1:
        raise HallusieveError(f"{name} must be at least 0 and below 1, not {value!r}.")


def _require_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise HallusieveError(f"{name} must be one of {', '.join(choices)}, not {value!r}.")


def word_model_file(weights: str | None) -> Path:
    return SHIPPED_WORD_MODEL if weights in (None, "shipped") else Path(str(weights)).expanduser()
