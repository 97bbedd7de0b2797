"""What a player sets once and expects to find again."""

from dataclasses import dataclass, field
from typing import Any

from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_rules import HouseRule
from dojo_rules.plain import require

LOUDEST = 10
SPEEDS = (50, 75, 100, 125, 150, 200)  # Per cent.


@dataclass(frozen=True)
class Settings:
    rules: tuple[HouseRule, ...] = ()
    music: int = LOUDEST
    effects: int = LOUDEST
    muted: bool = False
    fullscreen: bool = False
    speed: int = 100
    calm: bool = False  # No shake and no flashes.
    hide_odds: bool = False
    detail: bool = False  # Every stat, target and reason on the unarmed fight screen.
    tips: bool = True
    tips_seen: tuple[str, ...] = ()
    arena: str = "dojo"
    keys: dict[str, int] = field(default_factory=dict)  # Remapped bindings only, by slot.
    whole_multiples: bool = False  # The canvas is enlarged only by a whole number.
    pad_layouts: dict[str, dict[str, str]] = field(default_factory=dict)  # For pads that SDL does not know, by GUID.

    def __post_init__(self) -> None:
        for name, volume in (("music", self.music), ("effects", self.effects)):
            require(0 <= volume <= LOUDEST, f"{name} is {volume}, but must be from 0 to {LOUDEST}")
        require(SPEEDS[0] <= self.speed <= SPEEDS[-1], f"speed is {self.speed}, but must be from 50 to 200")


def _allow_arcade(saved: dict[str, Any]) -> dict[str, Any]:
    """Nothing changes, but a release that reads only version 1 would take the house rule `chi` for damage."""
    return saved


SETTINGS: Format[Settings] = dataclass_format("settings.json", Settings, Settings(), _allow_arcade)
