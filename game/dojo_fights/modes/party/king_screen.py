"""King of the ring: the winner stays, and the loser joins the back of the queue."""

from collections.abc import Sequence
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.entrants import MonkEntrant, entrant_tags, human_sides
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.modes.party.lobby_screen import LobbyScene
from dojo_fights.modes.party.streak_screen import StreakScene, draw_line_up
from dojo_fights.setup.arena_choice import chosen_arena
from dojo_fights.setup.terms import Dial, Terms
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.ui.menu import Button
from dojo_fights.widgets.portraits import Mood
from dojo_rules import Side
from dojo_rules.dice import shuffled
from dojo_rules.seats import PersonSeat, Seats, steps
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.prompts import BoutPrompt
from dojo_rules.unarmed.ring import KingOfTheRing

_TITLE = "King of the ring"
_SKIP_SECONDS = 0.7


def start_king(app: App) -> None:
    goal: Dial[int | None] = Dial([2, 3, 4, 5, None], 3)
    hint = "How many wins in a row take the crown. Endless goes on until you stop, and is the way to a long record."
    setting = goal.setting("Crown at", hint, lambda wins: f"{wins} in a row" if wins else "Endless")

    def start(conditions: Conditions, entrants: list[MonkEntrant]) -> None:
        app.push(KingScene(app, conditions, shuffled(entrants, conditions.stream("draw")), goal.value))

    app.push(LobbyScene(app, _TITLE, Terms(app, best_of=1), start, [setting], fewest=(2, 1)))


class KingScene(StreakScene):
    def __init__(self, app: App, conditions: Conditions, entrants: Sequence[MonkEntrant], goal: int | None) -> None:
        super().__init__(app, _TITLE, conditions, "king")
        self.entrants, self._tags = entrants, entrant_tags(entrants)
        self.ring = KingOfTheRing([entrant.character.monk for entrant in entrants], conditions.rules, goal)
        self._dice = conditions.stream("ring")
        # An AI keeps its habits from one turn in the ring to the next, so that they can be learned.
        self._seats = [
            PersonSeat() if each.player else conditions.ai(f"entrant {at}") for at, each in enumerate(entrants)
        ]
        self._skipping = False
        self._since_bout = 0.0
        self._offer_next()

    def choices(self) -> list[Control]:
        return super().choices() or [Control(Action.HURRY, "Hold: faster", lambda: None)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._since_bout += seconds * self.app.pace
        if self._skipping and self._since_bout > _SKIP_SECONDS:
            self._skip(*self._next_bout())

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        ring = self.ring
        draw_line_up(surface, "Waiting", [self.entrants[place].character for place in ring.queue], Mood.DETERMINED)
        self.draw_ring(surface, ring.matchup, ring.streak, f"Streak · crown at {ring.goal}" if ring.goal else "Streak")

    def _humans(self) -> list[Side]:
        return human_sides({side: self.entrants[place] for side, place in self.ring.in_ring.items()})

    def _offer_next(self) -> None:
        ring, humans = self.ring, self._humans()
        a, b = (self.entrants[ring.in_ring[side]].character for side in Side)
        holder = next((side for side in Side if ring.in_ring[side] == ring.king), None)
        self.present(a, b, {side: self._label(side, holder) for side in Side}, holder)
        self._since_bout = 0.0
        self._skipping = self._skipping and not humans and ring.champion is None
        ending = [Button("End and crown", self._crown)] if holder and ring.goal is None else []
        if ring.champion is not None:
            self.offer(Button("Ceremony", self._crown))
        elif humans:
            self.offer(Button("Fight", self._fight), *ending, width=130)
        elif not self._skipping:
            self.offer(Button("Skip AI bouts", self._start_skipping), Button("Watch", self._fight), *ending, width=110)

    def _label(self, side: Side, holder: Side | None) -> str:
        place = self.ring.in_ring[side]
        keys = [f"{'1P' if side is Side.A else '2P'}'s keys"] if len(self._humans()) > 1 else []
        standing = "KING" if side is holder else f"best streak {self.ring.best_streaks[place]}"
        return "  ·  ".join([self._tags[place], *keys, standing])

    def _start_skipping(self) -> None:
        self.menu, self._skipping = None, True

    def _next_bout(self) -> tuple[Match, Seats[BoutPrompt]]:
        match = Match(self.ring.matchup, self.conditions.dice_for(self._humans(), self._dice), best_of=1)
        match.when_won(self._count)
        return match, {side: self._seats[place] for side, place in self.ring.in_ring.items()}

    def _fight(self) -> None:
        ring = self.ring
        a, b = (self.entrants[ring.in_ring[side]].character for side in Side)
        music = "final" if ring.streak + 1 == ring.goal else "fight"
        setup = FightSetup(a, b, self._humans(), _TITLE, chosen_arena(self.app), music)
        match, seats = self._next_bout()
        self.fight(setup, match, seats, self._offer_next, partial(self._skip, match, seats))

    def _skip(self, match: Match, seats: Seats[BoutPrompt]) -> None:
        list(steps(match, seats))
        self.app.audio.play("advance")
        self._offer_next()
        self.app.back_to(self)

    def _count(self, winner: Side) -> None:
        self.ring.record(winner)
        king = self.entrants[self.ring.in_ring[winner]]
        if king.player:
            self.note_streak(self.ring.streak, king.character)

    def _crown(self) -> None:
        ring = self.ring
        best, *rest = ring.standings
        streak, champion = ring.best_streaks[best], self.entrants[best]
        record = ", a new record" if champion.player and self.is_record(streak) else ""
        citation = f"{self._tags[best]}  ·  King of the ring with {streak} in a row{record}"
        self.crown(champion.character, citation, [self.entrants[place].character for place in rest])
