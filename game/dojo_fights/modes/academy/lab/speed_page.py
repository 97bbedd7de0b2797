"""Each monk's speed ladder, and the sum that gives the exact chance to win."""

from fractions import Fraction
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wording
from dojo_fights.fights.unarmed.reference.exhibits import draw_ladder
from dojo_fights.modes.academy.lab.state import LabPage, LabState
from dojo_fights.stage.actor import Actor
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import Side
from dojo_rules.unarmed.analysis import mean_length, turn_knockout
from dojo_rules.unarmed.speed import Opening, first_striker

_LADDERS = {Side.A: pygame.Rect(4, 83, 314, 104), Side.B: pygame.Rect(322, 83, 314, 104)}
_PLACES = {Side.A: (76, 326), Side.B: (564, 326)}
_SUM = pygame.Rect(150, 192, 340, 140)
_LONGEST_FRACTION = 9999
_ANSWER = 5  # The line that the others lead to.
_WHY = {Opening.FASTER: "being faster", Opening.SURVIVOR: "as the survivor at level speed"}


def _exactly(chance: Fraction) -> str:
    return f"{chance} = " * (chance.denominator <= _LONGEST_FRACTION) + wording.percent(chance)


class SpeedPage(LabPage):
    tab = "SPEED"
    about = "The speed ladder, who strikes first, and how the chance to win is worked out."

    def __init__(self, app: App, state: LabState) -> None:
        super().__init__(app, state)
        self._actors: dict[Side, Actor] = {}
        self.lines = _calculation(state)

    def study(self, state: LabState) -> None:
        super().study(state)
        self.lines = _calculation(state)

    def update(self, seconds: float) -> None:
        for side, place in _PLACES.items():
            look = self.state.setup.character(side).look
            if side not in self._actors or self._actors[side].look != look:
                self._actors[side] = Actor(look, place, 1 if side is Side.A else -1)
            self._actors[side].update(seconds)
            self._actors[side].cues.clear()

    def draw(self, surface: pygame.Surface) -> None:
        matchup = self.state.matchup
        for side, box in _LADDERS.items():
            draw_ladder(
                surface, box, matchup.monk(side).sp, matchup.monk(side.other).sp, self.state.names[side].upper()
            )
        for actor in self._actors.values():
            actor.draw_shadow(surface)
            actor.draw(surface)
        panel(surface, _SUM, lit=True)
        draw_text(surface, "THE EXACT CHANCE", _SUM.centerx, _SUM.y + 7, theme.TITLE, 0.5)
        for line, (words, figure) in enumerate(self.lines):
            y = _SUM.y + 28 + 16 * line
            large = line == _ANSWER
            used = draw_text(
                surface, figure, _SUM.right - 10, y - 4 * large, theme.SPOKEN if large else theme.STRONG, 1
            )
            draw_text(surface, shorten(words, _SUM.w - 26 - used, theme.BODY), _SUM.x + 10, y, theme.BODY)


def _calculation(state: LabState) -> list[tuple[str, str]]:
    matchup, names = state.matchup, state.names
    first, why = first_striker(matchup.a, matchup.b, matchup.survivor)
    lead = first or Side.A
    opening = f"{names[first]} strikes first, {_WHY[why]}" if first else "Level speed: a die decides who strikes first"
    if matchup.has_chi:
        chi = state.chi
        win = partial(matchup.win_chance, lead, state=chi)
        return [
            (opening, ""),
            (f"A first turn of {names[lead]} knocks out", wording.percent(turn_knockout(matchup, lead, chi))),
            (f"A first turn of {names[lead.other]} would", wording.percent(turn_knockout(matchup, lead.other, chi))),
            (f"{names[lead]} if first, solved over every amount of chi", wording.percent(win(to_strike=lead))),
            (f"{names[lead]} if second", wording.percent(win(to_strike=lead.other))),
            (f"So {names[lead]} wins{'' if first else ', half way between'}", wording.percent(win())),
            ("Strikes in an average bout", f"{float(mean_length(matchup, chi)):.1f}"),
        ]
    return [
        (opening, ""),
        (f"p: one turn of {names[lead]} knocks out", _exactly(turn_knockout(matchup, lead))),
        (f"q: one turn of {names[lead.other]} knocks out", _exactly(turn_knockout(matchup, lead.other))),
        (f"{names[lead]} if first: p / (p + q − pq)", _exactly(matchup.win_chance(lead, to_strike=lead))),
        (f"{names[lead]} if second: (1 − q) times that", _exactly(matchup.win_chance(lead, to_strike=lead.other))),
        (f"So {names[lead]} wins{'' if first else ', half way between'}", _exactly(matchup.win_chance(lead))),
        ("Strikes in an average bout", f"{float(mean_length(matchup)):.1f}"),
    ]
