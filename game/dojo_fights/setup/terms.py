"""What players agree on before they fight, as menu items."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from dojo_fights.app.app import App
from dojo_fights.data import wording
from dojo_fights.data.conditions import LENGTHS, Conditions
from dojo_fights.screens.options import house_rule_switches
from dojo_fights.setup.arena_choice import arena_setting
from dojo_fights.setup.seed_choice import seed_setting
from dojo_fights.ui.menu import Setting
from dojo_rules import HouseRule
from dojo_rules.unarmed.ai import Difficulty

T = TypeVar("T")

_AI_HINT = (
    "How well the AI builds, picks and bluffs; never its dice. In Arcade a rival follows his habit closely on easy, "
    "less on normal, and on hard punishes yours too."
)
_DICE_HINT = "Real: roll at the table and type each face. Such a match counts for no record."


@dataclass
class Dial(Generic[T]):
    """One of a few values, which wrap round."""

    values: Sequence[T]
    value: T

    def step(self, by: int) -> None:
        self.value = self.values[(self.values.index(self.value) + by) % len(self.values)]

    def turn_to(self, value: T) -> None:
        """If it is one of the values."""
        if value in self.values:
            self.value = value

    def setting(self, label: str, hint: str, name: Callable[[T], str] = str) -> Setting:
        return Setting(label, lambda: name(self.value), self.step, hint)


class Terms:
    def __init__(
        self,
        app: App,
        best_of: int | None = None,
        has_ai: bool = True,
        every_arena: bool = False,
        for_records: bool = False,
    ) -> None:
        """The players choose the length of a match, unless `best_of` fixes it. Friends have `every_arena` open.

        An event that is played `for_records` cannot have real dice.
        """
        self._app, self._has_ai, self.every_arena = app, has_ai, every_arena
        self.best_of = Dial(LENGTHS, 3) if best_of is None else Dial([best_of], best_of)
        self.difficulty = Dial(list(Difficulty), Difficulty.NORMAL)
        self.real_dice = Dial([False] if for_records else [False, True], False)

    @property
    def conditions(self) -> Conditions:
        seed, rules = self._app.next_seed, self._app.settings.rules
        return Conditions(seed, rules, self.difficulty.value, self.best_of.value, real_dice=self.real_dice.value)

    @property
    def summary(self) -> str:
        ai = [f"{self.difficulty.value.title()} AI"] if self._has_ai else []
        length = [f"Best of {self.best_of.value}"] if len(self.best_of.values) > 1 else []
        return " · ".join([*length, *ai, "Real dice" if self.real_dice.value else f"Seed {self._app.next_seed}"])

    @property
    def house_rules(self) -> str:
        """Apart from the style, which is in view beside them."""
        rules = self._app.settings.rules
        others = {*rules} - {HouseRule.CHI, HouseRule.GUARD} if HouseRule.CHI in rules else rules
        return wording.house_rules(others) if others else "No house rules"

    def begin(self) -> Conditions:
        """Fix the conditions of one event. The next has a seed of its own."""
        conditions = self.conditions
        self._app.new_seed()
        return conditions

    def recall(self, conditions: Conditions) -> None:
        """Take up those of a saved contest. The house rules are remembered in any case."""
        self.best_of.turn_to(conditions.best_of)
        self.difficulty.turn_to(conditions.difficulty)
        self.real_dice.turn_to(conditions.real_dice)

    def settings(self) -> list[Setting]:
        settings = house_rule_switches(self._app)
        if len(self.best_of.values) > 1:
            settings.append(self.best_of.setting("Best of", "A match goes to the first who wins most of these rounds."))
        if self._has_ai:
            settings.append(self.difficulty.setting("AI", _AI_HINT, str.title))
        if len(self.real_dice.values) > 1:
            settings.append(self.real_dice.setting("Dice", _DICE_HINT, lambda real: "Real" if real else "The game's"))
        return [*settings, arena_setting(self._app, self.every_arena), seed_setting(self._app)]
