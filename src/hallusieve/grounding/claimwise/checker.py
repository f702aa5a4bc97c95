"""An answer and its context in; a score and the doubtful words out."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from hallusieve.backends.integers import integer_placement
from hallusieve.files.chats.echoes import without_statements
from hallusieve.grounding.answers import parse_answer
from hallusieve.grounding.claimwise.encoder import Encoder
from hallusieve.grounding.claimwise.judging import Judged, calculations, judge_claims, marked_spans
from hallusieve.grounding.claimwise.lookups import citable, known_texts, looked_up, wrong_arguments
from hallusieve.grounding.claimwise.model import ClaimModel
from hallusieve.grounding.claimwise.readings import Reading, Readings
from hallusieve.grounding.exact import confirmed
from hallusieve.grounding.languages import unread_language
from hallusieve.grounding.scoring import DOUBTFUL, Grounding
from hallusieve.grounding.standing import STANDING_VERSION, admitted
from hallusieve.records import Row
from hallusieve.text.hashing import digest, file_digest
from hallusieve.text.normalising import well_formed

# Part of the key of a stored check: raise it with any change to how a row is read or looked up.
_READING_VERSION = 3
_ROWS_AT_ONCE = 32


class Examined(NamedTuple):
    """What is left for the network to read, and the faults that need none."""

    readings: Sequence[Reading]
    faults: list[dict[str, Any]]


class ClaimChecker:
    """`states` is a folder that keeps what the backbone's joint layers computed."""

    reads_calls = True

    def __init__(
        self,
        weights: Path,
        device: str = "auto",
        precision: str = "auto",
        states: Path | None = None,
    ) -> None:
        self._weights, self.model = weights, ClaimModel.load(weights)
        self.encoder = Encoder(self.model.design, integer_placement(device, precision), states)
        self.model.network.to(self.encoder.placement.device)

    @cached_property
    def identity(self) -> str:
        return digest("claims", file_digest(self._weights), self.encoder.checkpoint.identity)

    @cached_property
    def fingerprint(self) -> str:
        model = self.encoder.checkpoint.stored_as(self.identity)
        return digest(model, _READING_VERSION, self.encoder.placement.precision)

    def inputs(self, row: Row) -> tuple[Any, ...]:
        plain = row.question, row.context, row.answer, row.tool_uses, row.answer_is_call
        if not (row.user_words or row.tool_uses):
            return plain
        return *plain, row.user_words, row.messages, STANDING_VERSION

    def why_unread(self, row: Row, languages: Collection[str]) -> str | None:
        answer = well_formed(row.answer or "")
        if row.answer_is_call:
            return None
        if not parse_answer(answer).claims:
            return "the answer has no word"
        if language := unread_language(answer, row.sources, languages):
            return (
                f"the answer seems to be in the language {language!r}, and the checker reads "
                f"only {', '.join(languages)}"
            )
        return None

    def check(self, rows: Sequence[Row]) -> Iterator[Grounding]:
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            given = rows[start : start + _ROWS_AT_ONCE]
            read = admitted([without_own_words(row) for row in given], self.encoder.verdicts)
            readings = self.encoder.readings
            examined = [
                examine(row if row.answer_is_call else each.row, readings, citable(row))
                for row, each in zip(given, read, strict=True)
            ]
            answers = [each.readings for each in examined]
            with closing(judge_claims(self.model.network, self.encoder, answers)) as judged:
                for each, own, claims in zip(read, examined, judged, strict=True):
                    found = verdict_on(
                        self._with_miscited(each.row, claims), own.faults, self.model
                    )
                    spans = [*found.spans, *(span for c in claims for span in calculations(c))]
                    yield each.in_own_words(replace(found, spans=spans))

    def _with_miscited(self, row: Row, claims: list[Judged]) -> list[Judged]:
        """A claim that fails its cited sources is read again, to see if another supports it."""
        places = [
            place
            for place, claim in enumerate(claims)
            if claim.reading.is_against_cited and claim.score > DOUBTFUL
        ]
        if not places:
            return claims
        readings = examine(row, self.encoder.readings).readings
        [again] = judge_claims(self.model.network, self.encoder, [[readings[p] for p in places]])
        backed = {p: own for p, own in zip(places, again, strict=True) if own.score <= DOUBTFUL}
        return [claim._replace(elsewhere=backed.get(p)) for p, claim in enumerate(claims)]


def without_own_words(row: Row) -> Row:
    """The assistant cannot vouch for a thing by passing it to a tool, or by having it echoed."""
    uses = []
    for use in row.tool_uses:
        adds_nothing = use.outcome == "returned" and not use.result
        uses.append(
            use._replace(arguments="" if adds_nothing else without_statements(use.arguments))
        )
    return replace(row, tool_uses=tuple(uses))


def examine(row: Row, readings: Readings, cited: dict[int, str] | None = None) -> Examined:
    if row.answer_is_call:
        return Examined([], list(wrong_arguments(row)))
    parsed = parse_answer(well_formed(row.answer or ""))
    read = readings(row, parsed.claims, confirmed(parsed, known_texts(row)), cited)
    return Examined(read, list(looked_up(row, parsed, cited or {})))


def verdict_on(
    claims: Sequence[Judged], faults: Sequence[dict[str, Any]], model: ClaimModel
) -> Grounding:
    """An answer is as doubtful as its worst claim. One that is not doubtful has no span."""
    score = max([0.0, *(claim.score for claim in claims), *(each["score"] for each in faults)])
    if score <= DOUBTFUL:
        return Grounding(score, [])
    marked = [
        span
        for claim in claims
        for span in marked_spans(claim, model.word_threshold)
        if not any(span["start"] < each["end"] and each["start"] < span["end"] for each in faults)
    ]
    return Grounding(score, sorted([*faults, *marked], key=lambda span: span["start"]))
