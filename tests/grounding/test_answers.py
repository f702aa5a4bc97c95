import json
import random

import pytest

from hallusieve.grounding.answers import parse_answer


def texts(answer):
    return [claim.text for claim in parse_answer(answer).claims]


def led(answer):
    return [(claim.lead, claim.text) for claim in parse_answer(answer).claims]


def cited(answer):
    claims = parse_answer(answer).claims
    return [(claim.text, [each.number for each in claim.citations]) for claim in claims]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("# Plans\n> It is **free**. It *works*.", ["Plans", "It is free.", "It works."]),
        ("See [the guide](https://a.example/x).", ["See the guide."]),
        ("Open <https://a.example/_x_/?q=1>.", ["Open https://a.example/_x_/?q=1."]),
        ("Run `a. B **c**` now.", ["Run a. B **c** now."]),
        ("2*3*4 is in __init__.py", ["2*3*4 is in __init__.py"]),
        ("Price: 5\r\nstock: none", ["Price: 5", "stock: none"]),
        ("<p>It is <b>5</b> &amp; up</p><ul><li>Tea</li></ul>", ["It is 5 & up", "Tea"]),
        ('<table><tr><td>Tea</td><td class="x">$3</td></tr></table>', ["Tea, $3"]),
        ("Put <name> in `<p>`, if a <b or c> d.", ["Put <name> in <p>, if a <b or c> d."]),
        ('{"price": 5, "open', ['{"price": 5, "open']),
        ('- It gave: {"price": 5}\n- Done', ["It gave:", "5", "Done"]),
        ("12.", ["12."]),
        ("---\n🙂", []),
        ("```sh\ntool up \\\n  --fast\n\nls\n```", ["tool up --fast", "ls"]),
        (
            "The museum is closed on Mondays and on all\npublic holidays.",
            ["The museum is closed on Mondays and on all public holidays."],
        ),
    ],
)
def test_claims_are_the_text_without_markup(answer, expected):
    assert texts(answer) == expected


def test_a_short_item_is_led_by_what_introduces_it():
    assert led("## Menu\n- Soup\n  - hot\n- Tea\n\nIt lacks:\n• nuts\n• milk") == [
        ("", "Menu"),
        ("Menu", "Soup"),
        ("Soup", "hot"),
        ("Menu", "Tea"),
        ("", "It lacks:"),
        ("It lacks:", "nuts"),
        ("It lacks:", "milk"),
    ]


def test_a_cell_is_led_by_its_row_and_column():
    assert led("| Plan | Price | SSO |\n|-|-|-|\n| **Basic plan** | $5 | ✗ | extra |") == [
        ("Plan:", "Basic plan"),
        ("Basic plan, Price:", "$5"),
        ("Basic plan, SSO:", "✗"),
        ("Basic plan:", "extra"),
    ]


@pytest.mark.parametrize(
    "frame", ["{}", "Here:\n```json\n{}\n```\nDone.", "Here:\n{}\nDone.", "Here: {}\n\nDone."]
)
def test_a_field_is_led_by_its_record_and_keys(frame):
    record = {"staff": [{"name": "Zoé", "startYear": 2019}, {"name": 'A "B"', "on_leave": False}]}
    answer = frame.format(json.dumps(record, indent=1))
    fields = [claim for claim in parse_answer(answer).claims if claim.kind == "field"]
    assert [(claim.lead, claim.text) for claim in fields] == [
        ("staff, name:", "Zoé"),
        ("staff, Zoé, start year:", "2019"),
        ("staff, name:", 'A "B"'),
        ('staff, A "B", on leave:', "false"),
    ]
    assert answer[slice(*fields[0].span(0, 3))] == r"Zo\u00e9"


@pytest.mark.parametrize(
    ("marker", "numbers"),
    [
        *[(each, [2]) for each in ("[2]", "[^2]", "【2】", "[Source 2]", "[doc2]", "(passage 2)")],
        *[(each, [1, 3]) for each in ("[1][3]", "[1, 3]", "[1], [3]", "(Sources 1 and 3)")],
        ("[1-3]", [1, 2, 3]),
        ("[2](https://a.example/b)", [2]),
    ],
)
@pytest.mark.parametrize("frame", ["It is red {}.", "It is red.{}", "It is red. {}"])
def test_a_citation_belongs_to_its_sentence(frame, marker, numbers):
    answer = frame.format(marker) + " It is big."
    assert cited(answer) == [("It is red.", numbers), ("It is big.", [])]


@pytest.mark.parametrize("answer", ["Use x[1].", "Use `rows[2]`.", "In Roe [2019].", "[1, 2]"])
def test_indexes_years_and_values_are_no_citations(answer):
    assert cited(answer) == [(answer.replace("`", ""), [])]


def test_places_rise_and_point_at_the_same_characters_and_no_word_is_lost():
    pieces = [*'\n\n\n   \t*_`[]()|#>-{}":,.!\r\0é中', "**", "\n\n", "\n```\n", "\n- ", "\n1. "]
    pieces += ["[1]", "\n|a|b|\n|-|-|\n|c|", "[d](e.org)", '\n{"k": ["v", 1]}\n', "\\*", "> " * 30]
    generator = random.Random(0)
    for _ in range(600):
        chosen = generator.choices([*pieces, *["x Qq "] * 6], k=generator.randint(1, 30))
        answer = "".join(chosen)
        claims = parse_answer(answer).claims
        places = [place for claim in claims for place in claim.places]
        assert places == sorted(set(places)), answer
        for claim in claims:
            for letter, place in zip(claim.text, claim.places, strict=True):
                assert letter in (" ", answer[place]), answer
        # A table's headers are read as leads.
        if "|-|" not in answer:
            assert sum(claim.text.count("Q") for claim in claims) == answer.count("Q"), answer
