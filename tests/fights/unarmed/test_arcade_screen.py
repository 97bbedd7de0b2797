"""Guessing, chi and arts on the fight screen."""

import pygame
import pytest

from dojo_fights.fights.unarmed.cards import ART, card_places
from dojo_fights.fights.unarmed.history import last_choices
from dojo_fights.fights.unarmed.offers import button_places
from dojo_rules import Limb, Side, StrikeBegan
from dojo_rules.unarmed.best_play import breath_values, options_of
from tests.drawn import drawn_texts
from tests.player import FRAME
from tests.staged import stage_fight

A, B = Side
FAILS = [1, 1, 1]


def with_art_in_hand(player, humans="ab"):
    """Li Shan's kick is parried, so Bo Tan strikes with 2 chi."""
    fight = stage_fight(player, FAILS * 9, humans=humans, rules=["chi"])
    player.tap("g", "l")
    player.await_turn()
    return fight


def latest_strike(fight):
    return [event for event in fight.match.events if isinstance(event, StrikeBegan)][-1]


@pytest.mark.parametrize("on_pads", [False, True])
def test_the_art_looks_and_sounds_like_a_limb_until_the_cards_turn(player, monkeypatch, on_pads):
    player.button("rightstick", pad=10)
    player.button("rightstick", pad=11)
    traces = []
    for choice in "xyb" if on_pads else "klo":
        fight, trace = with_art_in_hand(player), []
        monkeypatch.setattr(player.app.audio, "play", lambda *sound, trace=trace: trace.append(sound))
        player.button(choice, pad=11) if on_pads else player.tap(choice)
        for _ in range(4):
            trace.append(pygame.image.tobytes(player.app.screen, "RGB"))
            player.step(0.06)
        assert list(fight.asked) == [A] and ("card_down",) in trace
        traces.append(trace)
        monkeypatch.undo()
        player.app.home()
    assert traces[0] == traces[1] == traces[2]


def test_the_art_is_one_press_and_needs_its_chi(player):
    fight = stage_fight(player, [], rules=["chi"])
    player.tap("t")
    assert list(fight.asked) == [A, B]
    fight = with_art_in_hand(player)
    assert fight.director.hud.caption.startswith("The Temple Bell: ")
    player.tap("o", "f")
    assert latest_strike(fight).art == "temple-bell"


def test_a_lone_player_can_click_his_art_and_his_second_breath(player):
    fight = stage_fight(player, FAILS * 99, humans="a", rules=["chi"])
    while len(fight.asked[A].keys) < 3:
        player.tap("g" if fight.asked[A].question == "breath" else "f")
        player.await_turn()
    player.click(card_places(fight.match.matchup, A, A)[ART].center)
    assert (latest_strike(fight).art, latest_strike(fight).limb) == ("rising-crane", Limb.KICK)
    fight = stage_fight(player, FAILS * 9, rules=["chi"])
    player.tap("g", "k")
    player.await_turn()
    player.click(button_places(2)[0].center)
    assert fight.match.choices[-1] == "breathe"


@pytest.mark.parametrize(("key", "answer", "chi"), [("f", "breathe", 0), ("g", "pass", 1)])
def test_the_second_breath_is_offered_on_the_failed_dice(player, key, answer, chi):
    fight = stage_fight(player, FAILS * 2, rules=["chi"])
    hud = fight.director.hud
    player.tap("g", "k")
    player.await_turn()
    assert (hud.ring.roller, hud.ring.faces, hud.ring.passed) == (A, tuple(FAILS), False)
    player.tap("k", "l", key)
    player.await_turn()
    assert (fight.match.choices[-1], hud.meters[A].chi) == (answer, chi)


def test_nothing_of_the_ais_choice_shows_before_the_cards_turn(player):
    fight = stage_fight(player, FAILS, humans="a", rules=["chi"])
    hud = fight.director.hud
    before = hud.chance
    player.tap("g")
    player.until(lambda: hud.played.began, FRAME)
    assert hud.played.turning and (hud.chance, hud.strikes, hud.lit) == (before, [], {})
    player.until(lambda: hud.strikes, FRAME)
    assert not hud.played.turning and fight.seats[B].reason in hud.caption


def test_words_about_the_last_strike_are_gone_when_the_next_cards_turn(player):
    fight = with_art_in_hand(player)
    hud = fight.director.hud
    player.tap("k", "f")
    player.until(lambda: hud.played.began and not hud.played.turning, FRAME)
    assert hud.caption == ""


@pytest.mark.parametrize(("detail", "hide_odds"), [(True, False), (False, False), (True, True)])
def test_in_detail_a_player_is_told_what_his_chi_is_worth(player, detail, hide_odds):
    def worth():
        with drawn_texts() as texts:
            player.step()
        return {text for text in texts if "to win the round" in text.lower()}

    player.app.change_settings(detail=detail, hide_odds=hide_odds)
    fight = with_art_in_hand(player)
    options, at_the_art = options_of(fight.asked[B]), worth()
    player.tap("k", "g")
    player.await_turn()
    breath = breath_values(fight.asked[B])
    art = f"To win the round: art {options.arts['art']:.1%}, plain strike {options.plain:.1%}"
    again, passing = (f"{breath[key]:.1%} to win the round" for key in ("breathe", "pass"))
    assert (at_the_art, worth()) == (({art}, {again, passing}) if detail and not hide_odds else (set(), set()))
    if detail and not hide_odds:
        notes = {button.words: button.note for button in fight._choosing._breath()}
        assert again != passing and notes == {"ROLL AGAIN": again, "PASS": passing}


def test_a_new_round_neither_gives_nor_takes_chi_nor_looks_back(player):
    fight = stage_fight(player, [6] * 6 + [1, 1], rules=["chi"], best_of=3)
    player.tap("g", "k")
    player.until(lambda: fight.director.hud.round == 2, 0.1)
    with drawn_texts() as texts:
        player.await_turn()
    assert fight.director.hud.meters[B].chi == 1 and "+1 CHI" not in texts
    assert fight.director.hud.caption.startswith("Li Shan strikes first")


def test_the_last_five_strikes_and_guards_are_kept_with_who_won_the_guess():
    limbs = [Limb.FIST, Limb.KICK, Limb.KICK] * 4
    strikes = [StrikeBegan(side, limb, Limb.KICK) for side, limb in zip([A, B] * 6, limbs, strict=True)]
    strikes.append(StrikeBegan(A, Limb.KICK, Limb.KICK, "plain"))
    assert last_choices(strikes, A) == {
        "strikes": [("kick", False), ("fist", True), ("kick", False), ("kick", False), ("art", True)],
        "guards": [("kick", False), ("kick", True), ("kick", True), ("kick", False), ("kick", True)],
    }


def test_a_held_key_never_makes_a_guess(player):
    fight = stage_fight(player, [], rules=["guard"])
    player.key("g")
    player.key("l")
    player.wait(8)
    assert len(fight.match.choices) == 2
