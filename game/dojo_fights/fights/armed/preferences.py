"""What the court remembers of a player: his loadouts, the prompts that he leaves to the AI, and what he has won."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from dojo_fights.data import wuxia_content
from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_rules.plain import require
from dojo_rules.wuxia import Fighter
from dojo_rules.wuxia.loadout import Loadout

LESSONS_CUP = "lesson"  # In `Preferences.won`, for taking every lesson. Saved files have it under this name.


class Topic(StrEnum):
    """A kind of prompt that can be made automatic."""

    ACTION = "action"
    TURN_END = "turn-end"
    INITIATIVE = "initiative"
    RIVER = "river"
    DEFENCE = "defence"
    POWER = "power"
    AURA = "aura"
    COLOUR = "colour"
    FAREWELL = "farewell"


@dataclass(frozen=True)
class SavedLoadout:
    """A loadout by its ids, so that it follows any change to the gear's numbers."""

    weapons: tuple[str, ...]
    armour: str | None
    techniques: tuple[str, ...]

    def __post_init__(self) -> None:
        _require_among(self.weapons, wuxia_content.weapons(), "weapon")
        _require_among(() if self.armour is None else [self.armour], wuxia_content.armour(), "armour")
        _require_among(self.techniques, wuxia_content.techniques(), "technique")

    @classmethod
    def of(cls, loadout: Loadout) -> "SavedLoadout":
        return cls(
            tuple(weapon.id for weapon in loadout.weapons),
            loadout.armour.id if loadout.armour else None,
            tuple(technique.id for technique in loadout.techniques),
        )

    @property
    def loadout(self) -> Loadout:
        return Loadout(
            tuple(wuxia_content.weapons()[name] for name in self.weapons),
            wuxia_content.armour()[self.armour] if self.armour else None,
            tuple(wuxia_content.techniques()[name] for name in self.techniques),
        )


@dataclass(frozen=True)
class Preferences:
    kits: dict[str, SavedLoadout] = field(default_factory=dict)  # By fighter id.
    automatic: tuple[Topic, ...] = (Topic.TURN_END, Topic.INITIATIVE)
    won: tuple[str, ...] = ()  # Encounter ids, and "tournament".

    def armed(self, fighter: Fighter) -> Fighter:
        """The fighter with the player's loadout, unless there is none or the budget no longer allows it."""
        kit = self.kits.get(fighter.id)
        if kit is None or kit.loadout.problems(wuxia_content.budget()):
            return fighter
        return kit.loadout.equip(fighter, wuxia_content.budget())

    def with_loadout(self, fighter: Fighter, loadout: Loadout) -> "Preferences":
        return replace(self, kits={**self.kits, fighter.id: SavedLoadout.of(loadout)})

    def toggling(self, topic: Topic) -> "Preferences":
        return replace(self, automatic=tuple(sorted({*self.automatic} ^ {topic})))

    def having_won(self, name: str) -> "Preferences":
        return replace(self, won=tuple(sorted({*self.won, name})))


def _require_among(names: Iterable[str], known: Mapping[str, object], kind: str) -> None:
    for name in names:
        require(name in known, f"there is no {kind} {name!r:.40}")


PREFERENCES: Format[Preferences] = dataclass_format("court.json", Preferences, Preferences())
