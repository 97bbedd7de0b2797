"""A campaign's meet: an ordinary `Meet`, the rival's mind, and a log from which both can be rebuilt."""

from dojo_rules.campaign.progress import BoutLog, CampaignProgress, LoggedStrike, MeetLog, Visit
from dojo_rules.dice import SeededDice
from dojo_rules.errors import RulesError
from dojo_rules.plain import require
from dojo_rules.side import Side
from dojo_rules.unarmed.ai import Choice, new_mind
from dojo_rules.unarmed.bout import Bout
from dojo_rules.unarmed.events import Event, StrikeEnded
from dojo_rules.unarmed.meet import Meet
from dojo_rules.unarmed.monk import Limb

PLAYER, RIVAL = Side.A, Side.B


class CampaignMeet:
    """Fights again whatever `log` holds, and adds to it from there. Monks go by their places in the stables."""

    def __init__(self, progress: CampaignProgress, visit: Visit, log: MeetLog) -> None:
        self.log = log
        self.places = {PLAYER: log.mine, RIVAL: log.theirs}
        self.meet = Meet(
            [progress.stable[place].monk for place in log.mine],
            [visit.rivals[place].monk for place in log.theirs],
            SeededDice(progress.seed, f"meet {log.number}"),
            progress.rules,
        )
        self.rival_choice: Choice | None = None  # In the latest strike.
        self._intent: Choice | None = None  # For the next.
        self._seed, self._difficulty = progress.seed, progress.difficulty
        self._mind = new_mind(progress.difficulty, SeededDice(progress.seed, f"mind {log.number}"))
        for past in log.bouts:
            self._enter(past)
            for blow in past.blows:
                self._ask_rival()  # The log has the answer, but the mind's stream must move on as it did.
                self._land(blow)

    @property
    def bout(self) -> Bout:
        return self.meet.bouts[-1]

    def bench(self, side: Side) -> list[int]:
        return [self.places[side][monk] for monk in self.meet.bench(side)]

    def exchange(self, limb: Limb | None) -> list[Event]:
        attacking = self.bout.attacker is PLAYER
        if not attacking and not self.bout.matchup.guarded:
            if limb is not None:
                raise RulesError("the rival is striking, and nobody guards without the house rule 'guard'")
        elif limb not in tuple(Limb):
            raise RulesError(f"choose fist or kick to {'strike with' if attacking else 'guard against'}")
        mine, theirs = limb and Limb(limb), self._ask_rival()
        strike, guard = (mine, theirs) if attacking else (theirs, mine)
        assert strike is not None
        self.log.bouts[-1].blows.append(blow := LoggedStrike(strike, guard))
        return self._land(blow)

    def rival_intent(self) -> Choice | None:
        """The mind is asked once a strike, however often this is."""
        matchup = self.bout.matchup
        if self._intent is None and self.bout.attacker is RIVAL:
            self._intent = self._mind.choose_limb(matchup, RIVAL)
        elif self._intent is None and matchup.guarded:
            self._intent = self._mind.choose_guard(matchup, RIVAL)
        return self._intent

    def answer(self, place: int) -> None:
        self._begin(BoutLog(place, self.log.bouts[-1].theirs, []))

    def let_rival_answer(self) -> None:
        choices = SeededDice(self._seed, f"answer {self.log.number}.{len(self.log.bouts)}")
        place = self.log.theirs[self.meet.pick(RIVAL, self._difficulty, choices)]
        self._begin(BoutLog(self.log.bouts[-1].mine, place, []))

    def _begin(self, bout: BoutLog) -> None:
        self._enter(bout)
        self.log.bouts.append(bout)

    def _enter(self, bout: BoutLog) -> None:
        entrants = {PLAYER: bout.mine, RIVAL: bout.theirs}
        for side in self.meet.to_send:
            require(entrants[side] in self.bench(side), f"monk {entrants[side]} is not waiting on the bench")
            self.meet.send(side, self.places[side].index(entrants[side]))
        self.meet.next_bout()
        for side, place in entrants.items():
            require(place in self.places[side], f"monk {place} is not in the team")
            require(self.places[side].index(place) == self.meet.in_ring(side), f"monk {place} does not hold the ring")
        self.rival_choice = None

    def _ask_rival(self) -> Limb | None:
        self.rival_choice, self._intent = self.rival_intent(), None
        return self.rival_choice.limb if self.rival_choice else None

    def _land(self, blow: LoggedStrike) -> list[Event]:
        events = self.bout.strike(blow.limb, blow.guard)
        self._mind.observe(self.bout.matchup, RIVAL, next(e for e in events if isinstance(e, StrikeEnded)))
        return events
