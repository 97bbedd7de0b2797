"""The questions that a fight asks. Chances are exact, and count the dice in both Rivers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from dojo_rules.errors import DiceError, RulesError
from dojo_rules.wuxia.checks import PoolCheck
from dojo_rules.wuxia.gear import Technique, Weapon
from dojo_rules.wuxia.river import Play
from dojo_rules.wuxia.sets import Faces, checked
from dojo_rules.wuxia.traits import Colour

DICE_KEY = "dice:"


class Ask(StrEnum):
    ACTION = "action"  # Menu, Back and the actions.
    RIVER = "river"  # RiverOption.
    DEFENCE = "defence"  # Defend.
    POWER = "power"  # Power.
    AURA = "aura"  # SpendAura.
    COLOUR = "colour"  # StopColour.
    SPEECH = "speech"  # Speak and Pass.
    MERCY = "mercy"  # Treat and Pass, once the fight is decided.
    DICE = "dice"  # No options: a fight without dice of its own wants the faces of `check`.


class Verb(StrEnum):
    ATTACK = "attack"
    MOVE = "move"
    SPRINT = "sprint"
    FREE_SPRINT = "free-sprint"
    WORDS = "words"
    COW = "cow"
    INSULT = "insult"  # The same in edition 1.
    POEM = "poem"
    AID = "aid"
    GUARD = "guard"
    TREAT = "treat"
    WEAPONS = "weapons"
    WAIT = "wait"


@dataclass(frozen=True)
class Option:
    key: str  # Unique in its prompt, and the same from release to release.


@dataclass(frozen=True)
class Prompt:
    kind: Ask
    who: int
    options: tuple[Option, ...]  # At least two, except for DICE.
    check: PoolCheck | None = None  # DICE, RIVER: the roll in question. DEFENCE: the attack.
    against: int | None = None  # DICE, RIVER: the total needed, if known. DEFENCE: the attack's. AURA: the damage.
    menu: "SubMenu | None" = None  # ACTION: the menu that is open, if any.
    target: int | None = None  # DICE, RIVER: at whom the roll is aimed.

    def option(self, key: str) -> Option:
        if self.kind is not Ask.DICE:
            return self.options[self.index(key)]
        assert self.check
        pool, purpose = self.check.pool, self.check.purpose
        if not re.fullmatch(rf"{DICE_KEY}[0-9](,[0-9])*|{DICE_KEY}", key):
            raise DiceError(
                f"{key!r:.80} is not on offer; the {purpose} roll wants faces, as in {dice_key([3] * pool)}"
            )
        faces = tuple(int(face) for face in key if face.isdigit())
        if len(faces) != pool:
            raise DiceError(f"the {purpose} roll takes {pool} {'die' if pool == 1 else 'dice'}, not {len(faces)}")
        return TypedFaces(key, faces)

    def index(self, key: str) -> int:
        keys = [option.key for option in self.options]
        if key not in keys:
            raise RulesError(f"{key!r:.80} is not on offer; the choices are {', '.join(keys)}")
        return keys.index(key)


def dice_key(faces: Iterable[int]) -> str:
    """The answer to a DICE prompt."""
    return DICE_KEY + ",".join(map(str, checked(faces)))


@dataclass(frozen=True)
class TypedFaces(Option):
    faces: Faces


@dataclass(frozen=True)
class SubMenu(Option):
    """Opens a prompt of `options` and Back, and does nothing else. A menu of one is replaced by its option."""

    verb: Verb
    options: tuple[Option, ...]
    target: int | None = None

    @property
    def actions(self) -> list[Option]:
        """Everything that it leads to."""
        return [
            leaf for option in self.options for leaf in (option.actions if isinstance(option, SubMenu) else [option])
        ]


class Back(Option):
    pass


class Pass(Option):
    """End the turn, or decline."""


class Jeer(Option):
    """An insult: free talk, which changes nothing (W22)."""


@dataclass(frozen=True)
class TrivialTask(Option):
    """Showing off: free, but still rolled (W22). It changes nothing, and cannot bank."""

    check: PoolCheck
    chance: Fraction


@dataclass(frozen=True)
class Bar(Option):
    """Oppose every foe who would move past him, until his next chance to act (W32)."""

    check: PoolCheck


@dataclass(frozen=True)
class WalkOn(Option):
    """Guard the escorted ward and walk towards the goal with him. It is the move of both."""

    ward: int
    to: int
    ward_to: int


@dataclass(frozen=True)
class Attack(Option):
    """A blow, a poem or cowing: see `check.purpose`. The figures assume the best defence without kung fu."""

    target: int
    defender: int
    check: PoolCheck
    technique: Technique | None
    gap: int  # Yards to the target now. The reach is `check.weapon.reach`.
    step_to: int | None  # Where he first walks, using his move, to be in reach.
    chance: Fraction
    damage: float  # Mean, misses included, before Aura.


@dataclass(frozen=True)
class Walk(Option):
    to: int


@dataclass(frozen=True)
class Sprint(Option):
    to: int
    towards: int | None  # A fighter, or None for the wall.
    check: PoolCheck
    technique: Technique | None
    stops: tuple[tuple[int, Fraction], ...]  # Each place where he may end, with its chance. The furthest is last.


@dataclass(frozen=True)
class Hold(Option):
    weapons: tuple[Weapon, ...]
    forfeits_attack: bool


@dataclass(frozen=True)
class Guard(Option):
    wards: tuple[int, ...]
    penalty: int | None  # As they stand now; None while a ward is too far away to be covered.


@dataclass(frozen=True)
class Treat(Option):
    patient: int
    check: PoolCheck
    step_to: int | None
    chance: Fraction
    heals: int  # 0 for the Dying, who are saved instead.


@dataclass(frozen=True)
class Wait(Option):
    on: int
    loops: bool = False  # That one is already waiting for him, so neither would act.


@dataclass(frozen=True)
class Hasten(Option):
    """Buy another full action, taken once everyone has had a turn."""

    technique: Technique


@dataclass(frozen=True)
class RiverOption(Option):
    play: Play
    total: int
    chance: Fraction | None  # Of success with this total, where there is such a thing.
    damage: float | None  # Mean damage that follows: dealt by an attack or damage roll, otherwise taken.
    yards: int | None = None  # That a sprint would cover.
    empties_river: bool = False  # The critical social attack that follows would take what is left.


@dataclass(frozen=True)
class Defend(Option):
    check: PoolCheck
    techniques: tuple[Technique, ...]
    chance: Fraction
    harm: int  # Certain damage for blocking bare-handed.
    damage: float  # Mean damage from the blow, before Aura.


@dataclass(frozen=True)
class Power(Option):
    """Kung fu for the damage roll, or none."""

    technique: Technique | None


@dataclass(frozen=True)
class SpendAura(Option):
    points: int
    saving: float  # Mean.
    stays_up: Fraction  # The chance to be still in the fight afterwards.


@dataclass(frozen=True)
class StopColour(Option):
    colour: Colour
    chi: int
    techniques: tuple[Technique, ...]  # Those that draw on it.


@dataclass(frozen=True)
class Speak(Option):
    ally: int | None
    check: PoolCheck
    chance: Fraction
