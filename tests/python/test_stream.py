import subprocess
import sys

import numpy as np
import pytest

import unbraid
from benchmarks.data_sets import talkers
from scenes import RATE, room, scene_of, sdr, sdr_in_order
from unbraid.demo import in_room


def run(stream, audio):
    """The output, with the latency taken out."""
    return np.hstack([stream.process(audio), stream.flush()])[:, stream.latency :]


@pytest.mark.parametrize("channels", [2, 3, 5])
def test_the_block_size_changes_nothing_and_the_tracks_add_up(channels):
    audio = room(channels, 2, 2).audio
    stream = unbraid.Stream(channels=channels, rate=RATE)
    whole = run(stream, audio)
    np.testing.assert_allclose(whole.sum(axis=0), audio[0], atol=2e-3)
    stream.reset()
    blocks = np.split(audio, [0, 1, 2, 513, 513, 1024, 9999], axis=1)
    outputs = [stream.process(block) for block in blocks]
    assert [o.shape for o in outputs] == [b.shape for b in blocks]
    np.testing.assert_array_equal(np.hstack([*outputs, stream.flush()])[:, stream.latency :], whole)


@pytest.mark.parametrize("rate", [8000, 16_000, 44_100, 48_000])
def test_the_latency_is_within_what_was_asked(rate):
    assert 0.12 < unbraid.Stream(2, rate).latency / rate <= 0.128
    assert 0.029 < unbraid.Stream(2, rate, latency=0.03).latency / rate <= 0.03


@pytest.mark.parametrize("level", [1e-8, 1, 1e8])
def test_it_comes_close_to_offline_iva(level):
    scene = scene_of(level * in_room(talkers(2, 24), [40, -30]))
    last = np.s_[:, 16 * RATE :]
    offline = unbraid.separate(scene.audio[last], RATE, 2, "iva", window=2048).sources
    live = run(unbraid.Stream(2, RATE), scene.audio)
    assert sdr(live[last], scene.truth[last]) > sdr(offline, scene.truth[last]) - 1.5


def test_an_hour_with_silences_keeps_each_source_in_its_track():
    scene, stream = scene_of(in_room(talkers(2, 24), [40, -30])), unbraid.Stream(2, RATE)
    hiss = 1e-4 * np.random.default_rng(0).standard_normal((2, 120 * RATE))
    run(stream, scene.audio)
    first = run(stream, scene.audio)
    truth = scene.truth[np.argsort(unbraid.metrics.pairing(first, scene.truth))]
    alone = [np.tile(image, 5) + hiss for image in scene.images]
    for interlude in [0 * hiss, hiss, *alone] * 6:
        assert np.isfinite(stream.process(interlude)).all()
        stream.flush()
        assert sdr_in_order(run(stream, scene.audio), truth).min() > 7
    assert sdr(run(stream, scene.audio), truth) > sdr(first, truth) - 1


def test_it_follows_a_talker_who_moves():
    before, after = (
        scene_of(in_room(talkers(2, 24), [a, -40], reverberation=0.1)) for a in (60, 0)
    )
    stream = unbraid.Stream(2, RATE)
    order = np.argsort(unbraid.metrics.pairing(run(stream, before.audio), before.truth))
    last = np.s_[:, 16 * RATE :]
    assert sdr_in_order(run(stream, after.audio)[last], after.truth[order][last]).min() > 10


def test_a_bad_block_is_refused_and_harms_nothing():
    audio, stream = room().audio, unbraid.Stream(2, RATE)
    for block, message in [(np.full((2, 9), np.nan), "non-finite"), (audio.T, "channels, samples")]:
        with pytest.raises(ValueError, match=message):
            stream.process(block)
    np.testing.assert_array_equal(run(stream, audio), run(unbraid.Stream(2, RATE), audio))
    with pytest.raises(ValueError, match="one channel"):
        unbraid.Stream(1, RATE)


@pytest.mark.parametrize("latency", [0.016, 0.128])
def test_more_microphones_than_sources_at_any_latency(latency):
    scene = scene_of(in_room(talkers(2, 24), [40, -30], 4))
    live = run(unbraid.Stream(4, RATE, sources=2, latency=latency), scene.audio)
    assert live.shape == scene.truth.shape
    assert sdr(live[:, 16 * RATE :], scene.truth[:, 16 * RATE :]) > 9


@pytest.mark.parametrize(("hiss", "sources"), [(0, 2), (1e-5, 2), (0, 3)])
def test_a_dead_first_channel_hands_over_to_the_next(hiss, sources):
    scene = scene_of(in_room(talkers(2, 24), [40, -30]))
    dead = hiss * np.random.default_rng(0).standard_normal(scene.audio.shape[1])
    live = run(unbraid.Stream(3, RATE, sources), np.vstack([dead, scene.audio]))
    assert sdr(live[:, 16 * RATE :], scene.truth[:, 16 * RATE :]) > 8


def test_it_goes_on_learning_after_the_level_drops():
    before, after = (
        scene_of(gain * in_room(talkers(2, 24), [a, -40], reverberation=0.1))
        for gain, a in [(1, 60), (0.01, 0)]
    )
    stream = unbraid.Stream(2, RATE)
    run(stream, before.audio)
    assert sdr(run(stream, after.audio)[:, 16 * RATE :], after.truth[:, 16 * RATE :]) > 10


def test_the_command_answers_a_pipe_as_it_comes():
    audio = room(3, 2, 2).audio
    command = [sys.executable, "-m", "unbraid", "stream", "--channels=3", f"--rate={RATE}", "-n2"]
    data = audio.T.tobytes()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(data[:1205])
        process.stdin.flush()
        early = process.stdout.raw.read(800)
        output = early + process.communicate(data[1205:])[0]
    stream = unbraid.Stream(3, RATE, 2)
    assert len(early) == 800 and process.returncode == 0
    assert output == np.hstack([stream.process(audio), stream.flush()]).T.tobytes()
