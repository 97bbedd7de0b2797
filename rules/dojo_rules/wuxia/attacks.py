"""An attack and its defence, whether a blow, a poem or cowing (W25-W33)."""

from dojo_rules.wuxia import checks, wounds
from dojo_rules.wuxia.checks import PoolCheck, Purpose
from dojo_rules.wuxia.events import AttackBegan, AttackResolved, Shaken
from dojo_rules.wuxia.fight_state import FightState, Flow, Prospect, ask
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.forecast import POEM_DIFFICULTY, Forecast
from dojo_rules.wuxia.gear import KungFuStyle, Technique, TechniqueEffect
from dojo_rules.wuxia.prompts import Ask, Attack, Defend
from dojo_rules.wuxia.sets import CRITICAL_MARGIN
from dojo_rules.wuxia.setup import Term
from dojo_rules.wuxia.snapshot import Status
from dojo_rules.wuxia.traits import Level

BARE_BLOCK_HARM = 2


def resolve(state: FightState, who: int, attack: Attack) -> Flow[None]:
    check, kind = attack.check, attack.check.purpose
    defender, guarding = checks.defender_of(state[attack.target], state.now, state.numbers)
    state.use(who, attack.technique)
    state.emit(AttackBegan(state.now, who, attack.target, defender.who, kind, check.weapon))
    forecast = Forecast(state[who], check, defender)
    defences = checks.defences(defender, check, state.numbers, guarding)
    total = yield from state.roll(
        who, check, lambda total: Prospect(*forecast.against_best(defences, total)), target=attack.target
    )
    if kind is Purpose.POEM and total < POEM_DIFFICULTY:
        state.emit(AttackResolved(state.now, who, defender.who, kind, check.weapon, None, total, POEM_DIFFICULTY))
        return

    defence = yield from ask(Ask.DEFENCE, defender.who, _options(forecast, defences, total), check, total)
    for technique in defence.techniques:
        state.use(defender.who, technique)

    def outlook(against: int) -> Prospect:
        hit, damage = forecast.settled(total, against)
        critical = kind is Purpose.POEM or total - against >= CRITICAL_MARGIN
        shamed = bool(hit) and critical and kind is not Purpose.ATTACK
        return Prospect(1 - hit, damage, empties_river=shamed)

    against = yield from state.roll(defender.who, defence.check, outlook, total + 1, who)
    if kind is Purpose.POEM:
        against = max(against, POEM_DIFFICULTY)
    result = AttackResolved(state.now, who, defender.who, kind, check.weapon, defence.check, total, against)
    state.emit(result)

    if defence.harm:
        yield from wounds.hurt(state, defender.who, (Term("bare-handed block", defence.harm),), from_block=True)
    if not result.hit or not state[defender.who].fighting:
        return
    if kind is Purpose.ATTACK and check.weapon:
        yield from wounds.strike(state, who, defender.who, check.weapon, result.margin)
    else:
        _shake(state, defender.who, critical=result.critical or kind is Purpose.POEM)


def _options(forecast: Forecast, defences: list[PoolCheck], total: int) -> list[Defend]:
    """Every plain defence, then each technique on the defence that it suits best."""
    me, weapon = forecast.defender, forecast.attack.weapon

    def defend(check: PoolCheck, techniques: tuple[Technique, ...]) -> Defend:
        hurts = check.weapon is not None and check.weapon.bare and weapon is not None and not weapon.bare
        harm = (
            BARE_BLOCK_HARM if hurts and all(used.effect is not TechniqueEffect.IRON_SKIN for used in techniques) else 0
        )
        name = f"block:{check.weapon.id}" if check.weapon else str(check.skill)
        hit, damage = forecast.against(check, total)
        return Defend("+".join([name, *(used.id for used in techniques)]), check, techniques, 1 - hit, harm, damage)

    plain = [defend(check, ()) for check in defences]
    for skin in me.affordable(TechniqueEffect.IRON_SKIN)[:1]:
        plain += [defend(option.check, (skin,)) for option in plain if option.harm]
    boosted = []
    for technique in me.affordable(TechniqueEffect.DEFENCE):
        suited = [
            defend(option.check.boosted(technique), (*option.techniques, technique))
            for option in plain
            if technique.style in _styles(option.check)
            and technique.cost + sum(used.cost for used in option.techniques if used.colour is technique.colour)
            <= me.chi[technique.colour]
        ]
        if suited:
            boosted.append(max(suited, key=lambda option: (option.chance, -option.harm - option.damage)))
    return plain + boosted


def _styles(defence: PoolCheck) -> tuple[KungFuStyle, ...]:
    if defence.weapon:
        return defence.weapon.styles
    return (KungFuStyle.LIGHTFOOT,) if defence.purpose is Purpose.DODGE else ()


def _shake(state: FightState, who: int, critical: bool) -> None:
    me = state[who]
    aura_lost, river_lost = 0 if state.setup.as_written else min(1, me.aura), me.river if critical else ()
    state.change(who, aura=me.aura - aura_lost, river=() if critical else me.river, shaken_until=state.now.round + 1)
    state.emit(Shaken(state.now, who, aura_lost, river_lost))
    if me.fighter.role is Role.BANDIT and me.level >= Level.INJURED:
        state.set_status(who, Status.FLED)
