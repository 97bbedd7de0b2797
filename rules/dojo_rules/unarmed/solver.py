"""The unexploitable mix of builds. Needs the `solver` extra, so nothing else in the package imports this module."""

from collections.abc import Callable, Collection
from itertools import product

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linprog

from dojo_rules.unarmed.building import Mix
from dojo_rules.unarmed.checks import EVEN_TARGET, SIDES, HouseRule, dice_per_roll, possible, speed_effects
from dojo_rules.unarmed.matchup import house_rules
from dojo_rules.unarmed.monk import USUAL_EV, Monk
from dojo_rules.unarmed.search import FREE_POINTS, all_stats

_Builds = NDArray[np.int64]  # The six stats run along the first axis.
_Chances = NDArray[np.float64]

_TOLERANCE = 1e-8
_NEWCOMERS = 40  # A round.
_PATIENCE = 4  # Rounds that a build may sit unused before it leaves the pool. It leaves only once, so the search ends.


def solve(rules: Collection[HouseRule] = (), on_round: Callable[[float], None] | None = None) -> Mix:
    """A mix that no build beats more than half the time, heaviest first.

    The whole game has 42,504² entries. So this solves it among a small pool by linear programming, adds the builds
    that beat that answer, and repeats until there are none. `on_round` hears the best build's chance each time.
    """
    game = _Game(house_rules(rules))
    builds = np.array(list(all_stats())).T
    pool = list(range(0, builds.shape[1], 1000))
    idle: dict[int, int] = {}
    columns: dict[int, _Chances] = {}
    while True:
        weights = _equilibrium(game.chance(builds[:, pool, None], builds[:, None, pool]))
        mix = {build: float(weight) for build, weight in zip(pool, weights, strict=True) if weight}
        columns = {b: columns[b] if b in columns else game.chance(builds, builds[:, b, None]) for b in mix}
        against_mix = np.zeros(builds.shape[1])
        for build, weight in mix.items():
            against_mix += weight * columns[build]
        if on_round:
            on_round(float(against_mix.max()))
        against_mix[pool] = 0
        best = np.argsort(-against_mix, kind="stable")[:_NEWCOMERS]
        newcomers = [int(build) for build in best if against_mix[build] > 0.5 + _TOLERANCE]
        if not newcomers:
            heaviest_first = sorted(mix, key=lambda build: (-mix[build], build))
            return [(Monk(*builds[:, build].tolist()), mix[build]) for build in heaviest_first]
        for build in pool:
            idle[build] = idle.get(build, 0) + (build not in mix)
        pool = [build for build in pool if build in mix or idle[build] != _PATIENCE] + newcomers


def _equilibrium(chances: _Chances) -> _Chances:
    """The weights that hold the best row to the lowest chance. The last variable is that chance."""
    size = len(chances)
    answer = linprog(
        c=[0] * size + [1],
        A_ub=np.hstack([chances, -np.ones((size, 1))]),
        b_ub=np.zeros(size),
        A_eq=[[1] * size + [0]],
        b_eq=[1],
        options={"primal_feasibility_tolerance": 1e-9, "dual_feasibility_tolerance": 1e-9},
    )
    if not answer.success:
        raise ArithmeticError(f"the linear program failed: {answer.message}")
    weights: _Chances = np.where(answer.x[:size] > 1e-12, answer.x[:size], 0)
    return weights / float(weights.sum())


class _Game:
    """`Matchup.win_chance` for whole arrays of builds."""

    def __init__(self, rules: frozenset[HouseRule]) -> None:
        self._guarded = HouseRule.GUARD in rules
        speeds = range(FREE_POINTS + 1)
        effects = [speed_effects(*pair, HouseRule.SPEED_DEFENDS in rules) for pair in product(speeds, speeds)]
        self._hit_bonus = np.reshape([effect.hit_bonus for effect in effects], (len(speeds), -1))
        evades = np.reshape([possible(USUAL_EV - effect.evade_bonus) for effect in effects], (len(speeds), -1))
        self._not_evaded = (evades - 1) / SIDES
        # Indexed by the roller's lead, which counts back from the end when it is negative.
        leads = [*range(2 * FREE_POINTS), *range(-2 * FREE_POINTS, 0)]
        fails = np.array([possible(EVEN_TARGET - lead) - 1 for lead in leads]) / SIDES
        self._passes = 1 - fails ** dice_per_roll(rules)

    def chance(self, mine: _Builds, theirs: _Builds) -> _Chances:
        p, q = self._turn(mine, theirs), self._turn(theirs, mine)
        second = (1 - np.sign(mine[0] - theirs[0])) / 2
        chances: _Chances = p * (1 - second * q) / (p + q - p * q)
        return chances

    def _turn(self, attacker: _Builds, defender: _Builds) -> _Chances:
        (sp, fsk, fstr, ksk, kstr, _), (rival_sp, rival_fsk, _, rival_ksk, _, t) = attacker, defender
        bonus = self._hit_bonus[sp, rival_sp]
        fist = self._passes[fsk + bonus - rival_fsk] * self._passes[fstr - t]
        kick = self._passes[ksk + bonus - rival_ksk] * self._passes[kstr - t]
        wounds = fist * kick / (fist + kick) if self._guarded else np.maximum(fist, kick)
        chances: _Chances = wounds * self._not_evaded[sp, rival_sp]
        return chances
