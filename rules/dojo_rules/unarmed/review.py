"""A finished match, with the choices set apart from the luck. Every chance here is of winning the whole match.

**What the choices gave a side** is its exact chance if the match were fought again with fresh dice and the same
choices. In each bout, a monk's first strike is the first that he made in that bout, his second is his second, and so
on; under `guard` each meets the guard that it met. Strikes and bouts beyond those that were fought have best play
(G4 under `guard`). Both sides' choices count, so the two sides' figures add up to 1, and the die of U5 is luck.

**A choice's cost** is how much more chance the other limb would have left its chooser at that moment, before any die
of the strike. Under `guard` the other side's choice is taken as it was: the cost is that of a wrong guess, in
hindsight, since against G4 no choice is better beforehand.

Under `chi`, an art that could not be paid for in the fresh fight is a plain strike with its limb, and second breaths
are taken where they help.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import cache
from itertools import pairwise

from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.bout import Bout
from dojo_rules.unarmed.chi_odds import as_fraction
from dojo_rules.unarmed.chi_review import Waste, wasted_chi, whole_strikes
from dojo_rules.unarmed.events import Event, FirstStrikerDecided, StrikeBegan, StrikeEnded
from dojo_rules.unarmed.forecast import chance_after
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.scroll_odds import chance_with_choices


class Luck(Enum):
    """How much the winner owes to the dice, by what the choices gave him."""

    EXPECTED = auto()  # Two in three, or more.
    NARROW = auto()  # A half, or more.
    UPSET = auto()  # A quarter, or more.
    GREAT_UPSET = auto()


@dataclass(frozen=True)
class Slip:
    """A choice that cost its chooser something."""

    side: Side
    cost: Fraction


@dataclass(frozen=True)
class Moment:
    """The opening of a bout, or a strike. Its chances are side a's."""

    bout: int  # From 1.
    strike: int  # From 1 in each bout, and 0 for the opening.
    event: FirstStrikerDecided | StrikeEnded
    chosen: Fraction  # Once the choices are made, before the dice.
    after: Fraction
    slip: Slip | None = None
    wastes: tuple[tuple[Waste, Fraction], ...] = ()  # What the attacker did badly with his chi, and what each cost.


class Review:
    def __init__(self, bouts: Sequence[Bout], wins_needed: int = 1) -> None:
        winners = [bout.winner for bout in bouts]
        if not winners or winners[-1] is None or winners.count(winners[-1]) != wins_needed:
            raise RulesError("only a finished match can be reviewed")
        self.winner: Side = winners[-1]
        self.matchup: Matchup = bouts[0].matchup
        self._wins_needed = wins_needed
        # A monk may be changed between bouts. Those that were not fought count as the last.
        self._fresh = [bout.matchup.win_chance(Side.A) for bout in (*bouts, *[bouts[-1]] * wins_needed)]
        self._best_play = self._match_chance(0, 0)
        self._choices = self._match_chance(0, 0, [self._with_same_choices(bout) for bout in bouts])
        self.moments: list[Moment] = []
        for before, bout in enumerate(bouts):
            won = winners[:before].count(Side.A)
            self.moments += self._follow(bout, won, before - won)

    def best_play(self, side: Side) -> Fraction:
        """The chance before the match, if both sides choose perfectly."""
        return for_side(self._best_play, side)

    def choices(self, side: Side) -> Fraction:
        """What the choices gave `side`."""
        return for_side(self._choices, side)

    def slips(self, side: Side) -> list[Moment]:
        return [moment for moment in self.moments if moment.slip and moment.slip.side is side]

    @property
    def luck(self) -> Luck:
        floors = {Luck.EXPECTED: Fraction(2, 3), Luck.NARROW: Fraction(1, 2), Luck.UPSET: Fraction(1, 4)}
        return next((luck for luck, floor in floors.items() if self.choices(self.winner) >= floor), Luck.GREAT_UPSET)

    def _match_chance(self, won: int, lost: int, bout_chances: Sequence[Fraction] = ()) -> Fraction:
        """From a score, given the chances of the next few bouts; any after those have best play."""
        # Fighting every bout, even once the match is decided, changes nobody's chance.
        to_fight = 2 * self._wins_needed - 1 - won - lost
        by_wins = [Fraction(1)]
        for p in [*bout_chances, *self._fresh[won + lost + len(bout_chances) :]][:to_fight]:
            by_wins = [same * (1 - p) + fewer * p for fewer, same in pairwise([Fraction(0), *by_wins, Fraction(0)])]
        return sum(by_wins[self._wins_needed - won :], Fraction(0))

    def _with_same_choices(self, bout: Bout) -> Fraction:
        strikes = [event for event in bout.events if isinstance(event, StrikeBegan)]
        matchup = bout.matchup
        firsts = [matchup.first] if matchup.first else list(Side)
        own = {side: [began for began in strikes if began.by is side] for side in Side}
        if matchup.has_chi:
            chances = [for_side(as_fraction(matchup.chi_odds.with_choices(by, own)), by) for by in firsts]
            return sum(chances, Fraction(0)) / len(firsts)
        if matchup.has_scrolls:
            chances = [for_side(chance_with_choices(matchup.scroll_rules, by, own), by) for by in firsts]
            return sum(chances, Fraction(0)) / len(firsts)
        ko = cache(lambda began: (began.limb is not began.guard) * matchup.strike(began.by, began.limb).ko)
        kos = {side: [ko(began) for began in own[side]] for side in Side}
        turns = max(map(len, kos.values()))
        for side in Side:
            kos[side] += [self._best_ko(matchup, side)] * (turns - len(kos[side]))

        def from_the_end(first: Side) -> Fraction:
            chance = matchup.win_chance(Side.A, to_strike=first)
            for turn in reversed(range(turns)):
                for side in (first.other, first):
                    chance = kos[side][turn] * (side is Side.A) + (1 - kos[side][turn]) * chance
            return chance

        return sum(map(from_the_end, firsts), Fraction(0)) / len(firsts)

    def _best_ko(self, matchup: Matchup, side: Side) -> Fraction:
        """The chance that one turn knocks out, with best play by both."""
        limb = matchup.best_limb(side)
        return matchup.strike(side, limb).ko * (1 - matchup.guard_share(side.other, limb))

    def _follow(self, bout: Bout, won: int, lost: int) -> Iterator[Moment]:
        if_won, if_lost = self._match_chance(won + 1, lost), self._match_chance(won, lost + 1)

        @cache
        def chance(event: Event) -> Fraction:
            return if_lost + (if_won - if_lost) * chance_after(bout.matchup, event, Side.A)

        opening, number = bout.events[0], won + lost + 1
        assert isinstance(opening, FirstStrikerDecided)
        yield Moment(number, 0, opening, self._match_chance(won, lost), chance(opening))
        for count, strike in enumerate(whole_strikes(bout.events), 1):
            began, ended = strike[0], strike[-1]
            assert isinstance(began, StrikeBegan) and isinstance(ended, StrikeEnded)
            if began.guard in (None, began.limb):
                side, instead = began.by, replace(began, limb=began.limb.other)
            else:
                side, instead = began.by.other, replace(began, guard=began.limb)
            cost = 0 if began.art else for_side(chance(instead), side) - for_side(chance(began), side)
            after = chance(replace(ended, rolls=()))  # The faces make no difference, and would defeat the cache.
            wastes = tuple((waste, lost * (if_won - if_lost)) for waste, lost in wasted_chi(bout.matchup, strike))
            slip = Slip(side, Fraction(cost)) if cost > 0 else None
            yield Moment(number, count, ended, chance(began), after, slip, wastes)


def for_side(chance_of_a: Fraction, side: Side) -> Fraction:
    return chance_of_a if side is Side.A else 1 - chance_of_a
