"""One self-contained HTML page that shows what a separation did."""

from __future__ import annotations

import io
from base64 import b64encode
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import soundfile

from .._arguments import Floats
from ..summary import Summary
from ..turns import Turn
from . import plots

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SHOWN_SECONDS = 30
"""Of a longer recording, the page holds the start."""

_STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; max-width: 62rem; margin: 1.5rem auto;
       padding: 0 1rem; color: #1c1c1c; background: #fff }
h1 { font-size: 1.5rem; margin-bottom: .2rem; overflow-wrap: anywhere }
h2 { font-size: 1.05rem; margin: 0 }
img { max-width: 100% }
audio { height: 2rem }
header { display: flex; flex-wrap: wrap; gap: 1rem; align-items: center; margin-top: .8rem }
header span { flex: 1 }
.pair { display: flex; flex-wrap: wrap; gap: 1rem }
.quiet, header span { color: #595959 }
.warning { background: #fff3cd; padding: .4rem .7rem; border-radius: .3rem }
"""


@dataclass(frozen=True)
class Shown:
    """The sound of a recording and of its parts. Each may stop after SHOWN_SECONDS."""

    mixture: Floats
    tracks: Floats
    background: Floats
    rate: float
    seconds: float
    """Of the whole recording."""


def _address(kind: str, data: io.BytesIO) -> str:
    return f"data:{kind};base64,{b64encode(data.getvalue()).decode()}"


def _picture(figure: Figure, description: str) -> str:
    data = io.BytesIO()
    figure.savefig(data, format="png", metadata={"Software": None})
    return f'<img alt="{description}" src="{_address("image/png", data)}">'


def _player(samples: Floats, rate: float) -> str:
    data = io.BytesIO()
    soundfile.write(data, samples, round(rate), "PCM_16", format="WAV")
    return f'<audio controls src="{_address("audio/wav", data)}"></audio>'


def _place(summary: Summary, track: int) -> str:
    direction = summary.directions[track]
    delay = f"{direction['delay_ms']:+.2f} ms, " if summary.mixture == "room" else ""
    return (
        f"{delay}{direction['level_db']:+.1f} dB towards the first channel; "
        f"as channel {summary.references[track]} hears it"
    )


def _rows(
    mixture: Floats, tracks: Floats, background: Floats, rate: float, summary: Summary
) -> str:
    """All share one gain and one colour scale, so that they can be compared."""
    channel = min(summary.references, default=int(np.argmax(mixture.any(axis=1))))
    signals = np.vstack([mixture[channel], tracks, background])
    signals = signals * 0.9 / (np.abs(signals).max() or 1)
    spectra, hertz = plots.spectra_of(signals, rate)
    peak, seconds = np.abs(spectra).max() or 1, signals.shape[1] / rate
    labels = [("Mixture", f"channel {channel} of {len(mixture)}, counted from 0")]
    labels += [(f"Source {k + 1}", _place(summary, k)) for k in range(len(tracks))]
    labels += [("Background", "all that no source accounts for")]
    return "".join(
        f"<section><header><h2>{title}</h2><span>{note}</span>{_player(signal, rate)}</header>"
        f"{_picture(plots.spectrogram(spectrum, hertz, seconds, peak), 'Spectrogram')}</section>"
        for (title, note), signal, spectrum in zip(labels, signals, spectra, strict=True)
    )


def write_report(
    path: Path, names: list[str], shown: Shown, turns: list[Turn], summary: Summary
) -> None:
    rate = shown.rate
    length = min(shown.mixture.shape[1], round(SHOWN_SECONDS * rate))
    level = float(np.abs(shown.mixture[:, :length]).max()) or 1
    mixture, tracks, background = (
        audio[..., :length] / level for audio in (shown.mixture, shown.tracks, shown.background)
    )
    timeline = directions = ""
    if summary.sources:
        figure = plots.timeline(turns, summary.sources, shown.seconds)
        timeline = f"<section><h2>Who sounds when</h2>{_picture(figure, 'Timeline')}</section>"
        spectra, hertz = plots.spectra_of(mixture, rate)
        figure = plots.directions(spectra, plots.spectra_of(tracks, rate)[0], hertz, summary)
        picture = _picture(figure, "Loud points by direction")
        directions = f"<section><h2>Directions</h2>{picture}</section>"
    course = "<p>This chain does not iterate.</p>"
    if summary.cost:
        course = _picture(plots.convergence(summary.cost), "Cost against iteration")
    title = escape(", ".join(names))
    headline, *choices = summary.choices()
    times = ", ".join(f"{stage} {seconds:.2f} s" for stage, seconds in summary.seconds.items())
    cut = (
        f" The tracks below are the first {SHOWN_SECONDS} s."
        if length >= SHOWN_SECONDS * rate
        else ""
    )
    page = f"""<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} - unbraid</title><style>{_STYLE}</style></head><body>
<h1>{title}</h1><p>{escape(headline)}{cut}</p>
{"".join(f'<p class="warning">{escape(line)}</p>' for line in summary.warnings)}
<ul>{"".join(f"<li>{escape(line)}</li>" for line in choices)}</ul>
{timeline}
{_rows(mixture, tracks, background, rate, summary)}
<div class="pair">
{directions}
<section><h2>Convergence</h2>{course}</section></div>
<p class="quiet">Time: {times}.</p></body></html>
"""
    path.write_text(page, encoding="utf-8", errors="replace")
