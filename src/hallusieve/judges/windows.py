"""Fitting a pair into a model's input without losing any part of either answer."""

from typing import Any

import numpy as np

from hallusieve.records import ENTAIL, Floats, Pair
from hallusieve.text.normalising import well_formed

# Part of an NLI judge's fingerprint: raise it with any change here.
WINDOWING_VERSION = 1
# Text that is cut at a token boundary can come back a token or two longer.
_SLACK = 2


def framed(pair: Pair) -> tuple[str, str]:
    """Both answers behind the question, which gives a bare name or number its meaning."""
    if not pair.question:
        return pair.premise, pair.hypothesis
    return f"{pair.question} {pair.premise}", f"{pair.question} {pair.hypothesis}"


def windows(pair: Pair, tokenizer: Any, max_length: int) -> list[list[tuple[str, str]]]:
    """Inputs for an over-long pair, indexed [part of hypothesis][part of premise].

    The question gives way first, from its start. Answers that still do not fit are cut into parts.
    """
    room = max_length - tokenizer.num_special_tokens_to_add(pair=True) - 2 * _SLACK
    premise, hypothesis, question = (_token_starts(text, tokenizer) for text in pair)
    spare = room - len(premise) - len(hypothesis)
    if spare >= 0:
        kept = min(spare // 2, len(question))
        return [[framed(pair._replace(question=pair.question[question[-kept] :] if kept else ""))]]
    hypothesis_room = min(len(hypothesis), max(room // 2, room - len(premise)))
    premise_parts = _parts(pair.premise, premise, room - hypothesis_room)
    return [
        [(premise_part, hypothesis_part) for premise_part in premise_parts]
        for hypothesis_part in _parts(pair.hypothesis, hypothesis, hypothesis_room)
    ]


def combine(verdicts: Floats) -> Floats:
    """Each part of the hypothesis takes its best support, and the worst of them decides."""
    best = verdicts[np.arange(len(verdicts)), verdicts[..., ENTAIL].argmax(1)]
    return best[best[:, ENTAIL].argmin()]


def _token_starts(text: str, tokenizer: Any) -> list[int]:
    encoded = tokenizer(well_formed(text), add_special_tokens=False, return_offsets_mapping=True)
    return [start for start, _ in encoded["offset_mapping"]]


def _parts(text: str, token_starts: list[int], most_tokens: int) -> list[str]:
    """The fewest parts of about equal length."""
    if len(token_starts) <= most_tokens:
        return [text]
    count = -(-len(token_starts) // most_tokens)
    cuts = [token_starts[len(token_starts) * part // count] for part in range(1, count)]
    return [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]
