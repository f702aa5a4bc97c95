"""The exact arguments of a call, and which methods are given calls."""

import json
from dataclasses import replace

import pytest

from hallusieve import Detector
from hallusieve.grounding.calls import argument_faults
from hallusieve.methods.auto import Auto
from hallusieve.records import ANSWER, CONTEXT, Row, ToolUse


def call(source="", **arguments):
    answer = json.dumps({"name": "tool_365", "arguments": arguments})
    return Row(context=(source,), answer=answer, answer_is_call=True)


def faulty(row, is_derived=lambda value: False):
    return [row.answer[start:end] for start, end, _ in argument_faults(row, is_derived)]


@pytest.mark.parametrize(
    ("source", "key", "right", "wrong"),
    [
        ("Order #7731.", "order_id", 7731, 773),
        ("Ticket ab-7731", "ticket", "AB7731", "AB7137"),
        ("Seat 4 of row B", "seatNumber", 4, 5),
        ("DE89 3704 0044", "iban", "DE8937040044", "DE89 3704 0045"),
        ("It costs $1,250.50.", "amount", 1250.5, 250.5),
        ("Summe: 1.250,50 €", "amount", "1,250.50", "1.25"),
        ("Total 1 250 kr", "total", -1250, 125),
        ('{"total": 64.0}', "amount", 64, 640.0),
        ("Sizes [38,40,42]", "shoe", 40, 41),
        ("It costs $64.", "amount_cents", 6400, 640),
        ("Write to Ann.Lee@mail.example.", "to", "ann.lee@mail.example", "lee@mail.example"),
        ('{"note": "Hi,\\nann@mail.example"}', "to", "ann@mail.example", "ann@mail.exam"),
        ("See www.a.example/help/.", "url", "https://a.example/help", "https://a.example/help/x"),
        ("https://a.example/a b", "url", "https://a.example/a%20b", "https://b.example/a"),
        ("Call 020 7946 0018", "phone", "+44 20 7946 0018", "+44 20 7946 0081"),
        ("Call +14155550134", "phone", "(415) 555-0134", "(416) 555-0134"),
        ("On the 12th of May", "date", "2027-05-12", "2027-05-21"),
        ("May 12 to 15, 2027", "end", "2027-05-15T09:00:00Z", "2028-05-15"),
        ("Due 12.05.27", "due", "2027-05-12", "2027-06-12"),
        ("Due 2027-05-12T09:00", "due", "05/12/2027", "05/13/2027"),
        ("12 Mill St, Tarn", "address", "12 Mill Street, Tarn", "21 Mill St, Tarn"),
    ],
)
def test_an_exact_value_must_occur_up_to_formatting(source, key, right, wrong):
    assert faulty(call(source, **{key: right})) == []
    assert faulty(call(source, **{key: wrong})) == [str(wrong)]


@pytest.mark.parametrize(
    ("asked", "right", "wrong"),
    [
        ("Book it for tomorrow.", "2026-04-01", "2026-04-02"),
        ("Book it for the day after tomorrow.", "2026-04-02", "2026-04-03"),
        ("Show yesterday's.", "2026-03-30", "2026-04-01"),
        ("Book it for next Friday.", "2026-04-10", "2026-04-09"),
    ],
)
def test_a_day_may_be_reckoned_from_a_given_one(asked, right, wrong):
    def on(day):
        return replace(call("Today is 31 March 2026.", date=day), question=asked)

    assert faulty(on(right)) == []
    assert faulty(on(wrong)) == [wrong]


def test_what_a_model_composes_or_chooses_is_no_fault():
    row = call(query="7731", body="Order 7731", urgent=True, parent=None, sort="created_at")
    assert faulty(row) == []
    row = call(limit=50, pageSize=100, offset=0, guests=2, period="last_365_days", priority="p1")
    assert faulty(row) == []
    assert faulty(call(credit_limit=500)) == ["500"]


def test_values_are_found_in_lists_and_below_escaped_text():
    row = call("7731", note='a "b": {', items=[{"id": 7731}, {"id": 88}], to=["a@mail.example"])
    assert faulty(row) == ["88", "a@mail.example"]


def test_the_question_and_results_vouch_but_an_error_does_not():
    row, text = call(order_id=7137), "No order 7137."
    assert faulty(replace(row, question=text)) == []
    assert faulty(replace(row, tool_uses=(ToolUse("get", "", text),))) == []
    failed = (ToolUse("get", '{"order_id": 7137}', text, "failed"),)
    assert faulty(replace(row, implied_context=(text,), tool_uses=failed)) == ["7137"]


def test_a_derived_value_is_no_fault():
    assert faulty(call("40 and 24", amount=64, fee=65), "64".__eq__) == ["65"]


def test_a_fault_quotes_the_nearest_line_if_any_is_near():
    row = call("Hello.\nOrder id: 7731\nTotal: 64.0", order_id=7137, amount=640.0, fee=99)
    found = argument_faults(row, lambda value: False)
    assert [fault.evidence for fault in found] == ["Order id: 7731", "Total: 64.0", ""]


@pytest.mark.parametrize("answer", [None, "", '{"id": 77', "[" * 5000, "7731", '{"a": NaN}'])
def test_what_is_no_call_has_no_faults(answer):
    assert faulty(Row(answer=answer, answer_is_call=True)) == []


USER = {"role": "user", "content": "Refund my order."}
REFUND = {"role": "assistant", "tool_calls": [{"name": "refund", "args": {"order_id": 7137}}]}
DONE = {"role": "assistant", "content": "It is refunded."}


class Checker:
    needs = (ANSWER, CONTEXT)

    def __init__(self, reads_calls):
        self.reads_calls, self.rows = reads_calls, []

    def __call__(self, evidence):
        self.rows += evidence.with_standing()
        return [0.75] * len(evidence)


@pytest.mark.parametrize("method", [None, "anchored", "grounded", "sequence_nll"])
def test_a_method_for_prose_gives_a_call_no_verdict(method):
    result = Detector("lexical", method=method).score(messages=[USER, REFUND], context="7731")
    assert (result.status, result.score) == ("no_answer", None)


@pytest.mark.parametrize("reads_calls", [True, False])
def test_a_call_goes_only_to_a_checker_that_reads_calls(reads_calls):
    checker = Checker(reads_calls)
    result = Detector("lexical", method=Auto({"own": checker})).score(messages=[USER, REFUND])
    assert result.score == (0.75 if reads_calls else None)
    assert [row.answer_is_call for row in checker.rows] == ([True] if reads_calls else [])


@pytest.mark.parametrize(
    ("results", "outcome"),
    [
        ([], "pending"),
        ([{"role": "tool", "content": ""}], "returned"),
        ([{"role": "tool", "content": "", "status": "error"}], "failed"),
    ],
)
def test_a_call_without_any_passage_reaches_the_checker(results, outcome):
    checker = Checker(False)
    Detector("lexical", method=Auto({"own": checker})).score(
        messages=[USER, REFUND, *results, DONE]
    )
    [row] = checker.rows
    assert row.tool_uses == (ToolUse("refund", '{"order_id": 7137}', "", outcome),)
    assert row.context == ("",)
