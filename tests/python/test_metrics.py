import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from unbraid import metrics

TRUTH = np.random.default_rng(0).standard_normal((3, 500))


def test_sdr_forgives_only_order_and_si_sdr_gain_too():
    np.testing.assert_allclose(metrics.sdr(0.9 * TRUTH[[2, 0, 1]], TRUTH), 20)
    assert metrics.pairing(TRUTH[[2, 0, 1]], TRUTH) == [1, 2, 0]
    np.testing.assert_allclose(metrics.si_sdr([[-20, 2]], [[1, 0]]), 20)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_long_strided_tracks_score_as_numpy_has_it(dtype):
    random = np.random.default_rng(0)
    truth = random.standard_normal((40_001, 3)).astype(dtype).T
    estimates = (0.7 * truth + 0.1 * random.standard_normal(truth.shape)).astype(dtype)
    s, e = truth.astype(float), estimates.astype(float)
    scaled = s * ((s * e).sum(1) / (s * s).sum(1))[:, None]
    for score, target in [(metrics.sdr, s), (metrics.si_sdr, scaled)]:
        expected = 10 * np.log10((target**2).sum(1) / ((target - e) ** 2).sum(1))
        np.testing.assert_allclose(score(estimates[::-1], truth), expected, rtol=1e-10)


@pytest.mark.parametrize(("side", "name"), [(0, "an estimate"), (1, "a reference")])
def test_a_non_finite_sample_is_named(side, name):
    tracks = np.array([TRUTH, TRUTH])
    tracks[side, 2, 77] = np.nan
    for score in (metrics.sdr, metrics.si_sdr):
        with pytest.raises(ValueError, match=f"{name} .* channel 2 at sample 77"):
            score(*tracks)


def test_a_missing_estimate_scores_as_silence():
    assert metrics.pairing(TRUTH[1:], TRUTH) == [None, 0, 1]
    assert metrics.sdr(TRUTH[1:], TRUTH)[0] == 0


@pytest.mark.parametrize("seed", range(20))
def test_the_pairing_is_the_best_one(seed):
    random = np.random.default_rng(seed)
    estimates, truth = random.standard_normal((7, 4)), random.standard_normal((6, 4))
    table = 10 * np.log10((truth**2).sum(1)[:, None] / ((truth[:, None] - estimates) ** 2).sum(2))
    best = table[linear_sum_assignment(table, maximize=True)]
    np.testing.assert_allclose(metrics.sdr(estimates, truth), best)


def test_isr_and_mixing_error():
    assert metrics.isr([[0.2, 2], [-1j, 0.1]], np.eye(2)) == pytest.approx(-20)
    turned = [[0, -5 * np.cos(0.1)], [2, -5 * np.sin(0.1)]]
    assert metrics.mixing_error(turned, np.eye(2)) == pytest.approx(2 - 2 * np.cos(0.1))


def test_lengths_must_match():
    with pytest.raises(ValueError, match="equally long"):
        metrics.sdr(TRUTH[:, 1:], TRUTH)
