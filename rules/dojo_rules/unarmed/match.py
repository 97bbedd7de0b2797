"""A best-of-N match between the same two monks (U17)."""

from dataclasses import replace
from fractions import Fraction
from math import comb

from dojo_rules.dice import Dice
from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.tournaments.tournament import wins_needed
from dojo_rules.unarmed.bout import Bout
from dojo_rules.unarmed.matchup import Matchup


class Match:
    """Call `next_bout` and fight it, until there is a `winner`; or `play_out` to leave it to the AI."""

    def __init__(self, matchup: Matchup, dice: Dice, best_of: int = 3) -> None:
        self.matchup = replace(matchup, survivor=None)  # Each bout starts fresh.
        self.wins_needed = wins_needed(best_of)
        self.bouts: list[Bout] = []
        self._dice = dice

    def wins(self, side: Side) -> int:
        return sum(bout.winner is side for bout in self.bouts)

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if self.wins(side) == self.wins_needed), None)

    @property
    def at_decider(self) -> bool:
        """Whether the next knock-out ends the match, whoever lands it."""
        return all(self.wins(side) == self.wins_needed - 1 for side in Side)

    def next_bout(self) -> Bout:
        if self.winner is not None:
            raise RulesError("the match is over")
        if self.bouts and self.bouts[-1].winner is None:
            raise RulesError("the present bout is not over")
        self.bouts.append(Bout(self.matchup, self._dice))
        return self.bouts[-1]

    def play_out(self, choices: Dice | None = None) -> Side:
        """Let the AI fight the remaining bouts for both sides, and return the winner. `guard` needs `choices`."""
        if self.bouts:
            self.bouts[-1].play_out(choices)
        while self.winner is None:
            self.next_bout().play_out(choices)
        return self.winner


def match_chance(matchup: Matchup, side: Side, best_of: int = 3) -> Fraction:
    """The exact chance that `side` wins a whole match."""
    p = replace(matchup, survivor=None).win_chance(side)
    majorities = range(wins_needed(best_of), best_of + 1)
    return sum((comb(best_of, won) * p**won * (1 - p) ** (best_of - won) for won in majorities), Fraction(0))
