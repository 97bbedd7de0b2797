from fractions import Fraction

import pytest

from dojo_rules import HouseRule, Side
from dojo_rules.unarmed.handicap import fairest
from tests.modes.party import steps
from tests.player import Player


def test_a_first_fight_is_two_presses_of_enter_from_the_title(player):
    player.tap("return", "return")
    assert player.screen_name == "FaceOffScene"
    fight = steps.fight(player)
    assert list(fight.setup.humans) == [Side.A]
    assert fight.match.score[fight.match.winner] == 2


@pytest.mark.parametrize(("best_of", "wins"), [(1, 1), (5, 3)])
def test_versus_is_as_long_as_was_agreed(player, best_of, wins):
    player.choose("Versus")
    steps.set_terms(player, Best_of=best_of)
    player.tap("f", "return")
    fight = steps.fight(player)
    assert list(fight.setup.humans) == list(Side)
    assert max(fight.match.score.values()) == wins


def test_a_handicap_reaches_the_dice(player):
    player.choose("Versus")
    steps.set_terms(player, **{"Evade: Guest 1": "2+", "Evade: Guest 2": "6+"})
    player.tap("f", "return")
    (rolls, *more) = steps.events([steps.fight(player)])
    evades = {(e.by, e.check.target) for bout in (rolls, *more) for e in bout if type(e).__name__ == "EvadeRolled"}
    assert evades and evades <= {(Side.A, 6), (Side.B, 2)}


def test_even_the_odds_sets_the_fairest_handicap(player):
    player.choose("Versus")
    select = player.scene
    player.click(select.hotspots()[0].rect.center)
    player.click(select.hotspots()[4].rect.center)
    player.app.back_to(select)
    before = select.matchup
    player.tap("h")
    player.choose("Even the odds", "Done")
    assert select.matchup == fairest(before) != before
    assert abs(select.matchup.win_chance(Side.A) - Fraction(1, 2)) < Fraction(1, 10)


def test_one_button_turns_on_arcade_in_versus(player):
    player.choose("Versus")
    player.button("y")
    player.tap("f", "return")
    steps.rush(player, lambda: steps.in_a_fight(player))
    assert player.scene.match.matchup.rules == {HouseRule.CHI, HouseRule.GUARD}


@pytest.mark.parametrize(("level", "has_habits"), [("Easy", True), ("Hard", False)])
def test_the_difficulty_reaches_the_fight(player, level, has_habits):
    player.choose("Quick fight")
    steps.set_terms(player, AI=level, Read_the_Guard="On")
    player.tap("return")
    steps.rush(player, lambda: steps.in_a_fight(player))
    mind, matchup = player.scene.seats[Side.B], player.scene.match.matchup
    reasons = {mind.choose_limb(matchup, Side.B).reason for _ in range(20)}
    assert any("mixes" not in reason for reason in reasons) is has_habits


def test_a_typed_seed_gives_the_same_dice_and_a_rematch_fresh_ones():
    def match_and_rematch(launch_seed):
        player = Player(launch_seed)
        player.choose("Versus")
        steps.set_terms(player, seed=4242)
        player.click(player.scene.hotspots()[0].rect.center)
        player.click(player.scene.hotspots()[8].rect.center)
        first = steps.events([steps.fight(player)])
        player.choose("Rematch")
        return first, steps.events([steps.fight(player)])

    first, rematch = match_and_rematch(1)
    assert first != rematch
    assert match_and_rematch(2) == (first, rematch)


@pytest.mark.parametrize("text", ["abc", "-4", "1.5", "²", " "])
def test_a_seed_that_is_no_whole_number_is_refused(player, text):
    player.choose("Versus")
    player.tap("h")
    steps.type_seed(player, text)
    assert "whole number" in player.scene.complaint


def test_the_last_of_hundreds_of_saved_monks_is_near_and_fights(player):
    steps.save_monks(player, [f"Monk {number}" for number in range(300)])
    player.choose("Quick fight")
    player.tap("space", "space")
    assert player.scene.chosen(Side.A).name == "Monk 24"
    player.tap("escape")
    player.choose("Quick fight")
    player.tap(*["left"] * 13, "return")
    assert steps.fight(player).setup.a.name == "Monk 299"
