import random

import pytest

from hallusieve.grounding.answers import parse_answer
from hallusieve.grounding.exact import confirmed, exact_faults

SOURCES = [
    "Returns: https://www.shop.example/help/returns.\nWrite to care@shop.example or ring 020 7946"
    " 0321.\nTerms: https://shop.example/legal/terms-of-\nsale\n"
    "The API is at https://api.shop.example/v2 and has GET /orders/{id} and /stock.",
    r'{"order": "ORD-48213", "commit": "9fceb02d0ae598e9", "version": "2.14.1",'
    r' "url": "https:\/\/shop.example\/a%20b?x=1\u0026y=2", "log": "/var/log/shop/app.log"}',
    "Run `millo sync --dry-run -v -q`. Set MILLO_TOKEN first.\n"
    "In Python, millo has `Client(url, retries=0)` and `client.fetch(path)`.",
]


def faults(answer, sources=SOURCES):
    found = exact_faults(answer, parse_answer(answer), sources)
    return [(fault.kind, answer[fault.start : fault.end]) for fault in found]


@pytest.mark.parametrize(
    "answer",
    [
        "See [returns](http://SHOP.example/help/returns/) or shop.example.",
        "See https://shop.example/legal/terms-of-sale and <https://shop.example/a%20b?x=1&y=2>.",
        "Call https://api.shop.example/v2/stock or https://api.shop.example/v2/orders/77.",
        "Write to Care@shop.example or ring +44 20 7946 0321.",
        "Order ord 48213 (ORD48213, #48213) is in 9fceb02, v2.14.1. See `/var/log/shop`.",
        "A 24-hour COVID-19 test, 3rd in Q3 FY2024, 5kg, 1990s, 500mg, 1920x1080, 100-200ml.",
        "On 12.03.2024, 2024-03-12T10:00:00Z or 12-Mar-2024 it cost 1.234.567 km/h and/or USD1500.",
        "Node.js ends here.It uses SHA-256, `print()`, `None` and `YOUR_API_KEY`.",
        "```sh\ncd ~/work && sudo pip install -U millo\nmillo sync -vq photos | grep -i ok\n```",
        "```sh\nother push --force https://mine.example/x\nexport MY_DIR=/tmp\n```",
        "```python\nfrom millo import Client\nc = Client('u', retries=2)\nrows = c.fetch('/a')\n"
        "rows.sort(reverse=True)\nprint(tidy(rows, wide=True), end='')\n```\nIt fills `rows`.",
        "There is no `millo push` command. The docs do not mention a `--force` flag.",
        "Give me the number (e.g. ORD-12345) and a photo such as receipt.jpg.",
        "Put it in `~/.bashrc` or requirements.txt, and wrap it in `try/except`.",
        "Enter an address like name@example.com, and open http://0.0.0.0:8000.",
        "order_status: sent\n\nGrowth = new_sales / old_sales in FY22-23.\n\n## 1.2.1 Returns",
        "Get `/orders/77`.",
        "See [returns](/help/returns), and add it to `Cargo.toml`.",
        '{"unit_price": 5, "in_stock": tr',
        "plan,unit_price,in_stock\nTeam,5,3",
    ],
)
def test_what_is_given_or_ordinary_is_no_fault(answer):
    assert faults(answer) == []


@pytest.mark.parametrize(
    ("frame", "kind", "thing"),
    [
        ("See [this]({}).", "link", "https://shop.example/help/return"),
        ("See {}.", "link", "https://shop.example/help/returns/form"),
        ("See [this]({}).", "link", "/help/refunds"),
        ("See {}.", "link", "https://shop.example/help/returns#form"),
        ("See {}.", "link", "https://status.shop.example"),
        ("See {}.", "link", "https://hop.example"),
        ("```sh\ncurl {}\n```", "link", "https://api.shop.example/v1/stock"),
        ("Write to {}.", "email", "are@shop.example"),
        ("It is **{}**.", "identifier", "ORD-48231"),
        ("It is {}.", "identifier", "ORD-4821"),
        ('{{"commit": "{}"}}', "identifier", "9fceb20"),
        ("It is {}.", "identifier", "2.14.2"),
        ("Ring {}.", "identifier", "020 7946 0312"),
        ("It is in {}.", "identifier", "/var/log/shop/error.log"),
        ("Use the code {}.", "identifier", "WELCOME15"),
        ("If you cannot find it, write to {}.", "email", "help@shop.example"),
        ("It has settings such as `{}`.", "identifier", "max_tries"),
        ("Set {}.", "identifier", "MILLO_SECRET"),
        ("Set `{}: 3`.", "identifier", "max_tries"),
        ("```sh\nexport {}=1\n```", "identifier", "MILLO_SECRET"),
        ("Run `millo {} -v`.", "command", "push"),
        ("```\n$ millo sync \\\n  {}=1\n```", "flag", "--dry"),
        ("Add `{}`.", "flag", "--force"),
        ("```python\nfrom millo import {}\n```", "command", "Session"),
        ("```python\nc = Client('u')\nc.{}('/a')\n```", "command", "download"),
        ("```python\nc = Client(\n  'u',\n  {}=2,\n)\n```", "flag", "attempts"),
    ],
)
def test_what_no_source_gives_is_marked_exactly(frame, kind, thing):
    assert faults(frame.format(thing)) == [(kind, thing)]


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        ("doi:10.1000/abc123", "See https://doi.org/10.1000/abc123."),
        ("jobs [at] shop [dot] com", "Write to jobs@shop.com."),
        ("https://shop.com/help?lang=en#faq", "See https://shop.com/help#faq."),
        ("It needs Python 3.9.", "It needs Python 3.9.0."),
    ],
)
def test_another_spelling_is_a_fault_only_without_its_source(source, answer):
    assert faults(answer, [source]) == []
    assert len(faults(answer, ["https://shop.com/help"])) == 1


def test_a_page_may_be_joined_with_a_section_that_is_named_apart():
    answer = "See https://a.example/hooks#verify."
    assert faults(answer, ["https://a.example/hooks has the section #verify."]) == []
    assert faults(answer, ["https://a.example/hooks and https://a.example/keys#verify"]) != []


def test_values_in_brackets_cite_nothing():
    claims = parse_answer("The range is [1, 10] [2]. The median was 54 [45-63].").claims
    assert [claim.text for claim in claims] == [
        "The range is [1, 10].",
        "The median was 54 [45-63].",
    ]
    assert [citation.number for claim in claims for citation in claim.citations] == [2]


def test_the_evidence_is_the_line_with_the_nearest_thing():
    answer = "See https://shop.example/help/refunds"
    (fault,) = exact_faults(answer, parse_answer(answer), SOURCES)
    assert fault.evidence == "Returns: https://www.shop.example/help/returns."
    assert exact_faults(answer, parse_answer(answer), ["Hello"])[0].evidence == ""


def test_only_what_is_there_as_it_stands_is_confirmed():
    answer = (
        "care@shop.example https://shop.example/help\n```\nmillo sync --dry-run\nmillo syn\n```"
    )
    spans = confirmed(parse_answer(answer), SOURCES)
    assert [answer[slice(*span)] for span in spans] == ["care@shop.example", "millo sync --dry-run"]


def test_odd_answers_give_ordered_spans_and_support_themselves():
    pieces = [*"\n  `[]()|#-{}\"'/\\.:=@%İ\ud83d", "\n```\n", "millo ", "--x", "https://", "a.com"]
    pieces += ["AB-1234", "c.f(", "k=1", "a_b", "1.2.3"]
    generator = random.Random(0)
    for _ in range(300):
        answer = "".join(generator.choices(pieces, k=generator.randint(1, 20)))
        found = exact_faults(answer, parse_answer(answer), SOURCES)
        edges = [0, *(edge for fault in found for edge in fault[:2]), len(answer)]
        assert edges == sorted(edges), answer
        assert faults(answer, [answer]) == [], answer
