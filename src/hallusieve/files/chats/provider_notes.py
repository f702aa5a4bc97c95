"""What providers send beside the words of a reply: log-probabilities, and what they retrieved."""

from typing import Any

from hallusieve.files.chats.parts import UNLOGGED
from hallusieve.files.chats.passages import passages
from hallusieve.files.chats.turns import Turn, is_chat, turns_of
from hallusieve.files.columns import keys_by_folded_name
from hallusieve.files.shapes import list_or_empty


def token_logprobs(holder: Any) -> list[Any] | None:
    """The list by token in a provider's object for log-probabilities."""
    if isinstance(holder, list):
        return holder or None
    if listed := _list(holder, "content") or _list(holder, "logprobs"):
        return listed
    if numbers := _list(holder, "tokenlogprobs"):
        tokens = _list(holder, "tokens")
        if len(tokens) != len(numbers):
            return numbers
        return [{"token": t, "logprob": n} for t, n in zip(tokens, numbers, strict=True)]
    return [
        {"token": _at(each, "token"), "logprob": _at(each, "logprobability") or 0.0}
        for each in _list(holder, "chosencandidates")
    ] or None


def logprobs_in(reply: Any) -> list[Any] | None:
    """Of a choice or a message. The Responses API keeps them in the parts of its last message."""
    holders = (
        _at(reply, "logprobs"),
        _at(reply, "logprobsresult"),
        _at(reply, "responsemetadata", "logprobs"),
        _at(reply, "generationinfo", "logprobs"),
        [token for part in _list(reply, "content") for token in _list(part, "logprobs")],
    )
    return next(filter(None, map(token_logprobs, holders)), None)


def retrieval_in(reply: dict[str, Any]) -> list[Turn]:
    """The turns of the tools that Gemini's SDK, Gemini itself or a Bedrock knowledge base ran."""
    history = _at(reply, "automaticfunctioncallinghistory")
    turns = turns_of(history, "automatic_function_calling_history") if is_chat(history) else []
    of_langchain = _at(reply, "responsemetadata")
    grounding = _at(reply, "groundingmetadata") or _at(of_langchain, "groundingmetadata")
    chunks = [
        _at(chunk, "retrievedcontext") or _at(chunk, "maps")
        for chunk in _list(grounding, "groundingchunks")
    ]
    found = [
        {"title": _at(each, "title"), "text": _at(each, "text") or _at(each, "ragchunk", "text")}
        for each in chunks
    ]
    found += [
        {"text": _at(reference, "content", "text")}
        for citation in _list(reply, "citations")
        for reference in _list(citation, "retrievedreferences")
    ]
    fetched = _at(reply, "urlcontextmetadata", "urlmetadata")
    has_searched = fetched or _at(grounding, "websearchqueries")
    if found or has_searched:
        logged = [each for each in found if each["text"]]
        missing = UNLOGGED if has_searched or len(logged) < len(found) else None
        turns.append(Turn("tool", "", "", passages(logged) or ("",), missing=missing))
    return turns


def _at(value: Any, *names: str) -> Any:
    """SDKs spell a key in snake case where the wire has camel case, so `names` are folded."""
    for name in names:
        if not isinstance(value, dict):
            return None
        value = value.get(keys_by_folded_name(tuple(value)).get(name))
    return value


def _list(value: Any, name: str) -> list[Any]:
    return list_or_empty(_at(value, name))
