"""Runs the Python and `unbraid` examples of the manual, each page in a folder of its own."""

import re
import shlex
from pathlib import Path

import pytest

from scenes import pan, room, save
from unbraid.turns import as_rttm

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def commands(page):
    lines = [
        shlex.split(line, comments=True)
        for block in blocks(page, "sh")
        for line in block.replace("|\n", "|").splitlines()
    ]
    return [line[1:] for line in lines if line[:1] == ["unbraid"] and "--scheduler" not in line]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if blocks(p, "python") or commands(p)], ids=lambda p: p.name
)
def test_examples(page, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("meeting.wav", "take-2.wav", "recordings/monday.wav"):
        save(tmp_path / name, room().audio)
    save(tmp_path / "song.flac", pan().audio, "PCM_24")
    save(tmp_path / "truth.wav", room().truth)
    for names in [("left.wav", "right.wav"), ("host.wav", "guest.wav")]:
        for name, channel in zip(names, room().audio, strict=True):
            save(tmp_path / name, channel)
    (tmp_path / "who.rttm").write_text(as_rttm([(0, 0, 6), (1, 0, 6)], "meeting"))
    for arguments in commands(page):
        assert command(*arguments)[0] == 0, arguments
    names = {}
    for code in blocks(page, "python"):
        exec(code, names)


def test_the_manual_shows_the_cpp_example_that_is_compiled():
    example = (ROOT / "cpp/examples/separate.cpp").read_text()
    shown = [block for page in PAGES for block in blocks(page, "cpp")]
    assert shown
    for block in shown:
        assert " ".join(block.split()) in " ".join(example.split())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\w\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
