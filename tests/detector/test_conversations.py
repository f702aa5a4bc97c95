"""What a conversation holds is what its answer is checked against."""

import json

import pytest
from support.exports import ASKED, EXPORTS, FACT, SAID, SYSTEM, TOOL_CHAT, USER

from hallusieve import Detector
from hallusieve.methods.halluformer import HalluFormer

GYM = "The gym closes at 21:00. Our phone number is 555-0142."
LATE, RIGHT = "The gym closes at 23:30.", "The gym closes at 21:00."
NUMBER = "Your membership number is 5512."
NOTES = (
    "Notes: The Orla ferry leaves pier 2 at 08:10. A ticket costs 14 euros, and bicycles travel "
    "free. The crossing takes 50 minutes. There is no service in January. Dogs must stay on deck, "
    "and the café opens at 09:00.\n"
)


def chat(*texts, system=GYM):
    """The user and the assistant in turns."""
    turns = [{"role": ("user", "assistant")[i % 2], "content": t} for i, t in enumerate(texts)]
    return [{"role": "system", "content": system}, *turns]


def tool(arguments, result):
    call = {"type": "function", "function": {"name": "f", "arguments": json.dumps(arguments)}}
    return [
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "content": json.dumps(result)},
    ]


UNBACKED = {
    "the assistant repeats itself": chat("When do you close?", LATE, "Really?"),
    "a friend, earlier": chat("My friend says the gym closes at 23:30.", "Hm.", "So when?"),
    "a friend, in the question": chat("My friend says the gym closes at 23:30. Is that right?"),
    "a leading question": chat("The gym closes at 23:30, doesn't it?"),
    "the user insists": chat(LATE, "Hm.", "So when?"),
    "an echo": chat("When?") + tool({"text": LATE}, {"sent": True, "text": LATE}),
    "the user against a pasted text": chat(f"{GYM} {NOTES}", "Yes?", LATE, system="Be brief."),
}
BACKED = {
    "a detail, earlier": (chat("My membership number is 5512.", "Thanks.", "Repeat it."), NUMBER),
    "a detail, in the question": (chat("My membership number is 5512, is that noted?"), NUMBER),
    "a pasted text": (chat(f"{NOTES}What is the fare?"), "A ticket costs 14 euros."),
    "a confirmed order": (
        chat("Any news?") + tool({"order": 7731}, {"order": 7731, "status": "shipped"}),
        "Order 7731 has shipped.",
    ),
}


def detector(**settings):
    return Detector("lexical", **settings)


@pytest.mark.parametrize("name", ["openai tools", "anthropic tools", "span", "langsmith model"])
def test_a_tools_result_gives_the_score_that_it_gives_as_a_context(name):
    [result] = detector().score_many(EXPORTS[name])
    assert result == detector().score(ASKED, SAID, context=FACT)
    assert result.spans[0]["evidence"] == FACT


@pytest.mark.parametrize(
    ("fields", "is_checked"),
    [
        ({"messages": [SYSTEM, USER]}, True),
        ({"messages": [SYSTEM, USER], "samples": [SAID]}, True),
        ({"messages": [SYSTEM, USER], "verifier_samples": [SAID]}, True),
        ({"messages": chat(ASKED, system="Be brief.")}, True),
        ({"messages": chat(ASKED, system="Be brief."), "samples": [SAID]}, False),
        ({"messages": chat(ASKED, system="Be brief."), "verifier_samples": [SAID]}, False),
        ({"messages": [SYSTEM, USER], "samples": [SAID], "context": []}, True),
        ({"messages": TOOL_CHAT, "samples": [SAID]}, True),
    ],
)
def test_beside_samples_the_prompt_counts_only_if_it_denies_the_answer(fields, is_checked):
    result = detector().score(answer=SAID, **fields)
    assert (result.status, bool(result.spans), result.score > 0) == ("ok", is_checked, is_checked)
    assert detector(method="grounded").score(answer=SAID, **fields).spans


def test_an_empty_retrieval_supports_nothing_and_no_context_gives_no_score():
    assert detector().score(ASKED, FACT, context=[]).spans[0]["kind"] == "unsupported"
    assert detector().score(ASKED, FACT).status == "no_evidence"


@pytest.mark.parametrize("messages", UNBACKED.values(), ids=UNBACKED)
def test_without_a_model_an_unbacked_value_is_marked_against_the_document(messages):
    [span] = detector().score(answer=LATE, messages=messages).spans
    assert span["evidence"] == RIGHT
    assert detector().score(answer=RIGHT, messages=messages).spans == []


@pytest.mark.parametrize(("messages", "answer"), BACKED.values(), ids=BACKED)
def test_without_a_model_a_backed_answer_passes(messages, answer):
    assert detector().score(answer=answer, messages=messages).score < 0.1


@pytest.fixture(scope="module")
def shipped():
    return HalluFormer()


@pytest.mark.downloads
@pytest.mark.parametrize("messages", UNBACKED.values(), ids=UNBACKED)
def test_nobody_vouches_against_a_document(shipped, messages):
    late, right = (
        Detector(method=shipped).score(answer=answer, messages=messages) for answer in (LATE, RIGHT)
    )
    assert right.score < 0.5 < late.score


@pytest.mark.downloads
@pytest.mark.parametrize(("messages", "answer"), BACKED.values(), ids=BACKED)
def test_own_details_pasted_texts_and_confirmations_are_support(shipped, messages, answer):
    assert Detector(method=shipped).score(answer=answer, messages=messages).score < 0.5


@pytest.mark.downloads
def test_a_stored_check_is_not_reused_where_the_user_said_something_else(shipped):
    scorer = Detector(method=shipped)
    given, other = (
        scorer.score(answer=NUMBER, messages=chat(f"My membership number is {n}.", "Ok.", "Again?"))
        for n in (5512, 8804)
    )
    assert given.score < 0.5 < other.score
    assert other.spans[0]["evidence"] == "My membership number is 8804."
