"""What the default settings make of each case when told nothing."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

import unbraid

from .harness import heading, load_cases, row


def run(cases: list[Path]) -> None:
    table: Counter[tuple[int, int]] = Counter()
    right_kinds = 0
    for case in load_cases(cases):
        summary = unbraid.separate(case.audio, case.rate).summary
        right_kind = (summary.mixture == "panned") == (case.suite == "panned")
        if summary.sources != len(case.truth) or not right_kind:
            print(f"{case.suite}/{case.name}: {summary.choices()[0]}")
        right_kinds += right_kind
        table[len(case.truth), summary.sources] += 1
    numbers = range(1, 1 + max(max(pair) for pair in table))
    heading("True", *(f"found {found}" for found in numbers))
    for true in sorted({true for true, _ in table}):
        row(true, *(table[true, found] or "" for found in numbers))
    right = sum(table[number, number] for number in numbers)
    print(
        f"\nOf {table.total()} cases, the count is right in {right} and the kind in {right_kinds}."
    )
