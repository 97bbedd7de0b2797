"""Damage, Aura, wound levels, treatment and last words (W34-W42)."""

from dojo_rules.wuxia import checks
from dojo_rules.wuxia.checks import Check, Purpose
from dojo_rules.wuxia.court import Court, Flow, ask
from dojo_rules.wuxia.events import AuraSpent, ColourStopped, DamageTaken, LevelChanged, SpeechGiven, Treated
from dojo_rules.wuxia.forecast import passing
from dojo_rules.wuxia.gear import Effect, Weapon
from dojo_rules.wuxia.odds import certain, spread
from dojo_rules.wuxia.prompts import Ask, Pass, Power, Speak, SpendAura, StopColour, Treat
from dojo_rules.wuxia.sets import damage_dice
from dojo_rules.wuxia.setup import Term
from dojo_rules.wuxia.state import Status
from dojo_rules.wuxia.traits import Colour, Level


def damage_of(terms: tuple[Term, ...]) -> int:
    return max(0, sum(term.value for term in terms))


def strike(court: Court, who: int, victim: int, weapon: Weapon, margin: int) -> Flow[None]:
    techniques = court[who].affordable(Effect.DAMAGE, weapon.attack_styles)
    power = yield from ask(Ask.POWER, who, [Power("none", None), *(Power(each.id, each) for each in techniques)])
    court.use(who, power.technique)
    check = Check(Purpose.DAMAGE, damage_dice(margin), checks.blow(weapon, court[victim]), weapon=weapon)
    check = check.boosted(power.technique)
    total = yield from court.roll(who, check, lambda total: (None, max(0, total)))
    terms = (Term("roll", total - check.modifier), *check.terms)
    if total > 0 and (stopped := (yield from _aura(court, victim, total))):
        terms += (Term("Aura", -stopped),)
    yield from hurt(court, victim, terms)


def hurt(court: Court, who: int, terms: tuple[Term, ...], from_block: bool = False) -> Flow[None]:
    old, amount = court[who].level, damage_of(terms)
    court.change(who, damage=court[who].damage + amount)
    court.emit(DamageTaken(court.now, who, amount, terms, from_block))
    new = court[who].level
    if new is not old:
        court.emit(LevelChanged(court.now, who, old, new))
    if new is Level.DYING:
        court.change(who, stopped=tuple(Colour))
        court.set_status(who, Status.DYING)
    elif new >= court.setup.ends_at:
        court.set_status(who, Status.YIELDED)
    else:
        yield from stop_colours(court, who)


def stop_colours(court: Court, who: int) -> Flow[None]:
    """Stop as many as his level calls for. A citizen has no chi to stop."""
    while len((me := court[who]).stopped) < me.level and any(me.fighter.chi.values()):
        known = me.fighter.techniques
        options = [
            StopColour(colour.value, colour, me.chi[colour], tuple(each for each in known if each.colour is colour))
            for colour in Colour
            if colour not in me.stopped
        ]
        colour = (yield from ask(Ask.COLOUR, who, options)).colour
        court.change(who, stopped=(*me.stopped, colour))
        court.emit(ColourStopped(court.now, who, colour))


def treatment(court: Court, who: int, patient: int, step_to: int | None) -> Treat:
    check, hurt_one = checks.treatment(court[who], court.numbers), court[patient]
    heals = 0 if hurt_one.status is Status.DYING else min(hurt_one.damage, hurt_one.fighter.health)
    return Treat(
        f"treat:{patient}", patient, check, step_to, passing(court[who], check, court.numbers.treatment), heals
    )


def treat(court: Court, who: int, option: Treat) -> Flow[None]:
    success = yield from court.passes(who, option.check, court.numbers.treatment)
    patient, healed = court[option.patient], option.heals if success else 0
    court.change(patient.who, treated=True, damage=patient.damage - healed)
    level = court[patient.who].level
    if healed:
        court.change(patient.who, stopped=patient.stopped[: max(0, level)])
    court.emit(Treated(court.now, who, patient.who, success, healed))
    if level is not patient.level:
        court.emit(LevelChanged(court.now, patient.who, patient.level, level))
    if success and patient.status is Status.DYING:
        court.set_status(patient.who, Status.SAVED)


def offer_speech(court: Court, who: int) -> Flow[None]:
    check = checks.speech(court[who], court.numbers)
    chance = passing(court[who], check, court.numbers.speech)
    speeches = [Speak(f"speak:{ally.who}", ally.who, check, chance) for ally in court.now.allies(court[who])]
    option = yield from ask(Ask.SPEECH, who, [*(speeches or [Speak("speak", None, check, chance)]), Pass("pass")])
    if isinstance(option, Speak):
        success = yield from court.passes(who, check, court.numbers.speech)
        court.change(who, spoken=True)
        if success and option.ally is not None:
            ally = court[option.ally].fighter
            court.change(option.ally, chi=ally.chi, aura=ally.aura)
        court.emit(SpeechGiven(court.now, who, option.ally, success))


def _aura(court: Court, who: int, damage: int) -> Flow[int]:
    me = court[who]
    room = court.setup.ends_at * me.fighter.health - me.damage
    options = []
    for points in range(me.aura + 1):
        roll = spread(points, me.river) if points else certain(0)
        options.append(SpendAura(f"aura:{points}", points, roll.mean_up_to(damage), roll.reaches(damage - room + 1)))
    points = (yield from ask(Ask.AURA, who, options, against=damage)).points
    if not points:
        return 0
    court.change(who, aura=me.aura - points)
    court.emit(AuraSpent(court.now, who, points))
    return (
        yield from court.roll(who, Check(Purpose.AURA, points), lambda total: (None, max(0, damage - total)), damage)
    )
