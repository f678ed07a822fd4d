"""Draws the README's picture: the demo's meeting going in, and who spoke when coming out."""

from __future__ import annotations

import numpy as np
from matplotlib.figure import Figure

import unbraid
from unbraid.demo import RATE, in_room, in_turns, room_tone, voices


def main() -> None:
    audio = in_room(in_turns(voices())[0], [50, 0, -45], 4).sum(axis=0)
    audio += room_tone(audio.shape, audio.std() / 10)
    result = unbraid.separate(audio, RATE)
    rows = {"meeting.wav": audio[0], **dict(zip(result.labels, result.sources, strict=True))}
    rows["background"] = result.background
    figure = Figure((9, 2.7), layout="constrained")
    panels = figure.subplots(len(rows), sharex=True, sharey=True)
    colours = ["0.2", *(f"C{k}" for k in range(len(result.sources))), "0.6"]
    for axes, (name, samples), colour in zip(panels, rows.items(), colours, strict=True):
        axes.plot(np.arange(len(samples)) / RATE, samples, color=colour, linewidth=0.4)
        axes.set_ylabel(name, rotation=0, ha="right", va="center")
        axes.set(yticks=[], xlim=(0, len(samples) / RATE), frame_on=False)
        axes.tick_params(bottom=axes is panels[-1])
    for source, start, stop in result.turns:
        panels[1 + source].axvspan(start, stop, color=f"C{source}", alpha=0.15, linewidth=0)
    panels[-1].xaxis.set_major_formatter("{x:g} s")
    figure.savefig("docs/images/meeting.png", dpi=100)


if __name__ == "__main__":
    main()
