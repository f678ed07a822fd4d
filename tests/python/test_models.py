import pickle
from pathlib import Path

import numpy as np
import pytest

import unbraid
from scenes import RATE, band, load_tracks, meeting, pan, room, save, sdr

pytestmark = pytest.mark.filterwarnings("ignore::unbraid.SeparationWarning")

CHAINS = {
    "turns": (lambda: meeting()[0], {}),
    "at once": (room, {"dereverb": True}),
    "music": (lambda: band(2, 2), {}),
    "panned": (pan, {}),
    "inverse": (lambda: pan((20, 60)), {}),
    "sparse": (pan, {"method": "sparse"}),
    "iva": (room, {"method": "iva", "model": "laplace"}),
}


@pytest.mark.parametrize("chain", CHAINS)
def test_a_saved_or_pickled_fit_gives_the_same_tracks(chain, tmp_path):
    make, options = CHAINS[chain]
    audio = make().audio
    result = unbraid.separate(audio, RATE, **options)
    result.save(tmp_path / "rig")
    model, copy = unbraid.load(tmp_path / "rig"), pickle.loads(pickle.dumps(result))
    assert (model.channels, model.rate) == (len(audio), RATE)
    longer = np.tile(audio, 1 + 25 * RATE // audio.shape[1])
    np.testing.assert_array_equal(model.apply(longer), result.apply(longer))
    np.testing.assert_array_equal(copy.images(), result.images())
    np.testing.assert_array_equal(model.mixing, result.mixing)
    assert dict(copy.summary) == dict(result.summary)


@pytest.mark.parametrize("chain", CHAINS)
def test_masks_fit_the_spectrogram_and_separate_it(chain):
    make, options = CHAINS[chain]
    scene = make()
    result = unbraid.separate(scene.audio, RATE, **options)
    masks, window = result.masks(), result.summary.window
    assert masks.min() >= 0 and masks.sum(axis=0).max() < 1.0001
    masked = masks * unbraid.stft(scene.audio[0], window)
    assert sdr(unbraid.istft(masked, window, length=scene.audio.shape[1]), scene.truth) > 5


@pytest.mark.parametrize(("name", "make"), [("panned", pan), ("room", room), ("iva", room)])
def test_models_of_version_1_still_open(name, make):
    model = unbraid.load(Path(__file__).parent / "models" / f"{name}.unbraid")
    assert sdr(model.apply(make().audio), make().truth) > 4


def test_the_command_and_a_batch_use_a_saved_model(tmp_path, command):
    audio, rig = meeting()[0].audio, tmp_path / "rig.unbraid"
    first = save(tmp_path / "first.wav", audio)
    later = save(tmp_path / "in" / "later.wav", audio[:, : 3 * RATE])
    assert command("separate", first, "-o", tmp_path, "--save-model", rig)[0] == 0
    assert command("separate", later, "-o", tmp_path, "--model", rig)[0] == 0
    expected = unbraid.load(rig).apply(later)
    np.testing.assert_array_equal(load_tracks(tmp_path / "later"), expected)
    batch = ("batch", tmp_path / "in", "-o", tmp_path / "out", "--model", rig)
    assert "1 separated" in command(*batch)[1] and "1 skipped" in command(*batch)[1]
    np.testing.assert_array_equal(load_tracks(tmp_path / "out" / "later"), expected)
    unbraid.separate(audio, RATE, 2).save(rig)
    assert "1 separated" in command(*batch)[1]


def test_a_model_refuses_another_rig_and_options_of_the_fit(tmp_path):
    result = unbraid.separate(room().audio, RATE, 2, "iva")
    for use, message in [
        (lambda: result.apply(room(3).audio), "2 channels, not 3"),
        (lambda: result.apply(room().audio, 8000), "16000 Hz, not 8000"),
        (lambda: result.apply(save(tmp_path / "a.wav", room().audio, rate=8000)), "8000 Hz"),
        (lambda: unbraid.separate(room().audio, 8000, model=result), "16000 Hz, not 8000"),
        (lambda: unbraid.separate(room().audio, RATE, 3, model=result), "leave them out"),
    ]:
        with pytest.raises(ValueError, match=message):
            use()


def test_damage_is_refused_and_other_files_are_not_replaced(tmp_path):
    result, path = unbraid.separate(room().audio, RATE, 2, "iva"), tmp_path / "rig"
    result.save(path)
    good = path.read_bytes()
    for content, message in [
        (good[:-9], "damaged"),
        (good[:999] + bytes([good[999] ^ 1]) + good[1000:], "damaged"),
        (good[:16] + b"\x02" + good[17:], "version 2"),
        (pickle.dumps(result), "not a saved model"),
    ]:
        path.write_bytes(content)
        with pytest.raises(ValueError, match=message):
            unbraid.load(path)
    with pytest.raises(ValueError, match="not a saved model"):
        result.save(path)
    assert path.read_bytes() == content


@pytest.mark.parametrize("hint", ["none", "activity", "start", "shuffled"])
def test_the_room_model_runs_on_a_spectrogram(hint):
    scene, turns = meeting()
    spectra, truth = unbraid.stft(scene.audio, 2048), unbraid.stft(scene.truth, 2048)
    activity = np.zeros((3, spectra.shape[2]), bool)
    for source, start, stop in turns:
        activity[source, int(start * RATE / 512) : int((stop + 0.3) * RATE / 512)] = True
    start = np.abs(truth) ** 2 / (np.abs(truth) ** 2 + 1e-12).sum(axis=0)
    # No audio has the spectra with these phases.
    turn = np.exp(7j * np.random.default_rng(0).random(spectra.shape[1:])) ** (hint == "shuffled")
    hints = {"activity": {"activity": activity}, "start": {"start": start}}
    fit = unbraid.full_rank(spectra * turn, 3, **hints.get(hint, {}))
    tracks = unbraid.istft(fit.sources / turn, 2048, length=scene.audio.shape[1])
    assert sdr(tracks, scene.truth) > (9 if hint == "shuffled" else 13)
    assert fit.masks.shape == truth.shape and fit.masks.sum(axis=0).max() < 1.0001
    np.testing.assert_allclose(np.einsum("sfcc->sf", fit.covariances), 1, atol=1e-4)
    if hint in hints:
        image = unbraid.stft(scene.images[0], 2048)[:, 100]
        true = image @ image.conj().T
        found = fit.covariances[0, 100]
        assert np.vdot(true, found).real > 0.95 * np.linalg.norm(true) * np.linalg.norm(found)
