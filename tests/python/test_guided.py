import numpy as np
import pytest

import unbraid
from scenes import RATE, VOICES, load_tracks, meeting, save, sdr_in_order
from unbraid.demo import MEETING, in_turns, panned

NAMES = ["Ann", "Bo", "Cy"]


def named(turns):
    return [(NAMES[source], start, stop) for source, start, stop in turns]


def rttm(turns, recording="take", line="SPEAKER {} 1 {:.3f} {:.3f} <NA> <NA> {} <NA> <NA>\n"):
    return "".join(line.format(recording, a, b - a, label) for label, a, b in turns)


def first_appearances(turns):
    return list(dict.fromkeys(turn[0] for turn in sorted(turns, key=lambda turn: turn[1])))


@pytest.mark.parametrize("error", [0, 0.5])
def test_tracks_follow_the_labels_as_well_as_a_blind_fit(error):
    scene, turns = meeting()
    shifts = np.random.default_rng(0).uniform(-error, error, (len(turns), 2))
    given = [(k, a + p, b + q) for (k, a, b), (p, q) in zip(named(turns), shifts, strict=True)]
    result = unbraid.separate(scene.audio, RATE, turns=given[::-1])
    assert result.labels == first_appearances(given)
    truth = scene.truth[[NAMES.index(label) for label in result.labels]]
    blind = unbraid.metrics.sdr(unbraid.separate(scene.audio, RATE).sources, truth).mean()
    assert sdr_in_order(result.sources, truth).mean() > blind - 0.2
    np.testing.assert_allclose(result.sources.sum(0) + result.background, scene.audio[0], atol=1e-6)
    np.testing.assert_array_equal(result.images()[:, 0], result.sources)


@pytest.mark.parametrize("target", range(3))
def test_those_without_a_label_go_to_the_background(target):
    scene, turns = meeting()
    result = unbraid.separate(scene.audio, RATE, turns=[t for t in turns if t[0] == target])
    assert sdr_in_order(result.sources, scene.truth[[target]]) > 14


def test_one_label_may_cover_two_seats():
    scene, turns = meeting()
    result = unbraid.separate(scene.audio, RATE, turns=[(k == 1, a, b) for k, a, b in turns])
    truth = {True: scene.truth[1], False: scene.truth[0] + scene.truth[2]}
    assert sdr_in_order(result.sources, np.array([truth[k] for k in result.labels])).min() > 14


@pytest.mark.parametrize("labelled", [(0, 1, 2), (1,)])
def test_a_panned_mixture_keeps_its_own_chain(labelled):
    sources, turns = in_turns(VOICES, MEETING)
    images = panned(sources, (75, 15, 45))
    result = unbraid.separate(images.sum(0), RATE, turns=[t for t in turns if t[0] in labelled])
    assert result.summary.method == "panned"
    assert sdr_in_order(result.sources, images[result.labels, 0]).min() > 20


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n").replace(" ", "\t"),
        lambda text: ";; a comment\n\n" + text.replace(" <NA>\n", "\n") + "\n",
        lambda text: "SPKR-INFO take 1 <NA> <NA> <NA> unknown Ann <NA> <NA>\n" + text,
        lambda text: "".join(sorted(text.splitlines(True), key=lambda line: line.split()[7])),
        lambda text: rttm([("Di", 0, 9)], "another") + text,
    ],
)
def test_the_command_reads_rttm_as_people_save_it(saved, tmp_path, command):
    scene, turns = meeting()
    path = save(tmp_path / "take.wav", scene.audio)
    (tmp_path / "who.rttm").write_bytes(saved(rttm(named(turns))).encode())
    status, output, _ = command("separate", path, "--turns", tmp_path / "who.rttm", "-o", tmp_path)
    order = first_appearances(turns)
    assert status == 0 and f"Source 3 is labelled {NAMES[order[2]]}." in output
    assert sdr_in_order(load_tracks(tmp_path / "take"), scene.truth[order]).min() > 14


def test_a_batch_takes_each_recordings_turns_by_name(tmp_path):
    scene, turns = meeting()
    for name in ("a b", "c"):
        save(tmp_path / "in" / f"{name}.wav", scene.audio)

    def run(count):
        (tmp_path / "who.rttm").write_text(rttm([t for t in turns if t[0] < count], "a_b"))
        records = unbraid.separate_files(
            tmp_path / "in", tmp_path / "out", turns=tmp_path / "who.rttm"
        )
        return [(r["status"], len(r["tracks"])) for r in sorted(records, key=lambda r: r["input"])]

    assert [run(2), run(2), run(3)] == [
        [(status, count), ("failed", 0)] for status, count in [("ok", 2), ("skipped", 2), ("ok", 3)]
    ]


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        ([], "no turns"),
        ([("a", 3, 2)], "not possible"),
        ([("a", 0, float("nan"))], "not possible"),
        ([("a", 1)], r"\(label, start, stop\)"),
        ([("a", 16_000, 48_000)], "in seconds"),
        ([(k, 0, 1) for k in range(17)], "limit of 16"),
        ("missing.rttm", "cannot read"),
    ],
)
def test_bad_turns_are_refused(turns, message):
    with pytest.raises(ValueError, match=message):
        unbraid.separate(meeting()[0].audio, RATE, turns=turns)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"SPEAKER take 1 0,5 2,0 <NA> <NA> a <NA> <NA>\n", "line 1"),
        (b"SPEAKER my take 1 0.5 2.0 <NA> <NA> a <NA> <NA>\n", "line 1"),
        (rttm([("a", 0, 1)]).encode("utf-16"), "UTF-8"),
        (b"\n", "no SPEAKER line"),
    ],
)
def test_a_bad_rttm_file_is_refused_with_its_cause(content, message, tmp_path):
    (tmp_path / "who.rttm").write_bytes(content)
    with pytest.raises(ValueError, match=message):
        unbraid.separate(meeting()[0].audio, RATE, turns=tmp_path / "who.rttm")


def test_turns_cannot_part_what_the_channels_cannot():
    scene, turns = meeting()
    with pytest.raises(ValueError, match="identical but for gain"):
        unbraid.separate(scene.audio[[0, 0]], RATE, turns=turns)
    with pytest.raises(ValueError, match="cannot find 3 sources"):
        unbraid.separate(scene.audio[:2], RATE, method="iva", turns=turns)
