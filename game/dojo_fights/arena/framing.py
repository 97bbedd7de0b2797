"""Which part of a map the screen shows, how large, and where the fighters stand in it."""

from dataclasses import replace
from typing import NamedTuple

import pygame

from dojo_fights.arena.ground import Ground, find_ground
from dojo_fights.arena.model import ParsedMap, Point
from dojo_fights.arena.staging import CLOSEST, LOWEST_IN_VIEW, STANDING_AREA, ZOOMS, Staging, within
from dojo_fights.system.window import HEIGHT, SCREEN, WIDTH

_FLOOR, _APART = 276, 170  # Where the feet usually are.
_HIGHEST_IN_VIEW = 210  # Feet above this put a head behind the HUD.
_UNEVEN = 8  # Places that were clicked by eye differ in height by less.
_SPARE = 32  # Rows of tiles seldom add up to the screen's height exactly.
_ROOM_BEHIND = 80  # How far a fighter can be driven behind his place, unless the map says otherwise.
_FALL = 150  # What a knock-out needs behind him.
_STANCE = 30  # From a fighter's place to his back heel.
_ADD_A_PLACE = "choose Adjust in the preview, or insert a point in Tiled with the Class 'fighter' and the Name"


class Framing(NamedTuple):
    staging: Staging
    is_adjusted: bool  # Whether that is the player's choice.
    floor: tuple[int, int]  # The furthest left and right that a fighter can be driven.
    back: int  # How many layers are behind the fighters.
    warnings: list[str]


def frame(parsed: ParsedMap, chosen: Staging | None = None) -> Framing:
    found = {
        shape.name: (index, shape.box.midbottom)
        for index, layer in enumerate(parsed.layers)
        for shape in layer.shapes
        if shape.kind == "fighter" and shape.name in ("left", "right")
    }
    places = {name: place for name, (_, place) in sorted(found.items())}
    said = [f"{name} {x},{y}" for name, (x, y) in places.items()]
    said += [
        f"{name} {value[:20]}" for name in ("zoom", "room_behind") if (value := parsed.properties.values.get(name))
    ]
    basis = "; ".join(said)
    warnings: list[str] = []
    if chosen and chosen.basis == basis:
        staging, is_adjusted = chosen.panned(0, 0, parsed.area), True  # The map may have shrunk since.
    else:
        staging, is_adjusted = replace(_own_staging(parsed, places, warnings), basis=basis), False
    back = max((index + 1 for index, _ in found.values()), default=len(parsed.layers))
    return Framing(staging, is_adjusted, floor_of(staging, parsed.area), back, warnings)


def floor_of(staging: Staging, area: pygame.Rect) -> tuple[int, int]:
    """It always holds both places, and goes no further than leaves room to fall, on the map and on the screen."""
    area, left, right = _zoomed(area, staging.zoom), staging.left, staging.right
    first, last = max(0, area.left - staging.x) + _FALL, min(WIDTH, area.right - staging.x) - _FALL
    return min(left, max(left - staging.room, first)), max(right, min(right + staging.room, last))


def _own_staging(parsed: ParsedMap, places: dict[str, Point], warnings: list[str]) -> Staging:
    fit = min(WIDTH / parsed.area.w, HEIGHT / parsed.area.h)
    zoom = round(parsed.properties.number("zoom", within(int(fit + 0.5), 1, ZOOMS[-1]), ZOOMS[0], ZOOMS[-1]), 3)
    room = parsed.properties.whole("room_behind", _ROOM_BEHIND, 0, WIDTH)
    area = _zoomed(parsed.area, zoom)
    ground = None if places or _is_painted_for_us(parsed, area) else find_ground(parsed, zoom)
    gets = "stands on ground that the game has found" if ground else "gets the usual one"
    warnings += [
        f"there is no place for the {name} fighter, who {gets}; {_ADD_A_PLACE} '{name}'"
        for name in ("left", "right")
        if name not in places
    ]
    if ground:
        return _on_ground(ground, area, zoom, room)
    if not places:
        _, y = _corner(area, 0, area.y + (area.h if area.h > HEIGHT else (area.h - HEIGHT) / 2))
        x = area.x + (area.w - WIDTH) // 2
        return Staging(
            round(zoom * 1000), x, y, SCREEN.centerx - _APART // 2, SCREEN.centerx + _APART // 2, _FLOOR, room
        )
    step = pygame.Vector2(_APART, 0)
    first = pygame.Vector2(places["left"]) * zoom if "left" in places else pygame.Vector2(places["right"]) * zoom - step
    second = pygame.Vector2(places["right"]) * zoom if "right" in places else first + step
    middle = (first + second) / 2
    corner = _corner(area, middle.x - SCREEN.centerx, middle.y - _FLOOR)
    return Staging(round(zoom * 1000), *corner, *_stand(first - corner, second - corner, warnings), room)


def _is_painted_for_us(parsed: ParsedMap, area: pygame.Rect) -> bool:
    """The screen's size, with our lights or properties. Its floor is seen from above, so the top edge is too high."""
    fits = 0 <= area.w - WIDTH < _SPARE and 0 <= area.h - HEIGHT < _SPARE
    return fits and ("reflection" in parsed.properties.values or any(layer.shapes for layer in parsed.layers))


def _on_ground(ground: Ground, area: pygame.Rect, zoom: float, room: int) -> Staging:
    """The fighters stay on it and in view, even if the view must pass the map's edge."""
    length = ground.right - ground.left
    half = within(length - 2 * _STANCE, CLOSEST, _APART) // 2
    margin = min(length // 2, half + _FALL)
    middle = within(area.centerx, ground.left + margin, ground.right - margin)
    x, y = _corner(area, middle - SCREEN.centerx, ground.y - _FLOOR)
    x = middle - within(middle - x, STANDING_AREA.left + half, STANDING_AREA.right - half)
    y = ground.y - within(ground.y - y, _HIGHEST_IN_VIEW, _FLOOR)
    room = within(min(middle - ground.left, ground.right - middle) - half - _FALL, 0, room)
    return Staging(round(zoom * 1000), x, y, middle - x - half, middle - x + half, ground.y - y, room)


def _zoomed(area: pygame.Rect, zoom: float) -> pygame.Rect:
    return pygame.Rect([round(side * zoom) for side in area])


def _corner(area: pygame.Rect, x: float, y: float) -> Point:
    """As near to `x`, `y` as keeps a large map over all the screen, or a small one inside it."""

    def start(wanted: float, spare: int) -> int:
        return 0 if 0 <= spare < _SPARE else within(wanted, min(spare, 0), max(spare, 0))

    return area.x + start(x - area.x, area.w - WIDTH), area.y + start(y - area.y, area.h - HEIGHT)


def _stand(left: pygame.Vector2, right: pygame.Vector2, warnings: list[str]) -> tuple[int, int, int]:
    """The nearest two columns and row at which a fight works: level, on the screen, and with room to strike."""
    if left.x > right.x:
        left, right = right, left
        warnings.append("the place named 'left' is to the right of the one named 'right'; swap their names")
    if abs(left.y - right.y) > _UNEVEN:
        warnings.append("the fighters' places are not level, so both stand half way; give them the same Y")
    level = round((left.y + right.y) / 2)
    y = within(level, STANDING_AREA.top, STANDING_AREA.bottom)
    squeeze = max(0, CLOSEST - (right.x - left.x)) / 2
    first = within(left.x - squeeze, STANDING_AREA.left, STANDING_AREA.right - CLOSEST)
    second = within(right.x + squeeze, first + CLOSEST, STANDING_AREA.right)
    if (first, second, y) != (round(left.x), round(right.x), level):
        room = f"{CLOSEST} to {STANDING_AREA.width} screen pixels apart, and clear of the edges"
        warnings.append(f"the fighters have been moved to fit the screen; put their places {room}")
    if y > LOWEST_IN_VIEW:
        warnings.append(f"a fight's dice hide the fighters' feet; move their places up by {y - _FLOOR} screen pixels")
    return first, second, y
