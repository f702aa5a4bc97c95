"""Objects that hold many rows: OTLP exports, and pages of a tracing tool's API."""

from collections.abc import Iterator

from hallusieve.files.exports.attributes import by_key
from hallusieve.files.record import Record
from hallusieve.files.shapes import first_at, objects_at

# The lists from an export down to its spans. Phoenix writes snake case, and Tempo `batches`.
OTLP_LEVELS = (
    ("resourceSpans", "resource_spans", "batches"),
    ("scopeSpans", "scope_spans", "instrumentationLibrarySpans", "instrumentation_library_spans"),
    ("spans",),
)
_PAGE_KEYS = {"data", "runs", "observations"}
_OF_STEPS = {"traceId", "trace_id", "run_type", "span_kind", "observations"}
_BESIDE_A_PAGE = {"meta", "next_cursor", "cursors", "parsed_query", "scores"}


def rows_in(record: Record) -> Iterator[Record]:
    """Each span of an export is a row, with its resource."""
    line, fields, problem = record
    rows = []
    if not fields.keys().isdisjoint(OTLP_LEVELS[0]):
        resources, scopes, spans = OTLP_LEVELS
        for resource in objects_at(fields, *resources):
            shared = by_key(first_at(resource, "resource.attributes")[0])
            for scope in objects_at(resource, *scopes):
                rows += [
                    span | {"attributes": by_key(span.get("attributes") or []), "resource": shared}
                    for span in objects_at(scope, *spans)
                ]
    elif len(fields) < 4 and len(keys := fields.keys() - _BESIDE_A_PAGE) == 1:
        listed = objects_at(fields, *(keys & _PAGE_KEYS))
        if all(row.keys() & _OF_STEPS for row in listed):
            rows = listed
    for row in rows or [fields]:
        yield Record(line, row, problem)
