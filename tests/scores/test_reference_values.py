"""reference.jsonl holds what the methods' authors' own functions return on invented inputs."""

from pathlib import Path

import numpy as np
import pytest
from support.commands import read_jsonl
from support.scripted import nli_of

from hallusieve import scores
from hallusieve.scores.clustering import clusters

CASES = read_jsonl(Path(__file__).with_name("reference.jsonl"))
KLE_SETTINGS = {
    "kle_heat_t0.3": {},
    "kle_heat_t0.3_scaled": {"scaled": True},
    "kle_heat_t0.1": {"t": 0.1},
    "kle_heat_t0.7": {"t": 0.7},
    "kle_heat_t0.3_normalized_laplacian": {"normalised_laplacian": True},
    "kle_matern_kappa1_nu1": {"kernel": "matern"},
    "kle_matern_kappa2_nu3": {"kernel": "matern", "kappa": 2, "nu": 3},
    "kle_full_weights_kept_t0.3_alpha0.5": {"variant": "full"},
    "kle_c_all_pairs_t0.3_alpha0.5": {"variant": "clusters"},
    "kle_c_all_pairs_t0.3_alpha1": {"variant": "clusters", "alpha": 1},
}
each_case = pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])


@each_case
@pytest.mark.parametrize("rule", ["strict", "nonstrict"])
def test_clusters_and_semantic_entropy(case, rule):
    nli, expected, strict = np.array(case["nli"]), case["expected"], rule == "strict"
    assert clusters(nli, strict=strict).tolist() == expected[f"clusters_{rule}"]
    discrete = scores.semantic_entropy(nli, strict=strict)
    weighted = scores.semantic_entropy(nli, case["log_likelihoods"], strict=strict)
    assert discrete == pytest.approx(expected[f"se_discrete_{rule}"], abs=1e-9)
    assert weighted == pytest.approx(expected[f"se_weighted_{rule}"], abs=1e-9)


@each_case
def test_graph_scores(case):
    nli = case["nli"]
    assert scores.num_sets(nli) == case["expected"]["numset"]
    for expected in case["expected"]["spectral"]:
        settings = {key: expected[key] for key in ("affinity", "temperature")}
        assert scores.eigv(nli, **settings) == pytest.approx(expected["eigv"], abs=2e-5)
        assert scores.degree(nli, **settings) == pytest.approx(expected["degree"], abs=2e-5)
        for threshold, value in expected["eccentricity"].items():
            found = scores.eccentricity(nli, threshold=float(threshold), **settings)
            assert found == pytest.approx(value, abs=2e-5)


@each_case
def test_kernel_language_entropy(case):
    for name, settings in KLE_SETTINGS.items():
        found = scores.kle(case["nli"], case["log_likelihoods"], **settings)
        assert found == pytest.approx(case["expected"][name], abs=1e-6), name


def test_olympia_example():
    nli = nli_of([[1, 0.9, 0.2], [0.9, 1, 0.1], [0.2, 0.1, 1]])
    assert scores.mpd(nli) == pytest.approx(0.4)
    assert scores.eigv(nli) == pytest.approx(1.7454, abs=1e-4)
    assert scores.eccentricity(nli) == pytest.approx(1.0001, abs=1e-4)


def test_paris_example():
    likelihoods = np.log([0.5, 0.4, 0.1])
    apart, merged = nli_of(np.eye(3)), nli_of([[1, 1, 0], [1, 1, 0], [0, 0, 1]])
    assert scores.semantic_entropy(apart, likelihoods) == pytest.approx(0.9433, abs=1e-4)
    assert scores.semantic_entropy(merged, likelihoods) == pytest.approx(0.3251, abs=1e-4)


def test_mixture_keeps_the_diagonal_of_the_cross_matrix():
    own, cross = nli_of(np.eye(2)), nli_of([[0, 0, 0], [0, 0, 0.6]])
    assert scores.mpd(cross) == pytest.approx(0.9)
    assert scores.mixture(own, cross, 0.25) == pytest.approx(0.75 * 0.5 + 0.25 * 0.9)
