"""The English words that can reverse a statement. Whether they do is left to a model."""

import regex

from hallusieve.text.normalising import words
from hallusieve.text.stems import stem

NOT = "not"
OTHER_NEGATIONS = ("no", "never", "neither")

_TURNING_WORDS = """almost nearly hardly barely rarely seldom scarcely fail refuse deny without
except non anti false falsely wrongly unlikely myth nobody nothing none"""
# Adding one of these can reverse a text, where other words only narrow it.
TURNING = frozenset({NOT, *map(stem, _TURNING_WORDS.split())})
_CONTRASTING = TURNING | {*OTHER_NEGATIONS, "instead", "rather", "wrong", "incorrect"}

_NEGATED_VERB = regex.compile(r"(?i)\b(?:(ca|wo|sha)n['’]t|(\w+)n['’]t|(can)not)\b")
_IRREGULAR_VERBS = {"ca": "can", "wo": "will", "sha": "shall"}


def without_contractions(text: str) -> str:
    return _NEGATED_VERB.sub(_spell_out, text)


def contrasts(text: str) -> frozenset[str]:
    """Its words, such as "not" or "instead", that may name something without asserting it."""
    return _CONTRASTING.intersection(map(stem, words(without_contractions(text))))


def _spell_out(found: regex.Match[str]) -> str:
    verb = next(filter(None, found.groups())).lower()
    return f"{_IRREGULAR_VERBS.get(verb, verb)} not"
