"""Adding, changing and removing a named player."""

from collections.abc import Callable
from typing import Any

from dojo_fights.app.app import App
from dojo_fights.data import saved_monks
from dojo_fights.data.characters import Character
from dojo_fights.data.names import tidy
from dojo_fights.data.night import NIGHT
from dojo_fights.data.player_book import MOST_PLAYERS, PLAYERS, new_number
from dojo_fights.data.players import LONGEST_PLAYER_NAME, Device, NamedPlayer, PlayerColour
from dojo_fights.screens.dialog import ask
from dojo_fights.screens.text_entry import TextEntry
from dojo_fights.setup.monk_select import SelectScene
from dojo_fights.setup.terms import Dial
from dojo_fights.ui.menu import Button, Setting
from dojo_rules import Side

DEVICE_NAMES = {
    Device.ANY: "Any",
    Device.LEFT_KEYS: "Left keys",
    Device.RIGHT_KEYS: "Right keys",
    Device.FIRST_PAD: "Pad 1",
    Device.SECOND_PAD: "Pad 2",
}


def add_player(app: App, then: Callable[[NamedPlayer], object]) -> None:
    file = app.store[PLAYERS]
    if len(file.reload().players) >= MOST_PLAYERS:
        app.audio.play("menu_refuse")
        app.notices.add(f"{MOST_PLAYERS} players is the most. Remove one first.", seconds=3)
        return

    def add(name: str) -> None:
        number = new_number()
        file.change(lambda book: book.adding(number, name))
        if player := file.value.find(number):
            then(player)

    _ask_name(app, "New player", None, add)


def _ask_name(app: App, title: str, player: NamedPlayer | None, accept: Callable[[str], object]) -> None:
    def objection(text: str) -> str | None:
        return app.store[PLAYERS].reload().objection(tidy(text), player)

    name = player.name if player else ""
    app.push(
        TextEntry(app, title, name, lambda text: accept(tidy(text)), objection=objection, longest=LONGEST_PLAYER_NAME)
    )


class PlayerEditing:
    """The menu for one player. Every change is saved at once."""

    def __init__(self, app: App, player: NamedPlayer, done: Callable[[], object]) -> None:
        self._app, self._opened_on, self._done = app, player, done
        self._file = app.store[PLAYERS]

    @property
    def player(self) -> NamedPlayer:
        return self._file.value.current(self._opened_on)

    def items(self) -> list[Button | Setting]:
        keeps = "Whichever side they stand on, these stay theirs. If both want the same, the left has them."
        return [
            Button("Rename", self._rename, "Their records go with them."),
            Setting("Colour", lambda: self.player.colour.title(), self._recolour, "For their plate, cards and dice."),
            Button("Favourite monk", self._choose_monk, "Versus and the party modes start them on this monk."),
            Setting("Controls", lambda: DEVICE_NAMES[self.player.device], self._change_device, keeps),
            Button("Remove", self._ask_to_remove, "Their head-to-head records go too."),
            Button("Done", self._done),
        ]

    def _change(self, **changes: Any) -> None:
        self._file.change(lambda book: book.changing(self._opened_on.number, **changes))

    def _rename(self) -> None:
        _ask_name(self._app, "Rename", self.player, lambda name: self._change(name=name))

    def _recolour(self, by: int) -> None:
        dial = Dial(list(PlayerColour), self.player.colour)
        dial.step(by)
        self._change(colour=dial.value)

    def _change_device(self, by: int) -> None:
        dial = Dial(list(Device), self.player.device)
        dial.step(by)
        self._change(device=dial.value)

    def _choose_monk(self) -> None:
        app, here = self._app, self._app.scene

        def take(character: Character) -> None:
            self._change(monk=character.name)
            app.back_to(here)

        select = SelectScene(app, "Favourite monk", saved_monks.everyone(app.store), {Side.A: ""}, take)
        select.seat({Side.A: self.player})
        app.push(select)

    def _ask_to_remove(self) -> None:
        number = self.player.number

        def remove() -> None:
            self._file.change(lambda book: book.removing(number))
            self._app.store[NIGHT].change(lambda night: night.without(number))
            self._app.pop()
            self._done()

        message = f"{self.player.name} will be gone for good, with their head-to-head records and tonight's score."
        ask(self._app, "Remove?", message, "Remove", remove)
