"""Filming a replay into a GIF."""

from collections.abc import Generator, Iterator
from pathlib import Path

import pygame

from dojo_fights.data.settings import Settings
from dojo_fights.replays.playback import Playback, Silence
from dojo_fights.replays.replay import Replay
from dojo_fights.system.errors import UserError
from dojo_fights.system.storage.files import output_file
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.prompts import BAR
from dojo_fights.ui.text import draw_text, shorten

MOST_STEPS = 500
FRAME_MILLISECONDS = 50

_LAST_FRAME_MILLISECONDS = 800
_SAMPLED_STEPS = 4  # Spread from the first to the last, for the palette.
_SAMPLE_SECONDS = 0.25


class GifExport:
    """Raises `UserError` for a match that is too long."""

    def __init__(self, replay: Replay, settings: Settings) -> None:
        self._timeline = replay.timeline(Silence(), settings)
        self._title = replay.card.title
        if self._timeline.steps > MOST_STEPS:
            raise UserError(f"the replay has {self._timeline.steps:,} steps, but a GIF holds at most {MOST_STEPS}")
        self.frame = pygame.Surface(SCREEN.size)  # The latest.
        self.done = 0.0  # The share of the match.

    def write(self, path: Path) -> Generator[None, None, None]:
        """Yields every millisecond or so. Closing it early leaves no file behind. Raises `UserError`."""
        from dojo_fights.replays.gif import GifWriter, Swatches

        with output_file(path, "GIF", b"^GIF8") as file:
            swatches = Swatches(SCREEN.size)
            for _ in self._samples():
                yield
                yield from swatches.add(pygame.image.tobytes(self.frame, "RGBX"))
            writer = GifWriter(file, SCREEN.size, swatches.palette())
            for milliseconds in self._frames():
                yield
                yield from writer.add(pygame.image.tobytes(self.frame, "RGBX"), milliseconds)
                yield
            writer.finish()

    def _draw(self) -> None:
        self._timeline.draw(self.frame)
        self.frame.fill(theme.INK, BAR)
        draw_text(self.frame, "DOJO FIGHTS", 6, BAR.y + 2, theme.HEADING)
        draw_text(self.frame, shorten(self._title, 400, theme.MUTED), BAR.right - 6, BAR.y + 2, theme.MUTED, 1)

    def _samples(self) -> Iterator[None]:
        timeline = self._timeline
        for step in sorted({(timeline.steps - 1) * place // (_SAMPLED_STEPS - 1) for place in range(_SAMPLED_STEPS)}):
            timeline.cue(step)
            timeline.play(step)
            while timeline.director.busy:
                timeline.director.update(_SAMPLE_SECONDS)
                self._draw()
                yield

    def _frames(self) -> Iterator[int]:
        """Draw each frame in turn, and yield how long it is shown."""
        playback, seconds_in_step = Playback(self._timeline), 0.0
        while not playback.ended:
            before = playback.begun
            playback.update(FRAME_MILLISECONDS / 1000)
            self._draw()
            # A step's length is not known beforehand, so the share creeps towards the step's end.
            seconds_in_step = seconds_in_step + FRAME_MILLISECONDS / 1000 if playback.begun == before else 0.0
            self.done = (playback.begun - 1 / (1 + seconds_in_step)) / self._timeline.steps
            yield _LAST_FRAME_MILLISECONDS if playback.ended else FRAME_MILLISECONDS
