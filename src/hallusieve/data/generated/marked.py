"""Answers in which ⟦right¦wrong¦another wrong⟧ marks each place where a fact can be changed."""

from dataclasses import dataclass

import regex

from hallusieve.data.spans import Spans
from hallusieve.records import ToolUse

_CHOICE = regex.compile(r"⟦([^⟦⟧]*)⟧")


@dataclass(frozen=True)
class Dialogue:
    context: tuple[str, ...]
    question: str
    answer: str
    tool_uses: tuple[ToolUse, ...] = ()


def choice(right: str, wrong: str) -> str:
    return f"⟦{right}¦{wrong}⟧"


def choices(marked: str) -> list[list[str]]:
    return [options.split("¦") for options in _CHOICE.findall(marked)]


def turned_round(marked: str) -> str:
    return _CHOICE.sub(lambda found: choice(*reversed(found[1].split("¦"))), marked)


def version(marked: str, option: int) -> str:
    """The text with that option of every choice."""
    return _CHOICE.sub(lambda found: found[1].split("¦")[option], marked)


def resolve(marked: str, fault: int | None = None, option: int = 1) -> tuple[str, Spans]:
    """The text with every choice right but the one numbered `fault`, and where that one is."""
    text, *between = _CHOICE.split(marked)[::2]
    spans = []
    for number, (options, after) in enumerate(zip(choices(marked), between, strict=True)):
        taken = options[option if number == fault else 0]
        if number == fault and taken.strip(", "):
            spans.append((len(text) + len(taken) - len(taken.lstrip(", ")), len(text) + len(taken)))
        elif number == fault:
            # Words were dropped, such as "not". The fault is shown on their neighbours.
            spans.append((max(len(text) - 2, 0), len(text) + min(len(after), 2)))
        text += taken + after
    return text, tuple(spans)
