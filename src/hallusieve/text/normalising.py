"""Normalising answers and cutting them into words."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, pairwise

import regex

from hallusieve.text.caching import cached_by_text
from hallusieve.text.signs import MINUS, plain_signs

Bag = frozenset[str | tuple[str, int]]

# Part of every judge's fingerprint: raise it when `normalise` or `words` changes.
NORMALISER_VERSION = 1

# Full-width ASCII and typographic marks only. NFKC would also turn "10²" into "102".
_PLAIN_FORMS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "‘’“”−–‐‑", "''\"\"----", "\u200b\ufeff\u00ad"
)
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
_END_PUNCTUATION = " .,;:!?。、｡…।؟"
_WRAPPERS = {'""', "''", "**", "``", "«»", "「」"}

_SURROGATE = regex.compile(r"[\ud800-\udfff]")
_SPACE_IN_UNSPACED = regex.compile(rf"(?<=[{_UNSPACED}]) | (?=[{_UNSPACED}])")
# "a" is also a letter, a note and a blood group, so it goes only where it opens a noun phrase.
_ARTICLE = regex.compile(
    r"(?<!\S)(?:the|an) (?=\w)"
    r"|^a (?=\p{L}{2})(?!(?:and|or|is|to|major|minor|flat|sharp|positive|negative)\b)"
)
_WORD = regex.compile(
    rf"""
      [{_UNSPACED}]\p{{M}}*                                    # one character is one word
    | (?:(?<![\w%])-)?(?:(?<![\w.])\.)?\d+(?:[.,]\d+)*[[\p{{L}}\p{{N}}]--[{_UNSPACED}]]*
    | [[\p{{L}}\p{{M}}\p{{N}}]--[{_UNSPACED}]]+(?:[+\#]+(?!\w)|(?<=\b\w\w?)-(?![\w-]))?  # C++, O-
    | [[\p{{S}}%]--[`^|~]]
    """,
    regex.VERBOSE | regex.VERSION1,
)
_WITHIN_WORD = regex.compile(
    r"(?<=\p{L})'(?=\p{L})"  # o'neil
    r"|(?<=\b\p{L})\.(?=\p{L}\b)"  # u.s.a
    r"|(?<=\d),(?=\d{3}\b)"  # 1,000
)
# A symbol, and so a word of its own, which neither `normalise` nor `words` takes for a dash.
_SIGN = "➖"
# From the first to the last letter or digit between two spaces, with the signs that belong to a
# number. Scripts that have no spaces are marked character by character.
WORD = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}]"
    r"|[\p{Sc}\p{L}\p{N}](?:[^\s|\p{Han}\p{Hiragana}\p{Katakana}]*[\p{L}\p{M}\p{N}%\p{Sc}])?"
)


def well_formed(text: str) -> str:
    """Replace the lone surrogates that a cut-off emoji leaves in JSON. Offsets are kept.

    No tokenizer, stemmer or database takes them.
    """
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


@cached_by_text
def normalise(text: str) -> str:
    """Fold case, spacing, articles and end punctuation. Equal results mean the same answer."""
    if text.isascii():
        text = text.lower()
    else:
        text = unicodedata.normalize("NFC", text.translate(_PLAIN_FORMS).casefold())
    text = " ".join(text.split()).rstrip(_END_PUNCTUATION)
    while len(text) > 2 and text[0] + text[-1] in _WRAPPERS and text[0] not in text[2:-2]:
        text = text[1:-1].lstrip().rstrip(_END_PUNCTUATION)
    return _ARTICLE.sub("", text if text.isascii() else _SPACE_IN_UNSPACED.sub("", text))


def words(text: str) -> list[str]:
    """The words of the normalised text. Decimals and symbols survive: 3.5, C++, $.

    Trained weights depend on these. To compare two answers, use `signed_words`.
    """
    return list(chain.from_iterable(map(_words_of_piece, normalise(text).split(" "))))


# No word spans a space, and the same few pieces make up most texts.
@cached_by_text
def _words_of_piece(piece: str) -> tuple[str, ...]:
    if piece.isascii() and piece.isalpha():
        return (piece,)
    return tuple(_WORD.findall(_WITHIN_WORD.sub("", piece)))


def signed_words(text: str) -> list[str]:
    """As `words`, with every sign on its number: "-$40" and "minus $40" are "$" and "-40"."""
    return _signs_attached(words(_with_sign_words(text)))


def only_signs_differ(first: str, second: str) -> bool:
    """Whether two texts have the same words but for a minus sign, as "-π" and "π" do."""
    if MINUS not in plain_signs(first) and MINUS not in plain_signs(second):
        return False
    one, other = signed_words(first), signed_words(second)
    return one != other and [w.lstrip("-") for w in one] == [w.lstrip("-") for w in other]


def every_word(text: str) -> list[str]:
    """As `signed_words`, with the articles, for published scores that count them."""
    text = _with_sign_words(text).translate(_PLAIN_FORMS).casefold()
    return _signs_attached(_WORD.findall(_WITHIN_WORD.sub("", text)))


def _with_sign_words(text: str) -> str:
    return plain_signs(text).replace(MINUS, _SIGN)


def _signs_attached(found: list[str]) -> list[str]:
    if _SIGN not in found:
        return [word.removeprefix("-") for word in found]
    return [
        f"-{word}" if before == _SIGN else word.removeprefix("-")
        for before, word in pairwise(["", *found])
        if word != _SIGN
    ]


def bag_of(items: Sequence[str]) -> Bag:
    """Each repeat of a word is numbered, so that a set's fast intersection counts it."""
    bag: Bag = frozenset(items)
    if len(bag) == len(items):
        return bag
    return bag.union((word, i) for word, n in Counter(items).items() for i in range(1, n))


def overlap_f1(first: Bag, second: Bag) -> float:
    """SQuAD's token F1."""
    shared = len(first & second)
    return 2 * shared / (len(first) + len(second)) if shared else 0.0


def word_overlap(first: str, second: str, cut: Callable[[str], list[str]] = words) -> float:
    return overlap_f1(_bag(first, cut), _bag(second, cut))


# Holds the texts of a batch of rows, which are compared in both directions.
@cached_by_text
def _bag(text: str, cut: Callable[[str], list[str]]) -> Bag:
    return bag_of(cut(text))


def answer_counts(texts: Iterable[str]) -> list[tuple[str, int]]:
    """Each distinct answer in its first wording, with how often it was given, commonest first."""
    wording: dict[str, str] = {}
    return Counter(wording.setdefault(normalise(text), text) for text in texts).most_common()


def question_key(question: str) -> str:
    """Letters and digits only: what different copies of one benchmark question have in common."""
    return "".join(filter(str.isalnum, question.lower()))
