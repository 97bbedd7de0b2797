from fractions import Fraction
from itertools import combinations

import pygame
import pytest

from dojo_fights.data import characters
from dojo_fights.fights.unarmed.cards import HANDS
from dojo_fights.screens.dialog import Dialog
from dojo_fights.ui.menu import Button
from dojo_rules import Matchup, Rolled, Side, StrikeBegan
from tests.player import FRAME
from tests.staged import DODGE, KO, MISS, SHRUG, character, stage_fight

A, B = Side
FIST_CARD = HANDS[A].move(20, 0).midleft


def limbs_chosen(fight):
    return [(e.by, e.limb) for bout in fight.match.bouts for e in bout.events if isinstance(e, StrikeBegan)]


def watch(player, fight, look):
    """What `look` sees on each frame of the strike under way."""
    seen = []
    while fight.director.busy:
        seen.append(look())
        player.app.update(FRAME)
    return seen


@pytest.mark.parametrize(("dice", "reaction"), [(MISS, "block"), (SHRUG, "shrug"), (DODGE, "dodge"), (KO, "ko")])
def test_each_ending_has_its_own_reaction(player, dice, reaction):
    fight = stage_fight(player, dice)
    player.tap("g")
    seen = watch(player, fight, lambda: fight.director.actors[B].playing.split("_")[0])
    assert set(seen) - {"idle", "advance"} == {reaction}


@pytest.mark.parametrize("a", ["Li Shan", "Jin Yao", "Bo Tan"])
@pytest.mark.parametrize("key", "fg")
def test_a_miss_takes_under_a_second_of_game_time_and_wins_ground(player, a, key):
    fight = stage_fight(player, MISS, a=a, b="Da Fu")
    player.tap(key)
    assert len(watch(player, fight, lambda: None)) * FRAME < 1
    assert all(fight.director.actors[side].x > fight.director.places[side][0] for side in Side)


@pytest.mark.parametrize("dice", [MISS, SHRUG, KO])
@pytest.mark.parametrize("keys", ["f", "g", "fk", "fl"])
def test_the_blow_touches_the_defender_during_the_hit_stop(player, dice, keys):
    fight = stage_fight(player, MISS * (len(keys) - 1) + dice)
    for key in keys:
        player.await_turn()
        player.tap(key)
    player.until(lambda: fight.director.stage.speed == 0, frame=FRAME)
    masks = []
    for actor in fight.director.actors.values():
        assert actor.frame_number == actor.animation.contact
        canvas = pygame.Surface((640, 360), pygame.SRCALPHA)
        actor.draw(canvas)
        masks.append(pygame.mask.from_surface(canvas))
    assert masks[0].overlap(masks[1], (0, 0))


def test_a_knock_out_has_hit_stop_slow_motion_and_shake(player):
    fight = stage_fight(player, KO)
    player.tap("g")
    stage = fight.director.stage
    seen = watch(player, fight, lambda: (stage.speed, stage.shake, stage.impact))
    assert {0, 0.3, 1} <= {speed for speed, _, _ in seen}
    assert max(shake for _, shake, _ in seen) > 5 and any(impact for _, _, impact in seen)


def test_the_calm_setting_drops_the_flash(player):
    player.app.change_settings(calm=True)
    fight = stage_fight(player, KO)
    player.tap("g")
    assert not any(watch(player, fight, lambda: fight.director.stage.impact or fight.director.actors[B].flashing))


def test_the_bar_follows_each_die_and_never_runs_ahead(player):
    fight = stage_fight(player, KO)
    player.tap("g")
    hud = fight.director.hud
    seen = watch(player, fight, lambda: (len(hud.dice_panels.landed), hud.chance))
    # Failing hands the turn over, from which Li Shan wins 17/44.
    left = {0: Fraction(10, 27), 1: Fraction(4, 9), 2: Fraction(2, 3), 3: 1}
    assert set(seen) == {(landed, ko + (1 - ko) * Fraction(17, 44)) for landed, ko in left.items()}


def test_the_screen_says_who_is_first_and_why_the_ai_chose(player):
    fight = stage_fight(player, MISS * 2, humans="a")
    assert fight.director.hud.caption == "Li Shan strikes first: faster, speed 4 v 3"
    player.tap("g")
    player.await_turn()
    assert fight.director.hud.caption == "Bo Tan: fist 37% beats kick 4%"
    player.tap("f")
    assert fight.director.hud.caption == "Li Shan chooses the fist"


def test_hidden_odds_stay_hidden(player):
    player.app.change_settings(hide_odds=True)
    fight = stage_fight(player, MISS * 2, humans="a")
    player.tap("g")
    player.await_turn()
    assert (fight.director.hud.caption, fight.director.hud.hide_odds) == ("Bo Tan chooses the fist", True)


def test_presses_during_an_animation_are_dropped(player):
    fight = stage_fight(player, MISS * 9)
    for key in "gg":  # Both arrive in one frame.
        player.key(key)
        player.key(key, down=False)
    player.step()
    while not fight.asked:
        player.click(FIST_CARD)
        for key in ("f", "k", "l", "return"):
            if not fight.asked:
                player.tap(key)
    player.wait(2)
    assert limbs_chosen(fight) == [(A, "kick")]


def test_each_side_answers_only_to_its_own_keys_and_pad(player):
    fight = stage_fight(player, MISS * 9)
    player.button("rightstick", pad=10)  # The first pad to be seen is side a's.
    player.tap("k", "l", "return", "space")
    player.button("x", "a", pad=11)
    assert limbs_chosen(fight) == []
    player.button("y", pad=10)
    player.await_turn()
    player.tap("f", "g")
    player.button("x", pad=10)
    player.tap("l")
    assert limbs_chosen(fight) == [(A, "kick"), (B, "kick")]


def test_a_lone_player_may_use_any_device(player):
    fight = stage_fight(player, MISS * 20, humans="a")
    for strike in (
        lambda: player.tap("l"),
        lambda: player.tap("left", "return"),
        lambda: player.button("dpad_right", "a"),
        lambda: player.click(FIST_CARD),
    ):
        strike()
        player.await_turn()
    assert [limb for side, limb in limbs_chosen(fight) if side is A] == ["kick", "fist", "kick", "fist"]


def test_holding_the_key_speeds_things_up_and_changes_nothing_else(player):
    frames = []
    for hurry in (False, True):
        fight = stage_fight(player, DODGE)
        player.key("space", down=hurry)
        player.tap("g")
        frames.append(len(watch(player, fight, lambda: None)))
        assert fight.director.hud.events == fight.match.bouts[0].events
    assert frames[0] > 3 * frames[1]


def test_pausing_stops_the_fight_and_so_does_losing_focus(player):
    fight = stage_fight(player, KO)
    player.tap("g", "escape")
    player.wait(5)
    assert (player.screen_name, fight.director.hud.dice_panels.landed) == ("PauseScene", [])
    player.tap("escape")
    player.post(pygame.WINDOWFOCUSLOST)
    player.step()
    assert player.screen_name == "PauseScene"
    player.choose("Quit to title", "Quit to title")
    assert player.screen_name == "TitleScene"


def test_losing_focus_on_the_face_off_card_pauses_the_fight(player):
    player.tap("return", "return")
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(10)
    assert player.screen_name == "PauseScene" and not player.app.scenes[-2].director.hud.events


def test_hammering_the_fist_key_does_not_dismiss_the_result(player):
    stage_fight(player, KO)
    for _ in range(100):
        player.tap("f", "k")
        player.step(0.1)
    assert player.screen_name == "ResultScene"


def test_the_log_holds_every_die(player):
    dice = MISS + SHRUG + DODGE + KO + KO + KO
    stage_fight(player, dice, best_of=3)
    player.fight()
    player.wait(1)
    player.tap("tab")
    assert [event.die for _, row in player.scene.rows for event in row if isinstance(event, Rolled)] == dice


@pytest.mark.parametrize("first", ["fg", "kl"])
def test_a_secret_choice_leaves_no_trace_on_screen_or_in_sound(player, monkeypatch, first):
    traces = []
    for key in first:
        fight = stage_fight(player, [], rules=["guard"])
        sounds = []
        monkeypatch.setattr(player.app.audio, "play", lambda *sound, sounds=sounds: sounds.append(sound))
        player.tap(key)
        traces.append((pygame.image.tobytes(player.app.screen, "RGB"), sounds, len(fight.asked)))
        monkeypatch.undo()
    assert traces[0] == traces[1] and traces[0][2] == 1


def test_a_guarded_limb_is_parried_without_dice(player):
    fight = stage_fight(player, [], rules=["guard"])
    player.tap("l", "g")
    player.await_turn()
    assert fight.director.hud.events[-1].result == "parried"
    assert fight.director.hud.caption == "Last strike  ·  Li Shan: kick  ·  Bo Tan guards kick"


def test_a_mirror_match_can_be_told_apart():
    for monk in characters.built_in():
        twin = monk.facing(monk)
        assert twin.monk == monk.monk and twin.look.ramp("top") != monk.look.ramp("top")
    assert character("Bo Tan").facing(character("Li Shan")) == character("Bo Tan")


def test_any_two_of_the_twelve_monks_fare_very_differently_against_someone():
    monks = [character.monk for character in characters.built_in()]
    assert len(monks) >= 12 and {monk.unspent for monk in monks} == {0}
    for one, other in combinations(monks, 2):
        gaps = (Matchup(one, rival).win_chance(A) - Matchup(other, rival).win_chance(A) for rival in monks)
        assert max(map(abs, gaps)) > Fraction(1, 5), (one.name, other.name)


@pytest.mark.parametrize(("humans", "keys", "waits"), [("ab", "k", False), ("ab", "f", True), ("a", "", False)])
def test_a_person_throws_his_own_evade_die_or_it_throws_itself(player, humans, keys, waits):
    fight = stage_fight(player, DODGE, humans=humans)
    hud = fight.director.hud
    player.tap("g")
    player.until(lambda: hud.ring and hud.ring.roller is B, FRAME)
    player.tap(*keys)
    player.wait(0.9)
    assert (hud.thrower is B) is waits
    player.until(lambda: len(hud.dice_panels.landed) == 3, limit=3)


def test_a_held_limb_key_strikes_again_until_it_is_let_go(player):
    fight = stage_fight(player, MISS * 40, humans="a")
    player.key("g")
    player.until(lambda: limbs_chosen(fight).count((A, "kick")) == 3, limit=10)
    player.key("g", down=False)
    player.wait(6)
    assert [limb for side, limb in limbs_chosen(fight) if side is A] == ["kick"] * 3


@pytest.mark.parametrize("key", ["f", "k", "return", "space"])
def test_a_key_hammered_as_a_fight_ends_answers_no_screen_until_it_rests(player, key):
    fight, answered = stage_fight(player, KO, humans="a"), []
    fight._on_end = lambda _: player.app.push(Dialog(player.app, "Next", [Button("Yes", lambda: answered.append(1))]))
    player.tap("g")
    while player.scene is fight or player.scene.age < 2:
        player.tap(key)
        player.app.update(0.3)
    assert not answered
    player.wait(1)
    player.tap(key)
    assert answered


def test_a_hammered_key_works_at_once_on_a_screen_that_somebody_asked_for(player):
    stage_fight(player, KO, humans="a")
    player.tap("g")
    while player.screen_name == "FightScene" or player.scene.age < 2:
        player.tap("f")
        player.app.update(0.3)
    player.tap("escape")
    assert player.screen_name == "TitleScene"
    player.tap("f")
    assert player.screen_name != "TitleScene"


def test_a_pads_art_button_hammered_as_a_fight_ends_does_not_leave_the_result(player):
    stage_fight(player, KO, humans="a")
    player.tap("g")
    while player.screen_name == "FightScene" or (player.screen_name == "ResultScene" and player.scene.age < 2):
        player.button("b")
        player.app.update(0.3)
    assert player.screen_name == "ResultScene"
    player.wait(1)
    player.button("b")
    assert player.screen_name == "TitleScene"


def test_the_bar_speaks_of_the_match_and_in_detail_of_the_round(player):
    fight = stage_fight(player, KO, best_of=3)
    hud, p = fight.director.hud, fight.match.matchup.win_chance(A)
    assert hud.bar == ("match", p * p * (3 - 2 * p))
    player.tap("tab")
    assert hud.bar == ("round", p) and player.app.settings.detail
    player.tap("g")
    player.until(lambda: hud.wins[A])
    assert hud.bar == ("match", 1 - (1 - p) ** 2)


def test_the_rivals_dice_are_gone_from_beside_your_cards(player):
    fight = stage_fight(player, MISS + SHRUG, humans="a")
    player.tap("g")
    player.await_turn()
    assert (fight.director.hud.dice_panels.by, fight.director.hud.dice_panels.landed) == (A, [])


def test_the_dice_cover_no_face_in_the_close_up_of_a_low_kick(player):
    fight = stage_fight(player, DODGE, b="Master Pei")
    director = fight.director
    player.tap("g")
    player.until(lambda: director.hud.thrower, 0.1)
    player.wait(0.5)
    faces = [director.stage.camera.on_screen(actor.at(actor.frame.head)) for actor in director.actors.values()]
    assert min(y for _, y in faces) > director.hud.ring.box.bottom + 15
