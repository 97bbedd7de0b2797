"""The pause menu of both fight screens, and of the screens between a campaign's fights."""

from collections.abc import Callable, Sequence
from functools import partial

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.screens.dialog import Dialog, ask
from dojo_fights.screens.options import open_options
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.ui.menu import Button

FIGHT_IS_LOST = "This fight will be lost."


class PauseScene(Dialog):
    back_label = "Resume"

    def __init__(self, app: App, leaving_costs: str, items: Sequence[Button], leave_to: Scene | None = None) -> None:
        """`items` follow Resume. `leaving_costs` says what is lost by leaving: for `leave_to`, or else the title."""

        def leave(label: str, then: Callable[[], object]) -> Button:
            return Button(label, partial(ask, app, "Leave?", leaving_costs, label, then))

        if leave_to:
            ways_out = [leave("Leave", partial(app.back_to, leave_to))]
        else:
            ways_out = [leave("Quit to title", app.home), leave("Quit game", app.quit)]
        options = Button("Options", partial(open_options, app, house_rules=False))
        super().__init__(app, "Paused", [Button("Resume", app.pop), *items, options, *ways_out], width=160)

    def controls(self) -> list[Control]:
        return [*super().controls(), Control(Action.PAUSE, "", self.back)]
