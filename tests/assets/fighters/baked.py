"""Reads the baked fighters as masks, placed as the game places them."""

from functools import lru_cache

import pygame

from dojo_fights.stage.sheets import body, figure
from dojo_fights.system.paths import ASSETS

BODIES = sorted(path.stem for path in (ASSETS / "fighters" / "bodies").glob("*.zip"))
HEADS = sorted(path.stem for path in (ASSETS / "fighters" / "heads").glob("*.zip"))
ZONES = ("high", "mid", "low")
STRIKES = ("punch_high", "punch_mid", "punch_rising", "kick_high", "kick_mid", "kick_low")
SURVIVED = tuple(f"{kind}_{zone}" for kind in ("block", "parry", "shrug", "dodge") for zone in ZONES)
KNOCKOUTS = ("ko_high", "ko_mid", "ko_low", "ko_high_launch", "ko_mid_crumple")
OVERLAP = 3
ORIGIN = (200, 230)


def frames(name, animation):
    return body(name).animations[animation].frames


def contact_frame(animation):
    return animation.frames[animation.contact]


@lru_cache(maxsize=512)
def _mask(name, assembly, head, distance):
    image, (left, top) = figure(name, head, assembly)
    if distance is not None:
        image, left = pygame.transform.flip(image, True, False), distance - left - image.width
    placed = pygame.Mask((480, 240))
    placed.draw(pygame.mask.from_surface(image), (ORIGIN[0] + left, ORIGIN[1] + top))
    return placed


def shape(name, frame, head="novice", opposite=None):
    """With `opposite`, mirrored and that far to the right."""
    return _mask(name, frame.assembly, head, opposite)


def near(mask, point, radius):
    corner = (ORIGIN[0] + point[0] - radius, ORIGIN[1] + point[1] - radius)
    return mask.overlap(pygame.Mask((2 * radius + 1, 2 * radius + 1), fill=True), corner) is not None


def likeness(a, b):
    shared = a.overlap_area(b, (0, 0))
    return shared / (a.count() + b.count() - shared)


def soles(name, frame, origin=0):
    mask = shape(name, frame)
    return {x + origin for x in range(-80, 100) if mask.get_at((ORIGIN[0] + x, ORIGIN[1]))}
