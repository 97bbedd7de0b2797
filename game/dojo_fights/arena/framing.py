"""Which part of a map the screen shows, how large, and where the fighters stand in it."""

from typing import NamedTuple

import pygame

from dojo_fights.arena.model import ParsedMap, Point
from dojo_fights.system.window import HEIGHT, SCREEN, WIDTH

_FLOOR, _APART = 276, 170  # Where the feet usually are.
_LOWEST_IN_VIEW = 292  # A fight's dice cover the rest.
_STANDING_AREA = pygame.Rect(60, 150, 520, 190)  # Where a whole fighter is on the screen.
_CLOSEST = 120
_UNEVEN = 8  # Places that were clicked by eye differ in height by less.
_SPARE = 32  # Rows of tiles seldom add up to the screen's height exactly.
_ROOM_BEHIND = 80  # How far a fighter can be driven behind his place, unless the map says otherwise.
_FALL = 150  # What a knock-out needs behind him.
_ADD_A_PLACE = "insert a point in a visible object layer, and set its Class to 'fighter' and its Name to"


class Framing(NamedTuple):
    zoom: float
    corner: Point  # Of the screen, in the zoomed map.
    left: Point
    right: Point
    floor: tuple[int, int]  # The furthest left and right that a fighter can be driven.
    back: int  # How many layers are behind the fighters.
    warnings: list[str]


def frame(parsed: ParsedMap) -> Framing:
    fit = min(WIDTH / parsed.size[0], HEIGHT / parsed.size[1])
    zoom = parsed.properties.number("zoom", max(1, int(fit + 0.5)), 0.25, 16)
    width, height = round(parsed.size[0] * zoom), round(parsed.size[1] * zoom)
    found = {
        shape.name: (index, pygame.Vector2(shape.box.midbottom) * zoom)
        for index, layer in enumerate(parsed.layers)
        for shape in layer.shapes
        if shape.kind == "fighter" and shape.name in ("left", "right")
    }
    warnings = [
        f"there is no place for the {name} fighter, who gets the usual one; {_ADD_A_PLACE} '{name}'"
        for name in ("left", "right")
        if name not in found
    ]
    if not found:
        corner = ((width - WIDTH) // 2, _start(height if height > HEIGHT else (height - HEIGHT) / 2, height, HEIGHT))
        left, right = ((SCREEN.centerx + way * _APART // 2, _FLOOR) for way in (-1, 1))
        return Framing(
            zoom, corner, left, right, _floor(parsed, left, right, corner, width), len(parsed.layers), warnings
        )
    step = pygame.Vector2(_APART, 0)
    first = found["left"][1] if "left" in found else found["right"][1] - step
    second = found["right"][1] if "right" in found else first + step
    middle = (first + second) / 2
    corner = (_start(middle.x - SCREEN.centerx, width, WIDTH), _start(middle.y - _FLOOR, height, HEIGHT))
    left, right = _stand(first - corner, second - corner, warnings)
    floor = _floor(parsed, left, right, corner, width)
    return Framing(zoom, corner, left, right, floor, max(index for index, _ in found.values()) + 1, warnings)


def _floor(parsed: ParsedMap, left: Point, right: Point, corner: Point, width: int) -> tuple[int, int]:
    """It always holds both places, and goes no further than leaves room to fall, on the map and on the screen."""
    room = parsed.properties.whole("room_behind", _ROOM_BEHIND, 0, WIDTH)
    first, last = max(0, -corner[0]) + _FALL, min(WIDTH, width - corner[0]) - _FALL
    return min(left[0], max(left[0] - room, first)), max(right[0], min(right[0] + room, last))


def _start(wanted: float, length: int, window: int) -> int:
    """As near to `wanted` as keeps a large map over all the window, or a small one inside it."""
    spare = length - window
    return 0 if 0 <= spare < _SPARE else round(pygame.math.clamp(wanted, min(spare, 0), max(spare, 0)))


def _stand(left: pygame.Vector2, right: pygame.Vector2, warnings: list[str]) -> tuple[Point, Point]:
    """The nearest places at which a fight works: on one level, on the screen, and with room to strike."""
    if left.x > right.x:
        left, right = right, left
        warnings.append("the place named 'left' is to the right of the one named 'right'; swap their names")
    if abs(left.y - right.y) > _UNEVEN:
        warnings.append("the fighters' places are not level, so both stand half way; give them the same Y")
    level = round((left.y + right.y) / 2)
    y = min(max(level, _STANDING_AREA.top), _STANDING_AREA.bottom)
    squeeze = max(0, _CLOSEST - (right.x - left.x)) / 2
    first = round(pygame.math.clamp(left.x - squeeze, _STANDING_AREA.left, _STANDING_AREA.right - _CLOSEST))
    second = round(pygame.math.clamp(right.x + squeeze, first + _CLOSEST, _STANDING_AREA.right))
    if (first, second, y) != (round(left.x), round(right.x), level):
        room = f"{_CLOSEST} to {_STANDING_AREA.width} screen pixels apart, and clear of the edges"
        warnings.append(f"the fighters have been moved to fit the screen; put their places {room}")
    if y > _LOWEST_IN_VIEW:
        warnings.append(f"a fight's dice hide the fighters' feet; move their places up by {y - _FLOOR} screen pixels")
    return (first, y), (second, y)
