"""The screen that an event of either rule system comes back to between its fights."""

from collections.abc import Callable, Sequence

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data.characters import Person
from dojo_fights.screens.ceremony_screen import CeremonyScene, Honours
from dojo_fights.screens.dialog import ask
from dojo_fights.setup.arena_choice import chosen_arena
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui.menu import Button, Menu, row

_BUTTONS_Y = 324


class EventScene(Scene):
    """Stands on the screen that set the event up, and leaving goes back there."""

    music = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu: Menu | None = None

    @property
    def leaving_costs(self) -> str:
        return "This contest will be lost."

    def choices(self) -> list[Control]:
        return self.menu.controls() if self.menu else []

    def controls(self) -> list[Control]:
        return [*self.choices(), Control(Action.BACK, "Leave", self._ask_to_leave)]

    def hotspots(self) -> list[Hotspot]:
        return self.menu.hotspots() if self.menu else []

    def offer(self, *buttons: Button, width: int = 170) -> None:
        self.menu = Menu(self.app.audio, buttons, row(len(buttons), SCREEN.centerx, _BUTTONS_Y, width))

    def crown(self, champion: Person, citation: str, beaten: Sequence[Person]) -> None:
        honours = Honours(champion, citation, beaten, chosen_arena(self.app))
        buttons = [Button("Play again", self.way_back()), Button("Title", self.app.home)]
        self.app.replace(CeremonyScene(self.app, honours, buttons))

    def way_back(self) -> Callable[[], object]:
        below = self.app.scenes[self.app.scenes.index(self) - 1]
        return lambda: self.app.back_to(below)

    def _ask_to_leave(self) -> None:
        self.app.audio.play("menu_back")
        ask(self.app, "Leave?", self.leaving_costs, "Leave", self.way_back())
