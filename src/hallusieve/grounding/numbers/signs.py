"""What the words beside a number say of it, such as its sign, and the brackets that give none."""

import regex

from hallusieve.grounding.answers.records import Claim
from hallusieve.grounding.numbers.labels import WORD
from hallusieve.grounding.numbers.records import Amount

_FALL = r"(?:fell|fall(?:s|en)?|drop(?:s|ped)?|(?:decreas|declin|reduc)(?:e[sd]?|ing)|reduction)"
_FALL_BEFORE = regex.compile(
    rf"(?ir)\b(?:{_FALL}|down|shr[au]nk|lower|loss)(?: by| of)?"
    r"(?: about| around| roughly| approximately| nearly| almost| over)? \Z"
)
_FALL_AFTER = regex.compile(rf"(?i) (?:{_FALL}|lower|less|fewer|loss)\b")
_FALL_ASKED = regex.compile(rf"(?i)\b{_FALL}\b")
_RISE_ASKED = regex.compile(r"(?i)\b(?:increase|rise|grow|change)")
# What parts the two sizes of one change, as in "fell by $243, or 15%".
_RESTATING = regex.compile(r",? (?:or |\()(?:about |by )?| ")
_NEAR = 40
_RISES = {"rose", "risen", "rise", "grew", "grown", "growth", "increase", "increased", "higher"}
_NO_SUMS = {"left", "leaves", "leaving", "remain", "remains", "remaining", "average", "averaged"}
_SUMS = {"total", "together", "altogether", "combined", "all"}
_SIDES = {"over": 1, "above": 1, "more": 1, "under": -1, "below": -1, "less": -1, "fewer": -1}


def with_signs(amounts: list[Amount], claim: Claim, question: str) -> list[Amount]:
    text = claim.text
    signed: list[Amount] = []
    for amount in amounts:
        # Within a sentence, brackets seldom mark a loss.
        if claim.kind == "sentence" and amount.start and text[amount.start] == "(":
            amount = amount._replace(
                start=amount.start + 1, end=amount.end - 1, value=abs(amount.value)
            )
        if amount.end - amount.start >= len(text.rstrip(".")):
            is_fall = _FALL_ASKED.search(question) and not _RISE_ASKED.search(question)
        elif signed and signed[-1].is_fall:
            is_fall = _RESTATING.fullmatch(text, signed[-1].end, amount.start)
        else:
            is_fall = None
        before = text[max(0, amount.start - _NEAR) : amount.start]
        is_fall = is_fall or _FALL_BEFORE.search(before) or _FALL_AFTER.match(text, amount.end)
        amount = amount._replace(is_fall=bool(is_fall) and amount.value > 0)
        signed.append(_described(amount, text, signed[-1].end if signed else 0))
    return signed


def _described(amount: Amount, text: str, start: int) -> Amount:
    """By the nearest words of its own clause, after the number that ends at `start`."""
    before = WORD.findall(text[start : amount.start].lower().rpartition(",")[2])[-3:]
    after = WORD.findall(text[amount.end : amount.end + _NEAR].lower().partition(",")[0])[:1]
    beside = {*before, *after}
    last = next((word for word in reversed(before) if word != "than"), "")
    # "It rose to 20%" gives a level, and no change.
    is_rise = bool(beside & _RISES) and last not in ("to", "from")
    return amount._replace(
        is_rise=is_rise and amount.value > 0 and not amount.is_fall,
        side=0 if amount.value < 0 or beside & {"no", "not"} else _SIDES.get(last, 0),
        is_no_sum=bool(beside & _NO_SUMS) and not beside & _SUMS,
    )
