"""A question and its short answer as one statement, since NLI models were not trained on questions.

The grammar is rough: they forgive a wrong tense or a missing auxiliary.
"""

import regex

_AUXILIARY = r"(?:is|are|was|were|do|does|did|has|have|had|can|could|will|would|should|must)"
_QUESTION_WORD = (
    r"(?:how (?:many|much|long|old|far|often)|(?:what|which) (?:year|(?:kind|type|sort) of)"
    r"|what|which|whom?|whose|when|where|why|how)"
)
_OPENS_QUESTION = regex.compile(rf"(?i)^{_AUXILIARY} ")
_GAP = regex.compile(rf"(?i)\b{_QUESTION_WORD}\b")
# "In which city did they meet" asks for something that belongs at the end of the statement.
_FRONTED = regex.compile(
    r"(?i)(?P<lead>.*, )??(?P<preposition>(?:in|on|at|to|by|for|from|with|of|during) )?"
    rf"(?P<asks>{_QUESTION_WORD})(?P<noun>(?: (?!{_AUXILIARY} )[^\s,]+){{0,4}}) "
    rf"(?P<auxiliary>{_AUXILIARY}) (?P<rest>.+)"
)
_PREPOSITIONS = {"when": "in ", "what year": "in ", "which year": "in ", "where": "in "}
_HAS_PREPOSITION = regex.compile(r"(?i)(?:in|on|at|from|during|after|before|between|since|near) ")


def answered(question: str, answer: str) -> str:
    """Where no English question word is found, the answer simply follows the question."""
    asked, answer = question.rstrip("?. "), answer.rstrip(".")
    if (parts := _FRONTED.fullmatch(asked)) and (moved := _moved_to_end(parts, answer)):
        return moved
    gaps = list(_GAP.finditer(asked))
    if not gaps:
        return f"{question} {answer}".strip()
    # Further in, "who" or "which" may only open a relative clause, and the real gap comes last.
    gap = gaps[0] if asked[: gaps[0].start()].count(" ") <= 1 else gaps[-1]
    return f"{asked[: gap.start()]}{answer}{asked[gap.end() :]}."


def affirmed(question: str) -> str:
    """What the answer "yes" asserts."""
    return _OPENS_QUESTION.sub("", question).rstrip("?. ") + "."


def _moved_to_end(parts: regex.Match[str], answer: str) -> str | None:
    asks, auxiliary = parts["asks"].lower(), parts["auxiliary"].lower()
    preposition = parts["preposition"] or _PREPOSITIONS.get(asks, "")
    if not preposition and auxiliary not in ("do", "does", "did"):
        return None
    if _HAS_PREPOSITION.match(answer):
        preposition = ""
    return f"{parts['lead'] or ''}{parts['rest']} {preposition.lower()}{answer}{parts['noun']}."
