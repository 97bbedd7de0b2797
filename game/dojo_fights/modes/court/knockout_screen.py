"""The knockout between its duels."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.play.ending_screen import EndingScene
from dojo_fights.fights.armed.play.fight_screen import ArmedFightScene
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_fights.fights.armed.replay import keep_replay
from dojo_fights.modes.court.ceremony_screen import ArmedCeremonyScene
from dojo_fights.modes.court.knockout import TOURNAMENT, Knockout, KnockoutProgress
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import caption
from dojo_fights.widgets.bracket_chart import BracketChart, stage_name
from dojo_rules.tournaments.tournament import Tie
from dojo_rules.wuxia import Fight, best_choice

_MOVE_SECONDS = 0.55
_LEAVING = {
    True: "The tournament is saved, down to the last choice.",
    False: "The tournament could not be saved. Your latest choices may be lost.",
}


class KnockoutScene(Scene):
    """Stands on the court's hall, and leaving goes back there."""

    music = "menu"

    def __init__(self, app: App, progress: KnockoutProgress) -> None:
        super().__init__(app)
        self.knockout = Knockout(progress, app.store[TOURNAMENT].save)
        self.menu: Menu | None = None
        tags = ("You",) if len(progress.players) == 1 else ("1P", "2P")
        people = dict(zip(progress.players, tags, strict=True))
        self._chart = BracketChart(self.knockout.bracket, self.knockout.characters, people)
        self._map = wuxia_content.scenes()["duel"].map
        self._unseen: tuple[Tie, Fight] | None = None  # A duel between two AIs, fought a step each frame.
        self._moving: Tie | None = None
        self._moved = 0.0
        self._offer()

    def controls(self) -> list[Control]:
        choices = self.menu.controls() if self.menu else [Control(Action.HURRY, "Hold: faster", lambda: None)]
        leave = "Leave (it is saved)" if self.knockout.saved else "Leave (NOT saved)"
        return [*choices, Control(Action.BACK, leave, self.app.pop)]

    def hotspots(self) -> list[Hotspot]:
        return self.menu.hotspots() if self.menu else []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._unseen:
            tie, fight = self._unseen
            if fight.prompt:
                fight.choose(best_choice(fight.setup, fight.now, fight.prompt))
            else:
                self._unseen = None
                self._settle(tie, fight)
        elif self._moving:
            if not self._moved:
                self.app.audio.play("advance")
            self._moved += seconds * self.app.pace / _MOVE_SECONDS
            if self._moved >= 1:
                self._moving = None
                self._offer()

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "Tournament of arms", self._map)
        self._chart.draw(surface, self.age, None if self._moving else self.knockout.next_tie, self._moving, self._moved)
        if self.menu:
            self.menu.draw(surface)
            caption(surface, self.menu.hint, SCREEN.centerx, 312)
        elif self._unseen:
            caption(surface, f"ROUND {self._unseen[1].now.round}", SCREEN.centerx, 328, theme.HEADING)

    def _offer(self) -> None:
        knockout, tie = self.knockout, self.knockout.next_tie
        if tie is None:
            buttons = [Button("Ceremony", self._crown, "The court has a champion.")]
        else:
            names = "  v  ".join(knockout.characters[place].name for place in knockout.corners(tie).values())
            fight_setup_for, fight = f"{stage_name(knockout.bracket, tie.stage)}:  {names}", partial(self._fight, tie)
            if knockout.humans(tie):
                buttons = [Button("Resume" if knockout.progress.choices else "Fight", fight, fight_setup_for)]
            else:
                buttons = [
                    Button("Skip", partial(self._skip, tie), fight_setup_for),
                    Button("Watch", fight, fight_setup_for),
                ]
        self.menu = Menu(self.app.audio, buttons, row(len(buttons), SCREEN.centerx, 324, 150))

    def _skip(self, tie: Tie) -> None:
        self.menu, self._unseen = None, (tie, self.knockout.fight(tie))

    def _fight(self, tie: Tie) -> None:
        knockout, fight = self.knockout, self.knockout.fight(tie)
        title = stage_name(knockout.bracket, tie.stage)
        fight_setup = ArmedFightSetup(
            "duel", fight.setup, knockout.humans(tie), title, "final" if knockout.bracket.is_final(tie) else "fight"
        )

        def decided() -> None:
            keep_replay(self.app.store, fight_setup, fight)
            self._settle(tie, fight)
            court.leaving_costs = _LEAVING[knockout.saved]

        def chosen() -> None:
            knockout.note(fight)
            court.leaving_costs = _LEAVING[knockout.saved]
            self._offer()

        def ended(court: ArmedFightScene) -> None:
            self.app.push(EndingScene(court, [Button("Continue", partial(self.app.back_to, self))]))

        court = ArmedFightScene(self.app, fight_setup, fight, ended, decided, chosen)
        court.leaving_costs = _LEAVING[knockout.saved]
        self.app.push(court)

    def _settle(self, tie: Tie, fight: Fight) -> None:
        self.knockout.record(tie, fight)
        self.menu, self._moving, self._moved = None, tie, 0.0

    def _crown(self) -> None:
        app, knockout, champion = self.app, self.knockout, self.knockout.bracket.champion
        assert champion is not None
        won = [tie for ties in knockout.bracket.stages for tie in ties if tie.winner == champion]
        entrants = knockout.progress.entrants
        beaten = [entrants[place] for tie in won for place in tie.entrants.values() if place != champion]
        if champion in knockout.progress.players:
            app.store[PREFERENCES].change(lambda preferences: preferences.having_won("tournament"))
        app.store[TOURNAMENT].save(None)
        buttons = [Button("Weapons Court", app.pop), Button("Title", app.home)]
        app.replace(ArmedCeremonyScene(app, entrants[champion], beaten, self._map, buttons))
