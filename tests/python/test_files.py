import resource
import subprocess
import sys

import numpy as np
import pytest
import soundfile

import unbraid
from scenes import RATE, load_tracks, pan, save, sdr
from unbraid._io import writing

SCENE = pan((20, 60), 2)


@pytest.fixture
def take(tmp_path):
    return save(tmp_path / "take.wav", SCENE.audio)


def files_under(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


@pytest.mark.parametrize(
    ("name", "container", "subtype"),
    [
        *[
            ("take.wav", "WAV", s)
            for s in ["PCM_U8", "PCM_16", "PCM_24", "PCM_32", "DOUBLE", "ULAW"]
        ],
        ("take.wav", "WAVEX", "PCM_24"),
        ("take.wav", "RF64", "FLOAT"),
        ("take.w64", "W64", "PCM_16"),
        ("take.aiff", "AIFF", "PCM_16"),
        ("take.flac", "FLAC", "PCM_16"),
        ("take.ogg", "OGG", "VORBIS"),
        ("take.mp3", "MP3", "MPEG_LAYER_III"),
        ("Séance n° 2 (final).WAV", "WAV", "PCM_16"),
    ],
)
def test_formats_and_names(command, tmp_path, name, container, subtype):
    path = save(tmp_path / name, SCENE.audio, subtype, format=container)
    assert command("separate", path, "-n", 2, "-o", tmp_path / "out")[0] == 0
    folder = tmp_path / "out" / path.stem
    assert files_under(folder) == ["background.wav", "source-1.wav", "source-2.wav", "turns.rttm"]
    assert soundfile.info(folder / "source-1.wav").subtype == "FLOAT"
    assert sdr(load_tracks(folder), SCENE.truth) > 10

    cut = tmp_path / "cut" / name
    cut.parent.mkdir()
    cut.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    status, _, errors = command("separate", cut, "-n", 2, "-o", tmp_path / "rest")
    rest = load_tracks(tmp_path / "rest" / path.stem)
    assert status == 0
    assert sdr(rest, SCENE.truth[:, : rest.shape[1]]) > 10
    if container not in ("OGG", "MP3"):  # These hold no length that can be trusted.
        assert "truncated" in errors
        assert rest.shape[1] > 0.5 * SCENE.truth.shape[1]


def test_a_wav_from_a_pipe_has_no_true_length_and_is_whole(take):
    data = bytearray(take.read_bytes())
    at = data.index(b"data") + 4
    data[4:8] = data[at : at + 4] = b"\xff" * 4
    take.write_bytes(data)
    assert unbraid.separate(take).sources.shape == SCENE.truth.shape


def test_an_rf64_with_a_wrong_frame_count_is_whole(tmp_path):
    path = save(tmp_path / "take.wav", SCENE.audio, format="RF64")
    data = bytearray(path.read_bytes())
    at = data.index(b"ds64") + 24
    data[at : at + 8] = (10**6).to_bytes(8, "little")
    path.write_bytes(data)
    assert unbraid.separate(path).sources.shape == SCENE.truth.shape


def test_one_file_a_microphone(tmp_path):
    left, right = (
        save(tmp_path / "l.wav", SCENE.audio[0]),
        save(tmp_path / "r.flac", SCENE.audio[1, :-3], "PCM_24"),
    )
    assert sdr(unbraid.separate([left, right]).sources, SCENE.truth) > 25


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("gone.wav", None, "does not exist"),
        ("empty.wav", b"", "is empty"),
        ("text.wav", b"not a sound " * 20, "cannot read"),
        ("memo.m4a", b"\0\0\0\x20ftypM4A \0\0\0\0M4A mp42isom" + bytes(99), "damaged, unfinished"),
        ("bare.raw", bytes(99), "holds no audio"),
    ],
)
def test_unreadable_files(tmp_path, name, content, message):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(ValueError, match=message):
        unbraid.separate_file(tmp_path / name, tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("format", "bits", "subtype"),
    [("wav", 16, "PCM_16"), ("wav", 24, "PCM_24"), ("flac", None, "PCM_24")],
)
def test_integer_formats_get_one_common_gain_and_never_clip(tmp_path, format, bits, subtype):
    result = unbraid.separate(SCENE.audio * 20, RATE)
    written = result.write(tmp_path, format=format, bits=bits)
    assert soundfile.info(written[0]).subtype == subtype
    assert written.gain == pytest.approx(1 / abs(result.sources).max(), rel=1e-3)
    np.testing.assert_allclose(load_tracks(tmp_path), result.sources * written.gain, atol=1e-4)
    assert result.write(tmp_path, overwrite=True).gain == 1
    np.testing.assert_array_equal(load_tracks(tmp_path), result.sources)


def test_the_command_reports_that_gain(command, tmp_path):
    path = save(tmp_path / "loud.wav", SCENE.audio * 20)
    assert "gain of -" in command("separate", path, "-o", tmp_path, "--bits", 16, "--quiet")[2]


def test_a_track_too_large_for_wav_is_rf64(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "_WAV_BYTES", 1000)
    assert soundfile.info(unbraid.separate(SCENE.audio, RATE).write(tmp_path)[0]).format == "RF64"


def test_earlier_results_go_only_on_request_and_then_wholly(tmp_path):
    unbraid.separate(pan().audio, RATE, 3, "sparse").write(tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    before, result = load_tracks(tmp_path), unbraid.separate(SCENE.audio, RATE)
    with pytest.raises(ValueError, match="--overwrite"):
        result.write(tmp_path)
    np.testing.assert_array_equal(load_tracks(tmp_path), before)
    result.write(tmp_path, overwrite=True, format="flac")
    assert files_under(tmp_path) == [
        "background.flac",
        "notes.txt",
        "source-1.flac",
        "source-2.flac",
        "turns.rttm",
    ]


def test_an_input_is_never_overwritten(tmp_path):
    path = save(tmp_path / "source-1.wav", SCENE.audio)
    with pytest.raises(ValueError, match="is an input"):
        unbraid.separate(path).write(tmp_path, overwrite=True)
    with pytest.raises(ValueError, match="is an input"):
        unbraid.separate_file(path, tmp_path, overwrite=True)
    np.testing.assert_array_equal(soundfile.read(path)[0].T, SCENE.audio)


def test_an_unwritable_destination(command, take):
    status, _, errors = command("separate", take, "-o", take / "below")
    assert (status, errors.count("\n")) == (1, 1)
    assert "cannot write" in errors


def test_a_full_disk_leaves_the_earlier_results_whole(take, tmp_path):
    unbraid.separate_file(take, tmp_path / "take")
    before = files_under(tmp_path), load_tracks(tmp_path / "take").tolist()
    done = subprocess.run(
        [sys.executable, "-m", "unbraid", "separate", take, "-o", tmp_path, "--overwrite"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "free some space" in done.stderr
    assert (files_under(tmp_path), load_tracks(tmp_path / "take").tolist()) == before
