"""Powers of ten in all their notations, which are one number and not two."""

import re
from decimal import Decimal

import regex

# Enough to write out any power of ten that a double can hold.
MOST_DIGITS = 400

_PLAIN = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻−–‑", "0123456789+----", ",")
# Every text is searched for this, and `re` skips to the next digit far faster than `regex` does.
_HINT = re.compile(r"[0-9](?:[eE][-−–‑+]?[0-9]|(?<=10)(?:\^|\*\*|[⁰¹²³⁴-⁹⁺⁻]))")
_FACTOR = r"(?P<factor>(?:[1-9][0-9]{0,11}(?:,[0-9]{3}){0,3}|0?(?=\.0*[1-9]))(?:\.[0-9]{1,20})?)"
_EXPONENT = r"(?P<exponent>[-−–‑+]?[0-9]{1,3})"
_POWER = regex.compile(
    rf"""
    (?<![\p{{Latin}}\d_.^\#])
    (?: {_FACTOR} [eE] {_EXPONENT}
      | (?: (?<!/) {_FACTOR} \ ?(?:[×x*·⋅]|\\times|\\cdot)\ ? )?
        10 (?: (?:\^|(?<!\*\*10)\*\*) (?: {_EXPONENT} | \{{{_EXPONENT}\}} | \({_EXPONENT}\) )
             | (?P<exponent>[⁺⁻]?[⁰¹²³⁴-⁹]{{1,3}}) )
    )
    (?![\p{{Latin}}\p{{N}}_^] | \.\d)
    """,
    regex.VERBOSE,
)


def plain_powers(text: str) -> str:
    """With "1e-5", "1 × 10^-5" and "10⁻⁵" all written as "0.00001"."""
    return _POWER.sub(_written_out, text) if _HINT.search(text) else text


def powers(text: str) -> list[tuple[Decimal, int]]:
    """The factor and the exponent of each number that is written with a power of ten."""
    return list(map(_read, _POWER.finditer(text))) if _HINT.search(text) else []


def _read(found: regex.Match[str]) -> tuple[Decimal, int]:
    factor, exponent = (found["factor"] or "1"), found["exponent"]
    return Decimal(factor.translate(_PLAIN)), int(exponent.translate(_PLAIN))


def _written_out(found: regex.Match[str]) -> str:
    factor, exponent = _read(found)
    digits = format(factor.scaleb(exponent).normalize(), "f")
    return digits if len(digits) <= MOST_DIGITS else found[0]
