"""Whether the user only passes on what the assistant, or somebody else, told them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import takewhile

from hallusieve.files.chats.echoes import statement_keys
from hallusieve.files.chats.transcripts import by_speaker
from hallusieve.grounding.loans import HEARSAY, Loan
from hallusieve.grounding.remarks import addresses_user, asks, is_personal
from hallusieve.grounding.retrieval import Context
from hallusieve.grounding.terms import content_terms
from hallusieve.records import ENTAIL, Message, Pair, Triple

_LIKELY = 0.5
# The claims of one answer lean on the same few messages.
_indexed = lru_cache(maxsize=8)(Context)


def replied_first(messages: tuple[Message, ...]) -> set[str]:
    """The keys of the statements that nobody made before the assistant did."""
    first: dict[str, str] = {}
    for role, text in _spoken(messages):
        for key in statement_keys(text):
            first.setdefault(key, role)
    return {key for key, role in first.items() if role == "assistant"}


def is_general(loan: Loan) -> bool:
    """As opposed to a detail of the user's own."""
    return not (is_personal(loan.remark.text) or addresses_user(loan.claim.text))


def origin_pairs(loan: Loan, messages: tuple[Message, ...]) -> list[Pair]:
    """If any of these is an entailment, the remark is not the origin of the claim."""
    claim, remark = loan.claim, loan.remark
    if remark.is_pasted or remark.asks:
        return []
    pairs = [Pair(remark.setting, HEARSAY)] if remark.setting and is_general(loan) else []
    before = takewhile(
        lambda each: each[0] != "user" or remark.text not in each[1], _spoken(messages)
    )
    replies = _indexed(tuple(text for role, text in before if role == "assistant"))
    if replies.matches(remark.terms.intersection(claim.terms)):
        told = replies.text(p for p in replies.evidence(claim) if not asks(replies.sentences[p]))
        pairs += [Pair(told, claim.statement)] if told else []
    return pairs


def is_second_hand(
    loan: Loan, origins: Sequence[Pair], verdicts: Mapping[Pair, Triple] | None
) -> bool:
    """Without `verdicts`, if an earlier reply has all the words of the claim."""
    if verdicts is not None:
        return any(verdicts[pair][ENTAIL] > _LIKELY for pair in origins)
    told = (pair.premise for pair in origins if pair.hypothesis != HEARSAY)
    return any(set(content_terms(text)).issuperset(loan.claim.terms) for text in told)


@lru_cache(maxsize=1)
def _spoken(messages: tuple[Message, ...]) -> list[tuple[str, str]]:
    return [(who or role, text) for role, content in messages for who, text in by_speaker(content)]
