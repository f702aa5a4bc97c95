"""Things that an answer names without saying that they exist."""

import regex

from hallusieve.grounding.exact.known import Unknown

_NEAR = 80
_DENIED_BEFORE = regex.compile(
    r"(?i)(?:\bthere(?:['’]s| is| are) no|\bno (?:such|mention of)"
    r"|(?:\bnot|n['’]t|\bcannot) (?:mention|list|document|describe|find|see any|have an?))"
    r"(?: (?!but\b|so\b|in\b|at\b|on\b)[`*]*\w+){0,3} [`*\"]*\Z"
)
_DENIED_AFTER = regex.compile(
    r"[`*\"()]*(?: \w+)? (?:does(?: not|n['’]t) exist|is(?: not|n['’]t) (?:mentioned|documented))"
)
_EXAMPLE = regex.compile(
    r"(?i)(?:\be\.g\.|\bfor example|\bfor instance|\bsuch as|\blooks? like"
    r"|\bsave (?:it|this)(?: \w+)? as)[,:]? [`*\"]*\Z"
)
# An example of a setting or a class still says that there is one.
_NAME_IN_CODE = regex.compile(r"[A-Za-z_]+")


def is_only_mentioned(answer: str, thing: Unknown) -> bool:
    """Whether the answer says that it is missing, or makes it up as an example of a value."""
    before = answer[max(0, thing.start - _NEAR) : thing.start]
    if _DENIED_BEFORE.search(before) or _DENIED_AFTER.match(answer, thing.end):
        return True
    is_value = thing.kind == "identifier" and not _NAME_IN_CODE.fullmatch(answer, *thing[:2])
    return is_value and _EXAMPLE.search(before) is not None
