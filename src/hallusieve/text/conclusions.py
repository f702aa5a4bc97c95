"""What a worked solution concludes: a number, a choice letter, or the words after a marker."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import regex
from text_to_num import alpha2digit

from hallusieve.text.normalising import normalise, well_formed
from hallusieve.text.quantities import quantity, spelt, values
from hallusieve.text.sentences import sentence_spans

_MARKED = regex.compile(
    r"""
      \\boxed\ ?(?P<braces>\{(?P<said>(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\})
    | \#{4}\ *+(?P<said>[^\n]{1,500}+)(?=\s*+\Z)                      # elsewhere it opens a heading
    | (?:\b(?:the|my|final|correct)\ answer\ is\b | (?<=^|[\n.]\ ?|[*\#]\ ?|final\ )answer\**:)
      [:*\s]*+(?=(?P<said>[^\n]{1,500}))
    """,
    regex.VERBOSE | regex.IGNORECASE,
)
_LATEX_FRACTION = regex.compile(r"(?<!\d)\\[dt]?frac\{(-?\d+)\}\{(\d+)\}")
_LATEX_DRESSING = regex.compile(
    r"\\(?:text|math)[a-z]*\{([^{}]*)\}|\{(,)\}|\\[!,()\[\]]|\\(?=[$%*])"
)
_LETTER = regex.compile(r"(?:\(|\b(?i:option|choice) )([A-J])\b|(?<![\w.])([A-J])(?=[).:*]|$)")
_OPENING_LETTER = regex.compile(r"([A-J])\b")
_ARITHMETIC = regex.compile(r"[-+*/×÷x] ?\$? ?\.?\d[^=\n]{0,30}= ?\D{0,3}\d")
_ASIDE = regex.compile(r"\([^()]*\)|<<[^<>]*>>")
_HOW_MANY = regex.compile(r"(?i)\bhow (?:many|much|long|old|far)\b")
# A prompt that is longer holds passages, whose numbers make no word problem.
_LONGEST_PROBLEM = 1000
# In an answer this long, to a question that gives no number, arithmetic is only an example.
_EXPLANATION = 500
_LONGEST_UNIT, _FEWEST_SENTENCES_OF_PROSE = 2, 3
_FORMULA_MARKS = frozenset("\\^√π")


class _Question(NamedTuple):
    """The numbers that it gives, and the letters of its options.

    A story gives its numbers before its closing sentence, where "Use 3 to 5 lines" does not.
    """

    given: frozenset[Fraction]
    options: frozenset[str]
    asks_amount: bool
    is_story: bool


@lru_cache(maxsize=16384)
def conclusion(text: str, question: str = "") -> str | None:
    """None unless the text marks its answer, calculates, or answers a problem or a choice."""
    text, asked = _plain(text), _read(question)
    may_calculate = "=" in text and (asked.given or not question or len(text) < _EXPLANATION)
    calculates = _solves(text, asked) or bool(may_calculate and _ARITHMETIC.search(text))
    if marked := _marked(text, asked, calculates):
        return marked
    if not ((calculates or asked.options) and (sentences := _sentences(text))):
        return None
    if asked.options:
        return _letter(sentences[-1], asked) or _letter(sentences[0], asked)
    return next(filter(None, (_number(each, asked) for each in reversed(sentences[-2:]))), None)


def is_worked(text: str, question: str) -> bool:
    """Whether it has a conclusion, or should have: a solution that breaks off is no prose."""
    return _solves(_plain(text), _read(question)) or conclusion(text, question) is not None


def _solves(text: str, asked: _Question) -> bool:
    """A long reply to a story may be a summary or an essay, unless it makes new numbers of it."""
    if asked.asks_amount or not asked.is_story:
        return asked.asks_amount
    found = set(values(text))
    is_short = len(_sentences(text)) < _FEWEST_SENTENCES_OF_PROSE
    return is_short or "=" in text or bool(found & asked.given and found - asked.given)


def _marked(text: str, asked: _Question, calculates: bool) -> str | None:
    markers = reversed(list(_MARKED.finditer(text)))
    if not (last := next((found for found in markers if normalise(found["said"])), None)):
        return None
    sentence = _sentences(last["said"])[0]
    said = sentence.rstrip(".").strip("* ")
    said = said.strip("$ ") if said.endswith("$") else said  # LaTeX's, and no currency
    letter = _LETTER.match(said) or (asked.options and _OPENING_LETTER.match(said))
    if letter and (asked.options or said in letter[0] or said.startswith(f"{letter[0]})")):
        return "".join(letter.groups(""))
    result = said.replace(">>", "=").rpartition("=")[2].strip()
    if calculates and _is_formula(result, bool(last["braces"])):
        return result
    if calculates and (number := _number(said, asked)):
        return number
    if amount := quantity(said, may_be_code=False):
        return (
            f"{spelt(amount.value)} {amount.unit}" if amount.unit.isalpha() else spelt(amount.value)
        )
    # Words that go on after "Answer:" are the answer itself, and no conclusion of it.
    return said if last["braces"] or text.rstrip().endswith(sentence) else None


def _plain(text: str) -> str:
    text = well_formed(text).replace("−", "-")
    return (
        _LATEX_DRESSING.sub(r"\1\2", _LATEX_FRACTION.sub(r"\1/\2", text)) if "\\" in text else text
    )


@lru_cache(maxsize=1024)
def _read(question: str) -> _Question:
    letters = frozenset("".join(found) for found in _LETTER.findall(question))
    short = alpha2digit(_plain(question), "en", 2) if len(question) <= _LONGEST_PROBLEM else ""
    given = frozenset(values(short))
    has_data = any(not 1000 < value < 2100 for value in given)  # which years are not
    return _Question(
        given,
        letters if letters >= {"A", "B"} else frozenset(),
        asks_amount=has_data and bool(_HOW_MANY.search(short)),
        is_story=has_data and len(given) > 1 and any(map(values, _sentences(short)[:-1])),
    )


def _sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def _letter(sentence: str, asked: _Question) -> str | None:
    named = {"".join(found) for found in _LETTER.findall(sentence)} & asked.options
    return named.pop() if len(named) == 1 else None


def _is_formula(text: str, is_boxed: bool) -> bool:
    """Such as 2^10 or 3:30, which none of its numbers can stand for. A box is read as one word."""
    is_prose = sum(word.isalpha() for word in text.split()) > _LONGEST_UNIT
    words = [text] if is_boxed else text.split()
    return not is_prose and any(len(values(w)) > 1 or _FORMULA_MARKS & {*w} for w in words)


def _number(sentence: str, asked: _Question) -> str | None:
    """The last that is new: in "she earns $18 in 5 days", the question gave the 5."""
    _, equals, result = (_ASIDE.sub("", sentence) or sentence).rpartition("=")
    found = values(result) or values(alpha2digit(sentence, "en", 0))
    if not found:
        return None
    return spelt(found[0] if equals else ([v for v in found if v not in asked.given] or found)[-1])
