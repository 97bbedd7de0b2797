"""What a cup is, and a run in one as it is saved."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from dojo_rules.dice import SeededDice, shuffled
from dojo_rules.look import Look
from dojo_rules.plain import require
from dojo_rules.unarmed.admission import refuse_special
from dojo_rules.unarmed.ai import EDITION, Difficulty, require_edition
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.monk import POINTS, Monk

ENTRANTS = 8
LIVES = 2


@dataclass(frozen=True)
class Contender:
    name: str
    epithet: str
    stats: Monk  # With his art and habit.
    look: Look

    def __post_init__(self) -> None:
        refuse_special([self.monk])

    @property
    def monk(self) -> Monk:
        return self.built(self.stats)

    def built(self, stats: Monk) -> Monk:
        """Other stats, under his name and with his art and habit."""
        return replace(stats, name=self.name, art=self.stats.art, habit=self.stats.habit)


@dataclass(frozen=True)
class Opposition:
    difficulty: Difficulty
    moves: int  # How many points he may move against your last build.
    classic_best_of: int
    arcade_best_of: int  # An Arcade round takes longer.

    def __post_init__(self) -> None:
        require({self.classic_best_of, self.arcade_best_of} <= {1, 3, 5, 7}, "a match must be the best of 1, 3, 5 or 7")
        require(0 <= self.moves <= POINTS, f"a rival moves 0 to {POINTS} points")

    def best_of(self, rules: Collection[HouseRule]) -> int:
        return self.arcade_best_of if HouseRule.CHI in rules else self.classic_best_of


@dataclass(frozen=True)
class Cup:
    id: str
    purse: int  # Moves for the whole cup.
    corner: int  # The most of them before any one match.
    thrift: int  # So many left over earn a star.
    rivals: Opposition
    title_match: Opposition
    champion: Contender
    classic_bonus: int = 0  # More moves where there is no guard to read, and the corner is all that a player has.

    def purse_under(self, rules: Collection[HouseRule]) -> int:
        return self.purse + self._bonus(rules)

    def thrift_under(self, rules: Collection[HouseRule]) -> int:
        """The bonus helps to win the cup, but not its star."""
        return self.thrift + self._bonus(rules)

    def _bonus(self, rules: Collection[HouseRule]) -> int:
        return 0 if HouseRule.CHI in rules else self.classic_bonus


@dataclass(frozen=True)
class MatchScore:
    """The bouts won by each side of a tie. Against the champion you are side a."""

    a: int
    b: int


@dataclass(frozen=True)
class CupProgress:
    """Holds its cup and entrants whole, so that retuning them cannot change a run that is under way."""

    cup: Cup
    seed: int
    rules: tuple[HouseRule, ...]
    entrants: tuple[Contender, ...]  # In the order of the draw.
    you: int
    day: str | None = None  # The date, for a cup of the day.
    scores: tuple[MatchScore, ...] = ()  # Of every match, in the order decided.
    builds: tuple[Monk, ...] = ()  # Yours, in each match of yours that is decided.
    build: Monk | None = None  # Yours for the next, if you have changed it.
    choices: tuple[str, ...] | None = None  # Both sides' answers in that match, once you have left the corner.
    edition: int = EDITION

    def __post_init__(self) -> None:
        require_edition(self.edition)
        require(len(self.entrants) == ENTRANTS, f"a cup has {ENTRANTS} entrants")
        require(0 <= self.you < ENTRANTS, "you are not in the draw")


def draw_cup(
    cup: Cup, you: Contender, roster: Sequence[Contender], seed: int, rules: Collection[HouseRule] = ()
) -> CupProgress:
    """You, and seven of the roster who do not share your name."""
    lots = SeededDice(seed, f"draw of {cup.id}")
    rivals = [rival for rival in shuffled(roster, lots) if rival.name != you.name][: ENTRANTS - 1]
    place = lots.roll(ENTRANTS) - 1
    return CupProgress(cup, seed, tuple(rules), (*rivals[:place], you, *rivals[place:]), place)
