"""Running a sequence-pair classifier with as little wasted arithmetic as possible."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain

import numpy as np
import torch

from hallusieve.backends.checkpoints import Checkpoint
from hallusieve.backends.deberta import Deberta, is_deberta_v3
from hallusieve.backends.encoders import (
    finish_on_first_token,
    input_window,
    length_batches,
    usual_batch_tokens,
)
from hallusieve.backends.hardware import Placement, load_for_inference, pack_linear_layers
from hallusieve.errors import HallusieveError
from hallusieve.records import Floats
from hallusieve.text.normalising import well_formed

Encoded = dict[str, list[int]]


class CrossEncoder:
    def __init__(
        self,
        checkpoint: Checkpoint,
        placement: Placement,
        max_length: int | None,
        batch_tokens: int | None,
        shortcuts: bool,
    ) -> None:
        self.tokenizer = checkpoint.tokenizer()
        self.model = load_for_inference(checkpoint, "AutoModelForSequenceClassification", placement)
        window = input_window(self.model, self.tokenizer)
        self.max_length = min(max_length or window, window)
        self.batch_tokens = batch_tokens or usual_batch_tokens(placement.device)
        if self.tokenizer.pad_token is None or self.model.config.pad_token_id is None:
            self.batch_tokens = 1
        self._deberta = None
        if shortcuts and is_deberta_v3(self.model.config) and placement.device != "spread":
            self._deberta = Deberta(self.model, placement)
        elif shortcuts:
            pack_linear_layers(self.model, placement)
            finish_on_first_token(self.model)

    def encode(self, texts: Sequence[tuple[str, str]], truncate: bool = False) -> list[Encoded]:
        firsts, seconds = ([well_formed(pair[side]) for pair in texts] for side in (0, 1))
        columns = self.tokenizer(
            firsts,
            seconds,
            truncation=truncate,
            max_length=self.max_length if truncate else None,
            # A literal "</s>" in an answer is text, not a separator.
            split_special_tokens=True,
        )
        return [{name: column[i] for name, column in columns.items()} for i in range(len(texts))]

    def classify(self, inputs: Sequence[Encoded]) -> Iterator[tuple[list[int], Floats]]:
        """Positions and class probabilities, in batches of nearly equal length."""
        lengths = [len(each["input_ids"]) for each in inputs]
        for batch in length_batches(lengths, self.batch_tokens):
            yield batch, self._probabilities([inputs[i] for i in batch])

    @torch.inference_mode()
    def word_vectors(self, texts: Sequence[str]) -> Floats:
        """For each text, the mean of its tokens' input embeddings, centred and of length 1."""
        # Within a sentence a word follows a space, and some tokenizers tell the difference.
        spaced = [" " + well_formed(text) for text in texts]
        tokens = self.tokenizer(spaced, add_special_tokens=False)["input_ids"]
        table = self.model.get_input_embeddings().weight
        flat = torch.tensor(
            list(chain.from_iterable(tokens)), dtype=torch.long, device=table.device
        )
        starts = torch.tensor([0, *accumulate(map(len, tokens[:-1]))], device=table.device)
        means = (
            torch.nn.functional.embedding_bag(flat, table, starts).float() - self._mean_embedding
        )
        return torch.nn.functional.normalize(means).cpu().numpy()

    @cached_property
    def _mean_embedding(self) -> torch.Tensor:
        return self.model.get_input_embeddings().weight.detach().float().mean(0)

    @torch.inference_mode()
    def _probabilities(self, batch: list[Encoded]) -> Floats:
        if self._deberta:
            logits = self._deberta.logits([each["input_ids"] for each in batch])
        else:
            tensors = self.tokenizer.pad(batch, padding=len(batch) > 1, return_tensors="pt")
            logits = self.model(**tensors.to(self.model.device)).logits
        probabilities = logits.cpu().double().softmax(-1).numpy()
        if not np.isfinite(probabilities).all():
            raise HallusieveError("The judge's output overflowed. Set judge.precision=float32.")
        return probabilities
