"""The fighter editor, the list of fighters, and saved fighters in the court's other screens."""

from dataclasses import replace

import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.data.saved_fighters import FIGHTERS
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_fights.modes.court.editor.own_fighters import plain_swordsman
from dojo_fights.modes.court.fighter_list_screen import FighterListScene
from dojo_fights.modes.court.select_screen import open_select
from dojo_fights.system.storage.store import Store
from dojo_rules import SeededDice
from dojo_rules.wuxia.traits import Colour, Skill
from tests.modes.court import steps
from tests.modes.court.making import choose_row, go_to, name, pick, row, step, tap


def on_disk():
    return Store(pytest.fail)[FIGHTERS].value


@pytest.fixture
def editor(player):
    player.app.push(FighterListScene(player.app))
    tap(player, "return")
    name(player, "Mei")
    return player.scene


def test_every_change_is_on_disk_at_once_and_the_command_finds_it(player, editor, dojo):
    choose_row(player, "Known as")
    name(player, "The Reed")
    step(player, "Face", 1)
    player.click(row(player, "Top").picks(editor.menu.rects[player.labels().index("Top")])[6][0].center)
    tap(player, "tab")
    step(player, "Rank", -1)
    step(player, "Speed", 2)
    step(player, "Melee", 1)
    assert row(player, "Melee").note == "5 + 1 Speed = 6 dice"
    step(player, "Dodge", 1)
    assert "With 5 dice, 70% of rolls reach 20" in row(player, "Dodge").hint
    tap(player, "tab")
    choose_row(player, "Long Sword", "Heavy Armour", "Sabre")
    step(player, "Sabre", 2)
    assert row(player, "Sabre").note == "✓ Carried: 7 dice"
    tap(player, "tab")
    choose_row(player, "Darting Swallow")

    (mei,) = on_disk()
    assert (mei.name, mei.epithet, mei.rank, mei.health, mei.look.ramp("top")) == ("Mei", "The Reed", 3, 17, "jade")
    assert (mei.attributes[Colour.CRIMSON], mei.skills[Skill.MELEE], mei.specialties) == (5, 5, {"sabre": 2})
    assert [item.id for item in (*mei.weapons, mei.armour, *mei.techniques)] == ["sabre", "heavy", "darting-swallow"]
    player.step()
    assert (editor._preview.actor.drawn, editor._preview.actor.armour) == (("sabre",), "heavy")
    assert "Mei" in dojo("wuxia", "fighters").out
    assert dojo("wuxia", "fight", "mei", "Crow", "--seed", 1, "--json").json["winner"] in "ab"


def test_what_is_not_allowed_is_explained_and_changes_nothing(player, editor):
    choose_row(player, "Name")
    for text, complaint in (("iron  HU", "There is a fighter called Iron Hu already."), ("\u200b", "needs a name")):
        player.scene.text = ""
        name(player, text)
        assert complaint in player.scene.complaint
    tap(player, "escape", "tab")
    for label, by, refusal in (
        ("Rank", 2, "Rank 5 is the lowest."),
        ("Might", -3, "An attribute runs from 1 to 10."),
        ("Melee", 7, "A skill runs from 0 to 10."),
    ):
        step(player, label, by)
        assert editor.menu.refusal == refusal
    tap(player, "pagedown", "pagedown")
    assert row(player, "Charging Ox").warning == "It costs 2 jade chi and Mei has 1, so it is of no use."
    assert row(player, "Heron Eye").warning == "Mei carries no weapon that takes Ranged kung fu."
    assert row(player, "Darting Swallow").warning == ""
    (mei,) = on_disk()
    assert (mei.name, mei.rank, mei.attributes[Colour.JADE], mei.skills[Skill.MELEE]) == ("Mei", 5, 1, 10)


def test_only_a_citizen_can_be_a_child_and_a_pad_can_undo_it_all(player, editor):
    made = on_disk()
    player.button("leftshoulder", "dpad_left")
    tap(player, "pageup")
    go_to(player, "Face")
    while row(player, "Face").value != "Child":
        tap(player, "left")
    player.button("leftshoulder", "dpad_right")
    assert (on_disk()[0].role, editor.menu.refusal.split(";")[0]) == ("citizen", "A child can only be a citizen")
    while editor.edited.can_undo:
        player.button("y")
    assert on_disk() == made


def test_a_shipped_fighter_is_copied_renamed_and_deleted(player):
    player.app.push(FighterListScene(player.app))
    pick(player, "Iron Hu")
    assert player.labels() == ["Copy", "Back"]
    player.choose("Copy", "Done")
    hu = wuxia_content.fighters()["iron-hu"]
    assert on_disk() == (replace(hu, id="iron-hu-2", name="Iron Hu 2"),)
    choose_row(player, "Name")
    name(player, "Tin Hu")
    tap(player, "escape", "return")
    assert on_disk() == (replace(hu, id="iron-hu-2", name="Tin Hu"),)
    player.choose("Delete", "Stay")
    assert len(on_disk()) == 1
    tap(player, "return")
    player.choose("Delete", "Delete")
    assert (on_disk(), player.scene.fighter.name) == ((), "Wen Bao")


def test_the_select_screen_scrolls_to_every_saved_fighter_who_can_fight(player):
    own = [replace(plain_swordsman(), id=f"no-{number}", name=f"No {number}") for number in range(20)]
    child = replace(wuxia_content.fighters()["little-dou"], id="tot", name="Tot")
    player.app.store[FIGHTERS].save((child, *own))
    picked = []
    open_select(player.app, "Duel", picked.extend, people=1, ai_rival=True)
    assert "Tot" not in player.labels()
    player.click((622, 60))
    player.choose("No 10")
    tap(player, *["right"] * 8, "return")
    assert picked == [own[10], own[19]]


def test_a_saved_fighter_wins_no_cup(player):
    giant = replace(plain_swordsman(), id="giant", name="Giant", rank=1, skills=dict.fromkeys(Skill, 10))
    player.app.store[FIGHTERS].save((giant,))
    steps.enter(player, "Duel", "One player", "Giant")
    player.app.dice = SeededDice(1)
    player.choose("Tie Niu")
    assert (steps.fight(player).fight.winner, player.app.store[PREFERENCES].value.won) == ("a", ())
