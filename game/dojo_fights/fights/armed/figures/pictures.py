"""The court's missiles, effects, icons and dice, by name."""

from dojo_fights.system.paths import ASSETS
from dojo_fights.ui.pictures import Picture, picture_in

_FOLDER = ASSETS / "armed" / "pictures"


def armed_picture(name: str) -> Picture:
    return picture_in(_FOLDER, name)
