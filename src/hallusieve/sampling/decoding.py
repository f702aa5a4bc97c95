"""Token-by-token sampling from the full distribution, with one random stream per sample."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from jinja2 import TemplateError
from transformers import GenerationConfig, LogitsProcessorList, StoppingCriteriaList

from hallusieve.errors import first_line
from hallusieve.records import Message, Sample
from hallusieve.sampling.base import CUT_OFF, EMPTY, Draw
from hallusieve.sampling.prompts import render
from hallusieve.sampling.token_tree import TokenTree, suits_a_tree
from hallusieve.text.thinking import MARKS, opening_at_end, thinking_spans

# Attention runs over the whole tree, so beyond this size a further prompt costs more than it saves.
_MOST_TREE_TOKENS = 1024
# Enough of a prompt's last tokens to spell any mark of thinking.
_MARK_TOKENS = 40


class _Unanswerable(Exception):
    pass


class Decoder:
    def __init__(self, model: Any, tokenizer: Any, identity: str, shortcuts: bool) -> None:
        self.model = model
        self.tokenizer = tokenizer
        self.identity = identity
        shipped = model.generation_config
        self.end_tokens = {*np.ravel(shipped.eos_token_id).tolist(), tokenizer.eos_token_id} - {
            None
        }
        self._unwritten = self.end_tokens | _special_tokens(tokenizer)
        # A checkpoint's own top-k, top-p or repetition penalty would bend the distribution.
        model.generation_config = GenerationConfig(
            decoder_start_token_id=shipped.decoder_start_token_id,
            forced_bos_token_id=shipped.forced_bos_token_id,
            bos_token_id=shipped.bos_token_id,
        )
        self._tree = TokenTree(model) if shortcuts and suits_a_tree(model.config) else None

    def complete(self, draws: Sequence[Draw], batch_size: int) -> Iterator[dict[Draw, Sample]]:
        """Yield the samples as they finish. At most `batch_size` are written at a time."""
        by_prompt: dict[tuple[Message, ...], list[Draw]] = defaultdict(list)
        for draw in draws:
            by_prompt[draw.messages].append(draw)
        going: list[_Draft] = []
        for group in by_prompt.values():
            try:
                prompt = self._prompt(group)
            except _Unanswerable as failure:
                yield dict.fromkeys(group, Sample("", failure=str(failure)))
                continue
            for start in range(0, len(group), batch_size):
                drafts = [_Draft(draw, prompt, self) for draw in group[start : start + batch_size]]
                if self._tree is None:
                    self._decode_through_generate(drafts)
                    yield {draft.draw: draft.sample() for draft in drafts}
                    continue
                # A few samples run long. New questions fill the rows that the others have left.
                while going and (
                    len(going) + len(drafts) > batch_size or len(self._tree) > _MOST_TREE_TOKENS
                ):
                    yield from _advance(going, self._tree)
                going += drafts
                yield from _advance(going, self._tree)
        while going and self._tree is not None:
            yield from _advance(going, self._tree)

    def text_of(self, tokens: Sequence[int]) -> str:
        return self.tokenizer.decode([token for token in tokens if token not in self._unwritten])

    def _prompt(self, draws: Sequence[Draw]) -> list[int]:
        try:
            prompt = render(draws[0].messages, self.tokenizer)
        except TemplateError as error:
            raise _Unanswerable(
                f"the chat template refuses the messages: {first_line(error)}"
            ) from error
        longest = max(draw.max_new_tokens for draw in draws)
        needed = len(prompt) + (0 if self.model.config.is_encoder_decoder else longest)
        window = getattr(self.model.config, "max_position_embeddings", None)
        if window and needed > window:
            raise _Unanswerable(
                f"prompt and answer need {needed} tokens, but the model reads {window}"
            )
        return prompt

    @torch.inference_mode()
    def _decode_through_generate(self, drafts: list["_Draft"]) -> None:
        """Works for any architecture: `generate` runs greedily and we dictate each token."""

        def dictate(_: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
            dictated = torch.full_like(logits, -torch.inf)
            for i, (draft, row) in enumerate(zip(drafts, logits.float().cpu(), strict=True)):
                if not draft.finished:
                    draft.extend(row)
                dictated[i, draft.tokens[-1]] = 0
            return dictated

        def all_finished(tokens: torch.Tensor, *_: Any, **__: Any) -> torch.Tensor:
            finished = all(draft.finished for draft in drafts)
            return torch.full((len(drafts),), finished, device=tokens.device)

        inputs = torch.tensor([draft.prompt for draft in drafts], device=self.model.device)
        self.model.generate(
            inputs,
            attention_mask=torch.ones_like(inputs),
            max_new_tokens=max(draft.draw.max_new_tokens for draft in drafts),
            do_sample=False,
            logits_processor=LogitsProcessorList([dictate]),
            stopping_criteria=StoppingCriteriaList([all_finished]),
        )


class _Draft:
    """One sample while it is being written."""

    def __init__(self, draw: Draw, prompt: list[int], decoder: Decoder) -> None:
        self.draw = draw
        self.prompt = prompt
        self.decoder = decoder
        self.random = np.random.default_rng(draw.stream(decoder.identity))
        self.tokens: list[int] = []
        self.logprobs: list[float] = []
        self.opening = opening_at_end(decoder.tokenizer.decode(prompt[-_MARK_TOKENS:]))
        self.finished = False

    def extend(self, logits: torch.Tensor) -> None:
        log_probabilities = logits.log_softmax(-1).numpy()
        # Gumbel-max: unlike a search in cumulative sums, it is not upset by float noise.
        gumbel = -np.log(self.random.standard_exponential(len(log_probabilities)))
        token = int(np.argmax(log_probabilities + self.draw.temperature * gumbel))
        self.tokens.append(token)
        self.logprobs.append(float(log_probabilities[token]))
        self.finished = (
            token in self.decoder.end_tokens
            or len(self.tokens) >= self.draw.max_new_tokens
            or (self.draw.single_line and self.draw.answer_in(self._written())[1])
        )

    def sample(self) -> Sample:
        if not np.isfinite(sum(self.logprobs)):
            return Sample("", failure="the model's output overflowed; use a higher precision")
        text, line_ended = self.draw.answer_in(self._written())
        thought = self._thinking_tokens()
        is_cut_off = not (line_ended or self.tokens[-1] in self.decoder.end_tokens)
        if thought and (is_cut_off or not text):
            return Sample("", tokens=len(self.tokens), defect=CUT_OFF if is_cut_off else EMPTY)
        kept = [each for position, each in enumerate(self.logprobs) if position not in thought]
        sample = Sample(text, sum(kept) / len(kept), len(kept), dropped_tokens=len(thought))
        return sample._replace(
            ends_at_limit=not is_cut_off and len(kept) == self.draw.max_new_tokens
        )

    def _written(self, tokens: int | None = None) -> str:
        return self.opening + self.decoder.text_of(self.tokens[:tokens])

    def _thinking_tokens(self) -> set[int]:
        """Their positions, with those of the white space that follows the thinking."""
        written, positions = self._written(), range(len(self.tokens))

        def end_of(position: int) -> int:
            return len(self._written(position + 1))

        thought: set[int] = set()
        for start, end in thinking_spans(written):
            resumed = len(written) - len(written[end:].lstrip())
            first = bisect_right(positions, start, key=end_of)
            last = bisect_left(positions, resumed, key=end_of)
            thought |= {*range(first, last + 1 if end_of(last) <= resumed else last)}
        return thought


def _special_tokens(tokenizer: Any) -> set[int]:
    """Without those that mark thinking, which must stay in the text to be found there."""
    added = tokenizer.added_tokens_decoder
    names = {token: each.content for token, each in added.items() if each.special}
    names |= dict(zip(tokenizer.all_special_ids, tokenizer.all_special_tokens, strict=True))
    marks = [
        opening + MARKS[opening] for opening in MARKS if opening.startswith((*names.values(),))
    ]
    return {token for token, name in names.items() if not any(name in mark for mark in marks)}


def _advance(going: list[_Draft], tree: TokenTree) -> Iterator[dict[Draw, Sample]]:
    """Give each draft a token, and take out those that it finishes."""
    logits = tree.next_logits([draft.prompt + draft.tokens for draft in going])
    for draft, row in zip(going, logits, strict=True):
        draft.extend(row)
    if finished := {draft.draw: draft.sample() for draft in going if draft.finished}:
        going[:] = [draft for draft in going if not draft.finished]
        yield finished
