"""Every day that a text may mean, so that a call's date is doubted only if none of them fits."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from hallusieve.grounding.numbers.moments import WEEKDAYS

# How many words may lie between a day and its month, as in "the 12th to the 15th of May".
_REACH = 6
_DAYS_AWAY = {"tomorrow": 1, "yesterday": -1}
_NUMERIC_DATE = re.compile(r"(?<!\d)(\d{1,4})[-/.年](\d\d?)(?:[-/.月](\d{1,4}))?(?!\d)")

# A year, if one is given, a month and a day.
Day = tuple[int | None, int, int]


def numeric_days(text: str) -> Iterator[Day]:
    """The day may come before or after the month, unless the year leads."""
    for first, second, third in _NUMERIC_DATE.findall(text):
        if len(first) == 4:
            yield int(first), int(second), int(third or 0)
        else:
            year = int(third.rjust(3, "0").rjust(4, "2")) if third else None
            yield year, int(first), int(second)
            yield year, int(second), int(first)


def named_days(pieces: list[str]) -> Iterator[Day]:
    from dateutil.parser import parserinfo

    month_of = parserinfo().month
    for place, piece in enumerate(pieces):
        if month := month_of(piece):
            near = pieces[max(place - _REACH, 0) : place + _REACH]
            following = pieces[place : place + _REACH]
            years = [int(each) for each in following if each.isdecimal() and len(each) == 4]
            for day in (int(each) for each in near if each.isdecimal() and len(each) <= 2):
                yield years[0] if years else None, month, day


def relative_days(given: Day, asked: set[str]) -> list[Day]:
    """What "tomorrow" or "next Friday" may mean, if the given day is today."""
    year, month, day = given
    try:
        today = date(year or 0, month, day)
        steps = [step for word, step in _DAYS_AWAY.items() if word in asked]
        if {"after", "tomorrow"} <= asked:
            steps.append(2)
        for weekday, name in enumerate(WEEKDAYS):
            if name.casefold() in asked:
                ahead = (weekday - today.weekday()) % 7
                steps += [ahead - 7, ahead, ahead + 7]
        days = [today + timedelta(step) for step in steps]
    except (ValueError, OverflowError):
        return []
    return [(each.year, each.month, each.day) for each in days]
