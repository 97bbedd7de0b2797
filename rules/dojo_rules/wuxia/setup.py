"""Everything that is settled before a fight: who, where, to what end and by which numbers."""

from dataclasses import dataclass, replace

from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.wuxia import limits
from dojo_rules.wuxia.fighter import Fighter, Role
from dojo_rules.wuxia.gear import Weapon
from dojo_rules.wuxia.sets import TaskDifficulty
from dojo_rules.wuxia.traits import Level

EDITION = 2  # The newest edition of the rules and the AI. Every older one must go on playing as it did.
SAFETY_STOP = 100  # Rounds.


@dataclass(frozen=True)
class Term:
    """One part of a sum."""

    label: str
    value: int


@dataclass(frozen=True)
class Numbers:
    """The tunable numbers that belong to no weapon, armour or technique. Penalties are negative."""

    hands: Weapon
    lane: int
    adjacent: int  # Yards within which a ward is guarded without penalty, and a patient can be treated.
    closing_gap: int  # How far short of another a fighter stops when he goes up to him.
    round_limit: int
    shaken_penalty: int
    guard_range: int
    guard_far_penalty: int
    guard_two_penalty: int
    guard_many_penalty: int
    treatment: TaskDifficulty
    speech: TaskDifficulty
    feet: Weapon | None = None  # What is left to a fighter who holds a weapon (W10). Edition 1 has none.

    def __post_init__(self) -> None:
        for what, limbs in (("hands", self.hands), ("feet", self.feet)):
            if limbs and (not limbs.bare or limbs.ranged):
                raise RulesError(f"{what} must be a hand-to-hand weapon that takes 0 hands to hold")
        limits.within(1, limits.YARDS, lane=self.lane)
        limits.within(0, limits.YARDS, adjacent=self.adjacent)
        limits.within(self.adjacent, limits.YARDS, guard_range=self.guard_range)
        limits.within(0, min(self.adjacent, self.hands.reach), closing_gap=self.closing_gap)
        limits.within(1, limits.ROUNDS, round_limit=self.round_limit)
        penalties = {name: value for name, value in vars(self).items() if name.endswith("_penalty")}
        limits.within(-limits.MODIFIER, 0, **penalties)


@dataclass(frozen=True)
class Entrant:
    fighter: Fighter
    side: Side
    place: int  # Yards from the left wall.
    sheathed: bool = False  # Otherwise he holds what he can of his weapons, in their order.
    damage: int = 0
    wards: tuple[int, ...] = ()  # Those whom he is already guarding.
    advantages: tuple[Term, ...] = ()  # Situational bonuses to his attacks. The best one counts (W5).

    def __post_init__(self) -> None:
        limits.distinct("ward", self.wards)
        limits.at_most(limits.ADVANTAGES, "advantages", len(self.advantages))
        for advantage in self.advantages:
            limits.check_name(advantage.label)
            limits.within(0, limits.MODIFIER, advantage=advantage.value)


@dataclass(frozen=True)
class Escort:
    """The ward's side wins when the ward reaches `goal`, and loses if the ward falls or time runs out."""

    ward: int
    goal: int


@dataclass(frozen=True)
class Setup:
    """Everywhere else a fighter is `who`: his index in `entrants`."""

    entrants: tuple[Entrant, ...]
    numbers: Numbers
    ends_at: Level = Level.STAGGERING  # The level that takes a fighter out.
    escort: Escort | None = None
    edition: int = 1  # Of the rules and the AI. A file that names none is of the first.
    as_written: bool = False  # No River, no first aid, and words cost no Aura. See `with_rules_as_written`.

    def __post_init__(self) -> None:
        limits.within(1, EDITION, edition=self.edition)
        if self.as_written and self.edition == 1:
            raise RulesError("edition 1 cannot be played as written")
        everyone = range(len(self.entrants))
        limits.at_most(limits.ENTRANTS, "fighters", len(self.entrants))
        for side in Side:
            if all(one.fighter.role is Role.CITIZEN for one in self.entrants if one.side is side):
                raise RulesError(f"side {side} needs a fighter who is not a citizen")
        if self.ends_at < Level.INJURED:
            raise RulesError("a fight cannot end before Injured")
        if self.escort and (self.escort.ward not in everyone or not 0 <= self.escort.goal <= self.numbers.lane):
            raise RulesError("the escort needs a ward who is in the fight and a goal on the lane")
        if self.escort and self.entrants[self.escort.ward].place == self.escort.goal:
            raise RulesError("the escort's ward starts at the goal")
        for who, entrant in enumerate(self.entrants):
            if fault := self._fault(who, entrant):
                raise RulesError(f"entrant {who + 1} ({entrant.fighter.name}): {fault}")

    def most_damage(self, fighter: Fighter) -> int:
        """That he can start with. Any more would put him out."""
        return self.ends_at * fighter.health - 1

    def _fault(self, who: int, entrant: Entrant) -> str | None:
        numbers, most = self.numbers, self.most_damage(entrant.fighter)
        if not 0 <= entrant.place <= numbers.lane:
            return f"place is {entrant.place!r:.20}, off a lane of {numbers.lane} yards"
        if not 0 <= entrant.damage <= most:
            return f"he cannot start with {entrant.damage!r:.20} damage; it must be from 0 to {most}"
        for weapon in entrant.fighter.weapons:
            if weapon.bare or weapon.id in (numbers.hands.id, numbers.feet and numbers.feet.id):
                return f"he cannot carry {weapon.name} among his weapons: everyone has bare hands and feet already"
        allies = [other for other, one in enumerate(self.entrants) if other != who and one.side is entrant.side]
        if not set(entrant.wards) <= set(allies):
            return "he can guard only his allies, whom wards lists by their places in entrants, from 0"
        return None

    def with_rules_as_written(self) -> "Setup":
        """The fixed rules and only what they cannot do without, fought to Dying."""
        numbers = replace(self.numbers, round_limit=SAFETY_STOP)
        return replace(self, numbers=numbers, ends_at=Level.DYING, as_written=True)

    def casting(self, *fighters: Fighter) -> "Setup":
        """The same fight, with these fighters in the first places."""
        cast = (replace(entrant, fighter=fighter) for entrant, fighter in zip(self.entrants, fighters, strict=False))
        return replace(self, entrants=(*cast, *self.entrants[len(fighters) :]))
