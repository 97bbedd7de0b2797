"""An unarmed fight's big moments: a parry, an art, an open line, the last blow and match point."""

from tests.player import FRAME
from tests.staged import stage_fight

_KNOCK_OUT = [6] * 6 + [1] * 2


def tour(player):
    fight = stage_fight(player, _KNOCK_OUT * 3, a="Li Shan", b="Lei Zhen", rules=["chi"], best_of=3)
    director, stage = fight.director, fight.director.stage
    strike, guard = (player.keys_of(side) for side in (director.hud.attacker, director.hud.attacker.other))
    player.tap(strike[0], guard[0])
    player.until(lambda: stage.speed == 0, FRAME)
    player.wait(0.15, FRAME)
    yield "read"
    player.await_turn()
    player.tap(guard[2], strike[0])
    player.until(lambda: stage.camera.zoom > 1, FRAME)
    player.wait(0.4, FRAME)
    yield "art-named"
    player.until(lambda: stage.impact, FRAME)
    player.wait(0.15, FRAME)
    yield "art-lands"
    player.until(lambda: director.hud.round == 2, FRAME)
    player.wait(0.4, FRAME)
    yield "match-point"
    player.await_turn()
    player.tap(strike[0], guard[1])
    player.until(lambda: director.hud.rolling, FRAME)
    player.wait(0.12, FRAME)
    yield "open"
    player.until(lambda: stage.camera.zoom > 1, FRAME)
    player.wait(0.5, FRAME)
    yield "evade-close-up"
