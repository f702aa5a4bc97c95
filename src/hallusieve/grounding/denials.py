"""The parts of an answer that its system prompt speaks against.

A prompt holds few of the facts, so that it lacks a claim means nothing. Of what a checker doubts,
only that counts of which the prompt says something else.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from hallusieve.grounding.claims import claims_of
from hallusieve.grounding.loans import SAME_SUBJECT, differs, values_in
from hallusieve.grounding.remarks import addresses_user
from hallusieve.grounding.retrieval import Context
from hallusieve.grounding.scoring import Grounding
from hallusieve.grounding.terms import content_terms, is_negated, is_number, name_terms, terms
from hallusieve.records import Row
from hallusieve.text.normalising import well_formed

# Most rows of a log have the same prompt.
_indexed = lru_cache(maxsize=8)(Context)


class Touched(NamedTuple):
    """A claim on a subject of the prompt. With `has_rival`, words alone show that they differ."""

    start: int
    end: int
    has_rival: bool


def touched_claims(row: Row) -> Iterator[Touched]:
    """The row's context is its prompt."""
    prompt, question = _indexed(row.context), well_formed(row.question)
    named = name_terms(question)
    for claim in claims_of(well_formed(row.answer or ""), question):
        wanted = {*claim.terms, *content_terms(claim.topic)}
        # What a prompt says of France does not speak against an answer about Peru.
        if prompt.vocabulary.lacks(named & wanted, question):
            continue
        values = values_in(claim.text) - named
        # A short answer may leave its subject to the question.
        subjects = [
            {term for term in own if not is_number(term)} - values
            for own in (claim.terms, content_terms(claim.topic))
        ]
        if any(map(prompt.matches, subjects)):
            closest = prompt.sentences[prompt.closest(wanted)]
            held = set(content_terms(closest))
            is_same_subject = any(len(own & held) > SAME_SUBJECT * len(own) for own in subjects)
            # A prompt's "never" is mostly an order, so only the checker can tell what it denies.
            is_order = is_negated(closest) and values <= held
            # "You are a guide for Acme" gives a role, and its names are no rivals of others.
            is_role = addresses_user(closest) and not any(map(is_number, values))
            may_deny = is_same_subject and not (is_order or is_role)
            has_rival = may_deny and differs(closest, claim, values - held)
            yield Touched(claim.start, claim.end, has_rival)


def denial(found: Grounding, row: Row, claims: Sequence[Touched]) -> Grounding | None:
    """The part of a checker's finding that the prompt speaks against, if there is one."""
    spans = [span for span in found.spans if _is_denied(span, row, claims)]
    length = len((row.answer or "").strip())
    # An answer of one claim has that claim's score, even if that is too low for a span.
    if any(claim.has_rival and claim.end - claim.start == length for claim in claims):
        return Grounding(found.score, spans)
    return Grounding(max(span["score"] for span in spans), spans) if spans else None


def _is_denied(span: Mapping[str, Any], row: Row, claims: Sequence[Touched]) -> bool:
    """The evidence may also be the user's words, which an answer may rightly correct."""
    own = [claim for claim in claims if claim.start < span["end"] and span["start"] < claim.end]
    quoted = set(terms(span["evidence"]))
    is_from_prompt = bool(quoted) and quoted <= _indexed(row.context).vocabulary.terms
    if own and is_from_prompt and span.get("kind") == "contradicted":
        return True
    return any(claim.has_rival for claim in own)
