from functools import partial

import numpy as np
import pytest
from support.tiny_models import tiny_tokenizer
from tokenizers import pre_tokenizers, processors

from hallusieve.halluformer.batches import Batches, pad
from hallusieve.halluformer.inputs import InputFormat, Tokens
from hallusieve.halluformer.settings import Architecture
from hallusieve.records import Row


def encoded(context, question, answer, tokenizer=None, **settings):
    tokenizer = tokenizer or tiny_tokenizer()
    row = Row(context=(context,), question=question, answer=answer)
    [tokens] = InputFormat(tokenizer, Architecture(**settings)).encode([row])
    return " ".join(tokenizer.convert_ids_to_tokens(tokens.ids)), tokens


def numbers(count):
    return " ".join(map(str, range(count)))


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ("full", "[CLS] c d [SEP] q [SEP] a [SEP]"),
        ("no_question", "[CLS] c d [SEP] a [SEP]"),
        ("answer_only", "[CLS] [SEP] a [SEP]"),
    ],
)
def test_the_parts_are_joined_as_in_the_paper(inputs, expected):
    assert encoded("c d", "q", "a", inputs=inputs)[0] == expected


def test_question_and_answer_are_the_second_segment_of_the_tokenizers_own_frame():
    tokenizer = tiny_tokenizer()
    tokenizer.model_input_names = ["input_ids", "token_type_ids", "attention_mask"]
    tokenizer.backend_tokenizer.post_processor = processors.TemplateProcessing(
        "[CLS] $A [SEP]", "[CLS] $A [SEP] [SEP] $B:1 [SEP]:1", [("[CLS]", 2), ("[SEP]", 3)]
    )
    text, tokens = encoded("c", "q", "a", tokenizer)
    assert text == "[CLS] c [SEP] [SEP] q [SEP] a [SEP]"
    assert tokens.segments == [0, 0, 0, 0, 1, 1, 1, 1]


def test_truncation_cuts_the_end_of_the_context():
    text, tokens = encoded(numbers(40), "q r", "a b", max_length=16)
    assert text == f"[CLS] {numbers(8)} [SEP] q r [SEP] a b [SEP]"
    assert tokens.uncut == 48


def test_an_answer_too_long_for_the_input_leaves_some_context():
    text, _ = encoded("c d e", "q", numbers(40), max_length=19)
    assert text == f"[CLS] c d [SEP] {numbers(14)} [SEP]"


@pytest.mark.parametrize("words", [pre_tokenizers.Whitespace(), pre_tokenizers.WhitespaceSplit()])
def test_a_literal_separator_and_half_an_emoji_do_no_harm(words):
    tokenizer = tiny_tokenizer()
    tokenizer.backend_tokenizer.pre_tokenizer = words
    text, _ = encoded("c [SEP] d", "q", "a \ud83d", tokenizer)
    assert text.count("[SEP]") == 3


def batches(lengths, batch_size, **settings):
    tokens = [Tokens([5] * length, None, length) for length in lengths]
    collate = partial(pad, pad_id=0)
    return list(Batches(tokens, [0] * len(tokens), lengths, collate, batch_size, 0, **settings))


def test_batches_hold_each_row_once_with_little_padding_and_change_every_epoch():
    lengths = np.random.default_rng(0).integers(5, 100, 500)
    first, second = (batches(lengths, 8, position=lambda e=epoch: (e, 0)) for epoch in (0, 1))
    assert sorted(row for batch in first for row in batch.rows.tolist()) == list(range(500))
    assert sum(batch.inputs["attention_mask"].sum() for batch in first) == lengths.sum()
    assert sum(batch.inputs["input_ids"].numel() for batch in first) < 1.05 * lengths.sum()
    assert {frozenset(b.rows.tolist()) for b in first} != {
        frozenset(b.rows.tolist()) for b in second
    }


def test_processes_share_out_the_batches_of_one_process_and_a_repeat_weighs_nothing():
    alone = batches(range(1, 10), 4)
    shares = [batches(range(1, 10), 4, rank=rank, processes=2) for rank in (0, 1)]
    for whole, *parts in zip(alone, *shares, strict=True):
        counted = [row for part in parts if part.weight for row in part.rows.tolist()]
        assert sorted(counted) == sorted(whole.rows.tolist())
        assert sum(part.weight * len(part.rows) for part in parts) == 2
