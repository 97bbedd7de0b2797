import pytest

from dojo_fights.fights.unarmed.debrief import words
from dojo_fights.fights.unarmed.debrief.screen import DebriefScene
from dojo_rules import Side
from tests.staged import KO, MISS, stage_fight


def finish(player, dice, keys, **terms):
    stage_fight(player, dice, **terms)
    keys = iter(keys)
    if player.screen_name == "FightScene":
        player.fight(lambda side, limb: player.tap(next(keys)))
    player.until(player.scene.controls)
    return player.scene


@pytest.mark.parametrize(
    ("dice", "keys", "humans", "sentence"),
    [
        (MISS + KO, "g", "a", "Your choices gave you 61%; the dice were unkind."),
        (KO, "g", "a", "Your choices gave you 61%; the dice did the rest."),
        (KO, "f", "a", "Your choices gave you 40%; the dice were kind."),
        (MISS + KO, "k", "b", "Your choices gave you 39%; the dice were kind."),
        (MISS + KO, "gl", "ab", "The choices gave Bo Tan 26%; the dice were kind."),
        (KO, "", "", "The choices gave Li Shan 61%; the dice did the rest."),
    ],
)
def test_the_result_says_what_was_choice_and_what_was_luck(player, dice, keys, humans, sentence):
    assert finish(player, dice, keys, humans=humans).sentence == sentence


def test_under_guard_it_speaks_of_guesses(player):
    result = finish(player, [6] * 6 + [1], "gk", rules=["guard"])
    assert result.sentence == "The guesses gave Li Shan 77%; the dice ran true."
    player.tap("h", "down")
    debrief = player.scene
    assert words.slip(debrief.record, debrief.record.review.moments[debrief.cursor]) == "guarded the fist; a kick came"


def test_hidden_odds_stay_hidden_until_the_debrief_is_asked_for(player):
    player.app.change_settings(hide_odds=True)
    assert finish(player, MISS + KO, "g", humans="a").sentence == "For you, the dice were unkind."


def test_each_costly_choice_is_a_key_away_and_can_be_watched(player):
    result = finish(player, MISS * 5 + KO, "fgf", humans="a")
    player.tap("h")
    debrief = player.scene
    assert (debrief.side, debrief.slips) == (Side.A, [1, 5])
    player.tap("down", "down")
    moment = debrief.record.review.moments[debrief.cursor]
    assert (words.when(debrief.record, moment), words.slip(debrief.record, moment)) == (
        "Strike 5",
        "fist (K.O. 1.9%), not kick (37.0%)",
    )
    player.tap("return")
    assert (player.screen_name, player.scene.playback.begun) == ("ViewerScene", 6)
    player.tap("escape", "escape")
    assert player.scene is result


def test_the_pad_and_the_mouse_reach_it_too(player):
    finish(player, MISS * 3 + KO, "gf", humans="a")
    player.button("back", "dpad_right", "dpad_right")
    assert isinstance(player.scene, DebriefScene) and player.scene.cursor == 2
    player.button("leftshoulder", "dpad_right")
    page = player.scene.page
    # The player missed twice and failed to evade; the AI missed once, then hit and wounded.
    assert (page.player.counts, page.ai.counts) == ((3, 0, 0, 0, 0, 0), (1, 0, 0, 0, 0, 2))
    player.button("b", "b")
    player.click((320, 284))
    player.click((300, 270))
    assert (player.screen_name, player.scene.playback.begun) == ("ViewerScene", 4)
