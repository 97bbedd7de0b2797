"""`dojo wuxia`."""

import json
import shlex
from fractions import Fraction
from pathlib import Path

import pytest

from dojo_fights.cli import main

BLOW = "damage --attack 45 --defence 34 --weapon 15 --armour 10"


@pytest.fixture
def run(capsys):
    def run(line):
        return main(["wuxia", *shlex.split(line)]), *capsys.readouterr()

    return run


@pytest.fixture
def answer(run):
    def answer(line):
        code, out, err = run(f"{line} --json")
        assert (code, err) == (0, "")
        return json.loads(out)

    return answer


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("score 3,3,6,8,0", {"score": 23}),
        ("score ' 3 , 3 6;8,0, '", {"score": 23}),
        ("score " + "9," * 200, {"score": 2009}),
        ("odds 1 1", {"hit": "11/20"}),
        ("odds 1 1 --modifier -9", {"hit": "1/100"}),
        ("odds 5 5 --modifier 1000000", {"hit": "1/1"}),
        (f"{BLOW} --dice 3,3,8 --aura 5 --health 10", {"dice": 3, "damage": 13, "level": "Injured"}),
        (f"{BLOW} --dice 3,3,8 --health 7", {"dice": 3, "damage": 28, "level": "Last Legs"}),
        (f"{BLOW} --dice 3,3,8 --aura 9,9", {"dice": 3, "damage": 0}),
        ("damage --attack 20 --defence 20 --weapon -5 --dice 0", {"dice": 1, "damage": 5}),
        ("damage --attack 19 --defence 20 --weapon 15 --health 10", {"dice": 0, "damage": 0, "level": "Healthy"}),
    ],
)
def test_answers(answer, line, expected):
    assert answer(line) == expected


def test_odds_of_five_dice(answer):
    assert round(float(Fraction(answer("odds 5 5 --modifier 5")["hit"])), 4) == 0.776


def test_a_fight_repeats_and_agrees_with_its_log(answer):
    fight = answer("fight 'WEN  bao' iron-hu --seed 1")
    assert fight == answer("fight wen-bao 'Iron Hu' --seed 1") != answer("fight wen-bao iron-hu --seed 2")
    assert [event["winner"] for event in fight["events"] if event["event"] == "FightDecided"] == [fight["winner"]]
    totals = [event["total"] for event in fight["events"] if event["event"] == "AttackResolved"]
    assert [strike["attack"] for strike in fight["strikes"]] == totals != []


def test_sim(answer):
    assert answer("sim crow lord-yan -n 3 --seed 1") == {"bouts": 3, "wins": {"a": 0, "b": 3}}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("score 3,3,6,8,0", "scores 23"),
        ("odds 5 5", "53.53%"),
        (f"{BLOW} --dice 3,3,8 --aura 5", "13 damage"),
        ("fighters", "Abbot Lu"),
        ("fight crow lord-yan --seed 1", "Lord Yan wins"),
        ("sim crow crow -n 2", "Crow (2)"),
    ],
)
def test_words_for_people(run, line, words):
    code, out, _ = run(line)
    assert code == 0 and words in out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "required"),
        ("score ''", "at least one die"),
        ("score 3,10", "die 2 is '10', but a d10 shows 0 to 9"),
        ("score -1,3", "die 1 is '-1'"),
        ("score 3,,3", "die 2 is missing"),
        ("score " + "1," * 201, "201 dice are too many; the limit is 200"),
        ("odds 0 5", "'0' is not a whole number from 1 to 200"),
        ("odds 5 201", "'201' is not a whole number from 1 to 200"),
        ("odds 5 5 --modifier 1.5", "'1.5' is not a whole number"),
        ("odds 5 " + "9" * 5000, "is not a whole number"),
        (f"{BLOW} --dice 3,3", "a margin of 11 rolls 3 damage dice, but --dice gives 2"),
        ("damage --attack 1 --defence 2 --dice 3", "misses by 1"),
        (f"{BLOW} --dice 3,3,8 --health 0", "--health"),
        ("fight wen-boa iron-hu", "did you mean Wen Bao?"),
        ("fight iron-hu " + "x" * 5000, "fighter B: no fighter is called"),
        ("fight little-dou iron-hu", "Little Dou is a citizen"),
        ("sim crow crow -n 1000001", "from 1 to 1,000,000"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_gets_one_line(run, line, cause):
    code, out, err = run(line)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err and len(err) < 200


FERRY = Path(__file__).parents[1] / "cases" / "ferry.json"


def test_an_encounter_is_fought_saved_and_replayed(answer, tmp_path, capsys):
    fought = answer(f"fight --encounter '{FERRY}' --seed 1 --save '{tmp_path / 'ferry.json'}'")
    assert main(["replay", str(tmp_path / "ferry.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["events"] == fought["events"]
    assert sum(answer(f"sim --encounter '{FERRY}' -n 2 --as-written")["wins"].values()) == 2


def test_as_written_has_no_river(answer):
    log = answer("fight 'Iron Hu' 'Abbot Lu' --seed 1 --as-written")["events"]
    assert {event["play"]["move"] for event in log if "play" in event} == {"keep"}
    assert "dying" in [event.get("status") for event in log]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fight", "name two fighters"),
        ("sim wen-bao -n 1", "name two fighters"),
        (f"fight wen-bao --encounter '{FERRY}'", "in place of the fighters"),
        ("fight --encounter nowhere.json", "nowhere.json: no such file"),
    ],
)
def test_it_takes_two_fighters_or_an_encounter(run, line, cause):
    code, out, err = run(line)
    assert (code, out, cause in err) == (2, "", True)
