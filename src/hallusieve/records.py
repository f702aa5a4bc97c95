"""The typed records that pass between layers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]
# Settings as plain values, as a YAML file gives them.
Config = Mapping[str, Any]
Triple = tuple[float, float, float]
# Some premises and some hypotheses of a matrix, each with a start and a stop.
Part = tuple[slice, slice]

# Whose text: the answer being judged, the target's samples or the verifier's samples.
Role = Literal["answer", "target", "verifier"]

# What a method may need. The first four are also the kinds of evidence that a calibration weighs.
OWN, CROSS, CONTEXT, LOGPROB = "samples", "verifier_samples", "context", "answer_logprob"
ANSWER, TWO_SAMPLES, LIKELIHOODS = "answer", "two_samples", "likelihoods"
# A context that is more than the prompt: a given one, or what tools returned.
RETRIEVAL = "retrieval"
# No need, but counted with them: the answer is a call of a tool.
CALL = "call"
TOKENS, P_FALSE = "answer_tokens", "p_false"
# Of a local target. A calibration weighs them as a further kind of evidence.
STATES = "inner_states"
ROLE_OF: dict[str, Role] = {
    ANSWER: "answer",
    OWN: "target",
    TWO_SAMPLES: "target",
    CROSS: "verifier",
}

# The status of a row.
OK = "ok"
INVALID = "invalid"
NO_EVIDENCE = "no_evidence"
FAILED = "failed"
OVER_LIMIT = "over_limit"
# A step of a trace that holds nothing to judge, which is no failure.
NO_ANSWER = "no_answer"
ONLY_CALLS = "the reply only calls tools, and holds no answer"

# A user's message that is longer than this may hold a document that was pasted into it.
PASTED_CHARACTERS = 200

# Positions on the last axis of every judged pair.
ENTAIL, NEUTRAL, CONTRADICT = 0, 1, 2


class Gap(NamedTuple):
    """Why a row has no score."""

    reason: str
    status: str = NO_EVIDENCE


class Message(NamedTuple):
    role: str
    content: str


class ToolUse(NamedTuple):
    """A call of a tool, with one passage of what came back.

    `arguments` is JSON or plain text. `result` is the very string that stands in the row's
    context or implied context, "" where there is none, and the error's text for a failed call.
    A call is "pending" if no result was logged.
    """

    name: str
    arguments: str
    result: str
    outcome: Literal["returned", "failed", "pending"] = "returned"


class Review(NamedTuple):
    """How a row came to be labelled in a report. `key` names the row.

    A random row was the `draw`-th, from 1, of the rows that `sample` names.
    """

    key: str
    chosen: Literal["random", "picked"]
    sample: str = ""
    draw: int = 0


@dataclass(frozen=True)
class Row:
    """A question and what is known about it. None means not given; "" is an empty text.

    Rows of one `group` depend on each other, as answers to one question do.
    `implied_context` is what the conversation holds besides: tool results and the system prompt.
    It is one empty passage where a retrieval found nothing and there is no more.
    `user_words` are the user's messages, which count only where neither speaks against them.
    `has_retrieval` marks a row without `context` for which a tool or a retriever was asked.
    `answer_start` is where `answer` begins in the text that was given, which may open with
    thinking. A log-probability is the sum over a text's tokens. `p_false` is the probability that
    the target gave its own answer of being false.
    `tool_uses` are the calls that came before the answer, in order. With `answer_is_call`, the
    answer is the JSON text of a call, or of a list of calls.
    `references` are known to be right and `incorrect_answers` to be wrong. Both only make labels.
    With `lacks_attachment`, the prompt held an image or a file that `messages` do not.
    """

    id: str | None = None
    question: str = ""
    messages: tuple[Message, ...] = ()
    context: tuple[str, ...] = ()
    answer: str | None = None
    samples: tuple[str, ...] | None = None
    verifier_samples: tuple[str, ...] | None = None
    references: tuple[str, ...] = ()
    label: int | None = None
    group: str | None = None
    implied_context: tuple[str, ...] = ()
    has_retrieval: bool = False
    answer_logprob: float | None = None
    answer_tokens: int | None = None
    sample_logprobs: tuple[float, ...] | None = None
    sample_tokens: tuple[int, ...] | None = None
    p_false: float | None = None
    answer_start: int = 0
    user_words: tuple[str, ...] = ()
    tool_uses: tuple[ToolUse, ...] = ()
    answer_is_call: bool = False
    incorrect_answers: tuple[str, ...] = ()
    lacks_attachment: bool = False
    review: Review | None = None

    @property
    def sources(self) -> tuple[str, ...]:
        """All that the answer is checked against."""
        return self.context + self.implied_context + self.user_words

    @property
    def can_be_asked(self) -> bool:
        """Whether a model can be given the whole prompt."""
        return bool(self.question or self.messages) and not self.lacks_attachment


class Sample(NamedTuple):
    """One generation. `log_likelihood` is the mean over its tokens, at temperature 1.

    `dropped_tokens` were paid for too, but are no part of the text, as a model's thinking is not.
    `ends_at_limit` marks a local sample that took all the tokens allowed, and yet is whole.

    A sample with a `failure` has no text and is never stored, so the next run tries it again.
    One with a `defect`, such as being cut off, has no text either, but was paid for and is stored.
    It agrees with nothing, unless it `is_missing`: then its row is scored without it.
    """

    text: str
    log_likelihood: float | None = None
    tokens: int = 0
    failure: str | None = None
    defect: str | None = None
    dropped_tokens: int = 0
    ends_at_limit: bool = False
    is_missing: bool = False

    @property
    def logprob(self) -> float | None:
        """The sum over its tokens."""
        if self.log_likelihood is None or not self.tokens:
            return None
        return self.log_likelihood * self.tokens


class Pair(NamedTuple):
    """Two answers to one question, for a judge to compare."""

    premise: str
    hypothesis: str
    question: str = ""
