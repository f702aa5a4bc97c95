"""DeBERTa's forward pass, cut down to what the head reads.

The lower layers read a whole window. The upper ones go on with each sentence of the answer alone,
which costs little and still gives the verdict that the model was trained to give.
A window goes through alone, so its states do not depend on its neighbours in a batch.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from hallusieve.backends.hardware import Placement, fast_linear
from hallusieve.errors import HallusieveError
from hallusieve.halluformer.words.windows import Window

# What is kept of a window, by name. Each tensor has a row for each token of the answer:
#   states<n>     the output of layer n, after one more row for [CLS]
#   attention<n>  for each head of layer n, its share for the context, then for the same token there
#   nearest<n>    the most similar token of the context after layer n, with likeness<n> its cosine
#   top           the output of the last layer
#   verdicts      the classifier's outputs for the token's sentence, then for the token itself
States = dict[str, Tensor]
ALIGNED_LAYERS = (0, 3, 6, 8)

# As many attention scores at a time as a CPU's cache holds.
_SCORES_AT_ONCE = 2**18
# oneDNN compiles a kernel for each new length, and `_by_distance` cuts a window into equal blocks.
_LENGTH_STEP = 8


def state_names(layers: Sequence[int]) -> list[str]:
    depth = max(layers)
    aligned = [layer for layer in ALIGNED_LAYERS if layer < depth]
    return [
        "top",
        "verdicts",
        *(f"states{layer}" for layer in layers),
        *(f"attention{layer}" for layer in range(1, depth + 1)),
        *(f"{name}{layer}" for layer in aligned for name in ("nearest", "likeness")),
    ]


class Backbone:
    """Takes its weights from a Transformers DeBERTa-v3 classifier, which can then be dropped."""

    @torch.no_grad()
    def __init__(self, classifier: Any, layers: Sequence[int], placement: Placement) -> None:
        _require_usual(classifier.config, max(layers))
        model = classifier.deberta
        self._verdict = nn.Sequential(classifier.pooler, classifier.classifier).float()
        self._verdict.to(placement.device)
        self.layers, self._device = tuple(layers), placement.device
        self._dtype = getattr(torch, placement.precision)
        self._embeddings = model.embeddings.word_embeddings.to(self._device)
        self._norm = model.embeddings.LayerNorm.to(self._device).float()
        self._encoder = model.encoder.to(self._device)
        positions = self._encoder.LayerNorm.float()(self._encoder.rel_embeddings.weight.float())
        self._span = len(positions) // 2
        stack = [_Layer(layer.float(), positions, self._dtype) for layer in self._encoder.layer]
        self._lower, self._upper = stack[: max(layers)], stack[max(layers) :]
        del self._encoder.layer

    @torch.inference_mode()
    def __call__(self, window: Window) -> States:
        found = self._with_context(window)
        found |= self._by_sentence(found[f"states{max(self.layers)}"].half().float(), window)
        return {
            name: (tensor.half() if tensor.is_floating_point() else tensor.int()).cpu()
            for name, tensor in found.items()
        }

    def _with_context(self, window: Window) -> States:
        padding = [0] * (-len(window.ids) % _LENGTH_STEP)
        ids = torch.tensor(window.ids + padding, device=self._device)
        buckets = self._buckets(len(ids))
        copies = (ids[window.answer, None] == ids[window.context]).nonzero().T
        kept = torch.tensor([0, *range(len(ids))[window.answer]], device=self._device)
        states = self._norm(self._embeddings(ids).float())
        found: States = {}
        for number, layer in enumerate(self._lower, start=1):
            if number - 1 in ALIGNED_LAYERS:
                found |= _alignment(states, window, number - 1)
            mixed, on_context, on_copies = [], [], []
            for scores, values in layer.scores(states, buckets):
                scores[..., len(window.ids) :] = -torch.inf
                shares = scores.softmax(-1)
                mixed.append(shares @ values)
                looked = shares[:, window.answer, window.context]
                on_context.append(looked.sum(-1))
                on_copies.append(looked[:, copies[0], copies[1]])
            context = torch.cat(on_context).float()
            copied = torch.zeros_like(context).index_add_(
                1, copies[0], torch.cat(on_copies).float()
            )
            found[f"attention{number}"] = torch.cat([context, copied]).T
            # After the last attention, the context no longer reaches the answer.
            rows = kept if layer is self._lower[-1] else slice(None)
            states = layer.finish(states[rows], torch.cat(mixed)[:, rows])
            if number in self.layers:
                found[f"states{number}"] = states if rows is kept else states[kept]
        return found

    def _by_sentence(self, lower: Tensor, window: Window) -> States:
        """The sentences lie end to end, each after a copy of [CLS], and see only themselves."""
        sentence_of = torch.from_numpy(window.sentence_of_token).to(self._device)
        places = torch.arange(len(sentence_of), device=self._device) + sentence_of + 1
        length = int(places[-1]) + 1
        states = lower[:1].repeat(length + -length % _LENGTH_STEP, 1)
        states[places] = lower[1:]
        is_start = torch.ones(len(states), dtype=torch.bool, device=self._device)
        is_start[places] = False
        owners, buckets = is_start.cumsum(0), self._buckets(len(states))
        apart = owners[:, None] != owners
        for layer in self._upper:
            mixed = [
                scores.masked_fill_(apart, -torch.inf).softmax(-1) @ values
                for scores, values in layer.scores(states, buckets)
            ]
            states = layer.finish(states, torch.cat(mixed))
        verdicts = self._verdict(states[:, None])
        return {
            "top": states[places],
            "verdicts": torch.cat([verdicts[is_start][sentence_of], verdicts[places]], 1),
        }

    def _buckets(self, length: int) -> Tensor:
        """The row of the position table for each distance, from `length - 1` down to `-length`."""
        from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

        distances = torch.arange(length - 1, -length - 1, -1, device=self._device)
        reach = self._encoder.max_relative_positions
        buckets = make_log_bucket_position(distances, self._span, reach).long()
        return (buckets + self._span).clamp(0, 2 * self._span - 1)


class _Layer:
    """Products are taken in the working precision. Sums and norms stay in float32."""

    def __init__(self, layer: Any, positions: Tensor, dtype: torch.dtype) -> None:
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
        self._project = _linear(
            dtype, attention.query_proj, attention.key_proj, attention.value_proj
        )
        self._merge = _linear(dtype, layer.attention.output.dense)
        self._widen = _linear(dtype, layer.intermediate.dense, gelu=True)
        self._narrow = _linear(dtype, layer.output.dense)
        self._norms = layer.attention.output.LayerNorm, layer.output.LayerNorm

    def scores(self, states: Tensor, buckets: Tensor) -> Iterator[tuple[Tensor, Tensor]]:
        """The attention scores and the values, a few heads at a time."""
        length = len(states)
        projected = self._project(states.to(self._dtype))
        queries, keys, values = (self._by_head(x).contiguous() for x in projected.chunk(3, -1))
        position_keys = self._position_keys.index_select(1, buckets)
        position_queries = self._position_queries.index_select(1, buckets.flip(0).roll(-1))
        step = max(_SCORES_AT_ONCE // length**2, 1) if states.is_cpu else self._heads
        for heads in (slice(first, first + step) for first in range(0, self._heads, step)):
            by_query = _by_distance(queries[heads], position_keys[heads])
            by_key = _by_distance(keys[heads], position_queries[heads])
            scores = by_key.permute(0, 3, 1, 2).contiguous().view(-1, length, length)
            scores.view(by_query.shape).add_(by_query)
            yield scores.baddbmm_(queries[heads], keys[heads].mT), values[heads]

    def finish(self, states: Tensor, mixed: Tensor) -> Tensor:
        """`mixed` holds the attention's result as (head, token, value)."""
        states = self._norms[0](states + self._merge(mixed.transpose(0, 1).flatten(1)))
        return self._norms[1](states + self._narrow(self._widen(states.to(self._dtype))))

    def _by_head(self, states: Tensor) -> Tensor:
        return states.unflatten(-1, (self._heads, -1)).transpose(0, 1)


def _by_distance(states: Tensor, table: Tensor) -> Tensor:
    """Each token's score for its distance from every other, as (head, block, token, other token).

    A row is a stretch of that token's scores by distance, one step on from the row above, so a
    strided view does what a gather would. A block of tokens is scored only on its own distances.
    """
    heads, length, _ = states.shape
    blocks = 8 if length > 640 else 4 if length > 256 else 1
    size = length // blocks
    width = length + size
    distances = table.unfold(1, width, size).mT.flip(1)
    scores = states.unflatten(1, (blocks, size)) @ distances.mT
    strides = (length * width, size * width, width - 1, 1)
    return scores.as_strided((heads, blocks, size, length), strides, size - 1)


def _alignment(states: Tensor, window: Window, layer: int) -> States:
    unit = functional.normalize(states - states[: len(window.ids)].mean(0), dim=-1)
    likeness, nearest = (unit[window.answer] @ unit[window.context].T).max(-1)
    return {f"nearest{layer}": nearest, f"likeness{layer}": likeness}


def _linear(
    dtype: torch.dtype, *parts: nn.Linear, gelu: bool = False
) -> Callable[[Tensor], Tensor]:
    weight = torch.cat([part.weight for part in parts]).to(dtype)
    bias = torch.cat([part.bias for part in parts]).to(dtype)
    return fast_linear(weight, bias, gelu=gelu, usual_rows=256)


def _require_usual(config: Any, depth: int) -> None:
    usual = {
        "model_type": "deberta-v2",
        "relative_attention": True,
        "share_att_key": True,
        "position_biased_input": False,
        "norm_rel_ebd": "layer_norm",
        "hidden_act": "gelu",
        "type_vocab_size": 0,
    }
    if (
        any(getattr(config, key, None) != value for key, value in usual.items())
        or {*config.pos_att_type} != {"c2p", "p2c"}
        or config.to_dict().get("conv_kernel_size")
        or config.to_dict().get("position_buckets", 0) < 1
    ):
        raise HallusieveError(
            "The word-level HalluFormer needs a DeBERTa-v3 model as its backbone."
        )
    if depth > config.num_hidden_layers:
        raise HallusieveError(f"The backbone has {config.num_hidden_layers} layers, not {depth}.")
