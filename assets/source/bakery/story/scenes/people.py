"""The people of the story: the fighters' rig, posed, dressed and lit for one picture."""

from dataclasses import dataclass, replace

import numpy as np
import pygame

from bakery.fighters.figure import paint_animation
from bakery.fighters.heads.look import Look, Patch
from bakery.fighters.moves.timeline import Animation, Beat
from bakery.fighters.pose import Arm, Leg, Limb, Pose
from bakery.fighters.schools import SCHOOLS
from bakery.painting.geometry import Vector, vec
from bakery.painting.palette import indexed_surface
from bakery.story.plate import Plate, edge, moved
from dojo_fights.ui.palette import dress

SIZE = (480, 200)
_MATERIALS = ("skin", "top", "trousers", "sash", "wrap", "hair")
_WHITE_BEARD = Patch(8, 15, ".hHGG.GGG hHGh111GG HGGGGGGGH hHGHGGHGh hHGHGGHGh .hGHGGHG. .hHGHGHG. .hHGHGGH. ..hGHGGh. "
                     "..hHGGHh. ..hHGHG.. ...hGHG.. ...hHGh.. ...hHG... ....HG... ....Gh... ....H....")  # fmt: skip


@dataclass(frozen=True)
class Role:
    school: str
    look: Look
    colours: str  # A ramp for each of _MATERIALS.


def monk(school: str, face: str, colours: str) -> Role:
    return Role(school, SCHOOLS[school].looks[face], colours)


WANG = monk("wang", "novice", "skin saffron saffron crimson linen ink")
TAJ = monk("taj", "topknot", "pale linen indigo crimson indigo ink")
KUNG = monk("kung", "beard", "tan jade jade gold crimson ink")
FATHER = Role("taj", replace(TAJ.look, over=(*TAJ.look.over, _WHITE_BEARD)), "skin linen linen gold gold linen")

# fmt: off
SEATED = Pose((0, 15), (0, 2), (20, 26), Arm(-13, -32), Arm(14, -29),
              Leg(-2, bend=-0.85), Leg(3, bend=0.85, toe=-1), "calm")
KNEELING = Pose((0, 33), (4, 8), (60, 56), Arm(22, -7, angle=0), Arm(19, -10, "blade"), Leg(-30, 12, -70), Leg(24))
WALKING = Pose((0, 62), (3, 5), (68, 55), Arm(-10, -33), Arm(14, -30), Leg(-22, 10, -28), Leg(20, 7, 12))
# fmt: on


class Actor:
    """A figure on a clear plate as large as the scene, with its feet at (x, y). `wind` blows hair and sash back."""

    def __init__(self, role: Role, pose: Pose, x: int, y: int, facing: int = 1, wind: int = 0) -> None:
        beats = [Beat(pose, 70, drift=wind)] * (8 if wind else 4)  # Cloth comes to rest in the last few.
        frame = paint_animation(SCHOOLS[role.school], Animation(beats), {"": role.look})[3]
        picture = indexed_surface(frame.pictures[""])
        dress(picture, dict(zip(_MATERIALS, role.colours.split(), strict=True)))
        clear = pygame.Surface(picture.size, pygame.SRCALPHA)
        clear.blit(picture)
        body, hands = Plate.from_surface(clear), Plate.from_surface(clear)
        hands.erase(~(frame.extremities["near"] | frame.extremities["far"]))
        self.body, self.hands = Plate(*SIZE), Plate(*SIZE)
        left = x - (frame.origin[0] if facing > 0 else body.width - frame.origin[0])
        for plate, piece in ((self.body, body), (self.hands, hands)):
            plate.paste(piece if facing > 0 else piece.mirrored(), left, y - frame.origin[1])
        self._skeleton, self._feet, self._facing = frame.skeleton, vec(x, y), facing

    def grip(self, limb: Limb) -> Vector:
        """The middle of a fist in the scene."""
        rows, columns = np.nonzero(self.hands.painted)
        wrist = self._feet + self._skeleton.limbs[limb].end * (self._facing, -1)
        near = np.hypot(columns - wrist[0], rows - wrist[1]) < 13
        return vec(columns[near].mean(), rows[near].mean())

    def hold(self, thing: Plate) -> "Actor":
        self.body.paste(thing)
        self.body.paste(self.hands)
        return self

    def shadow(self, scene: Plate, colour: str, reach: float = 0) -> "Actor":
        """A pool under the feet, drawn out sideways by `reach` pixels."""
        x, y = self._feet
        scene.wash(scene.oval(x + reach / 2, y - 1, 36 + abs(reach) / 2, 4), colour, 0.55)
        return self

    def enter(self, scene: Plate, ambient: str, rim: str, side: int) -> None:
        scene.paste(backlit(self.body, ambient, rim, side))


def backlit(figure: Plate, ambient: str, rim: str, side: int) -> Plate:
    """Dim a figure, more on the side away from the light, and draw a bright line inside its outline on the other."""
    whole = figure.painted
    inside = whole & ~edge(whole, side, 0) & ~edge(whole, 0, -1)
    figure.grade(ambient)
    figure.wash(whole & ~moved(whole, side * 4, -1), "1c1030", 0.25)
    figure.light(edge(inside, side * 3, -1), rim, 0.22)
    figure.wash(edge(inside, side, 0) | edge(inside, side, -1), rim, 0.8)
    return figure


def far_off(actor: Actor, scale: float) -> Plate:
    """The figure at a distance, where only its shape and the colours of its dress tell."""
    picture = actor.body.surface()
    small = Plate.from_surface(pygame.transform.scale_by(picture.subsurface(picture.get_bounding_rect()), scale))
    framed = Plate(small.width + 4, small.height + 2)
    framed.paste(small, 2, 2)
    return framed.outline("140c24")
