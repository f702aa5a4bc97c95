"""Messages in the spelling of each provider."""

import json
from pathlib import Path

import pytest

from hallusieve.errors import RowNotScored
from hallusieve.files import parse_row, read_rows
from hallusieve.files.chats.turns import turns_of
from hallusieve.records import NO_ANSWER, NO_EVIDENCE

LOGS = Path(__file__).with_name("providers")
ASKED, SAID = "When does the Tarn ferry leave?", "The Tarn ferry leaves at 09:15 on weekdays."
FACT = "The Tarn ferry leaves pier 4 at 09:15 on weekdays."
USER, REPLY = {"role": "user", "content": ASKED}, {"role": "assistant", "content": SAID}
TEXT = {"type": "text", "text": SAID}
SEALED = {
    "type": "web_search_tool_result",
    "content": [{"type": "web_search_result", "title": "Times", "encrypted_content": "uCRN"}],
}
NOTE = {"note": "Café at 23:30"}
SPELLED = json.dumps(NOTE)


def assistant(*parts, **more):
    return {"role": "assistant", "content": list(parts), **more}


@pytest.mark.parametrize(
    "message",
    [
        assistant(tool_calls=[{"type": "function", "function": {"arguments": SPELLED}}]),
        assistant(tool_calls=[{"type": "custom", "custom": {"input": SPELLED}}]),
        assistant(function_call={"name": "save", "arguments": SPELLED}),
        {"type": "function_call", "name": "save", "arguments": SPELLED},
        {"type": "mcp_call", "arguments": SPELLED, "output": "Saved."},
        assistant({"type": "tool_use", "name": "save", "input": NOTE}),
        assistant({"type": "tool-call", "toolName": "save", "input": NOTE}),
        assistant({"toolUse": {"name": "save", "input": NOTE}}),
        {"role": "model", "parts": [{"functionCall": {"name": "save", "args": NOTE}}]},
        {"role": "assistant", "parts": [{"type": "tool_call", "arguments": NOTE}]},
        {"type": "ai", "content": "", "tool_calls": [{"name": "save", "args": NOTE}]},
        {
            "message.role": "assistant",
            "message.tool_calls": [{"tool_call.function.arguments": SPELLED}],
        },
    ],
)
def test_a_turn_holds_the_arguments_of_its_calls(message):
    (turn,) = turns_of([message], "messages")
    assert turn.calls == ('{"note": "Café at 23:30"}',)


def logged(name):
    return list(read_rows(LOGS / f"{name}.jsonl"))


def grounded(*chunks):
    content = {"role": "model", "parts": [{"text": SAID}]}
    return {"candidates": [{"content": content, "groundingMetadata": {"groundingChunks": chunks}}]}


def hosted(kind, **fields):
    return {"output": [{"type": kind, "status": "completed", **fields}, REPLY]}


@pytest.mark.parametrize(
    "name",
    ["think_tags_in_log", "responses_new_items", "bedrock_invocation_log", "gemini_config_system"],
)
def test_logs_give_question_answer_and_fact(name):
    for item in logged(name):
        assert (item.row.question, item.row.answer) == (ASKED, SAID)
        assert FACT in item.row.sources


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("openai_cut_off_choices", "cut off"),
        ("gemini_blocked", "filtered"),
        ("responses_file_search_null", "not logged"),
        ("anthropic_web_search", "not logged"),
    ],
)
def test_logs_that_cannot_be_judged_say_why(name, reason):
    [item] = logged(name)
    assert (item.row, item.status) == (None, NO_EVIDENCE)
    assert reason in item.problem


@pytest.mark.parametrize(
    ("name", "field", "value"),
    [
        ("streamed_response", "answer", "Refunds take 6 business days."),
        ("bedrock_citations", "answer", "According to the timetable, it leaves at 11:40."),
        ("gemini_no_role_two_parts", "messages", (("user", f"{FACT}\n{ASKED}"),)),
        ("langfuse_tool_definition", "has_retrieval", False),
        ("openai_logprobs_in_response", "answer_logprob", -0.4),
        ("openai_logprobs_object", "answer_logprob", -0.4),
        ("openai_logprobs_9999", "answer_logprob", -0.1),
    ],
)
def test_logs_are_read_as_their_provider_means_them(name, field, value):
    [item] = logged(name)
    assert getattr(item.row, field) == value


@pytest.mark.parametrize(
    "response",
    [
        hosted("file_search_call", results=[{"file_id": "f", "score": 0.9, "text": FACT}]),
        hosted("code_interpreter_call", outputs=[FACT]),
        hosted("program_output", result=FACT),
        grounded({"retrievedContext": {"text": FACT}}),
        assistant(SEALED, TEXT | {"citations": [{"cited_text": FACT}]}),
        assistant(
            {
                "type": "web_fetch_tool_result",
                "content": {
                    "type": "web_fetch_result",
                    "content": {"type": "document", "source": {"type": "text", "data": FACT}},
                },
            },
            TEXT,
        ),
        assistant(
            {
                "type": "server_tool_call_response",
                "server_tool_call_response": {"type": "search", "results": [FACT]},
            },
            TEXT,
        ),
        assistant(
            {"toolResult": {"content": [{"searchResult": {"content": [{"text": FACT}]}}]}}, TEXT
        ),
        {
            "output": {"text": SAID},
            "citations": [{"retrievedReferences": [{"content": {"text": FACT}}]}],
        },
    ],
)
def test_what_the_provider_retrieved_is_the_evidence(response):
    row = parse_row({"messages": [USER], "response": response})
    assert (row.answer, row.sources, row.has_retrieval) == (SAID, (FACT,), True)


@pytest.mark.parametrize(
    "part",
    [
        {"document": {"format": "txt", "source": {"bytes": FACT.encode()}}},
        {"document": {"source": {"content": [{"text": FACT}]}}},
        {"inline_data": {"mime_type": "text/plain", "data": FACT.encode()}, "text": None},
        {"type": "text-plain", "mime_type": "text/plain", "text": FACT},
    ],
)
def test_an_attached_text_is_evidence_and_no_part_of_the_question(part):
    row = parse_row({"messages": [USER | {"content": [part, {"text": ASKED}]}, REPLY]})
    assert (row.question, row.sources) == (ASKED, (FACT,))


@pytest.mark.parametrize(
    "fields",
    [
        {"response": hosted("web_search_call", action={"query": ASKED})},
        {"response": hosted("code_interpreter_call", outputs=None)},
        {"response": hosted("file_search_call", results=[{"file_id": "f", "score": 0.9}])},
        {"response": REPLY | {"annotations": [{"type": "url_citation"}]}},
        {"response": grounded({"web": {"uri": "https://harbour.example", "title": "Times"}})},
        {"response": assistant({"type": "server_tool_call_response", "id": "c"}, TEXT)},
        {"request": {"contents": ASKED, "config": {"cached_content": "c/1"}}, "answer": SAID},
        {
            "messages": [
                USER | {"content": [{"type": "input_file", "file_id": "f"}, {"text": ASKED}]},
                REPLY,
            ]
        },
    ],
)
def test_evidence_that_was_not_logged_leaves_the_row_unscored_until_it_is_given(fields):
    fields = {"system": "Be brief.", "question": ASKED} | fields
    with pytest.raises(RowNotScored, match="not logged"):
        parse_row(fields)
    assert parse_row(fields | {"context": FACT}).context == (FACT,)
    assert parse_row(fields, {"context": ""}).answer == SAID


def test_a_search_that_found_nothing_was_logged():
    row = parse_row({"question": ASKED, "response": hosted("file_search_call", results=[])})
    assert row.sources == ("",)


def test_an_unknown_item_does_not_cost_the_row_and_is_named():
    items = [USER, {"type": "next_years_item", "id": "x"}, REPLY]
    assert parse_row({"messages": items}).answer == SAID
    assert any(turn.has_unread for turn in turns_of(items, "messages"))


def test_a_result_may_have_its_tools_name_as_its_role():
    call = assistant(tool_calls=[{"name": "timetable", "args": {}}])
    row = parse_row({"messages": [USER, call, {"role": "timetable", "content": FACT}, REPLY]})
    assert row.sources == (FACT,)


def test_a_tools_listing_of_files_is_a_record():
    listing = [{"type": "file", "name": "times.txt", "url": "https://harbour.example"}]
    [source] = parse_row({"messages": [USER, {"role": "tool", "content": listing}, REPLY]}).sources
    assert "times.txt" in source


def test_a_reply_that_only_calls_a_tool_holds_no_answer():
    call = assistant("<think>Look it up.</think>", tool_calls=[{"name": "timetable", "args": {}}])
    with pytest.raises(RowNotScored) as raised:
        parse_row({"messages": [USER], "response": call})
    assert raised.value.status == NO_ANSWER


@pytest.mark.parametrize(
    "fields",
    [
        {"recordId": "r", "modelInput": {"system": FACT, "messages": [USER]}, "modelOutput": REPLY},
        {
            "contents": [{"parts": [{"text": ASKED}]}],
            "config": {"system_instruction": [FACT]},
            "candidates": [{"content": {"parts": [{"text": SAID}]}}],
        },
    ],
)
def test_a_row_may_be_the_call_itself(fields):
    row = parse_row(fields)
    assert (row.question, row.answer, row.sources) == (ASKED, SAID, (FACT,))


def test_a_citation_does_not_stand_for_a_later_search():
    cited = assistant(SEALED, TEXT | {"citations": [{"cited_text": FACT}]})
    with pytest.raises(RowNotScored, match="not logged"):
        parse_row({"messages": [USER, cited, USER, assistant(SEALED, TEXT)]})
