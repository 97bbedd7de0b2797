"""What every screen is."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar

import pygame

from dojo_fights.system.input.actions import Control, Hotspot

if TYPE_CHECKING:
    from dojo_fights.app.app import App


class Animated(Protocol):
    def update(self, seconds: float, /) -> None: ...


_Part = TypeVar("_Part", bound=Animated)


class Scene:
    """Only the top scene takes input. An `overlay` is drawn over the scene below, which stops unless `lets_run`."""

    overlay = False
    lets_run = False
    text_field: pygame.Rect | None = None  # With one, letter keys type instead of acting.
    is_fight = False  # Keys are hammered here, and must not answer the screen that follows.
    music: str | None = None  # None keeps what is playing.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.age = 0.0
        self._animated: list[Animated] = []

    def animate(self, part: _Part) -> _Part:
        """Have `part` updated with this scene from now on."""
        self._animated.append(part)
        return part

    def controls(self) -> list[Control]:
        """What can be done right now. A press that is not listed is dropped, never kept for later."""
        return []

    def hotspots(self) -> list[Hotspot]:
        return []

    def type_text(self, text: str) -> None:
        """Typed or pasted text if there is a `text_field`, and otherwise only the number keys."""

    def compose_text(self, text: str) -> None:
        """What an input method has so far. It is shown, but is not yet part of the text."""

    def back(self) -> None:
        """Leave this scene. A screen offers it by listing it in `controls`."""
        self.app.audio.play("menu_back")
        self.app.pop()

    def ask_before(self, leave: Callable[[], object]) -> None:
        """Call `leave`, once the player has agreed to lose whatever this scene holds that is not saved."""
        leave()

    def lose_focus(self) -> None:
        """The player has switched to another window, or lost a pad."""

    def update(self, seconds: float) -> None:
        self.age += seconds
        for part in self._animated:
            part.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        raise NotImplementedError
