import pytest
from support.commands import read_csv, run_cli, write_jsonl

from hallusieve.studies.inner_states.tables import INNER_STATES

PROBES = ["saplma", "semantic_entropy_probe", "lookback_lens"]
COSTS = "samples", "texts_read", "pairs_judged"


def answered(count):
    """Only the samples of wrong answers differ from them, and from each other."""
    for number in range(count):
        is_wrong = number % 2
        yield {
            "question": f"q {number}",
            "answer": "x y" if is_wrong else "b c",
            "samples": ["x y", "z", "w v"] if is_wrong else ["b c"] * 3,
            "answer_logprobs": [-1.0],
            "label": is_wrong,
        }


@pytest.fixture
def study(tiny_models, tmp_path):
    rows = write_jsonl(tmp_path / "rows.jsonl", answered(16))
    others = [{"question": f"{letter} r", "answer": ["gold"]} for letter in "abcdefghijklmnop"]
    write_jsonl(tmp_path / "nq_open/validation.jsonl", others)

    def study(*settings):
        return run_cli(
            *("run", "experiment=inner_states", "judge=lexical", "logger=none", "target=local"),
            *(f"target.checkpoint={tiny_models.generator()}", "dataset=file"),
            *(f"dataset.path={rows}", f"paths.data={tmp_path}", f"paths.output={tmp_path / 'out'}"),
            *("evaluation.folds=2", "sampling.max_new_tokens=1", *settings),
        )

    return study


@pytest.mark.usefixtures("undrawn_figures")
def test_one_job_ranks_counts_and_transfers_and_its_files_replay_without_text(study, tmp_path):
    folder = tmp_path / "results"
    outcome = study(f"export.results={folder}", "inner_states.fit_questions=10")
    assert outcome.status == 0, outcome.err

    ranking = {row["method"]: row for row in read_csv(folder / "ranking.csv")}
    assert len(ranking) == 13
    columns = "auroc", "gain_over_mpd", "gain_over_mean_nll", "gain_over_mean_nll_low"
    assert [float(ranking["anchored"][name]) for name in columns] == [1, 0, 0.5, 0.5]

    costs = {(row["method"], row["step"]): row for row in read_csv(folder / "costs.csv")}
    counts = {key: [float(row[name]) for name in COSTS] for key, row in costs.items()}
    assert counts["mean_nll", "score"] == [0, 0, 0]
    assert counts["mpd", "score"] == [0, 0, 3]
    assert counts["eigenscore", "score"] == [0, 2, 0]
    assert counts["semantic_entropy_probe", "score"] == counts["saplma", "fit on nq"] == [0, 1, 0]
    assert counts["semantic_entropy_probe", "fit on nq"][:2] == [5, 1]
    assert costs["semantic_entropy_probe", "fit on nq"]["tokens_drawn"] == "5.0"

    transfer = read_csv(folder / "transfer.csv")
    assert [(row["method"], row["questions"]) for row in transfer] == [(n, "10") for n in PROBES]
    # No answer to the other questions is right, so a probe of the labels learns nothing there.
    assert transfer[0]["auroc"] == "0.5"
    lost = 0.5 - float(ranking["saplma"]["auroc"])
    assert float(transfer[0]["gain_over_cross_fitted"]) == pytest.approx(lost, abs=1e-5)

    assert not any("x y" in path.read_text() for path in (folder / "predictions").iterdir())
    written = {path: path.read_bytes() for path in folder.glob("*.csv")}
    for path in written:
        path.unlink()
    INNER_STATES.rebuild(folder)
    assert {path: path.read_bytes() for path in folder.glob("*.csv")} == written


@pytest.mark.parametrize("setting", ["baselines=[kle]", "fit_samples=1"])
def test_a_bad_setting_is_named(study, setting):
    outcome = study(f"inner_states.{setting}")
    assert outcome.status != 0
    assert f"inner_states.{setting.partition('=')[0]} must be" in outcome.err
