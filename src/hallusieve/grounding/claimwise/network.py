"""What is trained: adapters in the backbone's upper layers, and a correction of its verdict."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, pad

from hallusieve.backends.deberta import LENGTH_STEP, Layer
from hallusieve.grounding.claimwise.cues import CUES
from hallusieve.grounding.claimwise.design import ClaimDesign
from hallusieve.grounding.claimwise.encoder import Encoder
from hallusieve.grounding.claimwise.readings import Reading

# The backbone is overconfident on text that is unlike its own.
_TRUST_IN_BACKBONE = 0.5
# So that a few cues are heard beside hundreds of states.
_CUE_VOLUME = 3.0
# Steps that suit the head would be too large for the backbone's inner states.
_ADAPTER_VOLUME = 0.25
# The queries that a layer gives already carry the scale of its attention.
_QUERY_VOLUME = 0.1


class Logits(NamedTuple):
    """That a claim is faulty, that it is contradicted if so, and that each word is at fault.

    `attention` is shaped (token of the claim, token of the passages).
    """

    claim: Tensor
    contradicted: Tensor
    words: Tensor
    attention: Tensor


class ClaimNetwork(nn.Module):
    """Untrained, it gives the verdict of its backbone. `offset` is set after training."""

    offset: Tensor

    def __init__(self, design: ClaimDesign, size: int, layers: int) -> None:
        super().__init__()
        width = design.width
        self.adapters = nn.ModuleList(_Adapter(size, design) for _ in range(layers))
        self.of_token, self.of_cues = nn.Linear(size, width), nn.Linear(CUES, width)
        self.of_claim = nn.Linear(size, width)
        self.word = nn.Sequential(nn.Linear(4 * width, width), nn.GELU(), nn.Linear(width, 1))
        self.correction = _zeroed(nn.Linear(3 * width, 2))
        # Beside the states, a cue such as a number's relevance would take many rows to be heard.
        self.cue_units = nn.Linear(CUES, width)
        self.cue_correction = _zeroed(nn.Linear(2 * width, 2))
        self.trust = nn.Parameter(torch.full((2,), _TRUST_IN_BACKBONE))
        self.register_buffer("offset", torch.zeros(()))

    def forward(self, encoder: Encoder, readings: Sequence[Reading]) -> list[Logits]:
        """The claims' tokens lie end to end, and each attends to its own reading alone."""
        backbone, sizes = encoder.backbone, [len(each.cues) for each in readings]
        joint = [(encoder.states(each.ids), each.split) for each in readings]
        passages = _joined([own[1:split] for own, split in joint])
        states = _joined([torch.cat([own[:1], own[split:]]) for own, split in joint])
        cues = _joined([torch.from_numpy(each.cues).to(states) * _CUE_VOLUME for each in readings])
        longest = max(len(each.ids) for each in readings)
        table = backbone.buckets(longest)
        buckets = [table[longest - 1 - _distances(each).to(table.device)] for each in readings]
        attention = [states.new_zeros(len(each.cues), each.split - 1) for each in readings]
        for layer, adapter in zip(backbone.layers[encoder.joint :], self.adapters, strict=True):
            states = adapter(layer, states, cues, passages, buckets, attention)
        own_states, own_cues = (each[: sum(sizes)].split(sizes) for each in (states, cues))
        openings = torch.stack([each[0] for each in own_states])
        verdicts = backbone.verdict(openings[:, None])[:, encoder.classes]
        return [
            self._head(*each)
            for each in zip(readings, own_states, own_cues, verdicts, attention, strict=True)
        ]

    def _head(
        self, reading: Reading, states: Tensor, cues: Tensor, verdict: Tensor, attention: Tensor
    ) -> Logits:
        tokens = gelu(self.of_token(states) + self.of_cues(cues))
        whole = torch.cat([gelu(self.of_claim(states[0])), tokens.amax(0), tokens.mean(0)])
        entail, neutral, contradict = verdict
        prior = torch.stack([neutral.logaddexp(contradict) - entail, contradict - neutral])
        units = gelu(self.cue_units(cues)) * _CUE_VOLUME
        by_cues = self.cue_correction(torch.cat([units.amax(0), units.mean(0)]))
        claim, contradicted = self.trust * prior + self.correction(whole) + by_cues
        by_token = self.word(torch.cat([tokens, whole.expand(len(tokens), -1)], 1))[:, 0]
        # Tokens outside any word go to one more, which is dropped.
        owners = torch.from_numpy(reading.word_of_token % (len(reading.words) + 1))
        words = by_token.new_zeros(len(reading.words) + 1).scatter_reduce(
            0, owners.to(by_token.device), by_token, "mean", include_self=False
        )
        claim = claim + self.offset
        return Logits(claim, contradicted, words[:-1] + claim.detach(), attention)


class _Adapter(nn.Module):
    """Shifts what a token attends to, and sets what it found there against the token's cues."""

    def __init__(self, size: int, design: ClaimDesign) -> None:
        super().__init__()
        self.projection = nn.Sequential(
            nn.Linear(size, design.rank, bias=False), _zeroed(nn.Linear(design.rank, 3 * size))
        )
        self.of_states = nn.Linear(2 * size, design.width)
        self.of_cues = nn.Linear(CUES, design.width)
        self.shift = _zeroed(nn.Linear(design.width, size))
        volumes = torch.tensor([_QUERY_VOLUME, 1, 1]).repeat_interleave(size) * _ADAPTER_VOLUME
        self.register_buffer("volumes", volumes, persistent=False)

    def forward(
        self,
        layer: Layer,
        states: Tensor,
        cues: Tensor,
        passages: Tensor,
        buckets: Sequence[Tensor],
        attention: Sequence[Tensor],
    ) -> Tensor:
        """The states after the layer. Its shares of attention are added to `attention`."""
        offered = _parts(layer.offer(passages), [each.shape[1] for each in attention])
        projected = layer.project(states)
        projected = projected + (self.projection(states) * self.volumes).to(projected)
        mixed = []
        for own, earlier, distances, total in zip(
            _parts(projected, list(map(len, attention))), offered, buckets, attention, strict=True
        ):
            result, shares = layer.attend_with(own, earlier, distances)
            mixed.append(result.transpose(0, 1))
            total += shares.detach().sum(0)
        found = _joined(mixed)
        both = torch.cat([states, found.flatten(1).float()], 1)
        shift = self.shift(gelu(self.of_states(both) + self.of_cues(cues))) * _ADAPTER_VOLUME
        return layer.finish(states + shift, found.transpose(0, 1))


def _distances(reading: Reading) -> Tensor:
    """From each token of the claim to each of the passages, and then to each of its own."""
    own = np.r_[0, reading.split : len(reading.ids)]
    return torch.from_numpy(own[:, None] - np.r_[1 : reading.split, own])


def _joined(parts: Sequence[Tensor]) -> Tensor:
    rows = torch.cat(list(parts))
    return pad(rows, (0, 0) * (rows.ndim - 1) + (0, -len(rows) % LENGTH_STEP))


def _parts(rows: Tensor, sizes: list[int]) -> Sequence[Tensor]:
    return rows.split([*sizes, len(rows) - sum(sizes)])[:-1]


def _zeroed(layer: nn.Linear) -> nn.Linear:
    for weights in layer.parameters():
        nn.init.zeros_(weights)
    return layer
