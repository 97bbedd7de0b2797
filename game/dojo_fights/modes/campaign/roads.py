"""The roads on the map: where they run, and how they are drawn."""

import math
from collections.abc import Sequence
from itertools import combinations

import pygame

from dojo_fights.modes.campaign.story_screen import story_picture
from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim
from dojo_rules.campaign import City, Content

Point = tuple[int, int]

_BELOW = 4  # A road ends this far below a city's point.
_BEND, _WIGGLE = 0.13, 3
_DOT_PITCH = 7


def road_end(city: City) -> Point:
    return city.x, city.y + _BELOW


def along(start: City, end: City, share: float) -> Point:
    """A road bends, and is the same in both directions."""
    if start.id > end.id:
        return along(end, start, 1 - share)
    a, b = pygame.Vector2(road_end(start)), pygame.Vector2(road_end(end))
    across = (b - a).rotate(90)
    if across.x < across.y:  # Always to the north-east, which keeps it clear of other cities and of the rival's card.
        across = -across
    bend = across * _BEND * math.sin(math.pi * share)
    if across:
        bend += across.normalize() * _WIGGLE * math.sin(4 * math.pi * share)
    x, y = a.lerp(b, share) + bend
    return round(x), round(y)


def paint_map(content: Content, route: Sequence[City]) -> pygame.Surface:
    """The map with every road, and the way already walked in red."""
    image = story_picture("map").copy()
    dim(image, 0.12)
    network = [(city, content.city(road)) for city in content.cities for road in city.roads]
    # After a retreat, a city may have been reached from one that was won earlier than the last.
    came_from = {end.id: start for start, end in combinations(route, 2) if end.id in start.roads}
    walked = [(start, content.city(end)) for end, start in came_from.items()]
    for ways, colour, width in (
        (network, "#4c2632", 4),
        (network, "#c8a070", 2),
        (walked, theme.INK, 5),
        (walked, "#f5705a", 3),
    ):
        for start, end in ways:
            pygame.draw.lines(image, colour, False, [*_dots(start, end), road_end(end)], width)
    return image


def draw_open_road(surface: pygame.Surface, start: City, end: City, seconds: float, chosen: bool) -> None:
    """A road that is open. The dots of the `chosen` one move along it."""
    for at in _dots(start, end, seconds * 2 % 1 if chosen else 0):
        pygame.draw.circle(surface, theme.INK, at, 3)
        pygame.draw.circle(surface, theme.GOLD[4] if chosen else theme.GOLD[2], at, 2)


def _dots(start: City, end: City, offset: float = 0) -> list[Point]:
    count = max(1, round(math.dist(road_end(start), road_end(end)) / _DOT_PITCH))
    return [along(start, end, (dot + offset) / count) for dot in range(count)]
