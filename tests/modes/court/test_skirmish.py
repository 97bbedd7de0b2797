"""Setting up, saving and opening a skirmish."""

import json
from dataclasses import replace

import pygame
import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.data.encounter_files import load_encounter, own_folder, own_path, save_encounter
from dojo_fights.data.saved_fighters import FIGHTERS
from dojo_fights.modes.court.mode import open_skirmish
from dojo_fights.modes.court.skirmish.draft import SkirmishDraft, own_copy, two_a_side
from dojo_fights.replays import replay_store
from dojo_fights.system.storage.store import Store
from dojo_fights.ui.menu import neighbour
from dojo_rules import RulesError, Side
from dojo_rules.wuxia.setup import Escort
from dojo_rules.wuxia.traits import Level
from tests.modes.court import steps
from tests.modes.court.making import CASES, choose_row, name, step, tap

FERRY = CASES / "ferry.json"
CROW = wuxia_content.fighters()["crow"]


def child():
    return SkirmishDraft(own_copy(wuxia_content.encounters()["child"]))


@pytest.fixture
def skirmish(player):
    open_skirmish(player.app, two_a_side())
    return player.scene


def test_guards_and_the_escort_follow_their_ward_when_others_leave():
    draft = child()
    draft.remove(1)
    assert (draft.setup.entrants[0].wards, draft.setup.escort) == ((1,), Escort(1, 70))
    draft.change_sides(1)
    assert draft.setup.entrants[0].wards == ()
    draft.undo()
    draft.remove(1)
    assert (draft.setup.entrants[0].wards, draft.setup.escort) == ((), None)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda draft: draft.place(0, 71), "runs from 0 to 70 yards"),
        (lambda draft: draft.place(2, 70), "starts at the goal"),
        (lambda draft: draft.hurt(2, 15), "leave Little Dou Staggering"),
        (lambda draft: draft.hurt(2, -1), "unhurt already"),
        (lambda draft: (draft.hurt(2, 10), draft.end_at(Level.WOUNDED)), "Little Dou starts with 10 damage"),
        (lambda draft: (draft.toggle_as_written(), draft.end_at(Level.WOUNDED)), "goes on to Dying"),
        (lambda draft: (draft.remove(0), draft.remove(0)), "not a citizen"),
        (lambda draft: [draft.add(CROW, Side.B) for _ in range(7)], "the stage holds 12"),
    ],
)
def test_a_change_that_would_spoil_the_fight_is_refused(change, why):
    with pytest.raises(RulesError, match=why):
        change(child())


def test_the_preset_can_be_left_again_and_keeps_the_wounded_in_the_fight():
    draft = child()
    draft.toggle_as_written()
    draft.toggle_as_written()
    assert not draft.unsaved
    draft.toggle_as_written()
    draft.hurt(2, 15)
    draft.toggle_as_written()
    assert draft.setup.ends_at is Level.LAST_LEGS


@pytest.mark.parametrize("scene", wuxia_content.encounters())
def test_a_shipped_scene_comes_back_from_its_file_whole(scene):
    encounter, path = own_copy(wuxia_content.encounters()[scene]), own_path(scene)
    save_encounter(path, encounter)
    assert load_encounter(path, Store(pytest.fail)) == encounter


@pytest.mark.parametrize(("typed", "file"), [("../../Up", "up"), ("渡口 A.json", "渡口-a"), ("C:\\x", "c-x")])
def test_a_typed_name_stays_in_the_folder(typed, file):
    assert own_path(typed) == own_folder() / f"{file}.json"


def test_a_file_that_an_editor_saved_as_utf_16_can_be_saved_over(tmp_path):
    (path := tmp_path / "wide.json").write_text(FERRY.read_text(), encoding="utf-16")
    save_encounter(path, two_a_side())
    assert load_encounter(path, Store(pytest.fail)) == two_a_side()


def test_all_that_the_screen_sets_is_saved_and_opened_again(player, skirmish):
    player.choose("Orange side", "Blue side", "Wen Bao")
    player.click((40 + 8 * 33, 282))
    step(player, "Damage", 2)
    tap(player, "return")
    choose_row(player, "Weapons", "Advantage", "Guards")
    player.choose("Yan Ling", "Done")
    step(player, "Escort to", -1)
    choose_row(player, "Add a twin", "Change the sheet")
    choose_row(player, "Name")
    name(player, "Wen's Double")
    tap(player, "escape", "escape")
    player.choose("Terms")
    step(player, "Ends at", -1)
    step(player, "Music", 1)
    player.choose("Done", "Story")
    for label, text in (("Title", "Été à 渡口"), ("Briefing", 'Say "hi" {0}.'), ("If blue wins", "Alas.")):
        choose_row(player, label)
        name(player, text)
    tap(player, "escape")
    player.choose("Save", "Done")

    saved = json.loads((own_folder() / "été-à-渡口.json").read_text(encoding="utf-8"))
    first, *_, twin = saved.pop("entrants")
    assert saved == {
        "title": "Été à 渡口",
        "story": 'Say "hi" {0}.',
        "music": "final",
        "people": ["b"],
        "epilogues": {"b": "Alas."},
        "ends_at": "wounded",
        "escort": {"ward": 0, "goal": 70},
    }
    advantages = [{"label": "an advantage", "value": 5}]
    placed = {"side": "a", "place": 33, "sheathed": True, "damage": 15, "wards": [1], "advantages": advantages}
    assert (first, twin["fighter"]["name"], twin["place"]) == ({"fighter": "wen-bao", **placed}, "Wen's Double", 5)
    made = skirmish.draft.encounter
    player.drop(FERRY)
    player.choose("Open")
    tap(player, "return")
    assert (player.scene, skirmish.draft.encounter) == (skirmish, made)


def test_changes_are_not_lost_to_leaving_a_drop_closing_or_a_failed_save(player, skirmish, home):
    player.choose("Blue side")
    for leave in (lambda: tap(player, "escape"), lambda: player.drop(FERRY), lambda: player.post(pygame.QUIT)):
        leave()
        player.step()
        player.choose("Stay")
    home.mkdir(exist_ok=True)
    own_folder().write_text("in the way")
    tap(player, "escape")
    player.choose("Save", "Done", "Close")
    assert (player.scene, skirmish.draft.unsaved, player.app.running) == (skirmish, True, True)
    own_folder().unlink()
    save_encounter(own_path("Skirmish"), child().encounter)
    tap(player, "escape")
    player.choose("Save", "Done", "Stay")
    assert load_encounter(own_path("Skirmish"), player.app.store).title == "The Child"
    tap(player, "escape")
    player.choose("Save", "Done", "Replace")
    assert player.screen_name == "TitleScene"
    assert load_encounter(own_path("Skirmish"), player.app.store).people == tuple(Side)


def test_a_bad_file_in_the_list_names_the_entrant_and_the_field(player, skirmish):
    own_folder().mkdir(parents=True)
    own_path("bad").write_text(FERRY.read_text().replace('"place": 45', '"place": 450'))
    player.choose("Open")
    tap(player, "return")
    assert player.scene.in_focus == "entrant 5 (Big Kuo): place is 450, off a lane of 70 yards"
    player.tap("g")
    player.choose("Delete")
    assert list(own_folder().iterdir()) == []


@pytest.mark.parametrize("ours", [0, 4, 8])
def test_the_arrows_reach_everything_on_a_full_stage(player, skirmish, ours):
    for newcomer in range(8):
        skirmish.draft.add(CROW, Side.A if newcomer < ours else Side.B)
    player.step()
    rects, reached = skirmish.menu.rects, [0]
    for place in reached:
        reached += {neighbour(rects, place, *way) for way in ((0, 1), (0, -1), (1, 0), (-1, 0))} - {*reached}
    assert len(reached) == len(rects) == 5 + 12 + 4


def test_a_fighter_from_the_editor_fights_at_the_ferry_with_typed_dice_and_is_replayed(player, dojo):
    player.drop(FERRY)
    player.choose("Add to orange")
    tap(player, "return")
    name(player, "Mei")
    tap(player, "tab")
    step(player, "Melee", 4)
    tap(player, "escape", "return")
    (mei,) = player.app.store[FIGHTERS].value
    player.choose("Terms", "Dice", "Done", "Fight", "Begin")
    fight = steps.roll_at_table(player).fight
    assert (fight.typed, fight.prompt, fight.setup.entrants[6].fighter) == (True, None, mei)
    assert any(getattr(event, "who", None) == 6 and type(event).__name__ == "AttackResolved" for event in fight.events)

    player.app.store[FIGHTERS].save((replace(mei, name="Somebody Else"),))
    (kept,) = replay_store.entries(player.app.store)
    assert dojo("replay", kept.path, "--json").json["winner"] == fight.winner
    player.drop(kept.path)
    replayed = player.scene.replay
    assert (replayed.fight.events, replayed.card.real_dice) == (fight.events, True)
    assert replayed.fight_setup.looks[6].face == mei.look.face
