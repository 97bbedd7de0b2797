"""The encounter on the skirmish screen. It can always be fought: a change that would spoil it is refused."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from dojo_fights.data import wuxia_content
from dojo_fights.data.encounter_files import MOST_ENTRANTS
from dojo_fights.data.wuxia_content import Encounter, EncounterTexts
from dojo_rules import Side
from dojo_rules.plain import require
from dojo_rules.wuxia import Fighter, Setup, read_setup
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.setup import Entrant, Escort
from dojo_rules.wuxia.traits import Level, level_of

SIDE_NAMES = {Side.A: "Orange", Side.B: "Blue"}  # Either side may stand anywhere, so they go by their colours.
_SPACING = 5  # Yards between a newcomer and the last of his side.


def two_a_side() -> Encounter:
    """What a new skirmish begins with."""
    places = (("wen-bao", "a", 20), ("yan-ling", "a", 10), ("iron-hu", "b", 50), ("red-fox", "b", 60))
    entrants = [{"fighter": fighter, "side": side, "place": place} for fighter, side, place in places]
    return Encounter(setup=read_setup({"entrants": entrants}, wuxia_content.fighters().values()))


def own_copy(shipped: Encounter) -> Encounter:
    usual = EncounterTexts()
    return replace(shipped, id=wuxia_content.OWN, kind=usual.kind, menu=usual.menu)


class SkirmishDraft:
    """Every change either raises a `RulesError` that says why not, or can be undone."""

    def __init__(self, encounter: Encounter, path: Path | None = None) -> None:
        self.encounter, self.path = encounter, path
        self.real_dice = False  # It depends on who is at the table, so files do not hold it.
        self._saved = encounter
        self._earlier: list[Encounter] = []
        self._usual_end = encounter.setup.ends_at  # To come back to from the rules as written.

    @property
    def setup(self) -> Setup:
        return self.encounter.setup

    @property
    def unsaved(self) -> bool:
        return self.encounter != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def note_saved(self, path: Path) -> None:
        self.path, self._saved = path, self.encounter

    def undo(self) -> None:
        self.encounter = self._earlier.pop()

    def change(self, **entries: Any) -> None:
        if (changed := replace(self.encounter, **entries)) != self.encounter:
            self._earlier.append(self.encounter)
            self.encounter = changed

    def on_side(self, side: Side) -> list[int]:
        return [who for who, entrant in enumerate(self.setup.entrants) if entrant.side is side]

    def toggle_person(self, side: Side) -> None:
        self.change(people=tuple(sorted({*self.encounter.people} ^ {side})))

    def require_room(self) -> None:
        require(len(self.setup.entrants) < MOST_ENTRANTS, f"the stage holds {MOST_ENTRANTS} fighters at most")

    def add(self, fighter: Fighter, side: Side) -> int:
        """He stands behind his side, or as near to that as is free. Returns his number."""
        self.require_room()
        entrants = self.setup.entrants
        places = [entrants[who].place for who in self.on_side(side)]
        behind = min(places) - _SPACING if side is Side.A else max(places) + _SPACING
        free = set(range(0, self.setup.numbers.lane + 1, _SPACING)) - {one.place for one in entrants}
        self._seat([*entrants, Entrant(fighter, side, min(free, key=lambda place: (abs(place - behind), place)))])
        return len(entrants)

    def remove(self, who: int) -> None:
        """Those who guarded him stop, and an escort of him is called off."""

        def renumbered(other: int) -> int:
            return other - (other > who)

        kept = [one for other, one in enumerate(self.setup.entrants) if other != who]
        escort = self.setup.escort
        self._seat(
            [replace(one, wards=tuple(renumbered(ward) for ward in one.wards if ward != who)) for one in kept],
            escort=replace(escort, ward=renumbered(escort.ward)) if escort and escort.ward != who else None,
        )

    def change_entrant(self, who: int, **changes: Any) -> None:
        entrants = list(self.setup.entrants)
        entrants[who] = replace(entrants[who], **changes)
        self._seat(entrants)

    def recast(self, who: int, fighter: Fighter) -> None:
        """A frailer fighter starts with as much of the damage as he can stand."""
        damage = min(self.setup.entrants[who].damage, self.setup.most_damage(fighter))
        self.change_entrant(who, fighter=fighter, damage=damage)

    def place(self, who: int, yards: int) -> None:
        lane = self.setup.numbers.lane
        require(0 <= yards <= lane, f"the lane is walled, and runs from 0 to {lane} yards")
        self.change_entrant(who, place=yards)

    def hurt(self, who: int, damage: int) -> None:
        fighter = self.setup.entrants[who].fighter
        require(damage >= 0, f"{fighter.name} is unhurt already")
        require(
            damage <= self.setup.most_damage(fighter),
            f"any more would leave {fighter.name} {self.setup.ends_at.label}, and out before the fight begins",
        )
        self.change_entrant(who, damage=damage)

    def change_sides(self, who: int) -> None:
        """Only allies guard each other, so his guards end."""
        entrants = [replace(one, wards=tuple(ward for ward in one.wards if ward != who)) for one in self.setup.entrants]
        entrants[who] = replace(entrants[who], side=entrants[who].side.other, wards=())
        self._seat(entrants)

    def toggle_ward(self, who: int, ward: int) -> None:
        self.change_entrant(who, wards=tuple(sorted({*self.setup.entrants[who].wards} ^ {ward})))

    def set_escort(self, escort: Escort | None) -> None:
        self.change(setup=replace(self.setup, escort=escort))

    def end_at(self, level: Level) -> None:
        require(not self.setup.as_written, "by the rules as written, every fight goes on to Dying")
        for one in self.setup.entrants:
            require(
                level_of(one.damage, one.fighter.health) < level,
                f"{one.fighter.name} starts with {one.damage} damage, and would be out at once",
            )
        self.change(setup=replace(self.setup, ends_at=level))

    def toggle_as_written(self) -> None:
        if self.setup.as_written:
            worst = max(level_of(one.damage, one.fighter.health) for one in self.setup.entrants)
            level = max(self._usual_end, Level(worst + 1))
            self.change(setup=replace(self.setup, ends_at=level, as_written=False, numbers=wuxia_content.numbers()))
        else:
            self._usual_end = self.setup.ends_at
            self.change(setup=self.setup.with_rules_as_written())

    def _seat(self, entrants: list[Entrant], **changes: Any) -> None:
        for side in Side:
            fights = any(one.side is side and one.fighter.role is not Role.CITIZEN for one in entrants)
            require(fights, "each side needs at least one fighter who is not a citizen")
        self.change(setup=replace(self.setup, entrants=tuple(entrants), **changes))
