"""Neck, shoulders and dress of each brotherhood."""

from bakery.painting.palette import BASE, DEEP, LIGHT, SHADOW
from bakery.painting.pixels import Mask
from bakery.portraits.painter import PortraitPainter

_ROUND_THE_NECK = (0.35, 1, 1, 1, 1)  # A hem narrows where it turns out of sight.


def bare_shoulder(painter: PortraitPainter) -> None:
    """An athletic body, to be half covered."""
    body = painter.area("28,42! 27,55 21,61 12,65 5,70 2,78 2,86! 76,86! 72,70 56,64 49,60 48,46!")
    painter.flat(body, "skin", BASE)
    painter.tint("20,40! 52,40! 52,66! 44,69 36,62 32,56! 31,63 22,65 14,66! 10,60!", SHADOW, body)
    painter.tint(
        "0,68! 8,68! 6,75 9,81! 0,84!; 19,69! 23,74 24,82! 18,82! 20,75; 22,69! 34,70 40,74! 30,72", SHADOW, body
    )
    painter.tint("30,48! 52,50! 50,64! 44,65 36,59", DEEP, body)
    painter.tint("10,69 15,67.5 18,71 16,74 11,73; 26,75 33,75 34,79 27,80", LIGHT, body)
    painter.crease("20,72 22,76 22,80; 33,56 37,64 42,69", DEEP, body)


def robe(painter: PortraitPainter) -> None:
    """The near shoulder bare, and a string of prayer beads."""
    bare_shoulder(painter)
    cloth = painter.form("54,61! 62,63 70,66 76,73 78,88! 34,88! 50,76", "top", bias=-0.04)
    painter.folds("66,64 62,75 50,85; 71,68 68,77 61,86; 75,74 73,80 71,86", 3, cloth)
    hem = painter.band("54,61 56,69 50,78 39,85", 5, "sash", _ROUND_THE_NECK)
    painter.tint("48,56! 62,56! 62,64! 48,68!", SHADOW, hem)
    painter.ornaments("prayer-bead", "50,62 50,67 25,58 25,63 27,68 31,72 47,72 36,74 42,75")


def jacket(painter: PortraitPainter, slight: bool = False, cloth: str = "top") -> None:
    """Lean, with crossed lapels. A `slight` build has a slimmer neck and narrower shoulders."""
    if slight:
        neck = painter.area("33,44! 33,57 28,64! 42,82! 52,66! 46,62 46,48!")
        shoulders = "30,62! 22,66 13,69 8,76 7,88! 72,88! 70,76 65,69 56,66 49,63! 44,76!"
    else:
        neck = painter.area("29,42! 29,56 26,63! 42,82! 53,66! 48,61 48,48!")
        shoulders = "27,59! 18,64 8,68 3,76 2,88! 77,88! 75,75 70,68 58,65 50,61! 44,76!"
    painter.flat(neck, "skin", BASE)
    painter.tint("20,40! 54,40! 54,66! 45,68 38,63 35,59! 35,68! 22,66!", SHADOW, neck)
    painter.tint("30,46! 52,50! 50,63! 44,63.5 36,57", DEEP, neck)
    painter.crease("38,69 42,71; 45,71 48,69", SHADOW, neck)
    coat = painter.form(shoulders, cloth, bias=0.02, cast=0)
    painter.tint("0,70! 12,70! 11,76 14,86! 0,86!; 28,64! 23,66! 28,75 38,84! 44,80!", SHADOW, coat)
    painter.folds("16,67 19,75 18,85; 66,69 63,76 64,85; 58,67 56,75 50,83", 3, coat)
    painter.crease("18,73 19,77 18,82; 63,75 63,81", DEEP, coat)
    nape, throat = (32, 47) if slight else (28, 49)
    near = painter.band(f"{nape},56 {nape},64 38,73 50,83", 6.5, "trousers", _ROUND_THE_NECK, cast=2)
    painter.tint("20,50! 36,50! 34,66! 28,72!; 42,72! 48,76! 40,84! 36,78!", SHADOW, near)
    far = painter.band(f"{throat},58 {throat + 2},66 45,76 36,85", 6, "trousers", _ROUND_THE_NECK, cast=2)
    painter.tint("40,54! 58,54! 56,64! 44,68!", SHADOW, far)


def vest(painter: PortraitPainter, beads: bool = True) -> None:
    """Heavy, with a bull neck, an open vest and big beads."""
    body = painter.area("25,40! 22,51 14,58 5,63 1.5,71 1.5,86! 78.5,86! 78.5,72 75,64 64,58 54,50!")
    painter.flat(body, "skin", BASE)
    painter.tint("10,40! 62,40! 62,66! 48,73 34,68 26,62 14,62!; 0,62! 5,65! 3,73 6,82! 0,84!", SHADOW, body)
    painter.tint("27,46! 58,50! 56,66! 46,68 33,60", DEEP, body)
    painter.tint("5,68 9,65 11,70 7,73; 73,65 77,68 78,74 75,72", LIGHT, body)
    painter.crease("46,73 47,77 47,81", DEEP, body)
    near = painter.form("20,53! 13,57 7,61! 9,70 8,88! 24,88! 19.5,68", "top", bias=0.1)
    far = painter.form("60,55! 67,58 73,62! 73,72 75,88! 65,88! 64.5,68", "top", bias=0.1)
    painter.folds("11,63 14,72 13,84; 71,65 70,74 72,84", 2.6, near | far)
    near = painter.band("21,52 18.5,61 21,74 24,86", 4, "sash", _ROUND_THE_NECK)
    far = painter.band("60,54 64,63 65,75 65,86", 3.5, "sash", _ROUND_THE_NECK)
    painter.tint("10,48! 70,48! 70,60! 10,62!", SHADOW, near | far)
    if beads:
        painter.ornaments("big-bead", "58,62 25,55 26,62 57,69 30,69 36,74 51,75 43,77")


def gown(painter: PortraitPainter, lapels: str | None) -> Mask:
    """Full and closed to the throat, with `lapels` of some material or with none."""
    neck = painter.flat(painter.area("29,44! 28,62! 43,80! 54,64! 51,48!"), "skin", SHADOW)
    painter.tint("30,46! 54,50! 54,66! 44,67 35,60", DEEP, neck)
    cloth = painter.form(
        "26,57! 16,62 7,67 3,76 2,88! 78,88! 77,75 72,67 62,63 54,59! 44,73!", "top", bias=0.04, cast=0
    )
    painter.folds("13,66 16,75 15,85; 68,68 65,76 66,85; 22,66 27,76 34,84", 3, cloth)
    if lapels:
        near = painter.band("27,55 28,63 38,73 50,83", 6, lapels, _ROUND_THE_NECK, cast=2)
        painter.tint("20,50! 36,50! 34,66! 28,72!", SHADOW, near)
        painter.band("53,57 54,66 46,76 37,85", 5.5, lapels, _ROUND_THE_NECK, cast=2)
    return cloth
