"""Token-by-token sampling from the full distribution, with one random stream per sample."""

import copy
import inspect
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from jinja2 import TemplateError
from transformers import DynamicCache, GenerationConfig, LogitsProcessorList, StoppingCriteriaList

from hallusieve.errors import first_line
from hallusieve.records import Sample
from hallusieve.sampling.base import Draw
from hallusieve.sampling.prompts import render

# Architectures whose cache is plain keys and values, which can be cut and copied row by row.
_PLAIN_CACHE = {"gpt2", "gpt_neox", "llama", "mistral", "mixtral", "qwen2", "qwen3"}


class Decoder:
    def __init__(self, model: Any, tokenizer: Any, identity: str, shortcuts: bool) -> None:
        self.model = model
        self.tokenizer = tokenizer
        self.identity = identity
        shipped = model.generation_config
        self.end_tokens = {*np.ravel(shipped.eos_token_id).tolist(), tokenizer.eos_token_id} - {
            None
        }
        # A checkpoint's own top-k, top-p or repetition penalty would bend the distribution.
        model.generation_config = GenerationConfig(
            decoder_start_token_id=shipped.decoder_start_token_id,
            forced_bos_token_id=shipped.forced_bos_token_id,
            bos_token_id=shipped.bos_token_id,
        )
        self._shares_cache = (
            shortcuts
            and model.config.model_type in _PLAIN_CACHE
            and not getattr(model.config, "sliding_window", None)
        )
        # Transformers renamed this argument within version 5.
        has_new_name = "cache" in inspect.signature(model.forward).parameters
        self._cache_argument = "cache" if has_new_name else "past_key_values"
        self._last_prompt: list[int] = []
        self._last_cache = DynamicCache()

    @torch.inference_mode()
    def complete(self, draws: Sequence[Draw]) -> list[Sample]:
        """One sample for each draw. All share one prompt."""
        try:
            prompt = render(draws[0].messages, self.tokenizer)
        except TemplateError as error:
            failure = f"the chat template refuses the messages: {first_line(error)}"
            return [Sample("", failure=failure)] * len(draws)
        longest = max(draw.max_new_tokens for draw in draws)
        needed = len(prompt) + (0 if self.model.config.is_encoder_decoder else longest)
        window = getattr(self.model.config, "max_position_embeddings", None)
        if window and needed > window:
            failure = f"prompt and answer need {needed} tokens, but the model reads {window}"
            return [Sample("", failure=failure)] * len(draws)

        drafts = [_Draft(draw, self) for draw in draws]
        if self._shares_cache:
            self._decode_from_shared_cache(prompt, drafts)
        else:
            self._decode_through_generate(prompt, drafts, longest)
        return [draft.sample() for draft in drafts]

    def _decode_from_shared_cache(self, prompt: list[int], drafts: list["_Draft"]) -> None:
        """Read the prompt once for all samples, and drop each row as it finishes."""
        logits = self._read_prompt(prompt).expand(len(drafts), -1)
        cache = copy.deepcopy(self._last_cache)
        cache_rows = [0] * len(drafts)
        while True:
            for draft, row in zip(drafts, logits.float().cpu(), strict=True):
                draft.extend(row)
            going = [i for i, draft in enumerate(drafts) if not draft.finished]
            if not going:
                return
            if (kept := [cache_rows[i] for i in going]) != list(range(len(set(cache_rows)))):
                cache.reorder_cache(torch.tensor(kept))
            drafts, cache_rows = [drafts[i] for i in going], list(range(len(going)))
            logits = self._step([draft.tokens[-1:] for draft in drafts], cache)

    def _read_prompt(self, prompt: list[int]) -> torch.Tensor:
        """Extend the previous prompt's cache, so that a few-shot prefix is computed once."""
        previous, self._last_prompt = self._last_prompt, []
        shared = 0
        while shared < min(len(previous), len(prompt) - 1) and previous[shared] == prompt[shared]:
            shared += 1
        if not shared:
            self._last_cache = DynamicCache()
        elif surplus := len(previous) - shared:
            self._last_cache.crop(-surplus)
        logits = self._step([prompt[shared:]], self._last_cache)
        self._last_prompt = prompt
        return logits

    def _step(self, tokens: list[list[int]], cache: Any) -> torch.Tensor:
        inputs = torch.tensor(tokens, device=self.model.device)
        output = self.model(
            inputs, use_cache=True, logits_to_keep=1, **{self._cache_argument: cache}
        )
        return output.logits[:, -1]

    def _decode_through_generate(
        self, prompt: list[int], drafts: list["_Draft"], longest: int
    ) -> None:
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

        inputs = torch.tensor([prompt] * len(drafts), device=self.model.device)
        self.model.generate(
            inputs,
            attention_mask=torch.ones_like(inputs),
            max_new_tokens=longest,
            do_sample=False,
            logits_processor=LogitsProcessorList([dictate]),
            stopping_criteria=StoppingCriteriaList([all_finished]),
        )


class _Draft:
    """One sample while it is being written."""

    def __init__(self, draw: Draw, decoder: Decoder) -> None:
        self.draw = draw
        self.decoder = decoder
        self.random = np.random.default_rng(draw.stream(decoder.identity))
        self.tokens: list[int] = []
        self.log_probability = 0.0
        self.finished = False

    def extend(self, logits: torch.Tensor) -> None:
        log_probabilities = logits.log_softmax(-1).numpy()
        # Gumbel-max: unlike a search in cumulative sums, it is not upset by float noise.
        gumbel = -np.log(self.random.standard_exponential(len(log_probabilities)))
        token = int(np.argmax(log_probabilities + self.draw.temperature * gumbel))
        self.tokens.append(token)
        self.log_probability += float(log_probabilities[token])
        self.finished = (
            token in self.decoder.end_tokens
            or len(self.tokens) >= self.draw.max_new_tokens
            or (self.draw.single_line and "\n" in self._text())
        )

    def sample(self) -> Sample:
        if not np.isfinite(self.log_probability):
            return Sample("", failure="the model's output overflowed; use a higher precision")
        text = self._text().partition("\n")[0] if self.draw.single_line else self._text()
        return Sample(text.strip(), self.log_probability / len(self.tokens), len(self.tokens))

    def _text(self) -> str:
        tokens = [token for token in self.tokens if token not in self.decoder.end_tokens]
        return self.decoder.tokenizer.decode(tokens, skip_special_tokens=True).lstrip()
