"""Reads the baked fighters as sets of pixels, placed as the game places them."""

import json
from functools import cache

import pygame

from dojo_fights.system.paths import ASSETS

MONKS = json.loads((ASSETS / "monks.json").read_text(encoding="utf-8"))
MATERIALS = json.loads((ASSETS / "palette.json").read_text(encoding="utf-8"))["materials"]
BROTHERHOODS = ("wang", "taj", "kung")
FACES = sorted({(monk["brotherhood"], monk["face"]) for monk in MONKS})
STRIKES = ("punch_high", "punch_mid", "kick_high", "kick_mid")
REACTIONS = tuple(f"{kind}_{zone}" for kind in ("block", "shrug", "dodge", "ko") for zone in ("high", "mid"))
OVERLAP = 3
_PLAIN_FACE = {"wang": "novice", "taj": "topknot", "kung": "jolly"}


@cache
def description(brotherhood):
    return json.loads((ASSETS / "fighters" / f"{brotherhood}.json").read_text(encoding="utf-8"))


@cache
def sheet(brotherhood, face):
    return pygame.image.load(ASSETS / "fighters" / f"{brotherhood}-{face}.png")


def animation(brotherhood, name):
    return description(brotherhood)["animations"][name]


def frames(brotherhood, name):
    return animation(brotherhood, name)["frames"]


def contact_frame(brotherhood, name):
    return frames(brotherhood, name)[animation(brotherhood, name)["contact"]]


def duration(strip):
    return sum(frame["ms"] for frame in strip)


def pixels(brotherhood, frame, materials=MATERIALS):
    """The frame's pixels of those materials, relative to the origin."""
    indices = pygame.image.tobytes(sheet(brotherhood, _PLAIN_FACE[brotherhood]).subsurface(frame["rect"]), "P")
    wanted = {1 + 6 * MATERIALS.index(material) + tone for material in materials for tone in range(6)}
    (left, top), width = frame["offset"], frame["rect"][2]
    return {(left + at % width, top + at // width) for at, index in enumerate(indices) if index in wanted}


def separation(attacker, strike, defender):
    blow = animation(attacker, strike)
    return blow["reach"][0] + description(defender)["targets"][blow["zone"]][0] - OVERLAP


def opposite(points, distance):
    """Mirrored, with the origin that far to the right."""
    return {(distance - 1 - x, y) for x, y in points}


def near(points, centre, radius):
    return {(x, y) for x, y in points if max(abs(x - centre[0]), abs(y - centre[1])) <= radius}
