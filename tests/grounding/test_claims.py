import pytest

from hallusieve.grounding.claims import claims_of, piece_spans
from hallusieve.grounding.statements import answered
from hallusieve.grounding.terms import Vocabulary, content_terms


def texts(answer, question=""):
    return [claim.text for claim in claims_of(answer, question)]


def test_markdown_gives_its_items_without_markers_or_headings():
    answer = (
        "## Ingredients\nTo bake rye bread, follow these steps:\n\n"
        "1. **Mix** flour and water.\n2. Let it rest [1].\n- Bake for 40 minutes (passage 2)."
    )
    assert texts(answer, "How do I bake rye bread?") == [
        "Mix flour and water.",
        "Let it rest .",
        "Bake for 40 minutes .",
    ]


def test_a_lead_in_that_states_a_fact_is_a_claim():
    assert texts("Founded in 1890, it makes:\n- bells")[0] == "Founded in 1890, it makes:"


@pytest.mark.parametrize(
    "answer",
    [
        "",
        " \n",
        "...",
        "I don't know.",
        "Sure, I'd be glad to help! Passage 2 gives details on the route.\n🙂",
        "Unable to answer based on the given passages.",
        "The documents do not mention the price. Let me know if you need more.",
    ],
)
def test_refusals_and_courtesies_claim_nothing(answer):
    assert texts(answer, "What does the ferry cost?") == []


def test_a_guess_after_a_refusal_is_a_claim():
    answer = "The context does not mention the price, but ferries there cost nine euros."
    assert texts(answer) == ["ferries there cost nine euros."]


@pytest.mark.parametrize(
    ("question", "answer", "statement"),
    [
        ("Who designed the mill?", "Ada Voss.", "Ada Voss designed the mill."),
        ("When did the mill close?", "1931", "the mill close in 1931."),
        ("When did the mill close?", "after the war", "the mill close after the war."),
        ("How many wheels does the mill have?", "two", "the mill have two wheels."),
        ("The man who built it was born where?", "Oslo", "The man who built it was born Oslo."),
        ("Wer baute die Mühle?", "Ada Voss", "Wer baute die Mühle? Ada Voss"),
    ],
)
def test_a_question_makes_a_statement_of_a_phrase(question, answer, statement):
    assert answered(question, answer) == statement
    assert claims_of(answer, question)[0].statement == statement


@pytest.mark.parametrize("answer", ["It closed in 1931.", "The mill closed in 1931."])
def test_a_short_sentence_is_its_own_statement(answer):
    assert claims_of(answer, "When did the mill close?")[0].statement == answer


@pytest.mark.parametrize("answer", ["12.", "The Who", "US"])
def test_a_lone_number_or_function_word_is_an_answer(answer):
    assert texts(answer, "What came first?") == [answer]


@pytest.mark.parametrize("text", ["word " * 700, "字" * 1700])
def test_unpunctuated_text_is_cut_without_loss(text):
    pieces = [text[start:end] for start, end in piece_spans(text)]
    assert max(map(len, pieces)) <= 500
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    ("context", "claim", "lacking"),
    [
        ("Twelve bridges were repaired.", "repairs of 12 bridges", set()),
        ("It has 67 rooms.", "Sixty-seven rooms", set()),
        ("It weighs 1,200.50kg.", "1200.5 kg", set()),
        ("A café in Korea.", "Korean cafe", set()),
        ("The World Health Organization met.", "WHO met", set()),
        ("It rose 3.5 percent.", "It rose 35%", {"35"}),
        ("Made in Austria.", "Made in Australia.", {"australia"}),
    ],
)
def test_other_forms_of_a_word_are_known_and_other_facts_are_not(context, claim, lacking):
    assert Vocabulary([context]).lacks(content_terms(claim), claim) == lacking
