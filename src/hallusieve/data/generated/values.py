"""Random values, each with the other ways to write it and with wrong ones that look like it."""

import calendar
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

_SYLLABLES = "al bar cor del en fen gal har is jun kel lor mar nor os pel quin ros sel tor ul ven"
_FIRST_NAMES = """Ada Bruno Chloe Dev Elena Farid Grace Hiro Ines Jamal Karin Luis Mei Noah Olga
Pavel Rosa Sam Tariq Uma Victor Wendy Yusuf Zoe"""
_LAST_NAMES = """Abbott Baptiste Chen Dvorak Evans Fischer Garcia Haddad Ito Jensen Kowalski Lopez
Murphy Novak Owusu Patel Rossi Silva Tanaka Walsh"""
_CITIES = """Lisbon Denver Osaka Nairobi Lyon Perth Krakow Austin Quito Leeds Hanoi Turin Calgary
Porto Seattle Geneva Mumbai Cairo Dublin Boston"""
_NUMBER_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
fourteen fifteen sixteen seventeen eighteen nineteen twenty"""
# A unit, the same unit in other words, and a unit that it could be mistaken for.
_UNITS = {
    "GB": ("gigabytes", "MB"),
    "kg": ("kilograms", "pounds"),
    "g": ("grams", "ounces"),
    "mg": ("milligrams", "grams"),
    "km": ("kilometres", "miles"),
    "m": ("metres", "feet"),
    "miles": ("mi", "km"),
    "mph": ("miles per hour", "km/h"),
    "km/h": ("kilometres per hour", "mph"),
    "°C": ("degrees Celsius", "°F"),
    "seconds": ("sec", "minutes"),
    "minutes": ("min", "hours"),
    "hours": ("hrs", "days"),
    "days": ("days", "weeks"),
    "weeks": ("weeks", "months"),
    "months": ("months", "years"),
    "years": ("years", "months"),
}


@dataclass(frozen=True)
class Value:
    """`stored` is how a database holds it, in `unit` if its key names one. `forms` all mean it."""

    stored: object
    forms: tuple[str, ...]
    wrong: tuple[str, ...] = ()
    unit: str = ""


def invented_word(random: Random) -> str:
    return "".join(random.sample(_SYLLABLES.split(), 2)).capitalize()


def draw(kind: str, random: Random) -> Value:
    """`kind` is a name and its arguments, such as "measure 5 90 kg"."""
    name, *arguments = kind.split()
    if name in _TEXTS:
        text = _TEXTS[name](random, *arguments)
        return Value(text, (text,))
    return _QUANTITIES[name](random, *arguments)


def _whole(random: Random, low: str, high: str) -> int:
    """Even on a log scale, and often round, as real quantities are."""
    number = round(int(low) * (int(high) / int(low)) ** random.random())
    return round(number, 2 - len(str(number))) if random.random() < 0.5 else number


def _near(number: int, random: Random) -> int:
    digits = str(number)
    swapped = int(digits[:-2] + digits[:-3:-1])
    others = [number + 1, number + 10, number * 2, number * 10, number // 2, swapped]
    return random.choice([other for other in others if other not in (number, 0)])


def _written(number: int) -> list[str]:
    return [f"{number:,}", str(number), *_NUMBER_WORDS.split()[number : number + 1]]


def _count(random: Random, low: str, high: str) -> Value:
    number = _whole(random, low, high)
    forms = _written(number)
    if number > 1000 and (rounded := round(number, 2 - len(str(number)))) != number:
        forms += [f"about {rounded:,}", f"{'over' if number > rounded else 'nearly'} {rounded:,}"]
    return Value(number, tuple(forms), tuple(_written(_near(number, random))))


def _measure(random: Random, low: str, high: str, unit: str) -> Value:
    number = _whole(random, low, high)
    return _with_unit(number, _written(number), _written(_near(number, random)), unit)


def _decimal(random: Random, low: str, high: str, unit: str = "") -> Value:
    tenths = random.randint(10 * int(low), 10 * int(high))
    forms, wrong = [f"{tenths / 10}", f"{tenths / 10:g}"], [f"{_near(tenths, random) / 10}"]
    if unit:
        return _with_unit(tenths / 10, forms, wrong, unit)
    return Value(tenths / 10, tuple(forms), tuple(wrong))


def _with_unit(number: float, forms: list[str], wrong: list[str], unit: str) -> Value:
    same, other = _UNITS[unit]
    return Value(
        number,
        tuple(f"{form} {name}" for name in (unit, same) for form in forms),
        (f"{forms[0]} {other}", f"{wrong[-1]} {unit}", f"{wrong[0]} {same}"),
        unit,
    )


def _money(random: Random, low: str, high: str) -> Value:
    currencies = [("$", "USD", "dollars"), ("€", "EUR", "euros"), ("£", "GBP", "pounds")]
    (sign, code, word), (other, _, _) = random.sample(currencies, 2)
    number, cents = _whole(random, low, high), random.choice(["", "", "", ".50", ".99"])
    amount, near = f"{number:,}{cents}", f"{_near(number, random):,}{cents}"
    forms = f"{sign}{amount}", f"{amount} {word}", f"{number}{cents or '.00'} {code}"
    wrong = f"{sign}{near}", f"{near} {word}", f"{other}{amount}"
    return Value(float(f"{number}{cents}") if cents else number, forms, wrong, code)


def _millions(random: Random) -> Value:
    tenths = random.randint(11, 990)
    size, full = f"{tenths / 10:g}", tenths * 100_000
    forms = f"${size} million", f"${size}M", f"${full:,}", f"{size} million dollars"
    wrong = f"${size} billion", f"${_near(tenths, random) / 10:g} million"
    return Value(full, forms, wrong, "USD")


def _percent(random: Random) -> Value:
    number = random.randint(2, 95)
    forms = f"{number}%", f"{number} percent", f"{_written(number)[-1]} per cent"
    return Value(number, forms, (f"{_near(number, random)}%",), "percent")


def _date(random: Random) -> Value:
    def forms(year: int, month: int, day: int) -> tuple[str, ...]:
        name = calendar.month_name[month]
        iso = f"{year}-{month:02}-{day:02}"
        return f"{name} {day}, {year}", f"{day} {name} {year}", iso, f"{name[:3]} {day}, {year}"

    year, month, day = random.randint(2015, 2027), random.randint(1, 12), random.randint(1, 28)
    later = (day + random.randint(0, 26)) % 28 + 1
    others = [(year + 1, month, day), (year, month % 12 + 1, day), (year, month, later)]
    right = forms(year, month, day)
    return Value(right[2], right, tuple(random.choice(forms(*other)) for other in others))


def _time(random: Random) -> Value:
    def forms(hour: int, minute: int) -> tuple[str, ...]:
        clock, half = f"{(hour - 1) % 12 + 1}:{minute:02}", "am" if hour < 12 else "pm"
        short = clock.removesuffix(":00")
        return f"{hour:02}:{minute:02}", f"{clock} {half.upper()}", f"{short} {half}"

    hour, minute = random.randint(6, 22), random.choice([0, 0, 0, 15, 30, 45])
    others = [(hour + 1, minute), (hour - 2, minute), (hour, (minute + 30) % 60)]
    right = forms(hour, minute)
    return Value(right[0], right, tuple(random.choice(forms(*other)) for other in others))


def _plain(random: Random, low: str = "1850", high: str = "2020") -> Value:
    number = random.randint(int(low), int(high))
    return Value(number, (str(number),), (str(number + random.choice([-10, -2, -1, 1, 3, 10])),))


def _flag(random: Random) -> Value:
    is_true = random.random() < 0.5
    return Value(is_true, ("yes" if is_true else "no",), ("no" if is_true else "yes",))


_QUANTITIES: dict[str, Callable[..., Value]] = {
    "count": _count,
    "measure": _measure,
    "decimal": _decimal,
    "money": _money,
    "millions": _millions,
    "percent": _percent,
    "date": _date,
    "time": _time,
    "plain": _plain,
    "year": _plain,
    "flag": _flag,
}
_TEXTS: dict[str, Callable[..., str]] = {
    "choice": lambda random, options: random.choice(options.split("/")),
    "city": lambda random: random.choice(_CITIES.split()),
    "weekday": lambda random: random.choice(list(calendar.day_name)),
    "month": lambda random: random.choice(calendar.month_name[1:]),
    "person": lambda r: f"{r.choice(_FIRST_NAMES.split())} {r.choice(_LAST_NAMES.split())}",
    "company": lambda r: f"{invented_word(r)} {r.choice(['Ltd', 'Corp', 'Partners', 'Global'])}",
    "code": lambda r: f"{''.join(r.sample('ABCDKLMRTXZ', 2))}{r.randint(100, 9999)}",
    "version": lambda r: f"{r.randint(1, 9)}.{r.randint(0, 14)}.{r.randint(0, 9)}",
}
