"""What a fighter may do with what is left of his turn (W16, W20-W24), in menus of a few options each."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from dojo_rules.wuxia import checks, wounds
from dojo_rules.wuxia.checks import PoolCheck, Purpose
from dojo_rules.wuxia.fight_state import FightState
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.forecast import Forecast, passing
from dojo_rules.wuxia.gear import HANDS, Technique, TechniqueEffect, Weapon, can_hold
from dojo_rules.wuxia.moving import SPRINTS, WALK, towards
from dojo_rules.wuxia.prompts import (
    Attack,
    Bar,
    Guard,
    Hasten,
    Hold,
    Jeer,
    Option,
    Pass,
    Sprint,
    SubMenu,
    TrivialTask,
    Verb,
    Wait,
    Walk,
    WalkOn,
)
from dojo_rules.wuxia.sets import TaskDifficulty
from dojo_rules.wuxia.snapshot import FighterState
from dojo_rules.wuxia.traits import Skill


@dataclass
class Turn:
    """What is left of one turn."""

    who: int
    may_wait_on: Sequence[int] = ()
    awaited_by: Sequence[int] = ()  # Those whose waiting leads to him.
    full: bool = True
    free: int = 2
    moved: bool = False
    attacked: bool = False
    put_away: bool = False
    hastened: bool = False

    @property
    def may_walk(self) -> bool:
        return self.free > 0 and not self.moved


def hold_cost(held: tuple[Weapon, ...], wanted: tuple[Weapon, ...]) -> int:
    """In free actions: one for each weapon drawn (W22), or one only to put weapons away."""
    return max(1, sum(weapon not in held for weapon in wanted))


def actions(state: FightState, turn: Turn) -> list[Option]:
    offer = _Offer(state, turn)
    waits = [Wait(f"wait:{other}", other, other in turn.awaited_by) for other in turn.may_wait_on]
    found = _menu(Verb.MOVE, offer.moves())
    if offer.me.fighter.role is not Role.CITIZEN:
        found = [
            *offer.walk_on(),
            *_menu(Verb.ATTACK, offer.blows()),
            *found,
            *_menu(Verb.WORDS, [*offer.words(), *offer.talk()]),
            *_menu(
                Verb.AID, [*_menu(Verb.GUARD, offer.guards()), *offer.bar(), *_menu(Verb.TREAT, offer.treatments())]
            ),
            *_menu(Verb.WEAPONS, offer.holds()),
            *offer.haste(),
        ]
    found += _menu(Verb.WAIT, waits)
    return [*found, Pass("end")] if turn.full else [Pass("end"), *found]


def _menu(verb: Verb, options: Sequence[Option], target: int | None = None) -> list[Option]:
    if len(options) < 2:
        return list(options)
    return [SubMenu(verb.value if target is None else f"{verb}:{target}", verb, tuple(options), target)]


class _Offer:
    def __init__(self, state: FightState, turn: Turn) -> None:
        self.state, self.turn, self.numbers, self.me = state, turn, state.numbers, state[turn.who]
        self.foes, self.edition = state.now.foes(self.me), state.setup.edition

    def blows(self) -> list[Option]:
        if not self.turn.full or self.turn.put_away:
            return []
        ways = [
            (checks.attack(self.me, weapon, self.numbers).boosted(technique), technique)
            for weapon in checks.in_hand(self.me, self.numbers)
            for technique in (None, *self.me.affordable(TechniqueEffect.ATTACK, weapon.attack_styles))
        ]
        found = []
        for foe in self.foes:
            found += _menu(Verb.ATTACK, [blow for way in ways for blow in self._attack(foe, *way)], foe.who)
        return found

    def words(self) -> list[Option]:
        if not self.turn.full:
            return []
        cowing = checks.cowing(self.me, self.numbers, self.edition)
        found = _menu(Verb(cowing.purpose.value), [option for foe in self.foes for option in self._attack(foe, cowing)])
        blades = [weapon for weapon in self.me.drawn if weapon.sharp and Skill.MELEE in weapon.skills]
        if blades and not self.turn.put_away:
            poem = checks.poem(self.me, max(blades, key=lambda blade: blade.strike), self.numbers)
            found += _menu(Verb.POEM, [option for foe in self.foes for option in self._attack(foe, poem)])
        return found

    def talk(self) -> list[Option]:
        """The free actions that change nothing."""
        if not self.turn.free:
            return []
        if self.edition == 1:
            return [Jeer("jeer")] if self.turn.full else []
        check = checks.athletics(Purpose.TASK, self.me, self.numbers)
        return [Jeer("insult"), TrivialTask("task", check, passing(self.me, check, TaskDifficulty.TRIVIAL))]

    def bar(self) -> list[Option]:
        allowed = self.turn.full and self.edition > 1
        return [Bar("bar", checks.athletics(Purpose.BAR, self.me, self.numbers))] if allowed else []

    def walk_on(self) -> list[Option]:
        escort, me = self.state.setup.escort, self.me
        if not (escort and self.edition > 1 and self.turn.full and self.turn.may_walk):
            return []
        ward = self.state[escort.ward]
        if ward.side is not me.side or ward.who == me.who or me.gap(ward) > self.numbers.guard_range:
            return []
        ward_to = towards(ward.place, escort.goal, 0 if ward.moved_in == self.state.now.round else WALK)
        to = towards(me.place, towards(ward_to, escort.goal, self.numbers.closing_gap), WALK)
        return [WalkOn("walk-on", ward.who, to, ward_to)] if (to, ward_to) != (me.place, ward.place) else []

    def moves(self) -> list[Option]:
        if self.turn.moved:
            return []
        found: list[Option] = []
        here = self.me.place
        if self.turn.free:
            places = {max(0, min(self.numbers.lane, here + yards)) for yards in (-WALK, -WALK // 2, WALK // 2, WALK)}
            found += [Walk(f"walk:{place - here:+}", place) for place in sorted(places - {here})]
        if self.turn.full:
            found += _menu(Verb.SPRINT, self._sprints(None))
        if self.turn.free:
            for technique in self.me.affordable(TechniqueEffect.FREE_SPRINT)[:1]:
                found += _menu(Verb.FREE_SPRINT, self._sprints(technique))
        return found

    def guards(self) -> list[Option]:
        allies = self.state.now.allies(self.me) if self.turn.full else []
        groups = [[ally] for ally in allies]
        if len(allies) > 2:
            groups.append(sorted(allies, key=self.me.gap)[:2])
        if len(allies) > 1:
            groups.append(allies)
        found: list[Option] = []
        for group in groups:
            wards, gap = tuple(sorted(ward.who for ward in group)), max(map(self.me.gap, group))
            penalty = checks.guard_penalty(gap, len(group), self.numbers) if gap <= self.numbers.guard_range else None
            found.append(Guard(f"guard:{','.join(map(str, wards))}", wards, penalty))
        return found

    def treatments(self) -> list[Option]:
        return [
            wounds.treatment(self.state, self.me.who, patient.who, step)
            for patient in self.state.now.fighters
            if self.turn.full and patient.side is self.me.side and wounds.may_treat(self.state, self.me.who, patient)
            for step in self._steps(patient, self.numbers.adjacent)
        ]

    def holds(self) -> list[Option]:
        found: list[Option] = []
        for count in range(HANDS + 1 if self.turn.free else 0):
            for weapons in combinations(self.me.fighter.weapons, count):
                puts_away = any(weapon not in weapons for weapon in self.me.drawn)
                allowed = hold_cost(self.me.drawn, weapons) <= self.turn.free and not (puts_away and self.turn.attacked)
                if allowed and weapons != self.me.drawn and can_hold(weapons):
                    key = "+".join(weapon.id for weapon in weapons) or "nothing"
                    found.append(Hold(f"hold:{key}", weapons, puts_away))
        return found

    def haste(self) -> list[Option]:
        techniques = [] if self.turn.hastened else self.me.affordable(TechniqueEffect.EXTRA_ACTION)
        return [Hasten(f"hasten+{technique.id}", technique) for technique in techniques[:1]]

    def _attack(self, foe: FighterState, check: PoolCheck, technique: Technique | None = None) -> list[Option]:
        """The attack on this foe, if he can be reached."""
        weapon = check.weapon
        steps = self._steps(foe, weapon.reach if weapon else self.numbers.lane)
        if not steps:
            return []
        defender, guarding = checks.defender_of(foe, self.state.now, self.numbers)
        defences = checks.defences(defender, check, self.numbers, guarding)
        chance, damage = Forecast(self.me, check, defender).against_best(defences)
        key = f"{check.purpose}:{foe.who}"
        if weapon and check.purpose is Purpose.ATTACK:
            key += f":{weapon.id}+{technique.id}" if technique else f":{weapon.id}"
        return [Attack(key, foe.who, defender.who, check, technique, self.me.gap(foe), steps[0], chance, damage)]

    def _steps(self, other: FighterState, reach: int) -> list[int | None]:
        """[None] if he is in reach, [place] if a walk gets there, otherwise []."""
        if self.me.gap(other) <= reach:
            return [None]
        place = towards(self.me.place, self._beside(other), WALK)
        return [place] if self.turn.may_walk and abs(place - other.place) <= reach else []

    def _beside(self, other: FighterState) -> int:
        return towards(other.place, self.me.place, self.numbers.closing_gap)

    def _sprints(self, technique: Technique | None) -> list[Option]:
        me, check = self.me, checks.athletics(Purpose.SPRINT, self.me, self.numbers)
        goals: dict[int, int | None] = {0: None, self.numbers.lane: None}
        goals |= {self._beside(other): other.who for other in self.state.now.fighters if other.fighting}
        earned = [(WALK, Fraction(1)), *((yards, passing(me, check, needs)) for needs, yards in SPRINTS.items())]
        found: list[Option] = []
        for goal, other in sorted(goals.items()):
            if abs(goal - me.place) <= WALK:
                continue
            at_least: dict[int, Fraction] = {}
            for yards, chance in earned:
                at_least.setdefault(towards(me.place, goal, yards), chance)
            further = [*list(at_least.values())[1:], Fraction(0)]
            stops = tuple(
                (place, chance - beyond)
                for (place, chance), beyond in zip(at_least.items(), further, strict=True)
                if chance != beyond
            )
            name = other if other is not None else "right" if goal else "left"
            key = f"sprint:{name}+{technique.id}" if technique else f"sprint:{name}"
            found.append(Sprint(key, goal, other, check, technique, stops))
        return found
