"""What the NLI judge and HalluFormer share in running an encoder."""

from collections.abc import Iterator, Sequence
from typing import Any

from torch import Tensor, nn

# Their layers share BERT's layout, and their heads read the first token only.
_BERT_LAYOUT = {"bert", "deberta", "deberta-v2", "electra", "roberta", "xlm-roberta"}


def usual_batch_tokens(device: str) -> int:
    """Small batches keep a CPU's work in its cache and need little padding; a GPU wants large."""
    return 512 if device == "cpu" else 16384


def length_batches(lengths: Sequence[int], batch_tokens: int) -> Iterator[list[int]]:
    """Positions, longest first: a lack of memory shows at once, and time estimates only improve."""
    order = sorted(range(len(lengths)), key=lambda i: -lengths[i])
    start = 0
    while start < len(order):
        batch = order[start : start + max(1, batch_tokens // lengths[order[start]])]
        start += len(batch)
        yield batch


def input_window(model: Any, tokenizer: Any) -> int:
    """The most tokens that the model reads. A tokenizer may not state it."""
    positions = getattr(model.config, "max_position_embeddings", None) or 512
    # RoBERTa and its kin start counting positions after the padding index.
    padding_index = getattr(getattr(model.base_model, "embeddings", None), "padding_idx", None)
    usable = positions if padding_index is None else positions - padding_index - 1
    return min(usable, tokenizer.model_max_length)


def finish_on_first_token(model: Any) -> None:
    """Once the last layer has attended, the other tokens no longer reach the head: drop them."""
    # DeBERTa-v2's convolution follows its first layer and needs every token.
    if model.config.model_type in _BERT_LAYOUT and model.config.num_hidden_layers > 1:
        model.base_model.encoder.layer[-1].attention.output.register_forward_pre_hook(_first_token)


def _first_token(_: nn.Module, states: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
    return tuple(state[:, :1] for state in states)
