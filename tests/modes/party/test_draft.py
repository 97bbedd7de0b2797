import pygame
import pytest

from dojo_fights.modes.party.draft_screen import TILES
from dojo_rules import Opening, Side
from tests.modes.party import steps
from tests.player import Player


def start(player, seed=5, **terms):
    player.choose("Party", "Snake draft")
    if "Start afresh" in player.labels():
        player.choose("Start afresh")
    steps.set_to(player, **terms)
    steps.type_seed(player, seed)
    player.choose("Start")
    return player.scene


def to_the_meet(player, **terms):
    start(player, **terms)
    steps.draft_all(player)
    player.choose("To the meet")
    return player.scene


def test_two_people_draft_in_snake_order_each_with_his_own_keys(player):
    draft, takers = start(player).draft, []
    keys = {Side.A: "f", Side.B: "return"}
    while side := draft.to_take:
        left = len(draft.available)
        player.tap(keys[side.other])
        assert len(draft.available) == left
        player.tap(keys[side])
        takers.append(side)
    first = takers[0]
    assert takers == [first, first.other, first.other, first, first, first.other]
    assert sorted(draft.taken[Side.A] + draft.taken[Side.B]) == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("terms", [{}, {"Against": "The AI", "AI": "Hard", "Read_the_Guard": "On"}])
def test_the_meet_is_fought_until_a_team_has_nobody_left(player, terms):
    scene = to_the_meet(player, **terms)
    fights = steps.meet_to_the_end(player)
    winner = scene.meet.winner
    assert [fight.match.winner for fight in fights].count(winner) == 3
    assert [fight.match.matchup.survivor for fight in fights] == [None] + [f.match.winner for f in fights[:-1]]
    for bout in steps.events(fights[1:]):
        assert bout[0].why is not Opening.ROLL
    player.choose("Ceremony", "Play again")
    assert player.screen_name == "DuelSetup"


def test_a_shared_seed_gives_the_same_draft_and_the_same_dice():
    def play(launch_seed, seed):
        player = Player(launch_seed)
        scene = start(player, seed, Against="The AI", AI="Easy")
        steps.draft_all(player)
        player.choose("To the meet")
        return [(c.name, c.monk) for c in scene.characters], steps.events(steps.meet_to_the_end(player))

    assert play(1, 31) == play(2, 31)
    other = start(Player(1), 32)
    assert [(c.name, c.monk) for c in other.characters] != play(1, 31)[0]


def test_nothing_on_screen_or_in_sound_gives_a_lead_away(monkeypatch):
    def after(key):
        player, sounds = Player(), []
        scene = to_the_meet(player)
        monkeypatch.setattr(player.app.audio, "play", lambda *sound: sounds.append(sound))
        player.tap(key)
        player.wait(0.3)
        seen = pygame.image.tobytes(player.app.screen, "RGB"), list(sounds)
        player.tap("down")
        return seen, (scene.meet.in_ring(Side.A), scene.meet.in_ring(Side.B))

    outcomes = [after(key) for key in "wds"]
    assert [leads for _, leads in outcomes] == [(0, 2), (1, 2), (2, 2)]
    assert all(seen == outcomes[0][0] for seen, _ in outcomes)


def test_a_monk_who_is_taken_cannot_be_taken_again(player):
    draft = start(player).draft
    player.click(TILES[3].center)
    player.click(TILES[3].center)
    assert len(draft.available) == 7


def test_saved_monks_can_be_drafted(player):
    steps.save_monks(player, ["One", "Two"])
    steps.save_monks(player, ["Eel"], ev=2)
    names = [character.name for character in start(player, Pool="Saved monks").characters]
    assert sorted(names[:2]) == ["One", "Two"]
    assert len(set(names) - {"Eel"}) == 8


def test_a_pad_alone_drafts_and_fights_the_meet(player):
    player.choose("Party")
    player.button("dpad_down", "a", "dpad_down", "a", "dpad_up", "a")
    meets = []
    for _ in range(500):
        if player.screen_name == "CeremonyScene":
            break
        meets += [player.scene.meet] if player.screen_name == "MeetScene" else []
        player.button("y" if steps.in_a_fight(player) else "a")
        player.app.update(4)
    assert meets[-1].winner is not None
    assert {e.limb for bout in meets[-1].bouts for e in bout.events if getattr(e, "by", None) is Side.A} == {"kick"}
