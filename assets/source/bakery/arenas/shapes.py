"""Outlines for the props that are painted on cels."""

from bakery.painting.geometry import Curve, disc


def ellipse(x: float, y: float, across: float, up: float) -> Curve:
    return disc((0, 0), 1) * (across, up) + (x, y)
