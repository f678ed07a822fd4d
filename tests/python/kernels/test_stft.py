import numpy as np
import pytest

import unbraid
from reference.stft import stft

FRAMINGS = [
    (4, 1),
    (6, 2),
    (16, 4),
    (2 * 509, 300),
    (2 * 7 * 11 * 13, 77),
    (64, 32),
    (101, 25),
    (250, 100),
    (1024, 256),
    (1009, 700),
]
PRECISIONS = [(np.float32, 2e-5), (np.float64, 1e-13)]


@pytest.mark.parametrize(("window", "hop"), FRAMINGS)
@pytest.mark.parametrize(("dtype", "tolerance"), PRECISIONS)
def test_matches_numpy_and_returns_exactly_at_any_length(window, hop, dtype, tolerance):
    for length in (1, 7, hop, window + 1, 20 * hop - 1, 5003):
        audio = np.random.default_rng(length).standard_normal((3, length)).astype(dtype)
        spectra = unbraid.stft(audio, window=window, hop=hop)
        np.testing.assert_allclose(spectra, stft(audio, window, hop), atol=tolerance * window**0.5)
        back = unbraid.istft(spectra, window=window, hop=hop, length=length)
        assert back.dtype == dtype
        np.testing.assert_allclose(back, audio, atol=tolerance)


def test_strides_and_one_dimensional_audio():
    audio = np.random.default_rng(0).standard_normal((4000, 2)).T[::-1, ::2]
    spectra = unbraid.stft(audio, 128)
    np.testing.assert_array_equal(spectra, unbraid.stft(audio.copy(), 128, 32))
    np.testing.assert_array_equal(spectra[0], unbraid.stft(audio[0], 128))
    np.testing.assert_allclose(unbraid.istft(np.asfortranarray(spectra), 128, length=2000), audio)


def test_integers_are_scaled_as_soundfile_would():
    for dtype, offset, unit in [(np.int16, 0, 2**15), (np.int32, 0, 2**31), (np.uint8, 128, 128)]:
        spectra = unbraid.stft(np.full((1, 64), offset + unit // 2, dtype), 16)
        np.testing.assert_allclose(unbraid.istft(spectra, 16), 0.5, atol=1e-6)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: unbraid.stft(np.zeros((1000, 2))), "transposed"),
        (lambda: unbraid.stft([[0, np.nan]]), "channel 0 at sample 1"),
        (lambda: unbraid.stft(np.zeros((2, 99)), 64, 64), "hop"),
        (lambda: unbraid.stft(np.zeros((2, 99)), 2**30), "window"),
        (lambda: unbraid.istft(np.zeros((2, 33, 5)), 128), "65 bins"),
        (lambda: unbraid.istft(np.zeros((2, 33, 5)), 64, length=10**12), "length"),
        (lambda: unbraid.istft(np.full((2, 33, 5), np.inf), 64), "non-finite"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()
