import numpy as np
import pytest
import torch
from support.scripted import nli_of, random_nli

from hallusieve.errors import HallusieveError
from hallusieve.evidence import Evidence
from hallusieve.evidence.matrices import Replay
from hallusieve.experiments.verify_when_uncertain.synthetic import hidden_pattern
from hallusieve.methods.consistency import Mixture
from hallusieve.methods.gcn.oracle import GcnOracle
from hallusieve.stats.metrics import auroc


def evidence_over(own, cross=None):
    blocks = {("target", "target"): own, ("target", "verifier"): cross}
    verifier = 0 if cross is None else cross.shape[2]
    counts = {"answer": 0, "target": own.shape[1], "verifier": verifier}
    return Evidence(Replay(len(own), counts, blocks))


def test_the_order_of_either_models_samples_plays_no_part():
    own, cross = random_nli(0, 5, (30,)), random_nli(1, 5, (30,))[:, :, :3]
    oracle = GcnOracle(cross=True, max_epochs=5).fit(evidence_over(own, cross), np.arange(30) % 2)
    target, verifier = [3, 0, 4, 1, 2], [2, 0, 1]
    shuffled = evidence_over(own[:, target][:, :, target], cross[:, target][:, :, verifier])
    scores = oracle(evidence_over(own, cross))
    assert scores.std() > 1e-3
    np.testing.assert_allclose(oracle(shuffled), scores, atol=1e-6)


def test_it_tells_all_agree_from_all_differ():
    evidence = evidence_over(nli_of([np.ones((4, 4)), np.eye(4)] * 10))
    agree, differ = GcnOracle(max_epochs=60).fit(evidence, np.arange(20) % 2)(evidence)[:2]
    assert agree < 0.1 < 0.9 < differ


def test_it_finds_a_signal_that_mpd_cannot_see():
    (known, known_labels), (new, labels) = hidden_pattern(300, seed=1), hidden_pattern(300, seed=2)
    oracle = GcnOracle(max_epochs=60).fit(Evidence(known), known_labels)
    assert auroc(Mixture(0)(Evidence(new)), labels) == pytest.approx(0.5, abs=0.08)
    assert auroc(oracle(Evidence(new)), labels) > 0.9


def test_a_seed_repeats_the_fit_and_leaves_torchs_own_stream_alone():
    source, labels = hidden_pattern(40)
    state = torch.get_rng_state()
    first, again, other = (
        GcnOracle(max_epochs=3, seed=seed).fit(Evidence(source), labels)(Evidence(source))
        for seed in (0, 0, 1)
    )
    np.testing.assert_array_equal(first, again)
    assert not np.allclose(first, other)
    assert torch.equal(state, torch.get_rng_state())


def test_several_devices_are_refused():
    with pytest.raises(HallusieveError, match="one device"):
        GcnOracle(trainer={"devices": 2})
