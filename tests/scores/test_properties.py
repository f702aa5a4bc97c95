from functools import partial

import numpy as np
import pytest
from support.scripted import nli_of, random_nli

from hallusieve import scores

ORDER_FREE = {
    "mpd": scores.mpd,
    "degree": partial(scores.degree, affinity="noncontradict", temperature=3),
    "eigv": scores.eigv,
    "eccentricity": scores.eccentricity,
    "kle": scores.kle,
    "kle_scaled": partial(scores.kle, scaled=True),
    "kle_matern": partial(scores.kle, kernel="matern"),
}
CLUSTERED = {
    "semantic_entropy": scores.semantic_entropy,
    "num_sets": scores.num_sets,
    "kle_full": partial(scores.kle, variant="full"),
    "kle_clusters": partial(scores.kle, variant="clusters"),
}
ALL = ORDER_FREE | CLUSTERED


def reordered(nli, seed):
    order = np.random.default_rng(seed).permutation(nli.shape[-2])
    return nli[..., order, :, :][..., order, :]


@pytest.mark.parametrize("name", ORDER_FREE)
def test_sample_order_does_not_matter(name):
    nli = random_nli(0, 7, batch=(30,))
    np.testing.assert_allclose(ALL[name](reordered(nli, 1)), ALL[name](nli), atol=1e-9)


@pytest.mark.parametrize("name", CLUSTERED)
def test_sample_order_does_not_matter_when_agreement_is_transitive(name):
    meanings = np.random.default_rng(0).integers(4, size=(30, 7))
    nli = nli_of(meanings[:, :, None] == meanings[:, None, :])
    np.testing.assert_allclose(ALL[name](reordered(nli, 1)), ALL[name](nli), atol=1e-9)


@pytest.mark.parametrize("name", ALL)
def test_a_batch_equals_its_matrices_one_by_one(name):
    nli = random_nli(2, 5, batch=(3, 4))
    singly = [[ALL[name](matrix) for matrix in row] for row in nli]
    np.testing.assert_allclose(ALL[name](nli), singly, atol=1e-9)


@pytest.mark.parametrize("name", ALL)
def test_one_sample_gives_the_lowest_score(name):
    assert ALL[name](nli_of([[1]])) == pytest.approx(int(name in ("eigv", "num_sets")), abs=1e-9)


@pytest.mark.parametrize("name", ALL)
@pytest.mark.parametrize("size", [2, 5, 10])
def test_identical_and_different_samples_are_the_extremes(name, size):
    lowest, highest = ALL[name](nli_of(np.ones((size, size)))), ALL[name](nli_of(np.eye(size)))
    between = ALL[name](random_nli(size, size, batch=(40,)))
    assert lowest < highest
    assert (lowest - 1e-9 <= between).all()
    assert (between <= highest + 1e-9).all()


@pytest.mark.parametrize("name", ALL)
def test_a_pair_that_was_not_judged_is_refused(name):
    nli = random_nli(0, 3)
    nli[0, 1] = np.nan
    with pytest.raises(ValueError, match="not judged"):
        ALL[name](nli)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: scores.mpd(np.eye(4)), "shape"),
        (lambda: scores.eigv(np.ones((2, 3, 3)) / 3), "shape"),
        (lambda: scores.mpd(np.full((2, 2, 3), 4.0)), "logits"),
        (lambda: scores.mpd(nli_of([[1]]), affinity="cosine"), "affinity"),
        (lambda: scores.kle(nli_of([[1]]), t=0), "t must be above 0"),
        (lambda: scores.semantic_entropy(nli_of(np.eye(2)), [0.0]), "one number per sample"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
