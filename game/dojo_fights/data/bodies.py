"""Which baked body and head a look has in the unarmed ring."""

from functools import cache

from dojo_fights.data.characters import FACES, body_of, built_in
from dojo_fights.system.paths import ASSETS
from dojo_rules.look import Look

_WOMENS_FACES, _WOMENS_BODIES = ("ponytail", "buns"), ("wind", "hornet")


def ring_body(look: Look) -> str:
    return look.body or body_of(look)


def ring_head(look: Look) -> str:
    """A look from before there were bodies to choose keeps the plain head that it had."""
    return look.portrait if look.body and look.portrait and look.portrait in _heads() else look.face


@cache
def _heads() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "fighters" / "heads").glob("*.zip"))


@cache
def all_bodies() -> tuple[str, ...]:
    """The built-in monks' own, then the brotherhoods' plain ones."""
    return tuple(dict.fromkeys([*(ring_body(character.look) for character in built_in()), *FACES]))


def suits(body: str, face: str) -> bool:
    """Whether a look that nobody chose may pair them. The wardrobe allows any pair."""
    return (body in _WOMENS_BODIES) == (face in _WOMENS_FACES)
