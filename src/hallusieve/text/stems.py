"""English words without their endings and accents."""

import unicodedata

import regex
from Stemmer import Stemmer

SYMBOL_NAMES = {"%": "percent", "$": "dollar", "€": "euro", "£": "pound", "°": "degree"}

_STEMMER = Stemmer("english")
_ACCENT = regex.compile(r"(?<=\p{Latin})\p{Mn}+")


def stem(word: str) -> str:
    return _STEMMER.stemWord(_ACCENT.sub("", unicodedata.normalize("NFD", word)))
