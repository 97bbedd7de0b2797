"""Moving a point, with the exact odds before and after."""

from fractions import Fraction
from functools import partial

import pygame

from dojo_fights.data import wording
from dojo_fights.modes.campaign.odds_table import draw_meter, gain_in_points
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, DrawnMenu, draw_button, preload_sprites
from dojo_fights.stage.actor import Actor
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, column, row
from dojo_fights.ui.panels import caption, dim, panel
from dojo_fights.ui.text import Style, draw_text, shorten
from dojo_fights.widgets.monk_card import DRILLS, STATS
from dojo_fights.widgets.portraits import SMALL, framed_portrait, portrait
from dojo_fights.widgets.scroll_icons import draw_tokens
from dojo_fights.widgets.stat_signs import draw_build, draw_icon
from dojo_rules.campaign import Preview, Train, average
from dojo_rules.campaign.content import STABLE

STAT_ROWS = dict(zip(STATS, column(len(STATS), 279, 82, 238, 32, gap=3), strict=True))
DONE = pygame.Rect(160, 297, 238, 22)
FACES = row(STABLE, 279, 36, SMALL + 4, SMALL + 4, gap=5)
_ODDS = pygame.Rect(404, 36, 232, 283)
_FEET = (70, 276)
_PIPS, _VALUE_X = 14, 152
_COSTS = {1: "costs 1 move", 0: "costs nothing more", -1: "gives a move back"}


class TrainingScene(CampaignScene):
    """First a `source` is chosen, and then the stat in focus is previewed until one is chosen as the target."""

    menu: DrawnMenu
    music = None
    ignore_input_seconds = 0

    def __init__(self, run: CampaignRun, place: int) -> None:
        super().__init__(run)
        self.menu = DrawnMenu(self.app.audio, [], [*STAT_ROWS.values(), DONE])
        self._odds = CachedLayer(_ODDS.inflate(2, 2))
        preload_sprites(run.view.stable)
        self._show_monk(place)

    @property
    def preview(self) -> Preview | None:
        return self._previews.get(self._stat_in_focus or "")

    @property
    def _stat_in_focus(self) -> str | None:
        return [*STATS, None][self.menu.focus]

    def choices(self) -> list[Control]:
        others = steering("Monk", lambda dx, _: self._switch((self.place + dx) % STABLE), HORIZONTAL)
        moved = self.run.view.untrained[self.place].stats != self.run.view.stable[self.place].monk.stats
        return [*super().choices(), *others, *([Control(Action.KICK, "Take back", self._undo)] if moved else [])]

    def targets(self) -> list[Hotspot]:
        return super().targets() + [Hotspot(face, partial(self._switch, place)) for place, face in enumerate(FACES)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._actor.update(seconds)
        self._actor.cues.clear()

    def draw(self, surface: pygame.Surface) -> None:
        stable = self.run.view.stable
        self.draw_setting(surface, "Training")
        self._actor.draw_shadow(surface)
        self._actor.draw(surface)
        for text, y, style in (
            (stable[self.place].name.upper(), 292, theme.HEADING),
            (stable[self.place].epithet, 305, theme.WARM),
        ):
            caption(surface, shorten(text, 140, style), 80, y, style)
        for place, face in enumerate(FACES):
            framed_portrait(surface, stable[place].look, face.topleft, SMALL, lit=place == self.place)
            dim(surface, 0 if place == self.place else 0.5, face)
        draw_tokens(surface, stable[self.place].monk.scrolls, 8, 36)
        for stat, box in STAT_ROWS.items():
            self._draw_stat(surface, stat, box)
        draw_button(surface, DONE, "Done", self._stat_in_focus is None)
        self._odds.draw(surface, (self.run.view, self.place, self.preview, self.odds.progress), self._draw_odds)
        self.draw_guide(surface, self.menu.hint)

    def _draw_stat(self, surface: pygame.Surface, stat: str, box: pygame.Rect) -> None:
        view, (name, colour), lit = self.run.view, STATS[stat], stat == self._stat_in_focus
        panel(surface, box, theme.CRIMSON if lit else theme.INDIGO if stat == self.source else theme.NIGHT, lit)
        now = view.stable[self.place].monk.stats[stat]
        after = self.preview.monk.stats[stat] if self.preview else now - (stat == self.source)
        draw_icon(surface, stat, box.x + 6, box.y + 6)
        used = draw_text(surface, name.upper(), box.x + 20, box.y + 6, theme.HEADING if lit else theme.STRONG)
        if now != (before := view.untrained[self.place].stats[stat]):
            draw_text(surface, f"was {before}", box.x + used + 25, box.y + 6, theme.MUTED)
        style = theme.LARGE if now == after else theme.TITLE
        draw_text(surface, str(after), box.x + _VALUE_X, box.y + 9, style, 0.5)
        for point in range(_PIPS):
            pip = pygame.Rect(box.x + 7 + 9 * point, box.y + 18, 7, 8)
            surface.fill(colour if point < min(now, after) else theme.INK, pip)
            if min(now, after) <= point < max(now, after):
                pygame.draw.rect(surface, theme.GOLD[4], pip, 0 if after > now and self.age % 0.6 < 0.4 else 1)
        if stat in self._previews:
            text, style = _change(
                *(average(self.odds.row(row)) for row in (self._pairings, self._previews[stat].pairings))
            )
            draw_text(surface, text, box.right - 6, box.y + 9, style, 1)
        elif stat == self.source:
            draw_text(surface, "gives 1", box.right - 8, box.y + 13, theme.STRONG, 1)

    def _draw_odds(self, surface: pygame.Surface) -> None:
        view = self.run.view
        before = self.odds.row(self._pairings)
        after = self.odds.row(self.preview.pairings) if self.preview else before
        panel(surface, _ODDS)
        draw_text(surface, "CHANCE OF A BOUT AGAINST", _ODDS.centerx, _ODDS.y + 9, theme.HEADING, 0.5)
        for place, foe in enumerate(view.opponents):
            face, look = pygame.Rect(_ODDS.x + 8, _ODDS.y + 25 + 42 * place, SMALL, SMALL), foe.look
            surface.fill(theme.BROTHERHOODS[look.brotherhood][1], face)
            surface.blit(portrait(look, SMALL, mirrored=True), face)
            dim(surface, 0 if foe.monk else 0.6, face)
            draw_text(surface, shorten(foe.name, 100, theme.STRONG), face.right + 5, face.y + 1, theme.STRONG)
            if foe.monk:
                draw_build(surface, foe.monk, face.right + 5, face.y + 14)
            else:
                draw_text(surface, "not scouted", face.right + 5, face.y + 14, theme.MUTED)
            _draw_shift(surface, face.y, before[place], after[place])
        y, mean = _ODDS.bottom - 43, average(before)
        surface.fill(theme.GOLD[1], (_ODDS.x + 8, y - 5, _ODDS.w - 16, 1))
        draw_text(surface, "AVERAGE", _ODDS.x + 8, y + 1, theme.TITLE)
        was = f", from {wording.percent(mean)}" if self.preview and mean is not None else ""
        draw_text(surface, f"of those known{was}", _ODDS.x + 8, y + 21, theme.MUTED)
        _draw_shift(surface, y, mean, average(after))

    def _switch(self, place: int) -> None:
        self.app.audio.play("menu_move")
        self._show_monk(place)

    def _show_monk(self, place: int) -> None:
        self.place = place
        self._actor = Actor(self.run.view.stable[place].look, _FEET, 1)
        self._pick_source(None)

    def _pick_source(self, source: str | None) -> None:
        """Pick a point up, or put it down."""
        self.source, view = source, self.run.view
        self._pairings = view.pairings(view.stable[self.place].monk)
        self.way_back = partial(self._pick_source, None) if source else self.app.pop
        self._previews = {stat: view.preview(self.place, source, stat) for stat in STATS if source and stat != source}
        done = Button("Done", self.app.pop, "Moves that you do not use are kept for later meets.")
        self.menu.items = [*map(self._spot, STATS), done]

    def _spot(self, stat: str) -> Button:
        if stat in self._previews:
            names = f"{STATS[self.source or stat][0].lower()} to {STATS[stat][0].lower()}"
            hint = f"A point from {names} {_COSTS[self._previews[stat].cost]}. The new odds are on the right."
            return Button("Move it here", partial(self._move, self.source or stat, stat), hint)
        if self.source:
            hint = "Now choose where the point goes. Each stat shows what it would do to the average."
            return Button("Put it back", partial(self._pick_source, None), hint)
        return Button("Take a point", partial(self._take, stat), "Choose a stat to take one point from.")

    def _take(self, stat: str) -> None:
        if self.run.view.stable[self.place].monk.stats[stat]:
            self._pick_source(stat)
        else:
            self.refuse(f"There is no point of {STATS[stat][0].lower()} to take.")

    def _move(self, source: str, target: str) -> None:
        if self.run.view.preview(self.place, source, target).cost > self.run.view.training:
            self.refuse("No moves are left. Take one back, or win more as a reward.")
            return
        self.run.decide(Train(self.place, source, target))
        self.app.audio.play("hit")
        self._actor.x = _FEET[0]
        self._actor.play(DRILLS[target])
        self._pick_source(None)

    def _undo(self) -> None:
        view = self.run.view
        now, before = view.stable[self.place].monk.stats, view.untrained[self.place].stats
        by_gain = sorted(STATS, key=lambda stat: now[stat] - before[stat])
        self._move(by_gain[-1], by_gain[0])


def _change(before: Fraction | None, after: Fraction | None) -> tuple[str, Style]:
    if before is None or after is None:
        return "", theme.MUTED
    return gain_in_points(before, after)


def _draw_shift(surface: pygame.Surface, y: int, before: Fraction | None, after: Fraction | None) -> None:
    """The chance, and under it what the move in focus changes; or with no change, its meter."""
    if before is None or after is None:
        return
    right = _ODDS.right - 8
    draw_text(surface, wording.percent(after), right, y + 1, theme.LARGE, 1)
    if after == before:
        draw_meter(surface, pygame.Rect(right - 64, y + 22, 64, 8), after)
    else:
        text, style = gain_in_points(before, after)
        draw_text(surface, text, right, y + 19, style, 1)
