"""What finished runs leave behind: trophies, best runs, and the results of the cups of the day."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from dojo_rules.cups.cup import LIVES, Contender, Cup
from dojo_rules.cups.run import CupRun
from dojo_rules.errors import RulesError
from dojo_rules.plain import require
from dojo_rules.tournaments.double_elimination import Half
from dojo_rules.unarmed.checks import HouseRule

BEST_RUNS = 5  # For each cup in each style.
DAYS_KEPT = 30


class Finish(IntEnum):
    SEVENTH = 0
    FIFTH = 1
    FOURTH = 2
    THIRD = 3
    FINALIST = 4
    CHALLENGER = 5  # Won the bracket, and lost to the champion.
    CHAMPION = 6


@dataclass(frozen=True)
class RunRecord:
    cup: str
    arcade: bool
    monk: Contender  # As he entered.
    seed: int
    finish: Finish
    matches: tuple[bool, ...]  # Whether each was won.
    bouts_lost: int
    moves_left: int
    unbeaten: bool
    thrifty: bool

    @staticmethod
    def of(run: CupRun) -> "RunRecord":
        if not run.over:
            raise RulesError("the run is not over")
        return RunRecord(
            run.cup.id,
            HouseRule.CHI in run.progress.rules,
            run.you,
            run.progress.seed,
            _finish(run),
            tuple(match.is_win for match in run.fought),
            sum(match.lost for match in run.fought),
            run.purse,
            run.lives == LIVES,
            run.won and run.purse >= run.thrift,
        )

    @property
    def won(self) -> bool:
        return self.finish is Finish.CHAMPION

    @property
    def stars(self) -> int:
        return self.won + self.unbeaten + self.thrifty

    @property
    def rank(self) -> tuple[int, ...]:
        """Higher is better."""
        return self.finish, self.stars, self.moves_left, -self.bouts_lost


@dataclass(frozen=True)
class DayResult:
    """The first run that was finished on a day in one style. Later runs do not count, as the dice are known."""

    day: str
    run: RunRecord


@dataclass(frozen=True)
class Shelf:
    trophies: tuple[RunRecord, ...] = ()  # Each monk's best win of each cup in each style.
    best: tuple[RunRecord, ...] = ()
    days: tuple[DayResult, ...] = ()  # The latest first.

    def __post_init__(self) -> None:
        require(all(trophy.won for trophy in self.trophies), "a trophy is for a run that was not won")

    def is_open(self, cup: Cup, cups: Sequence[Cup]) -> bool:
        """Winning a cup, in either style, opens the next."""
        ids = [each.id for each in cups]
        number = ids.index(cup.id)
        return not number or any(trophy.cup == ids[number - 1] for trophy in self.trophies)

    def trophy(self, cup: str, arcade: bool, name: str) -> RunRecord | None:
        return next((won for won in _of(self.trophies, cup, arcade) if won.monk.name == name), None)

    def best_runs(self, cup: str, arcade: bool) -> list[RunRecord]:
        return sorted(_of(self.best, cup, arcade), key=lambda record: record.rank, reverse=True)

    def of_day(self, day: str, arcade: bool) -> RunRecord | None:
        return next((result.run for result in self.days if (result.day, result.run.arcade) == (day, arcade)), None)

    def after(self, record: RunRecord, day: str | None = None) -> "Shelf":
        """With a finished run added. Adding it again changes nothing."""
        if day:
            first = self.of_day(day, record.arcade) is None
            return replace(self, days=(DayResult(day, record), *self.days)[:DAYS_KEPT]) if first else self
        held, trophies = self.trophy(record.cup, record.arcade, record.monk.name), self.trophies
        if record.won and (held is None or record.rank > held.rank):
            trophies = (*(trophy for trophy in trophies if trophy is not held), record)
        listed = replace(self, best=self.best if record in self.best else (*self.best, record))
        dropped = listed.best_runs(record.cup, record.arcade)[BEST_RUNS:]
        return replace(self, trophies=trophies, best=tuple(run for run in listed.best if run not in dropped))


def _of(records: Sequence[RunRecord], cup: str, arcade: bool) -> list[RunRecord]:
    return [record for record in records if (record.cup, record.arcade) == (cup, arcade)]


def _finish(run: CupRun) -> Finish:
    if (tie := run.fought[-1].tie) is None:
        return Finish.CHAMPION if run.won else Finish.CHALLENGER
    return Finish(sum(earlier.half is Half.LOSERS for earlier in run.bracket.rounds[: tie.stage]))
