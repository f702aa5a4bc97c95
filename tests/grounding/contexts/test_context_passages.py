import json
import random
import re

import pytest

from hallusieve.grounding.contexts import Passage, passages_of
from hallusieve.grounding.records import record_lines


def texts(chunk):
    return [passage.text for passage in passages_of([chunk])]


def test_sentences_keep_their_order_and_their_chunk():
    assert passages_of(["It rains. It is cold.", " ", "Snow"]) == [
        Passage("It rains.", "It rains.", 0),
        Passage("It is cold.", "It is cold.", 0),
        Passage("Snow.", "Snow", 2),
    ]


@pytest.mark.parametrize(
    ("given", "text"),
    [
        ("The \ufb01rst of\u200bfer was ac\xadcepted.", "The first offer was accepted."),
        ("The cafÃ© fell by \u22124.2%.", "The café fell by -4.2%."),
        ("Add 1½ cups to 10⁻³ m² of H₂O.", "Add 1 1/2 cups to 10^-3 m² of H₂O."),
        ("More infor-\nmation on COVID-\n19 came.", "More information on COVID-19 came."),
        ("It is state-of-the-\r\nart.", "It is state-of-the-art."),
        ("A N N U A L  R E P O R T  2 0 2 3", "ANNUAL REPORT 2023."),
        ("Choose among A B C D E now.", "Choose among A B C D E now."),
        (
            "The committee met on Monday and agreed to send\nAnna Berg to the fair, which opens\n"
            "in May.",
            "The committee met on Monday and agreed to send Anna Berg to the fair, which opens "
            "in May.",
        ),
    ],
)
def test_artefacts_are_mended_in_the_text_and_kept_in_the_quote(given, text):
    assert passages_of([given]) == [Passage(text, given, 0)]


@pytest.mark.parametrize(
    "lines",
    [
        ["apples", "pears", "plums"],
        ["Flour | 500 g | sifted", "Milk | 2 cups | warm", "Salt | 1 pinch | fine"],
        ["1. Open the valve at the bottom of the tank by hand", "2. Wait."],
        ["2024-03-01 10:00:01 | INFO | started", "2024-03-01 10:00:02 | ERROR | disk full"],
        ["Yes, it is.", "No, it is not.", "Well, maybe."],
        ["def add(a,b):", "return sum(a,b)"],
        ["cat notes | sort", "cat list | wc"],
        ['weather({"city": "Oslo"}) failed'],
        ["1,200", "3,400", "5,600"],
    ],
)
def test_lists_and_logs_stay_lines(lines):
    passages = passages_of(["\n".join(lines)])
    assert [(each.given, each.fields) for each in passages] == [(line, ()) for line in lines]


def test_a_line_with_a_key_has_a_field():
    passages = passages_of(["- **Opens:** 9:30\nlow point = -4"])
    assert [each.text for each in passages] == ["Opens: 9:30.", "low point: -4."]
    assert [each.fields for each in passages] == [(("Opens", "9:30"),), (("low point", "-4"),)]


@pytest.mark.parametrize(
    "lines",
    [
        ["| City | Note | Low |", "|---|:-:|---|", "| Oslo | | -4 |"],
        ["City | Note | Low", "Oslo | | -4"],
        ["City,Note,Low", '"Oslo",,-4'],
        ["City;Note;Low", "Oslo;;-4"],
        ["City\tNote\tLow", "Oslo\t\t-4"],
    ],
)
def test_a_row_inside_prose_is_read_with_its_headers(lines):
    _, row, after = passages_of(["\n".join(["It was cold.", *lines, "Then it thawed."])])
    assert row == Passage("City: Oslo, Low: -4.", lines[-1], 0, (("City", "Oslo"), ("Low", "-4")))
    assert after.text == "Then it thawed."


def test_an_html_table_is_read_by_rows():
    chunk = (
        "<table><caption>Lows</caption><tr><th>City</th><th>Low</th></tr>"
        "<tr><td><b>A &amp; B</b></td><td>-4</td></tr></table>"
    )
    assert texts(chunk) == ["Lows.", "City: A & B, Low: -4."]


def test_headers_are_stacked_and_renewed():
    chunk = (
        "| | Sales | | Staff |\n|---|---|---|---|\n| | 2021 | 2020 | 2021 |\n| Shops: | | | |\n"
        "| North | $5 | (3) | 7 |\n| | 2019 | 2018 | 2017 |\n| South | 1 | 2 | 3 |"
    )
    assert texts(chunk) == [
        "Shops:",
        "North, Sales 2021: $5, Sales 2020: (3), Staff 2021: 7.",
        "South, 2019: 1, 2018: 2, 2017: 3.",
    ]


def test_a_header_over_all_columns_is_read_once_and_kept_in_every_field():
    (row,) = passages_of(["| | May 2021 | |\n|---|---|---|\n| | In | Out |\n| Ore | 5 | 3 |"])
    assert row.text == "Ore, May 2021 In: 5, Out: 3."
    assert row.fields == (("", "Ore"), ("May 2021 In", "5"), ("May 2021 Out", "3"))


@pytest.mark.parametrize("write", [json.dumps, repr, lambda record: json.dumps(record, indent=2)])
def test_a_record_is_worded_as_its_lines_and_quoted_by_field(write):
    record = {
        "hours": {"Mon": "9:00-17:00", "Tue": "9:00-17:00"},
        "tags": ["a", "b"],
        "none": [],
        "paidAt": "2024-03-01T10:00:00Z",
        "change": -4.2,
    }
    passages = passages_of([write(record)])
    assert tuple(each.text for each in passages) == record_lines(write(record))
    assert passages[-1].fields == (("change", "-4.2"),)
    assert passages[-1].given.replace("'", '"') == '"change": -4.2'


def test_an_item_stays_on_one_line_and_names_its_parts():
    chunk = json.dumps([{"name": "Ada", "home": {"city": "Oslo"}, "pets": [{"a": 1}, {"a": 2}]}])
    assert texts(chunk) == ["Name: Ada, home city: Oslo.", "Ada pets a: 1.", "Ada pets a: 2."]


def test_records_are_found_in_prose_and_fences():
    chunk = 'It gave:\n```json\n{"id": 1, "ok": true}\n{"id": 2, "ok": false}\n```\nThat is all.'
    assert texts(chunk) == ["It gave:", "Id: 1, ok: yes.", "Id: 2, ok: no.", "That is all."]


def test_a_text_inside_a_record_is_parsed_too():
    chunk = json.dumps({"output": "Done.\ncity,low\nOslo,-4"})
    assert texts(chunk) == ["Output: Done.", "city: Oslo, low: -4."]


def test_a_malformed_record_is_plain_text():
    assert texts('{"city": "Oslo", "low": ') == ['{"city": "Oslo", "low":']


def test_no_number_is_lost_from_any_mixture():
    rng = random.Random(0)
    parts = ["|", "|", "\n", "\n", ",", "\t", " ", ": ", "---", "\n\n", "word", ". ", "é", "\ud800"]
    parts += ['{"k": [1, {}]}', "{", "]", '"', "```", "\r", "<tr><td>", "</tr></table>"]
    for _ in range(500):
        numbers = map(str, range(7001, 7099))
        pieces = (rng.choice([*parts, *[f" {next(numbers)} "] * 6]) for _ in range(30))
        chunk = "".join(pieces)
        assert set(re.findall(r"70\d\d", chunk)) == set(
            re.findall(r"70\d\d", " ".join(texts(chunk)))
        )
