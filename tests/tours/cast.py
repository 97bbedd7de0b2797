"""The monks as people: their words before and after a match."""

from dataclasses import replace

from dojo_fights.data.characters import named
from dojo_fights.fights.unarmed.face_off_screen import FaceOffScene
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_rules import Matchup, SeededDice, Side
from dojo_rules.unarmed.match import Match
from tests.staged import KO, stage_fight


def face_off(player, a, b, humans, rules=()):
    match = Match(Matchup(a.monk, b.monk, rules=rules), SeededDice(1), best_of=3)
    scene = FaceOffScene(player.app, FightSetup(a, b, humans, "Exhibition"), match, lambda: player.app.scenes[0])
    player.app.push(scene)
    player.wait(1)
    return scene


def tour(player):
    face_off(player, named("Xiao Yu"), named("Hei Xiong"), set(Side))
    yield "rivals"
    player.app.home()
    face_off(player, replace(named("Da Fu"), epithet=""), named("Master Pei"), {Side.A}, ["chi"])
    yield "a-hint"
    player.app.home()
    for a, b in (("Xiao Yu", "Hei Xiong"), ("Hei Xiong", "Mei Hua")):
        stage_fight(player, KO, a, b)
        player.fight()
        player.wait(1.5)
        yield f"last-words-{a[0].lower()}"
        player.app.home()
