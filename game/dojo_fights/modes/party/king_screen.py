"""King of the ring: the winner stays, and the loser joins the back of the queue."""

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.continuing import open_or_continue
from dojo_fights.competitions.scorekeeping import count_match, count_title
from dojo_fights.competitions.tournament_progress import StoredEntrant
from dojo_fights.data import wording
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.entrants import MonkEntrant, call_up, entrant_tags, human_sides, named_sides, renewed
from dojo_fights.data.night import Contest
from dojo_fights.data.player_book import PLAYERS
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.modes.party.lobby_screen import LobbyScene
from dojo_fights.modes.party.ring_runs import KING, KingProgress, KingRun
from dojo_fights.modes.party.streak_screen import StreakScene, draw_line_up
from dojo_fights.setup.terms import Dial, Terms
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import caption
from dojo_fights.widgets.portraits import Mood
from dojo_rules import Side
from dojo_rules.dice import shuffled

_TITLE = "King of the ring"
_SKIP_SECONDS = 0.7


def start_king(app: App) -> None:
    goal: Dial[int | None] = Dial([2, 3, 4, 5, None], 3)
    hint = "How many wins in a row take the crown. Endless goes on until you stop, and is the way to a long record."
    setting = goal.setting("Crown at", hint, lambda wins: f"{wins} in a row" if wins else "Endless")

    def start(conditions: Conditions, entrants: list[MonkEntrant]) -> None:
        drawn = tuple(map(StoredEntrant.of, shuffled(entrants, conditions.stream("draw"))))
        app.push(KingScene(app, KingRun(KingProgress(conditions=conditions, entrants=drawn, goal=goal.value))))

    def resume(progress: KingProgress) -> None:
        run = KingRun(progress)
        lobby.recall(run.entrants, run.conditions)
        goal.turn_to(progress.goal)
        app.push(KingScene(app, run))

    def describe(progress: KingProgress) -> str:
        return f"{len(progress.entrants)} entrants, after {wording.counted(len(progress.bouts), 'bout')}"

    lobby = LobbyScene(app, _TITLE, Terms(app, best_of=1, every_arena=True), start, [setting], fewest=(2, 1))
    open_or_continue(app, _TITLE, KING, lobby, describe, resume)


class KingScene(StreakScene):
    def __init__(self, app: App, run: KingRun) -> None:
        super().__init__(app, _TITLE, run, KING, "king")
        self.run, self.ring = run, run.ring
        self.entrants = renewed(run.entrants, app.store[PLAYERS].value)
        self._tags = entrant_tags(self.entrants)
        self._skipping = False
        self._since_bout = 0.0
        self._offer_next()

    def choices(self) -> list[Control]:
        return super().choices() or [Control(Action.HURRY, "Hold: faster", lambda: None)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._since_bout += seconds * self.app.pace
        if self._skipping and self._since_bout > _SKIP_SECONDS:
            self._skip()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        ring, waiting = self.ring, [self.entrants[place] for place in self.ring.queue]
        draw_line_up(surface, "Waiting", [e.character for e in waiting], Mood.DETERMINED, [e.who for e in waiting])
        self.draw_ring(surface, ring.matchup, ring.streak, f"Streak · crown at {ring.goal}" if ring.goal else "Streak")
        if self.call:
            caption(surface, self.call, SCREEN.centerx, 312, theme.HEADING)

    def _offer_next(self) -> None:
        ring = self.ring
        self._in_ring = {side: self.entrants[place] for side, place in ring.in_ring.items()}
        humans, players = human_sides(self._in_ring), named_sides(self._in_ring)
        a, b = (self._in_ring[side].character for side in Side)
        holder = next((side for side in Side if ring.in_ring[side] == ring.king), None)
        self.present(a, b, {side: self._label(side, holder) for side in Side}, holder, players)
        coming_in = {side: player.name for side, player in players.items() if side is not holder}
        self.call = call_up(coming_in) if ring.champion is None else ""
        self._since_bout = 0.0
        self._skipping = self._skipping and not humans and ring.champion is None
        ending = [Button("End and crown", self._crown)] if holder and ring.goal is None else []
        if ring.champion is not None:
            self.offer(Button("Ceremony", self._crown))
        elif humans:
            self.offer(Button("Resume" if self.run.begun else "Fight", self._fight), *ending, width=130)
        elif not self._skipping:
            self.offer(Button("Skip AI bouts", self._start_skipping), Button("Watch", self._fight), *ending, width=110)

    def _label(self, side: Side, holder: Side | None) -> str:
        place = self.ring.in_ring[side]
        tag, best = self._tags[place], self.ring.best_streaks[place]
        return f"{tag} · king" if side is holder else f"{tag} · best {best}" if best else tag

    def _start_skipping(self) -> None:
        self.menu, self._skipping = None, True

    def _fight(self) -> None:
        corners = self._in_ring
        a, b = (corners[side].character for side in Side)
        music = "final" if self.ring.streak + 1 == self.ring.goal else "fight"
        setup = FightSetup(a, b, human_sides(corners), _TITLE, self.arena, music, named_sides(corners))
        match, _ = self.run.next_bout()
        self.fight_next(setup, self._offer_next, lambda: self._skip(decided=match.winner is not None))

    def _skip(self, decided: bool = False) -> None:
        if not decided:
            self.run.on_won = lambda _: None  # Only bouts between AIs are skipped, and they score for nobody.
            self.run.skip_bout()
        self.app.audio.play("advance")
        self._offer_next()
        self.app.back_to(self)

    def count(self, fight: FightSetup, winner: Side) -> None:
        count_match(self.app.store, Contest.KING, fight, winner, self.conditions.real_dice)
        if (king := self._in_ring[winner]).player:
            self.note_streak(self.ring.streak, king)

    def _crown(self) -> None:
        ring = self.ring
        best, *rest = ring.standings
        streak, champion = ring.best_streaks[best], self.entrants[best]
        record = ", a new record" if champion.player and self.is_record(streak) else ""
        who = f"With {champion.character.name}" if champion.who else self._tags[best]
        citation = f"{who}  ·  King of the ring with {streak} in a row{record}"
        self.save(None)
        count_title(self.app.store, Contest.KING, champion.who)
        self.crown(champion.billed, citation, [self.entrants[place].billed for place in rest], bool(champion.player))
