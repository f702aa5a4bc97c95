"""Sampling a Transformers model in this process."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hallusieve.backends.checkpoints import Checkpoint
from hallusieve.errors import HallusieveError, MissingEvidence
from hallusieve.records import Sample
from hallusieve.sampling.base import CUT_OFF, Draw, Sampler
from hallusieve.sampling.openings import opening_answer
from hallusieve.sampling.prompts import RENDERER_VERSION
from hallusieve.sampling.summaries import Reading, Reply, Summary
from hallusieve.text.hashing import digest
from hallusieve.text.thinking import MARKS

if TYPE_CHECKING:
    from hallusieve.backends.hardware import Placement
    from hallusieve.sampling.decoding import Decoder
    from hallusieve.sampling.reading import Reader


class LocalSampler(Sampler):
    """A causal or encoder-decoder model. `shortcuts=False` takes the plain, slower path."""

    has_likelihoods = True
    has_states = True

    def __init__(
        self,
        checkpoint: str,
        revision: str | None = None,
        device: str = "auto",
        precision: str = "auto",
        batch_size: int = 64,
        shortcuts: bool = True,
    ) -> None:
        if batch_size < 1:
            raise HallusieveError(f"batch_size must be at least 1, not {batch_size}.")
        self.checkpoint = Checkpoint(checkpoint, revision)
        self.device = device
        self.precision = precision
        self.batch_size = batch_size
        self.shortcuts = shortcuts

    @cached_property
    def fingerprint(self) -> str:
        # The identity covers the tokenizer and template, so messages stand for the rendered prompt.
        model = self.checkpoint.stored_as(self.identity)
        settings = "local", model, self._placement.precision, RENDERER_VERSION
        # Samples that were stored with their thinking in them must not be used again.
        return digest(*settings, "thinking apart") if self._can_think else digest(*settings)

    @property
    def identity(self) -> str:
        return self.checkpoint.identity

    def draw(self, draws: Sequence[Draw]) -> Iterator[dict[Draw, Sample]]:
        # With nothing to draw, the model is not loaded.
        if draws:
            yield from self._decoder.complete(draws, self.batch_size)

    def finished(self, draw: Draw, sample: Sample) -> Sample:
        """Read off the length, so that it holds for all that the store has."""
        is_whole = sample.tokens < draw.max_new_tokens or sample.ends_at_limit or not sample.text
        if is_whole and sample.defect != CUT_OFF:
            return sample
        if text := opening_answer(sample.text, draw.question):
            return sample._replace(text=text)
        return Sample("", tokens=sample.tokens, defect=CUT_OFF, is_missing=True)

    def read(self, wanted: Mapping[Reply, Collection[Summary]]) -> Iterator[dict[Reply, Reading]]:
        if not wanted:
            return
        if self.checkpoint.config().is_encoder_decoder:
            raise MissingEvidence(
                "needs the inner states of a causal model, not an encoder-decoder"
            )
        yield from self._reader.read(wanted)

    @property
    def has_chat_template(self) -> bool:
        return bool(self._tokenizer.chat_template)

    @property
    def _can_think(self) -> bool:
        known = f"{self._tokenizer.chat_template}{''.join(self._tokenizer.get_added_vocab())}"
        return any(mark in known for mark in MARKS)

    @cached_property
    def _tokenizer(self) -> Any:
        return self.checkpoint.tokenizer()

    @cached_property
    def _placement(self) -> "Placement":
        from hallusieve.backends.hardware import choose_placement

        return choose_placement(
            self.device, self.precision, generative=True, model_type=self.checkpoint.model_type
        )

    @cached_property
    def _decoder(self) -> "Decoder":
        from hallusieve.backends.hardware import load_for_inference, pack_linear_layers
        from hallusieve.sampling.decoding import Decoder

        is_seq2seq = self.checkpoint.config().is_encoder_decoder
        auto_class = "AutoModelForSeq2SeqLM" if is_seq2seq else "AutoModelForCausalLM"
        model = load_for_inference(self.checkpoint, auto_class, self._placement)
        if self.shortcuts:
            pack_linear_layers(model, self._placement)
        return Decoder(model, self._tokenizer, self.identity, self.shortcuts)

    @cached_property
    def _reader(self) -> "Reader":
        from hallusieve.sampling.reading import Reader

        return Reader(self._decoder.model, self._tokenizer, self._decoder.tree)
