"""Players of a cup. They are given the corner and the fight's prompts and events, as a person is."""

from dataclasses import replace
from functools import lru_cache

from dojo_rules import HouseRule, SeededDice
from dojo_rules.cups.run import CupRun
from dojo_rules.seats import Seat, steps
from dojo_rules.unarmed.advice import moved_points
from dojo_rules.unarmed.matchup import without_chi
from dojo_rules.unarmed.prompts import Question
from tests.rules.unarmed.bots import Learner

_MATCHES = 5  # In a run without a defeat.
_PRICE = 0.045  # The chance of a match that a move must buy, when there are two moves for each match to come.


class CarelessSeat(Seat):
    """Presses the bigger number, guards at random, and spends chi as soon as he can."""

    def __init__(self, choices):
        self._choices = choices

    def answer(self, prompt):
        if prompt.question is Question.BREATH:
            return "breathe"
        if prompt.question is Question.GUARD:
            return prompt.keys[self._choices.roll(2) - 1]
        limb = prompt.matchup.best_limb(prompt.side).value
        return next(key for key in (f"art-{limb}", "art", limb) if key in prompt.keys)


class Careless:
    def build(self, corner, purse, matches_won):
        return corner.before

    def seat(self, choices, rules):
        return CarelessSeat(choices)


class Expert:
    """Tries the best move, again and again, and keeps as many as are worth their price."""

    def build(self, corner, purse, matches_won):
        price = _PRICE * 2 * max(_MATCHES - matches_won - 1, 0) / max(purse, 1)
        corner = replace(corner, rules=without_chi(corner.rules))  # Plain `guard` is far quicker to work out.
        builds = [corner.before]
        for _ in range(corner.moves):
            builds.append(_best_move(builds[-1], corner.rival_build, corner.rules))
        return max(builds, key=lambda build: float(corner.chance(build)) - price * corner.cost(build))

    def seat(self, choices, rules):
        """In Arcade he starts each run knowing nobody's habits. In Classic the bigger number is perfect play."""
        return Learner() if HouseRule.CHI in rules else CarelessSeat(choices)


@lru_cache(maxsize=50_000)
def _best_move(monk, rival, rules):
    return max(moved_points(monk, [rival], rules), key=lambda change: change.gain).monk


def play(progress, bot, keep=lambda _: None):
    run = CupRun(progress, keep)
    seat = bot.seat(SeededDice(progress.seed, "bot"), progress.rules)
    while not run.over:
        if corner := run.corner:
            if not run.begun:
                run.rebuild(bot.build(corner, run.purse, sum(match.is_win for match in run.fought)))
            for _ in steps(*run.fight(seat)):
                pass
        else:
            run.decide_next()
    return run
