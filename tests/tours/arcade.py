"""An Arcade fight in each of its states, the coach, full detail and real dice."""

from dojo_rules import Side
from tests.player import FRAME
from tests.staged import DODGE, stage_fight

_FAIL, _PASS = [1, 1, 1], [3, 6, 5]


def tour(player):
    yield from _hot_seat(player)
    yield from _against_the_ai(player)
    yield from _known_rival(player)
    yield from _classic(player)
    yield from _real_dice(player)


def _hot_seat(player):
    dice = [*_FAIL, *_PASS, *_PASS, 6] + [6] * 4 + [1] * 3
    fight = stage_fight(player, dice, a="Li Shan", b="Bo Tan", rules=["chi"], best_of=3)
    hud = fight.director.hud
    player.wait(0.3)
    yield "both-choose"
    strike, guard = (player.keys_of(side) for side in (hud.attacker, hud.attacker.other))
    player.tap(strike[1])
    player.wait(0.3)
    yield "one-card-down"
    player.tap(guard[1])
    player.until(lambda: not hud.played.turning, FRAME)
    player.wait(0.15, FRAME)
    yield "cards-turned"
    player.until(lambda: hud.meters[hud.attacker.other].chi == 2, FRAME)
    player.wait(0.15, FRAME)
    yield "chi-won"
    player.await_turn()
    yield "art-in-hand"
    strike, guard = guard, strike
    player.tap(strike[0], guard[1])
    player.await_turn()
    player.wait(0.3)
    yield "second-breath"
    player.tap(strike[0])
    player.until(lambda: hud.thrower, FRAME)
    player.wait(0.3, FRAME)
    yield "own-evade-die"
    player.await_turn()
    player.tap("tab")
    player.step()
    yield "detail"
    player.tap("tab")
    yield from _art(player)


def _art(player):
    fight = stage_fight(player, [1, 6, 2, 1, 1], b="Gao Feng", rules=["chi"])
    player.tap("g", "l")
    player.await_turn()
    player.tap("o", "f")
    player.until(lambda: len(fight.director.hud.dice_panels.landed) == 2, FRAME)
    player.wait(0.15, FRAME)
    yield "blow-of-an-art"
    player.app.home()


def _against_the_ai(player):
    stage_fight(player, [], a="Mei Hua", b="Hei Xiong", humans="a", rules=["chi"], best_of=3, tips=True)
    player.wait(0.3)
    yield "tip-at-a-choice"
    player.fight()
    player.wait(1)
    yield "result"
    player.tap("tab")
    yield "log"
    player.app.home()


def _known_rival(player):
    player.app.change_settings(detail=True)
    stage_fight(player, [6] * 6 + [1, 1], b="Wu Ying", a="Shen Long", humans="a", rules=["chi"])
    player.tap("f")
    player.reach("ResultScene")
    player.wait(1.5)
    yield "habits-learned"
    fight = stage_fight(player, _FAIL * 30, b="Wu Ying", a="Shen Long", humans="a", rules=["chi"])
    player.wait(0.3)
    yield "known-habit"
    while fight.asked[Side.A].question != "breath":
        player.tap("g")
        player.await_turn()
    player.wait(0.3)
    yield "worth-of-a-breath"
    player.tap("h")
    yield "rules-of-the-fight"
    player.app.home()


def _classic(player):
    player.app.change_settings(tips_seen=(), detail=True)
    fight = stage_fight(player, DODGE, a="Mei Hua", b="Da Fu", humans="a", rules=["speed-defends"], tips=True)
    player.tap("g")
    player.until(lambda: fight.coach.tip == "wound", FRAME)
    yield "tip-at-a-die-in-detail"
    player.app.change_settings(detail=False)
    player.until(lambda: fight.coach.tip == "evade")
    yield "tip-in-a-close-up"
    player.app.home()


def _real_dice(player):
    stage_fight(player, None, a="Xiao Yu", b="Xiao Yu")
    player.wait(0.5)
    yield "real-die-for-the-first-strike"
    player.app.home()
    fight = stage_fight(player, None, a="Shen Long", b="Hei Xiong", rules=["guard"])
    player.tap("f", "l")
    player.until(lambda: list(fight.asked) == [Side.A], FRAME)
    player.tap("4", "2")
    yield "real-dice"
    player.tap("6")
    yield "real-dice-typed"
