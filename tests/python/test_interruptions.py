"""Races, kills and lost workers leave one whole set, and a record for every file."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path

import numpy as np
import pytest

import unbraid
from scenes import RATE, load_tracks, pan, save

TWO = unbraid.separate(pan((20, 60), 2).audio, RATE)
THREE = unbraid.separate(pan((15, 45, 75), 2).audio, RATE, 3)


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code],
        capture_output=True,
        text=True,
        timeout=120,
        env=os.environ | environment,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def test_runs_that_race_leave_one_whole_set(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        for _ in range(10):
            list(pool.map(lambda result: result.write(tmp_path, overwrite=True), [TWO, THREE] * 2))
            tracks = load_tracks(tmp_path)
            np.testing.assert_array_equal(tracks, (TWO if len(tracks) == 2 else THREE).sources)
            assert len(os.listdir(tmp_path)) == len(tracks) + 2


@pytest.mark.parametrize("step", range(9))
@pytest.mark.parametrize("killed", [False, True])
def test_a_stop_between_renames_loses_nothing(tmp_path, step, killed):
    THREE.write(tmp_path)
    if (child := os.fork()) == 0:
        steps = iter(range(100))

        def stop_at_step(event, arguments):
            outside = event == "os.rename" and ".unbraid-partial" not in str(arguments[1])
            is_old = event == "os.remove" and Path(arguments[0]).parent == tmp_path
            if (outside or is_old) and next(steps) == step + 1:
                os.kill(os.getpid(), signal.SIGKILL) if killed else None
                raise KeyboardInterrupt

        try:
            sys.addaudithook(stop_at_step)
            TWO.write(tmp_path, overwrite=True)
        finally:
            os._exit(0)
    os.waitpid(child, 0)
    if killed:
        with pytest.raises(ValueError, match="already holds results"):
            THREE.write(tmp_path)
    np.testing.assert_array_equal(load_tracks(tmp_path), TWO.sources)
    assert len(os.listdir(tmp_path)) == 4


def test_a_broken_pool_leaves_a_record_for_every_file(tmp_path):
    class Broken(ThreadPoolExecutor):
        def submit(self, *_):
            raise BrokenProcessPool("a worker was killed")

    paths = [save(tmp_path / f"{k}.wav", pan().audio) for k in range(3)]
    records = list(unbraid.separate_files(paths, tmp_path / "out", Broken()))
    assert [r["error"] for r in records] == ["BrokenProcessPool: a worker was killed"] * 3


def test_a_cancelled_task_writes_nothing(tmp_path):
    go = threading.Event()

    class Held(ThreadPoolExecutor):
        def submit(self, task, paths, *rest):
            return super().submit(
                lambda: (paths[0].stem == "0" or go.wait()) and task(paths, *rest)
            )

    paths = [save(tmp_path / f"{k}.wav", pan((20, 60), 2).audio) for k in range(2)]
    with Held(2) as pool:
        records = unbraid.separate_files(paths, tmp_path / "out", pool)
        assert next(records)["unbraid"] == unbraid.__version__
        records.close()
        go.set()
    assert os.listdir(tmp_path / "out") == ["0"]


def test_linked_folders_are_followed_once(tmp_path):
    save(tmp_path / "elsewhere/take.wav", pan((20, 60), 2).audio)
    (tmp_path / "in").mkdir()
    (tmp_path / "in/link").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere/back").symlink_to(tmp_path / "in")
    records = list(unbraid.separate_files(tmp_path / "in", tmp_path / "out"))
    assert [record["output"] for record in records] == [str(tmp_path / "out/link/take")]


def test_a_slow_callback_is_called_seldom_and_sees_denormals():
    tiny, seen = np.float32(1e-40), []

    def progress(_):
        seen.append(bool(tiny * np.float32(2) > 0))
        time.sleep(0.06)

    unbraid.separate(pan().audio, RATE, progress=progress)
    assert 0 < len(seen) < 100
    assert all(seen)


def test_python_exits_cleanly_while_a_daemon_thread_separates():
    code = """
import threading, numpy as np, unbraid
audio, begun = np.random.default_rng(0).laplace(size=(2, 400000)), threading.Event()
def work():
    while True:
        unbraid.separate(audio, 16000, 2, progress=lambda _: begun.set())
threading.Thread(target=work, daemon=True).start()
print(begun.wait())
"""
    assert python(code) == "True"


@pytest.mark.parametrize("setting", [{"OMP_PROC_BIND": "true"}, {"OMP_PLACES": "cores"}])
def test_bound_threads_still_get_every_core(setting):
    code = "import unbraid; print(unbraid._core.default_threads())"
    assert python(code, **setting) == python(code)


def test_a_child_forked_after_other_code_used_openmp():
    code = """
import ctypes, os, signal, numpy as np, unbraid
for name in {line.split()[-1] for line in open("/proc/self/maps") if "libgomp" in line}:
    task = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda _: None)
    ctypes.CDLL(name).GOMP_parallel(task, None, 2, 0)
if os.fork() == 0:
    signal.alarm(60)
    unbraid.stft(np.ones((2, 100000)))
    os._exit(0)
print(os.wait()[1])
"""
    assert python(code, PYTHONWARNINGS="ignore") == "0"
