"""The trails of weapons: a crescent behind a swing, and speed lines beside a thrust."""

import numpy as np

from bakery.armed.atlas import Cutout, cel_around, cut, indices
from bakery.armed.rig import Rig
from bakery.armed.weapons import Weapon
from bakery.painting.geometry import Vector, heading, ribbon, vec
from bakery.painting.palette import BASE, LIGHT, RIM, SHADOW

_CHEST = vec(8, 80)
# Offset across the weapon, how far short of its point the streak stops, its length, width and tone.
_STREAKS = (
    (0, -5, 46, 9, SHADOW),
    (0, -4, 34, 6, LIGHT),
    (7, 12, 52, 2.6, LIGHT),
    (-7, 8, 62, 2.8, LIGHT),
    (12, 28, 38, 1.6, SHADOW),
    (-12, 24, 44, 1.6, RIM),
)


def crescent(weapon: Weapon, origins: list[Vector], aims: list[float]) -> Cutout:
    """It thickens from where the swing began to where the weapon is now."""
    share = np.linspace(0, 1, 24)
    # The hands go round the chest, not straight from one pose to the next.
    spokes = np.array([complex(*(origin - _CHEST)) for origin in origins])
    keys = np.linspace(0, 1, len(spokes))
    path = np.interp(share, keys, abs(spokes)) * np.exp(1j * np.interp(share, keys, np.unwrap(np.angle(spokes))))
    hands = _CHEST + np.stack([path.real, path.imag], 1)
    blades = np.array([heading(aim) for aim in np.interp(share, keys, aims)]) * weapon.length
    tips, swell = hands + blades, -blades * share[:, None] ** 1.4
    cel = cel_around(np.vstack([tips, hands]), 4)
    for depth, tone in ((0.5, RIM), (0.39, SHADOW), (0.27, BASE), (0.18, LIGHT)):
        cel.dye(cel.fill(np.vstack([tips, (tips + swell * depth)[::-1]])), weapon.trail, tone)
    for depth, start, tone in ((0, 0, BASE), (0.58, 0.55, SHADOW), (0.68, 0.7, RIM)):
        cel.dye(cel.stroke((tips + swell * depth)[int(len(tips) * start) :]), weapon.trail, tone)
    return cut(indices(cel, outlined=False), cel.origin)


def streaks(weapon: Weapon, rig: Rig) -> Cutout:
    cel = cel_around([rig.along(weapon.length), rig.along(weapon.length - 72)], 16)
    for offset, short, span, width, tone in _STREAKS:
        head = rig.along(weapon.length - short) + heading(rig.aim + 90) * offset
        tail = head - heading(rig.aim) * span
        cel.dye(cel.fill(ribbon([tail, head], (0.5, width * 0.5, width, 0.8))), weapon.trail, tone)
    return cut(indices(cel, outlined=False), cel.origin)
