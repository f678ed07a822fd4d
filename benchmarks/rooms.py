"""Rooms simulated by pyroomacoustics' image method."""

from __future__ import annotations

import numpy as np
import pyroomacoustics as pra

from unbraid.demo import RATE

from .harness import Array


def around_a_table(
    random: np.random.Generator, seats: int, microphones: int, echo_seconds: float
) -> list[Array]:
    """For each seat, (microphones, taps). The microphones are on a circle 10 cm across."""
    size, centre = [6.5, 5, 3], np.array([3.1, 2.6, 0.8])
    absorption, order = pra.inverse_sabine(echo_seconds, size)
    room = pra.ShoeBox(size, fs=RATE, materials=pra.Material(absorption), max_order=order)
    ring = 0.05 * np.exp(2j * np.pi * np.arange(microphones) / microphones)
    room.add_microphone_array(centre[:, None] + [ring.real, ring.imag, 0 * ring.real])
    for seat in 1.3 * np.exp(2j * np.pi * (np.arange(seats) + random.random()) / seats):
        room.add_source(centre + np.array([seat.real, seat.imag, 0.4]))
    room.compute_rir()
    taps = min(len(response) for heard in room.rir for response in heard)
    return [np.array([heard[seat][:taps] for heard in room.rir]) for seat in range(seats)]
