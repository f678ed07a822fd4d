"""Files as recorders, phones and pipes really leave them."""

import io
import os
import struct
import subprocess
import sys

import av
import numpy as np
import pytest
import soundfile

import unbraid
from scenes import RATE, VOICES, load_tracks, pan, room, save, sdr
from unbraid._io.reading import read
from unbraid.demo import in_room, room_tone

SCENE = pan((20, 60), 2)
LENGTH = SCENE.audio.shape[1]


class Pipe(io.BytesIO):
    def seekable(self):
        return False


def encode(path, format, *streams, **options):
    """Each stream is (codec, audio, layout). Only MP4 needs to go back and write its index."""
    sink = io.BytesIO() if format in ("mp4", "mov") else Pipe()
    with av.open(sink, "w", format, options=options) as container:
        added = [container.add_stream(codec, RATE, layout=layout) for codec, _, layout in streams]
        for stream, (_, audio, layout) in zip(added, streams, strict=True):
            frame = av.AudioFrame.from_ndarray(np.array(audio, "f4", order="C"), "fltp", layout)
            frame.sample_rate, frame.pts = RATE, 0
            container.mux(stream.encode(frame) + stream.encode(None))
    path.write_bytes(sink.getvalue())
    return path


@pytest.mark.parametrize(
    ("format", "codec"),
    [("mp3", "mp3"), ("adts", "aac"), ("mp4", "aac"), ("webm", "libopus"), ("flac", "flac")],
)
def test_compressed_audio_opens_whole_under_any_name(tmp_path, format, codec):
    path = encode(tmp_path / "truncated", format, (codec, SCENE.audio, "stereo"))
    result = unbraid.separate(path, sources=2)
    assert 0 <= result.sources.shape[1] / result.rate - LENGTH / RATE < 0.2


def test_the_stream_with_most_channels_is_taken(tmp_path):
    streams = ("aac", SCENE.audio[:1], "mono"), ("aac", SCENE.audio, "stereo")
    assert len(read(encode(tmp_path / "clip.mov", "mov", *streams))[0]) == 2


@pytest.mark.parametrize(
    ("format", "codec", "gain"), [("mp3", "mp3", 0.8), ("mp4", "aac", 1), ("webm", "libopus", 0.8)]
)
def test_dual_mono_is_known_after_a_codec(tmp_path, format, codec, gain):
    mono = SCENE.audio[0]
    path = encode(tmp_path / "dual", format, (codec, [mono, gain * mono], "stereo"))
    assert unbraid.separate(path).summary.sources == 1
    with pytest.raises(ValueError, match="identical"):
        unbraid.separate(path, sources=2)


def test_an_lfe_channel_is_no_source(tmp_path):
    scene = room(5, 2)
    spectrum = np.fft.rfft(np.random.default_rng(0).normal(size=scene.audio.shape[1]))
    rumble = np.fft.irfft(spectrum * (np.fft.rfftfreq(scene.audio.shape[1], 1 / RATE) < 120))
    swell = np.sin(np.arange(len(rumble)) / 4000) ** 2
    audio = np.insert(scene.audio, 3, scene.audio.std() * swell * rumble / rumble.std(), axis=0)
    result = unbraid.separate(audio, RATE)
    assert "Channel 3 holds only low rumble" in str(result.summary)
    assert result.summary.sources == 2
    assert sdr(result.sources, scene.truth) > 10


def test_a_codec_adds_no_source(tmp_path):
    audio = in_room(VOICES[:1], [30]).sum(axis=0)
    audio += room_tone(audio.shape, 0.01 * audio.std())
    assert (
        unbraid.separate(encode(tmp_path / "one", "mp3", ("mp3", audio, "stereo"))).summary.sources
        == 1
    )


@pytest.mark.parametrize("stated", [0, 40_000, 10**9])
def test_a_wav_from_a_recorder_that_lost_power(tmp_path, stated):
    path = save(tmp_path / "take.wav", SCENE.audio, "PCM_16")
    whole, data = unbraid.separate(path).sources, bytearray(path.read_bytes())
    struct.pack_into("<I", data, 4, stated + 36)
    struct.pack_into("<I", data, data.index(b"data") + 4, stated)
    path.write_bytes(data)
    with pytest.warns(unbraid.SeparationWarning, match="loses power"):
        np.testing.assert_array_equal(unbraid.separate(path).sources, whole)


def test_tags_after_the_audio_are_not_audio(tmp_path):
    path = save(tmp_path / "take.wav", SCENE.audio, "PCM_16")
    path.write_bytes(path.read_bytes() + b"id3 " + struct.pack("<I", 5000) + bytes(range(250)) * 20)
    assert unbraid.separate(path).sources.shape[1] == LENGTH


def test_a_playlist_leads_nowhere(tmp_path):
    save(tmp_path / "other.wav", SCENE.audio)
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile other.wav\n")
    with pytest.raises(ValueError, match="cannot read"):
        unbraid.separate(tmp_path / "list.wav")


@pytest.mark.parametrize(("name", "folder"), [("-", "stdin"), ("/dev/stdin", "stdin")])
def test_a_pipe_as_input(tmp_path, name, folder):
    data = save(tmp_path / "take.wav", SCENE.audio).read_bytes()
    command = [sys.executable, "-m", "unbraid", "separate", name, "-o", tmp_path]
    subprocess.run(command, input=data, check=True, capture_output=True)
    assert sdr(load_tracks(tmp_path / folder), SCENE.truth) > 25


def test_standard_output_is_no_folder(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert command("separate", save(tmp_path / "take.wav", SCENE.audio), "-o", "-")[0] == 2
    assert os.listdir() == ["take.wav"]


@pytest.mark.parametrize("bits", [None, 24])
def test_tracks_keep_the_time_reference(tmp_path, bits):
    path = save(tmp_path / "take.wav", SCENE.audio)
    data, reference = path.read_bytes(), struct.pack("<Q", 2**32 + 123)
    chunks = b"bext" + struct.pack("<I", 602) + bytes(338) + reference + bytes(256) + data[12:]
    path.write_bytes(b"RIFF" + struct.pack("<I", len(chunks) + 4) + b"WAVE" + chunks)
    written = unbraid.separate(path).write(tmp_path / "out", bits=bits)
    for track in [*written, written.background]:
        data = track.read_bytes()
        assert data[data.index(b"bext") + 346 :][:8] == reference
        assert b"PEAK" not in data[: data.index(b"data")]


def test_sixteen_bits_are_rounded(tmp_path):
    result = unbraid.separate(SCENE.audio / 4, RATE)
    stored = soundfile.read(result.write(tmp_path, bits=16)[0], dtype="int16")[0]
    np.testing.assert_array_equal(stored, np.rint(result.sources[0] * 32768.0))


@pytest.mark.parametrize("format", ["FLAC", "RF64"])
def test_a_header_that_claims_a_huge_length(tmp_path, format):
    path = save(tmp_path / "take", SCENE.audio, "PCM_16", format=format)
    data = bytearray(path.read_bytes())
    if format == "FLAC":
        data[21:26] = bytes([data[21] | 15]) + b"\xff" * 4
    else:
        struct.pack_into("<QQ", data, data.index(b"ds64") + 16, 2**50, 2**48)
    path.write_bytes(data)
    with pytest.warns(unbraid.SeparationWarning, match="truncated"):
        assert unbraid.separate(path).sources.shape[1] == LENGTH
