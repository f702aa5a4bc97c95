"""The exact arguments of a tool call that nothing before the call gives."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple
from urllib.parse import unquote

from hallusieve.grounding.numbers.days import Day, named_days, numeric_days, relative_days
from hallusieve.records import Row
from hallusieve.text.arguments import ExactValue, exact_values

# Each value is looked for in all the evidence, so a bound on them keeps the time linear.
MOST_VALUES = 200
_LONGEST_QUOTE = 400

_PIECE = re.compile(r"\d+|[^\W\d_]+")
_FIGURE = re.compile(r"\d+(?:[.,]\d+|[ '’\u00a0\u202f]\d{3}(?!\d))*")
_GROUPED = r"\d+(([{thousands}]\d\d)*[{thousands}\s'’]\d\d\d)*([{point}]\d+)?"
_ESCAPE = re.compile(r"\\[nrt]")


class ArgumentFault(NamedTuple):
    """`start:end` is the value's place in the answer. `evidence` is the line most like it."""

    start: int
    end: int
    evidence: str


def argument_faults(row: Row, is_derived: Callable[[str], bool]) -> list[ArgumentFault]:
    """`is_derived` is asked about each value that the row does not hold, without its quotes."""
    values = exact_values(row.answer or "") if row.answer_is_call else []
    # An error that repeats a made-up value, as in "No order 7137", does not vouch for it.
    errors = {use.result for use in row.tool_uses if use.outcome == "failed"}
    results = [use.result for use in row.tool_uses if use.outcome == "returned"]
    texts = [*(text for text in row.sources if text not in errors), *results, row.question]
    known = _Known(list(dict.fromkeys(texts)), " ".join([*row.user_words, row.question]))
    return [
        ArgumentFault(value.start, value.end, known.nearest(value))
        for value in values[:MOST_VALUES]
        if not (known.holds(value) or is_derived(value.text))
    ]


class _Known:
    def __init__(self, texts: list[str], asked: str) -> None:
        self._asked = set(_PIECE.findall(asked.casefold()))
        self._lines = [line.strip() for text in texts for line in text.splitlines()]
        # Results are often JSON, whose escapes would run into the words beside them.
        self._text = _ESCAPE.sub(" ", "\n".join(self._lines)).replace("\\/", "/").casefold()

    def holds(self, value: ExactValue) -> bool:
        text = value.text.casefold()
        match value.kind:
            case "email" | "link":
                return self._holds_address(text)
            case "amount":
                amount = Decimal(re.sub(r"^[-+]|[$€£¥,]", "", text))
                in_cents = "cents" in value.key.split()
                return amount in self._amounts or (in_cents and amount / 100 in self._amounts)
            case "date":
                days = set(numeric_days(text[:10]))
                return any({day, (None, *day[1:])} & self._days for day in days)
            case "phone":
                return self._holds_phone(text)
            case "street":
                return self._holds_street(text)
        return self._holds_run("".join(_PIECE.findall(text.removesuffix(".0"))))

    def nearest(self, value: ExactValue) -> str:
        wanted, key = _pairs(value.text), set(value.key.split())

        def likeness(quote: tuple[str, set[str], set[str]]) -> float:
            _, pairs, words = quote
            shared = len(wanted & pairs) / max(len(wanted), 1)
            return shared + len(key & words) / max(2 * len(key), 1)

        best = max(self._quotes, key=likeness, default=None)
        return best[0] if best and likeness(best) >= 0.5 else ""

    def _holds_address(self, address: str) -> bool:
        """All of it, since a page below a known site, or a longer name, is another address."""
        core = re.sub(r"^([a-z]+://|mailto:)?(www\.)?", "", unquote(address)).rstrip("/")
        whole = rf"(?<![\w.+-])(www\.)?{re.escape(core)}/?(?![\w/-]|\.\w)"
        return core in self._unquoted and bool(re.search(whole, self._unquoted))

    def _holds_phone(self, phone: str) -> bool:
        """Either side may lack the country's code, or have a 0 in its place."""
        digits = "".join(_PIECE.findall(phone.replace("(0)", ""))).lstrip("0")
        national = [digits[length:] for length in (1, 2, 3) if len(digits) - length >= 7]
        spellings = (zero + number for number in national for zero in ("", "0"))
        return self._holds_run(digits, may_end_a_piece=True) or any(map(self._holds_run, spellings))

    def _holds_street(self, address: str) -> bool:
        """Its numbers and most of its words. The others may be spelled out, as "St" is."""
        pieces = _PIECE.findall(address)
        lacking = [piece for piece in pieces if piece not in self._distinct_pieces]
        return not any(map(str.isdecimal, lacking)) and 3 * len(lacking) <= len(pieces)

    def _holds_run(self, run: str, *, may_end_a_piece: bool = False) -> bool:
        """Whether whole pieces spell it, whatever marks and spaces stand between them."""
        joined, ends = self._joined
        start = joined.find(run)
        while start >= 0:
            if (may_end_a_piece or start in ends) and start + len(run) in ends:
                return True
            start = joined.find(run, start + 1)
        return False

    @cached_property
    def _unquoted(self) -> str:
        return unquote(self._text)

    @cached_property
    def _pieces(self) -> list[str]:
        return _PIECE.findall(self._text)

    @cached_property
    def _distinct_pieces(self) -> set[str]:
        return set(self._pieces)

    @cached_property
    def _joined(self) -> tuple[str, set[int]]:
        return "".join(self._pieces), {0, *accumulate(map(len, self._pieces))}

    @cached_property
    def _amounts(self) -> set[Decimal]:
        return {amount for figure in _FIGURE.findall(self._text) for amount in _readings(figure)}

    @cached_property
    def _days(self) -> set[Day]:
        given = {*numeric_days(self._text), *named_days(self._pieces)}
        return given.union(*(relative_days(day, self._asked) for day in given))

    @cached_property
    def _quotes(self) -> list[tuple[str, set[str], set[str]]]:
        quotes = (
            line[start : start + _LONGEST_QUOTE]
            for line in self._lines
            for start in range(0, len(line), _LONGEST_QUOTE)
        )
        return [(quote, _pairs(quote), set(_PIECE.findall(quote.casefold()))) for quote in quotes]


def _readings(figure: str) -> Iterator[Decimal]:
    """With a decimal point or a decimal comma, or else as numbers that stand side by side."""
    spellings = [
        re.sub(rf"[^\d{point}]", "", figure).replace(point, ".")
        for point, thousands in (".,", ",.")
        if re.fullmatch(_GROUPED.format(thousands=thousands, point=point), figure)
    ]
    if not spellings or " " in figure:
        spellings += re.split("[, ]", figure)
    for spelling in spellings:
        with suppress(InvalidOperation):
            yield Decimal(spelling)


def _pairs(text: str) -> set[str]:
    text = text.casefold()
    return {text[start : start + 2] for start in range(len(text) - 1)}
