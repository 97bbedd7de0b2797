"""Filming a replay into a GIF."""

from collections.abc import Generator, Iterator
from pathlib import Path

import pygame

from dojo_fights.errors import UserError
from dojo_fights.replays.files import replacing
from dojo_fights.replays.projector import Projector, Silence
from dojo_fights.replays.replay import Replay
from dojo_fights.settings import Settings
from dojo_fights.ui import theme
from dojo_fights.ui.prompts import BAR
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.window import SCREEN

MOST_STEPS = 500
FRAME_MILLISECONDS = 50

_LAST_FRAME_MILLISECONDS = 800
_SAMPLED_STEPS = 4  # Spread from the first to the last, for the palette.
_SAMPLE_SECONDS = 0.25


class Filming:
    """Raises `UserError` for a match that is too long."""

    def __init__(self, replay: Replay, settings: Settings) -> None:
        self._reel = replay.reel(Silence(), settings)
        self._title = replay.card.title
        if self._reel.steps > MOST_STEPS:
            raise UserError(f"the replay has {self._reel.steps:,} steps, but a GIF holds at most {MOST_STEPS}")
        self.frame = pygame.Surface(SCREEN.size)  # The latest.
        self.done = 0.0  # The share of the match.

    def write(self, path: Path) -> Generator[None, None, None]:
        """Yields every millisecond or so. Closing it early leaves no file behind. Raises `UserError`."""
        from dojo_fights.replays.gif import GifWriter, Swatches

        with replacing(path) as file:
            swatches = Swatches(SCREEN.size)
            for _ in self._samples():
                yield
                yield from swatches.add(pygame.image.tobytes(self.frame, "RGBX"))
            writer = GifWriter(file, SCREEN.size, (yield from swatches.palette()))
            for milliseconds in self._frames():
                yield
                yield from writer.add(pygame.image.tobytes(self.frame, "RGBX"), milliseconds)
                yield
            writer.finish()

    def _draw(self) -> None:
        self._reel.draw(self.frame)
        self.frame.fill(theme.INK, BAR)
        draw_text(self.frame, "DOJO FIGHTS", 6, BAR.y + 2, theme.HEADING)
        draw_text(self.frame, shorten(self._title, 400, theme.MUTED), BAR.right - 6, BAR.y + 2, theme.MUTED, 1)

    def _samples(self) -> Iterator[None]:
        reel = self._reel
        for step in sorted({(reel.steps - 1) * place // (_SAMPLED_STEPS - 1) for place in range(_SAMPLED_STEPS)}):
            reel.cue(step)
            reel.play(step)
            while reel.director.busy:
                reel.director.update(_SAMPLE_SECONDS)
                self._draw()
                yield

    def _frames(self) -> Iterator[int]:
        """Draw each frame in turn, and yield how long it is shown."""
        projector, seconds_in_step = Projector(self._reel), 0.0
        while not projector.ended:
            before = projector.begun
            projector.update(FRAME_MILLISECONDS / 1000)
            self._draw()
            # A step's length is not known beforehand, so the share creeps towards the step's end.
            seconds_in_step = seconds_in_step + FRAME_MILLISECONDS / 1000 if projector.begun == before else 0.0
            self.done = (projector.begun - 1 / (1 + seconds_in_step)) / self._reel.steps
            yield _LAST_FRAME_MILLISECONDS if projector.ended else FRAME_MILLISECONDS
