"""The picture above Master Pei's words, in a lesson or the tour: the real fight's stage and HUD, and two boards."""

from collections.abc import Sequence

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.hud import ruler
from dojo_fights.fights.armed.show.director import ArmedDirector
from dojo_fights.modes.court.academy.boards import PLACES, CourtBoard, board_picture, roll_board, rule_board
from dojo_fights.modes.court.academy.content import ROLL, CourtStep, situations
from dojo_fights.modes.court.academy.staging import StagedMoment
from dojo_fights.screens.teacher import BAND, draw_dice_label
from dojo_rules import Side
from dojo_rules.wuxia import Setup, events
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.snapshot import Snapshot

_RULER = ruler.BAND.move_to(bottom=BAND.y - 1)  # Where Master Pei's words do not cover it.


class PracticeSetup(ArmedFightSetup):
    """No side is one player's, or the AI's."""

    @classmethod
    def around(cls, setup: Setup, title: str) -> "PracticeSetup":
        return cls(wuxia_content.DUEL, setup, tuple(Side), title, "menu")

    def keys_of(self, side: Side) -> None:
        return None

    def tag(self, side: Side) -> str:
        return ""


class _SumDirector(ArmedDirector):
    """Keeps each side's latest roll for as long as it bears on what is happening."""

    def jump_to(self, happened: Sequence[events.WuxiaEvent]) -> None:
        self.rolls: dict[Side, events.RollSettled] = {}
        super().jump_to(happened)

    def _show(self, event: events.WuxiaEvent) -> None:
        super()._show(event)
        match event:
            case events.RollSettled(who=who):
                self.rolls[event.after.fighters[who].side] = event
            case events.RoundBegan() | events.TurnBegan() | events.AttackBegan():
                self.rolls.clear()
            case events.DiceRolled(check=check) if check.purpose is Purpose.DAMAGE:
                self.rolls.clear()


class StagedCourt:
    def __init__(self, app: App) -> None:
        self._app = app
        self.moment: StagedMoment | None = None  # Where it stands once the director has finished.
        self.director: _SumDirector
        self._boards: dict[Side, CourtBoard | None] = {}  # None stands for the side's latest roll.

    def play(self, step: CourtStep, start: StagedMoment, end: StagedMoment, pause: float = 0.0) -> None:
        """Fighters who are at `start` already are left as they are, with any blow that hangs in the air."""
        app, situation = self._app, situations()[start.situation]
        if self.moment is None or self.moment.situation != start.situation:
            fight_setup = PracticeSetup.around(situation.setup, situation.title)
            self.director = _SumDirector(app.audio, fight_setup, Snapshot.opening(situation.setup), app.settings.calm)
        if self.moment != start or self.director.busy:
            self.director.jump_to(start.shown)
        self.moment, self.director.hud.detail = end, step.detail
        if coming := end.shown[len(start.shown) :]:
            self.director.run(iter([pause]))
            self.director.perform(coming)
        named = {side: name for side, name in zip(Side, (step.left, step.right), strict=True) if name}
        self._boards = {side: None if name == ROLL else rule_board(name, end.shown) for side, name in named.items()}

    @property
    def boards(self) -> dict[Side, CourtBoard]:
        sums = self.director.rolls
        return {side: board or roll_board(sums[side]) for side, board in self._boards.items() if board or side in sums}

    def update(self, seconds: float) -> None:
        self.director.update(seconds)

    def draw(self, surface: pygame.Surface, kept_clear: Side | None = None) -> None:
        self.director.hud.shows_log = False
        self.director.draw(surface)
        surface.blit(surface.subsurface(ruler.BAND).copy(), _RULER)
        draw_dice_label(surface, staged=True, y=_RULER.y - 14)
        for side, board in self.boards.items():
            if side is not kept_clear:
                surface.blit(board_picture(board), PLACES[side].move(-1, -1))
