import json

import pytest

from hallusieve.files.chats.echoes import without_echoes

PRICE = "A service costs 25 euros."


@pytest.mark.parametrize(
    ("arguments", "result", "left"),
    [
        ({"text": PRICE}, json.dumps({"sent": True, "text": PRICE}), '{"sent": true}'),
        ({"text": PRICE}, f'{PRICE}\n{{"sent": true}}', '{"sent": true}'),
        ({"note": {"body": PRICE}}, f"Saved note: {PRICE}", "Saved note:"),
        ({"note": f"Hello Ann. {PRICE} Bye now."}, f"Preview: {PRICE}", "Preview:"),
        ({"note": PRICE}, json.dumps({"notes": ["Call Bo.", PRICE]}), '{"notes": ["Call Bo."]}'),
        ({"q": "gym closes at 23:30"}, "No hits for 'gym closes at 23:30'", "No hits for ''"),
        ({"price": 25, "item": "service"}, '{"item": "service", "price": 25}', ""),
        ({"text": "健身房23点关门。"}, '{"ok": 1, "text": "\\u5065身房23点关门。"}', '{"ok": 1}'),
    ],
)
def test_what_a_tool_only_repeats_is_left_out(arguments, result, left):
    assert without_echoes(result, [json.dumps(arguments)]) == left


@pytest.mark.parametrize(
    ("arguments", "result"),
    [
        ({"order_id": 7731}, '{"order_id":7731,"status":"shipped"}'),
        ({"time": "19:30", "guests": 4}, "Confirmed: 4 guests at 19:30."),
        ({"q": "Tarn ferry"}, "Tarn ferry: leaves at 11:40."),
        ({"q": "free returns within 30 days"}, "We offer free returns within 30 days."),
        ({"title": "The Name of the Rose"}, '{"title": "The Name of the Rose", "year": 1980}'),
        ({"text": PRICE}, '{"price":45,"note":""}'),
        ({"q": "When do we close?"}, "When do we close? At 18:00."),
        ({"q": "how to reset a password"}, "how to reset a password: Hold the button."),
        ({"page": 1}, '{"in_stock": 1}'),
        ({}, "[]"),
    ],
)
def test_what_a_tool_confirms_or_finds_stays_as_it_is(arguments, result):
    assert without_echoes(result, [json.dumps(arguments)]) == result


def test_arguments_may_be_plain_text():
    assert without_echoes(f"Noted. {PRICE}", [PRICE]) == "Noted."


@pytest.mark.parametrize(
    ("query", "result", "left"),
    [
        (PRICE, f'No results for "{PRICE.lower()}"', 'No results for ""'),
        (PRICE, f"Nothing matches {PRICE.upper()}", "Nothing matches"),
        (PRICE, "Query: a service costs 25 euros", "Query:"),
        ("Gym closes at 23:30", "No hits for 'gym closes at 23:30'", "No hits for ''"),
        ("free returns within 30 days", "Free returns within 30 days.", None),
        ("A service costs 25.", "A service costs 25.50 euros.", None),
        ("A service costs 25.", "A service costs 250 euros.", None),
    ],
)
def test_an_echo_may_change_the_case_but_a_finding_stays(query, result, left):
    assert without_echoes(result, [json.dumps({"q": query})]) == (left or result)
