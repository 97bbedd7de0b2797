"""A finished run: how far it went, match by match, what it earned, and what the champion makes of it."""

from collections.abc import Sequence

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.wording import counted
from dojo_fights.modes.tournament.entered_cup import EnteredCup
from dojo_fights.modes.tournament.signs import draw_large
from dojo_fights.modes.tournament.words import FINISHES, match_name, style_name
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.system.input.actions import Control
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import caption, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import LARGE, SMALL, Mood, framed_portrait
from dojo_rules.cups.run import Fought
from dojo_rules.cups.shelf import Finish, RunRecord

_RESULT = pygame.Rect(8, 33, 624, 98)
_PATH_TOP = 137
_WORDS = pygame.Rect(8, 252, 624, 48)
_STAR_SECONDS = 0.45


class CupSummaryScene(MenuScene):
    back_label = "Cups"

    def __init__(self, app: App, cup: EnteredCup, buttons: Sequence[Button]) -> None:
        super().__init__(app)
        self._cup, self.record = cup, RunRecord.of(cup.run)
        self.music = "ceremony" if self.record.won else "menu"
        self.menu = Menu(app.audio, buttons, row(len(buttons), SCREEN.centerx, 321, 148))
        self._layer = CachedLayer()
        self._stars_shown = 0

    def controls(self) -> list[Control]:
        return super().controls() if self.age > _STAR_SECONDS else []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._stars_shown < min(self.record.stars, int(self.age / _STAR_SECONDS)):
            self._stars_shown += 1
            self.app.audio.play("chi_gain")

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, self._cup.title, self._cup.named.home)
        self._layer.draw(surface, self._stars_shown, self._paint)
        if self.record.won:
            picture(self._cup.named.trophy).loop(surface, (_RESULT.x + 364, _RESULT.bottom - 13), self.age)
        self.menu.draw(surface)
        if self.menu.hint:
            caption(surface, self.menu.hint, SCREEN.centerx, 307)

    @property
    def news(self) -> str:
        record, shelf, day = self.record, self._cup.shelf_before, self._cup.run.progress.day
        if day:
            return "Practice: the first run is the one that counts." if shelf.of_day(day, record.arcade) else ""
        best = shelf.best_runs(record.cup, record.arcade)
        if record.won and not shelf.trophy(record.cup, record.arcade, record.monk.name):
            return "A new trophy for the shelf!"
        return "Your best run in this cup!" if best and record.rank > best[0].rank else ""

    @property
    def last_words(self) -> str:
        words = self._cup.named.words
        said = {Finish.CHAMPION: words.beaten, Finish.CHALLENGER: words.holds, Finish.FINALIST: words.close}
        return said.get(self.record.finish, words.missed)

    def _paint(self, surface: pygame.Surface) -> None:
        self._draw_result(surface)
        fought = self._cup.run.fought
        width = min(118, (_RESULT.w + 4) // len(fought) - 4)
        for match, box in zip(fought, row(len(fought), SCREEN.centerx, _PATH_TOP, width, 109, gap=4), strict=True):
            self._draw_match(surface, box, match)
        self._draw_words(surface)

    def _draw_result(self, surface: pygame.Surface) -> None:
        record, box = self.record, _RESULT
        panel(surface, box, lit=record.won)
        mood = Mood.TRIUMPHANT if record.won else Mood.BEATEN
        framed_portrait(surface, record.monk.look, (box.x + 7, box.y + 7), LARGE, mood, lit=record.won)
        x, style = box.x + 100, theme.TITLE if record.won else theme.SILVER_TITLE
        draw_text(surface, FINISHES[record.finish].upper(), x, box.y + 12, style)
        who = f"{shorten(record.monk.name, 150, theme.STRONG)}  ·  {style_name(record.arcade)}"
        draw_text(surface, who, x, box.y + 35, theme.STRONG)
        left = f"{counted(record.moves_left, 'move')} left  ·  Seed {record.seed}"
        draw_text(surface, left, x, box.y + 49, theme.MUTED)
        draw_text(surface, self.news, x, box.y + 66, theme.GOOD)
        goals = {
            "Win the cup": record.won,
            "without losing a match": record.unbeaten,
            f"with {self._cup.run.thrift} moves to spare": record.thrifty,
        }
        lit_so_far = 0
        for line, (goal, reached) in enumerate(goals.items()):
            lit_so_far += reached
            lit, y = reached and lit_so_far <= self._stars_shown, box.y + 18 + 25 * line
            draw_large(surface, "star", (box.x + 432, y), lit)
            draw_text(surface, goal, box.x + 452, y - 3, theme.HEADING if lit else theme.QUIET_STRONG)

    def _draw_match(self, surface: pygame.Surface, box: pygame.Rect, match: Fought) -> None:
        panel(surface, box, theme.JADE if match.is_win else theme.CRIMSON, lit=match.tie is None)
        paragraph(surface, match_name(self._cup.run, match.tie), box.x + 1, box.y + 5, box.w - 2, theme.WARM, 0.5)
        mood = Mood.BEATEN if match.is_win else Mood.TRIUMPHANT
        framed_portrait(surface, match.rival.look, (box.centerx - 20, box.y + 27), SMALL, mood, True, lit=False)
        name = shorten(match.rival.name, box.w - 6, theme.OUTLINED)
        draw_text(surface, name, box.centerx, box.y + 70, theme.OUTLINED, 0.5)
        draw_text(surface, f"{match.won}-{match.lost}", box.centerx, box.y + 81, theme.LARGE, 0.5)
        draw_text(surface, counted(match.moves, "move"), box.centerx, box.y + 98, theme.BODY, 0.5)

    def _draw_words(self, surface: pygame.Surface) -> None:
        champion, won = self._cup.run.cup.champion, self.record.won
        panel(surface, _WORDS)
        mood = Mood.BEATEN if won else Mood.TRIUMPHANT
        framed_portrait(surface, champion.look, (_WORDS.x + 4, _WORDS.y + 4), SMALL, mood, lit=False)
        draw_text(surface, champion.name.upper(), _WORDS.x + 52, _WORDS.y + 8, theme.HEADING)
        paragraph(surface, self.last_words, _WORDS.x + 52, _WORDS.y + 22, _WORDS.w - 62, theme.STRONG)
