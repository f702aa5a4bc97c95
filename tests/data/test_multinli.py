import pytest
from support.commands import write_jsonl

from hallusieve.data.multinli import QUESTIONS, MultiNli
from hallusieve.errors import HallusieveError

KINDS = {0: "entailed", 1: "neutral", 2: "contradicted", -1: "disputed"}


def records(premises):
    return [
        {"premise": premise, "hypothesis": kind, "label": label}
        for premise in premises
        for label, kind in KINDS.items()
    ]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    files = {
        "train": [*(f"Premise {n}." for n in range(100)), "shared  premise ."],
        "validation_matched": ["Shared premise.", "Matched."],
        "validation_mismatched": ["Mismatched."],
    }
    for name, premises in files.items():
        write_jsonl(folder / "multi_nli" / f"{name}.jsonl", records(premises))
    return str(folder)


def splits(data, **settings):
    return MultiNli(data=data, **settings).splits(count_tokens=len)


def premises(rows):
    return {row.context[0] for row in rows}


def test_contradiction_is_positive_and_neutral_is_dropped(data):
    labels = {(row.answer, row.label) for rows in splits(data).values() for row in rows}
    assert labels == {("entailed", 0), ("contradicted", 1)}


def test_neutral_can_count_as_hallucination_and_changes_nothing_else(data):
    with_neutral = splits(data, neutral="hallucination")
    assert {row.label for row in with_neutral["train"] if row.answer == "neutral"} == {1}
    for name, rows in splits(data).items():
        assert [row for row in with_neutral[name] if row.answer != "neutral"] == rows


def test_premises_are_split_ninety_to_ten_and_both_dev_sets_are_the_test(data):
    train, validation, test = (premises(rows) for rows in splits(data).values())
    assert (len(train), len(validation), len(train | validation)) == (90, 10, 100)
    assert test == {"Shared premise.", "Matched.", "Mismatched."}


def test_training_rows_with_a_test_premise_are_left_out_and_counted(data):
    source = MultiNli(data=data)
    made = source.splits(count_tokens=len)
    assert "shared  premise ." not in premises(made["train"] + made["validation"])
    assert "left out 4 training rows" in source.notes[0]


def test_the_seed_decides_the_split_and_the_22_questions(data):
    first, other = splits(data), splits(data, seed=1)
    assert splits(data) == first
    assert premises(other["validation"]) != premises(first["validation"])
    questions = [{row.id: row.question for row in made["test"]} for made in (first, other)]
    assert questions[0] != questions[1]
    assert {row.question for row in first["train"]} == set(QUESTIONS)
    assert len(set(QUESTIONS)) == 22


def test_an_unknown_label_is_refused_with_its_row(tmp_path):
    rows = [*records(["A."]), {"premise": "A.", "hypothesis": "B.", "label": 7}]
    write_jsonl(tmp_path / "multi_nli" / "train.jsonl", rows)
    with pytest.raises(HallusieveError, match="Row 5 of multi_nli/train"):
        splits(str(tmp_path))


def test_an_unknown_treatment_of_neutral_is_refused():
    with pytest.raises(HallusieveError, match="drop or hallucination"):
        MultiNli(neutral="keep")
