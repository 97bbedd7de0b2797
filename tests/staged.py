"""A fight on screen with chosen monks and forced dice."""

from dojo_fights import roster
from dojo_fights.fight.bill import Bill, Series
from dojo_fights.fight.result import ResultScene
from dojo_fights.fight.scene import FightScene
from dojo_fights.ui.menu import Button
from dojo_rules import ForcedDice, Matchup, Side
from dojo_rules.formats.match import Match

MISS, SHRUG, DODGE, KO = [1], [6, 1], [6, 6, 6], [6, 6, 1]
_SPARE = (MISS + SHRUG + KO) * 200  # For a monkey that plays on.


def character(name):
    return next(character for character in roster.built_in() if character.name == name)


def stage_fight(player, dice, a="Li Shan", b="Bo Tan", humans="ab", rules=(), best_of=1):
    bill = Bill(character(a), character(b), [Side(side) for side in humans], "Staged")
    series = Series(Match(Matchup(bill.a.monk, bill.b.monk, rules), ForcedDice([*dice, *_SPARE]), best_of))
    app = player.app
    fight = FightScene(app, bill, series, lambda fight: app.push(ResultScene(fight, [Button("Title", app.home)])))
    app.push(fight)
    player.await_turn()
    return fight
