"""A bracket or round robin under way, which hands over its progress after every decision."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from dojo_fights.competitions.tournament_progress import (
    LiveMatch,
    Move,
    Rounds,
    Score,
    StoredEntrant,
    System,
    TournamentProgress,
)
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.entrants import MonkEntrant, human_sides
from dojo_fights.data.saved_monks import StoredCharacter
from dojo_fights.fights.unarmed.fight_setup import Series
from dojo_fights.fights.unarmed.fixture import unseen_strikes
from dojo_fights.fights.unarmed.turn import Turn
from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_rules import Bout, Event, Limb, Matchup, Side
from dojo_rules.dice import shuffled
from dojo_rules.plain import DataError
from dojo_rules.tournaments.bracket import Bracket
from dojo_rules.tournaments.round_robin import RoundRobin
from dojo_rules.tournaments.tournament import Tie
from dojo_rules.unarmed.admission import admit
from dojo_rules.unarmed.ai import Mind, observe_strike
from dojo_rules.unarmed.match import Match


def draw_lots(system: System, conditions: Conditions, entrants: Sequence[MonkEntrant]) -> TournamentProgress:
    drawn = shuffled(entrants, conditions.stream("draw"))
    return TournamentProgress(
        system, conditions, tuple(StoredEntrant(StoredCharacter.of(e.character), e.player) for e in drawn)
    )


class SavedSeries(Series):
    """Calls `keep` with all that has been chosen, before the fight screen learns what came of it."""

    def __init__(
        self, match: Match, minds: Mapping[Side, Mind], rounds: Rounds, keep: Callable[[Rounds], object]
    ) -> None:
        super().__init__(match)
        self.minds, self._rounds, self._keep = minds, rounds, keep
        for moves in rounds:
            bout = match.next_bout()
            for move in moves:
                self._relive(bout, move)

    def next_bout(self) -> Bout:
        bout = super().next_bout()
        self._rounds += ((),)
        self._keep(self._rounds)
        return bout

    def strike(self, limb: Limb, guard: Limb | None) -> list[Event]:
        events = super().strike(limb, guard)
        self._rounds = (*self._rounds[:-1], (*self._rounds[-1], Move(limb, guard)))
        self._keep(self._rounds)
        return events

    def _relive(self, bout: Bout, move: Move) -> None:
        # The minds choose and watch as they did the first time, which leaves their streams and memories as they were.
        Turn(self.matchup, bout.attacker, self.minds)
        observe_strike(self.minds, self.matchup, bout.strike(move.limb, move.guard))


class TournamentRun:
    def __init__(
        self, progress: TournamentProgress, keep: Callable[[TournamentProgress], object] = lambda _: None
    ) -> None:
        self.progress, self.conditions, self._keep = progress, progress.conditions, keep
        self.entrants = [MonkEntrant(stored.character.character(), stored.player) for stored in progress.entrants]
        kind = Bracket if progress.system is System.BRACKET else RoundRobin
        self._monks = admit([entrant.character.monk for entrant in self.entrants])
        self.tournament: Bracket | RoundRobin = kind(len(self.entrants), self.conditions.best_of)
        for score in progress.scores:
            self.tournament.record(self._open_tie(score.place), {Side.A: score.a, Side.B: score.b})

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

    def series(self, tie: Tie) -> SavedSeries:
        """The match for the `next_tie`, from where it was left."""
        live = self.progress.live

        def keep(rounds: Rounds) -> None:
            self._save(replace(self.progress, live=LiveMatch(tie.place, rounds)))

        return SavedSeries(*self._fresh_match(tie), live.rounds if live else (), keep)

    def record(self, tie: Tie, series: Series) -> None:
        won = {place: series.score[side] for side, place in self.corners(tie).items()}
        score = {side: won[tie.entrants[side]] for side in Side}
        self.tournament.record(tie, score)
        scores = (*self.progress.scores, Score(tie.place, score[Side.A], score[Side.B]))
        self._save(replace(self.progress, scores=scores, live=None))

    def skip(self, tie: Tie) -> Iterator[list[Event]]:
        """Decide a tie between AIs, a strike at a time. It ends as it would have if watched."""
        match, minds = self._fresh_match(tie)
        series = Series(match)
        yield from unseen_strikes(series, minds)
        self.record(tie, series)

    def _fresh_match(self, tie: Tie) -> tuple[Match, dict[Side, Mind]]:
        conditions, name = self.conditions, f"tie {tie.stage}.{tie.place}"
        a, b = (self._monks[place] for place in self.corners(tie).values())
        match = Match(Matchup(a, b, conditions.rules), conditions.stream(name), conditions.best_of)
        return match, conditions.minds(self.humans(tie), name)

    def _open_tie(self, place: int) -> Tie:
        for tie in self.tournament.open_ties:
            if tie.place == place:
                return tie
        raise DataError(f"there is no match {place} to be fought")

    def _save(self, progress: TournamentProgress) -> None:
        self.progress = progress
        self._keep(progress)


def _slot(filename: str) -> Format[TournamentProgress | None]:
    plain: Format[TournamentProgress | None] = dataclass_format(filename, TournamentProgress, None)

    def read(data: object) -> TournamentProgress | None:
        # Playing it through is the only way to know that every score and strike was possible.
        if progress := plain.read(data):
            run = TournamentRun(progress)
            if tie := run.next_tie:
                run.series(tie)
        return progress

    return replace(plain, read=read)


SOLO_TOURNAMENT = _slot("tournament.json")
PARTY_TOURNAMENTS = {System.BRACKET: _slot("party-bracket.json"), System.ROUND_ROBIN: _slot("party-round-robin.json")}
