"""The questions that a fight asks. Chances are exact, and count the dice in both Rivers."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from dojo_rules.errors import RulesError
from dojo_rules.wuxia.checks import PoolCheck
from dojo_rules.wuxia.gear import Technique, Weapon
from dojo_rules.wuxia.river import Play
from dojo_rules.wuxia.traits import Colour


class Ask(StrEnum):
    ACTION = "action"  # Menu, Back and the actions.
    RIVER = "river"  # RiverOption.
    DEFENCE = "defence"  # Defend.
    POWER = "power"  # Power.
    AURA = "aura"  # SpendAura.
    COLOUR = "colour"  # StopColour.
    SPEECH = "speech"  # Speak and Pass.
    MERCY = "mercy"  # Treat and Pass, once the fight is decided.


class Verb(StrEnum):
    ATTACK = "attack"
    MOVE = "move"
    SPRINT = "sprint"
    FREE_SPRINT = "free-sprint"
    WORDS = "words"
    INSULT = "insult"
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
    options: tuple[Option, ...]  # At least two.
    check: PoolCheck | None = None  # RIVER: the roll in question. DEFENCE: the attack.
    against: int | None = None  # RIVER: the total needed, if known. DEFENCE: the attack's total. AURA: the damage.
    menu: "SubMenu | None" = None  # ACTION: the menu that is open, if any.

    def index(self, key: str) -> int:
        keys = [option.key for option in self.options]
        if key not in keys:
            raise RulesError(f"{key!r:.80} is not on offer; the choices are {', '.join(keys)}")
        return keys.index(key)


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
    """Free talk, which changes nothing (W22)."""


@dataclass(frozen=True)
class Attack(Option):
    """A blow, a poem or an insult: see `check.purpose`. The figures assume the best defence without kung fu."""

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
