"""Words reduced to what two wordings of one fact have in common."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

import regex

from hallusieve.text.normalising import words
from hallusieve.text.quantities import DIGITS_OF_WORD
from hallusieve.text.stems import SYMBOL_NAMES, stem

_NUMBER_WITH_UNIT = regex.compile(r"-?(\d[\d.]*)(?:st|nd|rd|th|s|(\p{L}+))?")
_NEGATION = regex.compile(r"(?i)\b(?:not(?! only| just)|no|never|cannot|neither|none)\b|n['’]t\b")
# A capital says nothing at the start of a sentence, a quotation or the text after a heading.
_NAME = regex.compile(r"(?<=[\p{L}\p{N},] |\()\p{Lu}[\p{L}\p{M}'’]+")
_LONG_NAME = regex.compile(
    r"\b(?!The )\p{Lu}\p{Ll}+(?: (?:(?:of|for|and|the) )?\p{Lu}\p{Ll}+){1,6}"
)

_TENS = "thirty forty fifty sixty seventy eighty ninety"
_SAME_AS = (
    DIGITS_OF_WORD
    | {word: str(30 + 10 * step) for step, word in enumerate(_TENS.split())}
    | SYMBOL_NAMES
)
_COMPOUND_NUMBER = regex.compile(
    rf"(?ai)\b(twenty|{'|'.join(_TENS.split())})-({'|'.join(list(DIGITS_OF_WORD)[1:10])})\b"
)

# The lists that libraries ship also hold facts, such as "fire", "bill" and "twelve".
_FUNCTION_WORDS = """a about above across after again against all along already also although am
among an and another any are arent around as at be because been before being below between both
but by can cannot cant could couldnt did didnt do does doesnt doing dont down during each either
else etc even ever every few for from further had hadnt has hasnt have havent having he her here
heres hers herself him himself his how i if im in into is isnt it its itself just may me might
more most much many must my neither no nor not now of off often on once one ones only onto or other
others our out over own per quite rather really same several shall she should shouldnt since so
some such than that thats the their theirs them themselves then there theres these they theyre this
those though through throughout to too toward towards under until up upon us various very via was
wasnt we well were werent what when where whereas whether which while who whom whose why will with
within without wont would wouldnt yes yet you youll your youre yourself"""
# These organise an answer or point to its sources, and state nothing about the world.
_DISCOURSE_WORDS = """according additionally addition answer article based conclusion context
currently describe described describes despite discuss discussed discusses document documents
example finally firstly following follows furthermore generally given hence highlights however
include included includes including information instance lastly meanwhile mention mentioned
mentions moreover note noted notes okay overall passage passages provided question secondly
specifically stated step steps summary sure text therefore thus typically usually"""
_EMPTY_WORDS = frozenset(f"{_FUNCTION_WORDS} {_DISCOURSE_WORDS}".split())


def terms(text: str) -> list[str]:
    """The stem of every word, with numbers as digits."""
    return [term for word in _words(text) for term in _terms_of(word)]


def content_terms(text: str) -> list[str]:
    return [term for word in _words(text) if word not in _EMPTY_WORDS for term in _terms_of(word)]


def name_terms(text: str) -> set[str]:
    return set(content_terms(" ".join(_NAME.findall(text))))


def abbreviations(text: str) -> Iterator[tuple[str, str]]:
    """Each name of several words, and the terms that its initials would make."""
    for name in _LONG_NAME.findall(text):
        initials = "".join(filter(str.isupper, name)).casefold()
        # The first word may only open the sentence, and "CDC" leaves out "and Prevention".
        for short in {initials, initials[1:], initials[:-1]}:
            if len(short) > 1:
                yield name, _terms_of(short)[0]


def is_number(term: str) -> bool:
    return term[0].isdigit()


def is_negated(text: str) -> bool:
    return _NEGATION.search(text) is not None


def _words(text: str) -> list[str]:
    """With "sixty-seven" as one number."""

    def in_digits(parts: regex.Match[str]) -> str:
        return str(sum(int(_SAME_AS[part.lower()]) for part in parts.groups()))

    return words(_COMPOUND_NUMBER.sub(in_digits, text) if "-" in text else text)


@lru_cache(maxsize=65536)
def _terms_of(word: str) -> tuple[str, ...]:
    word = _SAME_AS.get(word, word)
    if number := _NUMBER_WITH_UNIT.fullmatch(word):
        digits, unit = number.groups()
        digits = digits.rstrip("0").rstrip(".") if "." in digits else digits
        return (digits or "0", *(_terms_of(unit) if unit else ()))
    return (stem(word),)


class Vocabulary:
    """The terms of some texts, and the other forms that their names take."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.terms: set[str] = set()
        self.bigrams: set[tuple[str, str]] = set()
        self._initials: set[str] = set()
        for text in texts:
            sequence = terms(text)
            self.terms.update(sequence)
            self.bigrams.update(pairwise(sequence))
            self._initials.update(short for _, short in abbreviations(text))
        self._roots = {root for term in self.terms for root in _roots(term)}

    def lacks(self, wanted: Iterable[str], source: str) -> set[str]:
        """Those of the terms, taken from the text `source`, that are here in no form."""
        absent = set(wanted) - self.terms - self._initials - self._roots
        for name, short in abbreviations(source):
            if short in self.terms and (short not in _EMPTY_WORDS or short == "us"):
                absent -= set(terms(name))
        return {term for term in absent if self.terms.isdisjoint(_roots(term))}


def _roots(term: str) -> list[str]:
    """The stemmer keeps "Korean" apart from "Korea"."""
    return [term[:-cut] for cut in (1, 2, 3) if len(term) - cut >= 5 and term.isalpha()]
