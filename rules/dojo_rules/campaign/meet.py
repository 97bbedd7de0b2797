"""A campaign's meet: an ordinary `Meet`, the two seats, and a log from which both can be rebuilt."""

from functools import partial

from dojo_rules.campaign.content import TEAM, Content
from dojo_rules.campaign.progress import BoutLog, CampaignProgress, MeetLog, Phase, Visit
from dojo_rules.dice import SeededDice
from dojo_rules.errors import RulesError
from dojo_rules.plain import require
from dojo_rules.seats import PersonSeat, Seats, choose, restore, step
from dojo_rules.side import Side
from dojo_rules.unarmed.ai import Difficulty, ai_seat
from dojo_rules.unarmed.bout import Bout
from dojo_rules.unarmed.events import Event
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.meet import Meet
from dojo_rules.unarmed.prompts import BoutPrompt

PLAYER, RIVAL = Side.A, Side.B


class CampaignMeet:
    """Fights again whatever `log` holds, and adds to it from there. Monks go by their places in the stables."""

    def __init__(self, content: Content, progress: CampaignProgress, visit: Visit, log: MeetLog) -> None:
        self.log = log
        self.places = {PLAYER: log.mine, RIVAL: log.theirs}
        self.meet = Meet(
            [progress.stable[place].under(visit.local_rule) for place in log.mine],
            [visit.rivals[place].under(visit.local_rule) for place in log.theirs],
            SeededDice(progress.seed, f"meet {log.number}"),
            progress.rules,
            TEAM - 1 if content.terms.captains else None,
        )
        self._seed, self._difficulty = progress.seed, progress.difficulty
        levels, sharper = list(Difficulty), content.rival(content.city(visit.city).rival).sharper
        level = levels[min(levels.index(progress.difficulty) + sharper, len(levels) - 1)]
        rival = ai_seat(level, SeededDice(progress.seed, f"mind {log.number}"))
        self.seats: Seats[BoutPrompt] = {PLAYER: PersonSeat(), RIVAL: rival}
        self._progress = progress
        for past in log.bouts:
            self._enter(past)

    @property
    def bout(self) -> Bout:
        return self.meet.bouts[-1]

    def bench(self, side: Side) -> list[int]:
        return [self.places[side][monk] for monk in self.meet.bench(side)]

    def exchange(self, key: str | None) -> list[Event]:
        """Answer what is being asked: the rival by his seat, and the player with `key`."""
        match, prompt = self.match, self.match.prompts.get(PLAYER)
        if prompt is None and key is not None:
            raise RulesError("the rival is choosing, and the player is not asked anything")
        if prompt:
            prompt.require_offered(key or "")
        events = step(match, self.seats) or []
        return choose(match, self.seats, PLAYER, key) if key else events

    def answer(self, place: int) -> None:
        self._begin(BoutLog(place, self.log.bouts[-1].theirs, ()))

    def let_rival_answer(self) -> None:
        choices = SeededDice(self._seed, f"answer {self.log.number}.{len(self.log.bouts)}")
        only, *others = self.meet.ready(RIVAL)
        place = self.log.theirs[self.meet.pick(RIVAL, self._difficulty, choices) if others else only]
        self._begin(BoutLog(self.log.bouts[-1].mine, place, ()))

    def _begin(self, bout: BoutLog) -> None:
        self._enter(bout)
        self.log.bouts.append(bout)

    def _enter(self, bout: BoutLog) -> None:
        entrants = {PLAYER: bout.mine, RIVAL: bout.theirs}
        for side in self.meet.to_send:
            require(entrants[side] in self.bench(side), f"monk {entrants[side]} is not waiting on the bench")
            self.meet.send(side, self.places[side].index(entrants[side]))
        self.match: Match = self.meet.next_bout()
        for side, place in entrants.items():
            require(place in self.places[side], f"monk {place} is not in the team")
            require(self.places[side].index(place) == self.meet.in_ring(side), f"monk {place} does not hold the ring")
        restore(self.match, self.seats, bout.choices)
        require(len(self.match.choices) == len(bout.choices), "a strike lacks the defender's guard")
        self.match.listeners.append(partial(self._note, bout))

    def _note(self, log: BoutLog) -> None:
        log.choices = self.match.choices
        if self.match.winner:
            self._progress.phase = Phase.KNOCKOUT
