"""Turns animations into what the game reads: for each frame, a list of parts from back to front.

A part is "kind x y number". For a "piece", and for the far hand when "open" or "shut" round a second weapon, the
number is a piece's. For the rest it is an aim: "held" or a bow's pull places the leading weapon, "off" a second one,
and "back", "hip" and "belt" whatever is stowed there. They are text so that the game parses only the frames it shows.
"""

from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np

from bakery.armed import smears
from bakery.armed.atlas import cel_around, cut
from bakery.armed.moves.style import Style
from bakery.armed.pieces import Layers, Pieces
from bakery.armed.rig import Rig, fist, stepped
from bakery.armed.weapons import CUTTING_POINT, PULLS, WEAPONS
from bakery.fighters.body.trunk import knot_of
from bakery.fighters.figure import paint_smear
from bakery.fighters.heads.head import head_centre
from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation, Beat, Smear
from bakery.fighters.pose import ZONE_HEIGHT, Limb
from bakery.fighters.skeleton import Skeleton
from bakery.fighters.sway import Sway, sways
from bakery.painting.geometry import Vector, angle_of, heading, length, perp, vec

Part: TypeAlias = str


_EXTREMITY = {"near": 11, "far": 11, "back": 8, "lead": 8}  # How far a hand or a shoe goes beyond its joint.


def _point(point: Vector) -> tuple[int, int]:
    return round(point[0]), -round(point[1])


def _part(kind: str, at: Vector, number: int) -> Part:
    x, y = _point(at)
    return f"{kind} {x} {y} {number}"


class Puppet:
    def __init__(self, school: School) -> None:
        self.pieces = Pieces(school)
        self._school = school

    def describe(self, style: Style, animations: dict[str, Animation]) -> dict[str, Any]:
        stance = animations["idle"].beats[0].pose
        return {
            "targets": {zone: _point(self._school.target(zone)) for zone in ZONE_HEIGHT},
            "animations": {
                name: {
                    **self._animation(style, animation),
                    "leaves": not animation.loops and animation.beats[0].pose == stance,
                    "returns": not animation.loops and animation.beats[-1].pose == stance,
                }
                for name, animation in animations.items()
            },
        }

    def _animation(self, style: Style, animation: Animation) -> dict[str, Any]:
        rigs = [Rig(self._school.build, style, beat.pose) for beat in animation.beats]
        sash = sways([knot_of(rig.skeleton) for rig in rigs], animation)
        hair = sways([rig.skeleton.neck + vec(0, 8) for rig in rigs], animation)
        frames = [self._frame(style, *each) for each in zip(animation.beats, rigs, sash, hair, strict=True)]
        entry: dict[str, Any] = {"frames": frames}
        if animation.contact is not None:
            entry |= {"contact": animation.contact, "zone": animation.zone}
            if animation.limb is not None:
                entry["reach"] = _reaches(
                    style, animation.limb, animation.beats[animation.contact], rigs[animation.contact]
                )
        return entry

    def _frame(self, style: Style, beat: Beat, rig: Rig, sash: Sway, hair: Sway) -> dict[str, Any]:
        skeleton, pieces = rig.skeleton, self.pieces
        pose, core = skeleton.pose, pieces.core(skeleton)
        spine = angle_of(skeleton.trunk(0, 8) - skeleton.trunk(0, 38))
        far_upper, far_fore, _ = self._arm(skeleton, "far")
        near_upper, near_fore, near_hand = self._arm(skeleton, "near")
        far_hand = self._far_hand(skeleton)
        weapon = [_part(_state(style, rig), rig.origin, rig.aim)] if rig.holding else []
        head, masked = _part("piece", skeleton.neck, pieces.head(skeleton)), _hides_face(style, rig)
        behind = pose.grip.behind >= 0.5
        gripping = (rig.two_handed or (rig.holding and style.hand == "far")) and not behind
        parts = [
            *([_part("piece", vec(0, 0), self._smear(style, beat.smear, rig))] if beat.smear else []),
            _part("back", skeleton.trunk(-11 * skeleton.build.chest - 10, 46), stepped(spine + 22)),
            _part("piece", skeleton.neck, pieces.hair(skeleton, hair)),
            far_upper,
            *([] if pose.far.over else [far_fore]),
            *(weapon if behind else []),
            *([] if pose.far.over or gripping else far_hand),
            _part("hip", skeleton.trunk(9 * skeleton.build.belly + 4, 12), stepped(spine - 55 if spine < -40 else 0)),
            _part("piece", vec(0, 0), core),
            _part("belt", skeleton.surface((-5, 6))[0], stepped(spine / 2 - 45)),
            _part("piece", knot_of(skeleton), pieces.sash(sash)),
            *([] if masked else [head]),
            *([far_fore] if pose.far.over else []),
            *(far_hand if pose.far.over and not gripping else []),
            near_upper,
            near_fore,
            *([] if behind else weapon),
            *(far_hand if gripping else []),
            near_hand,
            *([head] if masked else []),
        ]
        cutout = pieces.layers["body"][str(core)]
        optional = {"dx": beat.dx, "air": beat.air, "cue": beat.cue}
        return {
            "ms": beat.ms,
            **{key: value for key, value in optional.items() if value},
            "box": [*cutout.offset, *cutout.pixels.shape[::-1]],
            "head": _point(head_centre(skeleton)),
            "parts": ",".join(parts),
        }

    def _arm(self, skeleton: Skeleton, limb: Limb) -> tuple[Part, Part, Part]:
        chain = skeleton.limbs[limb]
        shoulder, elbow, wrist = np.round([chain.root, chain.middle, chain.end])
        towards_neck = skeleton.trunk(0, 34)[0] - shoulder[0]
        inward = int(np.sign(towards_neck)) if abs(towards_neck) > 5 and limb == "near" else 0
        return (
            _part("piece", shoulder, self.pieces.upper_arm(skeleton, elbow - shoulder, inward)),
            _part("piece", elbow, self.pieces.forearm(skeleton, wrist - elbow)),
            _part("piece", wrist, self.pieces.hand(getattr(skeleton.pose, limb), chain.angle)),
        )

    def _far_hand(self, skeleton: Skeleton) -> list[Part]:
        chain, arm = skeleton.limbs["far"], skeleton.pose.far
        shut = replace(arm, hand="fist", angle=None)
        # A second weapon stands up from a hand held out, points ahead from one that hangs, and lies flat on the floor.
        aim = float(np.interp(chain.angle, (-180, -130, -90, 0, 90, 180), (-190, -150, -40, 30, 70, 170)))
        aim = 180 if chain.end[1] < 16 else aim
        return [
            _part("off", fist(Skeleton(skeleton.build, skeleton.pose.but(far=shut)), "far"), stepped(aim)),
            _part("open", chain.end, self.pieces.hand(arm, chain.angle)),
            _part("shut", chain.end, self.pieces.hand(shut, chain.angle)),
        ]

    def _smear(self, style: Style, smear: Smear, rig: Rig) -> int:
        def paint() -> Layers:
            if not style.swung:
                cel = cel_around([(-70, 0), (110, 150)], 4)
                return {"body": cut(paint_smear(cel, self._school, rig.skeleton, smear), cel.origin)}
            if not smear.arcs:
                return {name: smears.streaks(WEAPONS[name], rig) for name in style.weapons}
            poses = [*smear.path, rig.skeleton.pose]
            origins = [Rig(self._school.build, style, pose).origin for pose in poses]
            aims = [pose.grip.aim for pose in poses]
            return {name: smears.crescent(WEAPONS[name], origins, aims) for name in style.weapons}

        return self.pieces.piece((style.weapons, smear, rig.skeleton.pose), paint)


def _hides_face(style: Style, rig: Rig) -> bool:
    """Whether a raised arm or the weapon would cover the face, and so must pass behind the head."""
    if _state(style, rig) != "held":
        return False
    face = head_centre(rig.skeleton) - rig.origin
    # A bow's limbs lie across its aim.
    along = heading(rig.aim + style.flat)
    crossed = rig.holding and abs(face @ perp(along)) < 11 and length(face) < 64
    return crossed or rig.skeleton.pose.near.y > 8


def _state(style: Style, rig: Rig) -> str:
    if "bow" in style.weapons and rig.two_handed:
        return min(PULLS, key=lambda state: abs(PULLS[state] + rig.skeleton.pose.grip.spread))
    return "held"


def _reaches(style: Style, limb: Limb, beat: Beat, rig: Rig) -> dict[str, tuple[int, int]]:
    """Where a blow lands with each of the style's weapons."""
    if style.swung:
        share = CUTTING_POINT if beat.smear and beat.smear.arcs and beat.cue == "shout" else 1
        return {name: _point(rig.along(WEAPONS[name].length * share)) for name in style.weapons}
    return dict.fromkeys(style.weapons or ("hands",), _point(rig.skeleton.limbs[limb].end + vec(_EXTREMITY[limb], 0)))
