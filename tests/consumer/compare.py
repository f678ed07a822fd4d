"""compare.py PROGRAM LEAST_DB: the program's tracks must be Python's, to that many decibels."""

import subprocess
import sys

import numpy as np

import unbraid
from unbraid.demo import RATE, in_room, panned, voices

program, least_db = sys.argv[1], float(sys.argv[2])
for images in (in_room(voices()[:2], [40, -30]), panned(voices()[:3], [15, 45, 75])):
    audio = images.sum(axis=0).astype(np.float32)
    done = subprocess.run(program, input=audio.T.tobytes(), stdout=subprocess.PIPE, check=True)
    tracks = np.frombuffer(done.stdout, np.float32).reshape(len(images), -1)
    agreement = unbraid.metrics.sdr(tracks, unbraid.separate(audio, RATE).sources).min()
    print(f"{len(tracks)} tracks agree with Python's to {agreement:.0f} dB")
    assert agreement >= least_db
