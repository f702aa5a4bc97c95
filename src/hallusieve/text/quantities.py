"""Numbers in a text, by their value."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import regex
from text_to_num import alpha2digit

from hallusieve.text.caching import cached_by_text
from hallusieve.text.exponents import MOST_DIGITS, powers
from hallusieve.text.normalising import well_formed
from hallusieve.text.signs import MINUS, plain_signs

# Labels and the inputs of trained weights read these words, and must not change with a library.
_UP_TO_TWENTY = """zero one two three four five six seven eight nine ten eleven twelve thirteen
fourteen fifteen sixteen seventeen eighteen nineteen twenty"""
DIGITS_OF_WORD = {word: str(value) for value, word in enumerate(_UP_TO_TWENTY.split())}

_SCALES = {"dozen": 12, "hundred": 10**2, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_NUMBER = regex.compile(
    rf"""
    (?:(?<![\p{{Latin}}\d] | \d\.) | (?={MINUS})) (?P<currency>\p{{Sc}}\ ?)?
    (?P<sign>(?<![\d)%]\ ){MINUS})?                     # "9 -3" is a subtraction
    (?P<digits>(?:[0-9]{{1,3}}(?:,[0-9]{{3}}){{1,9}} | [0-9]{{1,{MOST_DIGITS}}} | (?=\.[0-9]))
               (?:\.[0-9]{{1,{MOST_DIGITS}}})?)
    (?:/(?P<over>[1-9][0-9]{{0,29}}))? (?![0-9]) (?:\ (?P<scale>{"|".join(_SCALES)})\b)?
    (?<=[^.\s])
    """,
    regex.VERBOSE,
)
_UNIT = regex.compile(r" ?%|(?: \p{Ll}+){0,2}")
# "1.10" may be a version and "007" a code.
_MORE_THAN_A_VALUE = regex.compile(r"0\d.*|.*\.\d*[1-9]0+")


class Quantity(NamedTuple):
    value: Fraction
    unit: str = ""


def values(text: str) -> list[Fraction]:
    return [_value(found) for found in _NUMBER.finditer(plain_signs(text))]


@cached_by_text
def quantity(text: str, may_be_code: bool = True) -> Quantity | None:
    """Of a text that is nothing but a number, perhaps with a unit: "$1,200" or "15 inches"."""
    text = plain_signs(text).strip().removesuffix(".")
    if not (found := _NUMBER.match(text)) or not _UNIT.fullmatch(text, found.end()):
        return None
    if may_be_code and not found["currency"] and _MORE_THAN_A_VALUE.fullmatch(found["digits"]):
        return None
    return Quantity(_value(found), (found["currency"] or "").strip() + text[found.end() :].strip())


def opposite_signs(first: str, second: str) -> set[Fraction]:
    """The numbers of the first text whose sign the second reverses, where neither has both.

    The sign of an exponent counts too.
    """
    if not (has_sign(first) or has_sign(second)):
        return set()
    of_second = set(powers(second))
    mirrored = {
        Fraction(factor.scaleb(exponent)): Fraction(factor.scaleb(-exponent))
        for factor, exponent in powers(first)
        if (factor, -exponent) in of_second
    }
    if not mirrored and MINUS not in plain_signs(first) and MINUS not in plain_signs(second):
        return set()
    these, those = _in_any_form(first), _in_any_form(second)
    mirrored |= {-value: -mirror for value, mirror in mirrored.items()}
    others = those - these
    return {value for value in these - those if -value in others or mirrored.get(value) in others}


@cached_by_text
def has_sign(text: str) -> bool:
    """Of a number or of an exponent, perhaps. Few texts have one, and each is in many pairs."""
    return MINUS in plain_signs(text) or bool(powers(text))


@cached_by_text
def _in_any_form(text: str) -> frozenset[Fraction]:
    return frozenset(values(alpha2digit(well_formed(text), "en", 0)))


def spelt(value: Fraction) -> str:
    """As a decimal where that is exact, so that equal values are equal texts."""
    decimal = Decimal(value.numerator) / value.denominator
    return format(decimal, "f") if decimal == value else str(value)


def _value(found: regex.Match[str]) -> Fraction:
    # In integers, since each operation on a Fraction is slow.
    above, below = Decimal(found["digits"].replace(",", "")).as_integer_ratio()
    above *= _SCALES.get(found["scale"], 1)
    return Fraction(-above if found["sign"] else above, below * int(found["over"] or 1))
