"""What all heads have in common."""

from bakery.painting.palette import BASE, DEEP, LIGHT, SHADOW
from bakery.painting.pixels import Mask, shift
from bakery.portraits.easel import POINTED, Easel
from bakery.portraits.framing import Mood


def head(easel: Easel, outline: str, shadow: str, deep: str, light: str) -> Mask:
    """The skull and jaw, cut into planes of light. Everything painted afterwards moves with the head."""
    easel.on_head = True
    skin = easel.flat(easel.area(outline), "skin", BASE)
    for planes, tone in ((shadow, SHADOW), (deep, DEEP), (light, LIGHT)):
        easel.tint(planes, tone, skin)
    easel.cel.tidy(skin)
    return skin


def injuries(easel: Easel, **places: str) -> None:
    """Shared marks of a lost fight (`graze`, `plaster`, `sweat`, `bruise`), each at its places."""
    if easel.mood is Mood.BEATEN:
        for mark, points in places.items():
            easel.ornaments(mark, points)


def gesture(easel: Easel, hand: str) -> None:
    """The winner's raised hand (`fist`, `palm` or `sword-fingers`), for which only the large frame has room."""
    if easel.mood is Mood.TRIUMPHANT and easel.large:
        easel.on_head = False
        easel.ornaments(hand, "69,64")


def scalp(easel: Easel, outline: str) -> Mask:
    """The dark mass of hair on which locks are laid."""
    return easel.flat(easel.area(outline), "hair", DEEP, cast=1, line=DEEP)


def long_brows(easel: Easel, paths: str, beaten: str, width: float) -> None:
    """An old man's brows, drawn from the bridge of the nose. A dark line would turn them into spectacles."""
    brows = easel.strip(beaten if easel.mood is Mood.BEATEN else paths, width, POINTED)
    easel.cel.shade(shift(brows, 0, 1) & easel.cel.made_of("skin"), -1)
    easel.cel.dye(brows, "hair", LIGHT)
    easel.cel.tone[brows & ~shift(brows, 0, -1) & shift(brows, 0, 1)] = SHADOW


def stubble(easel: Easel, paths: str, skin: Mask) -> None:
    """A shaven shadow with a broken upper edge."""
    area = easel.area(paths) & skin
    chequer = (easel.cel.x + easel.cel.y) % 2 == 0
    easel.cel.shade(area & (shift(area, 0, 2 if easel.large else 0) | chequer), -1)
