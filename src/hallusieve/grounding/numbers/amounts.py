"""The numbers of a text, each with its sign, precision, scale and unit."""

import unicodedata
from collections.abc import Iterator

import regex
from text_to_num import text2num

from hallusieve.grounding.numbers.moments import moments_in
from hallusieve.grounding.numbers.records import Amount, Moment
from hallusieve.grounding.numbers.units import CURRENCIES, UNITS
from hallusieve.text.quantities import DIGITS_OF_WORD

_SCALES = {"dozen": 12, "hundred": 1e2, "thousand": 1e3, "lakh": 1e5, "million": 1e6, "crore": 1e7}
_SCALES |= {"billion": 1e9, "trillion": 1e12, "mn": 1e6, "bn": 1e9, "mio": 1e6, "mrd": 1e9}
_SCALES |= {
    "millionen": 1e6,
    "millones": 1e6,
    "milhões": 1e6,
    "milliarden": 1e9,
    "万": 1e4,
    "亿": 1e8,
}
_LETTERS = {"k": 1e3, "m": 1e6, "b": 1e9}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_PARTS |= {"three": 3, "four": 4, "five": 5, "ten": 10}
_COMPOUNDS = {("hour", "minute"): 60, ("minute", "second"): 60, ("day", "hour"): 24}
_COMPOUNDS |= {("ft", "inch"): 12, ("lb", "oz"): 16, ("year", "month"): 12, ("week", "day"): 7}
_TENS = "thirty forty fifty sixty seventy eighty ninety"
_WORDS = [*DIGITS_OF_WORD, *_TENS.split()]

_AMOUNT = regex.compile(
    r"""
    (?: (?<![\p{Latin}\d_]|\d[.,]) | (?<=\bFY)(?=\d{4}) )
    (?: (?P<open>\()?
        # After a number or a word, a dash makes a range or a name.
        (?: (?<![\w%)/+-]|[\d%]\ (?=[-–])) (?P<sign>[-−–+]) | (?P<sign>(?i:minus|negative))\ )?
        (?: (?P<currency>[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CHF|JPY|INR|CAD|AUD) \ {0,3} )?
        (?P<open>\()? (?(currency)(?P<sign>[-−])?)
        (?: (?:(?P<whole>[0-9]{1,3})\ )? (?P<above>[1-9])/(?P<below>[2-8])(?![\d/])
          | (?:(?P<whole>[0-9]{1,3})\ ?)? (?P<glyph>[¼½¾⅓⅔⅛])
          | (?P<digits> [0-9]{1,3}(?:[\ \u00a0\u202f'][0-9]{3}(?!\d)){1,4}(?:[.,][0-9]{1,2}(?!\d))?
                      | [0-9]{1,40}(?:[.,][0-9]{1,20}){0,6} | (?<![.)])\.[0-9]{1,20} ) )
        (?:st\b|nd\b|rd\b|th\b)? (?(open)(?P<close>\))?)
      | (?i: (?P<above>an?|one|two|three|four)[\ -](?P<part>third|quarter|fifth|tenth)s?
             (?:\ of\ an?(?=\ \L<units>\b)|(?=\ of\b|[.,])|(?<=thirds|fifths))
           | (?P<part>half) (?:\ an?(?=\ (?:\L<units>|\L<scales>)\b))?
           | (?P<above>one|two|three|four|nine)\ in\ (?P<part>three|four|five|ten)
           | (?P<words>\L<words>\b (?:(?:[\ -]|(?<=hundred|thousand)\ and\ )
                                      (?:\L<words>|hundred|thousand)\b){0,8})
           | (?P<one>an?)
             (?=\ (?:\w+\ and\ a\ half|hour|week|dozen|hundred|thousand|million|billion)\b) ) \b
    )
    (?P<half>\ and\ a\ half)?
    (?: \ ?(?P<scale>(?i:\L<scales>))s?(?!\p{Latin})
      | (?P<letter>[kKMB]|(?(currency)[mb]|m(?=\ (?:euro|dollar|pound))))\b )?
    (?: [\ \u00a0\u202f-]?(?P<unit>(?i:\L<units>))(?!(?<=\p{L})\p{Latin}|(?<=\p{Sc})\ ?\d) )?
    (?P<half>\ and\ a\ half)? (?(close)|(?(open)(?P<close>\))?))
    """,
    regex.VERBOSE,
    words=_WORDS,
    scales=list(_SCALES),
    units=list(UNITS),
)
_GROUPED = regex.compile(r"[1-9]\d{0,2}(?:([.,])\d{2,3}(?=\1))*[.,]\d{3}")
_SPACES = regex.compile(r"[\s']")
_HEADING_SCALE = regex.compile(
    r"(?i)(?<![\d.]\s?)\b(?:(thousand|million|billion)s?|millionen|millones|milhões|mio"
    r"|(?<=\p{Sc}\s?)(k|m|bn|mn)|(0{3})s?)\b(?<!,000)"
)


def figures_in(text: str) -> tuple[list[Amount], list[Moment]]:
    moments = moments_in(text)
    letters = list(text)
    for moment in moments:
        letters[moment.start : moment.end] = "_" * (moment.end - moment.start)
    amounts: list[Amount] = []
    for found in _AMOUNT.finditer("".join(letters)):
        for amount in _read(found):
            last = amounts[-1] if amounts else amount
            between = text[last.end : amount.start]
            if (size := _COMPOUNDS.get((last.unit, amount.unit))) and between in ("", " ", " and "):
                amount = amount._replace(start=last.start, value=last.value * size + amount.value)
                amounts.pop()
            amounts.append(amount)
    # The last number of a range or a size has the unit of them all.
    for index in range(len(amounts) - 1, 0, -1):
        first, second = amounts[index - 1 : index + 1]
        if (
            text[first.end : second.start].strip() in ("-", "–", "to", "x", "×")
            and not first.is_year
        ):
            is_range = first.scale == 1 and 0 < first.value < second.value < 10 * first.value
            scale = second.scale if is_range else first.scale
            amounts[index - 1] = first._replace(unit=first.unit or second.unit, scale=scale)
    return amounts, moments


def scales_in(text: str) -> set[float]:
    """Of headings such as "in thousands" and "£m"."""
    names = (found[0].lower() for found in _HEADING_SCALE.finditer(text))
    return {(_SCALES | _LETTERS).get(name) or _SCALES.get(name[:-1], 1e3) for name in names}


def _read(found: regex.Match[str]) -> Iterator[Amount]:
    digits = _SPACES.sub("", found["digits"] or "")
    try:
        value, step, also = _decimal(digits) if digits else (*_in_words(found), None)
    except ValueError:
        # A version, an address, or a list without spaces.
        for piece in regex.finditer(r"\d+", found["digits"] or ""):
            start = found.start("digits") + piece.start()
            yield Amount(start, start + len(piece[0]), float(piece[0]))
        return
    unit = UNITS.get((found["unit"] or "").lower(), "")
    if currency := found["currency"]:
        unit = UNITS.get(currency.lower()) or UNITS.get(currency[-1], "")
    scale = _SCALES.get((found["scale"] or "").lower()) or _LETTERS.get(
        (found["letter"] or "").lower(), 1.0
    )
    # Neither "€1.452" nor "4.000 kg" is likely to have three decimals.
    if also and also > value and scale == 1 and (unit == "€" or digits.endswith("00")):
        value, step, also = also, 1.0, value
    if found["part"] and not unit and not found["scale"]:
        value, step, unit = 100 * value, 5.0, "%"
    if found["half"]:
        value, step = value + 0.5, 0.1
    is_year = len(digits) == 4 and digits == found[0].strip("()") and 1500 < value < 2100
    start, end = found.span()
    # Brackets around a measure or a year hold an aside, and around money they mark a loss.
    is_loss = found["close"] and not is_year and (unit in ("", "%") or unit in CURRENCIES)
    if is_loss or (found["sign"] or "+") != "+":
        value = -value
    if found[0].startswith("(") and not is_loss:
        start, end = start + 1, end - found[0].endswith(")")
    yield Amount(start, end, value, step, scale, unit, is_year, also)


def _decimal(digits: str) -> tuple[float, float, float | None]:
    """The value, the place of the last digit, and the value by the other convention."""
    marks = [mark for mark in digits if mark in ".,"]
    also = None
    if _GROUPED.fullmatch(digits) and len(set(marks)) == 1:
        whole = float(digits.replace(marks[0], ""))
        if marks != ["."]:
            return whole, 1.0, whole / 1000 if len(marks) == 1 else None
        also = whole
    if not marks:
        return float(digits), 1.0, None
    before, _, after = digits.rpartition(marks[-1])
    before = before.replace("," if marks[-1] == "." else ".", "")
    return float(f"{before}.{after}"), 10.0 ** -len(after), also


def _in_words(found: regex.Match[str]) -> tuple[float, float]:
    if found["glyph"]:
        return int(found["whole"] or 0) + unicodedata.numeric(found["glyph"]), 0.01
    if found["below"]:
        return int(found["whole"] or 0) + int(found["above"]) / int(found["below"]), 0.01
    if found["part"]:
        above = DIGITS_OF_WORD.get((found["above"] or "").lower(), 1)
        return int(above) / _PARTS.get(found["part"].lower(), 2), 0.05
    return (1.0 if found["one"] else float(text2num(found["words"].lower(), "en"))), 1.0
