"""The sampled answers that disagree with the judged one, for a reader to see."""

from collections.abc import Mapping
from math import isnan
from typing import Any, NamedTuple

from hallusieve.evidence import LiveSource
from hallusieve.methods.paragraph import is_paragraph
from hallusieve.records import Ints, Role
from hallusieve.text.normalising import answer_counts, normalise

# A sample that the judge finds this close to the answer is the same one in other words.
_NO_RIVAL = 0.9
_ROLES: tuple[Role, ...] = ("target", "verifier")


class Rivals(NamedTuple):
    """`compared` is the part of the answer that the judge read, if that was not all of it."""

    listed: list[dict[str, Any]] | None = None
    compared: str | None = None


def rivals_of(source: LiveSource, rows: Ints, judges_answer: bool) -> dict[int, Rivals]:
    """For rows that have equally many samples."""
    supports = {role: source.support(role, rows).tolist() for role in _ROLES}
    found = {}
    for position, row in enumerate(rows.tolist()):
        of_row = {role: supports[role][position] for role in _ROLES if source.samples[role][row]}
        found[row] = _of_row(source, row, of_row, judges_answer) if of_row else Rivals()
    return found


def _of_row(
    source: LiveSource, row: int, supports: Mapping[Role, list[float]], judges_answer: bool
) -> Rivals:
    """A sample's support is NaN unless it was compared with the answer as a whole."""
    gist, question = source.models.judge.gist, source.rows[row].question
    answer = "".join(sample.text for sample in source.samples["answer"][row].values()).strip()
    was_compared = any(not isnan(support[0]) for support in supports.values())
    if judges_answer and not was_compared and is_paragraph(answer, question):
        # Whole paragraphs are no rivals, and the spans say more.
        return Rivals([])
    judged = gist(answer, question)
    own_wording = normalise(judged) or None
    listed = []
    for role, support in supports.items():
        samples = source.samples[role][row]
        others = [sample.text for i, sample in samples.items() if not support[i] >= _NO_RIVAL]
        if not others:
            continue
        listed += [
            {"text": text, "count": count, "source": role}
            for text, count in answer_counts(gist(other, question) for other in others)
            if normalise(text) != own_wording
        ]
    return Rivals(listed, judged if was_compared and judged != answer else None)
