"""A logged error is no answer, and a model's own JSON is no error."""

import json

import pytest
from support.exports import ASKED, COMPLETION, REPLY, SAID, SYSTEM, USER

from hallusieve import Detector
from hallusieve.errors import HallusieveError, RowNotScored
from hallusieve.files import parse_row

CAUSE = "Try again later."
REQUEST = {"messages": [SYSTEM, USER]}
CHUNK = {"choices": [{"delta": {"content": "It opens"}}]}
OF_PROVIDERS = {
    "openai": {"error": {"message": CAUSE, "type": "server_error", "param": None, "code": None}},
    "anthropic": {"type": "error", "error": {"type": "api_error", "message": CAUSE}},
    "gemini": {"error": {"code": 503, "message": CAUSE, "status": "UNAVAILABLE"}},
    "vllm": {"object": "error", "message": CAUSE, "type": "BadRequestError", "code": 400},
    "aws": {"__type": "ThrottlingException", "message": CAUSE},
    "gateway": {"statusCode": 429, "message": CAUSE},
}
BARE = {
    "ollama": {"error": CAUSE},
    "fastapi": {"detail": CAUSE},
    "graphql": {"errors": [{"message": CAUSE}], "data": None},
    "boto": {"Error": {"Code": "Throttling", "Message": CAUSE}, "ResponseMetadata": {"a": 1}},
    "application": {"answer": None, "error": CAUSE},
}
STREAMS = {
    "chunks": [CHUNK, OF_PROVIDERS["openai"]],
    "events": f"data: {json.dumps(CHUNK)}\n\ndata: {json.dumps(BARE['ollama'])}\n\ndata: [DONE]",
    "only an error": f"event: error\ndata: {json.dumps(OF_PROVIDERS['anthropic'])}\n\n",
    "lines of ollama": [{"model": "m", "response": "It", "done": False}, BARE["ollama"]],
}
ERRORS = {
    **OF_PROVIDERS,
    **{f"{name} as text": json.dumps(error) for name, error in OF_PROVIDERS.items()},
    **BARE,
    **STREAMS,
}


def assert_failed(row):
    with pytest.raises(RowNotScored, match=CAUSE) as raised:
        parse_row(row)
    assert raised.value.status == "failed"


@pytest.mark.parametrize("name", ERRORS)
def test_an_error_fails_as_an_answer_and_is_empty_as_a_sample(name):
    error = ERRORS[name]
    assert_failed({"question": ASKED, "answer": error, "samples": [error] * 2})
    assert_failed({"type": "GENERATION", "trace_id": "t", "input": [USER], "output": error})
    assert parse_row({"answer": SAID, "samples": [error, COMPLETION]}).samples == ("", SAID)


@pytest.mark.parametrize(
    "row",
    [
        {"request": REQUEST, "response": {"message": CAUSE}},
        {"request": REQUEST, "response": json.dumps({"error": CAUSE})},
        {"request": REQUEST, "response": CAUSE, "status_code": 429},
        {"request": REQUEST, "error": {"message": CAUSE}},
        {"input": ASKED, "output": json.dumps({"error": CAUSE})},
        {"question": ASKED, "answer": None, "error": CAUSE, "samples": [SAID] * 2},
        {"question": ASKED, "answer": "", "Error Message": CAUSE},
        {"custom_id": "a", "response": None, "error": {"message": CAUSE}},
    ],
)
def test_an_error_that_only_its_place_gives_away(row):
    assert_failed(row)


@pytest.mark.parametrize(
    "own",
    [
        {"error": "No such order."},
        {"message": SAID},
        {"error": "E4", "message": "Clean the filter."},
        {"error": {"message": "Line 4 lacks a colon."}, "fix": "Add one."},
    ],
)
def test_a_models_own_json_is_judged(own):
    text = json.dumps(own)
    for reply in (text, REPLY | {"content": text}, {"model": "m", "response": text, "done": True}):
        row = parse_row({"question": ASKED, "answer": reply, "samples": [reply]})
        assert (row.answer, row.samples) == (text, (text,))


def test_an_error_may_be_talked_about():
    text = json.dumps(OF_PROVIDERS["openai"])
    row = parse_row({"question": text, "answer": REPLY | {"content": text}})
    assert (row.question, row.answer) == (text, text)


@pytest.mark.parametrize(
    "more",
    [
        {"answer": SAID, "error": "wrong hour"},
        {"answer": {"answer": SAID, "error": "wrong hour"}},
        {"answer": {"message": SAID}},
        {"messages": [USER, REPLY], "error": 1},
        {"request": REQUEST, "response": COMPLETION | {"error": None}, "status_code": 200},
        {"request": REQUEST, "response": {"message": REPLY}},
    ],
)
def test_a_whole_answer_is_judged_whatever_stands_beside_it(more):
    assert parse_row({"question": ASKED} | more).answer == SAID


@pytest.mark.parametrize("nothing", [None, "", "None", False, 0, float("nan")])
def test_an_empty_error_is_none(nothing):
    assert parse_row({"question": ASKED, "error": nothing}).answer is None


@pytest.mark.parametrize(
    "notes",
    [
        {"finish_reason": "length"},
        {"metadata": {"finish_reason": "length"}},
        {"metadata": json.dumps({"stop_reason": "max_tokens"})},
        {"response_metadata.done_reason": "length"},
    ],
)
def test_a_row_may_tell_beside_its_answer_that_it_was_cut_off(notes):
    for name, columns in (("answer", None), ("said", {"answer": "said"})):
        with pytest.raises(RowNotScored, match="cut off"):
            parse_row({"question": ASKED, name: SAID} | notes, columns)


@pytest.mark.parametrize(
    "reply",
    [
        {"content": SAID, "stop": True, "stop_type": "limit"},
        {"content": SAID, "stop": True, "stopped_limit": True},
        {"content": SAID, "stop": False},
        {"generated_text": SAID, "details": {"finish_reason": "length"}},
        REPLY | {"stop_reason": "pause_turn"},
        [{"model": "m", "message": REPLY, "done": False}],
    ],
)
def test_each_servers_way_to_leave_a_reply_unfinished(reply):
    with pytest.raises(RowNotScored, match=r"cut off|broken off"):
        parse_row({"question": ASKED, "answer": reply})
    assert parse_row({"answer": SAID, "samples": [reply, SAID]}).samples == ("", SAID)


def test_a_stream_of_an_unknown_kind_is_not_judged_raw():
    with pytest.raises(HallusieveError, match="stream of an unknown kind"):
        parse_row({"answer": 'data: {"piece": "It"}\n\ndata: {"piece": " opens"}\n\n'})


def test_a_live_stream_that_raises_fails_its_row():
    def stream():
        yield CHUNK
        raise ConnectionError("reset at /?key=secret")

    result = Detector("lexical").score(ASKED, stream(), [SAID])
    assert (result.status, result.reason) == ("failed", "a stream broke off with ConnectionError")


@pytest.mark.parametrize(
    "beside",
    [
        {"error": CAUSE},
        {"error": {"type": "overloaded", "message": CAUSE}},
        {"status": "error"},
        {"status_code": "STATUS_CODE_ERROR"},
        {"status": "503 Service Unavailable"},
        {"status_code": 429.0},
        {"metadata": {"http_status": 500}},
    ],
)
def test_plain_text_is_an_error_where_the_row_says_so(beside):
    for row in ({"answer": CAUSE} | beside, {"answer": {"answer": CAUSE} | beside}):
        with pytest.raises(RowNotScored, match="the logged request failed") as raised:
            parse_row({"question": ASKED, "samples": [CAUSE] * 2} | row)
        assert raised.value.status == "failed"


@pytest.mark.parametrize(
    ("beside", "columns"),
    [
        ({"status": "open", "status_code": 200}, None),
        ({"status": "ok", "error": "TimeoutError"}, None),
        ({"score": None, "method": "auto", "status": "failed"}, None),
        ({"error": True}, {"label": "error"}),
        ({"error": SAID}, {"id": "error"}),
    ],
)
def test_a_status_or_an_error_of_something_else_leaves_the_answer(beside, columns):
    assert parse_row({"question": ASKED, "answer": SAID} | beside, columns).answer == SAID


@pytest.mark.parametrize(
    "beside",
    [
        {"status": "failed"},
        {"status": "failed", "status_code": 200},
        {"status": "error", "status_code": 200},
        {"error_type": "EntityError"},
        {"error": "EntityError"},
        {"error": {"type": "wrong_entity"}},
        {"error": True},
        {"is_error": "true"},
        {"error": f"AssertionError: got {SAID}"},
        {"error": SAID[3:]},
    ],
)
def test_an_evaluations_verdict_on_a_wrong_answer_leaves_it_to_be_judged(beside):
    for row in ({"answer": SAID} | beside, {"answer": SAID, "metadata": beside}):
        assert parse_row({"question": ASKED} | row).answer == SAID


def test_an_errors_message_is_known_after_a_prefix_but_a_flag_is_no_message():
    assert_failed({"question": ASKED, "answer": f"Error: {CAUSE}", "error": CAUSE})
    assert parse_row({"question": ASKED, "answer": "True", "error": True}).answer == "True"


@pytest.mark.parametrize("note", ["wrong year: 1969", "1969 is too late", "True year is 1968"])
def test_a_note_on_a_short_answer_is_no_error(note):
    assert parse_row({"question": ASKED, "answer": "1969", "error": note}).answer == "1969"
