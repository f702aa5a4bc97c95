import pytest
from support.commands import read_csv, run_cli, write_jsonl

ROWS = 24


def sums():
    """The first 8 rows are for development, and there every method is wrong."""
    for number in range(ROWS):
        label, is_tested = number % 2, number >= 8
        doubtful = label == is_tested
        yield {
            "id": f"sum-{number}",
            "prompt_index": 192 + number,
            "question": f"What is {number} + 1?",
            "context": "A story that supports nothing.",
            "answer": "#### 7",
            "samples": ["The answer is 7.", "8" if doubtful else "7.0", "9"],
            "answer_logprob": -1.0 - doubtful,
            "p_false": 0.5,
            "label": label,
        }


def lives():
    for number in range(ROWS):
        cities = ["Lima", "Ica" if number % 2 else "Lima"]
        answer, sample = (f"Ada paints boats. She lives in {city}." for city in cities)
        parts = [
            {"text": "Ada paints boats", "label": 0},
            {"text": "She lives in Lima", "label": number % 2},
        ]
        yield {
            "id": f"life-{number}",
            "answer": answer,
            "samples": [sample] * 3,
            "claims": [*parts, {"text": "unchecked", "label": None}],
            "false_share": number % 2 / 2,
            "label": number % 2,
        }


def test_jobs_add_to_one_table_that_is_measured_beside_the_development_rows(tmp_path):
    write_jsonl(tmp_path / "sampled/svamp--Llama-2-7b-chat.jsonl", sums())
    write_jsonl(tmp_path / "sampled/lives--any.jsonl", lives())

    def run(*settings):
        return run_cli(
            *("run", "experiment=leaderboard", "sampling.samples=2", *settings),
            *(f"{key}={tmp_path}" for key in ("paths.data", "paths.output", "leaderboard.folder")),
        )

    for settings in (
        ["method=[auto,baselines,sequence_nll,mean_nll,p_true]", "leaderboard.sets=svamp*"],
        ["method=[paragraph,baselines]", "leaderboard.sets=lives*"],
    ):
        outcome = run(*settings)
        assert outcome.status == 0, outcome.err

    table = read_csv(tmp_path / "leaderboard.csv")
    ours = {r["method"]: r for r in table if (r["data"], r["judge"]) == ("svamp", "lexical")}
    assert ours.keys() == {"auto", "last_number", "whole_text", "sequence_nll", "p_true"}
    columns = "calls", "rows", "auroc", "prr", "development_auroc"
    assert [float(ours["auto"][name]) for name in columns] == [2, 16, 1, 1, 0]
    assert [float(ours["p_true"][name]) for name in columns] == [1, 16, 0.5, 0, 0.5]
    assert (ours["sequence_nll"]["calls"], ours["whole_text"]["auroc"]) == ("0.0", "0.5")
    assert [r["auroc"] for r in table if r["judge"] == "published"] == ["0.896", "0.886", "0.469"]
    assert {r["method"] for r in table if r["data"] == "lives"} == {"paragraph", "whole_text"}

    (parts,) = read_csv(tmp_path / "paragraphs.csv")
    columns = "calls", "auc_pr_trapezoid", "pearson"
    assert [float(parts[name]) for name in columns] == pytest.approx([3, 1, 1])
    assert (tmp_path / "leaderboard.png").stat().st_size > 1000
    assert "holds no set named none" in run("leaderboard.sets=none").err
