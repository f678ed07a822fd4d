import numpy as np
import pytest
import soundfile
from scipy.signal import fftconvolve

import unbraid
from scenes import RATE, VOICES, meeting, save, sdr_in_order
from unbraid.demo import in_room, in_turns, room_tone

TALK = in_turns(VOICES)[0]


def podcast(owners, gains, levels=(1, 1, 1)):
    """Talker k sits at microphone owners[k], 4 ms sooner and 16 dB louder than at the rest."""
    images = np.zeros((3, len(gains), TALK.shape[1]))
    for k, own in enumerate(owners):
        for c in range(len(gains)):
            heard = in_room(TALK[k : k + 1], [0], 1, seed=10 * k + c)[0, 0]
            images[k, c] = TALK[k] if c == own else 0.15 * np.roll(heard, 7 * c + 9 * k)
    images *= np.array(levels)[:, None, None] * np.array(gains)[:, None]
    audio = images.sum(axis=0)
    return audio + room_tone(audio.shape, 1e-3 * TALK.std()) * np.array(gains)[:, None], images


@pytest.mark.parametrize(
    ("owners", "gains", "levels"),
    [
        ((2, 0, 1), (1, 8, 0.2), (1, 1, 1)),
        ((0, 1, 2), (1, 1, 1), (5, 1, 1)),
        ((3, 0, 2), (1, 4, 1, 1), (1, 1, 1)),
    ],
    ids=["any gains", "a loud host", "a spare microphone"],
)
def test_track_k_is_the_talker_of_microphone_k(owners, gains, levels):
    audio, images = podcast(owners, gains, levels)
    result = unbraid.separate(audio, RATE)
    assert result.summary.references == sorted(owners)
    assert sdr_in_order(result.sources, images[range(3), owners][np.argsort(owners)]).min() > 18
    assert unbraid.separate(audio, RATE, reference=0).summary.references == [0, 0, 0]


def test_two_people_may_share_a_microphone():
    audio, images = podcast((1, 0, 1), (1, 1))
    result = unbraid.separate(audio, RATE)
    shared = result.sources[np.equal(result.summary.references, 1)].sum(axis=0)
    assert sdr_in_order(result.sources[0], images[1, 0]) > 18
    assert sdr_in_order(shared, images[0, 1] + images[2, 1]) > 18


def test_an_array_keeps_a_common_reference_whatever_its_gains():
    audio = meeting()[0].audio * np.array([[1], [3], [0.5], [2]])
    assert unbraid.separate(audio, RATE).summary.references == [0, 0, 0]


@pytest.mark.parametrize(("format", "bits"), [("wav", None), ("wav", 16), ("flac", None)])
def test_tracks_are_named_after_their_files(tmp_path, format, bits):
    names = ["host.wav", "first guest.wav", "invité.wav"]
    audio = podcast((0, 1, 2), (1, 1, 1))[0]
    paths = [save(tmp_path / name, channel) for name, channel in zip(names, audio, strict=True)]
    summary, written = unbraid.separate_file(paths, tmp_path / "out", format=format, bits=bits)
    assert "Source 3 is heard at invité.wav." in summary.choices()
    assert [soundfile.SoundFile(path).title for path in written] == names


def call(delay, loudspeaker):
    far, near = TALK[0] + TALK[2], TALK[1]
    echo = np.random.default_rng(0).normal(0, 0.02, 3000) * np.exp(-np.arange(3000) / 600)
    path = np.r_[np.zeros(round(delay * RATE)), 0.4, echo * loudspeaker]
    hiss = np.random.default_rng(1).normal(0, 1e-3 * near.std(), len(near))
    return np.array([near + fftconvolve(far, path)[: len(far)] + hiss, far], np.float32), near


@pytest.mark.parametrize(("delay", "loudspeaker"), [(0.003, True), (0.02, False), (0.4, True)])
def test_the_far_end_of_a_call_leaves_the_near_end(delay, loudspeaker):
    audio, near = call(delay, loudspeaker)
    result = unbraid.separate(audio, RATE)
    assert sdr_in_order(result.sources[0], near) > 25
    np.testing.assert_allclose(result.sources[1], audio[1], atol=1e-6)


def test_a_call_in_two_files_is_not_shifted_by_its_leak():
    assert unbraid.synchronise(list(call(0.3, False)[0]), RATE).offsets == [0, 0]


def test_a_call_through_a_codec(tmp_path):
    audio, near = call(0.1, True)
    result = unbraid.separate(save(tmp_path / "call.ogg", audio, None))
    assert result.summary.method == "call"
    assert sdr_in_order(result.sources[0], near) > 10
