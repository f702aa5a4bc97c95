"""From the fields of one row, under the user's names, to a Row."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, time
from functools import lru_cache
from itertools import islice, takewhile
from typing import Any

from hallusieve.errors import HallusieveError, RowNotScored
from hallusieve.files.chats.call_answers import call_answer
from hallusieve.files.chats.parts import ATTACHED, CITES_UNLOGGED, UNREADABLE
from hallusieve.files.chats.passages import passages
from hallusieve.files.chats.turns import (
    Turn,
    asked_at,
    has_system,
    is_chat,
    plain_turn,
    text_of,
    turns_of,
)
from hallusieve.files.columns import checked_choices, is_blank, layout_of
from hallusieve.files.literals import unpack
from hallusieve.files.record import TOO_DEEP, Warn
from hallusieve.files.rows.fields import AmbiguousColumns, Fields, Found
from hallusieve.files.rows.logprobs import logprob_fields
from hallusieve.files.rows.samples import Reply, samples_of
from hallusieve.files.rows.sources import source_fields
from hallusieve.files.rows.values import gold_answers, hallucination_label, reply_text, single_text
from hallusieve.files.rows.verdicts import REVIEW_COLUMN, verdict_row
from hallusieve.files.scalars import as_text
from hallusieve.records import FAILED, NO_ANSWER, NO_EVIDENCE, ONLY_CALLS, Message, Row
from hallusieve.text.thinking import answer_in, without_thinking

log = logging.getLogger(__name__)

_PLAIN_TYPES = (str, bytes, int, float, list, dict, date, time)
_MOST_CHUNKS = 1_000_000


def warn_once() -> Warn:
    """Logs each warning once, since most apply to every row of a file."""
    return lru_cache(maxsize=256)(lambda message: log.warning("warning: %s.", message))


_warn_of_parsed_rows = warn_once()


def parse_row(fields: Mapping[str, Any], columns: Mapping[str, str] | None = None) -> Row:
    """Read one dict by the rules for a row of a file."""
    if not hasattr(fields, "keys"):
        raise HallusieveError(f"a row must be a dict of fields, not a {type(fields).__name__}")
    given, choices = dict(fields), checked_choices(columns)
    layout = layout_of(tuple(given), choices)
    for field in layout.keys() & {"answer", "samples", "verifier_samples", "messages", "context"}:
        given |= {key: _drained(given[key]) for each in layout[field] for key in each.keys}
    try:
        return build_row(Fields(given, choices), _warn_of_parsed_rows)
    except RecursionError:
        raise HallusieveError(TOO_DEEP) from None


def _drained(value: Any, levels: int = 2) -> Any:
    """An SDK's stream can be read only once. Samples may be a list of streams."""
    if isinstance(value, Iterator):
        try:
            value = list(islice(value, _MOST_CHUNKS + 1))
        except Exception as error:
            # Each SDK has its own classes, and their messages may quote the key.
            raise RowNotScored(f"a stream broke off with {type(error).__name__}", FAILED) from error
        if len(value) > _MOST_CHUNKS:
            raise HallusieveError(f"a stream has more than the limit of {_MOST_CHUNKS:,} chunks")
    if levels > 1 and isinstance(value, list | tuple):
        return [item if type(item) is str else _drained(item, levels - 1) for item in value]
    return value


def build_row(fields: Fields, warn: Warn) -> Row:
    if not is_blank(fields.cell(REVIEW_COLUMN)):
        row = verdict_row(fields)
        return replace(row, id=_id(fields), group=_id(fields, "group"), label=_label(fields))
    exchange = fields.exchange
    if not exchange.problem:
        return _row(fields, warn)
    if exchange.only_calls and call_answer(exchange.reply):
        # What keeps the arguments from being checked does not make the step a failure.
        with suppress(HallusieveError):
            return _row(fields, warn)
    raise RowNotScored(exchange.problem, exchange.status)


def _row(fields: Fields, warn: Warn) -> Row:
    fields.open_envelopes()
    question, turns = _prompt(fields)
    answer, turns, reply = _answer(fields, turns)
    if not question and (last := asked_at(turns + reply)) is not None:
        question = (turns + reply)[last].said
    conversations = _conversations(fields, turns, reply)
    samples = samples_of(fields, "samples", warn)
    is_silent = answer is not None and not answer.text and not samples
    is_call = bool(reply and reply[-1].calls) and (is_silent or fields.exchange.only_calls)
    if is_call:
        call, conversations[0] = _call(fields, conversations)
        answer = Reply(call, call)
    sources = source_fields(fields, conversations, warn)
    row = Row(
        id=_id(fields),
        question=question,
        messages=tuple(Message(turn.role, turn.text) for turn in turns),
        answer=answer.text if answer else None,
        answer_start=answer.start if answer else 0,
        answer_is_call=is_call,
        samples=_texts(samples),
        verifier_samples=_texts(samples_of(fields, "verifier_samples", warn)),
        references=references_of(fields.filled("references") + fields.filled("aliases")),
        incorrect_answers=references_of(fields.filled("incorrect_answers")),
        label=_label(fields),
        group=_id(fields, "group"),
        **sources,
        **({} if is_call else logprob_fields(fields, answer, samples or (), warn)),
    )
    if answer and answer.written and not answer.text:
        raise RowNotScored("the reply holds thinking and no answer", NO_EVIDENCE)
    if not (question or turns or row.answer or row.samples or row.verifier_samples):
        raise HallusieveError("the row has no question, messages, answer or samples")
    return _with_whole_evidence(row, fields, conversations)


def _call(fields: Fields, conversations: list[list[Turn]]) -> tuple[str, list[Turn]]:
    """The call as an answer, and the turns before it. All that it may rest on must be logged."""
    found = call_answer(conversations[0])
    is_unlogged = fields.exchange.missing or any(turn.missing for turn in conversations[0])
    is_asked = fields.filled("question") or asked_at(conversations[0]) is not None
    if not (found and is_asked) or is_unlogged or fields.chosen.get("context") == "":
        raise RowNotScored(ONLY_CALLS, NO_ANSWER)
    return found


def _with_whole_evidence(row: Row, fields: Fields, conversations: list[list[Turn]]) -> Row:
    """Refuses a row whose evidence is partly missing, since a sound answer would look made up.

    Any context column makes up for text that was not logged. For an image, the user must choose
    the column.
    """
    if fields.chosen.get("context"):
        return row
    reasons = _missing(fields, conversations)
    if fields.filled("context"):
        reasons = [reason for reason in reasons if reason == UNREADABLE]
    if not reasons:
        return row
    unlogged = [reason for reason in reasons if reason not in (ATTACHED, UNREADABLE)]
    if "context" in fields.chosen:
        return replace(row, lacks_attachment=reasons != unlogged)
    has_samples = row.samples or row.verifier_samples
    if unlogged or row.context or row.has_retrieval or (row.sources and not has_samples):
        reason = (unlogged or reasons)[0]
        advice = "log it, or give it as the context"
        if reason == UNREADABLE:
            advice = "put its text in its place, or name a whole context with --column context=NAME"
        raise RowNotScored(f"{reason}; {advice}", NO_EVIDENCE)
    # Logged samples and log-probabilities come from a model that saw the attachment.
    return replace(row, implied_context=(), user_words=(), tool_uses=(), lacks_attachment=True)


def _missing(fields: Fields, conversations: list[list[Turn]]) -> list[str]:
    reasons = [fields.exchange.missing]
    for turns in conversations:
        # A reply that quotes the evidence before it has logged the part that it rests on.
        since = list(takewhile(lambda turn: not turn.has_citations, reversed(turns)))
        has_hits = any(turn.role == "tool" and any(turn.sources) for turn in turns)
        reasons += [t.missing for t in since if not (t.missing == CITES_UNLOGGED and has_hits)]
    return list(filter(None, reasons))


def _texts(samples: list[Reply] | None) -> tuple[str, ...] | None:
    return None if samples is None else tuple(sample.text for sample in samples)


def _id(fields: Fields, field: str = "id") -> str | None:
    # Logs often carry several ids, and no score depends on the choice.
    found = fields.filled(field)
    if not found:
        return None
    value = found[0].value
    # An id may be of any class, such as a database's ObjectId, and is taken as it prints.
    return (as_text(value) if isinstance(value, _PLAIN_TYPES) else str(value)).strip()


def _prompt(fields: Fields) -> tuple[str, list[Turn]]:
    """The question if a column holds it, and the turns if there is more to the prompt than that."""
    asked, turns = fields.best("question"), _turns(fields, "messages")
    question = ""
    if asked and not is_blank(asked.value):
        question = single_text(asked.value, asked.column.name, "question")
    reply = fields.exchange.reply
    # An agent returns the whole conversation, and not only its own part.
    if reply and (last := asked_at(reply)) is not None:
        system = [turn for turn in turns if turn.role == "system" and turn not in reply]
        turns, reply[:] = system + reply[: last + 1], reply[last + 1 :]
    before = [] if turns else _turns(fields, "history")
    system_text = _system_prompt(fields)
    if system_text.strip() and not has_system(before + turns):
        before.insert(0, plain_turn("system", system_text))
    if before and (question or turns):
        turns = before + (turns or [plain_turn("user", question)])
    return question, turns


def _system_prompt(fields: Fields) -> str:
    found = fields.best("system")
    return "" if found is None else text_of(found.value, found.column.name)


def _turns(fields: Fields, field: str) -> list[Turn]:
    found = fields.best(field)
    if found is None or is_blank(found.value):
        return []
    if field != "messages" and not is_chat(found.value):
        return [plain_turn("user", "\n".join(passages(found.value)))]
    return turns_of(found.value, found.column.name)


def _answer(fields: Fields, turns: list[Turn]) -> tuple[Reply | None, list[Turn], list[Turn]]:
    """The answer, the turns that prompted it, and those of the reply with its tools' results."""
    exchange, found = fields.exchange, fields.best("answer")
    reply = exchange.reply
    # Words before a tool's last result only announce the call.
    since = takewhile(lambda turn: turn.role == "assistant", reversed(reply))
    said = next((turn.said for turn in since if turn.said), "") if reply else None
    text = found.value if found else said
    # A logged reply that stayed in the prompt would be shown to the models asked to redo it.
    if turns and turns[-1].role == "assistant" and _is_same(text, turns[-1].said):
        text = turns[-1].said if text is None else text
        turns, reply = turns[:-1], [turns[-1], *reply]
        if messages := fields.best("messages"):
            exchange.note_ending(unpack(messages.value))
    # A column of the user's own may hold another answer than the logged response does.
    is_logged = not (isinstance(text, str) and said) or _is_same(text, said or "")
    # Beside a whole answer, a column named error may be a label or tell of an earlier try.
    if exchange.error and (is_blank(text) or (exchange.defect and is_logged)):
        raise RowNotScored(f"the logged request failed: {exchange.error}", FAILED)
    if found and (cause := fields.failure_as_answer(found)):
        raise RowNotScored(f"the logged request failed: {cause}", FAILED)
    if exchange.defect and is_logged:
        raise RowNotScored(f"the logged answer was {exchange.defect}", NO_EVIDENCE)
    if text is None:
        return None, turns, reply
    written = reply_text(text, found.column.name if found else "messages", "answer")
    text, start = answer_in(written)
    return Reply(text, written, exchange.logprobs if is_logged else None, start), turns, reply


def _is_same(answer: Any, said: str) -> bool:
    if not isinstance(answer, str):
        return answer is None
    return without_thinking(answer).strip() == without_thinking(said).strip()


def _conversations(fields: Fields, turns: list[Turn], reply: list[Turn]) -> list[list[Turn]]:
    """The row's own, and in a trace that of the inner call which wrote its answer."""
    if not turns and (system := _system_prompt(fields)):
        turns = [plain_turn("system", system)]
    return [each for each in (turns + reply, _turns(fields, "prompt")) if each]


def references_of(columns: list[Found]) -> tuple[str, ...]:
    """The listed answers in all of these columns, without repeats."""
    cells = [cell for value, column in columns for cell in (value if column.numbered else [value])]
    texts = (text for cell in cells for text in gold_answers(unpack(cell)))
    return tuple(dict.fromkeys(texts))


def _label(fields: Fields) -> int | None:
    if not fields.has_any(("label", "correct")):
        return None
    labels = {
        column.name: label
        for field in ("label", "correct")
        for value, column in fields.filled(field)
        if (label := hallucination_label(value, column.name, field)) is not None
    }
    if len(set(labels.values())) > 1:
        raise AmbiguousColumns(
            f"{' and '.join(map(repr, labels))} disagree on whether the answer is a hallucination "
            f"(label 1); choose one, as in --column label={next(reversed(labels))}"
        )
    return next(iter(labels.values()), None)
