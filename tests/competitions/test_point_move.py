import pytest

from dojo_fights.fights.unarmed.debrief import words
from dojo_fights.launch.entry_points import REPLAY_READERS
from dojo_fights.replays import replay_store
from dojo_fights.replays.files import load
from dojo_rules import HouseRule, Matchup, Monk, RulesError, SeededDice, Side
from dojo_rules.unarmed.match import Match
from tests.modes.party import steps


def to_the_first_pause(player):
    player.choose("Versus")
    steps.set_terms(player, Loser_moves_a_point="On")
    player.tap("f", "return")
    match = steps.fight(player).match
    assert player.screen_name == "PointMoveScene"
    return match


def play_on(player):
    while steps.fight(player) and player.screen_name == "PointMoveScene":
        player.tap("escape")


@pytest.mark.parametrize("rules", [(), (HouseRule.CHI,)], ids=["classic", "arcade"])
def test_the_moved_point_reaches_the_dice_the_replay_and_the_debrief(player, rules):
    player.app.change_settings(rules=rules, tips=False)
    match = to_the_first_pause(player)
    first, loser = match.matchup, match.bout.winner.other
    steps.set_to(player, Take_from="Speed", Give_to="Toughness")
    player.choose("Next round")
    play_on(player)
    before, after = first.monk(loser), match.bouts[1].matchup.monk(loser)
    assert (after.sp, after.t, after.unspent) == (before.sp - 1, before.t + 1, 0)
    assert match.bouts[1].matchup.monk(loser.other) == first.monk(loser.other)

    (entry,) = replay_store.entries(player.app.store)
    replay = load(entry.path, REPLAY_READERS)
    assert [(bout.matchup, bout.events) for bout in replay.bouts] == [(b.matchup, b.events) for b in match.bouts]
    opening = next(moment for moment in replay.review.moments if moment.bout == 2)
    assert str(after.sp) in words.happening(replay, opening)
    timeline = replay.timeline(player.app.audio, player.app.settings)
    timeline.cue(0)
    timeline.play(timeline.chapters[1])
    assert timeline.director.hud.setup.character(loser).monk == after
    timeline.cue(1)
    assert timeline.director.hud.setup.character(loser).monk == before

    player.choose("Rematch")
    assert player.scene.match.matchup == first


def test_back_moves_nothing(player):
    match = to_the_first_pause(player)
    player.choose("Take from")
    player.tap("escape")
    assert match.bouts[1].matchup == match.bouts[0].matchup


def test_a_match_that_pauses_rolls_nothing_until_the_next_bout_is_called():
    matchup = Matchup(Monk(4, 2, 1, 5, 4, 3), Monk(4, 1, 1, 3, 7, 3))
    pausing, plain = (Match(matchup, SeededDice(3), pauses=pauses) for pauses in (True, False))
    with pytest.raises(RulesError, match="not between bouts"):
        pausing.next_bout(matchup)
    while not pausing.paused:
        pausing.answer(pausing.bout.attacker, "fist")
    assert (pausing.prompts, len(pausing.bouts), pausing.score[Side.A] + pausing.score[Side.B]) == ({}, 1, 1)
    pausing.next_bout(matchup)
    while len(plain.bouts) == 1:
        plain.answer(plain.bout.attacker, "fist")
    assert pausing.events == plain.events


def test_a_point_is_never_offered_to_the_stat_that_it_came_from(player):
    to_the_first_pause(player)
    for _ in range(13):
        player.choose("Take from", "Give to")
        assert steps.value(player, "Take from") != steps.value(player, "Give to")
