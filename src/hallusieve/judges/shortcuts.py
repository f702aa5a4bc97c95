"""Arithmetic that a pair classifier can leave out with no change to its output."""

from typing import Any

import torch
from torch import Tensor

# Their heads read the first token only, and their layers share BERT's layout.
_FIRST_TOKEN_HEADS = {"bert", "deberta", "deberta-v2", "electra", "roberta", "xlm-roberta"}


def apply_shortcuts(model: Any) -> None:
    """An architecture that is not known here is left as it is."""
    config, encoder = model.config, getattr(model.base_model, "encoder", None)
    if config.model_type in _FIRST_TOKEN_HEADS:
        _finish_on_first_token(encoder)
    is_usual = getattr(config, "share_att_key", False) and getattr(
        config, "relative_attention", False
    )
    if config.model_type == "deberta-v2" and is_usual and {*config.pos_att_type} == {"c2p", "p2c"}:
        _project_positions_once(encoder)


def _finish_on_first_token(encoder: Any) -> None:
    """Once the last layer has attended, the other tokens no longer reach the head: drop them."""

    def first_token(_: torch.nn.Module, states: tuple[Tensor, ...]) -> tuple[Any, ...]:
        return tuple(state[:, :1] for state in states)

    # DeBERTa-v2's convolution follows its first layer and needs every token.
    if len(encoder.layer) > 1 or getattr(encoder, "conv", None) is None:
        encoder.layer[-1].attention.output.register_forward_pre_hook(first_token)


@torch.no_grad()
def _project_positions_once(encoder: Any) -> None:
    positions = encoder.get_rel_embedding()
    for layer in encoder.layer:
        attention = layer.attention.self
        attention.disentangled_attention_bias = _PositionBias(attention, positions)


class _PositionBias:
    """DeBERTa's attention between tokens and their distances.

    Transformers projects all 512 distances for every batch, copies them for every row and scores
    them for every token. The projections never change, and a short pair has few distances.
    """

    def __init__(self, attention: Any, positions: Tensor) -> None:
        self.heads, self.span = attention.num_attention_heads, attention.pos_ebd_size
        self.keys, self.queries = (
            project(positions[: 2 * self.span]).unflatten(-1, (self.heads, -1)).transpose(0, 1)
            for project in (attention.key_proj, attention.query_proj)
        )

    def __call__(
        self, query: Tensor, key: Tensor, distances: Tensor, _: Tensor, terms: int
    ) -> Tensor:
        distances = distances.reshape(distances.shape[-2:])
        by_query = self._scores(query, self.keys, distances)
        by_key = self._scores(key, self.queries, -distances).transpose(-1, -2)
        return (by_query + by_key) / (query.shape[-1] * terms) ** 0.5

    def _scores(self, states: Tensor, table: Tensor, distances: Tensor) -> Tensor:
        """`states` is (row × head, token, width); the result is (row × head, token, token)."""
        length = states.shape[1]
        first, last = max(self.span - length + 1, 0), self.span + length
        used = table[:, first:last]
        scores = torch.einsum("bhtw,hdw->bhtd", states.unflatten(0, (-1, self.heads)), used)
        index = (distances + self.span).clamp(0, 2 * self.span - 1) - first
        return scores.gather(-1, index.expand(*scores.shape[:2], -1, -1)).flatten(0, 1)
