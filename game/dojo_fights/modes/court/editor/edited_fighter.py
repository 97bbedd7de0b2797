"""The fighter in the editor. Every change is kept as it is made, and can be undone."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from dojo_fights.data import wuxia_content
from dojo_rules.plain import require
from dojo_rules.wuxia import Fighter
from dojo_rules.wuxia.fighter import Role


class EditedFighter:
    def __init__(
        self, fighter: Fighter, keep: Callable[[Fighter], object], name_objection: Callable[[str], str | None]
    ) -> None:
        """`keep` may refuse him, with a `RulesError`."""
        # Without a look of his own, a new name would give him a new face.
        self.fighter = replace(fighter, look=fighter.look or wuxia_content.look_of(fighter))
        self.name_objection, self._keep = name_objection, keep
        self._earlier: list[Fighter] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def change(self, **changes: Any) -> None:
        """Raises a `RulesError` that says why not."""
        changed = replace(self.fighter, **changes)
        childlike = wuxia_content.look_of(changed).face == wuxia_content.CHILD
        require(changed.role is Role.CITIZEN or not childlike, "a child can only be a citizen; pick a grown face first")
        if changed != self.fighter:
            self._keep(changed)
            self._earlier.append(self.fighter)
            self.fighter = changed

    def undo(self) -> None:
        self._keep(self._earlier[-1])
        self.fighter = self._earlier.pop()
