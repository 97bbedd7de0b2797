"""Real dice and the rules as written, chosen on the court's own screens."""

from dataclasses import replace

import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.play.face_entry import FACE_BOXES
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_fights.modes.court.knockout import TOURNAMENT, Knockout, draw_lots
from dojo_fights.replays import replay_store
from dojo_rules import RulesError, SeededDice, Side
from dojo_rules.wuxia import Fight
from dojo_rules.wuxia.traits import Level
from tests.modes.court import steps
from tests.replays.samples import load


def real_duel(player):
    steps.enter(player, "Duel", "Terms", "Dice", "Done", "One player", "Wen Bao", "Iron Hu")
    return steps.roll_at_table(player, until=lambda court: court.entry)


def test_faces_come_from_keys_clicks_and_a_pad_and_wait_to_be_confirmed(player):
    court = real_duel(player)
    pool = court.entry.prompt.check.pool
    player.tap("7", "0", "backspace")
    player.click(FACE_BOXES[2].center)
    player.button("dpad_left", "dpad_left", "dpad_left", "a")
    assert court.entry.faces == (7, 2, 9)
    player.tap(*"0" * pool)
    assert (court.entry.faces, court.fight.choices) == ((7, 2, 9) + (0,) * (pool - 3), [])
    player.tap("return")
    assert court.fight.choices == ["dice:7,2,9" + ",0" * (pool - 3)]


def test_undo_goes_back_roll_by_roll_and_the_screen_follows(player):
    court = real_duel(player)
    steps.roll_at_table(player, until=lambda court: court.entry and court.fight.now.round == 2)
    typed = [key for key in court.fight.choices if key.startswith("dice:")]
    assert len(typed) > 3
    while typed:
        steps.press(player, "backspace")
        steps.roll_at_table(player, until=lambda court: court.entry)
        faces = typed.pop()
        assert [key for key in court.fight.choices if key.startswith("dice:")] == typed
        assert court.entry.prompt.check.pool == faces.count(",") + 1
        assert court.director.hud.now == court.fight.events[-1].after
    assert court.fight.now == Fight(court.fight.setup).now


def test_only_a_typed_roll_can_be_taken_back():
    setup = wuxia_content.encounters()["duel"].setup
    for fight in (Fight(setup), Fight(setup, SeededDice(1))):
        with pytest.raises(RulesError, match="no typed roll"):
            fight.take_back_roll()


def test_a_won_duel_with_real_dice_is_marked_replays_and_wins_no_cup(player):
    court = real_duel(player)
    while court.fight.prompt:  # Side a rolls nines, and side b nothing that matches.
        steps.roll_at_table(player, until=lambda court: court.entry)
        if court.entry:
            who, pool = court.entry.prompt.who, court.entry.prompt.check.pool
            for key in (*("9" * pool if who == 0 else "0123456789"[:pool]), "return"):
                steps.press(player, key)
    (entry,) = replay_store.entries(player.app.store)
    replay = load(entry.path)
    assert (replay.fight.winner, replay.fight.events) == (Side.A, court.fight.events)
    assert replay.card.real_dice and not list(replay.throws())
    assert player.app.store[PREFERENCES].value.won == ()
    assert not court.fight.can_take_back_roll


def test_a_tournament_keeps_its_terms_its_faces_and_an_undo(player):
    steps.enter(player, "Tournament", "Terms", "Rules", "Dice", "Done", "One player", "Tie Niu")
    while steps.await_bracket(player) or player.labels()[0] != "Fight":
        player.choose("Skip AI matches")
    player.choose("Fight")
    court = steps.roll_at_table(player, until=lambda court: court.entry and len(court.fight.choices) > 3)
    before = len(court.fight.choices)
    steps.press(player, "backspace")
    knockout = Knockout(player.app.store[TOURNAMENT].reload())
    resumed = knockout.fight(knockout.next_tie)
    assert resumed.typed and resumed.setup.as_written
    assert resumed.choices == court.fight.choices and len(resumed.choices) < before


def test_duels_between_ais_keep_the_games_dice():
    progress = draw_lots(1, [wuxia_content.heroes()[0].fighter], real_dice=True)
    tie = Knockout(progress).next_tie
    bystander = min({*range(6)} - {*tie.entrants.values()})
    assert not Knockout(replace(progress, players=(bystander,))).fight(tie).typed


@pytest.mark.parametrize("scene", ["The Child", "Weapon of the Gods"])
def test_a_scene_can_be_played_as_written(player, scene):
    steps.enter(player, scene, "Terms", "Rules", "Done", "Begin")
    fight = player.scene.fight
    assert (fight.setup.ends_at, fight.typed) == (Level.DYING, False)
    assert {one.river_size for one in fight.now.fighters} == {0}
