"""The cups: the menu, a run from its welcome to its end, the cup of the day and the shelf."""

from functools import cache

from dojo_fights.data import cup_content
from dojo_fights.modes.tournament.saves import CUP, SHELF
from dojo_rules import HouseRule
from dojo_rules.cups.cup import draw_cup
from dojo_rules.cups.run import CupRun
from dojo_rules.cups.shelf import RunRecord
from tests.modes.party import steps
from tests.rules.cups.bots import Expert, play


@cache
def history(cup=0, seed=0, rules=(), monk=0):
    """Every save of an expert's run."""
    saves, roster = [], cup_content.roster()
    play(draw_cup(cup_content.shipped()[cup].cup, roster[monk], roster, seed, rules), Expert(), saves.append)
    return saves


def first_run(won, cup=0, rules=()):
    return next(saves for seed in range(50) if CupRun((saves := history(cup, seed, tuple(rules)))[-1]).won == won)


def resume(player, progress):
    player.app.home()
    player.app.store[CUP].reload()
    player.app.store[CUP].save(progress)
    player.choose("Tournament", cup_content.named(progress.cup.id).name, "Continue")


def before_last_match(saves):
    return next(save for save in saves if len(save.scores) == len(saves[-1].scores) - 1)


def tour(player):
    player.choose("Tournament")
    yield "cup-menu"
    player.choose("Village Cup")
    yield "cup-select"
    player.tap("return")
    player.wait(2)
    yield "cup-welcome"
    player.tap("return")
    yield "cup-bracket"
    player.choose("To the corner")
    player.wait(0.5)
    yield "corner"
    player.tap("down", "return", "down", "down")
    yield "corner-point-held"
    player.tap("return")
    yield "corner-point-moved"
    won = first_run(True, 2, [HouseRule.CHI])
    resume(player, before_last_match(won))
    steps.next_offer(player)
    yield "cup-bracket-won"
    player.choose("To the champion")
    player.wait(2)
    yield "cup-challenge"
    player.tap("return")
    player.wait(0.7, frame=0.02)
    yield "corner-arcade"
    resume(player, first_run(True)[-1])
    player.wait(4)
    yield "cup-ceremony"
    player.choose("Continue")
    player.wait(2)
    yield "cup-won"
    resume(player, first_run(False)[-1])
    yield "cup-lost"
    for seed in range(9):
        record = RunRecord.of(CupRun(history(seed % 3, seed, monk=seed // 2)[-1]))
        player.app.store[SHELF].change(lambda shelf, record=record: shelf.after(record))
    player.choose("Trophy shelf")
    yield "trophy-shelf"
    player.tap("tab")
    yield "best-runs"
    player.app.home()
    player.choose("Tournament")
    yield "cup-menu-opened"
    player.choose("Cup of the day")
    yield "cup-of-the-day"
