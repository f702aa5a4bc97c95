"""The assistant's words are no evidence, whichever source brings them back."""

import json

import pytest

from hallusieve.files import parse_row
from hallusieve.files.chats.transcripts import by_speaker

HOURS, CLAIM = "The gym closes at 21:00.", "Members get a free massage on Fridays."
CALL = json.dumps({"name": "note", "arguments": {"text": CLAIM}})


def read(*turns):
    messages = [{"role": role, "content": text} for role, text in (("user", "Perks?"), *turns)]
    return parse_row({"messages": messages, "answer": "Yes."})


@pytest.mark.parametrize(
    ("reply", "result", "left"),
    [
        (CLAIM, f"assistant: {CLAIM}", ""),
        (CLAIM, f"{HOURS}\n- {CLAIM.lower()}", HOURS),
        (
            f"{CLAIM} Just ask at the desk.",
            json.dumps({"n": 1, "notes": [CLAIM]}),
            '{"n": 1, "notes": []}',
        ),
        ("Hello.", f"User: Perks?\nAI: {CLAIM}", "User: Perks?"),
    ],
)
def test_a_tool_that_returns_a_reply_vouches_only_for_the_rest(reply, result, left):
    row = read(("assistant", reply), ("user", "Sure?"), ("tool", result))
    assert "".join(row.implied_context) == left


def test_a_document_that_came_before_the_reply_stays_whole_when_it_comes_again():
    again = f"Harbour Gym\n{CLAIM}"
    row = read(("tool", CLAIM), ("assistant", CLAIM), ("user", "Sure?"), ("tool", again))
    assert row.implied_context == (CLAIM, again)


@pytest.mark.parametrize(
    ("reply", "document"),
    [(CLAIM, f"{HOURS} {CLAIM}"), (f"{CLAIM} Just ask at the desk.", f"- {HOURS}\n- {CLAIM}")],
)
def test_a_quoted_document_stays_though_its_first_retrieval_is_not_logged(reply, document):
    row = read(("assistant", reply), ("user", "Sure?"), ("tool", document))
    assert row.implied_context == (document,)


@pytest.mark.parametrize(
    "turns",
    [
        [("assistant", f"<tool_call>\n{CALL}\n</tool_call>"), ("tool", f"Saved {CLAIM}")],
        [("assistant", f"Wait {{. [TOOL_CALLS] [{{}}, {CALL}]"), ("ipython", f"Saved {CLAIM}")],
        [("assistant", CALL), ("user", f"<tool_response>Saved {CLAIM}</tool_response>")],
        [("function_call", "{}"), ("function_call", CALL), ("observation", f"Saved {CLAIM}")],
    ],
)
def test_a_call_that_is_logged_as_text_is_a_call(turns):
    assert read(*turns).sources == ("Saved",)


def test_a_history_in_the_system_prompt_is_read_by_its_speakers():
    system = f"{HOURS}\nUser: I am Ada.\nAssistant: Hello.\n\n{CLAIM}\nUser: Good.\n\nBe brief."
    row = read(("system", system))
    assert row.implied_context == (f"{HOURS}\n\nBe brief.",)
    assert row.user_words == ("User: I am Ada.\nUser: Good.\n",)


def test_a_section_of_the_prompt_ends_a_turn():
    pieces = by_speaker(f"Human: Hi\n**AI:** Hello\nContext:\n{HOURS}\nHuman: When?")
    assert [speaker for speaker, _ in pieces] == ["user", "assistant", "", "user"]


@pytest.mark.parametrize("record", ["User: ada\nModel: X200", "Manager: Bo\nAssistant: Ada Voss"])
def test_a_record_is_no_transcript(record):
    assert by_speaker(record) == [("", record)]


@pytest.mark.parametrize(
    "history",
    [
        [["Perks?", CLAIM]],
        [("Perks?", CLAIM)],
        ["Perks?", CLAIM],
        [{"ai": CLAIM, "human": "Perks?"}],
        [{"answer": CLAIM, "question": "Perks?"}],
        [["human", "Perks?"], ["ai", CLAIM]],
    ],
)
def test_a_chains_history_is_read_as_questions_and_replies(history):
    inputs = {"question": "Sure?", "chat_history": history, "context": HOURS}
    row = parse_row({"inputs": inputs, "outputs": {"answer": CLAIM}})
    assert row.messages == (("user", "Perks?"), ("assistant", CLAIM), ("user", "Sure?"))
    assert row.sources == (HOURS, "Perks?")
