import numpy as np
import pytest
from ssspy.bss.iva import AuxLaplaceIVA

import unbraid
from reference import iva as oracle
from scenes import random_spectra

RULES = ["newton", "decoupled", "ip", "ip2", "iss"]


@pytest.mark.parametrize("update", ["newton", "decoupled", "ip", "iss"])
@pytest.mark.parametrize("model", ["gauss", "laplace"])
@pytest.mark.parametrize("channels", [2, 3, 4, 5, 9])
@pytest.mark.parametrize(("dtype", "tolerance"), [(np.complex64, 3e-3), (np.complex128, 1e-8)])
def test_two_iterations_match_the_oracle(update, model, channels, dtype, tolerance):
    spectra = random_spectra(channels, 37, 203)[0]
    x = spectra.transpose(1, 0, 2)
    white = oracle.whiten(x) @ x
    w = oracle.identity(x)
    costs = [oracle.cost(white, w, model)]
    for _ in range(2):
        w = getattr(oracle, update)(w @ white, model) @ w
        costs.append(oracle.cost(w @ white, w, model))
    fit = unbraid.iva(spectra.astype(dtype), update, model, iterations=2, tolerance=0)
    assert fit.demixing.dtype == fit.sources.dtype == dtype
    expected = oracle.scaled_to_first_channel(w @ oracle.whiten(x))
    np.testing.assert_allclose(fit.demixing, expected, atol=tolerance)
    np.testing.assert_allclose(fit.cost, costs, atol=tolerance * 37)


@pytest.mark.parametrize("model", ["gauss", "laplace"])
@pytest.mark.parametrize("j", [0, 2])
def test_gradient_and_hessian_agree_with_finite_differences(model, j):
    y = random_spectra(3, 4, 100)[0].transpose(1, 0, 2)
    g, a, b = (term[1, j] for term in oracle.derivatives(y, 0, model))

    def cost(u):
        w = oracle.identity(y)
        w[1, 0, j] += u
        return oracle.cost(w @ y, w, model)

    for u in 1e-4 * np.exp(1j * np.array([0, 0.7, np.pi / 2])):
        assert (cost(u) - cost(-u)) / 2 == pytest.approx(2 * (g * u).real, rel=1e-5)
        bend = (cost(u) + cost(-u)) / 2 - cost(0)
        assert bend == pytest.approx(a * abs(u) ** 2 + (b * u**2).real, rel=1e-4, abs=1e-13)


@pytest.mark.parametrize("channels", [2, 4])
@pytest.mark.parametrize("update", ["ip", "ip2", "iss"])
def test_auxiliary_rules_match_ssspy_from_the_same_start(update, channels):
    spectra = random_spectra(channels, 21, 150)[0]
    rounds = iter(range(5))

    def pairs(count):
        offset = next(rounds) if count > 2 else 0
        return [((offset + k) % count, (offset + k + 1) % count) for k in range(0, count, 2)]

    peer = AuxLaplaceIVA(update.upper(), pair_selector=pairs, record_loss=False)
    start = np.tile(np.eye(channels), (21, 1, 1))
    fit = unbraid.iva(spectra, update, "laplace", iterations=5, tolerance=0, start=start)
    np.testing.assert_allclose(fit.sources, peer(spectra, n_iter=5), atol=1e-7)


@pytest.mark.parametrize("update", RULES)
@pytest.mark.parametrize("model", ["gauss", "laplace", "nmf"])
@pytest.mark.parametrize("bins", [1, 2, 5, 50])
def test_no_rule_climbs_even_on_few_bins_of_peaky_sources(update, model, bins):
    random = np.random.default_rng(bins)
    spectra, mixing = random_spectra(3, bins, 300)
    peaky = mixing @ (
        np.linalg.solve(mixing, spectra.transpose(1, 0, 2)) * random.random((3, 300)) ** 8
    )
    fit = unbraid.iva(peaky.transpose(1, 0, 2).astype(np.complex64), update, model, 40, 0)
    assert fit.iterations == 40
    assert np.isfinite(fit.sources).all()
    assert fit.cost[-1] < fit.cost[0]
    assert np.diff(fit.cost).max() < 0.01 * bins
    if bins == 1 and model != "nmf":
        assert unbraid.metrics.isr(fit.demixing, mixing) < -20
