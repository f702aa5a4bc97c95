"""Whether a step is judged, holds nothing to judge, or is a failure.

`no_answer` is given only where another row speaks for the step, or where no answer is to be
expected. So an outage always leaves a row with another status.
"""

from typing import NamedTuple

from hallusieve.files.traces.drafts import call_of
from hallusieve.files.traces.steps import Category, Step
from hallusieve.records import FAILED, INVALID, NO_ANSWER, Gap

_PLAIN_KINDS = ("", "span", "unknown")
_CALLS_TOOLS = Gap("a model's call of a tool holds no answer", NO_ANSWER)
_NONE_FOUND = (
    "the trace of this step holds no answer that can be read: it did not finish, a part of it "
    "is missing, or the answer lies in a place that you can name with --column answer=PATH"
)


class Position(NamedTuple):
    """Where a step stands in its trace. The defaults are those of a step on its own."""

    is_inner: bool = False  # it lies below or beside the step that gives the trace's answer
    has_parent: bool = False
    is_answered: bool = False  # the trace came to an answer
    has_calls: bool = False  # the trace asked a model
    only_prepares: bool = False  # a step above it gives another answer
    stands_in: bool = False  # it reports the failure of a trace in which no other row would


def conclude(step: Step) -> Step:
    """For an adapter, once it has read all of a step."""
    if step.problem:
        step.fault = Gap(step.problem, step.status)
    settle(step, Position())
    return step


def settle(step: Step, position: Position) -> None:
    if step.category == Category.CALL:
        gap = _of_call(step, position)
    elif step.category == Category.APPLICATION:
        gap = _of_application(step, position)
    else:
        gap = _of_helper(step, position)
    if position.stands_in and gap and gap.status == NO_ANSWER:
        gap = Gap(_NONE_FOUND, INVALID)
    # Only its own messages show what a model knew when it made a call.
    step.only_calls = gap == _CALLS_TOOLS and "messages" in step.values
    step.problem, step.status = gap or (None, INVALID)


def _of_call(step: Step, position: Position) -> Gap | None:
    if step.has_columns:
        return step.fault
    if step.error:
        return _failure(step)
    # Words beside a call only announce it, unless they are all that the trace has to show.
    if step.calls_tools and (position.is_answered or not step.said) and not step.defect:
        return _CALLS_TOOLS
    if position.only_prepares and _has_no_evidence(step):
        return step.fault or Gap("an inner call without evidence holds no answer", NO_ANSWER)
    return step.fault or _missing(step)


def _of_application(step: Step, position: Position) -> Gap | None:
    if position.is_inner:
        return Gap("an inner step of a chain holds no answer of its own", NO_ANSWER)
    if step.has_columns:
        return step.fault
    if step.error:
        return _failure(step)
    if step.fault or step.defect or step.said or step.is_asked:
        return step.fault or _missing(step)
    expects_none = step.kind in _PLAIN_KINDS and (position.has_parent or not position.has_calls)
    if position.is_answered or expects_none:
        return Gap("a step without input and output holds no answer", NO_ANSWER)
    return _missing(step)


def _of_helper(step: Step, position: Position) -> Gap | None:
    if step.has_columns:
        return None
    if step.error and not (position.is_inner or position.is_answered):
        return _failure(step)
    return Gap(f"a step of the kind {step.kind} holds no answer", NO_ANSWER)


def _has_no_evidence(call: Step) -> bool:
    if "messages" not in call.values or "samples" in call.values or call.missing or call.defect:
        return False
    has_found = any(turn.sources or turn.missing for turn in call.reply)
    return not (has_found or call_of(call).shown)


def _failure(step: Step) -> Gap:
    return Gap(f"the logged run failed: {step.error}", FAILED)


def _missing(step: Step) -> Gap | None:
    # A reply that was cut off or filtered is refused with that cause when its row is built.
    if step.said or step.defect:
        return None
    cause = "it did not finish, or the tracer does not record texts"
    return Gap(f"this step should have an answer, and none was logged: {cause}", INVALID)
