"""Motion smears, in the cool tones of linen. They go behind the fighter and have no outline."""

from collections.abc import Sequence

import numpy as np

from bakery.fighters.skeleton import Chain
from bakery.painting.cel import Cel
from bakery.painting.geometry import length, perp, ribbon, spline, unit
from bakery.painting.palette import LIGHT, RIM, SHADOW

# Offset across the limb, how far short of its end the streak stops, its share of the limb's length, width and tone.
_STREAKS = (
    (7, 0, 0.8, 3.2, LIGHT),
    (-7.5, -2, 0.95, 3.6, LIGHT),
    (11, 6, 0.5, 1.6, SHADOW),
    (-12, 6, 0.7, 1.8, SHADOW),
    (-16, 14, 0.4, 1.4, RIM),
)


def paint_arc(cel: Cel, sweep: Sequence[Chain]) -> None:
    """A crescent that thickens along the path of a swung limb."""
    tips = spline([chain.end + unit(chain.end - chain.middle) * 7 for chain in sweep], closed=False, steps=10)
    pivots = spline([chain.root for chain in sweep], closed=False, steps=10)
    swell = np.linspace(0, 1, len(tips))[:, None] ** 1.3 * (pivots - tips)
    for depth, tone in ((0.42, RIM), (0.31, SHADOW), (0.19, LIGHT)):
        cel.dye(cel.fill(np.vstack([tips, (tips + swell * depth)[::-1]])), "linen", tone)
    for depth, start, tone in ((0, 0.1, SHADOW), (0.5, 0.5, SHADOW), (0.62, 0.65, RIM)):
        cel.dye(cel.stroke((tips + swell * depth)[int(len(tips) * start) :]), "linen", tone)


def paint_thrust(cel: Cel, limb: Chain, extended: Chain, girth: float) -> None:
    """Speed lines beside a limb that is driven straight out to `extended`."""
    along, span = unit(extended.end - extended.root), length(limb.end - limb.root)
    for offset, short, share, width, tone in _STREAKS:
        head = limb.end + along * (5 - short) + perp(along) * offset * girth
        tail = head - along * span * share + perp(along) * offset * 0.25
        cel.dye(cel.fill(ribbon([tail, head], (0.5, width * 0.5, width, 0.8))), "linen", tone)
