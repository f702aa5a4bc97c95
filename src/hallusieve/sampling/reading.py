"""Passing finished texts through a causal model, and keeping only summaries of its inner states."""

import copy
import inspect
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from jinja2 import TemplateError
from torch import Tensor
from transformers import Cache

from hallusieve.errors import MissingEvidence, first_line
from hallusieve.records import Message
from hallusieve.sampling.prompts import render, reply_tokens
from hallusieve.sampling.recipes import OVER_THE_PROMPT, RECIPES, Part
from hallusieve.sampling.summaries import (
    OF_ATTENTION,
    OF_LOGITS,
    OF_STATES,
    Reading,
    Reply,
    Summary,
)
from hallusieve.sampling.token_tree import Pass, TokenTree, cache_argument

Wanted = Mapping[Reply, Collection[Summary]]
# Each summary's values at every position that it takes.
_Found = dict[Summary, Tensor]

# Attention is (layers × heads × new tokens × all tokens), so a long text is read in parts.
_TOKENS_PER_PART = 64
# Attention runs over the whole tree, so long replies are better read a few at a time.
_MOST_REPLY_TOKENS = 512


class Reader:
    """With a `tree`, what prompts or replies begin with in common is computed once."""

    def __init__(self, model: Any, tokenizer: Any, tree: TokenTree | None) -> None:
        self.model = model
        self.tokenizer = tokenizer
        self.tree = tree
        # The latest prompt that was summarised itself. The next is likely to begin like it.
        self._earlier: tuple[list[int], _Found] = [], {}
        self._cache_argument = cache_argument(model)
        self._can_skip_logits = "logits_to_keep" in inspect.signature(model.forward).parameters

    def read(self, wanted: Wanted) -> Iterator[dict[Reply, Reading]]:
        """Yield the replies to one prompt at a time, which is read once for all of them."""
        by_prompt: dict[tuple[Message, ...], dict[Reply, Collection[Summary]]] = defaultdict(dict)
        for reply, summaries in wanted.items():
            by_prompt[reply.messages][reply] = summaries
        for messages, group in by_prompt.items():
            try:
                prompt = render(messages, self.tokenizer)
            except TemplateError as error:
                refusal = f"the chat template refuses the messages: {first_line(error)}"
                yield dict.fromkeys(group, refusal)
                continue
            yield self._replies_to(prompt, group)

    @torch.inference_mode()
    def _replies_to(self, prompt: list[int], wanted: Wanted) -> dict[Reply, Reading]:
        tokens = {
            reply: prompt + reply_tokens(reply.text, prompt, self.tokenizer) for reply in wanted
        }
        window = getattr(self.model.config, "max_position_embeddings", None)
        readings: dict[Reply, Reading] = {
            reply: f"prompt and answer need {len(own)} tokens, but the model reads {window}"
            for reply, own in tokens.items()
            if window and len(own) > window
        }
        if not (fitting := {reply: own for reply, own in tokens.items() if reply not in readings}):
            return readings
        cue = len(prompt) - 1
        if self.tree is None:
            read = self._one_by_one(fitting, cue, wanted)
        else:
            read = self._in_groups(self.tree, fitting, cue, wanted)
        for reply, found in read:
            kept = {summary: RECIPES[summary.name][1](each) for summary, each in found.items()}
            if all(each.isfinite().all() for each in kept.values()):
                readings[reply] = {summary: each.numpy() for summary, each in kept.items()}
            else:
                readings[reply] = "the model's output overflowed; use a higher precision"
        return readings

    def _in_groups(
        self, tree: TokenTree, tokens: Mapping[Reply, list[int]], cue: int, wanted: Wanted
    ) -> Iterator[tuple[Reply, _Found]]:
        """Replies of which the same is asked share their passes."""
        groups: dict[frozenset[Summary], list[Reply]] = defaultdict(list)
        for reply in tokens:
            groups[frozenset(wanted[reply])].append(reply)
        # Those that need the prompt's own outputs go first, and leave it cached for the others.
        for summaries in sorted(groups, key=lambda each: not _over_the_prompt(each)):
            replies = groups[summaries]
            size = max(_MOST_REPLY_TOKENS // max(len(tokens[each]) - cue for each in replies), 1)
            for start in range(0, len(replies), size):
                batch = replies[start : start + size]
                found = self._together(tree, [tokens[each] for each in batch], cue, summaries)
                yield from zip(batch, found, strict=True)

    def _together(
        self, tree: TokenTree, texts: Sequence[list[int]], cue: int, summaries: Collection[Summary]
    ) -> list[_Found]:
        early, (earlier_prompt, earlier) = _over_the_prompt(summaries), self._earlier
        known = 0
        if earlier.keys() >= set(early):
            known = _common_length(earlier_prompt, texts[0][:cue])
        firsts = {summary: known if summary in early else cue for summary in summaries}
        parts = [
            {each: [earlier[each][:known]] if known and each in early else [] for each in summaries}
            for _ in texts
        ]
        options, predicts = _options(summaries), _asks(summaries, OF_LOGITS)
        size = _TOKENS_PER_PART if predicts or options["output_attentions"] else _MOST_REPLY_TOKENS
        shown = slice(min(firsts.values()), None)
        with_logits = slice(cue, None) if predicts else slice(0)
        with self._showing_attention(options["output_attentions"]):
            for done in tree.passes(texts, shown, with_logits, size, **options):
                for tokens, path, own in zip(texts, done.paths, parts, strict=True):
                    for summary, first in firsts.items():
                        if part := _part_of(done, tokens, path, first, cue):
                            own[summary].append(RECIPES[summary.name][0](part, summary))
        found = [{summary: torch.cat(each) for summary, each in own.items()} for own in parts]
        if early:
            self._earlier = texts[0][:cue], {summary: found[0][summary] for summary in early}
        return found

    def _one_by_one(
        self, tokens: Mapping[Reply, list[int]], cue: int, wanted: Wanted
    ) -> Iterator[tuple[Reply, _Found]]:
        """Works for any architecture: each reply goes on from a copy of the prompt's cache."""
        early = _over_the_prompt({summary for reply in tokens for summary in wanted[reply]})
        before, cache = self._pass(next(iter(tokens.values()))[:cue], 0, cue, early, None)
        for reply, own in tokens.items():
            parts, _ = self._pass(own, cue, cue, wanted[reply], copy.deepcopy(cache))
            yield reply, {each: torch.cat([*before.get(each, ()), *parts[each]]) for each in parts}

    def _pass(
        self, tokens: list[int], first: int, cue: int, summaries: Collection[Summary], cache: Any
    ) -> tuple[dict[Summary, list[Tensor]], Any]:
        """Over the tokens from `first` on. `cache` holds those before, and the one returned all."""
        options = _options(summaries) | {"use_cache": True}
        if self._can_skip_logits and not _asks(summaries, OF_LOGITS):
            options["logits_to_keep"] = 1
        found: dict[Summary, list[Tensor]] = {summary: [] for summary in summaries}
        for start in range(first, len(tokens), _TOKENS_PER_PART):
            stop = min(start + _TOKENS_PER_PART, len(tokens))
            inputs = torch.tensor([tokens[start:stop]], device=self.model.device)
            with self._showing_attention(options["output_attentions"]):
                output = self.model(inputs, **options, **{self._cache_argument: cache})
            cache = next((each for each in output.values() if isinstance(each, Cache)), None)
            if cache is None:
                raise MissingEvidence("needs a target that caches its keys and values")
            part = Part(output, tokens, start, stop, cue)
            for summary, parts in found.items():
                parts.append(RECIPES[summary.name][0](part, summary))
        return found, cache

    @contextmanager
    def _showing_attention(self, wanted: bool) -> Iterator[None]:
        """The fast kernels never form the weights. Sampling gets those kernels back."""
        if not wanted:
            yield
            return
        usual = self.model.config._attn_implementation
        self.model.set_attn_implementation("eager")
        try:
            yield
        finally:
            self.model.set_attn_implementation(usual)


def _asks(summaries: Collection[Summary], names: Collection[str]) -> bool:
    return any(summary.name in names for summary in summaries)


def _options(summaries: Collection[Summary]) -> dict[str, Any]:
    return {
        "output_hidden_states": _asks(summaries, OF_STATES),
        "output_attentions": _asks(summaries, OF_ATTENTION),
    }


def _over_the_prompt(summaries: Collection[Summary]) -> list[Summary]:
    return [summary for summary in summaries if summary.name in OVER_THE_PROMPT]


def _common_length(first: Sequence[int], second: Sequence[int]) -> int:
    differences = (i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))


def _part_of(done: Pass, tokens: list[int], path: list[int], first: int, cue: int) -> Part | None:
    """What the pass has read of one text, from the position `first` on."""
    if not (read := [i for i in range(first, len(path)) if path[i] in done.slots]):
        return None
    start, stop = read[0], read[-1] + 1
    own = path[start:stop]
    rows = [slot - done.slots.start for slot in own]
    # A text's slots rise along it, so these are in its order.
    logit_rows = [row for row, slot in enumerate(done.with_logits) if slot in own]
    return Part(done.output, tokens, start, stop, cue, rows, logit_rows, path[:stop])
