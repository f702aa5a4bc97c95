"""DeBERTa-v3's forward pass, without the arithmetic that cannot change its output.

Transformers projects all 512 distances for every batch, scores them all for every token, and takes
padding through every layer.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain
from typing import Any

import torch
from torch import Tensor, nn

from hallusieve.backends.hardware import Placement, fast_linear, plain_linear
from hallusieve.backends.integers import INTEGERS, integer_linear, teachable_integer_linear

Product = Callable[[Tensor], Tensor]
_FAST_LINEAR = partial(fast_linear, usual_rows=256)
# As many attention scores at a time as a CPU's cache holds.
_SCORES_AT_ONCE = 2**18
# oneDNN compiles a kernel for each new length, and `_by_distance` cuts a text into equal blocks.
LENGTH_STEP = 8
_V3 = {
    "model_type": "deberta-v2",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "norm_rel_ebd": "layer_norm",
    "hidden_act": "gelu",
    "type_vocab_size": 0,
}


def is_deberta_v3(config: Any) -> bool:
    settings = config.to_dict()
    return (
        all(settings.get(key) == value for key, value in _V3.items())
        and {*config.pos_att_type} == {"c2p", "p2c"}
        and not settings.get("conv_kernel_size")
        and settings.get("embedding_size", config.hidden_size) == config.hidden_size
        and settings.get("position_buckets", 0) > 0
    )


class Deberta:
    """Takes the layers out of a Transformers classifier, which cannot run afterwards.

    They stay frozen. With `passes_gradients`, something that feeds them can be trained.
    """

    @torch.no_grad()
    def __init__(
        self, classifier: Any, placement: Placement, passes_gradients: bool = False
    ) -> None:
        model, self.device = classifier.requires_grad_(False).deberta, placement.device
        self.verdict = nn.Sequential(classifier.pooler, classifier.classifier).float()
        self.verdict.to(self.device)
        self._embeddings = model.embeddings.word_embeddings.to(self.device)
        self._norm = model.embeddings.LayerNorm.to(self.device).float()
        encoder = model.encoder.to(self.device)
        positions = encoder.LayerNorm.float()(encoder.rel_embeddings.weight.float())
        self._span, self._reach = len(positions) // 2, encoder.max_relative_positions
        dtype, make = _arithmetic(placement, passes_gradients)
        linear = partial(_linear, make, dtype)
        self.layers = [Layer(layer.float(), positions, dtype, linear) for layer in encoder.layer]
        del encoder.layer

    def embedded(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """The states and their first projection, which depends on the token alone."""
        distinct, places = ids.unique(return_inverse=True)
        distinct = nn.functional.pad(distinct, (0, -len(distinct) % LENGTH_STEP))
        states = self._norm(self._embeddings(distinct).float())
        return states[places], self.layers[0].project(states)[places]

    def buckets(self, length: int) -> Tensor:
        """The row of the position table for each distance, from `length - 1` down to `-length`."""
        from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

        distances = torch.arange(length - 1, -length - 1, -1, device=self.device)
        buckets = make_log_bucket_position(distances, self._span, self._reach).long()
        return (buckets + self._span).clamp(0, 2 * self._span - 1)

    def states(self, ids: Sequence[int], depth: int) -> Tensor:
        """Of one text after `depth` layers. It goes through alone, so no other text affects it."""
        padded = torch.tensor([*ids, *[0] * (-len(ids) % LENGTH_STEP)], device=self.device)
        buckets, (states, projected) = self.buckets(len(padded)), self.embedded(padded)
        for number, layer in enumerate(self.layers[:depth]):
            if number:
                projected = layer.project(states)
            mixed = []
            for scores, values in layer.scores(projected, buckets):
                scores[..., len(ids) :] = -torch.inf
                mixed.append(scores.softmax(-1) @ values)
            states = layer.finish(states, torch.cat(mixed))
        return states[: len(ids)]

    def logits(self, texts: Sequence[Sequence[int]]) -> Tensor:
        """The texts lie end to end. They are padded only while they attend."""
        ids = list(chain.from_iterable(texts))
        ids += [0] * (-len(ids) % LENGTH_STEP)
        lengths = torch.tensor([len(text) for text in texts], device=self.device)
        steps = torch.arange(max(map(len, texts)), device=self.device)
        starts, is_padding = lengths.cumsum(0) - lengths, steps >= lengths[:, None]
        padded = (starts[:, None] + steps).masked_fill(is_padding, 0)
        unpadded = torch.zeros(len(ids), dtype=torch.long, device=self.device)
        unpadded[padded[~is_padding]] = (~is_padding).flatten().nonzero()[:, 0]
        buckets = self.buckets(len(steps))
        states, projected = self.embedded(torch.tensor(ids, device=self.device))
        for layer, following in zip(self.layers, self.layers[1:], strict=False):
            mixed = layer.attend(projected, padded, is_padding, buckets)
            states = layer.finish(states, mixed.flatten(1, 2)[:, unpadded])
            projected = following.project(states)
        # Once the last layer has attended, only the first tokens reach the verdict.
        mixed = self.layers[-1].attend(projected, padded, is_padding, buckets)
        return self.verdict(self.layers[-1].finish(states[starts], mixed[:, :, 0])[:, None])


class Layer:
    """Products are taken in the working precision. Sums and norms stay in float32."""

    def __init__(
        self, layer: Any, positions: Tensor, dtype: torch.dtype, linear: Callable[..., Product]
    ) -> None:
        attention = layer.attention.self
        self._heads, self._dtype = attention.num_attention_heads, dtype
        # Every score is a query times a key, so the queries can carry the scale of all three terms.
        scale = (3 * attention.attention_head_size) ** -0.5
        attention.query_proj.weight *= scale
        attention.query_proj.bias *= scale
        self._position_queries, self._position_keys = (
            self._by_head(project(positions)).to(dtype).contiguous()
            for project in (attention.query_proj, attention.key_proj)
        )
        self._project = linear(attention.query_proj, attention.key_proj, attention.value_proj)
        self._keys_and_values = cache(partial(linear, attention.key_proj, attention.value_proj))
        self._merge = linear(layer.attention.output.dense)
        self._widen = linear(layer.intermediate.dense, gelu=True)
        self._narrow = linear(layer.output.dense)
        self._norms = layer.attention.output.LayerNorm, layer.output.LayerNorm

    def project(self, states: Tensor) -> Tensor:
        """Each token's queries, keys and values."""
        return self._project(states.to(self._dtype))

    def offer(self, states: Tensor) -> Tensor:
        """The keys and values of tokens that are only attended to."""
        return self._keys_and_values()(states.to(self._dtype))

    def scores(self, projected: Tensor, buckets: Tensor) -> Iterator[tuple[Tensor, Tensor]]:
        """The attention scores and the values of one text, a few heads at a time."""
        length = len(projected)
        queries, keys, values = (self._by_head(x).contiguous() for x in projected.chunk(3, -1))
        position_keys, position_queries = self._positions(buckets)
        step = max(_SCORES_AT_ONCE // length**2, 1) if projected.is_cpu else self._heads
        for heads in (slice(first, first + step) for first in range(0, self._heads, step)):
            by_query = _by_distance(queries[heads], position_keys[heads])
            by_key = _by_distance(keys[heads], position_queries[heads])
            scores = by_key.permute(0, 3, 1, 2).contiguous().view(-1, length, length)
            scores.view(by_query.shape).add_(by_query)
            yield scores.baddbmm_(queries[heads], keys[heads].mT), values[heads]

    def attend(
        self, projected: Tensor, padded: Tensor, is_padding: Tensor, buckets: Tensor
    ) -> Tensor:
        """For several texts, as (head, text, token, value). `padded` holds their tokens' places."""
        by_head = projected.unflatten(1, (3 * self._heads, -1)).transpose(0, 1)
        queries, keys, values = by_head.index_select(1, padded.flatten()).chunk(3)
        by_query, by_key = (
            _diagonals((states @ table.mT).unflatten(1, padded.shape))
            for states, table in zip((queries, keys), self._positions(buckets), strict=True)
        )
        queries, keys, values = (x.unflatten(1, padded.shape) for x in (queries, keys, values))
        scores = (queries @ keys.mT).add_(by_query).add_(by_key.mT)
        return scores.masked_fill_(is_padding[:, None], -torch.inf).softmax(-1) @ values

    def attend_with(
        self, projected: Tensor, offered: Tensor, buckets: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Some tokens attend to those of `offer`, and then to each other.

        `buckets` is shaped (token, other token). Returns the result and the shares of attention.
        """
        queries, *own = map(self._by_head, projected.chunk(3, -1))
        # Kept apart, so that no gradient is computed for the offered tokens.
        keys, values = zip(map(self._by_head, offered.chunk(2, -1)), own, strict=True)
        sizes, (first, last) = [len(offered), len(projected)], map(int, buckets.aminmax())
        used, places = slice(first, last + 1), (buckets - first).expand(self._heads, -1, -1)
        scores = [
            (self._position_queries[:, used] @ each.mT).gather(1, at).baddbmm(queries, each.mT)
            for each, at in zip(keys, places.split(sizes, 2), strict=True)
        ]
        by_query = (queries @ self._position_keys[:, used].mT).gather(2, places)
        shares = torch.cat(scores, 2).add_(by_query).softmax(-1)
        to_offered, to_own = shares.split(sizes, 2)
        return torch.baddbmm(to_offered @ values[0], to_own, values[1]), to_offered

    def finish(self, states: Tensor, mixed: Tensor) -> Tensor:
        """`mixed` holds the attention's result as (head, token, value)."""
        states = self._norms[0](states + self._merge(mixed.transpose(0, 1).flatten(1)))
        return self._norms[1](states + self._narrow(self._widen(states.to(self._dtype))))

    def _positions(self, buckets: Tensor) -> tuple[Tensor, Tensor]:
        return (
            self._position_keys.index_select(1, buckets),
            self._position_queries.index_select(1, buckets.flip(0).roll(-1)),
        )

    def _by_head(self, states: Tensor) -> Tensor:
        return states.unflatten(-1, (self._heads, -1)).transpose(0, 1)


def _by_distance(states: Tensor, table: Tensor) -> Tensor:
    """Each token's score for its distance from every other, as (head, block, token, other token).

    A block of tokens is scored only on its own distances.
    """
    length = states.shape[1]
    blocks = 8 if length > 640 else 4 if length > 256 else 1
    size = length // blocks
    scores = states.new_empty(blocks, len(states), size, length + size)
    for block, own in enumerate(states.split(size, 1)):
        first = length - (block + 1) * size
        torch.bmm(own, table[:, first : first + length + size].mT, out=scores[block])
    return _diagonals(scores.transpose(0, 1))


def _diagonals(scores: Tensor) -> Tensor:
    """From scores by distance to scores by other token.

    A row is a stretch of that token's scores, one step on from the row above, so a strided view
    does what a gather would.
    """
    *outer, tokens, distances = scores.shape
    strides = (*scores.stride()[:2], distances - 1, 1)
    return scores.as_strided((*outer, tokens, distances - tokens), strides, tokens - 1)


def _arithmetic(
    placement: Placement, passes_gradients: bool
) -> tuple[torch.dtype, Callable[..., Product]]:
    """The type of a layer's inputs, and what makes its linear parts."""
    if placement == INTEGERS:
        return torch.float32, teachable_integer_linear if passes_gradients else integer_linear
    return getattr(torch, placement.precision), plain_linear if passes_gradients else _FAST_LINEAR


def _linear(
    make: Callable[..., Product], dtype: torch.dtype, *parts: nn.Linear, gelu: bool = False
) -> Product:
    weight = torch.cat([part.weight for part in parts]).to(dtype)
    bias = torch.cat([part.bias for part in parts]).to(dtype)
    return make(weight, bias, gelu=gelu)
