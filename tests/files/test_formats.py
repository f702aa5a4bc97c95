import gzip
import json
from pathlib import Path

import pytest
from support.exports import (
    ASKED,
    CALL,
    CHAIN,
    COMPLETION,
    EXPORTS,
    FACT,
    REPLY,
    RETRIEVER,
    SAID,
    SYSTEM,
    USER,
    otlp,
)

from hallusieve.errors import HallusieveError
from hallusieve.files import parse_row, read_rows, write_rows

LOGS = Path(__file__).with_name("logs")


def essentials(row):
    return row.question, row.answer, row.sources


@pytest.mark.parametrize("name", EXPORTS)
@pytest.mark.parametrize("suffix", ["jsonl", "json", "csv", "parquet"])
def test_every_export_gives_the_same_exchange(tmp_path, caplog, name, suffix):
    write_rows(tmp_path / f"log.{suffix}", EXPORTS[name])
    *steps, last = read_rows(tmp_path / f"log.{suffix}")
    assert last.problem is None
    assert essentials(last.row) == (ASKED, SAID, (FACT,))
    assert all(SAID not in message.content for message in last.row.messages)
    assert all("holds no answer" in step.problem for step in steps)
    assert not caplog.records


@pytest.mark.parametrize(
    "name",
    [
        *("openai_tool_chat", "ragas_multiturn", "system_prompt_context", "otel_span"),
        *("otel_parts_messages", "langsmith_run", "phoenix_spans", "langfuse_stringified_output"),
    ],
)
def test_sample_logs_packed_with_gzip(tmp_path, name):
    path = tmp_path / "log.jsonl.gz"
    path.write_bytes(gzip.compress((LOGS / f"{name}.jsonl").read_bytes()))
    [item] = read_rows(path)
    assert item.row.question == "How long is the reset link valid?"
    assert item.row.answer.startswith("The reset link is valid for ")
    [source] = item.row.sources
    assert "valid for 60 minutes. Passwords" in source


@pytest.mark.parametrize(
    ("packed", "message"),
    [
        (lambda: gzip.compress(b'{"question": "q"}\n' * 9)[:-9], "gzip data is damaged"),
        # Reading on to the end would find it damaged instead.
        (lambda: gzip.compress(b"\n" * 2**22) * 10 + b"junk", "limit of 500 times"),
        (lambda: gzip.compress(b'{"a":' * 99 + b"1" + b"}" * 99), "nested deeper"),
    ],
    ids=["cut", "endless", "deep"],
)
def test_bad_gzip_is_refused_where_it_shows(tmp_path, packed, message):
    (tmp_path / "a.jsonl.gz").write_bytes(packed())
    with pytest.raises(HallusieveError, match=message):
        list(read_rows(tmp_path / "a.jsonl.gz"))


def test_further_choices_are_samples_and_a_failed_request_says_so():
    answered, failed = read_rows(LOGS / "openai_batch.jsonl")
    assert "10 days" in answered.row.answer
    assert answered.row.samples == ("The reset link is valid for 60 minutes.",) * 2
    assert "request failed" in failed.problem
    assert "expired" in failed.problem


def test_a_trace_is_joined_across_the_file_and_its_inner_steps_are_not_judged(tmp_path):
    def run(trace, kind, output, **ids):
        return {"trace_id": trace, "run_type": kind, "inputs": ASKED, "outputs": output} | ids

    roots = [run(f"t{number}", "chain", SAID, id="root") for number in range(250)]
    inner = run("t0", "chain", ASKED, id="link", parent_run_id="root")
    orphan = run("t0", "chain", SAID, id="alone", parent_run_id="not exported")
    write_rows(tmp_path / "runs.jsonl", [*roots, inner, orphan, run("t0", "tool", FACT)])
    items = list(read_rows(tmp_path / "runs.jsonl"))
    assert [item.line for item in items] == list(range(1, 254))
    assert [items[number].row.sources for number in (0, 1, 251)] == [(FACT,), (), (FACT,)]
    assert "inner step" in items[250].problem


def test_a_chain_has_the_prompt_of_the_call_that_wrote_its_answer(tmp_path):
    def run(kind, inputs):
        return {"trace_id": "t", "run_type": kind, "inputs": inputs, "outputs": SAID}

    repeating = run("llm", [SYSTEM | {"content": f"Polish this: {SAID}"}, USER])
    write_rows(
        tmp_path / "runs.jsonl", [run("chain", ASKED), repeating, run("llm", [SYSTEM, USER])]
    )
    assert essentials(next(read_rows(tmp_path / "runs.jsonl")).row) == (ASKED, SAID, (FACT,))


def test_a_batchs_results_are_joined_to_its_requests_unless_an_id_is_reused(tmp_path):
    def request(name, *messages):
        return {"custom_id": name, "body": {"model": "m", "messages": messages}}

    results = [{"custom_id": name, "response": {"body": COMPLETION}} for name in "ab"]
    requests = [request("a", SYSTEM, USER), request("b", USER), request("b", SYSTEM, USER)]
    write_rows(tmp_path / "batch.jsonl", results + requests)
    joined, unclear, asked, *_ = read_rows(tmp_path / "batch.jsonl")
    assert essentials(joined.row) == (ASKED, SAID, (FACT,))
    assert "different requests" in unclear.problem
    assert "row of its result" in asked.problem


def test_a_line_may_be_a_bare_conversation(tmp_path):
    (tmp_path / "log.jsonl").write_text(f"{json.dumps([SYSTEM, USER, REPLY])}\n" * 2)
    rows = [essentials(item.row) for item in read_rows(tmp_path / "log.jsonl")]
    assert rows == [(ASKED, SAID, (FACT,))] * 2


def test_a_lone_scored_span_is_not_taken_for_a_list_of_spans(tmp_path):
    write_rows(tmp_path / "out.jsonl", [EXPORTS["phoenix trace"][-1] | {"spans": [{"start": 0}]}])
    assert next(read_rows(tmp_path / "out.jsonl")).row.answer == SAID


def test_a_retriever_that_logged_no_documents_found_nothing(tmp_path):
    write_rows(tmp_path / "spans.jsonl", [otlp(CHAIN, RETRIEVER)])
    assert next(read_rows(tmp_path / "spans.jsonl")).row.sources == ("",)


@pytest.mark.parametrize(
    ("extra", "warning"),
    [
        ({"metadata": {"retrieved": [f"{FACT} Daily."]}}, "--column context=metadata.retrieved"),
        ({"tool_results": f"{FACT} Daily."}, "--column context=tool_results"),
        ({"messages": [USER | {"content": [{"type": "new", "data": FACT}]}]}, "unknown parts"),
        ({"messages": [USER, {"role": "kb", "content": FACT}]}, "the role 'kb'"),
        ({"context": FACT, "retrieval_context": []}, "--column context=retrieval_context"),
        ({"context": [], "retrieval_context": [FACT]}, None),
        ({"metadata": {"context_window": 4096, "note": f"{FACT} Daily."}}, None),
    ],
)
def test_evidence_that_is_not_read_gets_a_warning(tmp_path, caplog, extra, warning):
    write_rows(tmp_path / "log.jsonl", [{"messages": [SYSTEM, USER], "answer": SAID} | extra])
    assert len(list(read_rows(tmp_path / "log.jsonl"))) == 1
    assert [warning in message for message in caplog.messages] == [True] * bool(warning)


def test_a_tools_record_keeps_the_fields_that_a_chunk_would_lose():
    result = {"role": "tool", "content": '{"id": 5512, "text": "Open"}'}
    assert parse_row({"messages": [USER, CALL, result]}).sources == ('Open\n{"id": 5512}',)


def test_a_conversation_is_evidence_but_for_the_models_words_since_the_question():
    earlier = [{"role": "user", "content": "I am Ada."}, {"role": "assistant", "content": "Hello."}]
    guess = CALL | {"content": "Probably 11."}
    result = {"role": "tool", "content": '{"city": "Malm\\u00f6"}'}
    row = parse_row({"messages": [SYSTEM, *earlier, USER, guess, result, REPLY], "context": "c"})
    assert row.context == ("c",)
    assert set(row.implied_context) == {FACT, '{"city": "Malmö"}'}
    assert row.user_words == ("I am Ada.",)


def test_a_source_pasted_into_the_question_is_evidence():
    pasted = {"role": "user", "content": f"{FACT}\n{ASKED}"}
    row = parse_row({"system": "Be brief.", "messages": [pasted, REPLY]})
    assert row.sources == ("Be brief.", pasted["content"])
    assert parse_row({"messages": [USER, REPLY]}).sources == ()


@pytest.mark.parametrize(
    ("fields", "sources"),
    [
        ({"context": []}, ("",)),
        ({"context": "[]"}, ("",)),
        ({"messages": [USER, CALL, {"role": "tool", "content": "[]"}]}, ("",)),
        ({"inputs": {}, "outputs": {"documents": []}}, ("",)),
        ({"context": None}, ()),
        ({"context": ""}, ()),
    ],
)
def test_an_empty_retrieval_is_not_a_missing_context(fields, sources):
    assert parse_row({"question": ASKED, "answer": SAID} | fields).sources == sources


@pytest.mark.parametrize(
    ("chunk", "passage"),
    [
        ({"title": "Team", "text": "$49", "score": 0.12, "id": 12}, "Team: $49"),
        ({"page_content": "$49", "metadata": {"title": "Team"}}, "Team: $49"),
        ({"text": "Team", "price": 49, "id": 7}, 'Team\n{"price": 49, "id": 7}'),
        ({"message": "OK", "state": "open"}, '{"message": "OK", "state": "open"}'),
        ({"content": {"price": 49}}, '{"price": 49}'),
    ],
)
def test_a_chunk_loses_only_its_retrievers_notes(chunk, passage):
    assert parse_row({"question": ASKED, "context": [chunk]}).context == (passage,)


def test_a_dict_that_python_saved_may_have_numbers_as_keys():
    row = parse_row({"input": "{1: 'Why?'}", "output": "{1: 'So.'}", "context": "{2023: 'Closed'}"})
    assert essentials(row) == ("{1: 'Why?'}", "{1: 'So.'}", ('{"2023": "Closed"}',))


@pytest.mark.parametrize("sign", ["", "-"])
def test_a_number_too_long_to_write_leaves_its_cell_as_text(sign):
    cell = f"[{sign}0x{'f' * 5000}]"
    assert parse_row({"question": ASKED, "context": cell}).context == (cell,)


def test_a_second_context_column_gets_one_warning_and_can_be_chosen(tmp_path, caplog):
    path = tmp_path / "cases.jsonl"
    path.write_text((LOGS / "deepeval_both.jsonl").read_text() * 3)
    assert all("10 days" in item.row.context[0] for item in read_rows(path))
    [warning] = caplog.messages
    assert "'context' was used" in warning
    assert "--column context=retrieval_context" in warning
    assert "60 minutes" in next(read_rows(path, {"context": "retrieval_context"})).row.context[0]
    assert len(caplog.messages) == 1


def test_an_unknown_input_is_named_and_can_be_chosen(tmp_path, caplog):
    run = {"inputs": {"question": ASKED, "policy": f"{FACT} Daily."}, "outputs": {"answer": SAID}}
    write_rows(tmp_path / "runs.jsonl", [run])
    assert next(read_rows(tmp_path / "runs.jsonl")).row.sources == ()
    assert "--column context=inputs.policy" in caplog.text
    assert parse_row(run, {"context": "inputs.policy"}).sources == (f"{FACT} Daily.",)


def test_choices_win_over_the_format_and_reach_keys_with_dots():
    [span] = EXPORTS["span"]
    path = "attributes.gen_ai.input.messages.0.parts.0.content"
    assert essentials(parse_row(span, {"answer": path})) == (ASKED, ASKED, (FACT,))
    assert parse_row(span, {"answer": "attributes.gen_ai.output.messages"}).answer == SAID
    assert parse_row(span, {"context": ""}).sources == ()


@pytest.mark.parametrize(
    "extra",
    [
        {"choices": [{"text": "a", "label": "A"}, {"text": "b", "label": "B"}]},
        {"params": {"temperature": 1}, "attributes": {"colour": "red"}, "trace_id": "t"},
        {"body": "A letter.", "instructions": "For the raters.", "turns": 3},
    ],
)
def test_columns_that_only_look_like_an_export_change_nothing(extra):
    tidy = {"question": ASKED, "answer": '{"answer": 11}'}
    assert parse_row(tidy | extra) == parse_row(tidy)
    assert parse_row(tidy).answer == '{"answer": 11}'


def test_an_envelope_saved_as_text_is_opened():
    for envelope in (REPLY, [REPLY], COMPLETION):
        assert parse_row({"question": ASKED, "response": json.dumps(envelope)}).answer == SAID
