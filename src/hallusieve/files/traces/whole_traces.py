"""A row that holds all the steps of its trace, and is judged as the trace's answer."""

from contextlib import closing

from hallusieve.files.chats.exchange import StepIds
from hallusieve.files.traces.linking import Traces
from hallusieve.files.traces.outcomes import conclude
from hallusieve.files.traces.steps import Category, Step


def whole_trace(root: Step, steps: list[Step]) -> Step:
    conclude(root)
    if not (root.said or root.error or root.defect or root.fault or root.has_columns):
        _adopt(root, _ending(steps))
    own_ids, root.ids = root.ids, StepIds("whole", "root", "")
    for each in steps:
        _, own, parent = each.ids or ("", "", "")
        each.ids = StepIds("whole", own, parent or "root")
    with closing(Traces([root, *steps])) as traces:
        traces.complete(root, 0)
    root.ids, root.is_whole_trace = own_ids, True
    return root


def _ending(steps: list[Step]) -> Step | None:
    """The outermost step that called others and tells how they ended, or else the last call."""
    steps = sorted(steps, key=lambda each: each.time)
    parents = {each.ids.parent for each in steps if each.ids}
    ids = {each.ids.own for each in steps if each.ids}
    told = [
        each
        for each in steps
        if each.category == Category.APPLICATION and (each.said or each.error)
    ]
    outer = [e for e in told if e.ids and e.ids.own in parents and e.ids.parent not in ids]
    calls = [each for each in steps if each.category == Category.CALL]
    # Without times, a call that asks for tools is no more likely the last than any other.
    if not any(call.time for call in calls):
        calls.sort(key=lambda call: not call.calls_tools)
    return next(reversed(outer or calls or told), None)


def _adopt(root: Step, ending: Step | None) -> None:
    if ending is None:
        return
    if not root.is_asked:
        root.values = ending.values | root.values
    root.error, root.fault = ending.error, ending.fault
    root.context += ending.context
    root.forget("answer")
    root.defect, root.missing, root.logprobs = ending.defect, ending.missing, ending.logprobs
    if not ending.calls_tools:
        root.reply = ending.reply
        root.put("answer", *ending.values.get("answer", (None, "")))
    else:
        root.values.pop("samples", None)
