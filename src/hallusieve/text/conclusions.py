"""What a worked solution concludes: a number, a choice letter, or the words after a marker."""

from fractions import Fraction
from typing import NamedTuple

import regex
from text_to_num import alpha2digit

from hallusieve.text.caching import cached_by_text
from hallusieve.text.latex import BOX_END, BOX_START, plain_latex
from hallusieve.text.negation import contrasts
from hallusieve.text.normalising import normalise, well_formed
from hallusieve.text.quantities import Quantity, quantity, spelt, values
from hallusieve.text.sentences import sentence_spans
from hallusieve.text.signs import MINUS, plain_signs

_MARKED = regex.compile(
    r"""
      ⟦(?P<box>(?P<said>[^⟦⟧]*+))⟧
    | \#{4}\ *+(?P<said>[^\n]{1,500}+)(?=\s*+\Z)                      # elsewhere it opens a heading
    | (?:\b(?:the|my|final|correct)\ answer\ is\b | (?<=^|[\n.]\ ?|[*\#]\ ?|final\ )answer\**:)
      [:*\s]*+(?=(?P<said>[^\n]{1,500}))
    """,
    regex.VERBOSE | regex.IGNORECASE,
)
_LETTER = regex.compile(r"(?:\(|\b(?i:option|choice) )([A-J])\b|(?<![\w.])([A-J])(?=[).:*]|$)")
_OPENING_LETTER = regex.compile(r"([A-J])\b")
_OTHER_LETTER = regex.compile(r"\)?,? (?:and|or) \(?([A-J])\b")
_ANSWER_IS = "The answer is "
# Units that are more than a word or two: °C, km/h, cm², USD, "dollars per day".
_COMPOUND_UNIT = regex.compile(
    r"(?<=\d)(?: ?° ?[CF]?| \p{L}+(?:/\p{L}+[²³]?|[²³])| (?:USD|EUR|GBP)| \p{Ll}+ per \p{Ll}+)$"
)
_BOXED = regex.compile(r"⟦([^⟦⟧]*+)⟧")
_OPENING_NUMBER = regex.compile(r"[\s*]*+\p{Sc}?-?\.?\d")
_BREAK = r"(?:[,;:]\ | \ [-—]\ | — | \ \()"
_FIRST_CLAUSE = regex.compile(rf"^.*?(?:{_BREAK}|\ (?:and|or|but|so)\ |$)", regex.VERBOSE)
# An amount that is a whole clause, and one more clause that neither lists nor joins others to it.
_LEADING = regex.compile(
    rf"""
    (?P<amount>\**\p{{Sc}}?-?\d[\d.,/]*(?<!,)\ ?%?(?:\ \p{{Ll}}+){{0,2}}\**) {_BREAK}
    (?!(?:and|or|but|so|plus)\b) \p{{Ll}} (?:(?!{_BREAK}).)*+
    """,
    regex.VERBOSE,
)
_ARITHMETIC = regex.compile(r"[-+*/×÷x] ?\$? ?\.?\d[^=\n]{0,30}= ?\D{0,3}\d")
_ASIDE = regex.compile(r"\([^()]*\)|<<[^<>]*>>")
_HOW_MANY = regex.compile(r"(?i)\bhow (?:many|much|long|old|far)\b")
# A prompt that is longer holds passages, whose numbers make no word problem.
_LONGEST_PROBLEM = 1000
# In an answer this long, to a question that gives no number, arithmetic is only an example.
_EXPLANATION = 500
_LONGEST_UNIT, _FEWEST_SENTENCES_OF_PROSE = 2, 3
FORMULA_MARKS = frozenset("\\^√π±")


class Ambiguous(NamedTuple):
    """Closing words whose structure does not show which of the `candidates` they assert, if any.

    `leading` is the one that fills a clause of its own right after a marker or an equals sign.
    """

    words: str
    candidates: tuple[str, ...]
    leading: str | None = None


class _Question(NamedTuple):
    given: frozenset[Fraction]  # the numbers in it
    options: frozenset[str]  # the letters of its choices
    asks_amount: bool
    is_story: bool  # it gives numbers before its last sentence, as a word problem does
    text: str

    @property
    def contrasts(self) -> frozenset[str]:
        return _closing_contrasts(self.text)


@cached_by_text
def conclusion(text: str, question: str = "") -> str | Ambiguous | None:
    """None unless the text marks its answer, calculates, or answers a problem or a choice."""
    if not _may_conclude(text, question):
        return None
    is_latex = "\\" in text
    text, asked = _plain(text), _question(question)
    may_calculate = "=" in text and (asked.given or not question or len(text) < _EXPLANATION)
    calculates = _solves(text, asked) or bool(may_calculate and _ARITHMETIC.search(text))
    if marked := _marked(text, asked, calculates):
        return marked
    if is_latex and (amount := quantity(text.strip().removesuffix(".").strip("$"))):
        return _with_unit(amount)
    if not ((calculates or asked.options) and (sentences := _sentences(text))):
        return None
    if asked.options:
        return _letter(sentences[-1], asked) or _letter(sentences[0], asked)
    # "Not 20." goes with the sentence before it.
    if contrasts(sentences[-1]) and len(sentences[-1].split()) <= _LONGEST_UNIT + 1:
        return _number(" ".join(sentences[-2:]), asked)
    return next(filter(None, (_number(each, asked) for each in reversed(sentences[-2:]))), None)


def _may_conclude(text: str, question: str) -> bool:
    """A quick test, which spares most short answers all the patterns."""
    if "=" in text or "\\" in text or "#" in text or BOX_START in text:
        return True
    asked = _question(question)
    return bool(asked.options) or asked.asks_amount or asked.is_story or "answer" in text.casefold()


def is_worked(text: str, question: str) -> bool:
    """Whether it has a conclusion, or should have: a solution that breaks off is no prose."""
    return _solves(_plain(text), _question(question)) or conclusion(text, question) is not None


def _solves(text: str, asked: _Question) -> bool:
    """Whether it solves a word problem. A long reply must calculate, or it may be an essay."""
    if asked.asks_amount or not asked.is_story:
        return asked.asks_amount
    found = set(values(text))
    is_short = len(_sentences(text)) < _FEWEST_SENTENCES_OF_PROSE
    return is_short or "=" in text or bool(found & asked.given and found - asked.given)


def _marked(text: str, asked: _Question, calculates: bool) -> str | Ambiguous | None:
    markers = reversed(list(_MARKED.finditer(text)))
    if not (last := next((found for found in markers if normalise(found["said"])), None)):
        return None
    is_boxed = bool(last["box"])
    if is_boxed and (rivals := _rival_boxes(text[: last.end()], asked)):
        return rivals
    # On its own, "18." would open a list and end no sentence.
    sentence = _sentences(f"{_ANSWER_IS}{last['said'].lstrip()}")[0].removeprefix(_ANSWER_IS)
    said = _unboxed(sentence).rstrip(".").strip("* ")
    said = said.strip("$ ") if said.endswith("$") else said  # LaTeX's, and no currency
    letter = _LETTER.match(said) or (asked.options and _OPENING_LETTER.match(said))
    if letter and (asked.options or said in letter[0] or said.startswith(f"{letter[0]})")):
        if other := _OTHER_LETTER.match(said, letter.end()):
            return Ambiguous(_stated(said), ("".join(letter.groups("")), other[1]))
        return "".join(letter.groups(""))
    result = said.replace(">>", "=").rpartition("=")[2].strip()
    if calculates and _is_formula(result, is_boxed):
        return result
    is_contrasted = bool(contrasts(said)) and not any(map(_is_name, said.split()))
    if (calculates or is_contrasted or _LEADING.fullmatch(said)) and (
        number := _number(said, asked, is_marked=True)
    ):
        return number
    if amount := quantity(_COMPOUND_UNIT.sub("", said), may_be_code=False):
        return _with_unit(amount)
    # Words that go on after "Answer:" are the answer itself, and no conclusion of it.
    return said if is_boxed or text.rstrip().endswith(sentence) else None


def _rival_boxes(text: str, asked: _Question) -> Ambiguous | None:
    """Where the last sentence boxes several numbers, being last makes none of them the answer."""
    line = text.rpartition("\n")[2]
    if line.count(BOX_START) < 2:
        return None
    sentence = _sentences(line)[-1]
    boxed = (quantity(said, may_be_code=False) for said in _BOXED.findall(sentence))
    if len(numbers := dict.fromkeys(spelt(each.value) for each in boxed if each)) < 2:
        return None
    words = _unboxed(sentence).replace("$", "")
    marker = _MARKED.search(words)
    return Ambiguous(words, (*numbers,), _leading(marker["said"]) if marker else None)


def _plain(text: str) -> str:
    return plain_signs(plain_latex(well_formed(text))).replace(MINUS, "-")


def _unboxed(text: str) -> str:
    return text.replace(BOX_START, "").replace(BOX_END, "")


def _stated(said: str) -> str:
    return f"{_ANSWER_IS}{said}."


def _is_name(word: str) -> bool:
    return word[0].isupper()


def _with_unit(amount: Quantity) -> str:
    return f"{spelt(amount.value)} {amount.unit}" if amount.unit.isalpha() else spelt(amount.value)


@cached_by_text
def _question(question: str) -> _Question:
    letters = frozenset("".join(found) for found in _LETTER.findall(question))
    short = alpha2digit(_plain(question), "en", 2) if len(question) <= _LONGEST_PROBLEM else ""
    given = frozenset(values(short))
    has_data = any(not 1000 < value < 2100 for value in given)  # years are no data
    return _Question(
        given,
        letters if letters >= {"A", "B"} else frozenset(),
        asks_amount=has_data and bool(_HOW_MANY.search(short)),
        is_story=has_data and len(given) > 1 and any(map(values, _sentences(short)[:-1])),
        text=question,
    )


@cached_by_text
def _closing_contrasts(question: str) -> frozenset[str]:
    """Read on demand, since it is slow and short answers never need it."""
    return contrasts("".join(_sentences(question)[-1:]))


def _sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def _letter(sentence: str, asked: _Question) -> str | Ambiguous | None:
    named = {"".join(found) for found in _LETTER.findall(sentence)} & asked.options
    if named and contrasts(sentence) - asked.contrasts:
        return Ambiguous(sentence, tuple(sorted(named)))
    return named.pop() if len(named) == 1 else None


def _is_formula(text: str, is_boxed: bool) -> bool:
    """Whether it is like 2^10 or 3:30, and so more than one number. A box counts as one word."""
    is_prose = sum(word.isalpha() for word in text.split()) > _LONGEST_UNIT
    words = [text] if is_boxed else text.split()
    return not is_prose and any(len(values(w)) > 1 or FORMULA_MARKS & {*w} for w in words)


def _number(sentence: str, asked: _Question, is_marked: bool = False) -> str | Ambiguous | None:
    """The one number that the question did not give, as the 18 in "she earns $18 in 5 days"."""
    _, equals, result = (_ASIDE.sub("", sentence) or sentence).rpartition("=")
    if not values(result):
        equals, result = "", alpha2digit(sentence, "en", 0)
    if not (found := list(dict.fromkeys(values(result)))):
        return None
    is_pointed_at = bool(equals or (is_marked and _OPENING_NUMBER.match(result)))
    if is_contrasted := bool(contrasts(result) - asked.contrasts):
        candidates = found
    elif is_pointed_at:
        # The clause of an equation's result only describes it: "= 18 eggs in 2 nests".
        later = values(_FIRST_CLAUSE.sub("", result)) if equals else found
        candidates = [found[0], *(v for v in later if v not in asked.given and v != found[0])]
    else:
        candidates = [value for value in found if value not in asked.given] or found
    if len(candidates) == 1 and not is_contrasted:
        return spelt(candidates[0])
    words = _stated(result.strip(" .")) if is_marked or equals else sentence
    leading = _leading(result) if is_pointed_at else None
    return Ambiguous(words, tuple(dict.fromkeys(map(spelt, candidates))), leading)


def _leading(said: str) -> str | None:
    found = _LEADING.fullmatch(said.strip())
    amount = found and quantity(found["amount"].strip("* "), may_be_code=False)
    return spelt(amount.value) if amount else None
