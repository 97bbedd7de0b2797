"""Keeping the labels in a row off each other."""

from collections.abc import Sequence
from statistics import fmean

from dojo_fights.system.window import SCREEN


def spaced(wanted: Sequence[int], pitch: int) -> list[int]:
    """Centres at least `pitch` apart, in the same order and as near those `wanted` as the screen allows."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    runs: list[list[int]] = []  # Of labels that touch. Each votes for where an unbroken row would start.
    for rank, place in enumerate(order):
        runs.append([wanted[place] - rank * pitch])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    last = SCREEN.w + pitch // 2 - pitch * len(wanted)
    starts = [max(pitch // 2, min(last, round(fmean(run)))) for run in runs for _ in run]
    centres = {place: start + rank * pitch for rank, (place, start) in enumerate(zip(order, starts, strict=True))}
    return [centres[place] for place in range(len(wanted))]
