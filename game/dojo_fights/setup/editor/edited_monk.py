"""The monk who is being built, and the rivals that he is measured against."""

from collections.abc import Sequence
from dataclasses import replace

from dojo_fights.data.characters import Character
from dojo_fights.data.looks import identical
from dojo_rules import Monk

MOST_RIVALS = 12


class EditedMonk:
    """Shared by the editor and the screens that it opens."""

    def __init__(self, character: Character, rivals: Sequence[Character]) -> None:
        self.character = self.kept = character
        self.rivals = tuple(rivals[:MOST_RIVALS])

    @property
    def monk(self) -> Monk:
        return self.character.monk

    @property
    def changed(self) -> bool:
        return not identical(self.character, self.kept)

    def take_stats(self, monk: Monk) -> None:
        self.character = replace(self.character, monk=replace(monk, name=self.character.name))
