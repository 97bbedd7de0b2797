"""The single-player knockout of eight."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights import roster
from dojo_fights.app import App
from dojo_fights.fight.bill import Bill, Series
from dojo_fights.fight.result import ResultScene
from dojo_fights.fight.scene import announce_fight
from dojo_fights.input.actions import Action, Control, Hotspot
from dojo_fights.roster import Character
from dojo_fights.scene import Scene
from dojo_fights.scenes.backdrop import draw_backdrop
from dojo_fights.scenes.ceremony import CeremonyScene, Honours
from dojo_fights.scenes.dialog import ask
from dojo_fights.scenes.select import SelectScene
from dojo_fights.ui.bracket_chart import BracketChart, stage_name
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.window import SCREEN
from dojo_rules import Matchup, Side
from dojo_rules.dice import shuffled
from dojo_rules.formats.bracket import Bracket, Tie
from dojo_rules.formats.match import Match

ENTRANTS = 8
_MOVE_SECONDS = 0.55


def start_tournament(app: App) -> None:
    def enter(player: Character) -> None:
        rivals = shuffled((rival for rival in roster.built_in() if rival is not player), app.lots)
        draw = shuffled([player, *rivals[: ENTRANTS - 1]], app.lots)
        app.push(BracketScene(app, draw, draw.index(player), partial(app.back_to, select)))

    select = SelectScene(app, "Tournament", roster.built_in(), {Side.A: "YOU"}, enter)
    app.push(select)


class BracketScene(Scene):
    """The player's tie comes first in each stage. The others are really fought, unseen unless he is out and asks."""

    music = "menu"

    def __init__(self, app: App, draw: list[Character], player: int, enter_again: Callable[[], object]) -> None:
        super().__init__(app)
        self.bracket = Bracket([character.monk for character in draw], app.settings.rules)
        self.player = player
        self._draw, self._enter_again = draw, enter_again
        self._chart = BracketChart(self.bracket, draw, [player])
        self._moving: Tie | None = None
        self._moved = 0.0
        self._skipping = False
        self.menu: Menu | None = None
        self._go_on()

    def controls(self) -> list[Control]:
        own = self.menu.controls() if self.menu else [Control(Action.HURRY, "Hold: faster", lambda: None)]
        return [*own, Control(Action.BACK, "Leave", self._leave), Control(Action.PAUSE, "", self._leave)]

    def hotspots(self) -> list[Hotspot]:
        return self.menu.hotspots() if self.menu else []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._moving:
            self._moved += seconds / _MOVE_SECONDS * (3 if self.app.input.hurrying else 1)
            if self._moved >= 1:
                self._moving = None
                self._go_on()

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "Tournament")
        self._chart.draw(surface, self.age, self._next_tie() if self.menu else None, self._moving, self._moved)
        if self.menu:
            self.menu.draw(surface)

    def _next_tie(self) -> Tie | None:
        return max(self.bracket.open_ties, key=lambda tie: bool(tie.side_of(self.player)), default=None)

    def _go_on(self) -> None:
        tie = self._next_tie()
        if tie is None:
            self._offer(Button("Ceremony", self._crown))
        elif tie.side_of(self.player):
            self._offer(Button(f"Fight the {stage_name(self.bracket, tie.stage)}", partial(self._fight, tie)))
        elif self.bracket.is_out(self.player) and not self._skipping:
            watch = Button("Watch next match", partial(self._fight, tie))
            self._offer(Button("Skip to the end", self._skip), watch, Button("Enter again", self._enter_again))
        else:
            self.bracket.play_out(tie, self.app.dice, self.app.choices)
            self._reveal(tie)

    def _offer(self, *buttons: Button) -> None:
        self.menu = Menu(self.app.audio, buttons, row(len(buttons), SCREEN.centerx, 320, 180))

    def _reveal(self, tie: Tie) -> None:
        self.menu, self._moving, self._moved = None, tie, 0.0
        self.app.audio.play("advance")

    def _skip(self) -> None:
        self._skipping = True
        self._go_on()

    def _fight(self, tie: Tie) -> None:
        # The player always stands on the left, whichever line of the tie is his.
        order = sorted(tie.entrants.values(), key=lambda entrant: entrant != self.player)
        a, b = (self._draw[entrant] for entrant in order)
        final = tie.stage + 1 == len(self.bracket.stages)
        humans = [Side.A] if self.player in order else []
        bill = Bill(a, b, humans, stage_name(self.bracket, tie.stage), music="final" if final else "fight")
        series = Series(Match(Matchup(a.monk, b.monk, self.bracket.rules), self.app.dice, self.bracket.best_of))

        def record() -> None:
            bouts_won = dict(zip(order, series.score.values(), strict=True))
            self.bracket.record(tie, {side: bouts_won[entrant] for side, entrant in tie.entrants.items()})
            self.app.back_to(self)
            self._reveal(tie)

        announce_fight(
            self.app, bill, series, lambda fight: self.app.push(ResultScene(fight, [Button("Continue", record)]))
        )

    def _crown(self) -> None:
        champion = self.bracket.champion
        assert champion is not None
        his_ties = [tie for ties in reversed(self.bracket.stages) for tie in ties if tie.winner == champion]
        beaten = [self._draw[entrant] for tie in his_ties for entrant in tie.entrants.values() if entrant != champion]
        honours = Honours(self._draw[champion], f"Beat {', '.join(rival.name for rival in beaten[::-1])}", beaten)
        buttons = [Button("Enter again", self._enter_again), Button("Title", self.app.home)]
        self.app.replace(CeremonyScene(self.app, honours, buttons))

    def _leave(self) -> None:
        ask(self.app, "Leave?", "This tournament will be lost.", "Quit to title", self.app.home)
