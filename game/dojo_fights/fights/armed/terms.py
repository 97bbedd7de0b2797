"""What can be set before an armed fight."""

from dataclasses import dataclass, replace

import pygame

from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Setting
from dojo_fights.ui.panels import caption
from dojo_rules.wuxia import Setup

_RULES_HINT = "As written: no River, no first aid, words cost no Aura, and it is fought to Dying."
_DICE_HINT = "Real: make every roll at the table, and type its faces. Such a fight counts for no record."


@dataclass
class ArmedTerms:
    real_dice: bool = False
    as_written: bool = False

    def settings(self) -> list[Setting]:
        def turn_rules(_: int) -> None:
            self.as_written = not self.as_written

        def turn_dice(_: int) -> None:
            self.real_dice = not self.real_dice

        return [
            Setting("Rules", lambda: "As written" if self.as_written else "The court's", turn_rules, _RULES_HINT),
            Setting("Dice", lambda: "Real" if self.real_dice else "The game's", turn_dice, _DICE_HINT),
        ]

    def applied(self, fight_setup: ArmedFightSetup) -> ArmedFightSetup:
        """Terms are only ever switched on: any that the encounter sets itself stay."""
        setup = fight_setup.setup.with_rules_as_written() if self.as_written else fight_setup.setup
        return replace(fight_setup, setup=setup, real_dice=self.real_dice or fight_setup.real_dice)


def draw_marks(surface: pygame.Surface, setup: Setup, real_dice: bool, at: tuple[int, int], align: float) -> None:
    """Name the terms that are not the usual ones."""
    if marks := ["AS WRITTEN"] * setup.as_written + ["REAL DICE"] * real_dice:
        caption(surface, "  ·  ".join(marks), *at, theme.HEADING, align)
