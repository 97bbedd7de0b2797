"""A cup under way. Everything random follows from its seed, and it hands over its progress after every decision."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from dojo_rules.cups.adapting import adapted
from dojo_rules.cups.cup import ENTRANTS, LIVES, Contender, CupProgress, MatchScore, Opposition
from dojo_rules.dice import SeededDice
from dojo_rules.errors import RulesError
from dojo_rules.plain import require
from dojo_rules.seats import PersonSeat, Seat, Seats, restore
from dojo_rules.side import Side
from dojo_rules.tournaments.double_elimination import DoubleElimination, Feed
from dojo_rules.tournaments.tournament import Tie, possible_scores
from dojo_rules.unarmed.advice import points_moved
from dojo_rules.unarmed.ai import ai_seat
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.match import Match, match_chance
from dojo_rules.unarmed.matchup import Matchup, house_rules
from dojo_rules.unarmed.monk import Monk
from dojo_rules.unarmed.prompts import BoutPrompt


@dataclass(frozen=True)
class Corner:
    """All that you know before a match."""

    tie: Tie | None  # None against the champion.
    rival: Contender  # As he entered.
    rival_build: Monk
    opposition: Opposition
    before: Monk  # Your last build.
    moves: int  # How many you may make from it.
    rules: frozenset[HouseRule]

    @property
    def best_of(self) -> int:
        return self.opposition.best_of(self.rules)

    def matchup(self, build: Monk) -> Matchup:
        return Matchup(build, self.rival_build, self.rules)

    def chance(self, build: Monk) -> Fraction:
        """Your chance of the whole match."""
        return match_chance(self.matchup(build), Side.A, self.best_of)

    def cost(self, build: Monk) -> int:
        return points_moved(self.before, build)


@dataclass(frozen=True)
class Fought:
    """One of your matches."""

    tie: Tie | None
    rival: Contender
    won: int
    lost: int
    moves: int

    @property
    def is_win(self) -> bool:
        return self.won > self.lost


class CupRun:
    """Until it is `over`: if there is a `corner`, `rebuild` and `fight`; and if not, `decide_next`.

    You are out at your second defeat. If you win the bracket you meet the champion with the lives that you have left.
    """

    def __init__(self, progress: CupProgress, keep: Callable[[CupProgress], object] = lambda _: None) -> None:
        self.progress, self.cup, self._keep = progress, progress.cup, keep
        self.you = progress.entrants[progress.you]
        self.bracket = DoubleElimination(ENTRANTS, self.cup.rivals.best_of(progress.rules))
        self.fought: list[Fought] = []
        self._rules = house_rules(progress.rules)
        self._last_build = self.you.monk
        self._corner: Corner | None = None
        builds = list(progress.builds)
        for score in progress.scores:
            require(not self.over, "it has more scores than matches")
            require(builds or not self.your_turn, "one of your matches has no build")
            self._enter(score, builds.pop(0) if self.your_turn else None)
        require(not builds, "it has more builds than matches")
        require(self.your_turn or not (progress.build or self.begun), "no match of yours is due")
        self._check(self.build)

    @property
    def lives(self) -> int:
        return LIVES - sum(not match.is_win for match in self.fought)

    @property
    def purse(self) -> int:
        """The moves that are left, before any for the next match."""
        return self.cup.purse_under(self._rules) - sum(match.moves for match in self.fought)

    @property
    def thrift(self) -> int:
        return self.cup.thrift_under(self._rules)

    @property
    def won(self) -> bool:
        return any(match.tie is None and match.is_win for match in self.fought)

    @property
    def over(self) -> bool:
        return self.won or not self.lives

    @property
    def wins_to_go(self) -> int:
        """The wins in a row that would take the cup, counting the next match and the champion."""
        if (tie := self.next_tie) is None:
            return 1
        wins = 2
        while not self.bracket.is_final(tie):
            tie, _ = self.bracket.feeds[Feed(tie.stage, tie.place, wins=True)]
            wins += 1
        is_decider = self.bracket.is_final(self.bracket.stages[tie.stage - 1][0])
        return wins + (self.lives < LIVES and not is_decider)

    @property
    def next_tie(self) -> Tie | None:
        """Yours comes first in each stage."""
        ties = [] if self.over else self.bracket.open_ties
        return max(ties, key=lambda tie: bool(tie.side_of(self.progress.you)), default=None)

    @property
    def your_turn(self) -> bool:
        tie = self.next_tie
        return not self.over and (tie is None or bool(tie.side_of(self.progress.you)))

    @property
    def corner(self) -> Corner | None:
        if self._corner is None and self.your_turn:
            tie = self.next_tie
            rival, opposition = self._rival_in(tie), self.cup.rivals if tie else self.cup.title_match
            build = adapted(rival.monk, self._last_build, opposition.moves, self._rules)
            self._corner = Corner(tie, rival, build, opposition, self._last_build, self._allowance, self._rules)
        return self._corner

    @property
    def build(self) -> Monk:
        """Moved points stay where they are until you move them again."""
        return self.you.built(self.progress.build or self._last_build)

    @property
    def begun(self) -> bool:
        return self.progress.choices is not None

    def rebuild(self, build: Monk) -> None:
        """A build is paid for by its distance from your last, so taking a move back costs nothing."""
        if not self.your_turn or self.begun:
            raise RulesError("points are moved only in the corner")
        self._check(build)
        self._save(build=build)

    def fight(self, seat: Seat[BoutPrompt] | None = None) -> tuple[Match, Seats[BoutPrompt]]:
        """Your match, from where it was left, with you on side a. It saves and records itself."""
        if (corner := self.corner) is None:
            raise RulesError("no match of yours is due")
        match = Match(corner.matchup(self.build), self._stream("dice"), corner.best_of)
        seats = {Side.A: seat or PersonSeat(), Side.B: ai_seat(corner.opposition.difficulty, self._stream("mind"))}
        restore(match, seats, self.progress.choices or ())
        require(match.winner is None, "its match is over, but has no score")

        def note() -> None:
            if match.winner is None:
                self._save(choices=match.choices)
                return
            yours = (corner.tie and corner.tie.side_of(self.progress.you)) or Side.A
            self._record(MatchScore(match.score[yours], match.score[yours.other]), self.build)

        match.listeners.append(note)
        return match, seats

    def decide_next(self) -> Tie:
        """Fight out the next tie between two rivals, who both play as well as can be."""
        tie = self.next_tie
        if tie is None or self.your_turn:
            raise RulesError("no match between rivals is due")
        a, b = (self.progress.entrants[tie.entrants[side]].monk for side in Side)
        match = Match(Matchup(a, b, self._rules), self._stream("dice"), self.bracket.best_of)
        match.play_out(self._stream("mind"))
        self._record(MatchScore(match.score[Side.A], match.score[Side.B]), None)
        return tie

    @property
    def _allowance(self) -> int:
        return min(self.cup.corner, self.purse)

    def _rival_in(self, tie: Tie | None) -> Contender:
        if tie is None:
            return self.cup.champion
        return next(self.progress.entrants[place] for place in tie.entrants.values() if place != self.progress.you)

    def _check(self, build: Monk) -> None:
        if build.unspent != self._last_build.unspent or build.special:
            raise RulesError("the corner only moves points from one stat to another")
        if (cost := points_moved(self._last_build, build)) > self._allowance:
            raise RulesError(f"that takes {cost} moves, and you may make {self._allowance}")

    def _enter(self, score: MatchScore, build: Monk | None) -> None:
        tie, bouts = self.next_tie, {Side.A: score.a, Side.B: score.b}
        if tie:
            self.bracket.record(tie, bouts)
        elif (max(score.a, score.b), min(score.a, score.b)) not in possible_scores(
            self.cup.title_match.best_of(self._rules)
        ):
            raise RulesError(f"{score.a}-{score.b} does not end the champion's match")
        if build:
            self._check(build)
            yours, moves = (tie and tie.side_of(self.progress.you)) or Side.A, points_moved(self._last_build, build)
            self.fought.append(Fought(tie, self._rival_in(tie), bouts[yours], bouts[yours.other], moves))
            self._last_build, self._corner = self.you.built(build), None

    def _record(self, score: MatchScore, build: Monk | None) -> None:
        self._enter(score, build)
        builds = (*self.progress.builds, build) if build else self.progress.builds
        self.progress = replace(self.progress, scores=(*self.progress.scores, score), builds=builds)
        self._save(build=None, choices=None)

    def _stream(self, purpose: str) -> SeededDice:
        return SeededDice(self.progress.seed, f"{purpose} of {self.cup.id} {len(self.progress.scores)}")

    def _save(self, **changes: Any) -> None:
        self.progress = replace(self.progress, **changes)
        self._keep(self.progress)
