"""Everything that can happen in a fight. More kinds may be added: skip those that you do not know."""

from dataclasses import dataclass, field
from enum import StrEnum

from dojo_rules.side import Side
from dojo_rules.wuxia.checks import PoolCheck, Purpose
from dojo_rules.wuxia.gear import Technique, Weapon
from dojo_rules.wuxia.river import Play
from dojo_rules.wuxia.sets import CRITICAL_MARGIN, Faces
from dojo_rules.wuxia.setup import Term
from dojo_rules.wuxia.snapshot import Snapshot, Status
from dojo_rules.wuxia.traits import Colour, Level


class Ending(StrEnum):
    DEFEATED = "defeated"  # Nobody on the losing side fights on.
    JUDGED = "judged"
    ESCORTED = "escorted"
    WARD_FELL = "ward-fell"
    TOO_LATE = "too-late"


@dataclass(frozen=True)
class WuxiaEvent:
    after: Snapshot = field(repr=False)  # The whole fight once this has happened.


class RoundBegan(WuxiaEvent):
    pass


class OrderSet(WuxiaEvent):
    """`after.order` is the new initiative order."""


class RoundEnded(WuxiaEvent):
    """Flowing chi has risen, and penalties that were due to end have ended."""


@dataclass(frozen=True)
class FightDecided(WuxiaEvent):
    """Last words and treatment of the Dying may follow."""

    winner: Side
    why: Ending


class SceneEnded(WuxiaEvent):
    """Always the last event."""


@dataclass(frozen=True)
class FighterEvent(WuxiaEvent):
    who: int


@dataclass(frozen=True)
class DiceRolled(FighterEvent):
    """The dice as they land. A `RollSettled` follows, after any River prompt."""

    check: PoolCheck
    sets: tuple[Faces, ...]  # Best first.
    needs: int | None = None  # The total that succeeds, if that is known yet.
    target: int | None = None  # At whom it is aimed.


@dataclass(frozen=True)
class RollSettled(FighterEvent):
    """total = play.score + check.terms. A roll that banks and then unleashes has one of these for each step."""

    check: PoolCheck
    play: Play
    total: int
    needs: int | None = None


@dataclass(frozen=True)
class TurnBegan(FighterEvent):
    """Any guard that he had prepared is over."""

    extra: bool


@dataclass(frozen=True)
class Waited(FighterEvent):
    on: int


class Stalled(FighterEvent):
    """His waiting led into a loop, and he loses the turn."""


@dataclass(frozen=True)
class Moved(FighterEvent):
    start: int
    end: int
    sprinted: bool


@dataclass(frozen=True)
class WeaponsChanged(FighterEvent):
    drew: tuple[Weapon, ...]
    put_away: tuple[Weapon, ...]


class Jeered(FighterEvent):
    """An insult: free, and only talk."""


@dataclass(frozen=True)
class TaskTried(FighterEvent):
    success: bool


class WayBarred(FighterEvent):
    """He will oppose any foe who would move past him."""


@dataclass(frozen=True)
class PassageTried(FighterEvent):
    barrier: int
    total: int
    against: int

    @property
    def success(self) -> bool:
        return self.total >= self.against


class PhysicianCame(FighterEvent):
    """To one who is Dying after a fight to a yield."""


@dataclass(frozen=True)
class TechniqueUsed(FighterEvent):
    technique: Technique


@dataclass(frozen=True)
class GuardSet(FighterEvent):
    wards: tuple[int, ...]


@dataclass(frozen=True)
class AttackBegan(FighterEvent):
    target: int
    defender: int  # The target, or his guardian.
    kind: Purpose  # ATTACK, POEM or COW.
    weapon: Weapon | None


@dataclass(frozen=True)
class AttackResolved(FighterEvent):
    defender: int
    kind: Purpose
    weapon: Weapon | None
    defence: PoolCheck | None  # None when a poem fails by itself.
    total: int
    against: int

    @property
    def margin(self) -> int:
        return self.total - self.against

    @property
    def hit(self) -> bool:
        return self.margin >= 0

    @property
    def critical(self) -> bool:
        return self.margin >= CRITICAL_MARGIN


@dataclass(frozen=True)
class AuraSpent(FighterEvent):
    points: int


@dataclass(frozen=True)
class DamageTaken(FighterEvent):
    """The amount is the sum of the terms, or 0 if that is less."""

    amount: int
    terms: tuple[Term, ...]
    from_block: bool  # The price of a bare-handed block, not a blow.


@dataclass(frozen=True)
class LevelChanged(FighterEvent):
    old: Level
    new: Level


@dataclass(frozen=True)
class ColourStopped(FighterEvent):
    colour: Colour


@dataclass(frozen=True)
class Shaken(FighterEvent):
    aura_lost: int
    river_lost: Faces


@dataclass(frozen=True)
class Treated(FighterEvent):
    patient: int
    success: bool
    healed: int


@dataclass(frozen=True)
class SpeechGiven(FighterEvent):
    ally: int | None
    success: bool


@dataclass(frozen=True)
class StatusChanged(FighterEvent):
    status: Status
