import json

import pytest

from tests.paths import CASES

CHI = ("--rule", "chi", "--json")


@pytest.mark.parametrize("case", json.loads((CASES / "chi.json").read_text(encoding="utf-8")))
def test_odds_are_a_decimal_in_a_string(dojo, case):
    survivor = ("--survivor", case["survivor"]) if case["survivor"] else ()
    assert dojo("odds", case["a"], case["b"], *survivor, *CHI).json["a"]["win"] == f"{case['win_a']:.10f}"


def test_a_monk_named_by_his_name_has_his_own_art(dojo):
    named, bare = (dojo("odds", monk, "3/4/4/3/2/3/1", *CHI).json["a"] for monk in ("Li Shan", "4/2/1/5/4/3/1"))
    assert (named["art"]["id"], bare["art"]["id"]) == ("rising-crane", "plain") and named["win"] != bare["win"]


def test_a_meet_of_one_is_a_bout(dojo):
    assert dojo("meet", "-a", "4/2/1/5/4/3/1", "-b", "3/4/4/3/2/3/1", *CHI).json == {"win": "0.4574638776"}


def test_fights_tell_of_chi_and_replay_the_same(dojo, tmp_path):
    strikes = []
    for seed in range(8):
        fought = dojo("fight", "Gao Feng", "Hei Xiong", "--seed", seed, "--save", tmp_path / "fight.json", *CHI).json
        assert dojo("replay", tmp_path / "fight.json", "--json").json == fought
        strikes += fought["strikes"]
    assert {strike["art"] for strike in strikes} == {None, "hundred-hands", "black-bear"}
    assert {roll for strike in strikes for roll in strike["rerolls"]} >= {"wound", "evade"}
    assert {strike["chi"]["a"] for strike in strikes} >= {0, 1, 2}


def test_sim_rolls_what_odds_says(dojo):
    wins = dojo("sim", "4/2/1/5/4/3/1", "4/1/1/3/7/3/1", "-n", 1000, "--seed", 1, *CHI).json["wins"]
    assert abs(wins["a"] - 643) < 45


@pytest.mark.parametrize("command", [("counter", "Li Shan", "--top", 2), ("solve", "--shipped")])
def test_searches_use_plain_guard_and_say_so(dojo, command):
    with_chi, with_guard = dojo(*command, *CHI), dojo(*command, "--rule", "guard", "--json")
    monks = [[entry["monk"] for entry in next(iter(each.json.values()))] for each in (with_chi, with_guard)]
    assert monks[0] == monks[1] and "plain `guard`" in with_chi.err


def test_given_dice_are_refused(dojo):
    assert dojo("fight", "Li Shan", "Bo Tan", "--dice", "1,2", *CHI).code == 2
