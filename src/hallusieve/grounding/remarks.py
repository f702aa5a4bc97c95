"""What the user wrote, sentence by sentence, and how an assistant would say it back."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

import regex

from hallusieve.files.chats.echoes import statement_keys
from hallusieve.grounding.claims import piece_spans
from hallusieve.grounding.terms import content_terms
from hallusieve.records import PASTED_CHARACTERS
from hallusieve.text.normalising import well_formed

_QUESTION_MARKS = ("?", "？", "؟")
# How many sentences before and after a pasted document may be in the user's own voice.
_AROUND_DOCUMENT = 3
_WORD = regex.compile(r"\p{L}+(?:['’]\p{L}+)?")
# To the encoder, "my number" and "your number" are two numbers.
_OF_USER = {
    **dict.fromkeys(("i", "me", "we", "us"), "you"),
    **dict.fromkeys(("my", "our"), "your"),
    **dict.fromkeys(("mine", "ours"), "yours"),
    **dict.fromkeys(("i'm", "we're"), "you are"),
    **dict.fromkeys(("i've", "we've"), "you have"),
    **dict.fromkeys(("i'd", "we'd"), "you would"),
    **dict.fromkeys(("i'll", "we'll"), "you will"),
    "myself": "yourself",
}
_OF_ASSISTANT = {"you": "we", "your": "our", "yours": "ours", "you're": "we are"}
_VERBS_AFTER_I = {"I am": "we are", "I was": "we were"}


@dataclass(frozen=True)
class Remark:
    """The characters `start:end` of a user's message.

    `is_pasted` marks a sentence of a document, as opposed to one in the user's own voice.
    `is_echo` marks one that the assistant said first. `is_set_apart` marks a pasted one that
    does not run on into the user's question. In talk that does, `setting` is the sentence with
    its neighbours, which may tell where the user has it from.
    """

    start: int
    end: int
    text: str
    terms: frozenset[str]
    asks: bool
    is_pasted: bool
    is_set_apart: bool
    is_echo: bool
    setting: str


def remarks_in(message: str, replied: Set[str]) -> Iterator[Remark]:
    """`replied` holds the keys of the statements that the assistant was the first to make."""
    message = well_formed(message)
    spans = [part for span in piece_spans(message) for part in _clauses(message, *span)]
    echoes = {span for span in spans if statement_keys(message[slice(*span)]) & replied}
    # A pasted document may hold questions too. The user's own is taken to be the last.
    last = max((span for span in spans if asks(message[slice(*span)])), default=(-1, -1))
    talk = _talk(message, spans, has_question=last in spans)
    spoken = sum(end - start for start, end in {*talk, *echoes, last})
    has_document = len(message) > PASTED_CHARACTERS and 2 * spoken < len(message)
    for place, span in enumerate(spans):
        text = message[slice(*span)]
        is_at_edge = min(place, len(spans) - 1 - place) < _AROUND_DOCUMENT
        is_pasted = has_document and not (span == last or (is_at_edge and is_singular(text)))
        runs_on = span < last and message.find("\n", span[0], last[0]) < 0
        around = message[spans[max(place - 1, 0)][0] : spans[min(place + 1, len(spans) - 1)][1]]
        yield Remark(
            *span,
            text,
            frozenset(content_terms(text)),
            asks(text) and not is_pasted,
            is_pasted,
            is_pasted and not runs_on,
            # A reply may have quoted the document, from an earlier prompt that is not logged.
            span in echoes and not (is_pasted or asks(text)),
            around if talk and runs_on and not is_pasted else "",
        )


def _talk(message: str, spans: list[tuple[int, int]], has_question: bool) -> set[tuple[int, int]]:
    """Each sentence in the first person, and the few that follow it in its paragraph."""
    talk: set[tuple[int, int]] = set()
    for place, (start, end) in enumerate(spans):
        text = message[start:end]
        # A text that says "we" and asks nothing is more likely a document.
        if is_singular(text) or (has_question and place < _AROUND_DOCUMENT and is_personal(text)):
            following = spans[place : place + _AROUND_DOCUMENT + 1]
            talk.update(span for span in following if "\n" not in message[end : span[0]])
    return talk


def asks(sentence: str) -> bool:
    return sentence.endswith(_QUESTION_MARKS)


def is_personal(text: str) -> bool:
    return not _OF_USER.keys().isdisjoint(_words(text))


def addresses_user(text: str) -> bool:
    return not _OF_ASSISTANT.keys().isdisjoint(_words(text))


def said_back(text: str) -> str:
    """With the persons changed round: "I am in my room" becomes "You are in your room"."""
    for singular, plural in _VERBS_AFTER_I.items():
        text = text.replace(singular, plural)
    persons = _OF_USER | _OF_ASSISTANT
    turned = _WORD.sub(lambda word: persons.get(_folded(word[0]), word[0]), text)
    return turned[:1].upper() + turned[1:]


def _clauses(message: str, start: int, end: int) -> list[tuple[int, int]]:
    """A question may open with a statement about the asker: "I am in room 4, where is lunch?"."""
    comma = message.rfind(", ", start, end)
    if comma > start and asks(message[start:end]) and is_personal(message[start:comma]):
        return [(start, comma + 1), (comma + 2, end)]
    return [(start, end)]


def is_singular(text: str) -> bool:
    """Documents say "we" too."""
    return not {"i", "i'm", "i've", "me", "my"}.isdisjoint(_words(text))


def _words(text: str) -> list[str]:
    return [_folded(word) for word in _WORD.findall(text)]


def _folded(word: str) -> str:
    """An abbreviation such as "US" is no pronoun."""
    return word if word.isupper() and len(word) == 2 else word.lower().replace("’", "'")
