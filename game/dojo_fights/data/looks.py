"""The parts that a look is made of, and a look for a monk who comes without one."""

import zlib
from dataclasses import replace

from dojo_fights.data import characters
from dojo_fights.data.characters import FACES, Character
from dojo_rules.look import Look

ALL_FACES = tuple(face for faces in FACES.values() for face in faces)
_CLOTH = ("saffron", "gold", "crimson", "rose", "indigo", "sky", "jade", "moss", "wood", "linen", "slate", "ink")
COLOURS = {
    "skin": ("pale", "skin", "tan", "umber"),
    "hair": ("ink", "slate", "linen", "wood", "gold", "saffron", "crimson", "rose", "indigo", "jade"),
    "top": _CLOTH,
    "trousers": _CLOTH,
    "sash": _CLOTH,
    "wrap": _CLOTH,
}


def look_for(text: str, brotherhood: str | None = None) -> Look:
    """Always the same for the same text: a built-in monk's face, in the clothes of another and a sash of his own."""
    number = zlib.crc32(text.encode(errors="replace"))
    looks = [each.look for each in characters.built_in()]
    faces = [look for look in looks if brotherhood in (None, look.brotherhood)]
    number, face = divmod(number, len(faces))
    number, clothes = divmod(number, len(looks))
    outfit = {material: looks[clothes].ramp(material) for material in ("top", "trousers", "wrap")}
    sashes = [colour for colour in _CLOTH if colour not in (outfit["top"], outfit["trousers"])]
    return faces[face].wearing({**outfit, "sash": sashes[number % len(sashes)]})


def renamed(character: Character, name: str) -> Character:
    return replace(character, monk=replace(character.monk, name=name))


def identical(one: Character, other: Character) -> bool:
    """`==` alone ignores their names."""
    return one == other and one.name == other.name
