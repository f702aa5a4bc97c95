"""The pages in results/ that follow each paper's order."""

import re
from pathlib import Path

import numpy as np
import pytest

from hallusieve.data.predictions import Predictions, read_all_predictions, save_predictions
from hallusieve.studies.halluformer import page as halluformer
from hallusieve.studies.halluformer.published import ANAH, MULTINLI
from hallusieve.studies.verify_when_uncertain import page as verify

ROOT = Path(__file__).parents[2]
RESULTS = ROOT / "results"


def piece(system, dataset="multinli", scores=(0.1, 0.9, 0.2, 0.8), **facts):
    rows, labels, lengths = np.arange(4), np.array([0, 1, 0, 1]), np.array([9, 9, 512, 513])
    arrays = rows.astype(str), rows, labels, np.array(scores), lengths
    return Predictions(system, *arrays, dataset=dataset, facts={"max_length": 512, **facts})


def with_all_tests(system, **facts):
    datasets = "multinli", "ragtruth_qa"
    untrained = [piece(f"{system}_untrained", dataset) for dataset in datasets]
    return [*untrained, *(piece(system, dataset, **facts) for dataset in datasets)]


def systems(panels):
    return [panel.trained.system for panel in panels]


def test_the_model_is_chosen_on_validation_among_encoders_without_nli_data():
    chosen = halluformer.select(
        [
            *with_all_tests("leaked", validation_f1=0.99, caveat="it has seen MultiNLI."),
            *with_all_tests("best_on_the_test", validation_f1=0.8),
            *with_all_tests("best", scores=(0.9, 0.1, 0.8, 0.2), validation_f1=0.9),
        ]
    )
    assert systems(chosen) == ["best", "best"]


def test_only_a_model_with_all_tests_is_shown_and_only_on_answers_that_fit():
    chosen = halluformer.select(
        [piece("large", validation_f1=0.9), *with_all_tests("small", validation_f1=0.8)]
    )
    assert systems(chosen) == ["small", "small"]
    assert chosen[1].trained.lengths.tolist() == chosen[1].untrained.lengths.tolist() == [9, 9, 512]


def test_no_page_is_written_without_the_papers_tests(tmp_path, caplog):
    save_predictions(tmp_path, "model", [piece("model", validation_f1=0.9)])
    halluformer.write_page(tmp_path)
    assert "README.md is not written" in caplog.text
    assert not (tmp_path / "README.md").exists()


@pytest.mark.parametrize("paper", [MULTINLI, ANAH], ids=lambda paper: paper.dataset)
def test_the_worked_out_counts_give_the_printed_numbers(paper):
    (passed, false_alarms), (missed, found) = paper.confusion
    assert passed + false_alarms + missed + found == paper.rows
    assert round(found / (found + false_alarms), 4) == paper.trained["precision"]
    assert round(found / (found + missed), 4) == paper.trained["recall"]


def test_the_stored_pages_are_those_that_reproduce_writes():
    chosen = halluformer.select(read_all_predictions(RESULTS / "halluformer"))
    written = {
        "halluformer": halluformer.page_text(chosen),
        "verify": verify.page_text(RESULTS / "verify", ["lexical", "nli_small"]),
    }
    for paper, text in written.items():
        assert (RESULTS / paper / "README.md").read_text(encoding="utf-8") == text


def test_the_halluformer_page_names_only_pieces_that_the_script_has():
    script = (ROOT / "scripts/halluformer_results.sh").read_text()
    page = (RESULTS / "halluformer/README.md").read_text(encoding="utf-8")
    named = " ".join(re.findall(r"halluformer_results\.sh ([^`]+)`", page)).split()
    assert named
    assert set(named) <= set(re.search(r"all=\(([^)]+)\)", script)[1].split())


def test_the_ceiling_has_squad_in_panels_a_to_c_and_triviaqa_in_d_to_f():
    figure = verify.paper_figures(RESULTS / "verify", "nli_small")["ceiling_panels_nli_small"]
    titles = [axes.get_title().partition(",")[0] for axes in figure.axes]
    assert titles == [f"({x}) SQuAD" for x in "abc"] + [f"({x}) TriviaQA" for x in "def"]
