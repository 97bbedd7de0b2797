from dojo_fights.data.characters import named
from dojo_fights.fights.unarmed.debrief.screen import DebriefScene
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.replay.record import UnarmedReplay
from dojo_rules import Matchup, SeededDice, Side
from dojo_rules.seats import steps
from dojo_rules.unarmed.match import Match
from tests.rules.unarmed.bots import ExactMix, StrongerLimb


class NeverBreathes(StrongerLimb):
    def answer(self, prompt):
        return "pass" if "pass" in prompt.keys else super().answer(prompt)


def wasteful_match():
    setup = FightSetup(named("Li Shan"), named("Gao Feng"), [Side.A], "Quick fight")
    match = Match(Matchup(setup.a.monk, setup.b.monk, ["chi"]), SeededDice(2), 5)
    list(steps(match, {Side.A: NeverBreathes(SeededDice(1)), Side.B: ExactMix(SeededDice(2))}))
    return UnarmedReplay(setup, match.bouts)


def tour(player):
    player.app.push(DebriefScene(player.app, wasteful_match()))
    player.wait(1)
    player.tap("down")
    yield "arcade debrief"
    player.tap("g")
    yield "arcade debrief of the other side"
