"""A body cut into pieces that many frames share. A piece may have a cut-out on each of several layers: the body
itself, what each suit of armour adds to it, each face, and each weapon's smear."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace

import numpy as np

from bakery.armed.armour import SUITS, Suit, paint_bracer, paint_harness, paint_pauldron
from bakery.armed.atlas import Cutout, Indices, cel_around, cut, indices
from bakery.fighters.body.arms import paint_to_wrist, paint_upper_arm
from bakery.fighters.body.hands import paint_hand
from bakery.fighters.body.legs import paint_leg
from bakery.fighters.body.trunk import paint_knot, paint_sash, paint_trunk
from bakery.fighters.figure import SASH_ENDS
from bakery.fighters.heads.head import Head
from bakery.fighters.moves.school import School
from bakery.fighters.pose import Arm
from bakery.fighters.skeleton import Chain, Skeleton
from bakery.fighters.sway import Sway, hanging
from bakery.painting.cel import Cel
from bakery.painting.geometry import Vector, disc, vec
from bakery.painting.palette import SHADOW, TONES
from bakery.painting.pixels import Mask

Layers = Mapping[str, Cutout]

_ORIGIN = vec(0, 0)


class Pieces:
    """Each method returns a piece's number, and paints it only the first time."""

    def __init__(self, school: School) -> None:
        self.layers: dict[str, dict[str, Cutout]] = defaultdict(dict)
        self._school = school
        self._numbers: dict[Hashable, int] = {}

    def piece(self, key: Hashable, paint: Callable[[], Layers]) -> int:
        if key not in self._numbers:
            self._numbers[key] = len(self._numbers)
            for layer, cutout in paint().items():
                self.layers[layer][str(self._numbers[key])] = cutout
        return self._numbers[key]

    def core(self, skeleton: Skeleton) -> int:
        """Legs and trunk, about the fighter's origin."""
        pose = skeleton.pose

        def paint() -> Layers:
            legs = (skeleton.limbs["lead"], skeleton.limbs["back"])
            cel = cel_around([skeleton.neck, skeleton.hip, *(p for leg in legs for p in (leg.middle, leg.end))], 27)
            paint_leg(cel, skeleton, legs[0], pose.lead, 0)
            paint_leg(cel, skeleton, legs[1], pose.back, -0.02)
            skin = paint_trunk(cel, skeleton)
            cel.shade(skin & cel.fill(disc(skeleton.trunk(3, 46), 7.5)), -1)  # The chin's shadow.
            self._school.costume.paint(cel, skeleton)
            paint_sash(cel, skeleton, ())
            return _armoured(cel, lambda over, suit: paint_harness(over, suit, skeleton), indices)

        return self.piece((pose.hip, pose.lean, pose.yaw, pose.back, pose.lead, pose.roll), paint)

    def upper_arm(self, skeleton: Skeleton, elbow: Vector, inward: int) -> int:
        """About the shoulder. `inward` is the side on which the neck lies, where the arm melts into the trunk."""

        def paint() -> Layers:
            chain, cel, girth = Chain(_ORIGIN, elbow, elbow), cel_around([_ORIGIN, elbow], 21), skeleton.build.arm
            cel.part(disc(elbow, 4 * girth), "skin")  # Its outline serves the forearm too.
            paint_upper_arm(cel, skeleton, chain, self._school.costume.sleeved, 0)
            seam = cel.fill(disc(vec(5 * inward, 1), 4.6 * girth)) & ~cel.painted & (inward != 0)
            return _armoured(
                cel,
                lambda over, suit: paint_pauldron(over, suit, skeleton, chain),
                lambda done: _softened(done, seam) if done is cel else indices(done),
            )

        return self.piece(("upper arm", *elbow, inward), paint)

    def forearm(self, skeleton: Skeleton, wrist: Vector) -> int:
        """About the elbow, where it has no outline."""

        def paint() -> Layers:
            chain, cel = Chain(_ORIGIN, _ORIGIN, wrist), cel_around([_ORIGIN, wrist], 12)
            paint_to_wrist(cel, skeleton, chain, 0)
            elbow = cel.fill(disc(_ORIGIN, 5.3 * skeleton.build.arm))
            return _armoured(
                cel,
                lambda over, suit: paint_bracer(over, suit, skeleton, chain),
                lambda done: np.where(elbow & ~done.painted, 0, indices(done)).astype(np.uint8),
            )

        return self.piece(("forearm", *wrist), paint)

    def hand(self, arm: Arm, forearm: float) -> int:
        """About the wrist."""
        forearm = round(forearm / 45) * 45

        def paint() -> Layers:
            cel = cel_around([_ORIGIN], 20)
            paint_hand(cel, arm.hand, _ORIGIN, forearm, arm.angle, heavy=self._school.build.arm > 1.2)
            return {"body": cut(_softened(cel, cel.fill(disc(_ORIGIN, 3.2)) & ~cel.painted), cel.origin)}

        return self.piece((replace(arm, x=0, y=0, bend=0, over=False), forearm), paint)

    def sash(self, sway: Sway) -> int:
        """About the knot."""

        def paint() -> Layers:
            cel = cel_around([_ORIGIN], 36)
            paint_knot(cel, _ORIGIN, [hanging(strand, sway) for strand in SASH_ENDS])
            return {"body": cut(indices(cel), cel.origin)}

        return self.piece(("sash", sway), paint)

    def head(self, skeleton: Skeleton) -> int:
        """About the neck."""

        def paint() -> Layers:
            layers = {}
            for face, look in self._school.looks.items():
                cel, head = cel_around([skeleton.neck], 34), Head(look, skeleton)
                head.paint_face(cel)
                nape = cel.fill(disc(head.place(5, 19), 3.5)) & ~cel.painted
                layers[face] = cut(_softened(cel, nape), (34, 34))
            return layers

        return self.piece(("head", skeleton.pose.face, skeleton.pose.head_turn), paint)

    def hair(self, skeleton: Skeleton, sway: Sway) -> int:
        """What trails from the head, about the neck."""

        def paint() -> Layers:
            layers = {}
            for face, look in self._school.looks.items():
                if look.tails:
                    cel, head = cel_around([skeleton.neck], 64), Head(look, skeleton)
                    head.paint_tails(cel, [head.place(*tail.root) + hanging(tail.strand, sway) for tail in look.tails])
                    layers[face] = cut(indices(cel), (64, 64))
            return layers

        angle = Head(next(iter(self._school.looks.values())), skeleton).angle
        return self.piece(("hair", angle, sway), paint)


def _softened(cel: Cel, seam: Mask) -> Indices:
    """The finished piece, with shadow instead of an outline along the seam where it joins another."""
    pixels = indices(cel)
    seam = seam & (pixels > 0)
    pixels[seam] = (pixels[seam] - 1) // TONES * TONES + 1 + SHADOW
    return pixels


def _armoured(cel: Cel, arm: Callable[[Cel, Suit], None], finish: Callable[[Cel], Indices]) -> Layers:
    """The bare piece, and only the pixels that each suit changes."""
    bare = finish(cel)
    layers = {"body": cut(bare, cel.origin)}
    for name, suit in SUITS.items():
        over = cel.copy()
        arm(over, suit)
        pixels = finish(over)
        layers[name] = cut(np.where(pixels == bare, 0, pixels).astype(np.uint8), cel.origin)
    return layers
