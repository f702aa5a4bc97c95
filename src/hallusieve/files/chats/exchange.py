"""One call to a model or an application, taken out of the envelopes around it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hallusieve.files.chats.failures import error_in, failure_beside, is_providers_error
from hallusieve.files.chats.parts import is_content
from hallusieve.files.chats.passages import retrieved
from hallusieve.files.chats.provider_notes import logprobs_in, retrieval_in
from hallusieve.files.chats.streams import assembled, is_event_stream
from hallusieve.files.chats.tool_calls import call_from
from hallusieve.files.chats.tool_uses import Invocation
from hallusieve.files.chats.turns import (
    Turn,
    as_history,
    bare_message,
    is_chat,
    is_message,
    is_plain_message,
    turns_of,
)
from hallusieve.files.columns import field_named, fold
from hallusieve.files.endings import BROKEN_OFF, FEEDBACK_KEYS, REASON_KEYS, defect_of
from hallusieve.files.literals import unpack
from hallusieve.files.printed import is_printed
from hallusieve.files.shapes import list_or_empty, object_or_empty, one_or_many
from hallusieve.files.unread import could_be_evidence
from hallusieve.records import INVALID

# Names that mean a field inside an envelope, beside those that do so as columns.
_CONTEXT = dict.fromkeys(("docs", "sourcedocuments", "sourcenodes", "chunks", "sources"), "context")
_IN_REQUEST = _CONTEXT | {
    **dict.fromkeys(("args", "kwargs", "inputs", "prompts", "contents", "message"), "question"),
    **dict.fromkeys(("instructions", "systeminstruction"), "system"),
    **dict.fromkeys(("chathistory", "history"), "history"),
    "inputdocuments": "context",
    "inputtext": "question",
}
_IN_REPLY = _CONTEXT | {
    **dict.fromkeys(("result", "outputs", "outputtext", "text", "content", "reply"), "answer"),
    "intermediatesteps": "steps",
}
_ALTERNATIVES = ("choices", "generations", "candidates")
# Bedrock's own and Mistral's models list their choices under names that chains use too.
_MAYBE_ALTERNATIVES = {"results": "completionReason", "outputs": "stop_reason"}
_OF_TEXT_PARTS = {"type", "text", "citations", "annotations", "logprobs"}
# Beside one of these, the other fields are a provider's notes, and no outputs of a chain.
_OF_PROVIDERS = {"model", "response_metadata", "index", "usage", *REASON_KEYS}
_OF_RESPONSES = ("stop_reason", "stopReason", "stop_type", "done_reason", "llm_output")
_OF_MESSAGES = {"content", "parts", "kwargs", "data", "message"}
_IN_GEMINI_CONFIG = ("systeminstruction", "cachedcontent")
_CACHED = "the request refers to cached content, whose text was not logged"


class StepIds(NamedTuple):
    """The ids of a step's trace, of the step, and of the one that called it."""

    trace: str
    own: str
    parent: str


@dataclass(slots=True)
class Exchange:
    """What was found in a row beyond its plain columns."""

    # Our fields, each with the path at which it was found.
    values: dict[str, tuple[Any, str]] = field(default_factory=dict)
    reply: list[Turn] = field(default_factory=list)
    context: list[str] = field(default_factory=list)
    replaced: set[str] = field(default_factory=set)  # columns that lose their usual meaning
    unread: list[str] = field(default_factory=list)  # paths of texts that may be evidence
    kind: str = ""  # of a step of a trace, or of a row of a batch
    ids: StepIds | None = None
    problem: str | None = None  # why the row is not scored, and gets the `status`
    status: str = INVALID
    only_calls: bool = False  # the only problem is that the reply calls tools
    error: str = ""  # logged in the place of the reply, or beside it
    defect: str | None = None  # why the reply is not whole
    missing: str | None = None  # why evidence that the model saw cannot be read
    logprobs: list[Any] | None = None
    # The tools that were called outside its messages, in a list for each place that logs them.
    invocations: list[list[Invocation]] = field(default_factory=list)

    def put(self, name: str, value: Any, path: str) -> None:
        if name == "context":
            self.context += retrieved(value)
        elif value not in (None, "", [], {}):
            self.values.setdefault(name, (value, path))

    def forget(self, *names: str) -> None:
        for name in names:
            self.values.pop(name, None)
        if "answer" in names:
            self.reply, self.defect, self.logprobs = [], None, None

    def take_request(self, value: Any, path: str) -> None:
        """A text, messages, the body of an API call, or the inputs of a chain."""
        data = unpack(value)
        if is_chat(data) or is_message(data):
            self.put("messages", [data] if isinstance(data, dict) else data, path)
        elif _is_one_message(data, path):
            self.put("messages", [{"role": "user", "content": data}], path)
        elif isinstance(data, list) and len(data) == 1:
            self.take_request(data[0], f"{path}.0")
        elif isinstance(data, dict):
            self._take_inputs(data, path)
        if not self.values.keys() & {"question", "messages"}:
            self.put("question", value, path)

    def take_reply(self, value: Any, path: str) -> None:
        """A text, messages, the body of an API response, or the outputs of a chain."""
        data = assembled(value) or unpack(value)
        is_first = self.answer is None
        if is_first and (error := error_in(data)):
            self.fail(error)
            return
        retrieval = retrieval_in(bare_message(data)) if isinstance(data, dict) else []
        if is_first:
            self.note_ending(data)
        if isinstance(data, dict) and (key := _alternatives_in(data)):
            self.take_alternatives(data[key], f"{path}.{key}")
        elif messages := _as_messages(data):
            self.reply = self.reply or turns_of(messages, path)
        elif isinstance(data, list) and len(data) == 1:
            self.take_reply(data[0], f"{path}.0")
        elif isinstance(data, dict):
            self._take_outputs(data, path)
            is_bare = is_first and not self.reply and isinstance(self.answer, str)
            if is_bare and (cause := failure_beside(data, self.answer)):
                self.fail(cause)
        if not self.reply:
            self.put("answer", value, path)
        if retrieval and is_first:
            self._put_before_reply(retrieval)

    def fail(self, error: str) -> None:
        self.error, self.defect = error, self.defect or BROKEN_OFF

    def note_ending(self, reply: Any) -> None:
        """What a response, a choice or the last of some messages says about the reply."""
        last = reply[-1] if isinstance(reply, list) and reply else reply
        if not isinstance(last, dict) or is_plain_message(last):
            return
        for holder in (last, bare_message(last)):
            self.defect = self.defect or defect_of(holder)
            self.logprobs = self.logprobs or logprobs_in(holder)

    def take_alternatives(self, choices: Any, path: str) -> None:
        """The first is the answer. The others were drawn for the same prompt, so are samples."""
        choices = one_or_many(choices)
        if len(choices) == 1 and isinstance(choices[0], list):
            choices = choices[0]
        if choices:
            self.take_reply(choices[0], f"{path}.0")
        self.put("samples", choices[1:], path)

    @property
    def answer(self) -> Any:
        return self.reply[-1].said if self.reply else self.values.get("answer", (None,))[0]

    @property
    def samples(self) -> list[Any]:
        return self.values["samples"][0] if "samples" in self.values else []

    def _put_before_reply(self, turns: list[Turn]) -> None:
        if not self.reply and isinstance(self.answer, str):
            self.reply = [Turn("assistant", self.answer, self.answer)]
            del self.values["answer"]
        self.reply = turns + self.reply

    def _take_inputs(self, inputs: dict[str, Any], path: str) -> None:
        names = {key: _IN_REQUEST.get(fold(key)) or field_named(key) for key in inputs}
        for key, name in sorted(names.items(), key=lambda pair: pair[0] != pair[1]):
            if fold(key) == "cachedcontent":
                self.missing = _CACHED if inputs[key] else self.missing
            elif name in ("question", "messages") or (len(inputs) == 1 and not name):
                self.take_request(inputs[key], f"{path}.{key}")
            elif name == "history":
                self.put(name, as_history(inputs[key]), f"{path}.{key}")
            elif name in ("system", "context"):
                self.put(name, inputs[key], f"{path}.{key}")
            elif key == "config" and "contents" in inputs:
                self._take_inputs(_evidence_in_config(inputs[key]), f"{path}.{key}")
            elif "model" not in inputs and key not in ("tools", "functions"):
                self._note_unread(inputs[key], f"{path}.{key}")

    def _take_outputs(self, outputs: dict[str, Any], path: str) -> None:
        names = {key: _IN_REPLY.get(fold(key)) or field_named(key) for key in outputs}
        # Our own name first. A Responses object has `text` for its settings, after `output`.
        for key in sorted(names, key=lambda key: (key != names[key], key == "text")):
            name, value = names[key], outputs[key]
            if name == "messages" and is_chat(value):
                self.reply = turns_of(value, f"{path}.{key}")
                self.note_ending(unpack(value))
            elif name == "answer" or (len(outputs) == 1 and not name):
                if self.answer is None and _is_models_text(value, outputs):
                    self.put("answer", value, f"{path}.{key}")
                elif self.answer is None:
                    self.take_reply(value, f"{path}.{key}")
            elif name == "steps" and isinstance(value, list):
                steps = [step for step in value if step and isinstance(step, list)]
                self.put("context", [step[-1] for step in steps] or None, "")
                self.invocations.append([_invocation(step[0], step[-1]) for step in steps])
            # Ollama's `context` is the conversation as the numbers of its tokens.
            elif name == "context" and "done" not in outputs:
                self.put(name, value, f"{path}.{key}")
            elif key == "instructions":
                self.put("system", value, f"{path}.{key}")
            elif not (name or outputs.keys() & _OF_PROVIDERS):
                self._note_unread(value, f"{path}.{key}")

    def _note_unread(self, value: Any, path: str) -> None:
        if could_be_evidence(value):
            self.unread.append(path)


def is_structured(value: Any) -> bool:
    """A quick test that spares most texts the search for an envelope."""
    if not isinstance(value, str):
        return True
    if "{" not in value and "[" not in value and "=" not in value:
        return False
    is_json = value.lstrip(' \t\r\n"').startswith(("{", "["))
    return is_json or is_event_stream(value) or is_printed(value)


def is_envelope(value: Any, *, of_application: bool) -> bool:
    """Whether the value wraps a text, as a message or an API call does.

    Text that spells JSON may be the model's own answer, unless an application logged it.
    """
    data = unpack(value)
    if assembled(value) is not None:
        return True
    if isinstance(data, list):
        return is_chat(data) or (is_content(data) and (data is value or _has_kinds(data)))
    if not isinstance(data, dict):
        return False
    if data is value or is_printed(value) or is_providers_error(data):
        return True
    if of_application and error_in(data):
        return True
    if of_application and any(field_named(k) or fold(k) in _IN_REQUEST | _IN_REPLY for k in data):
        return True
    is_reply = is_message(data) and bool(data.keys() & _OF_MESSAGES)
    output = data.get("messages") or data.get("output")
    return is_reply or is_completion(data) or is_chat(output) or _is_response(data)


def is_completion(data: Any) -> bool:
    """Whether it is a provider's response, and not a multiple-choice question with `choices`."""
    choices = unpack(data.get("choices") or data.get("candidates"))
    first = choices[0] if isinstance(choices, list) and choices else None
    if not isinstance(first, dict):
        return any(map(data.get, FEEDBACK_KEYS))
    is_choice = not first.keys().isdisjoint(("message", "finish_reason", "finishReason"))
    return is_choice or is_message(first.get("content"))


def _is_response(data: dict[str, Any]) -> bool:
    """Whether it has what only a provider or its SDK writes, and a model's own JSON does not."""
    return (
        data.get("object") == "response"
        or not data.keys().isdisjoint(_OF_RESPONSES)
        or {"model", "done"} <= data.keys()
        or _alternatives_in(data) in _MAYBE_ALTERNATIVES
        or (data.keys() <= _OF_TEXT_PARTS and is_content([data]) and _has_kinds([data]))
    )


def _invocation(action: Any, observation: Any) -> Invocation:
    """One of the intermediate steps of a LangChain agent."""
    call = call_from(bare_message(object_or_empty(action)))
    return Invocation(call.name, call.arguments, "returned", passages=retrieved([observation]))


def _is_models_text(value: Any, holder: dict[str, Any]) -> bool:
    is_providers = isinstance(value, str) and bool(holder.keys() & _OF_PROVIDERS)
    return is_providers and not is_envelope(value, of_application=False)


def _has_kinds(parts: list[dict[str, Any]]) -> bool:
    return any(part.keys() & {"type", "thought"} for part in parts)


def _alternatives_in(data: dict[str, Any]) -> str | None:
    for key, mark in _MAYBE_ALTERNATIVES.items():
        listed = list_or_empty(data.get(key))
        if listed and mark in object_or_empty(listed[0]):
            return key
    return next(filter(data.get, _ALTERNATIVES), None)


def _evidence_in_config(config: Any) -> dict[str, Any]:
    pairs = object_or_empty(unpack(config)).items()
    return {key: value for key, value in pairs if fold(key) in _IN_GEMINI_CONFIG}


def _is_one_message(data: Any, path: str) -> bool:
    """Gemini's SDK takes the texts and parts of one message as its `contents`."""
    if isinstance(data, list) and data and path.endswith("contents"):
        return all(isinstance(each, str | dict) for each in data)
    return is_content(data)


def _as_messages(reply: Any) -> Any:
    """None unless it is messages, or the content of one. In a reply, no role is the model's."""
    if is_content(reply):
        return [{"role": "assistant", "content": reply}]
    if isinstance(reply, dict) and is_message(reply):
        return [reply if reply.get("role") or "parts" not in reply else reply | {"role": "model"}]
    return reply if is_chat(reply) else None
