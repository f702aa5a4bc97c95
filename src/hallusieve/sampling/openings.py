"""What is left of a reply that was cut off: a short answer at its start, or nothing.

Any other start may be a preamble, a first step, or thinking that a chat template opened unseen.
"""

from hallusieve.text.normalising import WORD, words
from hallusieve.text.sentences import sentence_spans

# How many words an answer adds to its question: any words, or with a new name or number.
_FEW_WORDS, _MOST_WORDS = 2, 12
# A line without a full stop is a bare phrase up to this length.
_PHRASE_WORDS = 6
_FULL_STOPS = (".", "。", "।")
_LEADS_ON = (*":,;!?…：，！？", "...", ":**")


def opening_answer(text: str, question: str) -> str:
    """The finished part of the first line, if that begins with a short answer."""
    line, line_break, _ = text.strip(" ").partition("\n")
    spans = sentence_spans(line)
    # A last full stop may be that of "3.5" or of "St. Louis".
    finished = spans if line_break else spans[:-1]
    if finished and _is_short_answer(line[slice(*finished[0])], question):
        return line[: finished[-1][1]].strip()
    return ""


def _is_short_answer(sentence: str, question: str) -> bool:
    if sentence.startswith("#") or sentence.endswith(_LEADS_ON):
        return False
    asked = set(words(question))
    added = [word for word in words(sentence) if word not in asked]
    if len(added) <= (_FEW_WORDS if sentence.endswith(_FULL_STOPS) else _PHRASE_WORDS):
        return True
    first, *others = WORD.findall(sentence) or [""]
    # A capital says nothing at the start of a sentence, nor in "I" and "I'll".
    names = [word for word in others if word[0].isupper() and word[1:2].isalpha()]
    numbers = [word for word in (first, *others) if any(map(str.isdigit, word))]
    return len(added) <= _MOST_WORDS and not asked.issuperset(words(" ".join(names + numbers)))
