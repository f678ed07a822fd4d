"""What a separation chose, and why."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any


class SeparationWarning(UserWarning):
    """The tracks were made, but another setting would probably make better ones."""


@dataclass(frozen=True)
class Summary(Mapping[str, Any]):
    """Its fields are also keys, so `dict(summary)` is ready for JSON."""

    mixture: str
    """"panned" or "room"."""
    method: str
    """The chain: "panned", "inverse", "room", "call", "single", "iva", "sparse" or "none"."""
    sources: int
    counted: bool
    window: int
    """In samples."""
    blocks: int
    iterations: int
    stopped: str
    cost: list[float]
    references: list[int]
    """The channel that each track is scaled to."""
    directions: list[dict[str, float]]
    """For each track, by how much the first channel leads the others: `delay_ms`, `level_db`."""
    devices: list[dict[str, Any]]
    """For each input file: its `name`, `channels`, `offset` in seconds and drift in `ppm`."""
    reasons: list[str]
    warnings: list[str]
    seconds: dict[str, float]
    """The time of each stage."""

    def __getitem__(self, key: str) -> Any:
        return vars(self)[key]

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))

    def inputs(self) -> list[str]:
        """For each track, the file and channel that it is heard at. Empty for an array."""
        names = [
            device["name"] + f", channel {c}" * (device["channels"] > 1)
            for device in self.devices
            for c in range(device["channels"])
        ]
        return [names[channel] for channel in self.references] if names else []

    def choices(self) -> list[str]:
        """A sentence for each."""
        count = f"{self.sources} source{'s' * (self.sources != 1)}"
        headline = f"{count} in a {self.mixture} mixture, by the {self.method} chain"
        if self.method not in ("inverse", "single"):
            headline += f" at a window of {self.window} samples"
        if not self.sources:
            headline = "No source, only a background"
        lines = [f"{headline}.", *self.reasons]
        if len(set(inputs := self.inputs())) > 1:
            lines += [f"Source {k} is heard at {name}." for k, name in enumerate(inputs, 1)]
        if self.iterations:
            lines.append(f"It stopped after {self.iterations} iterations, as {self.stopped}.")
        return lines

    def __str__(self) -> str:
        return "\n".join(self.choices() + [f"Warning: {warning}" for warning in self.warnings])


def warn_caller(messages: list[str]) -> None:
    """Issues warnings on behalf of a public function."""
    for message in messages:
        warnings.warn(message, SeparationWarning, stacklevel=3)
