"""A term of Versus: the loser of a round may move one of his monk's points before the next."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wording
from dojo_fights.fights.unarmed.fight_screen import FightScene
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.fixture import Fixture, FixtureScene
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.setup.terms import Dial
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, Setting, column
from dojo_fights.ui.panels import dim, panel
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.monk_card import STATS, draw_monk_card
from dojo_fights.widgets.name_plate import draw_name_plate, fills_for
from dojo_fights.widgets.odds_panel import draw_odds_bar
from dojo_rules import Matchup, Side
from dojo_rules.unarmed.advice import FREE_STATS, with_point

_HEADLINE = pygame.Rect(120, 56, 400, 26)
_CARDS = {Side.A: (8, 92), Side.B: (418, 92)}
_ODDS = pygame.Rect(228, 92, 184, 124)


class PointMovingFight(FixtureScene):
    """For a match that pauses between its rounds. Each round has a screen of its own."""

    def _go_on(self, on_end: Callable[[FightScene], object]) -> None:
        if not self.match.paused:
            super()._go_on(on_end)
            return
        winner = self.match.bout.winner
        assert winner is not None
        self.app.push(PointMoveScene(self.app, self.setup, self.match.matchup, winner.other, self._next_round))

    def _next_round(self, matchup: Matchup) -> None:
        self.match.next_bout(matchup)
        self.app.replace(PointMovingFight(self.app, replace(self._fixture, setup=self.setup.fielding(matchup))))


def fight_screen_for(app: App, fixture: Fixture) -> FixtureScene:
    return (PointMovingFight if fixture.match.pauses else FixtureScene)(app, fixture)


class PointMoveScene(MenuScene):
    overlay = True
    back_label = "Move nothing"

    def __init__(
        self, app: App, setup: FightSetup, matchup: Matchup, loser: Side, then: Callable[[Matchup], object]
    ) -> None:
        super().__init__(app)
        self._setup, self._before, self.loser, self._then = setup, matchup, loser, then
        spare = [stat for stat in FREE_STATS if matchup.monk(loser).stats[stat]]
        self._source: Dial[str | None] = Dial([None, *spare], None)
        self._target: Dial[str] = Dial(FREE_STATS, FREE_STATS[0])
        items: list[Button | Setting] = [
            Setting("Take from", self._source_name, self._change_source),
            self._target.setting("Give to", "", lambda stat: STATS[stat][0]),
            Button("Next round", lambda: then(self.matchup)),
        ]
        self.menu = Menu(app.audio, items, column(len(items), SCREEN.centerx, 228, 280, 24))

    @property
    def matchup(self) -> Matchup:
        """As the next round would be."""
        if self._source.value is None:
            return self._before
        monk = with_point(self._before.monk(self.loser), self._target.value, self._source.value)
        return replace(self._before, a=monk) if self.loser is Side.A else replace(self._before, b=monk)

    def _source_name(self) -> str:
        return STATS[self._source.value][0] if self._source.value else "Nothing"

    def _change_source(self, by: int) -> None:
        """A point cannot go where it came from."""
        self._source.step(by)
        self._target.values = [stat for stat in FREE_STATS if stat != self._source.value]
        if self._target.value == self._source.value:
            self._target.value = self._target.values[0]

    def back(self) -> None:
        self._then(self._before)

    def draw(self, surface: pygame.Surface) -> None:
        dim(surface, 0.8)
        setup, matchup = self._setup.fielding(self.matchup), self.matchup
        draw_name_plate(surface, _HEADLINE, f"{setup.tag(self.loser)}, move a point", setup.colours(self.loser), True)
        for side in Side:
            draw_monk_card(surface, setup.character(side), _CARDS[side], side is Side.B, side is self.loser)
        panel(surface, _ODDS)
        if self.app.settings.hide_odds:
            draw_text(surface, "The odds are hidden.", _ODDS.centerx, _ODDS.centery - 3, theme.MUTED, 0.5)
        else:
            self._draw_odds(surface, matchup)
        self.menu.draw(surface)

    def _draw_odds(self, surface: pygame.Surface, matchup: Matchup) -> None:
        before, after, x = self._before.win_chance(self.loser), matchup.win_chance(self.loser), _ODDS.centerx
        draw_text(surface, "TO WIN THE NEXT ROUND", x, _ODDS.y + 14, theme.HEADING, 0.5)
        draw_text(surface, wording.percent(after), x, _ODDS.y + 40, theme.TITLE, 0.5)
        way, style = ("up", theme.GOOD) if after > before else ("down", theme.BAD)
        change = f"{way} from {wording.percent(before)}" if after != before else "as before"
        draw_text(surface, change, x, _ODDS.y + 66, style if after != before else theme.MUTED, 0.5)
        bar = pygame.Rect(_ODDS.x + 12, _ODDS.y + 94, _ODDS.w - 24, 8)
        draw_odds_bar(surface, bar, matchup.win_chance(Side.A), fills_for(self._setup.players))
