"""What is read from a text, and what is said about it."""

from typing import Literal, NamedTuple

WAYS = (
    "copied",
    "other sign",
    "other unit",
    "rounded",
    "converted",
    "calculated",
    "counted",
    "unfounded",
)


class Working(NamedTuple):
    """How the number at `start:end` of a claim's text follows from the context.

    `chance` estimates how often a wrong number of this precision would be excused in this way,
    and `relevance` is how well the words around the operands match those around the claim.
    """

    start: int
    end: int
    way: str
    chance: float = 0.0
    relevance: float = 0.0
    shown: str = ""


class Amount(NamedTuple):
    """ "-$1.5m" has the value -1.5, the step 0.1, the scale 1e6 and the unit "$"."""

    start: int
    end: int
    value: float
    step: float = 1.0
    scale: float = 1.0
    unit: str = ""
    is_year: bool = False
    # "1.250" is also 1250, and "1,250" also 1.25.
    also: float | None = None
    # Words give its sign, as in "fell by 4%".
    is_fall: bool = False
    is_rise: bool = False
    # 1 after "more than", and -1 after "less than".
    side: int = 0
    # Words call it what no sum of parts is, as in "£40 left" and "an average of 12".
    is_no_sum: bool = False


class Moment(NamedTuple):
    """Each reading is (year, month, day) with 0 for what is left out, (minute,) or (weekday,)."""

    start: int
    end: int
    kind: Literal["date", "time", "weekday"]
    readings: tuple[tuple[int, ...], ...]


def spelt(value: float) -> str:
    return f"{value:,.{2 if abs(value) >= 10 else 4}f}".rstrip("0").removesuffix(".")
