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


class Forge:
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


def _sword_hilt(forge: Forge) -> None:
    forge.tassel(-10, 15, 4)
    forge.bar("wood", (-8, 1.6), (6, 1.6))
    forge.boss("gold", -9, 0, 2.4)
    forge.bar("gold", (6, 5.6), (8, 5.6), (10.5, 2.4))


def _long_sword(forge: Forge) -> None:
    forge.blade((8, 2.1), (52, 1.9), (61, 0.5))
    _sword_hilt(forge)


def _sword_scabbard(forge: Forge) -> None:
    forge.bar("indigo", (10, 2.6), (62, 2.2), tones=(1, 2, 3))
    for start, end in ((10, 14), (27, 29), (56, 63)):
        forge.bar("gold", (start, 2.8), (end, 2.4))


def _sabre_hilt(forge: Forge) -> None:
    forge.tassel(-12, 12, 6)
    forge.bar("crimson", (-8, 1.7), (6, 1.7), tones=(1, 2))
    forge.boss("gold", -10, 0, 2.9)
    forge.bar("gold", (6, 4.8), (8.6, 4.8))


def _sabre(forge: Forge) -> None:
    forge.blade((8, 2.2), (28, 2.8), (43, 4.6), (50, 3), (56, 0.5), curve=2.9)
    _sabre_hilt(forge)


def _sabre_scabbard(forge: Forge) -> None:
    forge.bar("wood", (9, 2.8), (44, 4.2), (56, 2), curve=2.9, tones=(1, 2, 3))
    for profile in (((9, 3.2), (12, 3.2)), ((27, 3.8), (29, 3.8)), ((50, 3.4), (57, 1.6))):
        forge.bar("gold", *profile, curve=2.9)


def _great_sword(forge: Forge) -> None:
    steel = forge.blade((9, 4.6), (62, 5.8), (69, 5.2), (78, 0.6))
    forge.cel.dye(steel & (abs(forge.v) < 1.1) & (forge.u < 56), "slate", SHADOW)
    hilt = forge.bar("crimson", (-17, 2), (7, 2), tones=(1, 2, 3))
    forge.cel.shade(hilt & ((forge.u + forge.v) % 4 < 1.3), -1)
    forge.boss("slate", -19, 0, 3.4)
    forge.bar("gold", (6, 8), (7.5, 9.6), (10.5, 9.6), (11, 4), (14, 2), tones=(1, 2, 3, 3))


def _god_weapon(forge: Forge) -> None:
    blade = forge.bar("sky", (9, 5), (17, 5), (21, 3.4), (60, 4), (68, 5.2), (84, 0.5), tones=(3, 4, 4, 4))
    forge.cel.dye(blade & (abs(forge.v) < 1.9), "linen", LIGHT)
    forge.cel.dye(blade & (abs(forge.v) < 1) & (forge.u % 7 < 2.4) & (forge.u < 62), "sky", BASE)
    forge.bar("ink", (-17, 2), (7, 2))
    forge.boss("gold", -19, 0, 3.2)
    for side in (-1, 1):
        wing = ribbon([forge.at(7), forge.at(8, 7 * side), forge.at(17, 12 * side)], (6, 5, 1))
        forge.cel.part(wing, "gold", bias=0.2, cast=0, line=None)
    forge.boss("crimson", 9, 0, 2.6)


def _staff(forge: Forge) -> None:
    forge.bar("wood", (-62, 2), (62, 2))
    for side in (-1, 1):
        forge.bar("gold", *sorted(((53 * side, 2.6), (63 * side, 2.6))))
        forge.bar("crimson", *sorted(((46 * side, 2.2), (52 * side, 2.2))), tones=(2, 3))


def _thread(forge: Forge, start: Vector, end: Vector) -> Mask:
    """A long stroke needs points along the way, or it has gaps."""
    return forge.cel.stroke(np.linspace(start, end, 6))


def paint_arrow(forge: Forge, nock: float, span: float = 70) -> None:
    forge.cel.dye(_thread(forge, forge.at(nock), forge.at(nock + span - 4)), "wood", LIGHT)
    forge.bar("crimson", (nock + 2, 2.6), (nock + 7, 2.4), (nock + 11, 0.6), tones=(3, 4))
    forge.bar("linen", (nock + span - 8, 2.8), (nock + span, 0.5))


def _bow(forge: Forge, pull: float = 0) -> Indices:
    """The string has no outline, which would make a rope of it."""
    flex = max(pull - BRACE, 0) / (PULLS["drawn"] - BRACE)
    limb = [(1, 0), (1, 9), (-1 - 3 * flex, 21), (-9 - 9 * flex, 35 - 3 * flex), (-7 - 13 * flex, 46 - 4 * flex)]
    tips = []
    for side in (-1, 1):
        points = [forge.at(u, v * side) for u, v in limb]
        wood = forge.cel.part(ribbon(points, (4, 4.2, 3.4, 2.6, 2)), "wood", bias=0.3, cast=0, line=None)
        forge.cel.dye(wood & (abs(forge.v) > 37 - 3 * flex), "gold")
        forge.cel.dye(wood & (abs(abs(forge.v) - 9) < 2), "crimson")
        tips.append(forge.at(-BRACE - 9 * flex, (38 - 3 * flex) * side))
    if pull:
        paint_arrow(forge, -pull)
    pixels = indices(forge.cel, rim=False)
    for tip in tips:
        string = _thread(forge, tip, forge.at(-max(pull, BRACE)))
        pixels[string & ~forge.cel.painted] = index("linen", BASE)
    return pixels


def _quiver(forge: Forge) -> None:
    for v, u in ((-3, -10), (3, -8), (0, -13)):
        forge.cel.dye(forge.cel.stroke([forge.at(u, v), forge.at(8, v / 2)]), "wood", LIGHT)
        forge.cel.part(ribbon([forge.at(u, v), forge.at(u + 9, v)], (3, 3.6, 1)), "crimson", bias=0.4, cast=0)
    forge.bar("umber", (7, 4.8), (44, 3.8), (46, 2))
    for u in (7, 36):
        forge.bar("gold", (u, 5), (u + 2.5, 5))


def _slung_bow(forge: Forge) -> Indices:
    across = Forge(forge.aim - 90)
    shift = np.round(forge.at(26, -15)).astype(int)
    bow = np.roll(_bow(across), (-shift[1], shift[0]), (0, 1))
    _quiver(forge)
    quiver = indices(forge.cel, rim=False)
    return np.where(quiver > 0, quiver, bow)


def paint_ball(forge: Forge, u: float, v: float, radius: float = 3.6) -> None:
    centre = np.round(forge.at(u, v))
    forge.cel.part(disc(centre, radius), "slate", bias=0.1, cast=0)
    forge.cel.dye(forge.cel.fill(disc(centre + radius * 0.35, radius * 0.3)), "linen", LIGHT)


def _balls(forge: Forge) -> None:
    for u, v in ((5, 7), (5, -7), (9, 0)):
        paint_ball(forge, u, v)


def _pouch(forge: Forge) -> None:
    for v in (-2.5, 2.5):
        paint_ball(forge, 1, v, 3)
    forge.cel.part(ribbon([forge.at(2), forge.at(15)], (8, 11, 13, 11, 5)), "wood", bias=-0.1, cast=0, line=DEEP)
    forge.bar("gold", (3, 4.6), (4.6, 4.6))


def _painted(*painters: Callable[[Forge], None]) -> Callable[[Forge], Indices]:
    def paint(forge: Forge) -> Indices:
        for painter in painters:
            painter(forge)
        return indices(forge.cel, rim=False)

    return paint


def _glowing(forge: Forge, phase: int) -> Indices:
    """Light instead of an outline, with tongues of it that run towards the point."""
    pixels = _painted(_god_weapon)(forge)
    blade = forge.cel.painted & (forge.u > 18)
    wave = np.sin((forge.u / 17 - phase / _GLOW_PHASES + np.sign(forge.v) * 0.2) * 2 * np.pi)
    first = grow(blade)
    second = grow(first)
    tongues = (grow(second) & (wave > 0.1)) | (grow(grow(second)) & (wave > 0.75))
    pixels[tongues & (pixels == 0)] = index("indigo", BASE)
    pixels[second & ~first & ~forge.cel.painted] = index("sky", SHADOW)
    pixels[first & ~forge.cel.painted] = index("sky", BASE)
    for mote in range(4):
        place = forge.at(22 + mote * 15 + phase * 5, (9 + phase) * (-1) ** mote)
        pixels[forge.cel.fill(disc(place, 1.3 - phase * 0.25))] = index("sky", LIGHT)
    return pixels


def _slung_staff(forge: Forge) -> None:
    forge.u -= 30
    _staff(forge)


@dataclass(frozen=True)
class Weapon:
    length: float  # From its origin to its point.
    states: Mapping[str, Callable[[Forge], Indices]]  # "held" may come in phases; "left" stays behind when it is drawn.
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
            forge = Forge(aim)
            pieces[f"{state}:{aim % 360}"] = cut(paint(forge), forge.cel.origin)
    return pieces
