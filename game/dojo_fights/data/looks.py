"""The parts that a look is made of, and a look for a monk who comes without one."""

from collections import Counter
from dataclasses import replace
from random import Random

from dojo_fights.data import characters
from dojo_fights.data.bodies import ring_body, suits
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


class Outfitter:
    """Looks for monks who come without one. No face or body comes up again until the others have had their turn."""

    def __init__(self) -> None:
        self._faces: Counter[str] = Counter()
        self._bodies: Counter[str] = Counter()

    def look_for(self, text: str, brotherhood: str | None = None) -> Look:
        """A built-in monk's face, another's body, a third's clothes, and a sash of his own. The text breaks ties."""
        draw = Random(text.encode(errors="replace"))
        looks = [each.look for each in characters.built_in()]
        faces = {look.face: look for look in looks if brotherhood in (None, look.brotherhood)}
        face = _least_used(list(faces), self._faces, draw)
        body = _least_used([each for each in map(ring_body, looks) if suits(each, face)], self._bodies, draw)
        clothes = draw.choice([look for look in looks if look.face != face and look.body != body])
        outfit = {material: clothes.ramp(material) for material in ("top", "trousers", "wrap")}
        sash = draw.choice([colour for colour in _CLOTH if colour not in (outfit["top"], outfit["trousers"])])
        return replace(faces[face], body=body).wearing({**outfit, "sash": sash})


def look_for(text: str, brotherhood: str | None = None) -> Look:
    """Always the same for the same text."""
    return Outfitter().look_for(text, brotherhood)


def _least_used(choices: list[str], used: Counter[str], draw: Random) -> str:
    draw.shuffle(choices)
    choice = min(choices, key=used.__getitem__)
    used[choice] += 1
    return choice


def renamed(character: Character, name: str) -> Character:
    return replace(character, monk=replace(character.monk, name=name))


def identical(one: Character, other: Character) -> bool:
    """`==` alone ignores their names."""
    return one == other and one.name == other.name
