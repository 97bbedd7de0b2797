"""The answers that no opponent can exploit, under the house rule `chi`."""

from dojo_rules.dice import Dice, happens
from dojo_rules.unarmed.chi import BREATHE, PASS
from dojo_rules.unarmed.chi_odds import Options, as_fraction, at
from dojo_rules.unarmed.events import HitRolled
from dojo_rules.unarmed.monk import Limb
from dojo_rules.unarmed.prompts import BoutPrompt, Question


def options_of(prompt: BoutPrompt) -> Options:
    """What each choice of a strike is worth to its attacker, whichever side is asked."""
    assert prompt.state
    by = prompt.side if prompt.question is Question.STRIKE else prompt.side.other
    return prompt.matchup.chi_odds.options(by, prompt.state)


def breath_values(prompt: BoutPrompt) -> dict[str, float]:
    """The attacker's chance to win the bout if he takes the second breath, and if he passes."""
    roll, state, by = prompt.failed, prompt.state, prompt.side
    assert roll and state
    blow = prompt.matchup.chi_odds.blow(by, roll.limb, state)
    again, failed = (blow.hit_again, blow.missed) if isinstance(roll, HitRolled) else (blow.wound_again, blow.shrugged)
    return {BREATHE: again[at(by, state.gaining(by, -1))], PASS: failed[at(by, state)]}


def best_breath(prompt: BoutPrompt) -> str:
    values = breath_values(prompt)
    return BREATHE if values[BREATHE] > values[PASS] else PASS


def fist_share(prompt: BoutPrompt) -> float:
    """How often the exact mix strikes with the fist when it strikes plainly, or guards against it."""
    options = options_of(prompt)
    return options.strike_share(Limb.FIST) if prompt.question is Question.STRIKE else options.guard_share(Limb.FIST)


def best_answer(prompt: BoutPrompt, choices: Dice) -> str:
    if prompt.question is Question.BREATH:
        return best_breath(prompt)
    if prompt.question is Question.STRIKE and (art := options_of(prompt).best_art):
        return art
    return (Limb.FIST if happens(as_fraction(fist_share(prompt)), choices) else Limb.KICK).value
