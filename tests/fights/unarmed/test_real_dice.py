import pytest

from dojo_fights.competitions.tournament_progress import System
from dojo_fights.competitions.tournament_run import PARTY_TOURNAMENTS, TournamentRun, draw_lots
from dojo_fights.data.beaten_rivals import BEATEN_RIVALS
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.entrants import MonkEntrant
from dojo_fights.data.streaks import Streaks
from dojo_fights.fights.unarmed.dice_entry import FACES
from dojo_fights.fights.unarmed.offers import button_places
from dojo_fights.replays import replay_store
from dojo_fights.replays.tally import TALLY
from dojo_rules import Side
from dojo_rules.seats import choose, step
from tests.modes.party import steps
from tests.staged import KO, character, stage_fight


def at_the_hit_roll(player):
    fight = stage_fight(player, None, rules=["guard"])
    player.tap("g", "k")
    player.await_turn()
    return fight


def roll(player, *faces):
    for face in faces:
        player.await_turn()
        player.tap(str(face), "return")


@pytest.mark.parametrize("device", ["keys", "keypad", "pad", "mouse"])
def test_faces_can_be_entered_and_corrected_on_any_device(player, device):
    fight = at_the_hit_roll(player)
    if device == "keys":
        player.tap("2", "7", "0", "5", "backspace", "6", "1", "3", "return")
    elif device == "keypad":
        player.tap("kp_2", "kp_6", "kp_1", "kp_enter")
    elif device == "pad":
        player.button("dpad_right", "a", "a", "x", "dpad_left", "dpad_left", "a", "dpad_right", "a", "a")
    else:
        for face in (2, 6, 5):
            player.click(FACES[face].center)
        done, undo = button_places(2)
        for place in (undo, FACES[1], done):
            player.click(place.center)
    assert fight.match.choices == ("kick", "fist", "2 6 1")


def test_a_roll_that_was_entered_can_be_undone_even_after_a_knock_out(player):
    fight = stage_fight(player, None, best_of=3)
    player.tap("g")
    roll(player, *KO)
    player.await_turn()
    assert fight.director.hud.wins[Side.A] == 1
    player.tap("backspace")
    roll(player, 6)
    player.await_turn()
    assert fight.match.choices == ("kick", "6", "6", "6")
    assert (fight.director.hud.wins[Side.A], fight.director.hud.events) == (0, fight.match.events)


@pytest.mark.parametrize("real", [False, True])
def test_only_the_games_dice_count_for_the_tally_and_the_records(player, real):
    stage_fight(player, None if real else KO, humans="a")
    player.tap("g")
    if real:
        roll(player, *KO)
    player.reach("ResultScene")
    store = player.app.store
    assert (store[TALLY].value.matches, store[BEATEN_RIVALS].value.names) == ((0, ()) if real else (1, ("Bo Tan",)))
    assert len(replay_store.entries(store)) == 1 and player.app.scenes[-2].record.card.real_dice is real


def test_an_arcade_match_against_the_ai_is_played_out_on_the_term(player):
    player.app.change_settings(rules=("chi",), tips=False)
    player.choose("Quick fight")
    steps.set_terms(player, Best_of=1, Dice="Real")
    player.tap("return")
    match = steps.fight(player).match
    assert match.real_dice and match.winner and any(key[0].isdigit() for key in match.choices)


def test_a_streak_with_real_dice_is_no_record():
    conditions = Conditions(1, (), "normal", 1, real_dice=True)
    assert Streaks().noting("king", 9, character("Li Shan"), conditions) == Streaks()


def test_a_saved_bracket_goes_on_at_the_roll_that_was_due():
    entrants = [MonkEntrant(character("Li Shan"), 1), MonkEntrant(character("Bo Tan"))]
    run = TournamentRun(draw_lots(System.BRACKET, Conditions(1, (), "normal", 3, real_dice=True), entrants))
    match, seats = run.resume(run.next_tie)
    for side, key in ((Side.A, "kick"), (Side.A, "1")):
        choose(match, seats, side, key)
    assert step(match, seats) and match.prompts[Side.B].question == "dice"
    slot = PARTY_TOURNAMENTS[System.BRACKET]
    again = TournamentRun(slot.read(slot.write(run.progress)))
    assert again.resume(again.next_tie)[0].prompts == match.prompts
