"""What a conversation holds is what its answer is checked against."""

import pytest
from support.exports import ASKED, EXPORTS, FACT, SAID, SYSTEM, TOOL_CHAT, USER

from hallusieve import Detector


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
        ({"messages": [SYSTEM, USER], "samples": [SAID]}, False),
        ({"messages": [SYSTEM, USER], "verifier_samples": [SAID]}, False),
        ({"messages": [SYSTEM, USER], "samples": [SAID], "context": []}, True),
        ({"messages": TOOL_CHAT, "samples": [SAID]}, True),
    ],
)
def test_the_prompt_alone_is_the_context_only_for_want_of_samples(fields, is_checked):
    result = detector().score(answer=SAID, **fields)
    assert (result.status, bool(result.spans), result.score > 0) == ("ok", is_checked, is_checked)
    assert detector(method="grounded").score(answer=SAID, **fields).spans


def test_an_empty_retrieval_supports_nothing_and_no_context_gives_no_score():
    assert detector().score(ASKED, FACT, context=[]).spans[0]["kind"] == "unsupported"
    assert detector().score(ASKED, FACT).status == "no_evidence"
