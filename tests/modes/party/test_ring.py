from itertools import groupby, pairwise

import pytest

from dojo_fights.data import characters
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.streaks import KEPT, STREAKS, Streaks
from dojo_fights.system.storage.store import Store
from dojo_rules import Side
from dojo_rules.unarmed.ai import Difficulty
from tests.modes.party import steps


def start_king(player, **terms):
    player.choose("Party", "King of the ring")
    steps.set_to(player, **terms)
    player.choose("Start")
    return player.scene


def saved_streaks():
    return Store(pytest.fail)[STREAKS].value


def test_the_winner_stays_until_somebody_has_three_in_a_row(player):
    start_king(player, Entrants=3, People=3)
    fights = steps.play_to_the_end(player)
    winners = [fight.setup.character(fight.match.winner).name for fight in fights]
    streaks = [len(list(run)) for _, run in groupby(winners)]
    assert streaks[-1] == 3 > max(streaks[:-1], default=0)
    for before, fight in pairwise(fights):
        side = before.match.winner
        assert (fight.match.matchup.survivor, fight.setup.names[side]) == (side, before.setup.names[side])
    best = saved_streaks().best("king")
    assert (best.wins, best.character.name) == (3, winners[-1])
    player.choose("Ceremony")
    assert player.screen_name == "CeremonyScene"


def test_skipping_stops_when_a_person_is_up_and_the_ai_sets_no_records(player):
    scene = start_king(player, Entrants=6, People=1, Crown_at="Endless")
    (me,) = (entrant.character.name for entrant in scene.entrants if entrant.player)
    fights = []
    while len(fights) < 3:
        player.choose(label := steps.next_offer(player))
        if label == "Fight":
            fights.append(steps.fight(player))
            player.choose("Continue")
    assert all(me in fight.setup.names.values() for fight in fights)
    assert sum(scene.ring.wins) > len(fights)
    assert {streak.character.name for streak in saved_streaks().king} <= {me}
    player.choose("End and crown")
    assert player.screen_name == "CeremonyScene"


def test_survival_grows_harder_ends_at_the_first_loss_and_keeps_the_record(player):
    player.choose("Party", "Survival")
    steps.set_terms(player, seed=0)
    player.tap("return")
    fights = steps.play_to_the_end(player)
    wins = len(fights) - 1
    assert wins >= 2
    assert [fight.match.winner for fight in fights] == [Side.A] * wins + [Side.B]
    chances = [fight.match.matchup.win_chance(Side.A) for fight in fights[1:]]
    assert chances == sorted(chances, reverse=True)
    assert [(streak.wins, streak.character.name) for streak in saved_streaks().survival] == [(wins, "Li Shan")]
    player.choose("Ceremony", "Play again")
    steps.set_terms(player, seed=0)
    player.tap("return")
    steps.play_to_the_end(player)
    assert player.labels() == ["Play again", "Title"]  # To equal a record is not to break it.


def strike_until_decided(player):
    steps.rush(player, lambda: steps.in_a_fight(player))
    fight = player.scene
    while fight.match.winner is None:
        steps.strike(player) if fight.asked else player.app.update(0.2)
    assert player.scene is fight
    return fight


def test_a_streak_is_kept_before_its_knock_out_is_shown(player):
    player.choose("Party", "Survival")
    steps.set_terms(player, seed=0)
    player.tap("return")
    player.choose("Fight")
    assert strike_until_decided(player).match.winner is Side.A
    assert saved_streaks().best("survival").wins == 1


def test_skipping_a_victory_counts_the_bout_once(player):
    scene = start_king(player, Entrants=6, People=1, Crown_at="Endless")
    while "Watch" not in player.labels():
        player.choose("Fight")
        steps.fight(player)
        player.choose("Continue")
    before = sum(scene.ring.wins)
    player.choose("Watch")
    strike_until_decided(player)
    player.tap("return")
    assert (player.scene, sum(scene.ring.wins)) == (scene, before + 1)


def test_the_records_keep_the_longest_few_and_the_earliest_of_equals():
    streaks, monk = Streaks(), characters.built_in()[0]
    for seed, wins in enumerate([2, 5, 1, 5, 3, 4, 2]):
        streaks = streaks.noting("king", wins, monk, Conditions(seed, (), Difficulty.NORMAL, 1))
    assert len(streaks.king) == KEPT
    assert [(streak.wins, streak.conditions.seed) for streak in streaks.king] == [
        (5, 1),
        (5, 3),
        (4, 5),
        (3, 4),
        (2, 0),
    ]
    assert streaks.survival == ()
