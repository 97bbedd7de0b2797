"""The weapons, painted afresh at every angle. Each has its origin in the hand that holds it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from bakery.armed.atlas import Cutout, Indices, cel_around, cut, index, indices
from bakery.fighters.pose import Pair
from bakery.painting.geometry import Vector, disc, heading, ribbon, vec
from bakery.painting.palette import BASE, DEEP, LIGHT, SHADOW
from bakery.painting.pixels import Mask, grow

AIM_STEP = 10
CUTTING_POINT = 0.88  # A swung blade lands with this part of its length; a thrust, with its point.
BRACE = 11  # From a bow's grip to its slack string.
PULLS = {"nocked": 15, "half": 32, "drawn": 57}  # From the grip to the drawing hand.
_GLOW_PHASES = 3


class WeaponPainter:
    """A cel with a weapon's own axes: `u` runs to its point, and `v` from its edge to its back."""

    def __init__(self, aim: float, radius: int = 92) -> None:
        self.cel, self.aim = cel_around([(0, 0)], radius), aim
        cos, sin = heading(aim)
        # The nudge keeps pixel centres off the edges of upright and level shapes.
        self.u = self.cel.x * cos + self.cel.y * sin + 0.01
        self.v = self.cel.y * cos - self.cel.x * sin + 0.01
        self._lit = 1 if heading(aim + 90) @ vec(0.5, 0.8) >= 0 else -1

    def at(self, u: float, v: float = 0) -> Vector:
        return heading(self.aim) * u + heading(self.aim + 90) * v

    def bar(self, material: str, *profile: Pair, curve: float = 0, tones: Sequence[int] = (2, 3, 4)) -> Mask:
        """A rod with a `profile` of (u, half width), in bands of `tones` from its dark side to its lit one."""
        places, widths = zip(*profile, strict=True)
        across = (self.v - curve * np.maximum(self.u, 0) ** 2 / 1000) / np.interp(self.u, places, widths)
        mask: Mask = (self.u >= places[0]) & (self.u <= places[-1]) & (abs(across) <= 1)
        self.cel.dye(mask, material)
        bands = ((across[mask] * self._lit + 1) / 2 * len(tones)).astype(int).clip(0, len(tones) - 1)
        self.cel.tone[mask] = np.array(tones)[bands]
        return mask

    def blade(self, *profile: Pair, curve: float = 0) -> Mask:
        """Steel: a bright bevel and a dark one, crossed by a glint."""
        steel = self.bar("slate", *profile, curve=curve, tones=(SHADOW, BASE, LIGHT, LIGHT))
        self.cel.dye(steel & (self.cel.tone == LIGHT), "linen")
        self.cel.shade(steel, 1)
        glint = abs(self.u + self.v - profile[-1][0] * 0.62) < 2.2
        self.cel.dye(steel & glint, "linen", LIGHT)
        return steel

    def boss(self, material: str, u: float, v: float, radius: float) -> None:
        self.cel.part(disc(self.at(u, v), radius), material, bias=0.15, cast=0, line=None)

    def tassel(self, u: float, drop: float, width: float) -> None:
        """It hangs, however the weapon is turned."""
        root = self.at(u)
        cord = [root, root + self.at(-2) + vec(-1, -drop * 0.4), root + self.at(-2) + vec(-3, -drop)]
        self.cel.part(ribbon(cord, (1.4, 1.8, width, width * 0.7)), "crimson", bias=0.2, cast=0, line=None)


def _sword_hilt(painter: WeaponPainter) -> None:
    painter.tassel(-10, 15, 4)
    painter.bar("wood", (-8, 1.6), (6, 1.6))
    painter.boss("gold", -9, 0, 2.4)
    painter.bar("gold", (6, 5.6), (8, 5.6), (10.5, 2.4))


def _long_sword(painter: WeaponPainter) -> None:
    painter.blade((8, 2.1), (52, 1.9), (61, 0.5))
    _sword_hilt(painter)


def _sword_scabbard(painter: WeaponPainter) -> None:
    painter.bar("indigo", (10, 2.6), (62, 2.2), tones=(1, 2, 3))
    for start, end in ((10, 14), (27, 29), (56, 63)):
        painter.bar("gold", (start, 2.8), (end, 2.4))


def _sabre_hilt(painter: WeaponPainter) -> None:
    painter.tassel(-12, 12, 6)
    painter.bar("crimson", (-8, 1.7), (6, 1.7), tones=(1, 2))
    painter.boss("gold", -10, 0, 2.9)
    painter.bar("gold", (6, 4.8), (8.6, 4.8))


def _sabre(painter: WeaponPainter) -> None:
    painter.blade((8, 2.2), (28, 2.8), (43, 4.6), (50, 3), (56, 0.5), curve=2.9)
    _sabre_hilt(painter)


def _sabre_scabbard(painter: WeaponPainter) -> None:
    painter.bar("wood", (9, 2.8), (44, 4.2), (56, 2), curve=2.9, tones=(1, 2, 3))
    for profile in (((9, 3.2), (12, 3.2)), ((27, 3.8), (29, 3.8)), ((50, 3.4), (57, 1.6))):
        painter.bar("gold", *profile, curve=2.9)


def _great_sword(painter: WeaponPainter) -> None:
    steel = painter.blade((9, 4.6), (62, 5.8), (69, 5.2), (78, 0.6))
    painter.cel.dye(steel & (abs(painter.v) < 1.1) & (painter.u < 56), "slate", SHADOW)
    hilt = painter.bar("crimson", (-17, 2), (7, 2), tones=(1, 2, 3))
    painter.cel.shade(hilt & ((painter.u + painter.v) % 4 < 1.3), -1)
    painter.boss("slate", -19, 0, 3.4)
    painter.bar("gold", (6, 8), (7.5, 9.6), (10.5, 9.6), (11, 4), (14, 2), tones=(1, 2, 3, 3))


def _god_weapon(painter: WeaponPainter) -> None:
    blade = painter.bar("sky", (9, 5), (17, 5), (21, 3.4), (60, 4), (68, 5.2), (84, 0.5), tones=(3, 4, 4, 4))
    painter.cel.dye(blade & (abs(painter.v) < 1.9), "linen", LIGHT)
    painter.cel.dye(blade & (abs(painter.v) < 1) & (painter.u % 7 < 2.4) & (painter.u < 62), "sky", BASE)
    painter.bar("ink", (-17, 2), (7, 2))
    painter.boss("gold", -19, 0, 3.2)
    for side in (-1, 1):
        wing = ribbon([painter.at(7), painter.at(8, 7 * side), painter.at(17, 12 * side)], (6, 5, 1))
        painter.cel.part(wing, "gold", bias=0.2, cast=0, line=None)
    painter.boss("crimson", 9, 0, 2.6)


def _staff(painter: WeaponPainter) -> None:
    painter.bar("wood", (-62, 2), (62, 2))
    for side in (-1, 1):
        painter.bar("gold", *sorted(((53 * side, 2.6), (63 * side, 2.6))))
        painter.bar("crimson", *sorted(((46 * side, 2.2), (52 * side, 2.2))), tones=(2, 3))


def _thread(painter: WeaponPainter, start: Vector, end: Vector) -> Mask:
    """A long stroke needs points along the way, or it has gaps."""
    return painter.cel.stroke(np.linspace(start, end, 6))


def paint_arrow(painter: WeaponPainter, nock: float, span: float = 70) -> None:
    painter.cel.dye(_thread(painter, painter.at(nock), painter.at(nock + span - 4)), "wood", LIGHT)
    painter.bar("crimson", (nock + 2, 2.6), (nock + 7, 2.4), (nock + 11, 0.6), tones=(3, 4))
    painter.bar("linen", (nock + span - 8, 2.8), (nock + span, 0.5))


def _bow(painter: WeaponPainter, pull: float = 0) -> Indices:
    """The string has no outline, which would make a rope of it."""
    flex = max(pull - BRACE, 0) / (PULLS["drawn"] - BRACE)
    limb = [(1, 0), (1, 9), (-1 - 3 * flex, 21), (-9 - 9 * flex, 35 - 3 * flex), (-7 - 13 * flex, 46 - 4 * flex)]
    tips = []
    for side in (-1, 1):
        points = [painter.at(u, v * side) for u, v in limb]
        wood = painter.cel.part(ribbon(points, (4, 4.2, 3.4, 2.6, 2)), "wood", bias=0.3, cast=0, line=None)
        painter.cel.dye(wood & (abs(painter.v) > 37 - 3 * flex), "gold")
        painter.cel.dye(wood & (abs(abs(painter.v) - 9) < 2), "crimson")
        tips.append(painter.at(-BRACE - 9 * flex, (38 - 3 * flex) * side))
    if pull:
        paint_arrow(painter, -pull)
    pixels = indices(painter.cel, rim=False)
    for tip in tips:
        string = _thread(painter, tip, painter.at(-max(pull, BRACE)))
        pixels[string & ~painter.cel.painted] = index("linen", BASE)
    return pixels


def _quiver(painter: WeaponPainter) -> None:
    for v, u in ((-3, -10), (3, -8), (0, -13)):
        painter.cel.dye(painter.cel.stroke([painter.at(u, v), painter.at(8, v / 2)]), "wood", LIGHT)
        painter.cel.part(ribbon([painter.at(u, v), painter.at(u + 9, v)], (3, 3.6, 1)), "crimson", bias=0.4, cast=0)
    painter.bar("umber", (7, 4.8), (44, 3.8), (46, 2))
    for u in (7, 36):
        painter.bar("gold", (u, 5), (u + 2.5, 5))


def _slung_bow(painter: WeaponPainter) -> Indices:
    across = WeaponPainter(painter.aim - 90)
    shift = np.round(painter.at(26, -15)).astype(int)
    bow = np.roll(_bow(across), (-shift[1], shift[0]), (0, 1))
    _quiver(painter)
    quiver = indices(painter.cel, rim=False)
    return np.where(quiver > 0, quiver, bow)


def paint_ball(painter: WeaponPainter, u: float, v: float, radius: float = 3.6) -> None:
    centre = np.round(painter.at(u, v))
    painter.cel.part(disc(centre, radius), "slate", bias=0.1, cast=0)
    painter.cel.dye(painter.cel.fill(disc(centre + radius * 0.35, radius * 0.3)), "linen", LIGHT)


def _balls(painter: WeaponPainter) -> None:
    for u, v in ((5, 7), (5, -7), (9, 0)):
        paint_ball(painter, u, v)


def _pouch(painter: WeaponPainter) -> None:
    for v in (-2.5, 2.5):
        paint_ball(painter, 1, v, 3)
    painter.cel.part(ribbon([painter.at(2), painter.at(15)], (8, 11, 13, 11, 5)), "wood", bias=-0.1, cast=0, line=DEEP)
    painter.bar("gold", (3, 4.6), (4.6, 4.6))


def _painted(*steps: Callable[[WeaponPainter], None]) -> Callable[[WeaponPainter], Indices]:
    def paint(painter: WeaponPainter) -> Indices:
        for step in steps:
            step(painter)
        return indices(painter.cel, rim=False)

    return paint


def _glowing(painter: WeaponPainter, phase: int) -> Indices:
    """Light instead of an outline, with tongues of it that run towards the point."""
    pixels = _painted(_god_weapon)(painter)
    blade = painter.cel.painted & (painter.u > 18)
    wave = np.sin((painter.u / 17 - phase / _GLOW_PHASES + np.sign(painter.v) * 0.2) * 2 * np.pi)
    first = grow(blade)
    second = grow(first)
    tongues = (grow(second) & (wave > 0.1)) | (grow(grow(second)) & (wave > 0.75))
    pixels[tongues & (pixels == 0)] = index("indigo", BASE)
    pixels[second & ~first & ~painter.cel.painted] = index("sky", SHADOW)
    pixels[first & ~painter.cel.painted] = index("sky", BASE)
    for mote in range(4):
        place = painter.at(22 + mote * 15 + phase * 5, (9 + phase) * (-1) ** mote)
        pixels[painter.cel.fill(disc(place, 1.3 - phase * 0.25))] = index("sky", LIGHT)
    return pixels


def _slung_staff(painter: WeaponPainter) -> None:
    painter.u -= 30
    _staff(painter)


@dataclass(frozen=True)
class Weapon:
    length: float  # From its origin to its point.
    states: Mapping[
        str, Callable[[WeaponPainter], Indices]
    ]  # "held" may come in phases; "left" stays behind when it is drawn.
    trail: str = "linen"


WEAPONS = {
    "long-sword": Weapon(
        61,
        {
            "held0": _painted(_long_sword),
            "stowed": _painted(_sword_scabbard, _sword_hilt),
            "left": _painted(_sword_scabbard),
        },
    ),
    "sabre": Weapon(
        56,
        {
            "held0": _painted(_sabre),
            "stowed": _painted(_sabre_scabbard, _sabre_hilt),
            "left": _painted(_sabre_scabbard),
        },
    ),
    "great-sword": Weapon(78, {"held0": _painted(_great_sword), "stowed": _painted(_great_sword)}),
    "god-weapon": Weapon(
        84,
        {
            **{f"held{phase}": partial(_glowing, phase=phase) for phase in range(_GLOW_PHASES)},
            "stowed": partial(_glowing, phase=0),
        },
        "sky",
    ),
    "staff": Weapon(63, {"held0": _painted(_staff), "stowed": _painted(_slung_staff)}),
    "bow": Weapon(
        12,
        {
            "held0": _bow,
            **{state: partial(_bow, pull=pull) for state, pull in PULLS.items()},
            "stowed": _slung_bow,
            "left": _painted(_quiver),
        },
    ),
    "iron-balls": Weapon(10, {"held0": _painted(_balls), "stowed": _painted(_pouch), "left": _painted(_pouch)}),
}


def cutouts(weapon: Weapon) -> dict[str, Cutout]:
    """By "state:aim". A bow is only ever bent towards the foe."""
    pieces = {}
    for state, paint in weapon.states.items():
        for aim in range(-60, 70, AIM_STEP) if state in PULLS else range(0, 360, AIM_STEP):
            painter = WeaponPainter(aim)
            pieces[f"{state}:{aim % 360}"] = cut(paint(painter), painter.cel.origin)
    return pieces
