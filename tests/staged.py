"""A fight on screen with chosen monks and forced dice."""

from dojo_fights.data import characters
from dojo_fights.fights.unarmed.fight_screen import FightScene
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.result_screen import ResultScene
from dojo_fights.ui.menu import Button
from dojo_rules import ForcedDice, Matchup, Side
from dojo_rules.seats import PersonSeat
from dojo_rules.unarmed.ai import ai_seat
from dojo_rules.unarmed.match import Match

MISS, SHRUG, DODGE, KO = [1], [6, 1], [6, 6, 6], [6, 6, 1]
_SPARE = (MISS + SHRUG + KO) * 200  # For a monkey that plays on.


def character(name):
    return next(character for character in characters.built_in() if character.name == name)


def stage_fight(player, dice, a="Li Shan", b="Bo Tan", humans="ab", rules=(), best_of=1, tips=False):
    """With None for `dice`, they are typed in."""
    setup = FightSetup(character(a), character(b), [Side(side) for side in humans], "Staged")
    match = Match(
        Matchup(setup.a.monk, setup.b.monk, rules), None if dice is None else ForcedDice([*dice, *_SPARE]), best_of
    )
    app = player.app
    app.change_settings(tips=tips)
    seats = {side: PersonSeat() if side in humans else ai_seat("hard", app.choices) for side in Side}
    fight = FightScene(
        app, setup, match, seats, lambda fight: app.push(ResultScene(fight, [Button("Title", app.home)]))
    )
    app.push(fight)
    player.await_turn()
    return fight
