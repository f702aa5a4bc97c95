"""What an answer asserts: its sentences without their framing, or a short answer as a statement."""

from dataclasses import dataclass

import regex

from hallusieve.grounding.terms import content_terms, terms
from hallusieve.sentences import sentence_spans
from hallusieve.text import words

# Up to this length an answer is taken for a phrase that only its question makes a statement.
SHORT_ANSWER_WORDS = 6
# Unpunctuated text is cut into pieces that leave room for each other in a judge's input.
_LONGEST_PIECE = regex.compile(r"\S(?:.{0,499}$|.{0,498}\S(?=\s)|.{0,499})", regex.DOTALL)

_SOURCE = r"(?:passage|document|context|source|article|text|excerpt)s?"
_THE_SOURCE = rf"(?:(?:the|these|this|given|provided|above|information|in) ){{0,6}}{_SOURCE}\b"
_NUMBERS = r"\d{1,2}\b(?:(?:, and|,| and| &) \d{1,2}\b){0,9}"
_REST_OF_CLAUSE = r".*?(?:[,;] (?:but|however|although|though)\b,?|;|$)"
_TELLS = r"(?:provide|mention|contain|specify|say|state|give|include|offer|address|discuss|explain)"
_FRAMING = regex.compile(
    "|".join(
        [
            # List markers and citations.
            r"^[\s#>•·-]*(?:(?:step )?\d{1,2}[.):](?=\s|$)|\p{L}\)|(?<=[#>•·-])\s)",
            rf"\[\^?{_NUMBERS}\]|\([^()]{{0,25}}\b{_SOURCE} {_NUMBERS}[^()]{{0,25}}\)",
            rf"\b(?:according to|based on|as \w+ in) {_THE_SOURCE}(?: {_NUMBERS}| provided)?,?",
            rf"^{_THE_SOURCE}(?: {_NUMBERS})? (?:also )?(?:state|say|mention|note)s? that\b",
            rf"(?<=\b{_SOURCE}) {_NUMBERS}",
            # Declining to answer.
            rf"^.{{0,60}}\b{_SOURCE}\b.{{0,25}} do(?:es)?(?: not|n['’]t) (?:\w+ly )?{_TELLS}"
            + _REST_OF_CLAUSE,
            r"^(?:.{0,60}\b(?:I|I am|I['’]m|it is) |\W*)(?:unable to|cannot|can['’]t|not able to"
            rf"|not possible to|do not|don['’]t) (?:answer|determine|know|{_TELLS})\b"
            + _REST_OF_CLAUSE,
            rf"^.{{0,30}}\bthere is no (?:\w+ )?(?:information|mention)\b{_REST_OF_CLAUSE}",
            # Courtesies.
            r"^(?:\w+[,!] )?here(?:['’]s| is| are)\b[^:]*:",
            r"^(?:I hope|hope this|(?:please )?let me know|feel free|I apologi[sz]e)\b"
            + _REST_OF_CLAUSE,
        ]
    ),
    regex.IGNORECASE,
)
_QUESTION_WORD = regex.compile(
    r"(?i)\b(?:how (?:many|much|long|old|far)|(?:what|which) (?:year|(?:kind|type|sort) of)"
    r"|what|which|whom?|whose|when|where|why|how)\b"
)
_AUXILIARY = regex.compile(r"(?i)^(?:is|are|was|were|do|does|did|has|have|had|can|could|will) ")
_QUESTION_CHARACTERS = 400


@dataclass(frozen=True)
class Claim:
    """The characters `start:end` of an answer.

    `text` is what they add, and `statement` is what a judge reads. A short answer also has its
    question as `topic`. `denies` marks the answer "no", which holds if the statement does not.
    """

    start: int
    end: int
    text: str
    statement: str
    terms: tuple[str, ...]
    topic: str = ""
    denies: bool = False


def claims_of(answer: str, question: str) -> list[Claim]:
    spans = piece_spans(answer)
    claims = []
    for start, end in spans:
        sentence = " ".join(answer[start:end].replace("*", "").split())
        if len(spans) == 1 and len(words(sentence)) == 1:
            # A lone "12." is a number here, not a list marker.
            text = sentence
        else:
            text = " ".join(_FRAMING.sub("", sentence).split()).lstrip(",:; ")
        content = content_terms(text)
        if len(spans) == 1 and 0 < len(words(text)) <= SHORT_ANSWER_WORDS:
            claims.append(_short_claim(start, end, text, question))
        elif content:
            claims.append(Claim(start, end, text, text, tuple(content)))
    return claims


def piece_spans(text: str) -> list[tuple[int, int]]:
    """The sentences, with any that is too long for a judge cut at spaces."""
    return [
        piece.span()
        for start, end in sentence_spans(text)
        for piece in _LONGEST_PIECE.finditer(text, start, end)
    ]


def _short_claim(start: int, end: int, text: str, question: str) -> Claim:
    topic = " ".join(question.split())[-_QUESTION_CHARACTERS:]
    if topic and words(text) in (["yes"], ["no"]):
        statement = _AUXILIARY.sub("", topic).rstrip("? ") + "."
        asked = tuple(content_terms(topic))
        return Claim(start, end, statement, statement, asked, topic, words(text) == ["no"])
    # "The Who" and "US" are answers, although they look like function words.
    own = tuple(content_terms(text) or terms(text))
    return Claim(start, end, text, _as_statement(topic, text), own, topic)


def _as_statement(question: str, answer: str) -> str:
    """The answer in place of the question word. NLI models forgive the word order."""
    if gap := _QUESTION_WORD.search(question):
        filled = question[: gap.start()] + answer.rstrip(".") + question[gap.end() :]
        return filled.rstrip("?. ") + "."
    return f"{question} {answer}".strip()
