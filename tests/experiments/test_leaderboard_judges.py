import shutil
from pathlib import Path

import numpy as np
import pytest
from support.commands import read_csv, run_cli, write_jsonl
from support.scripted import ScriptedJudge

from hallusieve.errors import HallusieveError
from hallusieve.studies.leaderboard.judge_tables import rebuild_judge_tables
from hallusieve.studies.leaderboard.sets import AnswerSet

METHODS = "method=[mpd,anchored,snne,selfcheck_nli]"


def cities():
    """The first 4 rows are for development. No sample shares a word with the answer."""
    for number in range(24):
        yield {
            "id": f"city-{number}",
            "prompt_index": 196 + number,
            "question": f"Where is office {number}?",
            "answer": "Bombay",
            "samples": ["Bombay" if number < 4 else "Delhi" if number % 2 else "Mumbai"] * 2,
            "label": number % 2,
        }


def knows_the_old_name(pair):
    return (1.0, 0.0, 0.0) if "Mumbai" in pair else (0.0, 0.0, 1.0)


def tables(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "hallusieve.studies.leaderboard.job.build_model",
        lambda *_: ScriptedJudge(knows_the_old_name),
    )
    write_jsonl(tmp_path / "sampled/cities--any.jsonl", cities())
    return lambda *settings: run_cli(
        *("run", "experiment=leaderboard", "judge=nli_small", "leaderboard.rows=12", *settings),
        *(f"{key}={tmp_path}" for key in ("paths.data", "paths.output")),
        f"leaderboard.folder={tmp_path}/leaderboard",
    )


def test_seeded_rows_are_tested_ones_unless_there_are_too_few(tmp_path):
    write_jsonl(path := tmp_path / "cities--any.jsonl", cities())
    answers = AnswerSet.read(path, 2)
    chosen = answers.seeded(12, 0)
    assert (len(chosen.rows), chosen.development.any()) == (12, False)
    assert chosen.rows != answers.seeded(12, 1).rows
    assert answers.seeded(21, 0).development.tolist() == [True] * 4 + [False] * 20


def test_judges_are_paired_on_the_same_rows_and_replay_without_the_texts(
    run, tmp_path, monkeypatch
):
    outcome = run(METHODS)
    assert outcome.status == 0, outcome.err
    folder = tmp_path / "leaderboard/judges"
    lines = read_csv(folder / "by_set.csv")
    assert {line["rows"] for line in lines} == {"12"}
    (gain,) = (line for line in read_csv(folder / "gains.csv") if line["method"] == "anchored")
    columns = "baseline_auroc", "auroc", "auroc_gain_low", "auroc_gain_high"
    assert [float(gain[name]) for name in columns] == [0.5, 1, 0.5, 0.5]
    grid = (folder / "auroc_nli_small.md").read_text()
    assert "0.500 / 1.000" in grid
    assert "- / 1.000" in grid

    (scores,) = folder.glob("predictions/nli_small*.csv")
    assert scores.read_text().startswith("id,group,label,score_snne,score_selfcheck_nli\n")
    with np.load(folder / "matrices/nli_small/cities--any/000.npz") as piece:
        assert {name for name in piece if piece[name].dtype.kind == "U"} == {"header", "ids"}

    written = tables(folder)
    shutil.rmtree(tmp_path / "sampled")
    for name in written:
        (folder / name).unlink()
    (tmp_path / "matrices").symlink_to(Path(__file__).parents[2] / "results/matrices")
    monkeypatch.setattr("hallusieve.studies.reproduce._verify_when_uncertain", lambda *_: None)
    run_cli("run", "experiment=reproduce", f"study.folder={tmp_path}", f"paths.output={tmp_path}")
    assert tables(folder) == written

    shutil.rmtree(folder / "matrices/lexical")
    with pytest.raises(HallusieveError, match="lexical judge has no matrices"):
        rebuild_judge_tables(folder)


def test_a_later_job_adds_its_methods_but_cannot_change_the_rows(run, tmp_path):
    assert run("method=snne").status == 0
    assert run("method=selfcheck_unigram").status == 0
    methods = {line["method"] for line in read_csv(tmp_path / "leaderboard/judges/by_set.csv")}
    assert {"mpd", "snne", "selfcheck_unigram"} <= methods
    assert "exists with other rows" in run("method=snne", "seed=1").err


def test_a_set_without_samples_is_refused_before_any_is_judged(run, tmp_path):
    write_jsonl(tmp_path / "sampled/lone--any.jsonl", (row | {"samples": []} for row in cities()))
    assert "those of lone--any lack" in run(METHODS).err
    assert not (tmp_path / "leaderboard").exists()
