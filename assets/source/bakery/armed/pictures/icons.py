"""Icons for weapons and armour, 24 pixels square, and the two missiles."""

from collections.abc import Callable

from bakery.armed.weapons import Forge, paint_arrow, paint_ball
from bakery.fighters.body.hands import paint_hand
from bakery.interface.canvas import LINEN, Canvas, Picture, stacked
from bakery.painting.geometry import disc, ribbon, spline, vec
from bakery.painting.palette import BASE, DEEP, LIGHT
from bakery.painting.pixels import grow


def _hands(forge: Forge) -> None:
    cuff = forge.bar("linen", (-11, 4), (-3, 3.6))
    forge.cel.shade(cuff & (forge.u % 2.83 < 0.7), -1)
    paint_hand(forge.cel, "fist", vec(-3, -3), 45, None, heavy=True)


def _hilt(forge: Forge, grip: str, guard: float, at: float = -7) -> None:
    forge.bar(grip, (-13, 1.2), (at, 1.2), tones=(2, 3))
    forge.bar("gold", (at - 1, guard), (at + 1, guard), tones=(2, 3, 4))
    forge.boss("gold", -12.7, 0, 1.8)


def _long_sword(forge: Forge) -> None:
    forge.blade((-7, 1.6), (12, 1.6), (15, 0.3))
    _hilt(forge, "wood", 4)


def _sabre(forge: Forge) -> None:
    forge.blade((-7, 1.6), (2, 2.3), (8, 3.6), (13, 0.4), curve=26)
    _hilt(forge, "crimson", 3)


def _great_sword(forge: Forge) -> None:
    steel = forge.blade((-5, 3), (10.5, 3.7), (15, 0.4))
    forge.cel.dye(steel & (abs(forge.v) < 0.5) & (forge.u < 8), "slate", 2)
    _hilt(forge, "crimson", 6.5, -5.5)


def _god_weapon(forge: Forge) -> None:
    blade = forge.bar("sky", (-6, 2.9), (9, 3), (15, 0.4), tones=(3, 4, 4, 3))
    forge.cel.dye(blade & (abs(forge.v) < 1), "linen", LIGHT)
    _hilt(forge, "ink", 4, -6)
    for side in (-1, 1):
        forge.cel.dye(forge.cel.fill(ribbon([forge.at(-6, 3 * side), forge.at(-2, 7.5 * side)], (3, 1))), "gold", BASE)
        forge.cel.dye(forge.cel.fill(disc(forge.at(5 + 2 * side, 7.5 * side), 1.2)), "sky", LIGHT)
    forge.boss("crimson", -6, 0, 1.8)


def _staff(forge: Forge) -> None:
    forge.bar("wood", (-13, 1.6), (13, 1.6))
    for start in (-13.6, 9.6):
        forge.bar("gold", (start, 2.2), (start + 4, 2.2))
    forge.bar("crimson", (-2.5, 1.6), (2.5, 1.6))


def _bow(forge: Forge) -> None:
    cel = forge.cel
    cel.dye(cel.stroke([forge.at(-3.5, -11), forge.at(-3.5, 11)]), "linen", 2)
    limb = [forge.at(u, v) for u, v in ((-2, -13), (-2, -10), (3, -6), (4.5, 0), (3, 6), (-2, 10), (-2, 13))]
    cel.part(ribbon(limb, (1.8, 3, 3.4, 3, 1.8)), "wood", bias=0.45, cast=0, line=None)
    forge.bar("gold", (-12, 0.5), (10, 0.5), tones=(4,))
    forge.bar("crimson", (-12, 2.2), (-7, 1.4), tones=(3, 4))
    forge.bar("linen", (8.5, 2.6), (14, 0.3))


def _iron_balls(forge: Forge) -> None:
    for u, v in ((3.5, 3.5), (-7, 1), (1, -7)):
        paint_ball(forge, u, v, 5.4)


def _armour(forge: Forge, plate: str, trim: str, shoulder: float, skirt: float) -> None:
    cel = forge.cel
    half = ((3, 9), (7, 9), (6.5, 1), (5.5, -3), (7 + shoulder / 2, -skirt), (0, -skirt - 0.5))
    outline = spline([(0, 5), *half, *((-x, y) for x, y in reversed(half[:-1]))], steps=1)
    body = cel.part(outline, plate, bias=0.3 if shoulder else -0.05)
    if shoulder:
        cel.shade(body & (cel.y % 3 < 1), -1)
        cel.dye(body & (cel.y < 1.5 - skirt), trim)
        for side in (-1, 1):
            pauldron = cel.part(disc((7.2 * side, 5.5), shoulder), plate, bias=0.4, cast=0)
            cel.dye(pauldron & (cel.y < 4), trim)
        cel.part(disc((0, 1.5), 2.6), "gold", bias=0.2, cast=0, line=DEEP)
    else:
        cel.dye(body & grow(~body) & (cel.y > 3) & (abs(cel.x) < 4), plate, LIGHT)
        cel.dye(body & (abs(cel.x) % 4 // 1 == 2) & (cel.y % 3 < 1), trim, LIGHT)
    cel.dye(body & (abs(cel.y + 3) < 1), "crimson")


def _heavy(forge: Forge) -> None:
    _armour(forge, "ink", "gold", 4.2, 10.5)
    for side in (-1, 1):
        forge.cel.part(ribbon([(7 * side, 7), (10.5 * side, 11)], (4, 1)), "gold", bias=0.3, cast=0, line=None)


_ICONS: dict[str, Callable[[Forge], None]] = {
    "hands": _hands,
    "long-sword": _long_sword,
    "sabre": _sabre,
    "great-sword": _great_sword,
    "god-weapon": _god_weapon,
    "staff": _staff,
    "bow": _bow,
    "iron-balls": _iron_balls,
    "light": lambda forge: _armour(forge, "wood", "gold", 0, 8),
    "medium": lambda forge: _armour(forge, "slate", "sky", 3.4, 9),
    "heavy": _heavy,
}


def _icon(paint: Callable[[Forge], None]) -> Picture:
    forge = Forge(45, 16)
    paint(forge)
    return Picture([forge.cel.surface(rim=None).subsurface(4, 4, 24, 24)])


def _missile(paint: Callable[[Forge], None], span: int, rows: tuple[int, ...]) -> Picture:
    """Its head is at the origin, with the air streaming behind."""
    forge, frames = Forge(0, 64), []
    paint(forge)
    for phase in range(2):
        air = Canvas(128, 128)
        for number, row in enumerate(rows):
            tail = span - 9 * ((number + phase) % 2)
            air.paint(air.line((-tail, row), (-8, row)), LINEN[2])
            air.paint(air.line((-tail / 2, row), (-8, row)), LINEN[4])
        frames.append(stacked(air.surface(), forge.cel.surface(rim=None)).subsurface(64 - span, 58, span + 2, 12))
    return Picture(frames, 50, (span, 6))


def pictures() -> dict[str, Picture]:
    return {
        **{f"icon_{name}": _icon(paint) for name, paint in _ICONS.items()},
        "arrow": _missile(lambda forge: paint_arrow(forge, -52, 52), 62, ()),
        "iron_ball": _missile(lambda forge: paint_ball(forge, -4, 0, 4.2), 34, (-3, 0, 2)),
    }
