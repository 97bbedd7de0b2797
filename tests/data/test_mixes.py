from functools import cache
from itertools import product

import pytest

from dojo_fights.data.mixes import shipped
from dojo_rules import Matchup, Monk, SeededDice, Side
from dojo_rules.unarmed.building import build_monk
from dojo_rules.unarmed.checks import speed_effects
from tests.strategies import RULE_SETS


def against(monk, mix, rules):
    return sum(weight * Matchup(monk, rival, rules).win_chance(Side.A) for rival, weight in mix)


def chances_of_every_build(mix, rules):
    """Millions of bouts are too many for `Matchup`, so builds that differ only in strength are weighed as one row."""
    guard, defends = "guard" in rules, "speed-defends" in rules
    passes = {lead: 1 - (min(max(3 - lead, 1), 5) / 6) ** (3 if guard else 1) for lead in range(-22, 23)}
    turn = (lambda fist, kick: fist * kick / (fist + kick)) if guard else max

    @cache
    def strikes(punch, kick, t, strength, lands):
        return [lands * turn(punch * passes[f - t], kick * passes[strength - f - t]) for f in range(strength + 1)]

    for sp in range(20):
        rows = [(fsk, ksk, t) for fsk, ksk, t in product(range(20 - sp), repeat=3) if sp + fsk + ksk + t < 20]
        shares = [[] for _ in rows]
        for rival, weight in mix:
            mine, his = speed_effects(sp, rival.sp, defends), speed_effects(rival.sp, sp, defends)
            second = 0.5 if sp == rival.sp else sp < rival.sp
            for (fsk, ksk, t), share in zip(rows, shares, strict=True):
                his_fist = passes[rival.fsk + his.hit_bonus - fsk] * passes[rival.fstr - t]
                his_kick = passes[rival.ksk + his.hit_bonus - ksk] * passes[rival.kstr - t]
                q = turn(his_fist, his_kick) * (4 - his.evade_bonus) / 6
                punch, kick = passes[fsk + mine.hit_bonus - rival.fsk], passes[ksk + mine.hit_bonus - rival.ksk]
                row = strikes(punch, kick, rival.t, 19 - sp - fsk - ksk - t, (4 - mine.evade_bonus) / 6)
                share.append([weight * p * (1 - second * q) / (p + q - p * q) for p in row])
        for (fsk, ksk, t), share in zip(rows, shares, strict=True):
            for fstr, parts in enumerate(zip(*share, strict=True)):
                yield (sp, fsk, fstr, ksk, 19 - sp - fsk - fstr - ksk - t, t), sum(parts)


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: "+".join(rules) or "plain")
def test_no_build_beats_the_shipped_mix(rules):
    mix = shipped(rules)
    assert sum(weight for _, weight in mix) == pytest.approx(1, abs=1e-12)
    assert all(weight > 0 and not monk.unspent and not monk.special for monk, weight in mix)
    chances = dict(chances_of_every_build(mix, rules))
    assert len(chances) == 42_504
    assert max(chances.values()) == pytest.approx(0.5, abs=1e-6)
    for stats in list(chances)[::1499]:
        assert chances[stats] == pytest.approx(against(Monk(*stats), mix, rules), abs=1e-12)


def test_harder_builders_do_better_against_the_mix():
    dice, mix = SeededDice(0), shipped()
    easy, normal, hard = (
        sum(against(build_monk(difficulty, dice, mix), mix, ()) for _ in range(40)) / 40
        for difficulty in ("easy", "normal", "hard")
    )
    assert easy + 0.04 < normal < hard - 0.02 and hard == pytest.approx(0.5)


def test_the_solver_finds_a_mix_that_no_build_beats():
    pytest.importorskip("scipy")
    from dojo_rules.unarmed.solver import solve

    assert max(chance for _, chance in chances_of_every_build(solve(["guard"]), ["guard"])) < 0.5 + 1e-6
