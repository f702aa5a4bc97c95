"""The file of verdicts: how it is read, and which of its rows calibrate."""

from dataclasses import replace

import pytest
from support.commands import run_cli, write_jsonl
from support.exports import SYSTEM, TOOL_CHAT

from hallusieve import Detector
from hallusieve.errors import HallusieveError
from hallusieve.files import parse_row, read_rows, write_rows
from hallusieve.files.rows.verdicts import verdict_fields
from hallusieve.records import Review

PICKED = {"format": 1, "key": "k", "chosen": "picked"}


def verdict(draw, chosen="random", **changes):
    label = int(draw % 4 == 0)
    review = {"format": 1, "key": f"k{draw}", "chosen": chosen, "sample": "s", "draw": draw}
    row = {"question": f"Q{draw}?", "answer": "a", "samples": ["ab"[label]] * 3, "label": label}
    return row | {"hallusieve_review": review} | changes


def sample(size):
    return [verdict(draw) for draw in range(1, size + 1)]


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "parquet"])
@pytest.mark.parametrize(
    "given",
    [
        {"messages": [SYSTEM, {"role": "user", "content": "I am Ann."}, *TOOL_CHAT], "answer": "7"},
        {"question": "Q?", "answer": "a", "context": [], "id": 7, "group": "g"},
        {"answer": "a", "samples": ["b", ""], "sample_logprobs": [[-1, -2], []], "p_false": 0},
    ],
)
def test_a_verdict_reads_as_the_row_that_was_scored(given, suffix, tmp_path):
    row, path = parse_row(given), tmp_path / f"verdicts.{suffix}"
    line = verdict_fields(row) | {"label": 1, "spans": [[0, 1]], "hallusieve_review": PICKED}
    write_rows(path, [line])
    [read] = read_rows(path)
    assert read.row == replace(row, label=1, review=Review("k", "picked")), read.problem


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hallusieve_review": PICKED | {"format": 2}}, "format 2: upgrade"),
        ({"hallusieve_review": "yes"}, "lacks 'format'"),
        ({"hallusieve_review": PICKED | {"chosen": "best"}}, "'random' or 'picked'"),
        ({"hallusieve_review": PICKED | {"chosen": "random"}}, "needs its `sample`"),
        ({"context": 5}, "context"),
        ({"sample_logprobs": [-1]}, "do not fit"),
        ({"p_false": 2}, "out of range"),
    ],
)
def test_a_damaged_or_newer_verdict_is_refused(changes, message):
    with pytest.raises(HallusieveError, match=message):
        parse_row(verdict(1, **changes))


def test_a_verdict_survives_a_spreadsheets_capitals_and_decimal_commas():
    line = verdict(1, "picked", answer_logprob=-1.5)
    saved = {name.upper(): value for name, value in line.items()} | {"ANSWER_LOGPROB": "-1,5"}
    row = parse_row(saved)
    assert (row.review.chosen, row.answer_logprob) == ("picked", -1.5)
    assert row == parse_row(line)


def test_a_choice_of_column_is_applied_or_refused():
    assert parse_row(verdict(1, group="g"), {"group": ""}).group is None
    with pytest.raises(HallusieveError, match="drop --column samples"):
        parse_row(verdict(1), {"samples": ""})


def test_picked_and_repeated_rows_do_not_move_a_calibration():
    picked = [verdict(draw, "picked", samples=["b"] * 3) for draw in range(100, 140)]
    alone = Detector("lexical").calibrate(sample(40)).calibration
    assert Detector("lexical").calibrate(picked + sample(40) + sample(9)).calibration == alone


@pytest.mark.parametrize(
    ("rows", "status", "message"),
    [
        ([verdict(draw, "picked") for draw in range(40)], 2, "only the random sample"),
        ([*sample(8), verdict(99, "picked")], 2, "have 6 and 2. 1 more were left out"),
        (sample(40)[9:], 2, "9 of the 40 rows that were drawn at random have no label"),
        (sample(40)[8:], 0, "the promise does not cover"),
        ([*sample(40), verdict(1, label=1)], 2, "disagree on the row with the key k1"),
    ],
)
def test_calibrate_says_when_the_rows_cannot_bear_its_promise(rows, status, message, tmp_path):
    path = write_jsonl(tmp_path / "verdicts.jsonl", rows)
    outcome = run_cli("calibrate", path, "-o", tmp_path / "c.json", "--judge", "lexical")
    assert (outcome.status, (tmp_path / "c.json").exists()) == (status, status == 0)
    assert message in outcome.err
