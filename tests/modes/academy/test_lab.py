from random import Random

import pytest

from dojo_fights.launch import game
from dojo_fights.modes.academy.lab.walkthrough import Walkthrough
from dojo_rules import Bout, ForcedDice, HouseRule, KnockedOut, Limb, Matchup, Monk, Rolled, SeededDice, Side
from tests.modes.academy.steps import knob, push

CRANE, KICKER = Monk(4, 2, 1, 5, 4, 3), Monk(4, 1, 1, 7, 3, 3)


@pytest.fixture
def lab(player):
    player.choose("Academy", "Rules lab")
    return player.scene


def shown_dice(lab):
    return [event.die for event in lab.page.director.hud.events if isinstance(event, Rolled)]


def test_stats_turn_by_keys_pad_and_mouse(player, lab):
    player.tap("g", "g", "right", "f")
    player.button("dpad_right", "y")
    push(player, "Evade")
    assert list(lab.state.matchup.a.stats.values()) == [6, 1, 2, 5, 4, 3, 1, 6]
    assert lab.state.setup.tag(Side.A) == "22/20"


def test_what_the_rules_forbid_is_refused_with_the_rule(player, lab):
    push(player, "Wounds")
    assert lab.state.matchup.a.w == 1 and "(U3)" in lab.complaint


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
    assert "(U2)" in player.scene.complaint
    player.tap("escape", "return")
    player.type("Ada: 1/2/3/4/5/4")
    player.tap("return")
    assert (lab.state.matchup.a, lab.state.names[Side.A]) == (Monk(1, 2, 3, 4, 5, 4), "Ada")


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
    assert figures[:4] == ["U7", "2/9 = 22.2%", "5/18 = 27.8%", "36/71 = 50.7%"]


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
    walk.limb = walk.guard = Limb.KICK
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
    assert lab.state.matchup.a == Monk(4, 0, 1, 7, 4, 3)
    assert lab.state.matchup.win_chance(Side.A) == cell.chance


def test_random_input_breaks_nothing(player, lab):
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
