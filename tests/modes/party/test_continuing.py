"""Drafts and ring runs are saved like tournaments, and Play again brings the same party back."""

import json
import shutil

import pytest

from dojo_fights.modes.party.draft_run import DRAFT
from dojo_fights.modes.party.ring_runs import KING, SURVIVAL
from dojo_rules import HouseRule, Side
from tests.modes.party import steps
from tests.paths import SAMPLES
from tests.player import Player


def begin(player, mode):
    player.choose("Party", mode)
    if mode == "Survival":
        steps.set_terms(player, seed=0)
        player.tap("return")
    elif mode == "Snake draft":
        steps.set_to(player, Against="The AI", AI="Easy")
        player.choose("Start")
        steps.draft_all(player)
        player.choose("To the meet")
    else:
        steps.set_to(player, Entrants=3, People=2, Crown_at=2)
        player.choose("Start")


def finish(player, mode):
    return steps.meet_to_the_end(player) if mode == "Snake draft" else steps.play_to_the_end(player)


@pytest.mark.parametrize(
    ("mode", "rules"), [("Snake draft", (HouseRule.GUARD,)), ("King of the ring", (HouseRule.CHI,)), ("Survival", ())]
)
def test_quitting_in_mid_bout_changes_nothing(home, mode, rules):
    def start():
        shutil.rmtree(home, ignore_errors=True)
        player = Player()
        player.app.change_settings(rules=rules, tips=False)
        begin(player, mode)
        return player

    unbroken = steps.events(finish(start(), mode))
    player = start()
    while mode == "Snake draft" and player.scene.meet.to_send:
        player.click(player.scene.hotspots()[0].rect.center)
    player.choose("Fight")
    steps.rush(player, lambda: steps.in_a_fight(player))
    fight = player.scene
    while not fight.match.choices:
        steps.strike(player) if fight.asked else player.app.update(0.2)
    decided = [fight] if fight.match.winner else []

    player = Player(seed=99)
    player.choose("Party", mode, "Continue")
    assert steps.events(decided + finish(player, mode)) == unbroken


def test_a_draft_continues_between_picks(player):
    player.choose("Party", "Snake draft", "Start")
    for _ in range(3):
        player.click(player.scene.hotspots()[-1].rect.center)
    before, player = player.scene, Player(seed=99)
    player.choose("Party", "Snake draft", "Continue")
    assert (player.scene.draft.taken, player.scene.characters) == (before.draft.taken, before.characters)


@pytest.mark.parametrize("mode", ["Bracket", "Round robin", "King of the ring"])
def test_play_again_after_continue_has_the_same_party(player, mode):
    def party(lobby):
        return [(each.player, each.who and each.who.name, each.character.name) for each in lobby.entrants]

    player.choose("Party", mode)
    lobby = player.scene
    steps.set_to(player, Entrants=5, People=4, AI="Hard")
    player.choose("Who plays")
    steps.name_players(player, "Sam", "Guest", "Ana", "Guest")
    before = party(lobby)
    player.choose("Start")

    player = Player(seed=99)
    player.choose("Party", mode, "Continue")
    player.scene.way_back()()  # What Play again does.
    player.step()
    assert (sorted(party(player.scene), key=str), player.scene.terms.difficulty.value) == (
        sorted(before, key=str),
        "hard",
    )


def test_play_again_after_continue_has_the_same_monk_in_survival(player):
    player.choose("Party", "Survival")
    player.tap("left", "return")
    player = Player(seed=99)
    player.choose("Party", "Survival", "Continue")
    player.scene.way_back()()
    assert player.scene.chosen(Side.A).name == "Da Fu"


@pytest.mark.parametrize(
    ("slot", "spoil", "cause"),
    [
        (KING, lambda saved: saved["bouts"][0].append("fist"), "after the end"),
        (KING, lambda saved: saved["bouts"].insert(0, []), "before the one before it is over"),
        (SURVIVAL, lambda saved: saved["bouts"][0].insert(0, "bite"), "bite"),
        (DRAFT, lambda saved: saved["picks"].append(7), "the draft is over"),
        (DRAFT, lambda saved: saved["sendings"].append({"side": "a", "monk": 9}), "monk"),
    ],
)
def test_an_impossible_run_is_refused_with_its_cause(slot, spoil, cause):
    saved = json.loads((SAMPLES / slot.filename).read_bytes())
    spoil(saved)
    with pytest.raises(ValueError, match=cause):
        slot.check(saved)
