"""Changes to the player's saved monks, each made to the file as it is now. A notice reports any clash."""

import re
from collections.abc import Callable
from functools import partial

from dojo_fights.app.app import App
from dojo_fights.data.characters import Character
from dojo_fights.data.looks import renamed
from dojo_fights.data.monk_import.merging import Monks, taken_names, with_monk, without
from dojo_fights.data.names import free_name, name_key
from dojo_fights.data.saved_monks import MONKS


class SaveActions:
    def __init__(self, app: App) -> None:
        self.file = app.store[MONKS]
        self._notices = app.notices

    def taken(self, but_for: Character | None) -> Callable[[str], bool]:
        """A test of whether a name belongs to any monk but this one."""
        own_key = name_key(but_for.name) if but_for else None
        return lambda name: name_key(name) != own_key and name_key(name) in taken_names(self.file.reload())

    def free_name(self, name: str) -> str:
        return free_name(name, taken_names(self.file.value))

    def copy_of(self, character: Character) -> Character:
        """A copy of `Li Shan 2` is `Li Shan 3`."""
        stem = re.sub(r" \d+$", "", character.name)
        return renamed(character, self.free_name(stem if self.free_name(stem) != stem else character.name))

    def save(self, character: Character, instead_of: Character | None = None) -> Character:
        """Returns him as he was saved."""
        saved = character

        def edit(own: Monks) -> Monks:
            nonlocal saved
            own, saved = with_monk(own, character, instead_of)
            return own

        self.file.change(edit)
        if saved.name != character.name:
            self._notices.add(f"There is another {character.name} now, so yours is kept as {saved.name}.")
        return saved

    def delete(self, character: Character) -> None:
        self.file.change(partial(without, character=character))
        if any(each.name == character.name for each in self.file.value):
            self._notices.add(f"Another copy of the game has just changed {character.name}, so he stays.")
