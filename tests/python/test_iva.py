import numpy as np
import pytest

import unbraid
from benchmarks.data_sets import dependent_data_sets
from scenes import random_spectra
from unbraid.metrics import isr


def demixed(fit, spectra):
    return np.einsum("knc,ckt->nkt", fit.demixing, spectra)


@pytest.mark.parametrize("channels", [2, 5, 16])
def test_converges_and_its_parts_agree(channels):
    spectra, mixing = random_spectra(channels, 40, 800)
    fit = unbraid.iva(spectra.astype(np.complex64), reference=1)
    assert fit.converged
    assert fit.iterations < 50
    assert isr(fit.demixing, mixing) < -30
    np.testing.assert_allclose(fit.sources, demixed(fit, spectra), atol=1e-4)
    np.testing.assert_allclose(fit.sources.sum(axis=0), spectra[1], atol=1e-4)
    np.testing.assert_allclose(fit.mixing @ fit.demixing, [np.eye(channels)] * 40, atol=1e-3)


def test_fewer_sources_than_channels_and_a_starting_matrix():
    spectra, mixing = random_spectra(2, 30, 500)
    spread = np.random.default_rng(1).standard_normal((5, 2))
    wide = np.einsum("cn,nkt->ckt", spread, spectra)
    fit = unbraid.iva(wide, sources=2)
    assert isr(fit.demixing, spread @ mixing) < -30
    again = unbraid.iva(wide, start=fit.demixing, iterations=0)
    np.testing.assert_allclose(again.sources, fit.sources, atol=1e-6)


@pytest.mark.parametrize("update", ["newton", "decoupled"])
def test_the_multivariate_model_separates_dependent_data_sets(update):
    data, mixing = dependent_data_sets(sets=6, sources=3, samples=3000, seed=0)
    fit = unbraid.iva(data, update, "multivariate", iterations=200, tolerance=1e-7)
    assert isr(fit.demixing, mixing) < -25
    assert (np.diff(fit.cost) <= 0).all()


@pytest.mark.parametrize("level", [1e-30, 1e30])
def test_level_does_not_matter(level):
    spectra = random_spectra(2, 20, 100)[0]
    loud = unbraid.iva((spectra * level).astype(np.complex64))
    np.testing.assert_allclose(loud.sources / level, unbraid.iva(spectra).sources, atol=1e-2)


@pytest.mark.parametrize("update", ["newton", "decoupled", "ip", "ip2", "iss"])
@pytest.mark.parametrize("model", ["gauss", "nmf"])
def test_empty_bins_silent_frames_and_a_copied_channel(update, model):
    spectra = random_spectra(2, 40, 200)[0][[0, 1, 0]].astype(np.complex64)
    spectra[:, 25:] = spectra[:, :, :60] = 0
    fit = unbraid.iva(spectra, update, model)
    np.testing.assert_allclose(fit.sources, demixed(fit, spectra), atol=1e-3)
    np.testing.assert_allclose(fit.sources.sum(axis=0), spectra[0], atol=1e-3)


def test_whitening_resolves_nearly_singular_bins_in_single_precision():
    spectra, mixing = random_spectra(2, 20, 600)
    squeeze = np.array([[1, 0], [1, 1e-4]])
    fit = unbraid.iva(np.einsum("cn,nkt->ckt", squeeze, spectra).astype(np.complex64))
    assert isr(fit.demixing, squeeze @ mixing) < -30


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sources": 3}, "method auto"),
        ({"update": "adam"}, "newton, decoupled"),
        ({"update": "ip", "model": "multivariate"}, "needs the newton"),
        ({"model": "multivariate"}, "gauss model for audio"),
        ({"start": np.zeros((20, 2, 2))}, "singular"),
        ({"start": np.ones((3, 2, 2))}, "bins, sources, channels"),
        ({"iterations": 2.5}, "whole number"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(ValueError, match=message):
        unbraid.iva(random_spectra(2, 20, 30)[0], **options)
