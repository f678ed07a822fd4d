import numpy as np
import pytest

import unbraid


def mixture(channels=6, samples=20_000, seed=0):
    """Peaky and flat sources, and a sine."""
    random = np.random.default_rng(seed)
    sources = random.laplace(size=(channels, samples))
    sources[::3] = random.uniform(-1, 1, sources[::3].shape)
    sources[1] = np.sin(0.1 * np.arange(samples))
    sources /= sources.std(axis=1, keepdims=True)
    mixing = random.standard_normal((channels, channels))
    return mixing @ sources + 3, mixing


def worst_leak(demixing, mixing):
    gains = np.sort(np.abs(demixing @ mixing), axis=1)
    assert len(set(np.abs(demixing @ mixing).argmax(axis=1))) == len(demixing)
    return (gains[:, -2] / gains[:, -1]).max()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_it_finds_peaky_and_flat_sources(seed, dtype):
    data, mixing = mixture(seed=seed, samples=20_001)
    fit = unbraid.ica(data.astype(dtype))
    assert fit.converged and fit.sources.dtype == dtype
    assert worst_leak(fit.demixing, mixing) < 0.03
    np.testing.assert_allclose(fit.mixing @ fit.sources + fit.mean[:, None], data, atol=1e-4)
    np.testing.assert_allclose(fit.demixing @ (data - fit.mean[:, None]), fit.sources, atol=1e-3)
    np.testing.assert_allclose(fit.sources.var(axis=1), 1, atol=1e-5)
    assert (np.diff(np.linalg.norm(fit.mixing, axis=0)) <= 0).all()


def test_units_layout_and_threads_change_nothing():
    data, mixing = mixture()
    units = 10.0 ** np.arange(-12, 6, 3)[:, None]
    assert worst_leak(unbraid.ica(units * data).demixing, units * mixing) < 0.03
    one = unbraid.ica(data, threads=1).sources
    np.testing.assert_array_equal(unbraid.ica(data).sources, one)
    np.testing.assert_allclose(unbraid.ica(np.asfortranarray(data)).sources, one, atol=1e-3)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_an_average_reference_and_a_flat_channel_lose_their_dimensions(dtype):
    data, mixing = mixture(4)
    spread = np.random.default_rng(1).standard_normal((6, 4))
    spread[:5] -= spread[:5].mean(axis=0)
    spread[5] = 0
    fit = unbraid.ica((spread @ data).astype(dtype))
    assert len(fit.sources) == 4
    assert worst_leak(fit.demixing, spread @ mixing) < 0.03


def test_fewer_sources_are_sought_among_the_principal_components():
    data, mixing = mixture(3)
    random = np.random.default_rng(1)
    spread = random.standard_normal((8, 3))
    noisy = spread @ data + 1e-3 * random.standard_normal((8, data.shape[1]))
    assert worst_leak(unbraid.ica(noisy, 3).demixing, spread @ mixing) < 0.03


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda x: x.T, r"pass \(channels, samples\)"),
        (lambda x: x * 1j, "use iva"),
        (lambda x: x * np.nan, "non-finite"),
        (lambda x: x * 0, "constant"),
    ],
)
def test_bad_data_are_refused(change, message):
    with pytest.raises(ValueError, match=message):
        unbraid.ica(change(mixture()[0]))


def test_separate_sends_slow_signals_here():
    with pytest.raises(ValueError, match="use ica"):
        unbraid.separate(mixture()[0], 250)
