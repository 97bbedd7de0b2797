"""The reference answers in tests/cases/unarmed.json."""

import json

import pytest

from tests import paths

CASES = json.loads((paths.CASES / "unarmed.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES["odds"], ids=lambda case: case["note"])
def test_odds(dojo, case):
    survivor = ["--survivor", case["survivor"]] if case["survivor"] else []
    assert dojo("odds", case["a"], case["b"], *survivor, "--json").json == case["odds"]


@pytest.mark.parametrize("case", CASES["other_odds"], ids=lambda case: case["note"])
def test_odds_with_house_rules_and_special_monks(dojo, case):
    odds = dojo("odds", case["a"], case["b"], *(f"--rule={rule}" for rule in case["rules"]), "--json").json
    assert {side: {limb: odds[side][limb] for limb in limbs} for side, limbs in case["odds"].items()} == case["odds"]


@pytest.mark.parametrize("case", CASES["fights"])
def test_fights(dojo, case):
    dice = ",".join(map(str, case["dice"]))
    assert dojo("fight", case["a"], case["b"], "--dice", dice, "--json").json == case["fight"]


@pytest.mark.parametrize("case", CASES["meets"])
def test_meets(dojo, case):
    teams = [word for side in "ab" for monk in case[side] for word in (f"-{side}", monk)]
    assert dojo("meet", *teams, "--json").json == {"win": case["win"]}


@pytest.mark.parametrize("case", CASES["odds"], ids=lambda case: case["note"])
def test_odds_under_guard(dojo, case):
    survivor = ["--survivor", case["survivor"]] if case["survivor"] else []
    odds = dojo("odds", case["a"], case["b"], *survivor, "--rule=guard", "--json").json
    assert odds["a"]["win"] == case["guard_win_a"]
