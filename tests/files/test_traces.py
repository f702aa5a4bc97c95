"""The files in `recorded` were written by the tools' own SDKs, for scripts/record_traces.py."""

import json
from pathlib import Path

import pandas as pd
import pytest
from support.exports import ASKED, FACT, REPLY, SAID, SYSTEM, USER

from hallusieve.errors import RowNotScored
from hallusieve.files import parse_row, read_rows, write_rows
from hallusieve.files.traces.linking import NEARBY_RESULTS

RECORDED = sorted(Path(__file__).with_name("recorded").iterdir())
LOGS = Path(__file__).with_name("logs")
GUESS = "The shop opens at 11 sharp."
TOOL_CALL = {"role": "assistant", "tool_calls": [{"function": {"name": "f", "arguments": "{}"}}]}


def recorded(*words, without=()):
    paths = [path for path in RECORDED if any(word in path.name for word in words)]
    paths = [path for path in paths if not any(word in path.name for word in without)]
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def essentials(row):
    return row.question, row.answer, row.sources


def statuses(items):
    return ["ok" if item.row else item.status for item in items]


def step(kind, own, parent=None, given=None, returned=None, **more):
    ids = {"id": own, "traceId": "t", "parentObservationId": parent}
    return ids | {"type": kind, "input": given, "output": returned} | more


@pytest.fixture
def read(tmp_path):
    def save_and_read(*rows, columns=None):
        write_rows(tmp_path / "log.jsonl", rows)
        return list(read_rows(tmp_path / "log.jsonl", columns))

    return save_and_read


@recorded("_", without=("outage", "ids"))
def test_a_sound_recording_has_its_answer_and_no_failure(path, caplog):
    items = list(read_rows(path))
    assert {essentials(item.row) for item in items if item.row} == {(ASKED, SAID, (FACT,))}
    assert set(statuses(items)) <= {"ok", "no_answer"}
    assert not caplog.records


@recorded("outage")
def test_a_recorded_outage_fails_with_its_cause(path):
    failures = [item for item in read_rows(path) if item.status != "no_answer"]
    assert set(statuses(failures)) == {"failed"}
    assert all("503" in item.problem and "Traceback" not in item.problem for item in failures)


@recorded("ids")
def test_a_sample_with_only_the_ids_of_its_contexts_is_not_scored(path):
    *steps, last = statuses(read_rows(path))
    assert (set(steps) - {"no_answer"}, last) == (set(), "no_evidence")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("langfuse_blob.jsonl", ["ok", "no_answer", "no_answer", "ok"]),
        ("langfuse_download.json", ["ok", "no_answer", "no_answer", "ok"]),
        ("langfuse_null_trace_io.json", ["ok"]),
        ("phoenix_otlp_download.json", ["ok"]),
    ],
)
def test_exports_that_servers_write(name, expected):
    items = list(read_rows(LOGS / name))
    assert statuses(items) == expected
    assert {essentials(item.row) for item in items if item.row} == {
        (
            "When does the Tarn ferry leave?",
            "The Tarn ferry leaves at 09:15 on weekdays.",
            ("The Tarn ferry leaves pier 4 at 09:15 on weekdays.",),
        )
    }


@pytest.mark.parametrize("marks", [{"type": "SPAN", "trace_id": "t"}, {"bookmarked": False}])
def test_text_that_langfuse_encoded_as_json_loses_its_quotes(marks):
    said = 'Café "Kai"\nis open.'
    row = parse_row(marks | {"input": json.dumps(ASKED), "output": json.dumps(said)})
    assert (row.question, row.answer) == (ASKED, said)
    assert parse_row({"input": ASKED, "output": '"Emma"'}).answer == '"Emma"'


def test_pages_of_an_api_and_a_trace_in_another_row_are_joined(read):
    trace = {"id": "t", "input": ASKED, "output": SAID, "observations": ["b"]}
    pages = [{"data": [each], "meta": {}} for each in (trace, step("TOOL", "b", None, "x", FACT))]
    assert essentials(read(*pages)[0].row) == (ASKED, SAID, (FACT,))


def test_a_trace_after_many_plain_rows_is_joined(read):
    plain = [{"question": f"q{number}"} for number in range(250)]
    items = read(*plain, step("TOOL", "b", "a", "x", FACT), step("AGENT", "a", None, ASKED, SAID))
    assert [item.line for item in items] == list(range(1, 253))
    assert essentials(items[-1].row) == (ASKED, SAID, (FACT,))


ERROR = {"level": "ERROR", "statusMessage": "timed out"}
ROOT, SILENT = step("AGENT", "a", None, ASKED, SAID), step("SPAN", "a")
WRITER = step("GENERATION", "w", "a", [SYSTEM, USER], REPLY)


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([ROOT, step("TOOL", "b", "a", "x", **ERROR)], "ok no_answer"),
        ([ROOT, step("CHAIN", "b", "a", "x", **ERROR)], "ok no_answer"),
        ([ROOT, step("GENERATION", "b", "a", [USER], TOOL_CALL)], "ok no_answer"),
        (
            [ROOT, step("SPAN", "b", "a"), step("CHAIN", "c", "b", "x", "y")],
            "ok no_answer no_answer",
        ),
        ([SILENT, step("CHAIN", "b", "a", ASKED, "shop hours"), WRITER], "no_answer no_answer ok"),
        ([SILENT, step("AGENT", "b", "a", ASKED, "At 11."), WRITER], "no_answer ok ok"),
        ([SILENT, WRITER, step("CHAIN", "b", "a", SAID, "At 11.")], "no_answer ok ok"),
        ([SILENT, step("EMBEDDING", "b", "a", "x")], "invalid no_answer"),
        ([step("EMBEDDING", "b", None, "x")], "no_answer"),
        ([SILENT], "invalid"),
        ([step("RETRIEVER", "b", "a", "x", [FACT]), step("TOOL", "c", "a")], "invalid no_answer"),
        ([step("GENERATION", "b", "a", [USER], TOOL_CALL)], "invalid"),
        (
            [step("TOOL", "a", None, "x", "y"), step("CHAIN", "b", "a", ASKED, SAID)],
            "invalid no_answer",
        ),
        ([{"trace": {"id": "t"}, "observations": [step("TOOL", "b", None, "x")]}], "invalid"),
        ([ROOT, step("GENERATION", "b", "a", [USER], "It op", **ERROR)], "ok failed"),
        ([ROOT, step("GENERATION", "b", "a", [USER])], "ok invalid"),
        ([ROOT, step("GENERATION", "b", "a", [USER], REPLY | {"content": ""})], "ok invalid"),
        ([ROOT | ERROR, WRITER], "failed ok"),
        ([ROOT | {"output": None}, WRITER], "invalid ok"),
        ([ROOT | {"output": "__REDACTED__"}], "invalid"),
        ([ROOT | {"output": '{"output": null}'}], "invalid"),
        ([ROOT | {"output": "{}"}], "invalid"),
        ([ROOT, step("GENERATION", "b", "a", [USER], "shop hours")], "ok no_answer"),
        ([ROOT, step("GENERATION", "b", "a", [USER], REPLY)], "ok ok"),
        ([SILENT, step("GENERATION", "b", "a", [USER], "At 11.")], "no_answer ok"),
        ([SILENT | ERROR, WRITER], "failed ok"),
        ([SILENT, WRITER, step("AGENT", "b", "a", ASKED, **ERROR)], "no_answer ok failed"),
        ([SILENT, step("GENERATION", "b", "a", [USER], TOOL_CALL)], "invalid no_answer"),
        ([SILENT, step("AGENT", "b", "a")], "no_answer invalid"),
        ([SILENT, step("TOOL", "b", "a", "x", **ERROR)], "no_answer failed"),
        ([step("CHAIN", "a", "b", ASKED, SAID), step("CHAIN", "b", "a", ASKED, SAID)], "ok ok"),
    ],
)
def test_no_answer_is_only_for_steps_that_another_row_speaks_for(read, steps, expected):
    assert statuses(read(*steps)) == expected.split()


def test_a_trace_that_ends_on_a_call_of_a_tool_did_not_finish(read):
    asking = step("GENERATION", "b", "a", [USER], TOOL_CALL, endTime="2026-01-01T10:00:02")
    steps = [SILENT, asking, WRITER | {"endTime": "2026-01-01T10:00:01"}]
    assert statuses(read(*steps)) == ["invalid", "no_answer", "ok"]
    assert statuses(read({"trace": {"id": "t"}, "observations": steps})) == ["invalid"]


def test_a_nested_trace_without_output_fails_with_its_last_call(read):
    [item] = read({"trace": {"input": ASKED}, "observations": [WRITER, WRITER | ERROR]})
    assert (item.status, item.problem) == ("failed", "the logged run failed: timed out")


@pytest.mark.parametrize(
    "marks",
    [
        {"status": {"code": 2}},
        {"status": '{"status_code": "ERROR"}'},
        {"status_code": "ERROR"},
        {"attributes.error.type": "timeout"},
    ],
)
def test_each_spelling_of_a_failed_span(marks):
    with pytest.raises(RowNotScored) as raised:
        parse_row({"context.span_id": "s", "attributes.output.value": SAID} | marks)
    assert raised.value.status == "failed"


@pytest.mark.parametrize(
    "attributes",
    [
        {"gen_ai.operation.name": "retrieval"},
        {"gen_ai.operation.name": "retrieval", "gen_ai.retrieval.documents": '[{"id": "d7"}]'},
        {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.call.arguments": "{}"},
        {"openinference.span.kind": "RETRIEVER", "retrieval.documents.0.document.score": 0.9},
        {"openinference.span.kind": "RETRIEVER", "output.value": '["doc_17", "doc_4"]'},
        {"openinference.span.kind": "RETRIEVER", "output.value": '{"matches": [{"id": "a"}]}'},
        {"langfuse.observation.type": "retriever", "langfuse.observation.output": ""},
        {"openinference.span.kind": "TOOL", "output.value": "__REDACTED__"},
        {"openinference.span.kind": "TOOL", "output.value": '[{"id": "d7", "score": 0.9}]'},
    ],
)
def test_evidence_that_was_not_logged_leaves_the_answer_unscored(read, attributes):
    unlogged = {"context": {"trace_id": "t", "span_id": "b"}, "attributes": attributes}
    [root, _] = read(ROOT, unlogged)
    assert (root.row, root.status) == (None, "no_evidence")
    assert "not logged" in root.problem
    assert read(ROOT, unlogged, WRITER)[0].row.sources == (FACT,)
    assert read(ROOT | {"kb": FACT}, unlogged, columns={"context": "kb"})[0].row.sources == (FACT,)


def completion(content, reason):
    return {"choices": [{"message": REPLY | {"content": content}, "finish_reason": reason}]}


@pytest.mark.parametrize(
    ("output", "reason"),
    [
        (completion(SAID, "length"), "cut off"),
        ([{"type": "file_search_call", "results": None}, REPLY], "not logged"),
    ],
)
def test_a_chain_shares_the_flaw_of_the_call_that_wrote_its_answer(read, output, reason):
    call = WRITER | {"output": output}
    nested = [{"trace": trace, "observations": [call]} for trace in ({}, {"output": SAID})]
    items = read(ROOT, call, *nested)
    assert statuses(items) == ["no_evidence"] * 4
    assert all(reason in item.problem for item in items)


@pytest.mark.parametrize(
    "shown", [f"{SAID} Entry is free on Sundays.", "It opens at **11** [1].", "At 11"]
)
def test_a_root_that_alters_the_answer_of_a_call_is_checked_against_its_prompt(read, shown):
    rules = SYSTEM | {"content": "Reply with a query."}
    others = [step("GENERATION", f"o{n}", "a", [rules, USER], "opens") for n in range(2)]
    root = ROOT | {"output": shown}
    assert read(root, others[0], WRITER, others[1])[0].row.sources == (FACT,)
    assert read(root, others[0])[0].row.sources == ()
    assert "cut off" in read(root, WRITER | {"output": completion(SAID, "length")})[0].problem


def test_a_system_prompt_that_cannot_be_read_costs_only_the_rows_that_rest_on_it(read):
    call = WRITER | {"input": {"system": {"template": "v2"}, "messages": [USER]}}
    items = read(ROOT, call, ROOT | {"traceId": "other"})
    assert statuses(items) == ["invalid", "invalid", "ok"]
    assert all("has no text" in item.problem for item in items[:2])


def test_a_models_own_json_in_a_call_is_no_failure(read):
    text = json.dumps({"error": "No such order."})
    assert read(WRITER | {"output": text})[0].row.answer == text


def test_a_filtered_call_says_so(read):
    [item] = read(WRITER | {"output": completion(None, "content_filter")})
    assert "filter" in item.problem


@pytest.mark.parametrize("suffix", ["csv", "parquet", "json"])
def test_a_dataframe_of_phoenix_as_pandas_saves_it(tmp_path, suffix):
    def span(kind, own, parent, **attributes):
        ids = {"context.span_id": own, "context.trace_id": "t", "parent_id": parent}
        named = {f"attributes.{key.replace('__', '.')}": value for key, value in attributes.items()}
        return ids | {"span_kind": kind, "status_code": "OK", "status_message": ""} | named

    def messages(*listed):
        return [{f"message.{key}": value for key, value in each.items()} for each in listed]

    call = {"role": "assistant", "tool_calls": [{"tool_call.function.arguments": "{}"}]}
    spans = [
        span("AGENT", "a", None, input__value=ASKED, output__value=SAID),
        span("RETRIEVER", "b", "a", retrieval__documents=[{"document.content": FACT}]),
        span(
            "LLM", "c", "a", llm__input_messages=messages(USER), llm__output_messages=messages(call)
        ),
    ]
    frame, path = (
        pd.DataFrame(spans).set_index("context.span_id", drop=False),
        tmp_path / f"a.{suffix}",
    )
    getattr(frame, f"to_{suffix}")(path, **({"orient": "records"} if suffix == "json" else {}))
    items = list(read_rows(path))
    assert statuses(items) == ["ok", "no_answer", "no_answer"]
    assert essentials(items[0].row) == (ASKED, SAID, (FACT,))


def test_a_test_case_whose_tools_have_no_results_needs_a_context(read):
    case = {"input": ASKED, "actual_output": SAID, "tools_called": [{"name": "hours"}]}
    assert statuses(read(case, case | {"retrieval_context": [FACT]})) == ["no_evidence", "ok"]


@pytest.mark.parametrize(
    "extra",
    [
        {"spans": [{"span_id": 1, "start": 0}]},
        {"type": "TOOL", "trace_id": "t"},
        {"data": [{"question": "other"}]},
    ],
)
def test_rows_that_only_look_like_traces_are_read_by_their_columns(read, extra):
    [item] = read({"question": ASKED, "response": SAID} | extra)
    assert essentials(item.row) == (ASKED, SAID, ())


def test_a_list_under_data_is_a_page_only_if_it_holds_steps(read):
    items = read(*[{"data": [{"q": ASKED}, {"q": "other"}]}] * 2, columns={"question": "data.0.q"})
    assert [item.row.question for item in items] == [ASKED] * 2


def test_a_chosen_answer_is_judged_where_the_step_logs_none(read):
    root = ROOT | {"output": None, "metadata": {"final": SAID}}
    items = read(root, step("TOOL", "b", "a", "x", FACT), columns={"answer": "metadata.final"})
    assert statuses(items) == ["ok", "no_answer"]
    assert essentials(items[0].row) == (ASKED, SAID, (FACT,))


@pytest.mark.parametrize(
    "tool",
    [
        step("TOOL", "b", "a", {"note": GUESS}, {"saved": GUESS}),
        step("TOOL", "b", "a", "x", GUESS, **ERROR),
        step("TOOL", "b", "a", "x", {"role": "assistant", "content": GUESS}),
    ],
)
def test_an_echo_an_error_and_another_agents_reply_support_nothing(read, tool):
    assert read(ROOT, tool)[0].row.sources == ("",)


def test_a_tool_that_asks_a_model_vouches_for_what_that_model_saw(read):
    inner = step("GENERATION", "c", "b", [SYSTEM, USER | {"content": "Is it 11?"}], GUESS)
    root, *_ = read(ROOT | {"output": GUESS}, step("TOOL", "b", "a", "x", GUESS), inner)
    assert root.row.sources == (FACT,)


@pytest.mark.parametrize("role", ["system", "user"])
def test_a_draft_in_a_prompt_gives_way_to_what_its_call_saw(read, role):
    draft = step("GENERATION", "b", "a", [SYSTEM, USER], GUESS)
    polish = WRITER | {"input": [{"role": role, "content": f"Shorten: {GUESS}"}, USER]}
    root, _, polished = read(ROOT, draft, polish)
    for item in (root, polished):
        assert FACT in item.row.sources
        assert GUESS not in "".join(item.row.sources)


def test_a_document_that_is_pasted_beside_a_draft_stays_evidence(read):
    leaflet = "The cafe closes at 5. " * 10
    draft = step("GENERATION", "b", "a", [SYSTEM, USER], GUESS)
    _, polished = read(draft, WRITER | {"input": [USER | {"content": leaflet + GUESS}]})
    assert polished.row.sources == (FACT, leaflet)


def test_a_call_that_quotes_its_source_does_not_take_it_away(read):
    items = read(ROOT, step("GENERATION", "b", "a", [SYSTEM, USER], FACT), WRITER)
    assert [item.row.sources for item in items] == [(FACT,)] * 3


def test_only_the_answer_of_a_long_trace_sees_all_its_results(read):
    count = 4 * NEARBY_RESULTS
    steps = [
        step(kind, f"{kind}{number}", "a", "x", f"{kind} {number}")
        for number in range(count)
        for kind in ("TOOL", "GENERATION")
    ]
    root, *inner, last = [len(item.row.sources) for item in read(ROOT, *steps) if item.row]
    assert root == last == count
    assert max(inner) == 2 * NEARBY_RESULTS


def test_steps_may_be_nested_to_any_depth(read):
    links = [step("SPAN", f"s{n}", f"s{n - 1}" if n else "a") for n in range(2000)]
    items = read(*reversed(links), step("CHAIN", "z", "s1999", "x", "y"), ROOT)
    assert statuses(items) == ["no_answer"] * 2001 + ["ok"]
