"""A fault costs only the time that it lasts, and only that channel's help."""

import numpy as np
import pytest
from scipy.signal import lfilter

import unbraid
from scenes import RATE, VOICES, conversation, meeting, sdr, sdr_in_order
from unbraid.demo import in_room, in_turns, room_tone

IMAGES = in_room(in_turns(VOICES, conversation([0, 1] * 6))[0], [45, -30], 4, spacing=0.04)
CLEAN = IMAGES.sum(axis=0) + room_tone(IMAGES.shape[1:], 0.03 * IMAGES.std())
KINDS = ["dies", "starts late", "drops out", "hisses", "gain", "polarity", "crackle", "wind"]


def spoil(kind, channel, at, random):
    """Changes `channel` in place, and returns the summary's words for that."""
    level, brief = channel.std(), slice(at, at + int(random.uniform(0.02, 0.1) * RATE))
    if kind in ("dies", "starts late", "drops out"):
        channel[{"dies": slice(at, None), "starts late": slice(at)}.get(kind, brief)] = 0
        return "was silent"
    if kind == "hisses":
        channel[at:] = random.normal(0, level, len(channel) - at)
        return "held only steady noise"
    if kind in ("gain", "polarity"):
        channel[at:] *= -1 if kind == "polarity" else random.choice([0.2, 0.6, 1.7, 4])
        return f"changed its {kind}"
    if kind == "crackle":
        channel[brief] = random.uniform(-40, 40, brief.stop - at) * level
    else:
        gust = lfilter([1], [1, -0.98], random.normal(0, level, 2 * RATE))
        channel[at : at + 2 * RATE] += 3 * gust * np.hanning(2 * RATE) ** 0.3
    return "had a knock"


@pytest.mark.parametrize("seed", range(24))
def test_a_random_fault_at_a_random_time_in_a_random_channel(seed):
    random, audio = np.random.default_rng(seed), CLEAN.copy()
    kind, c = KINDS[seed % len(KINDS)], random.integers(4)
    words = spoil(kind, audio[c], int(random.uniform(8, 32) * RATE), random)
    result = unbraid.separate(audio, RATE)
    assert result.summary.sources == 2
    assert sdr(result.sources, IMAGES[:, 0]) > (12 if c == 0 else 20)
    said = [reason for reason in result.summary.reasons if reason.startswith("Channel")]
    assert said
    assert all(reason.startswith(f"Channel {c} {words}") for reason in said)
    np.testing.assert_array_equal(result.apply(audio), result.sources)


def test_a_sound_recording_has_no_faults():
    for audio in (CLEAN, meeting()[0].audio):
        assert "Channel" not in str(unbraid.separate(audio, RATE).summary)


def test_speech_goes_on_when_the_first_of_two_channels_dies():
    audio, half = CLEAN[:2].copy(), CLEAN.shape[1] // 2
    audio[0, half:] = 0
    result = unbraid.separate(audio, RATE)
    assert sdr_in_order(result.sources[:, :half], IMAGES[:, 0, :half]).min() > 20
    assert sdr_in_order(result.sources[:, half:], IMAGES[:, 1, half:]).min() > 10


@pytest.mark.parametrize("hertz", [49.93, 60.02])
def test_hum_goes_to_the_background(hertz):
    phase = 2 * np.pi * hertz * np.arange(CLEAN.shape[1]) / RATE
    audio = CLEAN + 0.2 * CLEAN.std() * sum(np.sin(k * phase + k) / k for k in range(1, 12))
    result = unbraid.separate(audio, RATE)
    assert f"Mains hum at {hertz:.0f} Hz" in str(result.summary)
    assert sdr(result.sources, IMAGES[:, 0]) > 22
    np.testing.assert_allclose(result.sources.sum(axis=0) + result.background, audio[0], atol=1e-6)


def test_clipping_is_mentioned():
    audio = CLEAN.copy()
    audio[1] = audio[1].clip(-3 * audio.std(), 3 * audio.std())
    assert "Channel 1 is clipped" in str(unbraid.separate(audio, RATE).summary)


def test_a_talker_who_walks_keeps_one_track():
    script = [(k % 2, 0.5 + 5.5 * k, k % 3, k % 3 + 5) for k in range(6)]
    seated, walker = in_turns(VOICES, script)[0]
    images = [in_room(seated[None], [60], 4, spacing=0.04)[0], np.zeros((4, len(walker)))]
    step = RATE // 4
    for k, start in enumerate(range(0, len(walker) - 4 * step, step)):
        piece = np.r_[walker[start : start + 2 * step] * np.hanning(2 * step), np.zeros(2 * step)]
        angle = -30 + 45 * np.sin(k / 10)
        heard = in_room(piece[None], [angle], 4, spacing=0.04, reverberation=0.15, seed=k // 3)
        images[1][:, start : start + 4 * step] += heard[0]
    result = unbraid.separate(sum(images) + room_tone(images[0].shape, 0.03 * seated.std()), RATE)
    assert "places were gathered" in str(result.summary)
    assert result.summary.sources == 2
    assert sdr(result.sources, np.array(images)[:, 0]) > 15


@pytest.mark.parametrize("decibels", [-70, -50, -40, -30])
def test_an_unplugged_channel_may_hiss_at_any_level(decibels):
    audio = CLEAN.copy()
    audio[1, 20 * RATE :] = np.random.default_rng(0).normal(
        0, CLEAN.std() * 10 ** (decibels / 20), CLEAN.shape[1] - 20 * RATE
    )
    result = unbraid.separate(audio, RATE)
    assert "Channel 1 held only steady noise" in str(result.summary)
    assert sdr(result.sources, IMAGES[:, 0]) > 20
