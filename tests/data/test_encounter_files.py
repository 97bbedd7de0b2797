"""Encounter files and the player's own fighters, from the file to the screen and the replay."""

import json
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from dojo_fights.cli import main
from dojo_fights.data import wuxia_content
from dojo_fights.data.encounter_files import EncounterError, load_encounter, save_encounter
from dojo_fights.data.saved_fighters import FIGHTERS, all_fighters, delete_fighter, save_fighter
from dojo_fights.fights.armed import replay
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.system.storage.store import Store
from dojo_rules import RulesError, SeededDice, Side
from dojo_rules.seats import steps as seat_steps
from dojo_rules.wuxia import Fight, read_fighter
from dojo_rules.wuxia.ai import WuxiaAiSeat
from dojo_rules.wuxia.traits import Skill
from tests.modes.court import steps

FERRY = Path(__file__).parents[1] / "cases" / "ferry.json"
LOOK = {"brotherhood": "taj", "face": "masked", "colours": {"top": "gold"}}


def ferry():
    return json.loads(FERRY.read_bytes())


def lan_ke(**changes):
    return read_fighter({**ferry()["entrants"][0]["fighter"], **changes})


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("DOJO_HOME", str(tmp_path))
    return Store(print)


@pytest.fixture
def load(store, tmp_path):
    def load(data):
        (path := tmp_path / "mine.json").write_text(json.dumps(data), encoding="utf-8")
        return load_encounter(path, store)

    return load


def test_the_ferry_is_read_whole(load):
    encounter = load(ferry())
    entrants = encounter.setup.entrants
    assert [one.fighter.name for one in entrants] == ["Lan Ke", "Yan Ling", "Scar Wu", "Scar Wu", "Big Kuo", "Crow"]
    assert (entrants[0].fighter.health, entrants[0].fighter.pool(Skill.MEDICINE)) == (17, 1)
    assert (encounter.title, encounter.setup.ends_at.label, entrants[1].damage) == ("Trouble at the Ferry", "Dying", 20)
    assert len(set(ArmedFightSetup.of(encounter).looks)) == len(entrants)


def test_only_entrants_are_needed_and_names_may_be_spelt_as_people_do(load):
    entrants = [{"side": side, "place": 5, "fighter": " scar  WU"} for side in "AAAAbbbb"]
    encounter = load({"entrants": entrants})
    assert (encounter.setup.ends_at.label, len(set(ArmedFightSetup.of(encounter).looks))) == ("Staggering", 8)
    assert lan_ke(weapons=["Great Sword"], armour="light armour", role="Hero") == lan_ke()


@pytest.mark.parametrize(
    ("number", "change", "cause"),
    [
        (2, {"fighter": "yan-lung"}, "entrant 2: fighter is 'yan-lung', but no fighter has that id or name"),
        (3, {"side": "c"}, "entrant 3 (Scar Wu): side is 'c', but must be one of a, b"),
        (4, {"place": 71}, "entrant 4 (Scar Wu): place is 71"),
        (4, {"place": "far"}, "entrant 4 (Scar Wu): place is 'far'"),
        (6, {"damage": 50}, "entrant 6 (Crow): he cannot start with 50 damage"),
        (6, {"plaec": 1}, "entrant 6 (Crow) has an unknown entry, 'plaec'"),
        (0, {"rank": 9}, "entrant 1 (Lan Ke): fighter: rank is 9"),
        (0, {"skills": {"flying": 2}}, "entrant 1 (Lan Ke): fighter.skills is 'flying'"),
        (0, {"weapons": ["spear"]}, "entrant 1 (Lan Ke): fighter.weapons has 'spear'"),
        (0, {"look": {**LOOK, "face": "fox"}}, "entrant 1 (Lan Ke): look: there is no face 'fox'"),
        (0, {"look": {**LOOK, "face": "child"}}, "entrant 1 (Lan Ke): look has the child's face"),
    ],
)
def test_a_bad_file_names_the_entrant_and_the_field(load, number, change, cause):
    data = ferry()
    (data["entrants"][number - 1] if number else data["entrants"][0]["fighter"]).update(change)
    with pytest.raises(EncounterError, match=r"mine\.json") as refusal:
        load(data)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(("title", "read"), [(None, "Skirmish"), (" ", "Skirmish"), ("A\n👩\u200d🌾", "A 👩\u200d🌾")])
def test_a_title_may_be_blank_or_any_text(load, title, read):
    assert load({**ferry(), "title": title}).title == read


def test_a_spoilt_file_is_refused_in_one_line_or_can_be_fought():
    def holders(data):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield data, key
            if isinstance(item, dict | list):
                yield from holders(item)

    pick, fought = Random(1), 0
    junk = [None, True, -1, 0, 3, 10**40, 1.5, "", "none", "feet", "x\n" * 999, "\ud800", [], [0], {}, {"a": 1}]
    for _ in range(300):
        data = {**ferry(), "people": ["a"], "epilogues": {"a": "Won."}, "escort": {"ward": 1, "goal": 70}}
        data["entrants"][0]["fighter"] |= {"id": "lan", "epithet": "Ox", "look": deepcopy(LOOK), "specialties": {}}
        holder, key = pick.choice(list(holders(data)))
        holder[key] = pick.choice(junk)
        try:
            encounter = wuxia_content.read_encounter(data)
        except RulesError as refusal:
            assert str(refusal).isprintable() and len(str(refusal)) < 400
        else:
            fought += bool(Fight(encounter.setup, SeededDice(1)).prompt and ArmedFightSetup.of(encounter).looks)
    assert 10 < fought < 150


def test_every_encounter_is_saved_as_it_opens(store, tmp_path, load):
    own = replace(load(ferry()), people=tuple(Side), map="village")
    for encounter in (own, replace(own, setup=own.setup.with_rules_as_written()), *wuxia_content.encounters().values()):
        save_encounter(tmp_path / "saved.json", encounter)
        assert load_encounter(tmp_path / "saved.json", store) == replace(encounter, id=wuxia_content.OWN)


def test_a_saved_fighter_is_found_by_id_or_name_even_once_renamed(store, load):
    saved = save_fighter(store, lan_ke(name="蘭可", look=LOOK))
    renamed = save_fighter(store, replace(saved, name="Old Lan"), replacing=saved.id)
    entrants = [{"side": "a", "place": 0, "fighter": saved.id}, {"side": "b", "place": 9, "fighter": "old lan"}]
    assert [one.fighter for one in load({"entrants": entrants}).setup.entrants] == [renamed, renamed]
    assert save_fighter(store, saved).id != saved.id
    with pytest.raises(RulesError, match="a fighter called Iron Hu already"):
        save_fighter(store, lan_ke(name="iron hu"))
    delete_fighter(store, renamed)
    assert [one.name for one in all_fighters(store)[len(wuxia_content.fighters()) :]] == ["蘭可"]


def test_one_damaged_fighter_costs_no_other(store, tmp_path):
    sheet = ferry()["entrants"][0]["fighter"]
    (tmp_path / "fighters.json").write_text(json.dumps({"version": 1, "fighters": [{**sheet, "rank": 0}, sheet]}))
    assert store[FIGHTERS].reload() == (lan_ke(),)
    assert (tmp_path / "fighters.json.damaged-1").exists()


def test_a_replay_carries_its_own_fighters_arena_and_typed_dice(load):
    data = {**ferry(), "map": "village"}
    data["entrants"][0]["fighter"]["look"] = LOOK
    fight_setup = ArmedFightSetup.of(load(data))
    fight = Fight(fight_setup.setup)
    list(seat_steps(fight, dict.fromkeys(Side, WuxiaAiSeat(fight, dice=SeededDice(1)))))
    again = replay.read(json.loads(json.dumps(replay.ArmedReplay(fight_setup, fight).to_data())))
    look = again.card.looks[Side.A]
    assert (look.face, look.ramp("top"), again.fight_setup.arena) == ("masked", "gold", "village")
    assert (again.fight.events, list(again.throws()), again.card.real_dice) == (fight.events, [], True)


@pytest.mark.parametrize("spelt", [float, str, " {}.0".format])
def test_whole_numbers_may_be_written_with_a_point_or_as_text(spelt):
    text = json.dumps({**ferry(), "escort": {"ward": 1, "goal": 70}})
    typed = json.loads(text, parse_int=spelt)
    assert wuxia_content.read_encounter(typed) == wuxia_content.read_encounter(json.loads(text))
    typed["entrants"][1]["place"] = spelt(5.5)
    with pytest.raises(RulesError, match=r"entrant 2 \(Yan Ling\): place .* must be a whole number"):
        wuxia_content.read_encounter(typed)


def test_a_dropped_encounter_is_briefed_and_fought(player):
    player.drop(FERRY)
    player.wait(0.1)
    player.choose("Fight", "Begin")
    court = steps.fight(player)
    assert (court.fight.prompt, court.director.hud.names[0], player.labels()[-1]) == (None, "Lan Ke", "Skirmish")


def test_play_refuses_a_crowd_that_the_stage_cannot_hold_before_it_opens_a_window(store, tmp_path, capsys):
    (path := tmp_path / "crowd.json").write_text(json.dumps({"entrants": ferry()["entrants"] * 3}))
    assert main(["play", "--encounter", str(path)]) == 2
    assert "18 entrants, but the stage holds 12" in capsys.readouterr().err


def test_dropped_fighters_join_the_players_own(player):
    for _ in range(2):
        player.drop(FERRY.parents[1] / "samples" / "fighters.json")
        player.wait(0.1)
        player.choose("Close")
    assert [one.name for one in player.app.store[FIGHTERS].value] == ["Lan Ke"]
