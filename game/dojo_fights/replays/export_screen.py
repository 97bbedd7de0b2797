"""Making a GIF in the game, a slice of every frame."""

import time
from itertools import count
from pathlib import Path

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.replays import replay_store
from dojo_fights.replays.export import GifExport
from dojo_fights.replays.replay import Replay
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import Dialog
from dojo_fights.system.errors import UserError
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.storage.files import cause
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import meter, panel
from dojo_fights.ui.text import draw_text

_SLICE_SECONDS = 0.002
_HURRIED_SLICE_SECONDS = 0.011
_PREVIEW_SECONDS = 0.1
_BOX = pygame.Rect(140, 44, 360, 286)
_PREVIEW = pygame.Rect(160, 66, 320, 180)
_METER = pygame.Rect(160, 276, 320, 9)


class ExportScene(Scene):
    def __init__(self, app: App, filming: GifExport, path: Path) -> None:
        super().__init__(app)
        self.filming, self.path = filming, path
        self.menu = Menu(app.audio, [Button("Cancel", self._cancel)], row(1, SCREEN.centerx, 298, 120))
        self._work = filming.write(path)
        self._preview, self._previewed_at = pygame.Surface(_PREVIEW.size), 0.0
        # Drawn once, which leaves each frame's time to the GIF.
        self._scenery = pygame.Surface(SCREEN.size)
        draw_backdrop(self._scenery, 0, "Making a GIF")
        panel(self._scenery, _BOX, lit=True)
        self._scenery.fill(theme.INK, _PREVIEW.inflate(8, 26))
        for x in range(_PREVIEW.x + 2, _PREVIEW.right, 14):
            for y in (_PREVIEW.y - 9, _PREVIEW.bottom + 4):
                pygame.draw.rect(self._scenery, theme.GOLD[1], (x, y, 8, 5), border_radius=1)

    def controls(self) -> list[Control]:
        return [
            Control(Action.HURRY, "Hold: faster", lambda: None),
            Control(Action.BACK, "Cancel", self._cancel),
            Control(Action.CONFIRM, "", self._cancel),
        ]

    def hotspots(self) -> list[Hotspot]:
        return self.menu.hotspots()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        stop = time.perf_counter() + (_HURRIED_SLICE_SECONDS if self.app.input.hurrying else _SLICE_SECONDS)
        if self.age - self._previewed_at > _PREVIEW_SECONDS:
            self._previewed_at = self.age
            pygame.transform.smoothscale(self.filming.frame, _PREVIEW.size, self._preview)
        try:
            for _ in self._work:
                if time.perf_counter() > stop:
                    return
        except UserError as error:
            self.app.pop()
            tell(self.app, "No GIF", f"{error}.")
        else:
            self.app.pop()
            tell(self.app, "GIF made", f"It is in {self.path.parent}\nas {self.path.name}", "select")

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._scenery)
        surface.blit(self._preview, _PREVIEW)
        done = self.filming.done
        draw_text(surface, "Filming the match" if done else "Mixing the colours", _METER.x, _METER.y - 11, theme.BODY)
        draw_text(surface, f"{done:.0%}", _METER.right, _METER.y - 11, theme.STRONG, 1)
        meter(surface, _METER, done)
        self.menu.draw(surface)

    def _cancel(self) -> None:
        self._work.close()
        self.app.audio.play("menu_back")
        self.app.pop()


def make_gif(app: App, replay: Replay) -> None:
    folder, name = app.store.folder / "gifs", replay_store.slug(replay)
    paths = (folder / (f"{name}.gif" if number == 1 else f"{name}-{number}.gif") for number in count(1))
    try:
        filming = GifExport(replay, app.settings)
        folder.mkdir(parents=True, exist_ok=True)
        path = next(path for path in paths if not path.exists())
    except UserError as error:
        tell(app, "No GIF", f"It is too long: {error}.")
    except OSError as error:
        tell(app, "No GIF", f"{folder} cannot be written: {cause(error)}.")
    else:
        app.push(ExportScene(app, filming, path))


def tell(app: App, title: str, message: str, sound: str = "menu_refuse") -> None:
    app.audio.play(sound)
    app.push(Dialog(app, title, [Button("Close", app.pop)], message, width=340))
