"""Where the camera looks and where words go, so that the faces of a giant and a child both stay in sight."""

from typing import NamedTuple

import pygame

from dojo_fights.stage.actor import Actor
from dojo_fights.stage.camera import Camera
from dojo_fights.stage.effects import Callout
from dojo_fights.stage.sheets import Point
from dojo_fights.system.window import SCREEN

_RING = pygame.Rect(0, 0, SCREEN.w, 296)  # What the cards leave.
_HEAD = 14  # From its middle, with a little air.
_ART_FACE_Y, _HIGHEST_FACE_Y = 140, 36
_FACES_Y, _UNDER_DICE_Y, _OVER_CARDS_Y = 158, 146, 280
_HIGHEST_WORD_Y = 154
_SPARK = 36  # The reach of its rays.


class Shot(NamedTuple):
    subject: Point
    shown_at: Point
    zoom: int = 2


def art_shot(attacker: Actor) -> Shot:
    """On the pose that he will hold, with room for any leap on the way to it."""
    frames = attacker.animation.frames[: max(1, attacker.animation.contact - 1)]
    x, y = attacker.at(frames[-1].head)
    highest = min(attacker.at(frame.head)[1] for frame in frames)
    return Shot((x, min(y, highest + (_ART_FACE_Y - _HIGHEST_FACE_Y) // 2)), (SCREEN.centerx, _ART_FACE_Y))


def evade_shot(attacker: Actor, defender: Actor) -> Shot | None:
    """Both faces, between the dice and the cards. None if they are too far apart for that."""
    higher, lower = sorted(_face(actor)[1] for actor in (attacker, defender))
    y = min(_FACES_Y, _OVER_CARDS_Y - 2 * (lower - higher))
    return Shot((round((attacker.x + defender.x) / 2), higher), (SCREEN.centerx, y)) if y >= _UNDER_DICE_Y else None


def knock_out_shot(attacker: Actor, victim: Actor, blow: Point, closest: int) -> Shot:
    """Both faces and the blow, as close as they allow."""
    xs, ys = zip(_face(attacker), _face(victim), blow, strict=True)
    width, height = (max(along) - min(along) + 2 * _HEAD for along in (xs, ys))
    zoom = max(2, min(closest, SCREEN.w // width, _RING.h // height))
    return Shot(((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2), _RING.center, zoom)


def clear_of_face(victim: Actor, blow: Point) -> Point:
    """Where the spark of a knock-out goes: short of a blow to the head, and well under a head that a blow bows."""
    x, y = blow
    return x + 10 * victim.facing, y if victim.animation.zone == "high" else max(y, _face(victim)[1] + _SPARK)


def beside(camera: Camera, actor: Actor, bound_for: int, width: int) -> Point:
    """A place on the screen for a word about him: at his back, since the dice are over his head."""
    heads = [frame.head for frame in actor.animation.frames]
    back = min(round(actor.x), bound_for, key=lambda x: x * actor.facing)
    back += min(-26, min(x for x, _ in heads) - _HEAD) * actor.facing
    x, y = camera.on_screen((back, actor.y - actor.body.height))
    half = width // 2 + 4
    x -= half * actor.facing
    on_screen = min(max(x, half), SCREEN.w - half)
    if on_screen != x:  # With his back to the wall, it goes under his chin.
        y = camera.on_screen((back, actor.y + max(y for _, y in heads) + _HEAD))[1] + Callout.RISE
    return on_screen, max(y, _HIGHEST_WORD_Y)


def _face(actor: Actor) -> Point:
    return actor.at(actor.frame.head)
