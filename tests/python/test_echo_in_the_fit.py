import numpy as np

import unbraid
from benchmarks.data_sets import talkers
from scenes import RATE, scene_of, sdr
from unbraid.demo import in_room


def test_overlapping_sources_get_their_own_echo_back():
    scene = scene_of(in_room(talkers(2, 10), [40, -30], reverberation=0.5))
    result = unbraid.separate(scene.audio, RATE, 2)
    linear = unbraid.separate(scene.audio, RATE, 2, "iva")
    assert sdr(result.sources, scene.truth) > sdr(linear.sources, scene.truth) + 3
    assert np.square(result.background).sum() < 0.01 * np.square(scene.audio[0]).sum()
