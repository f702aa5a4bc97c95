import random

import pytest

from hallusieve.text.sentences import sentence_spans


def sentences(text):
    return [text[start:end] for start, end in sentence_spans(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        (" \n\t", []),
        ("Paris", ["Paris"]),
        ("9.", ["9."]),
        ("Dr. Li paid $3.5 million. It sank.", ["Dr. Li paid $3.5 million.", "It sank."]),
        ("Steps:\r\n1. Boil it\n\n- Eat it", ["Steps:", "1. Boil it", "- Eat it"]),
        ("Pick:\na) tea\nb) milk", ["Pick:", "a) tea", "b) milk"]),
        ("A line that\nwraps here. Next.", ["A line that\nwraps here.", "Next."]),
        ("你好。再见！", ["你好。", "再见！"]),
        ("Cut \ud83d here. Next.", ["Cut \ud83d here.", "Next."]),
    ],
)
def test_sentences_end_where_a_reader_would_stop(text, expected):
    assert sentences(text) == expected


def test_offsets_count_characters_and_tell_repeats_apart():
    assert sentence_spans("Hi 😀 there. It sank.  It sank.") == [(0, 11), (12, 20), (22, 30)]


def test_a_long_paragraph_is_split_like_a_short_one():
    expected = [f'Ship {number} said "no" to Dr. Li.' for number in range(2000)]
    assert sentences(" ".join(expected)) == expected


def test_a_sentence_may_be_of_any_length():
    assert sentence_spans("word " * 5000) == [(0, 24999)]


def test_spans_are_ordered_and_lose_nothing_but_white_space():
    rng = random.Random(0)
    parts = [*" \n\r\t.!?\"'()[]。😀é\u0301\u2028\x00", "1.", "Dr.", "word", "Next", "\n\n", "..."]
    for _ in range(500):
        text = "".join(rng.choices(parts, k=40))
        offsets = [offset for span in sentence_spans(text) for offset in span]
        assert offsets == sorted(offsets)
        assert "".join("".join(sentences(text)).split()) == "".join(text.split())
