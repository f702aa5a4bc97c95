import numpy as np
import pandas as pd
import pytest

from hallusieve.errors import HallusieveError
from hallusieve.files import parse_row
from hallusieve.records import Message, Row

USER = {"role": "user", "content": "Capital?"}
REPLY = {"role": "assistant", "content": "Oslo"}


def parsed(columns=None, **fields):
    return parse_row({"question": "q", **fields}, columns)


def test_other_names_case_and_spaces():
    fields = {"ID": 7, " Prompt ": "q", "Response": "a", "contexts": ["c"], "Verifier Samples": [1]}
    assert parse_row(fields) == Row(
        id="7", question="q", context=("c",), answer="a", verifier_samples=("1",)
    )


def test_our_name_wins_and_two_other_names_are_ambiguous():
    assert parsed(answer="a", response="b", output="c").answer == "a"
    assert parsed(response="b", output=None).answer == "b"
    assert parsed({"answer": "output"}, response="b", output="c").answer == "c"
    with pytest.raises(HallusieveError, match="both 'response' and 'output'"):
        parsed(response="b", output="c")


@pytest.mark.parametrize(
    ("value", "text"),
    [
        *[(text, text) for text in ("NA", "None", "007", "", " a ", "[1, 2]")],
        (0, "0"),
        (1969.0, "1969"),
        (np.float32(0.1), "0.1"),
        (False, "false"),
        ("cut \ud83d", "cut \ufffd"),
        *[(missing, None) for missing in (None, float("nan"), pd.NA, pd.NaT)],
    ],
)
def test_answers_become_text(value, text):
    assert parsed(answer=value).answer == text


@pytest.mark.parametrize(
    "samples",
    [
        ["it's", None, 3],
        ("it's", float("nan"), "3"),
        np.array(["it's", "", "3"]),
        '["it\'s", null, 3]',
        str(["it's", float("nan"), np.str_("3")]),
        str(("it's", "", 3)),
        str(np.array(["it's", "", "3"])),
        str(np.array(["it's", None, 3], dtype=object)),
        repr([{"text": "it's"}, {"message": {"content": None}}, {"content": 3}]),
    ],
)
def test_lists_in_any_spelling_keep_their_empty_samples(samples):
    assert parsed(samples=samples).samples == ("it's", "", "3")


@pytest.mark.parametrize(
    "samples", ["a|b", "['a', 'b'", "['a' ... 'b']", 5, [["a"]], "[print('a')]", "[" * 9999 + "]"]
)
def test_what_is_not_a_list_of_texts_is_refused(samples):
    with pytest.raises(HallusieveError, match="'samples' must"):
        parsed(samples=samples)


def test_an_unclosed_text_full_of_quotes_is_refused():
    # Long enough that a scan from each quote to the end would never finish.
    with pytest.raises(HallusieveError, match="must be a list"):
        parsed(samples="['" + "\\'" * 900_000 + "]")


def test_samples_have_a_limit():
    assert len(parsed(samples=["a"] * 1000).samples) == 1000
    with pytest.raises(HallusieveError, match="limit is 1,000"):
        parsed(samples=["a"] * 1001)


def test_numbered_columns_go_by_number_and_lose_only_trailing_gaps():
    row = parsed(sample_10="c", sample_2="", sample_1="a", sample_11=" ", verifier_sample_1=None)
    assert (row.samples, row.verifier_samples) == (("a", "", "c"), None)
    assert parsed({"samples": "try"}, try_1="a", try_2="b").samples == ("a", "b")


@pytest.mark.parametrize(
    ("context", "passages"),
    [
        ("[1] A note [2]", ("[1] A note [2]",)),
        ("['a', 'b']", ("a", "b")),
        ([{"page_content": "a", "score": 1}, None, " "], ("a",)),
        ({"city": "Oslo"}, ('{"city": "Oslo"}',)),
        ("", ()),
    ],
)
def test_contexts(context, passages):
    assert parsed(context=context).context == passages


@pytest.mark.parametrize(
    ("value", "label"),
    [(1, 1), ("0.0", 0), (np.True_, 1), (" No ", 0), ("TRUE", 1), ("1,0", 1), ("n/a", None)],
)
def test_labels_and_their_opposite(value, label):
    assert parsed(label=value).label == label
    assert parsed(Correct=value).label == (None if label is None else 1 - label)


@pytest.mark.parametrize(
    ("field", "name", "label"),
    [
        ("label", "correct", 0),
        ("label", "answerIsCorrect", 0),
        ("label", "hallucination_free", 0),
        ("label", "incorrect", 1),
        ("label", "not_correct", 1),
        ("label", "verdict", 1),
        ("correct", "verdict", 0),
    ],
)
def test_a_chosen_label_column_is_read_the_way_its_name_says(field, name, label):
    assert parse_row({"question": "q", name: "yes"}, {field: name}).label == label


def test_doubtful_labels_are_refused_unless_ignored():
    assert parsed(label=0, correct=1).label == 0
    assert parsed({"label": ""}, label="geography").label is None
    for fields in ({"label": 2}, {"label": 0.5}, {"label": 1, "correct": 1}):
        with pytest.raises(HallusieveError, match="--column label="):
            parsed(**fields)


def test_a_cell_may_have_a_decimal_comma_unless_it_could_group_thousands():
    assert parsed(answer="a", answer_logprob="−0,125").answer_logprob == -0.125
    with pytest.raises(HallusieveError, match="-1,250"):
        parsed(answer="a", answer_logprob="-1,250")


def test_a_chat_gives_question_and_answer():
    parts = [{"type": "text", "text": "Norway."}, {"type": "image"}, {"text": "Capital?"}]
    earlier = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": None}]
    messages = [*earlier, {"role": "user", "content": parts}, REPLY]
    row = parse_row({"messages": messages, "samples": ["Oslo"]})
    assert (row.question, row.answer) == ("Norway.\nCapital?", "Oslo")
    assert row.messages == (("user", "Hi"), ("assistant", ""), ("user", "Norway.\nCapital?"))


@pytest.mark.parametrize(
    "fields",
    [
        {"messages": [USER, REPLY], "answer": "Oslo"},
        {"messages": str([USER, REPLY])},
        {"prompt": [USER], "response": "Oslo"},
        {
            "conversations": [
                {"from": "human", "value": "Capital?"},
                {"from": "gpt", "value": "Oslo"},
            ]
        },
    ],
)
def test_the_judged_reply_is_never_part_of_the_prompt(fields):
    expected = Row(question="Capital?", messages=(Message("user", "Capital?"),), answer="Oslo")
    assert parse_row(fields) == expected


def test_a_system_prompt_becomes_messages():
    assert parsed(system_prompt="Be brief.").messages == (("system", "Be brief."), ("user", "q"))
    assert parsed(system="").messages == ()


def test_nested_paths():
    response = {"choices": [{"text": "a"}, {"text": "b"}, {}]}
    columns = {"answer": "response.choices[0].text", "samples": "response.choices.*.text"}
    for stored in (response, str(response)):
        row = parsed(columns, response=stored)
        assert (row.answer, row.samples) == ("a", ("a", "b", ""))
    with pytest.raises(HallusieveError, match=r"--column answer=response\.said\.1$"):
        parsed(response={"id": 1, "said": ["a", "the longest text"]})


def test_data_frame_records_with_gaps():
    frame = pd.DataFrame(
        [
            {"question": "q", "answer": 1969, "samples": np.array([1969]), "label": 1},
            {"question": "r"},
        ]
    )
    assert [parse_row(record) for record in frame.to_dict("records")] == [
        Row(question="q", answer="1969", samples=("1969",), label=1),
        Row(question="r"),
    ]


def test_unusable_arguments():
    with pytest.raises(HallusieveError, match="the fields are id, question"):
        parsed({"anser": "x"})
    with pytest.raises(HallusieveError, match="must be a dict"):
        parse_row("a text")
    with pytest.raises(HallusieveError, match="no question"):
        parse_row({"id": 1})
