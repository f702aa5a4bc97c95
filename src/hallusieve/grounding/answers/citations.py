"""Markers such as "[2]" and "(Source 2)", and the sources that they name."""

import regex

_LABEL = r"(?:(?:source|passage|doc(?:ument)?|context|ref(?:erence)?|chunk)s?[ _:#]{0,2})"
_AND = r"(?: ?[,;，、&–-] ?|,? and )"
_LABELLED = rf"{_LABEL}\d{{1,3}}(?:{_AND}{_LABEL}?\d{{1,3}}){{0,20}}"
# Sources are counted from 1, and a long number is a year or a value.
_NUMBERS = rf"[1-9]\d?(?:{_AND}[1-9]\d?){{0,20}}"
# After a name such as `x` or `row_ids`, brackets hold an index.
_NO_INDEX = r"(?<!(?-i:(?<![\w'’])[a-z]|_[a-z]{1,20})|\[0\])"
# "The range is [1, 10]" and "a median of 54 [45-63]" give values.
_NO_VALUES = (
    r"(?!(?<=(?:\b(?:is|are|was|were|range|interval|array|shape|CI|IQR)|=) )\[\d+ ?[,–-]"
    r"|(?<=\d%? )\[\d\d ?[,–-])"
)
_ONE = (
    rf"\[\[{_NUMBERS}\]\]|(?=\[){_NO_INDEX}{_NO_VALUES}\[{_NUMBERS}\]"
    rf"|\[\^{_NUMBERS}\^?\]|\[{_LABELLED}\]"
    rf"|[(（](?:see )?{_LABELLED}[)）]|【(?:{_NUMBERS}|{_LABELLED})(?:†[^】]{{0,40}})?】"
)
MARKER = regex.compile(_ONE, regex.IGNORECASE)
_RANGE = regex.compile(r"(\d+)(?: ?[–-] ?(\d+))?")


def cited_numbers(marker: str) -> list[int]:
    numbers: list[int] = []
    for first, last in _RANGE.findall(marker.partition("†")[0]):
        low, high = sorted((int(first), int(last or first)))
        numbers += range(low, high + 1)
    return list(dict.fromkeys(numbers))
