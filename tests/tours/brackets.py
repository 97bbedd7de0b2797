"""Double elimination at several sizes, and results from the table."""

from dojo_fights.competitions.dojo_tournament import begin_tournament
from dojo_fights.competitions.tournament_progress import System
from dojo_fights.competitions.tournament_run import PARTY_TOURNAMENTS, draw_lots
from dojo_fights.data import characters
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.entrants import MonkEntrant
from dojo_rules.unarmed.ai import Difficulty
from tests.modes.party import steps

SLOT = PARTY_TOURNAMENTS[System.BRACKET]


def begin(player, system, size, people=0):
    monks = characters.built_in() * 2
    entrants = [MonkEntrant(monks[place], place + 1 if place < people else None) for place in range(size)]
    progress = draw_lots(system, Conditions(5, (), Difficulty.NORMAL, 3), entrants)
    begin_tournament(player.app, system.capitalize(), SLOT, progress)
    return player.scene.run


def record(player, matches=1, score="Won 2-1"):
    for _ in range(matches):
        player.choose("Record a result", score)
        steps.next_offer(player)


def tour(player):
    begin(player, System.DOUBLE_ELIMINATION, 16, people=3)
    record(player, 7)
    yield "double-sixteen-winners"
    record(player, 14)
    yield "double-sixteen-losers"
    player.app.home()
    begin(player, System.DOUBLE_ELIMINATION, 5, people=2)
    yield "double-five"
    player.app.home()
    begin(player, System.DOUBLE_ELIMINATION, 8, people=1)
    player.choose("Record a result")
    yield "record-a-result"
    player.tap("escape")
    record(player, 13)
    player.choose("Record a result")
    player.tap("right", "return")
    steps.next_offer(player)
    yield "double-eight-decider"
