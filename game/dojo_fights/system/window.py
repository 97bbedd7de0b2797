"""The one window, and the 640x360 canvas that fills it."""

import os
import sys
from dataclasses import replace
from typing import ClassVar

import pygame

from dojo_fights.system import sdl
from dojo_fights.system.errors import UserError
from dojo_fights.system.frame_clock import FrameClock
from dojo_fights.system.paths import ASSETS
from dojo_fights.system.placement import WindowPlace, fitted
from dojo_fights.system.scaling import Scaler, view_in

WIDTH, HEIGHT = 640, 360
SCREEN = pygame.Rect(0, 0, WIDTH, HEIGHT)

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Or Windows stretches the window on a scaled display, and blurs it.
    "SDL_IME_SHOW_UI": "1",  # The input method's own list of candidates.
}
_SETTLE_SECONDS = 0.5  # A window manager reports a new size and the reason for it separately, in either order.
_OUT_OF_SIGHT = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_IN_SIGHT = (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)
_RESHAPED = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED)


class GameWindow:
    """Hidden until `show`."""

    _latest: ClassVar["GameWindow | None"] = None

    def __init__(self) -> None:
        if GameWindow._latest:  # SDL quits when the last window is closed, so there must be only one.
            GameWindow._latest.close()
        try:
            _start_video()
            self._window = pygame.Window("Dojo Fights", SCREEN.size, hidden=True, resizable=True, allow_high_dpi=True)
            self._window.minimum_size = WIDTH // 2, HEIGHT // 2
            self._window.set_icon(pygame.image.load(ASSETS / "interface" / "icon.png"))
            self.canvas = pygame.Surface(SCREEN.size)
            self._scaler = Scaler(self._window, self.canvas)
        except RuntimeError as error:  # pygame's renderer has an error class of its own.
            raise UserError(
                f"cannot open a window: {error}. `dojo --help` lists the commands that need none"
            ) from error
        GameWindow._latest = self
        pygame.register_quit(GameWindow._close_latest)
        pygame.key.stop_text_input()  # Or an input method eats the keys.
        self.clock = FrameClock()
        self.place = WindowPlace()
        self.whole_multiples = False
        self.fullscreen = False
        self.minimised = False
        self._until_settled: float | None = None
        self._text_rect: pygame.Rect | None = None

    @property
    def in_sight(self) -> bool:
        return GameWindow._latest is self and not self.minimised

    def show(self, place: WindowPlace) -> None:
        """Stand at `place`, or as near to it as the displays allow."""
        self.place = fitted(place, sdl.usable_areas(), SCREEN.size)
        self._window.size = self.place.width, self.place.height
        self._window.position = self.place.x, self.place.y
        self._window.show()
        self._window.position = self.place.x, self.place.y  # Some window managers first put the frame there.
        if self.place.maximised:
            self._window.maximize()

    def toggle_fullscreen(self) -> bool:
        """Returns whether this display allowed it."""
        self.note_place()
        try:
            if self.fullscreen:
                self._window.set_windowed()
                self._window.restore()  # X11 is no longer maximised, though SDL may think so.
                pygame.event.pump()  # SDL learns that the window has its frame again, and allows for it.
                self.show(self.place)
            else:
                self._window.set_fullscreen(desktop=True)
        except pygame.error:
            return False
        self.fullscreen = not self.fullscreen
        return True

    def bring_back(self) -> None:
        if self.minimised:
            self._window.restore()

    def handle(self, event: pygame.Event) -> None:
        """Follow the window's state, and put a mouse event's position on the canvas."""
        if event.type in _OUT_OF_SIGHT + _IN_SIGHT:
            self.minimised = event.type in _OUT_OF_SIGHT
        if getattr(event, "window", None) is not self._window:
            return
        if event.type in _IN_SIGHT + _RESHAPED:
            self._until_settled = _SETTLE_SECONDS
            self.clock.expect_vsync(sdl.refresh_rate(self._window))
        elif hasattr(event, "pos"):
            view = self._view_in_points()
            x, y = (event.pos[0] + 0.5 - view.x) / view.width, (event.pos[1] + 0.5 - view.y) / view.height
            event.pos = int(x * WIDTH // 1), int(y * HEIGHT // 1)

    def update(self, seconds: float) -> None:
        if self._until_settled is not None:
            self._until_settled -= seconds
            if self._until_settled <= 0:
                self.note_place()

    def note_place(self) -> None:
        """Bring `place` up to date, if the window has moved."""
        moved, self._until_settled = self._until_settled is not None, None
        if not moved or self.fullscreen or self.minimised:
            return
        if sdl.is_maximised(self._window):
            self.place = replace(self.place, maximised=True)
        elif self._window.size not in pygame.display.get_desktop_sizes():  # The system's own full screen.
            (x, y), (width, height) = self._window.position, self._window.size
            self.place = WindowPlace(x, y, width, height)

    def point_input_method_at(self, field: pygame.Rect) -> None:
        """Its list of candidates opens beside this part of the canvas."""
        view = self._view_in_points()
        scale = view.width / WIDTH
        rect = pygame.Rect(view.x + field.x * scale, view.y + field.y * scale, field.w * scale, field.h * scale)
        if rect != self._text_rect:
            self._text_rect = rect
            pygame.key.set_text_input_rect(rect)

    def present(self) -> None:
        self._scaler.draw(view_in(self._scaler.room, SCREEN.size, self.whole_multiples))
        self._scaler.renderer.present()

    def close(self) -> None:
        GameWindow._latest = None
        del self._scaler  # Its textures have to go before the window does.
        self._window.destroy()

    @staticmethod
    def _close_latest() -> None:
        if GameWindow._latest:
            GameWindow._latest.close()

    def _view_in_points(self) -> pygame.FRect:
        """Where the canvas is, in the units of the mouse and the desktop."""
        room = self._scaler.room
        view, points = view_in(room, SCREEN.size, self.whole_multiples), self._window.size[0] / max(1, room[0])
        return pygame.FRect(view.x * points, view.y * points, view.width * points, view.height * points)


def _start_video() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise UserError("plain pygame has replaced pygame-ce: uninstall both, then install pygame-ce again")
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    if sys.platform == "linux" and "XDG_RUNTIME_DIR" not in os.environ:
        # Wayland cannot work without that folder, and trying it prints a line of noise.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    pygame.display.init()
    # SDL falls back on a driver that shows nothing, and the game would seem to hang.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error("there is no display")
    # `Surface.convert` takes its format from a window's surface, and a window with a renderer has none.
    sample = pygame.Window(size=(1, 1), hidden=True)
    sample.get_surface()
    sample.destroy()
