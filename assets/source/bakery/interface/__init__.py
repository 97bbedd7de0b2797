"""The font, lettering, dice, icons and effects."""

from pathlib import Path

from bakery.interface import arts, badges, campaign, chi, dice, limbs, logo, particles, prizes, sparks, words
from bakery.interface.font import bake_font
from bakery.interface.strips import save_strips


def bake(root: Path) -> None:
    bake_font(root / "assets" / "font")
    painters = (logo, words, dice, limbs, chi, sparks, arts, particles, badges, prizes, campaign)
    save_strips(root / "assets" / "interface", (painter.pictures() for painter in painters))
