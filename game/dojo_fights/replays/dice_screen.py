"""Every face rolled, by the players and by the AI, beside what fair dice would give."""

from typing import NamedTuple

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.replays import dice_words
from dojo_fights.replays.replay import Replay
from dojo_fights.replays.tally import TALLY, DiceTally, Faces
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption, panel, paragraph, two_tone
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, text_width
from dojo_rules import Side
from dojo_rules.fairness import Sample
from dojo_rules.unarmed.checks import SIDES

_BOXES = (pygame.Rect(8, 46, 309, 250), pygame.Rect(323, 46, 309, 250))
_FOOT = pygame.Rect(8, 302, 624, 40)
_BARS_HEIGHT = 108
_USUAL, _FAIR = "#3c2c4c", "#fff3b0"
_GROW_SECONDS = 0.5
_NOTHING_ROLLED = Faces((0,) * SIDES, (0,) * SIDES)


class DicePage(NamedTuple):
    heading: str
    player: Sample
    ai: Sample


class DiceScene(Scene):
    """A page for each kind of die, for life; then the same for the `match` alone, if one is given."""

    def __init__(self, app: App, match: Replay | None = None) -> None:
        super().__init__(app)
        life = app.store[TALLY].reload()
        tallies = {f"All {life.matches:,} finished matches" if life.matches > 1 else "All finished matches": life}
        if match:
            tallies["This match"] = DiceTally().with_match(match.throws())
        self.pages = [
            DicePage(f"{scope}  ·  {faces.sides}-sided dice", Sample(faces.player), Sample(faces.ai))
            for scope, tally in tallies.items()
            for faces in tally.dice or [_NOTHING_ROLLED]
        ]
        self.page, self._turned_at = self.pages[0], 0.0
        self._boxes = pygame.Surface(SCREEN.size)
        self._painted: tuple[DicePage, float] | None = None

    def controls(self) -> list[Control]:
        turns = steering("Page", self._turn, HORIZONTAL) if len(self.pages) > 1 else []
        return [*turns, Control(Action.BACK, "Back", self.back), Control(Action.MORE, "", self.back)]

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "Are the dice fair?")
        grown = min(1.0, (self.age - self._turned_at) / _GROW_SECONDS)
        if self._painted != (self.page, grown):
            self._painted = self.page, grown
            self._paint(self.page, 1 - (1 - grown) ** 2)
        for box in (*_BOXES, _FOOT):
            surface.blit(self._boxes, framed := box.inflate(2, 2), framed)
        heading = self.page.heading
        caption(surface, f"◀  {heading}  ▶" if len(self.pages) > 1 else heading, SCREEN.centerx, 32)

    def _paint(self, page: DicePage, grown: float) -> None:
        surface = self._boxes
        for box, side, who, sample in zip(_BOXES, Side, ("YOU", "THE AI"), (page.player, page.ai), strict=True):
            panel(surface, box)
            _draw_words(surface, box, who, sample)
            _draw_bars(surface, box, sample, theme.SIDES[side], grown)
        panel(surface, _FOOT, lit=True)
        draw_text(surface, dice_words.rivalry(page.player, page.ai), SCREEN.centerx, _FOOT.y + 9, theme.WARM, 0.5)
        key = "The dashed line is an even share. A fair die's count ends in the band around it about 19 times in 20."
        draw_text(surface, key, SCREEN.centerx, _FOOT.y + 24, theme.MUTED, 0.5)

    def _turn(self, dx: int, _: int) -> None:
        self.app.audio.play("dice_roll")
        self.page, self._turned_at = self.pages[(self.pages.index(self.page) + dx) % len(self.pages)], self.age


def _draw_words(surface: pygame.Surface, box: pygame.Rect, who: str, sample: Sample) -> None:
    draw_text(surface, who, box.x + 12, box.y + 10, theme.TITLE)
    draw_text(surface, f"{sample.rolls:,} roll{'s' * (sample.rolls != 1)}", box.right - 12, box.y + 9, theme.STRONG, 1)
    if sample.average is not None:
        average = f"average {float(sample.average):.2f}; fair is {float(sample.fair_average):.2f}"
        draw_text(surface, average, box.right - 12, box.y + 20, theme.MUTED, 1)
    verdict, reason = dice_words.evenness(sample)
    draw_text(surface, verdict, box.centerx, box.bottom - 45, theme.HEADING, 0.5)
    paragraph(surface, reason, box.x + 12, box.bottom - 31, box.w - 24, theme.BODY, 0.5)


def _draw_bars(surface: pygame.Surface, box: pygame.Rect, sample: Sample, fill: theme.Fill, grown: float) -> None:
    floor, left, width = box.y + 46 + _BARS_HEIGHT, box.x + 12, box.w - 24
    low, high = sample.usual_counts
    scale = _BARS_HEIGHT / max(high, *sample.counts, 1)
    surface.fill(_USUAL, (left, floor - round(high * scale), width, round((high - low) * scale)))
    surface.fill(theme.GOLD[1], (left, floor, width, 1))
    pitch = width / len(sample.counts)
    for face, count in enumerate(sample.counts):
        x, height, half = round(left + pitch * (face + 0.5)), round(count * scale * grown), int(pitch * 0.3)
        bar = pygame.Rect(x - half, floor - height, 2 * half, height)
        if height:
            surface.fill(theme.INK, (bar.x - 1, bar.y - 1, bar.w + 2, bar.h + 1))
            surface.fill(fill[0], bar)
            two_tone(surface, pygame.Rect(bar.topleft, (bar.w, min(height, 6))), fill)
            surface.fill(fill[1], (*bar.topleft, 2, bar.h))
        if len(sample.counts) == SIDES:
            picture("die").draw(surface, (x, floor + 24), face)
        else:
            draw_text(surface, str(face + 1), x, floor + 16, theme.HEADING, 0.5)
        if text_width(f"{count:,}", theme.OUTLINED) < pitch:
            draw_text(surface, f"{count:,}", x, min(bar.y, floor - round(high * scale)) - 10, theme.OUTLINED, 0.5)
    for x in range(left, left + width - 2, 6) if sample.rolls else ():
        surface.fill(_FAIR, (x, floor - round(sample.fair_count * scale), 3, 1))
