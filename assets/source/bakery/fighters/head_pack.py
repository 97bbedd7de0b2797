"""Bakes one head: every expression about the neck, and its trailing hair at every sway about the root."""

from itertools import product
from pathlib import Path

import numpy as np

from bakery.fighters.heads.expressions import EXPRESSIONS
from bakery.fighters.heads.head import Head, paint_tail
from bakery.fighters.heads.look import Look, Tail
from bakery.fighters.pack import Cutout, Pack, point, trimmed
from bakery.fighters.pose import Pose
from bakery.fighters.schools import SCHOOLS
from bakery.fighters.skeleton import Build, Skeleton
from bakery.fighters.sway import Sway, hanging
from bakery.painting.cel import Cel

_TURNS = (0, 90)
_SWINGS, _CURLS = range(-126, 127, 9), range(-18, 19, 9)
_ON_THE_FLOOR = 34  # With the neck lower than this, hair lies flat.


def face_key(pose: Pose) -> str:
    return f"{pose.face} {pose.head_turn}"


def sway_key(sway: Sway, neck_height: float) -> str:
    """The nearest that is baked."""
    upper, lower = (-72, -72) if neck_height < _ON_THE_FLOOR else sway
    swing = min(_SWINGS, key=lambda step: abs(step - (upper + lower) / 2))
    return f"{swing} {min(_CURLS, key=lambda step: abs(step - (lower - upper) / 2))}"


def bake_head(look: Look, path: Path) -> None:
    pack, faces = Pack(), {}
    for face, turn in product(EXPRESSIONS, _TURNS):
        skeleton = Skeleton(Build(), SCHOOLS["wang"].standing.but(face=face, head_turn=turn))
        head = Head(look, skeleton)
        roots = [point(head.place(*tail.root) - skeleton.neck) for tail in look.tails]
        faces[face_key(skeleton.pose)] = {"picture": pack.add(_face(head, skeleton)), "roots": roots}
    tails = {
        f"{swing} {curl}": [pack.add(_tail(tail, (swing - curl, swing + curl))) for tail in look.tails]
        for swing, curl in product(_SWINGS, _CURLS)
    }
    pack.save(path, {"faces": faces, "tails": tails})


def _face(head: Head, skeleton: Skeleton) -> Cutout:
    x, y = skeleton.neck.astype(int).tolist()
    cel = Cel(80, 80, (40 - x, 40 + y))
    head.paint_face(cel)
    picture, (nape, radius) = cel.indices(), head.nape
    picture[~cel.painted & (np.hypot(cel.x - nape[0], cel.y - nape[1]) <= radius)] = 0  # No outline across the neck.
    return trimmed(picture, (40, 40))


def _tail(tail: Tail, sway: Sway) -> Cutout:
    room = int(tail.strand.length) + 9
    cel = Cel(2 * room, 2 * room, (room, room))
    paint_tail(cel, tail, hanging(tail.strand, sway), ~cel.painted)
    return trimmed(cel.indices(), cel.origin)
