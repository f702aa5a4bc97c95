import csv
import datetime
import json
import random

import numpy as np
import pyarrow.parquet as pq
import pytest

from hallusieve.errors import HallusieveError
from hallusieve.files import parse_row, read_rows, write_rows

SUFFIXES = ["jsonl", "json", "csv", "tsv", "parquet"]
PIECES = [*"=+-@'\",;|\t\n\r \\#[]{}é😀\u2028\ud83d\x00", "5", "007", "NA", "```", "answer"]


def awkward_rows():
    rng = random.Random(0)

    def text():
        return "".join(rng.choices(PIECES, k=rng.randrange(5)))

    def scalar():
        return rng.choice([text(), text(), None, -5, 2.0, 0.25, True, 10**30, float("nan")])

    for number in range(150):
        optional = {
            "answer": scalar(),
            "samples": [scalar() for _ in range(rng.randrange(3))],
            "verifier_sample_1": text(),
            "context": rng.choice([text(), [text(), text()], [{"text": text()}]]),
            "messages": [{"role": "user", "content": text()}],
            "correct": rng.choice([True, 0, "yes", None]),
        }
        kept = rng.sample(sorted(optional), rng.randrange(len(optional)))
        asked = {rng.choice(["question", "prompt"]): text() + "?"}
        yield {"id": number, **asked, **{name: optional[name] for name in kept}}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_our_output_reads_back_as_the_same_rows_in_any_format(tmp_path, suffix):
    expected = [parse_row(fields) for fields in awkward_rows()]
    write_rows(tmp_path / f"first.{suffix}", awkward_rows())
    items = list(read_rows(tmp_path / f"first.{suffix}"))
    assert [item.row for item in items] == expected
    for other in SUFFIXES:
        write_rows(tmp_path / f"second.{other}", (item.fields for item in items))
        assert [item.row for item in read_rows(tmp_path / f"second.{other}")] == expected


def test_text_stays_text_and_numbers_stay_numbers_in_a_spreadsheet(tmp_path):
    row = {
        "=name": "=1+1",
        "b": " @x",
        "c": "-2+3",
        "d": -0.5,
        "e": "-5",
        "f": {"a": [1]},
        "g": None,
    }
    write_rows(tmp_path / "a.csv", [row, {"late": "a;=1"}])
    text = (tmp_path / "a.csv").read_text()
    assert list(csv.reader(text.splitlines())) == [
        ["'=name", "b", "c", "d", "e", "f", "g", "late"],
        ["'=1+1", "' @x", "'-2+3", "-0.5", "-5", '{"a": [1]}', "", ""],
        [""] * 7 + ["a;=1"],
    ]
    assert '"a;=1"' in text


def test_accents_get_the_mark_that_excel_needs(tmp_path):
    write_rows(tmp_path / "a.csv", [{"a": "é"}])
    assert (tmp_path / "a.csv").read_bytes() == "a\né\n".encode("utf-8-sig")


def test_json_is_strict(capsys):
    row = {
        "a": [np.nan, np.inf],
        "b": np.int64(2),
        "c": "\ud83d\u2028",
        "d": datetime.date(2024, 1, 2),
    }
    write_rows("-", [row])
    [line] = capsys.readouterr().out.splitlines()
    assert json.loads(line) == {"a": [None, None], "b": 2, "c": "\ud83d\u2028", "d": "2024-01-02"}


def test_parquet_keeps_types_where_a_column_has_one(tmp_path):
    first = {"score": None, "spans": [], "mixed": 1, "wide": 2**60, "flag": True}
    last = {
        "score": 0.5,
        "spans": [{"start": 0, "score": 0.5, "evidence": "a"}],
        "mixed": ["a"],
        "wide": 1,
        "flag": False,
        "day": datetime.date(2024, 1, 2),
    }
    write_rows(tmp_path / "a.parquet", [first] * 3000 + [last])
    rows = pq.read_table(tmp_path / "a.parquet").to_pylist()
    assert rows[0] == first | {"mixed": "1", "day": None}
    assert rows[-1] == last | {"mixed": '["a"]'}


@pytest.mark.parametrize(
    ("early", "late", "texts"),
    [
        (1.0, True, ["1", "true"]),
        (2**60 + 1, 0.5, [str(2**60 + 1), "0.5"]),
        ({"a": 1}, {"b": 2}, ['{"a": 1}', '{"b": 2}']),
        ({}, {}, ["{}", "{}"]),
    ],
)
@pytest.mark.parametrize("early_rows", [1, 2048])
def test_parquet_never_coerces_a_value(tmp_path, early, late, texts, early_rows):
    write_rows(tmp_path / "a.parquet", [{"x": early}] * early_rows + [{"x": late}])
    assert pq.read_table(tmp_path / "a.parquet")["x"].to_pylist()[-2:] == texts


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_failure_half_way_leaves_the_old_file(tmp_path, suffix):
    def failing():
        yield {"a": 1}
        raise ConnectionError("the server went away")

    path = tmp_path / f"a.{suffix}"
    path.write_text("old")
    with pytest.raises(ConnectionError):
        write_rows(path, failing())
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]


@pytest.mark.parametrize("name", ["a.xlsx", "a", "file/a.csv", "folder.csv"])
def test_a_bad_place_is_refused_before_any_row_is_made(tmp_path, name):
    (tmp_path / "file").touch()
    (tmp_path / "folder.csv").mkdir()
    rows = iter([{"a": 1}])
    with pytest.raises(HallusieveError, match=name):
        write_rows(tmp_path / name, rows)
    assert next(rows) == {"a": 1}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_no_rows_still_make_a_file(tmp_path, suffix):
    write_rows(tmp_path / "new" / f"a.{suffix}", [])
    assert (tmp_path / "new" / f"a.{suffix}").is_file()
