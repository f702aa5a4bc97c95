"""Runs of LangSmith, and traces and observations of Langfuse."""

from collections.abc import Iterator
from typing import Any

from hallusieve.files.chats.exchange import Exchange
from hallusieve.files.exports.attributes import decoded, nested
from hallusieve.files.literals import unpack
from hallusieve.files.shapes import objects_at
from hallusieve.files.traces.outcomes import conclude
from hallusieve.files.traces.steps import Step, new_step, note_columns, take_texts
from hallusieve.files.traces.whole_traces import whole_trace

# A trace of Langfuse that was exported without its observations has one of these.
_OF_TRACES = {"bookmarked", "htmlPath", "html_path"}
COLUMNS = {"inputs", "run_type", "traceId", "trace_id", "observations", *_OF_TRACES}
_OBSERVATIONS = (
    *("GENERATION", "SPAN", "EVENT", "AGENT", "TOOL", "CHAIN"),
    *("RETRIEVER", "EVALUATOR", "EMBEDDING", "GUARDRAIL"),
)


def adapt(row: dict[str, Any]) -> Exchange | None:
    trace = unpack(row.get("trace"))
    if isinstance(trace, dict) and "observations" in row.keys() | trace.keys():
        beside = {"observations": row["observations"]} if row.get("observations") else {}
        return _with_children(trace | beside, "trace.", row)
    # As a DataFrame of an experiment's results has them.
    dotted = {key: row[key] for key in row if key.startswith(("inputs.", "outputs."))}
    run = nested(dotted) | row
    has_texts = {"input", "output"} <= row.keys()
    is_langsmith = "run_type" in run or {"inputs", "outputs"} <= run.keys()
    is_observation = "type" in row and (has_texts or row["type"] in _OBSERVATIONS)
    is_trace = (has_texts and bool(row.keys() & {"observations", *_OF_TRACES})) or any(
        each.get("type") in _OBSERVATIONS for each in objects_at(row, "observations")
    )
    if is_trace and not is_observation:
        run["traceId"] = row.get("id")
    return _with_children(run, "", row) if is_langsmith or is_observation or is_trace else None


def _with_children(run: dict[str, Any], prefix: str, row: dict[str, Any]) -> Step:
    root = _run(run, prefix)
    note_columns(root, row)
    if children := list(_descendants(run, prefix, "root")):
        return whole_trace(root, children)
    # An example of a data set is no step, and may be left for a model to answer.
    root.has_columns |= not (root.kind or root.ids or root.error)
    return conclude(root)


def _descendants(run: dict[str, Any], prefix: str, own: str) -> Iterator[Step]:
    for number, child in enumerate(objects_at(run, "child_runs", "observations")):
        ids = {"trace_id": "whole", "id": child.get("id") or f"{own}.{number}"}
        if "child_runs" in run:
            ids["parent_run_id"] = own
        yield conclude(_run(child | ids, prefix))
        yield from _descendants(child, prefix, str(ids["id"]))


def _run(run: dict[str, Any], prefix: str) -> Step:
    is_langsmith = "inputs" in run or ("run_type" in run and "input" not in run)
    asked, replied = ("inputs", "outputs") if is_langsmith else ("input", "output")
    request, reply = decoded(run.get(asked)), decoded(run.get(replied))
    step = new_step(run.get("run_type") or run.get("type"), run, reply)
    step.replaced |= {asked, replied}
    take_texts(step, (request, prefix + asked), (reply, prefix + replied))
    return step
