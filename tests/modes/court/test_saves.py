"""Loadouts and the tournament, across launches."""

import json
import shutil
from dataclasses import replace
from functools import cache

import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.preferences import PREFERENCES, Preferences, SavedLoadout, Topic
from dojo_fights.modes.court.knockout import TOURNAMENT, Knockout, draw_lots
from dojo_fights.system.storage.store import Store
from dojo_rules.wuxia import play_out
from tests.modes.court import steps
from tests.paths import SAMPLES
from tests.player import Player

WEN_BAO = wuxia_content.characters()["wen-bao"].fighter


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def test_a_loadout_is_saved_and_worn_by_the_player_alone(player):
    steps.enter(player, "Loadouts", "long sword", "sabre", "light armour", "Cloud Step", "Reed Fence", "Done")
    mine, theirs = (one.fighter for one in steps.start_duel(Player(), "Wen Bao", "Wen Bao").fight.setup.entrants)
    assert ([weapon.id for weapon in mine.weapons], mine.armour.id) == (["sabre"], "light")
    assert mine.techniques[-1].id == "reed-fence"
    assert theirs == WEN_BAO


def test_the_budget_refuses_and_standard_restores(player):
    steps.enter(player, "Loadouts", "great sword")
    assert player.scene.fighter == WEN_BAO
    assert "Heaven's Edge" not in player.labels()
    player.choose("long sword")
    assert player.scene.fighter.weapons == ()
    player.choose("Standard")
    assert player.scene.fighter == WEN_BAO


def test_a_story_takes_the_loadout_made_at_its_briefing(player):
    steps.enter(player, "Weapon of the Gods", "Loadouts", "long sword", "Done", "Begin")
    assert player.scene.fight.setup.entrants[0].fighter.weapons == ()


def test_a_kit_that_the_budget_no_longer_allows_gives_way_to_the_standard_one():
    assert Preferences({"wen-bao": SavedLoadout(("god-weapon",), None, ())}).armed(WEN_BAO) == WEN_BAO


def test_a_tournament_resumes_at_the_very_prompt(player):
    steps.enter(player, "Tournament", "One player", "Wen Bao")
    while player.labels()[0] == "Skip AI matches":
        player.choose("Skip AI matches")
        steps.await_bracket(player)
    player.choose("Fight")
    left = steps.fight(player, until=lambda court: court.fight.now.round == 3)
    again = Player(seed=9)
    steps.enter(again, "Tournament", "Continue", "Resume")
    steps.await_prompt(again)
    assert again.scene.fight.prompt == left.fight.prompt
    assert again.scene.director.hud.now == left.director.hud.now


def test_a_tournament_that_another_copy_has_overtaken_is_not_called_saved(player):
    player.app.store[TOURNAMENT].save(draw_lots(1, [WEN_BAO]))
    steps.enter(player, "Tournament", "Continue")
    while player.labels()[0] == "Skip AI matches":
        player.choose("Skip AI matches")
        steps.await_bracket(player)
    assert "is saved" in player.scene.leaving_costs
    bracket = player.scene
    player.choose("Fight")
    Store(print)[TOURNAMENT].save(draw_lots(2, [WEN_BAO]))
    court = steps.fight(player, until=lambda court: court.fight.now.round == 2)
    assert "could not be saved" in court.leaving_costs
    player.app.back_to(bracket)
    assert "could not be saved" in player.scene.leaving_costs


def test_a_tournament_is_not_called_saved_over_a_newer_file(player, home):
    home.mkdir(exist_ok=True)
    (home / TOURNAMENT.filename).write_text('{"version": 99}', encoding="utf-8")
    steps.enter(player, "Tournament", "One player", "Wen Bao")
    assert "could not be saved" in player.scene.leaving_costs


def test_continue_takes_the_tournament_as_it_is_when_pressed(player):
    player.app.store[TOURNAMENT].save(draw_lots(1, [WEN_BAO]))
    steps.enter(player, "Tournament")
    other = Store(print)[TOURNAMENT]
    other.save(draw_lots(2, [WEN_BAO]))
    player.choose("Continue")
    assert player.scene.run.progress.seed == 2
    player.tap("escape")
    player.choose("Leave")
    player.choose("Tournament")
    assert other.save(None)
    player.choose("Continue")
    assert player.labels() == ["One player", "Two players", "Terms"]


def test_the_child_cannot_be_entered_in_a_tournament():
    progress = draw_lots(1, [WEN_BAO])
    child = next(one.fighter for one in wuxia_content.characters().values() if one.look.face == "child")
    with pytest.raises(ValueError, match="side"):
        TOURNAMENT.read(TOURNAMENT.write(replace(progress, entrants=(*progress.entrants[:-1], child))))


@cache
def winning_draw():
    for seed in range(100):
        knockout = Knockout(draw_lots(seed, [WEN_BAO]))
        while tie := knockout.next_tie:
            knockout.record(tie, play_out(knockout.fight(tie)))
        if knockout.tournament.champion in knockout.progress.players:
            return draw_lots(seed, [WEN_BAO])
    raise AssertionError("no draw is won")


@pytest.mark.parametrize(("policy", "won"), [(steps.best, ("tournament",)), (steps.idle, ())])
def test_a_tournament_is_played_to_its_ceremony(player, policy, won):
    player.app.store[TOURNAMENT].save(winning_draw())
    player.app.store[PREFERENCES].save(Preferences(automatic=tuple({*Topic} - {Topic.ACTION})))
    steps.enter(player, "Tournament", "Continue")
    steps.finish_tournament(player, policy)
    player.choose("Ceremony")
    assert player.screen_name == "ArmedCeremonyScene"
    entrant = next(one for one in winning_draw().entrants if one.name == player.scene.honours.champion.name)
    assert player.scene._champion.carried == tuple(weapon.id for weapon in entrant.weapons)
    assert player.app.store[PREFERENCES].reload().won == won
    assert player.app.store[TOURNAMENT].reload() is None
    player.choose("Weapons Court")
    assert player.screen_name == "CourtMenuScene"


def test_two_players_keep_their_sides_when_they_meet():
    knockout = Knockout(replace(draw_lots(1, [WEN_BAO, WEN_BAO]), players=(2, 1)))
    tie = next(tie for tie in knockout.tournament.stages[0] if set(tie.entrants.values()) == {1, 2})
    assert knockout.corners(tie) == {"a": 2, "b": 1}


def test_the_samples_open_whole(player, home):
    home.mkdir(exist_ok=True)
    for name in ("court.json", "court-tournament.json"):
        shutil.copy(SAMPLES / name, home)
    kit = SavedLoadout(("sabre", "iron-balls"), "light", ("heron-eye",))
    assert player.app.store[PREFERENCES].reload() == Preferences({"wen-bao": kit}, (Topic.AURA,), ("child",))
    progress = player.app.store[TOURNAMENT].reload()
    assert TOURNAMENT.write(progress) == {
        **sample("court-tournament.json"),
        "version": 2,
        "at_table": [],
        "real_dice": False,
    }
    knockout = Knockout(progress)
    assert knockout.fight(knockout.next_tie).now.round == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": [9]}, "one or two players"),
        ({"winners": ["a"] * 6}, "more results than ties"),
        ({"choices": ["dance"]}, "'dance' is not on offer"),
        ({"entrants": []}, "one or two players"),
        ({"seed": "x"}, "seed"),
    ],
)
def test_a_damaged_tournament_is_refused_with_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        TOURNAMENT.read({**sample("court-tournament.json"), **change})


def test_unknown_gear_is_refused_with_its_name():
    data = sample("court.json")
    data["kits"]["wen-bao"]["weapons"] = ["spoon"]
    with pytest.raises(ValueError, match="no weapon 'spoon'"):
        PREFERENCES.read(data)
