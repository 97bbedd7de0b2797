"""Odds against icepool, whole fights, records, loadouts and the commands."""

import json
from fractions import Fraction

import pytest
from icepool import Die

from dojo_fights.cli import main
from dojo_fights.court import content, wording
from dojo_rules import RulesError, SeededDice
from dojo_rules.wuxia import Fight, Loadout, Setup, best_choice, from_data, random_player, to_data
from dojo_rules.wuxia.odds import beats, spread


def oracle(pool, river):
    def best(faces):
        return max(10 * (faces + river).count(face) + face for face in faces + river)

    return Die(range(10)).pool(pool).expand().map(best, star=False)


@pytest.mark.parametrize(("attack", "defence"), [((5, ()), (5, ())), ((1, (7, 7)), (4, (0,))), ((6, (2, 9)), (2, ()))])
def test_odds_match_icepool(attack, defence):
    margin = oracle(*attack) - oracle(*defence)
    for modifier in (-15, 0, 5, 10):
        assert beats(spread(*attack), spread(*defence), modifier) == (margin + modifier >= 0).probability(True)


@pytest.mark.parametrize("name", ["duel", "child", "god-weapon"])
@pytest.mark.parametrize("seed", range(4))
def test_a_fight_ends_has_words_and_replays(name, seed):
    setup, player = content.scenes()[name].setup, random_player(SeededDice(seed, "player")) if seed else best_choice
    fight = Fight(setup, SeededDice(seed))
    while prompt := fight.prompt:
        assert 2 <= len({option.key for option in prompt.options}) == len(prompt.options) <= 9
        assert all(wording.option(option, prompt, fight.now)[0] for option in prompt.options)
        fight.choose(player(setup, fight.now, prompt))
    data, choices, rolls = json.loads(json.dumps([to_data(setup), fight.choices, fight.rolls]))
    again = Fight.replay(from_data(Setup, data), choices, rolls)
    assert again.events == fight.events
    assert fight.winner is not None
    assert any(" win" in (wording.line(event) or "") for event in reversed(fight.events))
    assert sum(wording.line(event) is not None for event in fight.events) > 10


def test_loadouts():
    assert all(not Loadout.of(one.fighter).problems(content.budget()) for one in content.stock())
    greedy = Loadout((content.weapons()["god-weapon"],), None, tuple(content.techniques().values()))
    with pytest.raises(RulesError, match=r"cannot be chosen.*at most 5 techniques.*budget is 20"):
        greedy.equip(content.stock()[0].fighter, content.budget())


def test_commands(capsys):
    def run(line):
        code = main(["wuxia", *line.split(), "--json"])
        return json.loads(capsys.readouterr().out or str(code))

    assert run("score 3,3,6,8,0") == {"score": 23}
    assert round(float(Fraction(run("odds 5 5 --modifier 5")["hit"])), 4) == 0.776
    blow = "damage --attack 45 --defence 34 --weapon 15 --armour 10 --aura 5 --health 10 --dice"
    assert run(f"{blow} 3,3,8") == {"dice": 3, "damage": 13, "level": "Injured"}
    assert run("fight wen-bao iron-hu --seed 1")["events"][-1]["event"] == "SceneEnded"
    assert sum(run("sim wen-bao red-fox -n 3")["wins"].values()) == 3
    assert [run(bad) for bad in (f"{blow} 3,3", "score 3,10", "odds 0 5", "fight nobody iron-hu")] == [2] * 4
