"""A best-of-N match between the same two monks (U17)."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from math import comb

from dojo_rules.dice import Dice
from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.tournaments.tournament import wins_needed
from dojo_rules.unarmed.bout import Bout
from dojo_rules.unarmed.chi import BREATHE, PASS
from dojo_rules.unarmed.events import Event
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.prompts import BoutPrompt


class Match:
    """Bouts until one side has won most, run from prompt to prompt (see `seats`). The first begins at once.

    Each of the `listeners` is called once an answer has taken effect, and so before anything can show its result.
    A match that `pauses` waits after each bout until `next_bout`, so that a monk may be changed.
    """

    def __init__(self, matchup: Matchup, dice: Dice | None, best_of: int = 3, pauses: bool = False) -> None:
        self.pauses = pauses
        self.wins_needed = wins_needed(best_of)
        # Each bout of several starts fresh. A lone bout may be part of a meet, and have a survivor.
        self.matchup = matchup if best_of == 1 else replace(matchup, survivor=None)
        self.bouts = [Bout(self.matchup, dice)]
        self.listeners: list[Callable[[], object]] = []
        self.real_dice = dice is None  # People roll at the table, and type the faces.
        self._dice = dice

    @property
    def bout(self) -> Bout:
        """The one under way, or the last."""
        return self.bouts[-1]

    @property
    def score(self) -> dict[Side, int]:
        return {side: sum(bout.winner is side for bout in self.bouts) for side in Side}

    @property
    def winner(self) -> Side | None:
        return next((side for side, wins in self.score.items() if wins == self.wins_needed), None)

    @property
    def events(self) -> list[Event]:
        return [event for bout in self.bouts for event in bout.events]

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(key for bout in self.bouts for key in bout.choices)

    @property
    def prompts(self) -> dict[Side, BoutPrompt]:
        return self.bout.prompts

    @property
    def paused(self) -> bool:
        return self.bout.winner is not None and self.winner is None

    def next_bout(self, matchup: Matchup) -> list[Event]:
        """End a pause. `matchup` holds from now on."""
        if not self.paused:
            raise RulesError("the match is not between bouts")
        self.matchup = matchup
        self.bouts.append(Bout(matchup, self._dice))
        return self.bout.events

    def answer(self, side: Side, key: str) -> list[Event]:
        if events := self.bout.answer(side, key):
            events += self._begin_bout_if_due()
            for listener in self.listeners:
                listener()
        return events

    @property
    def can_take_back_roll(self) -> bool:
        """A typed roll can be taken back until the next strike is revealed, or the match is over or pauses."""
        keys = self.choices if not self.pauses else () if self.paused else self.bout.choices
        answers = (key for key in reversed(keys) if key not in (BREATHE, PASS))
        return self.winner is None and next(answers, "")[:1].isdigit()

    def take_back_roll(self) -> None:
        """Ask for the last typed roll again, and forget all that followed from it."""
        if not self.can_take_back_roll:
            raise RulesError("there is no typed roll to take back")
        if not self.bout.choices:
            self.bouts.pop()
        keys = list(self.bout.choices)
        while keys.pop() in (BREATHE, PASS):
            pass
        self.bouts[-1] = Bout(self.bout.matchup, None)
        for key in keys:
            self.bout.answer(next(iter(self.prompts)), key)
        for listener in self.listeners:
            listener()

    def when_won(self, tell: Callable[[Side], object]) -> None:
        self.listeners.append(lambda: self.winner and tell(self.winner))

    def play_out(self, choices: Dice | None = None) -> Side:
        """Let the AI fight the rest for both sides, and return the winner. `guard` needs `choices`."""
        while self.winner is None:
            self.bout.play_out(choices)
            if self.paused:
                self.next_bout(self.matchup)
        return self.winner

    def _begin_bout_if_due(self) -> list[Event]:
        return self.next_bout(self.matchup) if self.paused and not self.pauses else []


def match_chance(matchup: Matchup, side: Side, best_of: int = 3) -> Fraction:
    """The exact chance that `side` wins a whole match."""
    p = replace(matchup, survivor=None).win_chance(side)
    majorities = range(wins_needed(best_of), best_of + 1)
    return sum((comb(best_of, won) * p**won * (1 - p) ** (best_of - won) for won in majorities), Fraction(0))
