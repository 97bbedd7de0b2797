"""The corner: the rival's build beside yours, and points to move while the odds follow."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from itertools import islice

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wording
from dojo_fights.data.cup_content import as_character
from dojo_fights.modes.tournament.corner_panels import draw_card, draw_odds, draw_rolls
from dojo_fights.modes.tournament.entered_cup import EnteredCup
from dojo_fights.modes.tournament.signs import draw_standing
from dojo_fights.modes.tournament.words import match_name
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.stage.actor import Actor
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, Menu, column
from dojo_fights.ui.panels import caption, panel
from dojo_fights.ui.text import Style, draw_text
from dojo_fights.widgets.monk_card import DRILLS, STATS
from dojo_rules import Monk, RulesError, Side
from dojo_rules.cups.run import Corner
from dojo_rules.unarmed.advice import points_moved, with_point

_ROWS = dict(zip(STATS, column(len(STATS), 320, 82, 336, 24, gap=2), strict=True))
_FIGHT = pygame.Rect(152, 318, 336, 24)
_FEET = {Side.A: (68, 284), Side.B: (572, 284)}
_PIPS = 10
_STEPS_A_FRAME = 20


class CornerScene(Scene):
    """A point is picked up from one stat, and is `held` until it is put on another."""

    music = "menu"

    def __init__(self, app: App, cup: EnteredCup, corner: Corner, fight: Callable[[], object]) -> None:
        super().__init__(app)
        self._cup, self._run, self.corner, self._fight = cup, cup.run, corner, fight
        self.held: str | None = None
        you = as_character(cup.run.you)
        self._monks = {Side.A: you, Side.B: as_character(corner.rival, corner.rival_build).facing(you)}
        self._actors = [
            self.animate(Actor(monk.look, _FEET[side], 1 if side is Side.A else -1, "ready"))
            for side, monk in self._monks.items()
        ]
        buttons = [*(Button(stat, partial(self._choose, stat)) for stat in STATS), Button("Fight", fight)]
        self.menu = Menu(app.audio, buttons, [*_ROWS.values(), _FIGHT])
        self.menu.focus = 0 if corner.moves else len(STATS)
        self._layer = CachedLayer()
        self._solving: tuple[Monk, Iterator[None]] | None = None
        self._refusal, self._refused_until = "", 0.0
        self._forget_chances()

    @property
    def _stat_in_focus(self) -> str | None:
        return [*STATS, None][self.menu.focus]

    def controls(self) -> list[Control]:
        *moves, confirm = self.menu.controls()
        stat = self._stat_in_focus
        label = "Fight" if stat is None else "Put it here" if self.held else "Take a point"
        controls = [*moves, confirm._replace(label=label)]
        if self.corner.cost(self._run.build):
            controls.append(Control(Action.KICK, "Take all back", partial(self._rebuild, self.corner.before)))
        if stat:
            controls.append(Control(Action.MORE, "Fight", self._fight))
        leave = partial(self._choose, self.held) if self.held else self.back
        return [*controls, Control(Action.BACK, "Put it back" if self.held else "Bracket", leave)]

    def hotspots(self) -> list[Hotspot]:
        return self.menu.hotspots()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for actor in self._actors:
            actor.cues.clear()
        # An Arcade pairing takes milliseconds, so part of one is solved a frame: first those of the point that is held.
        while self._unsolved:
            move = min(self._unsolved, key=lambda move: move[0] != self.held)
            build = self._unsolved[move]
            if not self._solving or self._solving[0] != build:
                self._solving = build, self.corner.matchup(build).solving()
            if len(list(islice(self._solving[1], _STEPS_A_FRAME))) == _STEPS_A_FRAME:
                break
            self._chances[move] = self.corner.chance(self._unsolved.pop(move))
            if self.corner.matchup(build).has_chi:
                break

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, match_name(self._run, self.corner.tie), self._cup.arena(self.corner.tie))
        for actor in self._actors:
            actor.draw_shadow(surface)
            actor.draw(surface)
        forecasts = {stat: self._forecast(stat) for stat in STATS}
        self._layer.draw(surface, (self._run.build, self.held, self.menu.focus, forecasts), self._paint)
        refused = self.age < self._refused_until
        caption(surface, self._refusal if refused else self.hint, 320, 303, theme.BAD if refused else theme.WARM)

    @property
    def hint(self) -> str:
        if self.held:
            return f"Where does the point of {STATS[self.held][0].lower()} go?"
        left = self.corner.moves - self.corner.cost(self._run.build)
        if not left:
            return "No more moves before this match."
        now, wins, thrift = f"Move up to {wording.counted(left, 'point')}", self._run.wins_to_go, self._run.thrift
        if wins > 1:
            return f"{now} now, or save them: the cup is {wins} wins away."
        spare = self._run.purse - self.corner.cost(self._run.build) >= thrift
        return f"{now}. This match is for the cup{f', and {thrift} moves left earn a star' * spare}."

    def _paint(self, surface: pygame.Surface) -> None:
        corner, build = self.corner, self._run.build
        draw_standing(surface, self._run.lives, self._run.purse - corner.cost(build))
        hidden = self.app.settings.hide_odds
        draw_odds(surface, corner.chance(corner.before), corner.chance(build), corner.best_of, hidden)
        draw_rolls(surface, corner.matchup(corner.before), corner.matchup(build))
        for side, monk in self._monks.items():
            draw_card(surface, side, monk, self._notes(side))
        for stat, box in _ROWS.items():
            self._draw_stat(surface, stat, box)
        lit = self._stat_in_focus is None
        panel(surface, _FIGHT, theme.CRIMSON if lit else theme.NIGHT, lit)
        draw_text(surface, "FIGHT", _FIGHT.centerx, _FIGHT.y + 5, theme.TITLE if lit else theme.LARGE, 0.5)

    def _notes(self, side: Side) -> list[tuple[str, Style]]:
        corner, notes = self.corner, []
        matchup = corner.matchup(self._run.build)
        if side is Side.B and (moved := points_moved(corner.rival.monk, corner.rival_build)):
            notes.append((f"Has moved {wording.counted(moved, 'point')} to meet your last build.", theme.BAD))
        if matchup.has_chi:
            notes += [(matchup.art(side).name, theme.STRONG), (matchup.art(side).does, theme.BODY)]
        return notes

    def _draw_stat(self, surface: pygame.Surface, stat: str, box: pygame.Rect) -> None:
        corner, (name, colour), lit = self.corner, STATS[stat], stat == self._stat_in_focus
        panel(surface, box, theme.CRIMSON if lit else theme.INDIGO if stat == self.held else theme.NIGHT, lit)
        yours = self._run.build.stats[stat] - (stat == self.held)
        draw_text(surface, name.upper(), box.x + 8, box.y + 4, theme.HEADING if lit else theme.STRONG)
        _draw_pips(surface, box.x + 8, box.y + 14, 8, yours, corner.before.stats[stat], colour)
        draw_text(surface, str(yours), box.x + 122, box.y + 5, theme.TITLE, 1)
        text, style = self._forecast(stat)
        draw_text(surface, text, box.centerx + 4, box.y + 9, style, 0.5)
        theirs = corner.rival_build.stats[stat]
        draw_text(surface, str(theirs), box.right - 114, box.y + 5, theme.SILVER_TITLE)
        _draw_pips(surface, box.right - 15, box.y + 14, -8, theirs, corner.rival.monk.stats[stat], colour)
        if theirs != (was := corner.rival.monk.stats[stat]):
            draw_text(surface, f"was {was}", box.right - 8, box.y + 4, theme.BAD, 1)

    def _forecast(self, stat: str) -> tuple[str, Style]:
        """What the point that is held would do here, or else the most that one from here could do."""
        moves = [(self.held, stat)] if self.held else [(stat, to) for to in STATS]
        chances = [self._chances[move] for move in moves if move in self._chances]
        if not chances or self.app.settings.hide_odds or any(move in self._unsolved for move in moves):
            return "", theme.MUTED
        best = max(chances)
        if self.held:
            return f"→ {wording.percent(best, 0)}", Style(_tone(best - self._chance).colours, bold=True)
        return (f"give 1 → {wording.percent(best, 0)}", theme.GOOD) if best > self._chance else ("", theme.MUTED)

    def _forget_chances(self) -> None:
        build = self._run.build
        moved = {(source, to): with_point(build, to, source) for source in STATS if build.stats[source] for to in STATS}
        self._chance = self.corner.chance(build)
        self._chances: dict[tuple[str | None, str], Fraction] = {}
        self._unsolved: dict[tuple[str | None, str], Monk] = {
            move: after
            for move, after in moved.items()
            if after != build and self.corner.cost(after) <= self.corner.moves
        }

    def _choose(self, stat: str) -> None:
        build = self._run.build
        if self.held == stat:
            self.held = None
        elif self.held:
            if self._rebuild(with_point(build, stat, self.held)):
                self.app.audio.play("hit")
                self._actors[0].x = _FEET[Side.A][0]
                self._actors[0].play(DRILLS[stat])
        elif build.stats[stat]:
            self.held = stat
        else:
            self._refuse(f"There is no point of {STATS[stat][0].lower()} to take.")

    def _rebuild(self, build: Monk) -> bool:
        self.held = None
        try:
            self._run.rebuild(build)
        except RulesError as refusal:
            self._refuse(wording.sentence(wording.without_rule_numbers(refusal)))
            return False
        self._forget_chances()
        return True

    def _refuse(self, reason: str) -> None:
        self.app.audio.play("menu_refuse")
        self._refusal, self._refused_until = reason, self.age + 2


def _tone(gain: Fraction) -> Style:
    return theme.GOOD if gain > 0 else theme.BAD if gain < 0 else theme.MUTED


def _draw_pips(surface: pygame.Surface, x: int, y: int, pitch: int, now: int, was: int, colour: str) -> None:
    """Points that were gained are white, and those given up are hollow. Above ten, pips are marked a second time."""
    for point in range(max(_PIPS, now)):
        pip = pygame.Rect(x + pitch * (point % _PIPS), y, 7, 6 if point < _PIPS else 3)
        surface.fill(theme.INK if point >= now else "#fffbee" if point >= min(was, _PIPS) else colour, pip)
        if now <= point < was:
            pygame.draw.rect(surface, colour, pip, 1)
