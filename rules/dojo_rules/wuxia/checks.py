"""The pool and the sum behind every roll (W5, W13, W14, W18, W19, W25, W28, W33, W35, W40)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from dojo_rules.wuxia.gear import HANDS, Technique, Weapon
from dojo_rules.wuxia.setup import Numbers, Term
from dojo_rules.wuxia.snapshot import FighterState, Snapshot
from dojo_rules.wuxia.traits import Colour, Skill

_MISSILE_BLOCK = Term("blocking a missile", -10)
_RANGED_BLOCK = Term("blocking with a ranged weapon", -15)
_LAST_WORDS = Term("last words", 10)


class Purpose(StrEnum):
    INITIATIVE = "initiative"
    ATTACK = "attack"
    POEM = "poem"
    COW = "cow"  # The social attack of words alone.
    INSULT = "insult"  # The same in edition 1.
    DODGE = "dodge"
    BLOCK = "block"
    RESIST = "resist"
    DAMAGE = "damage"
    AURA = "aura"
    SPRINT = "sprint"
    TREAT = "treat"
    SPEECH = "speech"
    TASK = "task"
    BAR = "bar"
    PASS = "pass"  # To get by one who bars the way.
    TIE = "tie"  # With typed dice, the coin that settles a tie in initiative.


@dataclass(frozen=True)
class PoolCheck:
    """A roll that is yet to be made: `pool` dice, plus the terms."""

    purpose: Purpose
    pool: int
    terms: tuple[Term, ...] = ()
    skill: Skill | None = None
    weapon: Weapon | None = None

    @property
    def modifier(self) -> int:
        return sum([term.value for term in self.terms])

    def boosted(self, technique: Technique | None) -> "PoolCheck":
        return replace(self, terms=(*self.terms, Term(technique.name, technique.bonus))) if technique else self


def in_hand(me: FighterState, numbers: Numbers) -> tuple[Weapon, ...]:
    """What he can strike and block with: his drawn weapons, and his feet; or else his bare hands."""
    if numbers.feet:
        return (*me.drawn, numbers.feet) if me.drawn else (numbers.hands,)
    return (*me.drawn, numbers.hands) if sum(weapon.hands for weapon in me.drawn) < HANDS else me.drawn


def initiative(me: FighterState, numbers: Numbers) -> PoolCheck:
    weapon = max(me.drawn or (numbers.hands,), key=lambda weapon: weapon.speed)
    return _check(Purpose.INITIATIVE, me, Skill.INITIATIVE, [Term(f"{weapon.name} Speed", weapon.speed)])


def attack(me: FighterState, weapon: Weapon, numbers: Numbers) -> PoolCheck:
    return _check(Purpose.ATTACK, me, _skill(me, weapon), _attack_terms(me, weapon, numbers), weapon)


def poem(me: FighterState, blade: Weapon, numbers: Numbers) -> PoolCheck:
    terms = _attack_terms(me, blade, numbers)
    melee = _check(Purpose.POEM, me, Skill.MELEE, terms, blade)
    learning = me.fighter.pool(Skill.LEARNING)
    return melee if melee.pool <= learning else replace(melee, pool=learning, skill=Skill.LEARNING)


def cowing(me: FighterState, numbers: Numbers, edition: int) -> PoolCheck:
    return _check(Purpose.COW if edition > 1 else Purpose.INSULT, me, Skill.PERSUADE, [_penalty(me, numbers)])


def athletics(purpose: Purpose, me: FighterState, numbers: Numbers) -> PoolCheck:
    covers_ground = purpose in (Purpose.SPRINT, Purpose.PASS)
    return _check(purpose, me, Skill.ATHLETICS, [_hindrance(me), _penalty(me, numbers, sprinting=covers_ground)])


def defences(me: FighterState, against: PoolCheck, numbers: Numbers, guarding: int = 0) -> list[PoolCheck]:
    """Every way to meet an attack. `guarding` is the penalty for meeting it on behalf of a ward."""
    penalty = _penalty(me, numbers, guarding)
    if against.weapon is None:
        return [_check(Purpose.RESIST, me, skill, [penalty]) for skill in (Skill.CONFIDENCE, Skill.PERSUADE)]
    found = [_check(Purpose.DODGE, me, Skill.DODGE, [_hindrance(me), penalty])]
    for weapon in in_hand(me, numbers):
        equipment = _RANGED_BLOCK if weapon.ranged else _MISSILE_BLOCK if against.weapon.ranged else _strike(weapon)
        found.append(_check(Purpose.BLOCK, me, _skill(me, weapon), [equipment, penalty], weapon))
    return found


def defender_of(target: FighterState, now: Snapshot, numbers: Numbers) -> tuple[FighterState, int]:
    """Who meets an attack on `target`, and his penalty for guarding. The best placed guardian steps in."""
    guards = [
        (ally, guard_penalty(ally.gap(target), len(ally.wards), numbers))
        for ally in now.allies(target)
        if target.who in ally.wards and ally.gap(target) <= numbers.guard_range
    ]
    return max(guards, key=lambda guard: guard[1], default=(target, 0))


def guard_penalty(gap: int, wards: int, numbers: Numbers) -> int:
    for_wards = 0 if wards == 1 else numbers.guard_two_penalty if wards == 2 else numbers.guard_many_penalty
    return min(for_wards, 0 if gap <= numbers.adjacent else numbers.guard_far_penalty)


def blow(weapon: Weapon, victim: FighterState) -> tuple[Term, ...]:
    """What weapon and armour add to a damage roll."""
    armour = victim.fighter.armour
    return _counting([Term(weapon.name, weapon.damage), *([Term(armour.name, -armour.protection)] if armour else [])])


def treatment(me: FighterState, numbers: Numbers) -> PoolCheck:
    return _check(Purpose.TREAT, me, Skill.MEDICINE, [_penalty(me, numbers)])


def speech(me: FighterState, numbers: Numbers) -> PoolCheck:
    skill = max((skill for skill in Skill if skill.colour in (Colour.GOLD, Colour.WHITE)), key=me.fighter.pool)
    return _check(Purpose.SPEECH, me, skill, [_LAST_WORDS, _shaken(me, numbers)])


def _check(
    purpose: Purpose, me: FighterState, skill: Skill, terms: list[Term], weapon: Weapon | None = None
) -> PoolCheck:
    return PoolCheck(purpose, me.fighter.pool(skill, weapon), _counting(terms), skill, weapon)


def _counting(terms: Iterable[Term]) -> tuple[Term, ...]:
    return tuple([term for term in terms if term.value])


def _skill(me: FighterState, weapon: Weapon) -> Skill:
    # Either skill takes the same kung fu (W12), so the larger pool is always the wielder's choice.
    return max(weapon.skills, key=lambda skill: me.fighter.pool(skill, weapon))


def _attack_terms(me: FighterState, weapon: Weapon, numbers: Numbers) -> list[Term]:
    best_advantage = sorted(me.advantages, key=lambda term: term.value)[-1:]
    return [_strike(weapon), *best_advantage, _penalty(me, numbers)]


def _strike(weapon: Weapon) -> Term:
    return Term("Strike", weapon.strike)


def _hindrance(me: FighterState) -> Term:
    armour = me.fighter.armour
    return Term(armour.name, -armour.hindrance) if armour else Term("no armour", 0)


def _shaken(me: FighterState, numbers: Numbers) -> Term:
    return Term("shaken", numbers.shaken_penalty if me.shaken_until else 0)


def _penalty(me: FighterState, numbers: Numbers, guarding: int = 0, sprinting: bool = False) -> Term:
    """Only the worst counts."""
    level = me.level
    wounds = Term("wounds", level.sprint_penalty if sprinting else level.action_penalty)
    return min(wounds, _shaken(me, numbers), Term("guarding", guarding), key=lambda term: term.value)
