"""What the encoder reads for each claim: its best passages, any calculation, and the claim."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

import numpy as np

from hallusieve.grounding.answers import Claim
from hallusieve.grounding.claims import piece_spans
from hallusieve.grounding.claimwise.cues import Span, cues_of
from hallusieve.grounding.claimwise.sources import Sources
from hallusieve.grounding.numbers import Figures, Working
from hallusieve.grounding.terms import content_terms
from hallusieve.records import Floats, Ints, Row
from hallusieve.text.normalising import WORD, well_formed

# In tokens. The claims of an answer share the first figure, within the other two as bounds.
_SHARED_ROOM, _LEAST_ROOM, _MOST_ROOM = 720, 88, 384
# A sentence about records or a table often draws on many of their lines.
_FEWEST_RECORDS, _LEAST_ROOM_OF_RECORDS = 8, 192
# A context that is no longer than this is always read whole.
_SHORT_CONTEXT = 176
# Below this share of words in common, as between languages, words cannot find a claim's passages.
_FEW_IN_COMMON = 0.2
# An opening as short as this says little without its question, which then leads it.
_PHRASE_TOKENS = 10
_QUESTION_CHARACTERS = 240
# After as little as this, such as "Of course!", an answer is still opening.
_GREETING_CHARACTERS = 16


@dataclass(frozen=True, eq=False)
class Reading:
    """`ids` are [CLS] passages calculations [SEP] lead claim [SEP]. The lead begins at `split`.

    The claim's tokens are [CLS] and those from `split` on. For each, `word_of_token` holds its
    place among `words`, or -1, and `cues` what was looked up. `words` are spans of the claim's
    text. `passage_of_token` counts among the `sources`, for the tokens that follow [CLS].
    """

    claim: Claim
    lead: str
    ids: tuple[int, ...]
    split: int
    words: Sequence[Span]
    word_of_token: Ints
    cues: Floats
    workings: Sequence[Working]
    sources: Sources
    passage_of_token: Ints
    is_against_cited: bool = False


class Readings:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        # Neighbouring rows often share a context, which is then parsed and indexed once.
        self._sources = lru_cache(maxsize=8)(partial(Sources, tokenize=self._ids))

    def __call__(
        self,
        row: Row,
        claims: Sequence[Claim],
        confirmed: Sequence[Span] = (),
        cited: Mapping[int, str] | None = None,
    ) -> list[Reading]:
        """A claim that cites sources which are in `cited` is read against those alone."""
        sources = self._sources(row.context, row.tool_uses, row.question)
        workings = Figures(sources.evidence, row.question).workings(claims)
        room, readings = _room(claims, sources), []
        for place, (claim, worked) in enumerate(zip(claims, workings, strict=True)):
            own = sources
            if cited and (named := sorted({c.number for c in claim.citations} & cited.keys())):
                texts = tuple(cited[number] for number in named)
                uses = tuple(use for use in row.tool_uses if use.result in texts)
                own = self._sources(texts, uses, row.question)
                [worked] = Figures(own.evidence, row.question).workings([claim])
            opens = place == 0 or (place == 1 and len(claims[0].text) <= _GREETING_CHARACTERS)
            asked = _asked(row.question) if opens else ""
            reading = self._reading(claim, asked, worked, confirmed, own, room)
            readings.append(replace(reading, is_against_cited=own is not sources))
        return readings

    def pair(self, premise: str, hypothesis: str) -> list[int]:
        """As the backbone read its own training rows."""
        first, second = (ids[:_MOST_ROOM] for ids in self._ids([premise, hypothesis]))
        gap = self._tokenizer.sep_token_id
        return [self._tokenizer.cls_token_id, *first, gap, *second, gap]

    def _reading(
        self,
        claim: Claim,
        asked: str,
        workings: Sequence[Working],
        confirmed: Sequence[Span],
        sources: Sources,
        room: int,
    ) -> Reading:
        [(own, offsets)] = self._encoded([claim.text])
        is_phrase = len(own) <= _PHRASE_TOKENS and not claim.lead and claim.kind == "sentence"
        lead = asked if is_phrase else claim.lead
        shown = " ".join(f"{working.shown}." for working in workings if working.shown)
        chosen = sources.chosen(f"{lead} {claim.text} {shown}", room)
        if is_phrase and asked and len(chosen) > 1 and chosen[-1] in sources.of_user[-1:]:
            chosen.pop()
        led, worked = self._ids([lead, shown])
        tokens, gap = sources.index.tokens, self._tokenizer.sep_token_id
        premise = [token for place in chosen for token in tokens[place]] + worked
        words = [word.span() for word in WORD.finditer(claim.text)] or [(0, len(claim.text))]
        word_of_token = np.array([-1] * (1 + len(led)) + _word_places(words, offsets) + [-1])
        return Reading(
            claim=claim,
            lead=lead,
            ids=(self._tokenizer.cls_token_id, *premise, gap, *led, *own, gap),
            split=len(premise) + 2,
            words=words,
            word_of_token=word_of_token,
            cues=cues_of(claim, words, workings, confirmed, sources, chosen)[word_of_token],
            workings=workings,
            sources=sources,
            passage_of_token=np.repeat(chosen, [len(tokens[place]) for place in chosen]),
        )

    def _ids(self, texts: list[str]) -> list[list[int]]:
        return [ids for ids, _ in self._encoded(texts)]

    def _encoded(self, texts: list[str]) -> list[tuple[list[int], list[Span]]]:
        # A "[SEP]" in somebody's text is text.
        encoded = self._tokenizer(
            [well_formed(text) for text in texts],
            add_special_tokens=False,
            return_offsets_mapping=True,
            split_special_tokens=True,
        )
        return list(zip(encoded["input_ids"], encoded["offset_mapping"], strict=True))


def _room(claims: Sequence[Claim], sources: Sources) -> int:
    """How many tokens of the sources each claim is read with."""
    if sources.index.size <= _SHORT_CONTEXT:
        return _SHORT_CONTEXT
    used = {term for claim in claims for term in content_terms(claim.text)}
    if len(used & sources.found.terms) < _FEW_IN_COMMON * len(used):
        return _MOST_ROOM
    records = sum(bool(passage.fields) for passage in sources.passages)
    is_structured = records >= max(_FEWEST_RECORDS, len(sources.passages) / 4)
    least = _LEAST_ROOM_OF_RECORDS if is_structured else _LEAST_ROOM
    return min(max(_SHARED_ROOM // max(len(claims), 1), least), _MOST_ROOM)


def _asked(question: str) -> str:
    spans = piece_spans(question := well_formed(question))
    return " ".join(question[slice(*spans[-1])].split())[-_QUESTION_CHARACTERS:] if spans else ""


def _word_places(words: Sequence[Span], offsets: Sequence[Span]) -> list[int]:
    starts, ends = np.array(words).T
    places = np.searchsorted(ends, [start for start, _ in offsets], side="right").tolist()
    return [
        place if place < len(words) and starts[place] < end else -1
        for place, (_, end) in zip(places, offsets, strict=True)
    ]
