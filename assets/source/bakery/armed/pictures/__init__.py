"""The court's dice, icons, missiles and effects."""

from pathlib import Path

from bakery.armed.pictures import dice, effects, icons
from bakery.interface.strips import save_strips


def bake(folder: Path) -> None:
    save_strips(folder, (painter.pictures() for painter in (dice, icons, effects)))
