"""Runs of LangSmith, and traces and observations of Langfuse."""

from typing import Any

from hallusieve.files.formats.attributes import nested, objects_at
from hallusieve.files.formats.exchange import Exchange
from hallusieve.files.formats.steps import MODEL_KINDS, step, take_step
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text

COLUMNS = {"inputs", "run_type", "traceId", "trace_id", "observations"}


def adapt(row: dict[str, Any]) -> Exchange | None:
    if "observations" in row and isinstance(trace := unpack(row.get("trace")), dict):
        return _run(trace | {"observations": row["observations"]}, "trace.")
    # As a DataFrame of an experiment's results has them.
    dotted = {key: row[key] for key in row if key.startswith(("inputs.", "outputs."))}
    row = nested(dotted) | row
    is_langsmith = "inputs" in row and ("outputs" in row or "run_type" in row)
    is_langfuse = {"input", "output"} <= row.keys() and ("type" in row or "observations" in row)
    return _run(row, "") if is_langsmith or is_langfuse else None


def _run(run: dict[str, Any], prefix: str) -> Exchange:
    asked, replied = ("inputs", "outputs") if "inputs" in run else ("input", "output")
    exchange = step(run.get("run_type") or run.get("type"), run)
    exchange.replaced |= {asked, replied}
    take_step(exchange, (run.get(asked), prefix + asked), (run.get(replied), prefix + replied))
    if run.get("error") and exchange.answer is None:
        exchange.problem = f"the logged run failed: {as_text(run['error'])[:200]}"
    for child in objects_at(run, "child_runs") + objects_at(run, "observations"):
        _take_child(exchange, _run(child, prefix))
    return exchange


def _take_child(parent: Exchange, child: Exchange) -> None:
    parent.context += child.context
    # The call that wrote the answer shows what the model saw. A later one may only repeat it.
    prompt = child.values.get("prompt") or child.values.get("messages")
    wrote_it = child.kind in MODEL_KINDS or "prompt" in child.values
    if prompt and wrote_it and child.answer == parent.answer:
        parent.put("prompt", *prompt)
