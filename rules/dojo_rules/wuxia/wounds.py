"""Damage, Aura, wound levels, treatment and last words (W34-W42)."""

from dojo_rules.wuxia import checks
from dojo_rules.wuxia.checks import PoolCheck, Purpose
from dojo_rules.wuxia.events import AuraSpent, ColourStopped, DamageTaken, LevelChanged, SpeechGiven, Treated
from dojo_rules.wuxia.fight_state import FightState, Flow, Prospect, ask
from dojo_rules.wuxia.forecast import passing
from dojo_rules.wuxia.gear import TechniqueEffect, Weapon
from dojo_rules.wuxia.odds import certain, spread
from dojo_rules.wuxia.prompts import Ask, Pass, Power, Speak, SpendAura, StopColour, Treat
from dojo_rules.wuxia.sets import damage_dice
from dojo_rules.wuxia.setup import Term
from dojo_rules.wuxia.snapshot import FighterState, Status
from dojo_rules.wuxia.traits import Colour, Level


def damage_of(terms: tuple[Term, ...]) -> int:
    return max(0, sum(term.value for term in terms))


def strike(state: FightState, who: int, victim: int, weapon: Weapon, margin: int) -> Flow[None]:
    techniques = state[who].affordable(TechniqueEffect.DAMAGE, weapon.attack_styles)
    power = yield from ask(Ask.POWER, who, [Power("none", None), *(Power(each.id, each) for each in techniques)])
    state.use(who, power.technique)
    check = PoolCheck(Purpose.DAMAGE, damage_dice(margin), checks.blow(weapon, state[victim]), weapon=weapon)
    check = check.boosted(power.technique)
    total = yield from state.roll(who, check, lambda total: Prospect(damage=max(0, total)), target=victim)
    terms = (Term("roll", total - check.modifier), *check.terms)
    if total > 0 and (stopped := (yield from _aura(state, victim, total))):
        terms += (Term("Aura", -stopped),)
    yield from hurt(state, victim, terms)


def hurt(state: FightState, who: int, terms: tuple[Term, ...], from_block: bool = False) -> Flow[None]:
    old, amount = state[who].level, damage_of(terms)
    state.change(who, damage=state[who].damage + amount)
    state.emit(DamageTaken(state.now, who, amount, terms, from_block))
    new = state[who].level
    if new is not old:
        state.emit(LevelChanged(state.now, who, old, new))
    if new is Level.DYING:
        state.change(who, stopped=tuple(Colour))
        state.set_status(who, Status.DYING)
    elif new >= state.setup.ends_at:
        state.set_status(who, Status.YIELDED)
    else:
        yield from stop_colours(state, who)


def stop_colours(state: FightState, who: int) -> Flow[None]:
    """Stop as many as his level calls for. A citizen has no chi to stop."""
    while len((me := state[who]).stopped) < me.level and any(me.fighter.chi.values()):
        known = me.fighter.techniques
        options = [
            StopColour(colour.value, colour, me.chi[colour], tuple(each for each in known if each.colour is colour))
            for colour in Colour
            if colour not in me.stopped
        ]
        colour = (yield from ask(Ask.COLOUR, who, options)).colour
        state.change(who, stopped=(*me.stopped, colour))
        state.emit(ColourStopped(state.now, who, colour))


def may_treat(state: FightState, who: int, patient: FighterState) -> bool:
    if patient.status is Status.DYING:
        return who not in patient.tried_by if state.setup.edition > 1 else not patient.treated
    return patient.fighting and patient.damage > 0 and not patient.treated and not state.setup.as_written


def treatment(state: FightState, who: int, patient: int, step_to: int | None) -> Treat:
    check, hurt_one = checks.treatment(state[who], state.numbers), state[patient]
    heals = 0 if hurt_one.status is Status.DYING else min(hurt_one.damage, hurt_one.fighter.health)
    return Treat(
        f"treat:{patient}", patient, check, step_to, passing(state[who], check, state.numbers.treatment), heals
    )


def treat(state: FightState, who: int, option: Treat) -> Flow[None]:
    success = yield from state.passes(who, option.check, state.numbers.treatment)
    patient, healed = state[option.patient], option.heals if success else 0
    state.change(patient.who, treated=success or state.setup.edition == 1, damage=patient.damage - healed)
    if patient.status is Status.DYING and not success:
        state.change(patient.who, tried_by=(*patient.tried_by, who))
    level = state[patient.who].level
    if healed:
        state.change(patient.who, stopped=patient.stopped[: max(0, level)])
    state.emit(Treated(state.now, who, patient.who, success, healed))
    if level is not patient.level:
        state.emit(LevelChanged(state.now, patient.who, patient.level, level))
    if success and patient.status is Status.DYING:
        state.set_status(patient.who, Status.SAVED)


def offer_speech(state: FightState, who: int) -> Flow[None]:
    check = checks.speech(state[who], state.numbers)
    chance = passing(state[who], check, state.numbers.speech)
    speeches = [Speak(f"speak:{ally.who}", ally.who, check, chance) for ally in state.now.allies(state[who])]
    option = yield from ask(Ask.SPEECH, who, [*(speeches or [Speak("speak", None, check, chance)]), Pass("pass")])
    if isinstance(option, Speak):
        success = yield from state.passes(who, check, state.numbers.speech)
        state.change(who, spoken=True)
        if success and option.ally is not None:
            ally = state[option.ally].fighter
            state.change(option.ally, chi=ally.chi, aura=ally.aura)
        state.emit(SpeechGiven(state.now, who, option.ally, success))


def _aura(state: FightState, who: int, damage: int) -> Flow[int]:
    me = state[who]
    room = state.setup.ends_at * me.fighter.health - me.damage
    options = []
    for points in range(me.aura + 1):
        roll = spread(points, me.river) if points else certain(0)
        options.append(SpendAura(f"aura:{points}", points, roll.mean_up_to(damage), roll.reaches(damage - room + 1)))
    points = (yield from ask(Ask.AURA, who, options, against=damage)).points
    if not points:
        return 0
    state.change(who, aura=me.aura - points)
    state.emit(AuraSpent(state.now, who, points))
    return (
        yield from state.roll(
            who, PoolCheck(Purpose.AURA, points), lambda total: Prospect(damage=max(0, damage - total)), damage
        )
    )
