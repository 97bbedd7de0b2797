"""The title, the options, and a fight in each of its states."""

from tests.player import FRAME
from tests.staged import DODGE, KO, MISS, SHRUG, stage_fight


def tour(player):
    player.wait(0.5)
    yield "title"
    player.tap("escape")
    yield "quit"
    player.choose("Stay", "Options")
    yield "options"
    player.choose("Controls")
    player.wait(0.3)
    yield "controls"
    player.tap("return")
    yield "controls-waiting"
    player.tap("escape", "escape", "escape")
    player.choose("Quick fight")
    player.tap("return")
    player.wait(0.8)
    yield "face-off"
    player.await_turn()
    player.tap("escape")
    yield "pause"
    player.choose("Quit to title", "Quit to title")
    yield from _fight(player)
    yield from _guarded_fight(player)


def _fight(player):
    fight = stage_fight(player, MISS + SHRUG + DODGE + MISS + KO, a="Mei Hua", humans="a", rules=["speed-defends"])
    stage = fight.director.stage
    yield "first-turn"
    player.tap("g")
    for name in ("blocked", "shrugged"):
        player.until(lambda: stage.speed == 0, FRAME)
        yield name
        player.wait(0.2, FRAME)
    player.await_turn()
    player.tap("g")
    player.until(lambda: stage.gloom, FRAME)
    player.wait(0.4, FRAME)
    yield "evade-die"
    player.await_turn()
    player.tap("g")
    player.until(lambda: stage.impact, FRAME)
    player.wait(0.1, FRAME)
    yield "impact"
    player.until(lambda: player.screen_name == "ResultScene", FRAME)
    player.wait(1)
    yield "result"
    player.tap("tab")
    yield "log"
    player.tap("escape", "escape")


def _guarded_fight(player):
    fight = stage_fight(player, [5, 2, 6, 3, 1, 4, 6, 5], a="Bo Tan", rules=["guard"])
    player.tap("f")
    yield "guard-one-ready"
    player.tap("l")
    player.await_turn()
    yield "guard-next-turn"
    fight.open_log()
    yield "guard-log"
