"""Arithmetic that DeBERTa can leave out with no change to its output."""

from typing import Any

import torch
from torch import Tensor


@torch.no_grad()
def project_positions_once(model: Any) -> None:
    """Any other architecture, or an unusual DeBERTa, is left as it is."""
    config = model.config
    is_usual = all(getattr(config, key, False) for key in ("share_att_key", "relative_attention"))
    if config.model_type == "deberta-v2" and is_usual and {*config.pos_att_type} == {"c2p", "p2c"}:
        encoder = model.base_model.encoder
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
