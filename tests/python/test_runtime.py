import importlib.util
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import unbraid
from scenes import RATE, pan, random_spectra, room


def tracks(_=None):
    return unbraid.separate(room(seconds=2).audio, RATE, 2, threads=2).sources


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, check=True
    )
    return done.stdout


def test_threads_and_forked_children_get_the_same_bits():
    alone = tracks()
    with ThreadPoolExecutor(4) as pool:
        others = list(pool.map(tracks, range(8)))
    with multiprocessing.get_context("fork").Pool(2) as pool:
        others += pool.map_async(tracks, range(2)).get(120)
    for other in [*others, tracks()]:
        np.testing.assert_array_equal(other, alone)


@pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs PyTorch")
@pytest.mark.parametrize("imports", ["torch, unbraid", "unbraid, torch"])
def test_the_same_bits_beside_pytorch(imports, tmp_path):
    np.save(tmp_path / "audio.npy", room(seconds=2).audio)
    code = f"""import sys, numpy, {imports}
torch.ones(500, 500) @ torch.ones(500, 500)
audio = numpy.load({str(tmp_path / "audio.npy")!r})
sys.stdout.buffer.write(unbraid.separate(audio, {RATE}, 2).sources.tobytes())"""
    assert python(code) == tracks().tobytes()


def test_ctrl_c_from_another_thread_stops_a_long_call():
    spectra = random_spectra(8, 500, 400)[0]
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        unbraid.iva(spectra, iterations=100_000, tolerance=0)  # It would run for many minutes.


def test_progress_rises_and_can_stop_the_work():
    seen = []
    unbraid.separate(room(3, 3).audio, RATE, threads=1, progress=seen.append)
    assert seen == sorted(seen)
    assert 0 <= seen[0] <= seen[-1] <= 1
    with pytest.raises(ZeroDivisionError):
        unbraid.separate(room().audio, RATE, progress=lambda _: 1 / 0)


def test_stopping_one_job_stops_the_others_and_spoils_nothing():
    def stop_in_the_filter(done):
        if done > 0.7:
            raise InterruptedError

    before = unbraid.separate(pan().audio, RATE, 3, threads=1).sources
    with pytest.raises(InterruptedError):  # Either of its two jobs would run for minutes.
        unbraid.separate(pan().audio, RATE, 3, iterations=100_000, progress=stop_in_the_filter)
    np.testing.assert_array_equal(unbraid.separate(pan().audio, RATE, 3).sources, before)


def test_the_callers_floating_point_mode_is_left_alone():
    tracks()
    unbraid.Stream(2, RATE).process(room().audio)
    assert np.float32(1e-30) * np.float32(1e-10) > 0


def test_omp_num_threads_and_affinity_limit_the_default():
    code = "import unbraid; print(unbraid._core.default_threads())"
    assert int(python(code, OMP_NUM_THREADS="1")) == 1
    if hasattr(os, "sched_setaffinity"):
        pin = "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]); "
        assert int(python(pin + code)) == 1


def test_importing_the_command_loads_nothing_heavy():
    loaded = python("import sys, unbraid._cli.parser; print(*sys.modules)").decode().split()
    assert not {"scipy", "torch", "matplotlib", "distributed", "tqdm"} & set(loaded)
