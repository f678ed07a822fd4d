"""Several recorders, each with its own start, rate and clock."""

import numpy as np
import pytest
import soundfile
from scipy.signal import resample

import unbraid
from scenes import RATE, VOICES, meeting, save, sdr

SCENE = meeting()[0]


def recorded(audio, late, ppm=0, rate=RATE):
    """What a recorder keeps, and its true start and drift once both are whole samples."""
    exact = audio.shape[-1] * rate / RATE
    length, skipped = round(exact * (1 + ppm / 1e6)), round(late * rate)
    sound = resample(audio, length, axis=-1)[..., skipped:]
    return sound, skipped / rate * exact / length, 1e6 * (length / exact - 1)


@pytest.mark.parametrize(
    ("late", "ppm", "rate"), [(0.4, 0, RATE), (3, 200, RATE), (1, -120, 44100), (6, 30, 8000)]
)
def test_starts_and_clocks_are_found(late, ppm, rate):
    other, late, ppm = recorded(SCENE.audio[2:], late, ppm, rate)
    synced = unbraid.synchronise([SCENE.audio[0], other[:, :-rate]], [RATE, rate])
    assert synced.offsets == pytest.approx([0, late], abs=0.002)
    assert synced.ppm == pytest.approx([0, ppm], abs=1)  # A third of a sample over this clip.
    np.testing.assert_array_equal(synced.audio[0], SCENE.audio[0])
    assert not synced.audio[1:, : int(late * RATE) - 40].any()
    ours, true = synced.audio[1, 8 * RATE : 22 * RATE], SCENE.audio[2, 8 * RATE : 22 * RATE]
    assert max(np.corrcoef(np.roll(ours, k), true)[0, 1] for k in range(-20, 20)) > 0.9


def test_a_recorder_that_started_first_and_stopped_last():
    synced = unbraid.synchronise([SCENE.audio[0, 2 * RATE : 15 * RATE], SCENE.audio[1]], RATE)
    assert synced.offsets[1] == pytest.approx(-2, abs=0.001)
    assert synced.audio.shape[1] == pytest.approx(SCENE.audio.shape[1] - 2 * RATE, abs=16)


def test_channels_in_step_are_untouched():
    synced = unbraid.synchronise(list(SCENE.audio), RATE)
    np.testing.assert_array_equal(synced.audio, SCENE.audio)
    assert synced.offsets == synced.ppm == [0] * 4


def test_unrelated_files_are_refused(tmp_path):
    paths = [save(tmp_path / f"{k}.wav", voice) for k, voice in enumerate(VOICES)]
    with pytest.raises(ValueError, match=r"1\.wav and 0\.wav share no sound"):
        unbraid.separate(paths)


def test_files_are_synchronised_by_default(tmp_path):
    other = recorded(SCENE.audio[2:], 1.5, 150, 22050)[0]
    paths = [save(tmp_path / "a.wav", SCENE.audio[:2]), save(tmp_path / "b.wav", other, rate=22050)]
    result = unbraid.separate(paths)
    assert result.summary.sources == 3
    assert sdr(result.sources[:, : SCENE.truth.shape[1]], SCENE.truth) > 15
    assert "b.wav started 1.5 s after a.wav" in str(result.summary)
    written = unbraid.separate_file(paths, tmp_path / "out")[1]
    np.testing.assert_array_equal(soundfile.read(written[0], dtype="f4")[0], result.sources[0])


@pytest.mark.parametrize(
    ("group", "name"), [("folder", "{take}/mic{c}.wav"), (r"_Tr\d+", "{take}_Tr{c}.wav")]
)
def test_a_batch_groups_files_into_takes(tmp_path, group, name):
    for take in ("one", "two"):
        for c in (2, 10):
            last = save(tmp_path / "in" / name.format(take=take, c=c), SCENE.audio[c // 5])

    def batch():
        records = unbraid.separate_files(tmp_path / "in", tmp_path / "out", group=group, sources=3)
        return sorted(records, key=lambda record: record["output"])

    records = batch()
    assert [(r["output"], r["status"]) for r in records] == [
        (str(tmp_path / "out" / take), "ok") for take in ("one", "two")
    ]
    assert records[1]["inputs"][1] == str(last)
    save(last, SCENE.audio[3])
    assert [record["status"] for record in batch()] == ["skipped", "ok"]
