"""Icons for weapons and armour, 24 pixels square, and the two missiles."""

from collections.abc import Callable

from bakery.armed.weapons import WeaponPainter, paint_arrow, paint_ball
from bakery.fighters.body.hands import paint_hand
from bakery.interface.canvas import LINEN, Picture, SpriteCanvas, stacked
from bakery.painting.geometry import disc, ribbon, spline, vec
from bakery.painting.palette import BASE, DEEP, LIGHT
from bakery.painting.pixels import grow


def _hands(painter: WeaponPainter) -> None:
    cuff = painter.bar("linen", (-11, 4), (-3, 3.6))
    painter.cel.shade(cuff & (painter.u % 2.83 < 0.7), -1)
    paint_hand(painter.cel, "fist", vec(-3, -3), 45, None, heavy=True)


def _feet(painter: WeaponPainter) -> None:
    cel = painter.cel
    shoe = [(-7, -1), (-8.5, -6), (-7, -8), (8, -8), (10.5, -4.5), (6, -4), (1, -1)]
    cel.part(spline(shoe, steps=1), "slate", bias=0.35)
    shin = cel.part(ribbon([(-4.5, 9), (-3, -1)], (9, 7)), "linen", bias=0.2, cast=0)
    cel.shade(shin & ((cel.y + cel.x / 2) % 3.5 < 1), -1)
    cel.dye(cel.fill(ribbon([(-7, -7.5), (8, -7.5)], (2, 2))), "linen", LIGHT)


def _hilt(painter: WeaponPainter, grip: str, guard: float, at: float = -7) -> None:
    painter.bar(grip, (-13, 1.2), (at, 1.2), tones=(2, 3))
    painter.bar("gold", (at - 1, guard), (at + 1, guard), tones=(2, 3, 4))
    painter.boss("gold", -12.7, 0, 1.8)


def _long_sword(painter: WeaponPainter) -> None:
    painter.blade((-7, 1.6), (12, 1.6), (15, 0.3))
    _hilt(painter, "wood", 4)


def _sabre(painter: WeaponPainter) -> None:
    painter.blade((-7, 1.6), (2, 2.3), (8, 3.6), (13, 0.4), curve=26)
    _hilt(painter, "crimson", 3)


def _great_sword(painter: WeaponPainter) -> None:
    steel = painter.blade((-5, 3), (10.5, 3.7), (15, 0.4))
    painter.cel.dye(steel & (abs(painter.v) < 0.5) & (painter.u < 8), "slate", 2)
    _hilt(painter, "crimson", 6.5, -5.5)


def _god_weapon(painter: WeaponPainter) -> None:
    blade = painter.bar("sky", (-6, 2.9), (9, 3), (15, 0.4), tones=(3, 4, 4, 3))
    painter.cel.dye(blade & (abs(painter.v) < 1), "linen", LIGHT)
    _hilt(painter, "ink", 4, -6)
    for side in (-1, 1):
        painter.cel.dye(
            painter.cel.fill(ribbon([painter.at(-6, 3 * side), painter.at(-2, 7.5 * side)], (3, 1))), "gold", BASE
        )
        painter.cel.dye(painter.cel.fill(disc(painter.at(5 + 2 * side, 7.5 * side), 1.2)), "sky", LIGHT)
    painter.boss("crimson", -6, 0, 1.8)


def _staff(painter: WeaponPainter) -> None:
    painter.bar("wood", (-13, 1.6), (13, 1.6))
    for start in (-13.6, 9.6):
        painter.bar("gold", (start, 2.2), (start + 4, 2.2))
    painter.bar("crimson", (-2.5, 1.6), (2.5, 1.6))


def _bow(painter: WeaponPainter) -> None:
    cel = painter.cel
    cel.dye(cel.stroke([painter.at(-3.5, -11), painter.at(-3.5, 11)]), "linen", 2)
    limb = [painter.at(u, v) for u, v in ((-2, -13), (-2, -10), (3, -6), (4.5, 0), (3, 6), (-2, 10), (-2, 13))]
    cel.part(ribbon(limb, (1.8, 3, 3.4, 3, 1.8)), "wood", bias=0.45, cast=0, line=None)
    painter.bar("gold", (-12, 0.5), (10, 0.5), tones=(4,))
    painter.bar("crimson", (-12, 2.2), (-7, 1.4), tones=(3, 4))
    painter.bar("linen", (8.5, 2.6), (14, 0.3))


def _iron_balls(painter: WeaponPainter) -> None:
    for u, v in ((3.5, 3.5), (-7, 1), (1, -7)):
        paint_ball(painter, u, v, 5.4)


def _armour(painter: WeaponPainter, plate: str, trim: str, shoulder: float, skirt: float) -> None:
    cel = painter.cel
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


def _heavy(painter: WeaponPainter) -> None:
    _armour(painter, "ink", "gold", 4.2, 10.5)
    for side in (-1, 1):
        painter.cel.part(ribbon([(7 * side, 7), (10.5 * side, 11)], (4, 1)), "gold", bias=0.3, cast=0, line=None)


_ICONS: dict[str, Callable[[WeaponPainter], None]] = {
    "hands": _hands,
    "feet": _feet,
    "long-sword": _long_sword,
    "sabre": _sabre,
    "great-sword": _great_sword,
    "god-weapon": _god_weapon,
    "staff": _staff,
    "bow": _bow,
    "iron-balls": _iron_balls,
    "light": lambda painter: _armour(painter, "wood", "gold", 0, 8),
    "medium": lambda painter: _armour(painter, "slate", "sky", 3.4, 9),
    "heavy": _heavy,
}


def _icon(paint: Callable[[WeaponPainter], None]) -> Picture:
    painter = WeaponPainter(45, 16)
    paint(painter)
    return Picture([painter.cel.surface(rim=None).subsurface(4, 4, 24, 24)])


def _missile(paint: Callable[[WeaponPainter], None], span: int, rows: tuple[int, ...]) -> Picture:
    """Its head is at the origin, with the air streaming behind."""
    painter, frames = WeaponPainter(0, 64), []
    paint(painter)
    for phase in range(2):
        air = SpriteCanvas(128, 128)
        for number, row in enumerate(rows):
            tail = span - 9 * ((number + phase) % 2)
            air.paint(air.line((-tail, row), (-8, row)), LINEN[2])
            air.paint(air.line((-tail / 2, row), (-8, row)), LINEN[4])
        frames.append(stacked(air.surface(), painter.cel.surface(rim=None)).subsurface(64 - span, 58, span + 2, 12))
    return Picture(frames, 50, (span, 6))


def pictures() -> dict[str, Picture]:
    return {
        **{f"icon_{name}": _icon(paint) for name, paint in _ICONS.items()},
        "arrow": _missile(lambda painter: paint_arrow(painter, -52, 52), 62, ()),
        "iron_ball": _missile(lambda painter: paint_ball(painter, -4, 0, 4.2), 34, (-3, 0, 2)),
    }
