"""Which baked body and head a look has in the unarmed ring."""

from functools import cache

from dojo_fights.data.characters import body_of
from dojo_fights.system.paths import ASSETS
from dojo_rules.look import Look


def ring_body(look: Look) -> str:
    return look.body or body_of(look)


def ring_head(look: Look) -> str:
    """A look from before there were bodies to choose keeps the plain head that it had."""
    return look.portrait if look.body and look.portrait and look.portrait in _heads() else look.face


@cache
def _heads() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "fighters" / "heads").glob("*.zip"))
