"""The font, lettering, dice, icons and effects."""

from pathlib import Path

from bakery.interface.font import bake_font


def bake(root: Path) -> None:
    bake_font(root / "assets" / "font")
