"""Which dashes and words are the sign of a number, and which join a range, a date or a name."""

import regex
from text_to_num import alpha2digit

from hallusieve.text.caching import cached_by_text
from hallusieve.text.exponents import plain_powers

MINUS = "−"

_DASHES = str.maketrans(
    dict.fromkeys("‐‑‒–﹣－", "-") | {"➖": MINUS, "\u00a0": " ", "\u202f": " "}
)
_SYMBOL = r"(?:[\p{No}π√∞]|\\[a-z]{2}|[xyz](?![\w-]))"
_HINT = regex.compile(rf"(?i)[-−—+(][^\d\n]{{0,8}}\d|[-−]{_SYMBOL}|minus|negative")
_IN_WORDS = regex.compile(r"(?i)\b(?P<sign>minus|negative)(?P<rest>(?:[ -]\p{L}++){1,8})")
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]"
_CURRENCY = r"(?:[A-Z]{0,3}\\?\p{Sc}|(?:[A-Z]{3}|Rs\.?)(?=\ ?\d))\ ?"
# What a dash joins when it follows at once: COVID-19, 2020-01, 5%-9%, 5$-9$, a.m.-5, 3月-5月, +/-5.
_JOINED = rf"""
    (?: [[\p{{L}}\p{{M}}\p{{N}})\]}}%°′″]--{_UNSPACED}] (?:\*\*|[_"'’”.`])?
      | \d\ ?\p{{Sc}} | \d{_UNSPACED}{{1,2}} | \+/? | (?<!-[\d.,]+)[\w\ ]-(?!−)
    )"""
_OPERAND = r"(?:[\d)%]|\b[b-z])\ "
_COPULA = r"\b(?:is|was|of)"
_SIGNED = regex.compile(
    rf"""
    (?: (?P<minus>
          (?<!{_JOINED}) \\?[-−]
        | (?<=\d[eE]|\b(?:UTC|GMT)) [-−]
        | (?<=^|\s) (?<!\d\ ) —
        # Elsewhere, a dash before a space is a bullet, a pause or a subtraction.
        | (?<=[=(⟦]\ ?|(?<!\d\ ?)\p{{Sc}}|(?<!answer\ ){_COPULA}\ ) -[\ ]
        | (?<!{_JOINED}|{_OPERAND}) −[\ ]
        | (?<!{_OPERAND}|(?i:plus\ or\ |plus[-/])) \b(?i:minus|negative)[-\ ]
        )
      | (?<!{_JOINED}|{_OPERAND}|\+) \+
      # Accountants write a loss as ($40). Elsewhere, brackets hold an aside.
      | (?<=(?:\A|[:=|]|{_COPULA})\ ?) (?P<minus>\() (?=\p{{Sc}}[\d.,]+\))
    )
    (?P<before>(?:\*\*)?(?:{_CURRENCY})?) (?P<digits>\d*+(?:[.,]\d++)*+) (?<=\d)
    | (?<!{_JOINED}|{_OPERAND}|-) (?P<minus>[-−]) (?P<before>) (?P<digits>) (?={_SYMBOL})
    """,
    regex.VERBOSE | regex.VERSION1,
)
_RANGE_START = regex.compile(r"(?r)(?<![\d.,−-])(?P<currency>\p{Sc})?(?P<digits>\d[\d.,]*) \Z")
_TIGHT_BULLET = regex.compile(r"(?m)^ *-(?!(?:[A-Z]{1,3}|Rs\.?) ?[\d\p{Sc}])\p{L}{2}")
_LONGEST_NUMBER = 40


@cached_by_text
def plain_signs(text: str) -> str:
    """With `MINUS` right before the digits of each negative number, and nowhere else.

    "-$40", "$-40" and "minus $40" all become "$−40", and "+40" becomes "40".
    Powers of ten are written out, so that an exponent's sign is not taken for a number's.
    """
    text = plain_powers(text if text.isascii() else text.translate(_DASHES))
    if not _HINT.search(text):
        return text.replace(MINUS, "-")
    text = _IN_WORDS.sub(_in_digits, text)
    has_bullets = _TIGHT_BULLET.search(text) is not None
    pieces, done = [], 0
    for found in _SIGNED.finditer(text):
        start = found.start()
        preceding = text[max(start - _LONGEST_NUMBER, 0) : start]
        opens_line = preceding.rstrip(" ")[-1:] in ("", "\n")
        if found["minus"] == "-" and (
            (has_bullets and opens_line) or _ends_range(preceding, found)
        ):
            continue
        sign = MINUS if found["minus"] else ""
        pieces += [text[done:start].replace(MINUS, "-"), found["before"], sign, found["digits"]]
        done = found.end() + 1 if found["minus"] == "(" else found.end()
    return "".join(pieces) + text[done:].replace(MINUS, "-")


def _in_digits(found: regex.Match[str]) -> str:
    rest = alpha2digit(found["rest"][1:], "en", 0)
    return f"{found['sign']} {rest}" if rest[0].isdigit() else found[0]


def _ends_range(preceding: str, found: regex.Match[str]) -> bool:
    """As in "1990 -1995" and "$5 -$20", but not "in 2020 -5%": two rising numbers of one form."""
    if not (start := _RANGE_START.search(preceding)):
        return False
    low, high = start["digits"], found["digits"]
    is_alike = (start["currency"] and found["before"]) or len(low) == len(high) > 1
    return bool(is_alike) and (len(low), low) < (len(high), high)
