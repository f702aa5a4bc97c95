from dataclasses import replace

import pytest
from support.commands import read_csv, run_folders, write_jsonl

from hallusieve.errors import HallusieveError
from hallusieve.halluformer.learned import LearnedRows
from hallusieve.halluformer.sources import LabelledFile
from hallusieve.records import Row

pytestmark = pytest.mark.usefixtures("undrawn_figures")


def own_rows(groups=20):
    """Each context has ten answers, and those made of x are wrong."""
    return [
        {"context": "a b " + " ".join(f"{n // 10:05b}").replace("0", "c").replace("1", "d")}
        | {"reply": ("y ", "x ")[n % 2] * 8, "label": n % 2}
        for n in range(10 * groups)
    ]


def splits_of(path, rows):
    return LabelledFile(write_jsonl(path, rows), {"answer": "reply"}, is_split=True).splits(len)


@pytest.mark.parametrize("key", ["context", "group"])
def test_no_group_is_in_two_splits(tmp_path, key):
    rows = own_rows()
    if key == "group":
        rows = [row | {"group": f"user {n % 20}"} for n, row in enumerate(rows)]
    splits = splits_of(tmp_path / "rows.jsonl", rows)
    assert [len(splits[name]) for name in ("train", "validation", "test")] == [140, 20, 40]
    assert sum(len({getattr(row, key) for row in each}) for each in splits.values()) == 20


def test_too_few_groups_are_explained(tmp_path):
    with pytest.raises(HallusieveError, match="has 9 groups, and splitting it needs at least 10"):
        splits_of(tmp_path / "rows.jsonl", own_rows(9))


def test_a_model_learns_from_a_file_and_is_never_tested_on_what_it_learned(run, tmp_path):
    def tested(*overrides):
        before = set(run_folders(tmp_path))
        outcome = run(*own, "halluformer.systems=[trained]", *overrides)
        assert outcome.status == 0, outcome.err
        (folder,) = set(run_folders(tmp_path)) - before
        return folder, read_csv(folder / "table.csv")[0]

    path = write_jsonl(tmp_path / "rows.jsonl", own_rows())
    own = "dataset=file", f"dataset.path={path}", "+dataset.columns.answer=reply"
    folder, row = tested("trainer.max_epochs=3")
    assert (row["dataset"], row["rows"], float(row["auroc"]) > 0.95) == ("file", "40", True)
    model = f"halluformer.trained={folder / 'model'}"
    assert tested(model)[1]["rows"] == "40"
    assert tested(model, "dataset.name=other")[1]["rows"] == "40"
    new = [row | {"context": "b " + row["context"]} for row in own_rows()]
    mixed = write_jsonl(tmp_path / "mixed.jsonl", [*new, *own_rows()])
    assert tested(model, f"dataset.path={mixed}")[1]["rows"] == "240"


def test_a_row_is_known_by_its_text_and_not_by_its_groups_name():
    row = Row(context=("a",), answer="x", group="1")
    seen = [replace(row, group=None), replace(row, answer="y")]
    unseen = [replace(row, context=("b",)), replace(row, answer="y", group="2")]
    assert LearnedRows.of([row]).unseen([*seen, *unseen]) == unseen


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"label": None}, "it has no label. Its columns are context, reply, label."),
        ({"label": 0}, "rows.jsonl has 140 train rows here, all with the label 0"),
    ],
)
def test_unusable_rows_are_refused_with_the_cause(run, tmp_path, change, message):
    path = write_jsonl(tmp_path / "rows.jsonl", [row | change for row in own_rows()])
    outcome = run("dataset=file", f"dataset.path={path}", "+dataset.columns.answer=reply")
    assert (outcome.status, message in outcome.err) == (2, True), outcome.err
