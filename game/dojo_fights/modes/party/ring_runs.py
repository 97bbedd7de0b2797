"""King of the ring and survival under way, and their saved files."""

from dataclasses import dataclass

from dojo_fights.competitions.tournament_progress import StoredEntrant
from dojo_fights.data.dealt_monks import DealtMonks
from dojo_fights.data.entrants import human_sides
from dojo_fights.modes.party.saved_run import RunProgress, SavedRun, SeatedMatch, run_format
from dojo_rules import Side
from dojo_rules.plain import require
from dojo_rules.seats import PersonSeat
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.ring import KingOfTheRing, Survival


@dataclass(frozen=True, kw_only=True)
class KingProgress(RunProgress):
    entrants: tuple[StoredEntrant, ...]  # In the order of the draw.
    goal: int | None


class KingRun(SavedRun[KingProgress]):
    def __init__(self, progress: KingProgress) -> None:
        super().__init__(progress)
        conditions = progress.conditions
        self.entrants = [stored.entrant() for stored in progress.entrants]
        self.ring = KingOfTheRing([each.character.monk for each in self.entrants], conditions.rules, progress.goal)
        self._dice = conditions.stream("ring")
        # An AI keeps its habits from one turn in the ring to the next, so that they can be learned.
        self._seats = [
            PersonSeat() if each.player else conditions.ai(f"entrant {at}") for at, each in enumerate(self.entrants)
        ]
        self.catch_up()

    def open_bout(self) -> SeatedMatch:
        ring = self.ring
        require(ring.champion is None, "a bout comes after the crown was won")
        humans = human_sides({side: self.entrants[place] for side, place in ring.in_ring.items()})
        seats = {side: self._seats[place] for side, place in ring.in_ring.items()}
        return Match(ring.matchup, self.conditions.dice_for(humans, self._dice), best_of=1), seats

    def record(self, winner: Side) -> None:
        self.ring.record(winner)


@dataclass(frozen=True, kw_only=True)
class SurvivalProgress(RunProgress):
    entrant: StoredEntrant


class SurvivalRun(SavedRun[SurvivalProgress]):
    def __init__(self, progress: SurvivalProgress) -> None:
        super().__init__(progress)
        conditions, self.entrant = progress.conditions, progress.entrant.entrant()
        monk, challengers = self.entrant.character.monk, conditions.stream("challengers")
        self.ring = Survival(monk, challengers, conditions.rules, conditions.difficulty)
        self._dice, self._dealer = conditions.stream("ring"), DealtMonks(conditions.stream("looks"))
        self.challengers = [self._dealer.dress(self.ring.challenger)]  # The last is in the ring.
        self.catch_up()

    def open_bout(self) -> SeatedMatch:
        require(not self.ring.over, "a bout comes after the run was over")
        seats = self.conditions.seats([Side.A], f"Challenger {len(self.challengers)}")
        return Match(self.ring.matchup, self.conditions.dice_for([Side.A], self._dice), best_of=1), seats

    def record(self, winner: Side) -> None:
        self.ring.record(winner)
        if not self.ring.over:
            self.challengers.append(self._dealer.dress(self.ring.challenger))


KING = run_format("party-king.json", KingProgress, KingRun)
SURVIVAL = run_format("party-survival.json", SurvivalProgress, SurvivalRun)
