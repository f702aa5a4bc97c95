import random

import pytest

from hallusieve.grounding.answers import parse_answer
from hallusieve.grounding.contexts import passages_of
from hallusieve.grounding.numbers import WAYS, Figures

ORDER = """| Item | Quantity | Price | State |
|---|---|---|---|
| Bolt | 14 | 2.35 | sent |
| Hinge | 6 | 11.20 | held |
| Latch | 9 | 7.15 | sent |
| Clamp | 21 | 3.80 | sent |"""
ACCOUNTS = """| (in thousands) | 2024 | 2023 |
|---|---|---|
| Revenue | 8,412 | 7,530 |
| Grants | 1,377 | 1,620 |
| Other income | (546) | 310 |"""
LEAVE = "Employees get 28 days of annual leave. You have taken 11 days this year."
BUDGET = "The budget is £5,000. So far £1,750 went on the venue and £900 on catering."
GROWTH = "Users went from 8,000 in March to 10,000 in April."


def worked(context, answer, question=""):
    claims = parse_answer(answer).claims
    workings = Figures(passages_of([context]), question).workings(claims)
    return {
        claim.text[working.start : working.end]: working
        for claim, of_claim in zip(claims, workings, strict=True)
        for working in of_claim
    }


@pytest.mark.parametrize(
    ("context", "number", "way"),
    [
        ("It costs 1.234,50 €.", "€1,234.50", "copied"),
        ("It has 2 400 000 users.", "2.4M", "copied"),
        ("There were 342 guests.", "three hundred and forty-two", "copied"),
        ("It takes 10-15 days.", "15 days", "copied"),
        ("It changed by −4.2%.", "-4.2%", "copied"),
        ("It changed by -4.2%.", "4.2%", "other sign"),
        ("It weighs 75 kg.", "75 lb", "other unit"),
        ("It costs $840 million.", "$840 thousand", "other unit"),
        ("It has 2,386,410 users.", "2.4 million", "rounded"),
        ("It has 2,386,410 users.", "2.3 million", "unfounded"),
        ("It is 5 km long.", "3.1 miles", "converted"),
        ("It is 5 km long.", "3.4 miles", "unfounded"),
        ("It is -20 °C.", "-4 °F", "converted"),
        ('{"duration_s": 5400}', "an hour and a half", "converted"),
        ('{"duration_s": 11640}', "3 h 14 min", "converted"),
        ('{"memory_mb": 4096}', "4.00 GB", "converted"),
        ('{"price_cents": 1999}', "$19.99", "converted"),
        ('{"hit_ratio": 0.748}', "74.8%", "converted"),
        ("It costs $240, less 15%.", "$204", "calculated"),
        (ACCOUNTS, "$8.412 million", "copied"),
        (ACCOUNTS, "-546", "copied"),
        ("Sent 2026-08-04T17:45:00Z", "August 4th, 2026", "copied"),
        ("Sent 2026-08-04T17:45:00Z", "April 8", "unfounded"),
        ("Sent 2026-08-04T17:45:00Z", "5:45 pm", "copied"),
        ("Sent 2026-08-04T17:45:00Z", "5:45 am", "unfounded"),
        ("Sent 2026-08-04T17:45:00Z", "Tuesday", "calculated"),
        ("Sent 2026-08-04T17:45:00Z", "Monday", "unfounded"),
        ("Sent on 5 March 2026, due in 30 days.", "4 April 2026", "calculated"),
        ("It ran from 2026-03-05 to 2026-04-14.", "40 days", "calculated"),
        ("It ran from 19:15 to 21:00.", "105 minutes", "calculated"),
        ("Born 9 May 1871, died 2 March 1949.", "77 years", "calculated"),
    ],
)
def test_a_number_is_explained_in_its_way(context, number, way):
    assert {text: each.way for text, each in worked(context, f"It is {number}.").items()} == {
        number: way
    }


@pytest.mark.parametrize(
    ("context", "answer", "number", "shown"),
    [
        (ACCOUNTS, "Revenue rose by 882.", "882", "8,412 − 7,530 = 882"),
        (ACCOUNTS, "Revenue rose by 11.7%.", "11.7%", "(8,412 − 7,530) / 7,530 ≈ 11.7%"),
        (BUDGET, "You have £2,350 remaining.", "£2,350", "5,000 − 1,750 − 900 = £2,350"),
        (
            "Ann scored 72. Bob scored 85. Cy scored 83.",
            "The average is 80.",
            "80",
            "(72 + 85 + 83) / 3 = 80",
        ),
        (ORDER, "The total quantity is 50.", "50", "14 + 6 + 9 + 21 = 50"),
        (ORDER, "Three are sent.", "Three", "count of State: sent = Three"),
        (
            ORDER,
            "The price is 244.25.",
            "244.25",
            "14 × 2.35 + 6 × 11.2 + 9 × 7.15 + 21 × 3.8 = 244.25",
        ),
    ],
)
def test_the_calculation_is_shown(context, answer, number, shown):
    assert worked(context, answer)[number].shown == shown


def test_a_change_runs_from_the_earlier_year_to_the_later():
    assert worked(ACCOUNTS, "Grants changed by -243.")["-243"].way == "calculated"
    assert worked(ACCOUNTS, "Revenue changed by -882.")["-882"].way == "other sign"


@pytest.mark.parametrize(
    ("context", "answer", "number", "way"),
    [
        (ACCOUNTS, "Grants fell by 243.", "243", "calculated"),
        (ACCOUNTS, "Grants fell by 243, or 15%.", "15%", "calculated"),
        (ACCOUNTS, "Grants rose by 243.", "243", "other sign"),
        (ACCOUNTS, "Revenue fell by 882.", "882", "other sign"),
        (ACCOUNTS, "Other income fell by 856.", "856", "calculated"),
        (ACCOUNTS, "Other income rose by 856.", "856", "other sign"),
        ("It changed by -4.2%.", "It fell 4.2%.", "4.2%", "copied"),
        ("It was 482 in 2024 and 415 in 2023.", "It fell by 67.", "67", "other sign"),
    ],
)
def test_words_give_a_change_its_sign(context, answer, number, way):
    assert worked(context, answer)[number].way == way


@pytest.mark.parametrize(
    ("context", "answer", "right", "wrong"),
    [
        (LEAVE, "You've used 11 of your 28 days, which leaves {}.", "17", "19"),
        (LEAVE, "You've used 11 of your 28 days, which leaves {}.", "17", "39"),
        (BUDGET, "You have {} remaining.", "£2,350", "£2,650"),
        (GROWTH, "Users rose by {}.", "25%", "20%"),
        (GROWTH, "In March there were {} fewer users.", "20%", "25%"),
        ("The city has 487,312 people.", "It has over {} people.", "487,000", "half a million"),
    ],
)
def test_a_formula_that_the_words_rule_out_excuses_nothing(context, answer, right, wrong):
    assert worked(context, answer.format(right))[right].way in ("calculated", "rounded")
    assert worked(context, answer.format(wrong))[wrong].way == "unfounded"


@pytest.mark.parametrize("year", ["2024", "FY2024"])
def test_a_cell_that_another_fits_better_has_little_relevance(year):
    table, question = ACCOUNTS.replace("2024", year), "What was the revenue in 2024?"
    right, *wrong = (worked(table, n, question)[n].relevance for n in ("8,412", "7,530", "1,377"))
    assert right > 0.8
    assert max(wrong) < 0.3


def test_a_change_in_one_year_is_from_the_year_before():
    assert worked(ACCOUNTS, "Revenue rose by 882 in 2024.")["882"].relevance > 0.8


def test_the_question_and_earlier_results_are_operands():
    context, answer = "Subtotal 38.25\nTax 3.06", "The bill is 41.31. Your change is 8.69."
    assert worked(context, answer, "I paid 50.")["8.69"].shown == "50 − 41.31 = 8.69"
    assert worked(context, answer)["8.69"].way == "unfounded"


def test_a_number_from_another_row_is_less_relevant():
    right, wrong = (worked(ACCOUNTS, f"Revenue was {n}.")[n] for n in ("8,412", "1,377"))
    assert right.relevance > wrong.relevance


def test_many_numbers_seldom_excuse_a_wrong_one():
    rng = random.Random(0)
    rows = [
        f"| Shop | {rng.randrange(1000, 9999)} | {rng.randrange(1000, 9999)} |" for _ in range(60)
    ]
    figures = Figures(passages_of(["\n".join(["| | Sales | Costs |", "|-|-|-|", *rows])]), "")
    answers = [parse_answer(f"Sales were {rng.randrange(1000, 9999)}.") for _ in range(100)]
    ways = [figures.workings(answer.claims)[0][0].way for answer in answers]
    assert ways.count("unfounded") >= 85


@pytest.mark.filterwarnings("error")
def test_odd_text_gives_workings_within_their_bounds():
    rng = random.Random(0)
    pieces = ["0", "1", "12", "9" * 45, "2024", "0000", "٣", "½", ".", ",", "-", "/", ":", "(", ")"]
    pieces += [" ", " ", " ", "$", "%", " km", " °F", " days", " May ", "one ", "half", "\ud83d"]
    for _ in range(60):
        context, answer = ("".join(rng.choices(pieces, k=25)) for _ in range(2))
        for text, working in worked(context, answer).items():
            assert text
            assert working.way in WAYS
            assert 0 <= working.chance <= 1
            assert 0 <= working.relevance <= 1
