import numpy as np
import pytest
from scipy.signal import fftconvolve

import unbraid
from scenes import RATE, VOICES, band, pan, sdr, sdr_in_order
from unbraid import sparse
from unbraid.demo import panned

pytestmark = pytest.mark.filterwarnings("ignore::unbraid.SeparationWarning")


@pytest.mark.parametrize(("microphones", "players"), [(2, 2), (2, 3), (4, 3)])
def test_instruments_in_a_room_are_separated_by_their_notes(microphones, players):
    scene = band(microphones, players)
    result = unbraid.separate(scene.audio, RATE)
    assert "music" in str(result.summary) and "steady noise" not in str(result.summary)
    assert sdr(result.sources, scene.truth) > 6
    np.testing.assert_array_equal(result.apply(scene.audio), result.sources)


def test_the_summary_says_when_instruments_could_not_be_placed():
    summary = unbraid.separate(band(2, 2).audio, RATE, 6).summary
    assert "could be placed" in summary.warnings[0]


def test_a_studio_mix_with_reverberation_is_still_panned():
    random = np.random.default_rng(0)
    time = np.arange(RATE * 8 // 10) / RATE
    tail = random.standard_normal((2, len(time))) * 10 ** (-3 * time / 0.8) * (time > 0.02)
    tail *= 0.3 / np.linalg.norm(tail)
    dry = VOICES[:3, : 8 * RATE]
    echo = [fftconvolve(voice[None], tail, axes=1)[:, : 8 * RATE] for voice in dry]
    images = panned(dry, (15, 45, 75)) + echo
    result = unbraid.separate(images.sum(axis=0), RATE)
    assert result.summary.mixture == "panned"
    assert sdr(result.sources, images[:, 0]) > 9


@pytest.mark.parametrize("count", [None, 8])
def test_many_sources_with_a_channel_each_are_inverted(count):
    talkers = np.vstack([VOICES[:, : 6 * RATE], VOICES[:, 6 * RATE - 1 :: -1]]).astype(float)
    for k, talker in enumerate(talkers):
        talker[k * 9000 : k * 9000 + RATE] = 0
        talker[talker != 0] -= talker[talker != 0].mean()
    mixing = np.random.default_rng(0).random((8, 8)) + np.eye(8)
    result = unbraid.separate(mixing @ talkers, RATE, count, reference=0)
    assert result.summary.method == "inverse"
    truth = mixing[0][:, None] * talkers
    order = unbraid.metrics.pairing(result.sources, truth)
    assert sdr_in_order(result.sources[order], truth).min() > 90


@pytest.mark.parametrize("view", [lambda x: x, lambda x: unbraid.stft(x, 1024)])
def test_hyperplanes_are_found_in_a_panned_mix_of_real_voices(view):
    normals = sparse.find_hyperplanes(view(pan(seconds=8).audio)).normals
    angles = np.sort(np.degrees(np.arctan(np.abs(normals[:, 0] / normals[:, 1]))))
    np.testing.assert_allclose(angles, [15, 45, 75], atol=0.5)
