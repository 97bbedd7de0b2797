from dataclasses import replace
from random import Random

import pytest

from dojo_fights.data import wording
from dojo_fights.launch import game
from dojo_fights.modes.academy.lab.walkthrough import Walkthrough
from dojo_rules import Bout, ForcedDice, HouseRule, KnockedOut, Limb, Matchup, Monk, Rolled, SeededDice, Side
from dojo_rules.seats import PersonSeat, restore
from dojo_rules.unarmed.arts import ARTS
from dojo_rules.unarmed.chi import BoutState
from dojo_rules.unarmed.prompts import Question
from tests.modes.academy.steps import knob, push

CRANE, KICKER = Monk(4, 2, 1, 5, 4, 3), Monk(4, 1, 1, 7, 3, 3)


@pytest.fixture
def lab(player):
    player.choose("Academy", "Rules lab")
    return player.scene


def shown_dice(lab):
    return [event.die for event in lab.page.director.hud.events if isinstance(event, Rolled)]


def test_stats_turn_by_keys_pad_and_mouse(player, lab):
    lab.knob_panel.jump_to(knob(player, "Speed:").rect)
    player.tap("g", "g", "right", "f")
    player.button("dpad_right", "y")
    push(player, "Evade")
    assert list(lab.state.matchup.a.stats.values()) == [6, 1, 2, 5, 4, 3, 1, 6]
    assert lab.state.matchup.a.unspent == -2


def test_what_the_rules_forbid_is_refused_in_plain_words(player, lab):
    push(player, "Wounds")
    assert lab.state.matchup.a.w == 1 and lab.complaint == "✗ W is 2, but must be exactly 1"


def test_the_survivor_and_house_rules_are_the_labs_own(player, lab):
    push(player, "Survivor", "Survivor", "Read the Guard")
    assert (lab.state.matchup.survivor, lab.state.matchup.rules) == (Side.B, {HouseRule.GUARD})
    assert player.app.settings.rules == ()


def test_a_monk_can_be_typed_in(player, lab):
    push(player, "Bring in another")
    assert lab.state.matchup.a.name == "Master Pei"
    player.tap("return")
    player.type("9/9/9/9/9/20")
    player.tap("return")
    assert player.scene.complaint.endswith("from 0 to 19")
    player.tap("escape", "return")
    player.type("Ada: 1/2/3/4/5/4")
    player.tap("return")
    assert (str(lab.state.matchup.a), lab.state.names[Side.A]) == ("1/2/3/4/5/4/1", "Ada")


def test_a_line_over_twenty_points_is_taken_as_the_knobs_would_set_it(player, lab):
    push(player, "Bring in another")
    player.tap("return")
    player.type("9/9/9/9/9/9")
    player.tap("return")
    assert lab.state.matchup.a.unspent == -35
    player.tap("return", "return")  # His own line, offered back.
    assert (player.scene, str(lab.state.matchup.a)) == (lab, "9/9/9/9/9/9/1")


def test_the_speed_page_works_the_chance_out(player, lab):
    push(player, "SPEED")
    figures = [figure for _, figure in lab.page.lines]
    assert figures[:4] == ["", "2/9 = 22.2%", "5/18 = 27.8%", "36/71 = 50.7%"]


def test_the_ring_steps_through_set_dice_and_back(player, lab):
    push(player, "STEP", "GO ON", "die to 6", "die to 5")
    player.wait(3, frame=1)
    assert lab.page.director.paused and shown_dice(lab) == [6, 5]
    push(player, "die to 1")
    player.wait(8, frame=1)
    assert lab.page.director.hud.events[-1] == KnockedOut(Side.B) and knob(player, "OVER")
    push(player, "STEP BACK")
    assert lab.page.director.paused and shown_dice(lab) == [6, 5]
    push(player, "die to 6")
    player.wait(8, frame=1)
    assert shown_dice(lab) == [6, 5, 6] and lab.page.walk.position.attacker is Side.B
    push(player, "Toughness")
    assert shown_dice(lab) == []


@pytest.mark.parametrize("rules", [(), ("guard",)])
@pytest.mark.parametrize("seed", range(5))
def test_a_walkthrough_is_the_bout_that_its_dice_make(rules, seed):
    matchup = Matchup(CRANE, KICKER, rules)
    walk, positions = Walkthrough(matchup, SeededDice(seed), SeededDice(seed, "choices")), []
    while not walk.over:
        positions.append(walk.position)
        walk.step()
    bout = Bout(matchup, ForcedDice(face for beat in walk.beats for face in beat.faces))
    for beat in walk.beats:
        if beat.choices:
            bout.strike(*beat.choices)
    assert walk.position.before + walk.position.strike == bout.events and bout.winner is walk.position.winner
    while positions:
        walk.step_back()
        assert walk.position == positions.pop()


def test_a_guarded_limb_takes_a_step_and_no_die():
    walk = Walkthrough(Matchup(CRANE, KICKER, ["guard"], Side.A), ForcedDice([]), SeededDice(1))
    walk.preferred = {Question.STRIKE: Limb.KICK, Question.GUARD: Limb.KICK}
    walk.step()
    walk.step()
    assert walk.position.strike[-1].result == "parried" and walk.position.attacker is Side.B


def test_ten_thousand_bouts_are_rolled(player, lab):
    push(player, "TALLY", "ROLL")
    player.until(lambda: not lab.page.rolling, frame=2)
    tally = lab.page.tally
    assert tally.bouts == tally.lengths.total() == 10_000
    assert tally.wins / 10_000 == pytest.approx(36 / 71, abs=0.02)
    push(player, "Toughness")
    assert lab.page.tally is None


def test_a_cell_of_the_heat_map_sets_the_monks_stats(player, lab):
    push(player, "HEAT MAP", "Up:")
    player.wait(1.5)
    place, cell = next((at, cell) for at, cell in enumerate(lab.page.cells) if (cell.across, cell.up) == (7, 0))
    player.click(lab.page.hotspots(print)[place].rect.center)
    assert str(lab.state.matchup.a) == "4/0/1/7/4/3/1"
    assert lab.state.matchup.win_chance(Side.A) == cell.chance


def test_the_style_is_the_first_choice_and_the_labs_own(player, lab):
    player.tap("return")
    assert lab.state.matchup.has_chi and player.app.settings.rules == ()
    push(player, "Read the Guard")
    assert lab.state.matchup.guarded and "always" in lab.complaint
    push(player, "Classic:")
    assert not lab.state.matchup.rules


def test_every_page_follows_the_chi_and_the_art(player, lab):
    push(player, "Classic:", "Chi:", "Chi:", "Chi:", "His art")
    matchup, state = lab.state.matchup, BoutState(3, 1)
    exact = matchup.win_chance(Side.A, state=state)
    assert (matchup.a.art, lab.state.chi, lab.chance) == ("still-water", state, exact)
    assert exact != matchup.win_chance(Side.A)
    push(player, "SPEED")
    assert lab.page.lines[5][1] == wording.percent(exact)
    push(player, "STEP", "GO ON")
    assert lab.page.walk.position.before[0].state == state
    push(player, "TALLY", "ROLL")
    player.until(lambda: lab.page.tally.bouts > 500, frame=1)
    assert lab.page.tally.wins / lab.page.tally.bouts == pytest.approx(exact, abs=0.05)
    push(player, "HEAT MAP")
    assert len(lab.page.cells) < 12
    player.until(lambda: len(lab.page.cells) == 144, frame=1 / 60)
    assert next(cell.chance for cell in lab.page.cells if cell.matchup == matchup) == exact


def test_a_second_breath_is_a_step_of_its_own_and_can_be_taken_back(player, lab):
    push(player, "Classic:", "STEP", "GO ON", "Strike:", "Guard:", "Guard:", "Breath:", "die to 1", "die to 6")
    player.wait(4, frame=1)
    assert shown_dice(lab) == [1, 6] and lab.page.director.hud.state.chi_a == 0
    push(player, "STEP BACK")
    assert shown_dice(lab) == [1] and lab.page.director.hud.state.chi_a == 1
    push(player, "Breath:", "GO ON")
    player.wait(4, frame=1)
    assert lab.page.director.hud.events[-1].result == "missed" and lab.page.director.hud.state.chi_a == 1


@pytest.mark.parametrize("art", ARTS)
def test_an_arcade_walkthrough_is_a_real_bout_forwards_and_back(art):
    matchup, state = Matchup(replace(CRANE, art=art), KICKER, ["chi"]), BoutState(3, 2)
    walk, positions = Walkthrough(matchup, SeededDice(2), SeededDice(2, "choices"), state), []
    walk.preferred[Question.STRIKE] = "art"
    while not walk.over:
        positions.append(walk.position)
        walk.step()
    bout = Bout(matchup, ForcedDice(face for beat in walk.beats for face in beat.faces), state=state)
    restore(bout, dict.fromkeys(Side, PersonSeat()), (key for beat in walk.beats for key in beat.choices))
    assert walk.position.before + walk.position.strike == bout.events
    assert any(getattr(event, "art", None) for event in bout.events)
    while positions:
        walk.step_back()
        assert walk.position == positions.pop()


@pytest.mark.parametrize("arcade", [False, True])
def test_random_input_breaks_nothing(player, lab, arcade):
    push(player, *["Classic:"] * arcade)
    random = Random(4)
    for _ in range(250):
        if player.scene is not lab:
            player.tap("escape")
        elif random.random() < 0.5:
            player.click(random.choice(lab.hotspots()).rect.center)
        else:
            player.tap(random.choice(["up", "down", "left", "right", "return", "f", "g", "tab"]))
    assert lab in player.app.scenes


@pytest.mark.parametrize(
    ("monks", "names"), [((), ["Li Shan", "Hei Xiong"]), (("da fu", "4/1/1/7/3/3"), ["Da Fu", "Monk B"])]
)
def test_dojo_demo_opens_the_lab(player, dojo, monkeypatch, monks, names):
    monkeypatch.setattr(game, "launch", lambda seed, first: first(player.app))
    assert dojo("demo", *monks).code == 0
    assert list(player.scene.state.names.values()) == names


@pytest.mark.parametrize(("monks", "cause"), [(["Da Fu"], "monk B is missing"), (["Da Fu", "9/9/9/9/9/9"], "(U2)")])
def test_dojo_demo_names_bad_input(dojo, monks, cause):
    result = dojo("demo", *monks)
    assert result.code == 2 and cause in result.err
