"""The odds of one attack against one defender, before and after either has rolled."""

from dataclasses import dataclass
from fractions import Fraction

from dojo_rules.wuxia import checks
from dojo_rules.wuxia.checks import PoolCheck, Purpose
from dojo_rules.wuxia.odds import Spread, beats, certain, mean_damage, spread
from dojo_rules.wuxia.sets import TaskDifficulty
from dojo_rules.wuxia.snapshot import FighterState

POEM_DIFFICULTY = TaskDifficulty.MODERATE.value


def passing(me: FighterState, check: PoolCheck, difficulty: int) -> Fraction:
    return spread(check.pool, me.river).reaches(difficulty - check.modifier)


@dataclass(frozen=True)
class Forecast:
    """Each method returns the attack's chance to succeed and its mean damage before Aura."""

    attacker: FighterState
    attack: PoolCheck
    defender: FighterState

    def against(self, defence: PoolCheck, attack_total: int | None = None) -> tuple[Fraction, float]:
        return self._figures(attack_total, spread(defence.pool, self.defender.river), defence.modifier)

    def against_best(self, defences: list[PoolCheck], attack_total: int | None = None) -> tuple[Fraction, float]:
        return min(self.against(defence, attack_total) for defence in defences)

    def settled(self, attack_total: int, defence_total: int) -> tuple[Fraction, float]:
        return self._figures(attack_total, certain(0), defence_total)

    def _figures(self, attack_total: int | None, defence: Spread, defence_modifier: int) -> tuple[Fraction, float]:
        if attack_total is None:
            attack, bonus = spread(self.attack.pool, self.attacker.river), self.attack.modifier
        else:
            attack, bonus = certain(0), attack_total
        floor = POEM_DIFFICULTY - bonus if self.attack.purpose is Purpose.POEM else 0
        chance = beats(attack, defence, bonus - defence_modifier, floor)
        if self.attack.purpose is not Purpose.ATTACK or self.attack.weapon is None:
            return chance, 0.0
        blow = sum([term.value for term in checks.blow(self.attack.weapon, self.defender)])
        return chance, mean_damage(attack, defence, bonus - defence_modifier, blow)
