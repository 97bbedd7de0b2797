"""What all heads have in common."""

from bakery.painting.palette import BASE, DEEP, LIGHT, SHADOW
from bakery.painting.pixels import Mask, shift
from bakery.portraits.framing import Mood
from bakery.portraits.painter import POINTED, PortraitPainter


def head(painter: PortraitPainter, outline: str, shadow: str, deep: str, light: str) -> Mask:
    """The skull and jaw, cut into planes of light. Everything painted afterwards moves with the head."""
    painter.on_head = True
    skin = painter.flat(painter.area(outline), "skin", BASE)
    for planes, tone in ((shadow, SHADOW), (deep, DEEP), (light, LIGHT)):
        painter.tint(planes, tone, skin)
    painter.cel.tidy(skin)
    return skin


def injuries(painter: PortraitPainter, **places: str) -> None:
    """Shared marks of a lost fight (`graze`, `plaster`, `sweat`, `bruise`), each at its places."""
    if painter.mood is Mood.BEATEN:
        for mark, points in places.items():
            painter.ornaments(mark, points)


def gesture(painter: PortraitPainter, hand: str) -> None:
    """The winner's raised hand (`fist`, `palm` or `sword-fingers`), for which only the large frame has room."""
    if painter.mood is Mood.TRIUMPHANT and painter.large:
        painter.on_head = False
        painter.ornaments(hand, "69,64")


def scalp(painter: PortraitPainter, outline: str) -> Mask:
    """The dark mass of hair on which locks are laid."""
    return painter.flat(painter.area(outline), "hair", DEEP, cast=1, line=DEEP)


def long_brows(painter: PortraitPainter, paths: str, beaten: str, width: float) -> None:
    """An old man's brows, drawn from the bridge of the nose. A dark line would turn them into spectacles."""
    brows = painter.strip(beaten if painter.mood is Mood.BEATEN else paths, width, POINTED)
    painter.cel.shade(shift(brows, 0, 1) & painter.cel.made_of("skin"), -1)
    painter.cel.dye(brows, "hair", LIGHT)
    painter.cel.tone[brows & ~shift(brows, 0, -1) & shift(brows, 0, 1)] = SHADOW


def stubble(painter: PortraitPainter, paths: str, skin: Mask) -> None:
    """A shaven shadow with a broken upper edge."""
    area = painter.area(paths) & skin
    chequer = (painter.cel.x + painter.cel.y) % 2 == 0
    painter.cel.shade(area & (shift(area, 0, 2 if painter.large else 0) | chequer), -1)
