"""Neck, shoulders and dress of each brotherhood."""

from bakery.painting.palette import BASE, DEEP, LIGHT, SHADOW
from bakery.portraits.easel import Easel


def robe(easel: Easel) -> None:
    """Athletic, with the near shoulder bare and a string of prayer beads."""
    body = easel.area("28,42! 27,55 21,61 12,65 5,70 2,78 2,86! 76,86! 72,70 56,64 49,60 48,46!")
    easel.flat(body, "skin", BASE)
    easel.tint("20,40! 52,40! 52,66! 44,69 36,62 32,56! 31,63 22,65 14,66! 10,60!", SHADOW, body)
    easel.tint(
        "0,68! 8,68! 6,75 9,81! 0,84!; 19,69! 23,74 24,82! 18,82! 20,75; 22,69! 34,70 40,74! 30,72", SHADOW, body
    )
    easel.tint("30,48! 52,50! 50,64! 44,65 36,59", DEEP, body)
    easel.tint("10,69 15,67.5 18,71 16,74 11,73; 26,75 33,75 34,79 27,80", LIGHT, body)
    easel.crease("20,72 22,76 22,80; 33,56 37,64 42,69", DEEP, body)
    cloth = easel.form("50,60! 60,62.5 70,66 76,73 79,88! 26,88! 42,76", "top", bias=0.05)
    easel.folds("60,63 56,74 44,84; 67,66 64,76 56,86; 73,72 71,79 68,86", 3, cloth)
    easel.band("52,60 48,70 40,78 29,85", 4.5, "sash")
    easel.ornaments("prayer-bead", "51,63 52,68 25,58 25,63 27,68 30,72 50,73 34,75 39,77 45,76")


def jacket(easel: Easel, slight: bool = False) -> None:
    """Lean, with crossed lapels. A `slight` build has a slimmer neck and narrower shoulders."""
    if slight:
        neck = easel.area("33,44! 33,57 28,64! 42,82! 52,66! 46,62 46,48!")
        shoulders = "30,62! 22,66 13,69 8,76 7,88! 72,88! 70,76 65,69 56,66 49,63! 44,76!"
    else:
        neck = easel.area("29,42! 29,56 26,63! 42,82! 53,66! 48,61 48,48!")
        shoulders = "27,59! 18,64 8,68 3,76 2,88! 77,88! 75,75 70,68 58,65 50,61! 44,76!"
    easel.flat(neck, "skin", BASE)
    easel.tint("20,40! 54,40! 54,66! 45,68 38,63 35,59! 35,68! 22,66!", SHADOW, neck)
    easel.tint("30,46! 52,50! 50,63! 44,63.5 36,57", DEEP, neck)
    easel.crease("38,69 42,71; 45,71 48,69", SHADOW, neck)
    cloth = easel.form(shoulders, "top", bias=0.12, cast=0)
    easel.folds("15,68 18,75 18,84; 23,67 27,75 34,82; 65,69 63,76 64,84; 57,68 55,75 50,82", 2.8, cloth)
    easel.band(f"{30 if slight else 27},60 33,69 41,76 50,83", 6, "trousers")
    easel.band("50,62 50,69 44,77 36,85", 5.5, "trousers")


def vest(easel: Easel) -> None:
    """Heavy, with a bull neck, an open vest and big beads."""
    body = easel.area("25,40! 22,51 14,58 5,63 1,71 1,86! 79,86! 79,72 75,64 64,58 54,50!")
    easel.flat(body, "skin", BASE)
    easel.tint("10,40! 62,40! 62,66! 48,73 34,68 26,62 14,62!; 0,62! 5,65! 3,73 6,82! 0,84!", SHADOW, body)
    easel.tint("27,46! 58,50! 56,66! 46,68 33,60", DEEP, body)
    easel.tint("5,68 9,65 11,70 7,73; 73,65 77,68 78,74 75,72", LIGHT, body)
    easel.crease("46,73 47,77 47,81", DEEP, body)
    near = easel.form("21,52! 14,56 8,60! 12,70 12,88! 31,88! 28,68", "top", bias=0.1)
    far = easel.form("58,53! 66,57 72,61! 72,72 74,88! 61,88! 61,68", "top", bias=0.1)
    easel.folds("15,61 18,71 17,84; 68,63 68,73 70,84", 2.6, near | far)
    easel.band("22,52 26,63 29,74 30,86", 4, "sash")
    easel.band("58,53 61,64 62,75 62,86", 3.5, "sash")
    easel.ornaments("big-bead", "58,62 24,55 25,62 57,69 29,69 35,74 51,75 43,77")
