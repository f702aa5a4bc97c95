"""On a fixture written to ANAH's described layout. None of it is ANAH's own text."""

import pytest
from support.commands import write_jsonl

from hallusieve.data.anah import Anah, Annotation, parse_annotation
from hallusieve.errors import HallusieveError

FINE = "<Hallucination> None\n<Reference> It opened in 1901.<SEP> It is red."
WRONG = (
    '<Hallucination> Contradictory\n<Reference> It opened in 1901.\n<Correction> "1911" to "1901"'
)
UNVERIFIABLE, NO_FACT, GARBLED = "<Hallucination> Unverifiable", "<No Fact>", "see above"


def topic(name, gpt35, internlm, language="en", document="The bridge opened in 1901."):
    """`gpt35` and `internlm` hold the annotations of each question's answer."""
    numbers = range(len(gpt35))
    return {
        "name": name,
        "language": language,
        "documents": [document, "It is red."],
        "selected_questions": [f"{name} question {n}" for n in numbers],
        "GPT3.5_answers_D": [f"{name} gpt {n}" for n in numbers],
        "InternLM_answers": [f"{name} intern {n}" for n in numbers],
        "human_GPT3.5_answers_D_ann": gpt35,
        "human_InternLM_answers_ann": internlm,
    }


def write_anah(folder, **files):
    chinese = [topic("zh", [[WRONG]], [[FINE]], language="zh")]
    for name in ("event", "location", "person", "thing"):
        write_jsonl(folder / "anah" / f"{name}.jsonl", files.get(name, chinese))
    return str(folder)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    garbled = topic("b", [[FINE, GARBLED]], [[GARBLED, WRONG]])
    return write_anah(
        tmp_path_factory.mktemp("data"),
        event=[topic("a", [[FINE, NO_FACT], [FINE, WRONG]], [[UNVERIFIABLE], [FINE]])],
        # Lists as Python literals.
        person=[{key: v if isinstance(v, str) else repr(v) for key, v in garbled.items()}],
        thing=[topic("long", [[FINE]], [[WRONG]], document="word " * 600)],
    )


def load(data, **settings):
    source = Anah(data=data, **settings)
    rows = source.splits(lambda row: len(" ".join(row.context).split()))["test"]
    return {row.answer: row for row in rows}, " ".join(source.notes)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (FINE, Annotation("none", ("It opened in 1901.", "It is red."))),
        (WRONG, Annotation("contradictory", ("It opened in 1901.",))),
        ("<hallucination>UNVERIFIABLE", Annotation("unverifiable")),
        ("<NoFact>", Annotation("no_fact")),
        ("<Hallucination> Nonexistent", None),
        (GARBLED, None),
        (None, None),
    ],
)
def test_annotations_parse(text, expected):
    assert parse_annotation(text) == expected


def test_short_english_answers_are_positive_if_any_sentence_is(data):
    rows, _ = load(data)
    labels = {"a gpt 0": 0, "a gpt 1": 1, "a intern 0": 0, "a intern 1": 0, "b intern 0": 1}
    assert {answer: row.label for answer, row in rows.items()} == labels
    assert rows["a gpt 1"].question == "a question 1"
    assert rows["a gpt 1"].context == ("The bridge opened in 1901.", "It is red.")
    assert len({row.id for row in rows.values()}) == len(rows)


def test_the_counts_are_given_beside_the_papers(data):
    _, notes = load(data)
    assert "5 rows, 2 positive; the paper has 683 and 229" in notes
    assert "2 of 12 annotations did not parse" in notes
    assert "1 answers whose label is unknown and 2 that are too long" in notes


def test_the_kinds_that_count_are_a_setting(data):
    rows, _ = load(data, positive=["unverifiable", "no_fact"])
    assert {answer for answer, row in rows.items() if row.label} == {"a gpt 0", "a intern 0"}


@pytest.mark.parametrize(("limit", "kept"), [(603, False), (604, True), (None, True)])
def test_rows_must_be_under_the_token_limit(data, limit, kept):
    assert ("long gpt 0" in load(data, max_tokens=limit)[0]) == kept


def test_reference_fragments_as_context_are_marked_as_leaking(data):
    rows, notes = load(data, context="references")
    assert rows["a gpt 1"].context == ("It opened in 1901.", "It is red.")
    assert "leak the label" in notes
    assert Anah(context="references").variant == "leaky_references"


def test_answers_that_cannot_be_paired_with_annotations_are_left_out(tmp_path):
    rows, _ = load(write_anah(tmp_path, event=[topic("a", [[FINE], [WRONG]], [[WRONG]])]))
    assert set(rows) == {"a gpt 0", "a gpt 1"}


def test_another_layout_is_refused_by_column(tmp_path):
    other = topic("a", [[FINE]], [[FINE]])
    del other["InternLM_answers"]
    with pytest.raises(HallusieveError, match="needs a list in InternLM_answers"):
        load(write_anah(tmp_path, event=[other]))


@pytest.mark.parametrize("settings", [{"positive": ["none"]}, {"positive": []}, {"context": "x"}])
def test_unknown_settings_are_refused(settings):
    with pytest.raises(HallusieveError, match="ANAH's"):
        Anah(**settings)
