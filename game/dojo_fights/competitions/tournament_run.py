"""A bracket or round robin under way, which hands over its progress after every decision."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from dojo_fights.competitions.tournament_progress import (
    LiveMatch,
    Score,
    StoredEntrant,
    System,
    TournamentProgress,
    store_choices_as_keys,
)
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.entrants import MonkEntrant, human_sides
from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_rules import Event, Matchup, Side
from dojo_rules.dice import shuffled
from dojo_rules.plain import DataError
from dojo_rules.seats import Seats, restore, steps
from dojo_rules.tournaments.bracket import Bracket
from dojo_rules.tournaments.double_elimination import DoubleElimination
from dojo_rules.tournaments.round_robin import RoundRobin
from dojo_rules.tournaments.tournament import Tie, Tournament
from dojo_rules.unarmed.admission import admit
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.prompts import BoutPrompt

_KINDS: dict[System, Callable[[int, int], Tournament]] = {
    System.BRACKET: Bracket,
    System.DOUBLE_ELIMINATION: DoubleElimination,
    System.ROUND_ROBIN: RoundRobin,
}


def draw_lots(system: System, conditions: Conditions, entrants: Sequence[MonkEntrant]) -> TournamentProgress:
    drawn = shuffled(entrants, conditions.stream("draw"))
    return TournamentProgress(system, conditions, tuple(map(StoredEntrant.of, drawn)))


class TournamentRun:
    def __init__(
        self, progress: TournamentProgress, keep: Callable[[TournamentProgress], object] = lambda _: None
    ) -> None:
        self.progress, self.conditions, self._keep = progress, progress.conditions, keep
        self.entrants = [stored.entrant() for stored in progress.entrants]
        self._monks = admit([entrant.character.monk for entrant in self.entrants])
        self._replay_scores()

    @property
    def next_tie(self) -> Tie | None:
        """The one that was begun; or else people fight first in each stage."""
        if self.progress.live:
            return self._open_tie(self.progress.live.place)
        return max(self.tournament.open_ties, key=lambda tie: bool(self.humans(tie)), default=None)

    def corners(self, tie: Tie) -> dict[Side, int]:
        """Who stands where in the ring. Against the AI, a person is always on the left."""
        order = sorted((tie.entrants[side] for side in Side), key=lambda place: self.entrants[place].player is None)
        return dict(zip(Side, order, strict=True))

    def humans(self, tie: Tie) -> list[Side]:
        return human_sides({side: self.entrants[place] for side, place in self.corners(tie).items()})

    def resume(self, tie: Tie) -> tuple[Match, Seats[BoutPrompt]]:
        """The match for the `next_tie`, from where it was left. It is saved after every choice."""
        match, seats = self._fresh_match(tie)
        restore(match, seats, self.progress.live.choices if self.progress.live else ())
        match.listeners.append(lambda: self._save(replace(self.progress, live=LiveMatch(tie.place, match.choices))))
        return match, seats

    def record(self, tie: Tie, match: Match) -> None:
        won = {place: match.score[side] for side, place in self.corners(tie).items()}
        self._enter(tie, {side: won[tie.entrants[side]] for side in Side}, at_table=False)

    def record_at_table(self, tie: Tie, score: Mapping[Side, int]) -> None:
        self._enter(tie, score, at_table=True)

    @property
    def can_take_back(self) -> bool:
        return bool(self.progress.scores) and self.progress.scores[-1].at_table and not self.progress.live

    def take_back(self) -> None:
        self._save(replace(self.progress, scores=self.progress.scores[:-1]))
        self._replay_scores()

    def skip(self, tie: Tie) -> Iterator[list[Event]]:
        """Decide a tie between AIs, a strike at a time. It ends as it would have if watched."""
        match, seats = self._fresh_match(tie)
        yield from steps(match, seats)
        self.record(tie, match)

    def _enter(self, tie: Tie, score: Mapping[Side, int], at_table: bool) -> None:
        self.tournament.record(tie, score)
        scores = (*self.progress.scores, Score(tie.place, score[Side.A], score[Side.B], at_table))
        self._save(replace(self.progress, scores=scores, live=None))

    def _replay_scores(self) -> None:
        self.tournament = _KINDS[self.progress.system](len(self.entrants), self.conditions.best_of)
        for score in self.progress.scores:
            self.tournament.record(self._open_tie(score.place), {Side.A: score.a, Side.B: score.b})

    def _fresh_match(self, tie: Tie) -> tuple[Match, Seats[BoutPrompt]]:
        conditions, name = self.conditions, f"tie {tie.stage}.{tie.place}"
        a, b = (self._monks[place] for place in self.corners(tie).values())
        dice = conditions.dice_for(self.humans(tie), conditions.stream(name))
        match = Match(Matchup(a, b, conditions.rules), dice, conditions.best_of)
        return match, conditions.seats(self.humans(tie), name)

    def _open_tie(self, place: int) -> Tie:
        for tie in self.tournament.open_ties:
            if tie.place == place:
                return tie
        raise DataError(f"there is no match {place} to be fought")

    def _save(self, progress: TournamentProgress) -> None:
        self.progress = progress
        self._keep(progress)


def _slot(filename: str) -> Format[TournamentProgress | None]:
    plain: Format[TournamentProgress | None] = dataclass_format(
        filename, TournamentProgress, None, store_choices_as_keys
    )

    def read(data: object) -> TournamentProgress | None:
        # Playing it through is the only way to know that every score and strike was possible.
        if progress := plain.read(data):
            run = TournamentRun(progress)
            if tie := run.next_tie:
                run.resume(tie)
        return progress

    return replace(plain, read=read)


SOLO_TOURNAMENT = _slot("tournament.json")
PARTY_TOURNAMENTS = {System.BRACKET: _slot("party-bracket.json"), System.ROUND_ROBIN: _slot("party-round-robin.json")}
