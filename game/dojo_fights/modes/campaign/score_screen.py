"""The end of a campaign: its score counted up, its belt, what it unlocked, and a name for the table."""

import pygame

from dojo_fights.data.names import text_fault
from dojo_fights.data.records import RECORDS
from dojo_fights.modes.campaign.records.screen import RecordsScene
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene
from dojo_fights.modes.campaign.trophies import arena_names, belt_picture, draw_look
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.text_entry import TextEntry
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.menu_actors import MenuActors
from dojo_fights.widgets.scroll_icons import TOKEN_PITCH, draw_tokens
from dojo_rules.unarmed.scrolls import CARRIED_SCROLLS

_SCORE = pygame.Rect(130, 34, 240, 160)
_BELT = pygame.Rect(376, 34, 134, 160)
_UNLOCKED = pygame.Rect(130, 200, 380, 98)
_MONK_PLACES = ((62, 300), (578, 300))
_LINE_SECONDS = 0.35
_LONGEST_NAME = 16


class ScoreScene(CampaignScene):
    menu: Menu

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run)
        summary = self._summary = run.summary
        self.music = "ceremony" if summary.champion else "menu"
        records = self.app.store[RECORDS].reload()
        self._kept = records.unlocking(summary)
        self._rank = records.rank(summary.score)
        self._name = records.latest.name if records.latest else f"Order of {summary.brotherhood.title()}"
        self._belt = pygame.transform.scale_by(belt_picture(summary.belt), 3)
        self._rows = [(f"{line.label}: {line.count}", f"{line.points:,}") for line in summary.lines]
        self._rows.append((f"Played on {summary.difficulty}", f"x{summary.multiplier}"))
        self._counted = 0.0
        self._actors = MenuActors()
        fielded = run.view.history[-1].fielded
        self._actors.cast({place: member.look for place, member in zip(_MONK_PLACES, fielded, strict=False)})
        if self._rank:
            button = Button("Sign the table", self._ask_name, f"That is number {self._rank} in the high scores.")
        else:
            button = Button("Records", lambda: self._record(self._name), "That score does not reach the table.")
        self.menu = Menu(self.app.audio, [button], row(1, SCREEN.centerx, 306, 170))

    @property
    def _done(self) -> bool:
        return self._counted > len(self._rows)

    def choices(self) -> list[Control]:
        return super().choices() if self._done else [Control(Action.CONFIRM, "Skip", self._finish)]

    def targets(self) -> list[Hotspot]:
        return super().targets() if self._done else [Hotspot(SCREEN, self._finish)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._actors.update(seconds)
        if not self._done:
            before, self._counted = self._counted, self._counted + seconds / _LINE_SECONDS
            if self._done:
                self._finish()
            elif int(before) != int(self._counted):
                self.app.audio.play("die_land")

    def draw(self, surface: pygame.Surface) -> None:
        title = "Master of the summit" if self._summary.champion else "The road ends here"
        draw_backdrop(surface, self.age, title, self.run.here.city.arena)
        self._actors.draw(surface)
        for box, heading in ((_SCORE, "SCORE"), (_BELT, "YOUR BELT"), (_UNLOCKED, "YOURS TO KEEP")):
            panel(surface, box, lit=self._done)
            draw_text(surface, heading, box.centerx, box.y + 8, theme.HEADING, 0.5)
        for line, (label, points) in enumerate(self._rows[: int(self._counted)]):
            y = _SCORE.y + 25 + 14 * line
            draw_text(surface, label, _SCORE.x + 14, y, theme.BODY)
            draw_text(surface, points, _SCORE.right - 14, y, theme.STRONG, 1)
        self._draw_unlocked(surface)
        if self._done:
            self._draw_result(surface)
            self.menu.draw(surface)
            self.draw_guide(surface, self.menu.hint)

    def _draw_result(self, surface: pygame.Surface) -> None:
        summary = self._summary
        surface.fill(theme.GOLD[1], (_SCORE.x + 14, _SCORE.bottom - 37, _SCORE.w - 28, 1))
        draw_text(surface, "TOTAL", _SCORE.x + 14, _SCORE.bottom - 27, theme.SILVER_TITLE)
        draw_text(surface, f"{summary.score:,}", _SCORE.right - 14, _SCORE.bottom - 27, theme.TITLE, 1)
        surface.blit(self._belt, self._belt.get_rect(center=(_BELT.centerx, _BELT.y + 62)))
        draw_text(surface, summary.belt.name.upper(), _BELT.centerx, _BELT.y + 100, theme.TITLE, 0.5)
        meets = f"{summary.wins} won, {summary.losses} lost"
        draw_text(surface, meets, _BELT.centerx, _BELT.y + 124, theme.WARM, 0.5)
        draw_text(surface, f"Seed {summary.seed}", _BELT.centerx, _BELT.y + 138, theme.MUTED, 0.5)

    def _draw_unlocked(self, surface: pygame.Surface) -> None:
        summary, box = self._summary, _UNLOCKED
        for place, outfit in enumerate(summary.outfits):
            draw_look(surface, outfit.look, (box.x + 10 + 42 * place, box.y + 21))
        x = box.x + 10 + 42 * len(summary.outfits) + 4 * bool(summary.outfits)
        draw_tokens(
            surface,
            summary.scrolls,
            x,
            box.y + 22,
            min(TOKEN_PITCH, (box.right - x - 20) // max(1, len(summary.scrolls))),
        )
        if not summary.as_written:
            found = f"{len(self._kept.scrolls)} of {len(CARRIED_SCROLLS)} scrolls found, in all your campaigns."
            draw_text(surface, found, x, box.y + 45, theme.WARM)
        arenas = ", ".join(arena_names(arena for arena in summary.won_in if arena in self._kept.arenas))
        text = f"Arenas: {arenas}." if arenas else "Win a city 3-0, or with two brotherhoods, to open its arena."
        paragraph(surface, text, box.x + 10, box.y + 69, box.w - 20)

    def _finish(self) -> None:
        self._counted = len(self._rows) + 1
        self.app.audio.play("gong")
        for place in _MONK_PLACES if self._summary.champion else ():
            self._actors.cheer(place)

    def _ask_name(self) -> None:
        def objection(name: str) -> str | None:
            fault = text_fault(name, "name", _LONGEST_NAME) if name else "the table needs a name"
            return fault and f"{fault.capitalize()}."

        entry = TextEntry(self.app, "Your name", self._name, self._record, objection=objection, longest=_LONGEST_NAME)
        self.app.push(entry)

    def _record(self, name: str) -> None:
        self.run.record(name)
        self.app.replace(RecordsScene(self.app))
