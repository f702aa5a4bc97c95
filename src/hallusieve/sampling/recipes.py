"""How each summary is taken from a model's output."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from hallusieve.errors import MissingEvidence
from hallusieve.sampling.summaries import Summary

# Keeps the logarithm finite where a head gives a token nothing.
_LEAST_ATTENTION = 1e-12


@dataclass(frozen=True)
class Part:
    """The model's output for `tokens[start:stop]`. Its tensors have those positions first."""

    output: Any
    tokens: Sequence[int]
    start: int
    stop: int
    # The position of the prompt's last token, at which the reply's first one is written.
    cue: int
    # In an output for several texts: where this one's positions lie, their logits, and the tokens
    # that they attend to.
    rows: list[int] | None = None
    logit_rows: list[int] | None = None
    columns: list[int] | None = None

    def logprobs(self, _: Summary) -> Tensor:
        # Nothing follows the last token, and what stands in for that is cut off later.
        following = torch.tensor([*self.tokens, 0][self.start + 1 : self.stop + 1])
        logprobs = self._logits().log_softmax(-1)
        return logprobs.gather(1, following.to(logprobs.device)[:, None])[:, 0].cpu()

    def entropies(self, _: Summary) -> Tensor:
        return torch.special.entr(self._logits().softmax(-1)).sum(-1).cpu()

    def states(self, summary: Summary) -> Tensor:
        states = self.output.hidden_states
        chosen = [_taken(states[n][0], 0, self.rows) for n in summary.among(len(states) - 1)]
        return torch.stack([each.float().cpu() for each in chosen], 1)

    def attention(self, summary: Summary) -> Tensor:
        return torch.stack(list(self._attention(summary)), 1)

    def self_attention(self, summary: Summary) -> Tensor:
        layers = self._attention(summary)
        return torch.stack([each.diagonal(self.start, 0, 2).T.clone() for each in layers], 1)

    def lookback(self, summary: Summary) -> Tensor:
        written = torch.arange(self.start, self.stop)[:, None] - self.cue + 1
        ratios = []
        for layer in self._attention(summary):
            on_prompt, on_reply = layer[..., : self.cue].mean(-1), layer[..., self.cue :].sum(-1)
            ratios.append(on_prompt / (on_prompt + on_reply / written))
        return torch.stack(ratios, 1)

    def _logits(self) -> Tensor:
        return _taken(self.output.logits[0], 0, self.logit_rows).float()

    def _attention(self, summary: Summary) -> Iterator[Tensor]:
        """Of each layer: (position, head, every token)."""
        layers = [each for each in getattr(self.output, "attentions", ()) or () if each is not None]
        if not layers:
            raise MissingEvidence("needs attention weights, which this target does not give")
        for number in summary.among(len(layers)):
            weights = _taken(_taken(layers[number][0], 1, self.rows), 2, self.columns)
            weights = weights.float().cpu().transpose(0, 1)
            # A sliding window has dropped the earliest tokens.
            padding = self.stop - weights.shape[-1], len(self.tokens) - self.stop
            yield torch.nn.functional.pad(weights, padding)


def _taken(values: Tensor, axis: int, places: list[int] | None) -> Tensor:
    if places is None:
        return values
    return values.index_select(axis, torch.tensor(places, device=values.device))


# What each summary takes from a part, and what it keeps of the positions from the cue onwards.
RECIPES: dict[str, tuple[Callable[[Part, Summary], Tensor], Callable[[Tensor], Tensor]]] = {
    "logprobs": (Part.logprobs, lambda found: found[:-1]),
    "entropies": (Part.entropies, lambda found: found[:-1]),
    "token_states": (Part.states, lambda found: found[1:]),
    "last_state": (Part.states, lambda found: found[-1]),
    "mean_state": (Part.states, lambda found: found[1:].mean(0)),
    "prompt_state": (Part.states, lambda found: found[0]),
    "attention": (Part.attention, lambda found: found[1:]),
    "self_attention": (Part.self_attention, lambda found: found[1:]),
    "log_self_attention": (
        Part.self_attention,
        lambda found: (found + _LEAST_ATTENTION).log().sum(0),
    ),
    "lookback": (Part.lookback, lambda found: found[:-1].mean(0)),
}
# These take the positions before the cue too.
OVER_THE_PROMPT = ("log_self_attention",)
