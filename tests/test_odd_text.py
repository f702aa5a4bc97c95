"""What holds for any text at all, in every routine and judge that reads text."""

from itertools import pairwise

import numpy as np
import pytest
from release.make_fixtures import FIXTURES
from support.odd_text import odd_pairs, odd_texts
from support.scripted import ScriptedJudge, ScriptedSampler

from hallusieve.evidence.calls import Calls
from hallusieve.evidence.labels import RULES, GoldLabeller
from hallusieve.grounding import GroundedChecker
from hallusieve.halluformer.judge import HalluFormerJudge
from hallusieve.judges.hybrid import HybridJudge
from hallusieve.judges.hybrid.wording import terms
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.judges.nli import NliJudge
from hallusieve.judges.prompted import PromptedJudge
from hallusieve.records import Message, Pair, Row
from hallusieve.reporting.console import printable
from hallusieve.sampling.base import Draw
from hallusieve.sampling.local import LocalSampler
from hallusieve.sampling.server.replies import read_reply
from hallusieve.text.normalising import answer_counts, normalise, question_key, well_formed, words
from hallusieve.text.sentences import sentence_spans
from hallusieve.text.stems import stem

TEXTS = odd_texts(1000)


def test_words_and_terms_are_never_empty():
    for text in TEXTS:
        assert all(words(text)), text
        assert all(terms(text)), text
        assert all(map(stem, words(text))), text


def test_normalising_ignores_the_space_around_a_text_and_counts_every_answer():
    for text in TEXTS:
        assert normalise(f" {text}\n") == normalise(text), text
        assert question_key(f"{text} ?") == question_key(text), text
    assert sum(count for _, count in answer_counts(TEXTS)) == len(TEXTS)


def test_cleaned_text_can_be_encoded():
    for text in TEXTS:
        assert len(well_formed(text).encode().decode()) == len(text), text
        assert printable(text).isprintable(), text
        reply = {"choices": [{"message": {"content": text}}]}
        sample = read_reply(reply, Draw("", (), 0))
        assert bool(sample.text.encode()) != bool(sample.defect), text


def test_sentences_are_in_order_and_leave_out_only_space():
    for text in TEXTS:
        spans = sentence_spans(text)
        assert all(start < end for start, end in spans), text
        assert all(a[1] <= b[0] for a, b in pairwise(spans)), text
        kept = "".join(text[start:end] for start, end in spans)
        assert "".join(kept.split()) == "".join(text.split()), text


@pytest.mark.parametrize("rule", RULES)
def test_every_answer_gets_a_label(rule):
    answers, golds = zip(*odd_pairs(250), strict=True)
    labels = GoldLabeller(rule)([Row(references=(gold,)) for gold in golds], answers)
    assert (len(labels), set(labels)) == (250, {0, 1})


def test_a_local_model_answers_any_prompt_or_says_why_not(tiny_models):
    draws = [Draw(text, (Message("user", text),), 0, max_new_tokens=1) for text in TEXTS[:100]]
    assert Calls().draw(LocalSampler(tiny_models.generator()), draws, "target").keys() == set(draws)


JUDGES = {
    "lexical": (600, lambda models: LexicalJudge()),
    "hybrid": (300, lambda models: HybridJudge(checkpoint=models.classifier())),
    "nli": (100, lambda models: NliJudge(models.classifier())),
    "halluformer": (100, lambda models: HalluFormerJudge(FIXTURES / "halluformer")),
    "llm": (
        200,
        lambda models: PromptedJudge(
            ScriptedSampler(lambda draw: f"Yes, {draw.messages[-1].content}")
        ),
    ),
}


@pytest.mark.parametrize("name", JUDGES)
def test_every_verdict_is_three_probabilities(name, tiny_models):
    count, make = JUDGES[name]
    pairs = [Pair(*texts, asked) for texts, asked in zip(odd_pairs(count), TEXTS, strict=False)]
    verdicts = Calls().compare(make(tiny_models), pairs)
    triples = np.array([verdicts[pair] for pair in pairs])
    assert triples.min() >= 0
    np.testing.assert_allclose(triples.sum(1), 1, atol=1e-5)


def test_a_grounded_score_is_a_probability_and_its_spans_lie_in_the_answer():
    rows = [
        Row(question=question, answer=answer, context=(context,))
        for (answer, context), question in zip(odd_pairs(300), TEXTS, strict=False)
    ]
    for row, found in zip(rows, GroundedChecker(ScriptedJudge()).check(rows), strict=True):
        assert 0 <= found.score <= 1, row
        assert all(0 <= span["start"] < span["end"] <= len(row.answer) for span in found.spans), row
