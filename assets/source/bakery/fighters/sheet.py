"""Trims and packs frames into sheets, and describes them for the game, whose y runs down."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bakery.fighters.figure import PaintedFrame
from bakery.fighters.heads.head import head_centre
from bakery.fighters.moves.timeline import Animation
from bakery.fighters.pose import Limb
from bakery.painting.geometry import Vector, heading

_WIDTH = 2048
_GRIP = 5  # From the wrist to the middle of a fist.


@dataclass
class _Cutout:
    pictures: NDArray[np.uint8]  # [face, row, column]
    offset: tuple[int, int]
    place: tuple[int, int] = (0, 0)


class Sheets:
    """One brotherhood's sheets. Its faces share their rectangles, so each is trimmed to the widest hair."""

    def __init__(self, frames: Mapping[str, Sequence[PaintedFrame]]) -> None:
        self._frames = frames
        distinct: dict[tuple[bytes, tuple[int, ...]], _Cutout] = {}
        self._cutouts = {
            name: [
                distinct.setdefault((cutout.pictures.tobytes(), (*cutout.pictures.shape, *cutout.offset)), cutout)
                for cutout in map(_trimmed, strip)
            ]
            for name, strip in frames.items()
        }
        self.pictures = _packed(list(distinct.values()))

    def describe(self, targets: Mapping[str, Vector], animations: Mapping[str, Animation]) -> str:
        """The JSON that goes with the sheets, one frame a line."""
        entries = []
        for name, animation in animations.items():
            frames = self._frames[name]
            lines = ",\n".join(f"   {json.dumps(entry)}" for entry in map(_frame_entry, frames, self._cutouts[name]))
            facts: dict[str, Any] = {"contact": animation.contact, "zone": animation.zone}
            if animation.limb is not None and animation.contact is not None:
                facts["reach"] = _reach(frames[animation.contact], animation.limb)
            head = "".join(f'"{key}": {json.dumps(value)}, ' for key, value in facts.items() if value is not None)
            entries.append(f'  "{name}": {{{head}"frames": [\n{lines}]}}')
        points = json.dumps({zone: _point(target) for zone, target in targets.items()})
        return f'{{"targets": {points},\n "animations": {{\n' + ",\n".join(entries) + "}}\n"


def _trimmed(frame: PaintedFrame) -> _Cutout:
    pictures = np.array(list(frame.pictures.values()))
    rows, columns = np.nonzero(pictures.any(0))
    top, left = int(rows.min()), int(columns.min())
    offset = (left - frame.origin[0], top - frame.origin[1])
    return _Cutout(pictures[:, top : rows.max() + 1, left : columns.max() + 1], offset)


def _packed(cutouts: Sequence[_Cutout]) -> NDArray[np.uint8]:
    """Shelves, tallest first."""
    x = y = bottom = 0
    for cutout in sorted(cutouts, key=lambda cutout: -cutout.pictures.shape[1]):
        _, height, width = cutout.pictures.shape
        if x + width > _WIDTH:
            x, y = 0, bottom
        cutout.place = (x, y)
        x, bottom = x + width, max(bottom, y + height)
    sheets = np.zeros((len(cutouts[0].pictures), bottom, _WIDTH), np.uint8)
    for cutout in cutouts:
        (x, y), (_, height, width) = cutout.place, cutout.pictures.shape
        sheets[:, y : y + height, x : x + width] = cutout.pictures
    return sheets


def _frame_entry(frame: PaintedFrame, cutout: _Cutout) -> dict[str, Any]:
    beat, (_, height, width) = frame.beat, cutout.pictures.shape
    arms = (frame.skeleton.limbs["near"], frame.skeleton.limbs["far"])
    optional = {"dx": beat.dx, "air": beat.air, "cue": beat.cue}
    return {
        "rect": [*cutout.place, width, height],
        "offset": cutout.offset,
        "ms": beat.ms,
        **{key: value for key, value in optional.items() if value},
        "hands": [[*_point(arm.end + heading(arm.angle) * _GRIP), round(arm.angle)] for arm in arms],
        "head": _point(head_centre(frame.skeleton)),
    }


def _reach(frame: PaintedFrame, limb: Limb) -> list[int]:
    """The middle of the leading edge of the hand or shoe, outline included."""
    rows, columns = np.nonzero(frame.extremities[limb])
    edge = rows[columns >= columns.max() - 2]
    return [int(columns.max()) + 1 - frame.origin[0], round(float(edge.mean())) - frame.origin[1]]


def _point(point: Vector) -> list[int]:
    return [round(point[0]), -round(point[1])]
