"""Names and looks for the monks that the rules deal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, cycle

from dojo_fights.data import characters
from dojo_fights.data.bodies import ring_body, suits
from dojo_fights.data.characters import Character
from dojo_fights.data.looks import renamed
from dojo_rules import Dice, Monk
from dojo_rules.dice import one_of, shuffled
from dojo_rules.look import Look
from dojo_rules.unarmed.advice import FREE_STATS

# The lengths have no common factor, so every pairing comes up before any repeats.
_FAMILIES = ("An", "Cao", "Deng", "Du", "Fang", "Guo", "Han", "Kang", "Lin", "Luo", "Ma", "Qin", "Song", "Tang", "Ye")
_GIVEN = ("Bai", "Chun", "Hai", "Jun", "Kai", "Lan", "Ming", "Ning", "Ping", "Rui", "Wen", "Yun", "Zhi")
_EPITHETS = {
    "Sp": ("The Swallow", "The Spring Gale", "The Spark"),
    "Fsk": ("The Mantis", "The Needle", "The Weaver"),
    "Fstr": ("The Hammer", "The Iron Palm", "The Ox Feller"),
    "Ksk": ("The Heron", "The Willow Whip", "The Dancer"),
    "Kstr": ("The Mule", "The Falling Axe", "The Gate Breaker"),
    "T": ("The Tortoise", "The Old Pine", "The Millstone"),
}
_OUTFITS = (
    ("jade", "slate", "gold"),
    ("rose", "indigo", "linen"),
    ("sky", "slate", "crimson"),
    ("linen", "crimson", "ink"),
    ("indigo", "linen", "saffron"),
    ("moss", "wood", "gold"),
    ("saffron", "slate", "jade"),
)


class DealtMonks:
    """Twelve in a row have different faces and bodies, paired as no built-in monk has them."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._families, self._given = cycle(shuffled(_FAMILIES, dice)), cycle(shuffled(_GIVEN, dice))
        self._looks = _recast(shuffled((character.look for character in characters.built_in()), dice))
        self._outfits = cycle(shuffled(_OUTFITS, dice))

    def dress(self, monk: Monk) -> Character:
        outfit = dict(zip(("top", "trousers", "sash"), next(self._outfits), strict=True))
        epithet = one_of(_EPITHETS[max(FREE_STATS, key=monk.stats.__getitem__)], self._dice)
        name = f"{next(self._families)} {next(self._given)}"
        return Character(replace(monk, name=name), epithet, next(self._looks).wearing(outfit))


def _recast(looks: Sequence[Look]) -> Iterator[Look]:
    """The looks over and over, each time round with the body of a later one that suits the face."""
    for lap in count():
        for place, look in enumerate(looks):
            others = [each.body for each in (*looks[place + 1 :], *looks[:place]) if suits(ring_body(each), look.face)]
            yield replace(look, body=others[lap % len(others)])


def told_apart(characters: list[Character]) -> Iterator[Character]:
    """The same monks, with a number after any name that has come up before."""
    taken: set[str] = set()
    for character in characters:
        names = (character.name if number == 1 else f"{character.name} {number}" for number in count(1))
        name = next(name for name in names if name not in taken)
        taken.add(name)
        yield renamed(character, name)
