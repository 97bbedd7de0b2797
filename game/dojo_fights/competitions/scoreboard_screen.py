"""The night's scoreboard, which becomes its final table."""

import time
from dataclasses import replace

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.characters import Character, built_in
from dojo_fights.data.looks import renamed
from dojo_fights.data.night import (
    FOR_A_TITLE,
    FOR_BEATING_A_PERSON,
    FOR_BEATING_THE_AI,
    NIGHT,
    Contest,
    NightScore,
)
from dojo_fights.data.player_book import PLAYERS
from dojo_fights.data.wording import counted
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.ceremony_screen import CeremonyScene, Honours
from dojo_fights.screens.dialog import MenuScene, ask
from dojo_fights.setup.arena_choice import chosen_arena
from dojo_fights.system.input.actions import VERTICAL, Action, Control, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import caption, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.player_colours import PLAYER_COLOURS
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.name_plate import draw_name_plate

_COLUMNS = {
    Contest.VERSUS: ("Versus", "menu_versus"),
    Contest.DRAFT: ("Draft", "menu_dice"),
    Contest.BLIND_BUILD: ("Blind", "menu_builder"),
    Contest.BRACKET: ("Bracket", "menu_tournament"),
    Contest.ROUND_ROBIN: ("Robin", "menu_party"),
    Contest.KING: ("King", "menu_records"),
    Contest.SURVIVAL: ("Survival", "menu_quick"),
}
_TABLE = pygame.Rect(8, 34, 624, 268)
_HEADER, _PITCH, _IN_VIEW = 40, 28, 8
_FIRST_COLUMN, _COLUMN_PITCH, _RECORD_X, _POINTS_X = 236, 42, 540, 598
_SCORING = (
    f"Beat a person: {FOR_BEATING_A_PERSON} points  ·  beat the AI: {FOR_BEATING_THE_AI}  ·  "
    f"win a bracket, round robin or ring: {FOR_A_TITLE} more"
)
_FIREWORKS = ((44, 22), (596, 24), (120, 14), (520, 12))


def open_scoreboard(app: App) -> None:
    app.audio.play("menu_confirm")
    app.push(ScoreboardScene(app))


def scoreboard_control(app: App) -> Control:
    return Control(Action.HELP, "Scoreboard", lambda: open_scoreboard(app))


class ScoreboardScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._layer = CachedLayer(_TABLE.inflate(2, 2))
        self._top = 0
        self._show()

    def controls(self) -> list[Control]:
        scrolling = steering("Scroll", self._scroll, VERTICAL) if len(self.table) > _IN_VIEW else []
        return [*scrolling, *super().controls()]

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, self.headline)
        self._layer.draw(surface, self._top, self._paint)
        caption(surface, _SCORING, SCREEN.centerx, 309, theme.MUTED)
        self.menu.draw(surface)
        for place, at in enumerate(_FIREWORKS if self.final else ()):
            firework, age = picture("firework"), (self.age + 0.45 * place) % 1.8
            if age < firework.seconds:
                firework.loop(surface, at, age)

    def _show(self) -> None:
        night, book = self.app.store[NIGHT].reload(), self.app.store[PLAYERS].reload()
        self.table = [(rank, replace(score, player=book.current(score.player))) for rank, score in night.table]
        self.final = bool(self.table) and night.over(int(time.time()))
        self.headline = self._winners() if self.final else "Tonight"
        ending = [Button("End the night", self._ask_to_end)] if self.table and not self.final else []
        buttons = [Button("Back", self.app.pop), *ending]
        self.menu = Menu(self.app.audio, buttons, row(len(buttons), SCREEN.centerx, 324, 150))

    def _winners(self) -> str:
        first = [score.player.name for rank, score in self.table if rank == 1]
        if len(first) == 1:
            return f"{first[0]} wins the night"
        return f"{' and '.join(first)} share it" if len(first) == 2 else f"{len(first)} share the night"

    def _ask_to_end(self) -> None:
        message = "This becomes the final table, and the next match begins a new one. Head-to-head records stay."
        ask(self.app, "End the night?", message, "End it", self._end)

    def _end(self) -> None:
        self.app.store[NIGHT].change(lambda night: replace(night, ended=True))
        self.app.back_to(self)
        self._show()
        (_, best), *others = self.table
        if all(rank > 1 for rank, _ in others):
            citation = f"Wins the night with {counted(best.total, 'point')}, and {best.wins}-{best.losses} in matches"
            beaten = [self._stand_in(score) for _, score in others]
            honours = Honours(self._stand_in(best), citation, beaten, chosen_arena(self.app, every_arena=True))
            self.app.push(CeremonyScene(self.app, honours, [Button("Final table", self.app.pop)]))

    def _stand_in(self, score: NightScore) -> Character:
        """The monk who takes a bow for a player, under the player's name."""
        return renamed(score.monk.character() if score.monk else built_in()[0], score.player.name)

    def _scroll(self, _: int, dy: int) -> None:
        self._top = max(0, min(len(self.table) - _IN_VIEW, self._top + dy))

    def _paint(self, surface: pygame.Surface) -> None:
        panel(surface, _TABLE, lit=True)
        if not self.table:
            draw_text(surface, "NO MATCHES YET", SCREEN.centerx, _TABLE.centery - 24, theme.LARGE, 0.5)
            advice = "Every match of Versus and the party modes is scored here, for named players and guests alike."
            paragraph(surface, advice, SCREEN.centerx - 150, _TABLE.centery, 300, theme.WARM, 0.5)
            return
        y = _TABLE.y + _HEADER - 12
        for place, (label, icon) in enumerate(_COLUMNS.values()):
            x = _FIRST_COLUMN + _COLUMN_PITCH * place
            picture(icon).draw(surface, (x, y - 12))
            draw_text(surface, label, x, y, theme.MUTED, 0.5)
        draw_text(surface, "Won-lost", _RECORD_X, y, theme.MUTED, 0.5)
        draw_text(surface, "POINTS", _POINTS_X, y, theme.HEADING, 0.5)
        for line, (rank, score) in enumerate(self.table[self._top : self._top + _IN_VIEW]):
            box = pygame.Rect(_TABLE.x + 4, _TABLE.y + _HEADER + _PITCH * line, _TABLE.w - 8, _PITCH - 2)
            _paint_row(surface, box, rank, score)


def _paint_row(surface: pygame.Surface, box: pygame.Rect, rank: int, score: NightScore) -> None:
    surface.fill(theme.CRIMSON[0] if rank == 1 else theme.INK, box)
    large, y = theme.TITLE if rank == 1 else theme.LARGE, box.centery - 3
    draw_text(surface, str(rank), box.x + 17, y - 4, large, 0.5)
    plate = pygame.Rect(box.x + 34, box.y + 2, 134, box.h - 4)
    draw_name_plate(surface, plate, score.player.name, PLAYER_COLOURS[score.player.colour])
    if score.titles:
        picture("trophy_small").draw(surface, (plate.right + 12, box.centery))
        draw_text(surface, str(score.titles), plate.right + 22, y, theme.HEADING)
    for place, contest in enumerate(_COLUMNS):
        points, style = (str(score.points[contest]), theme.STRONG) if contest in score.points else ("·", theme.FAINT)
        draw_text(surface, points, _FIRST_COLUMN + _COLUMN_PITCH * place, y, style, 0.5)
    draw_text(surface, f"{score.wins}-{score.losses}", _RECORD_X, y, theme.WARM, 0.5)
    draw_text(surface, shorten(str(score.total), 58, large), _POINTS_X, y - 4, large, 0.5)
