import pygame

from dojo_fights.data import characters, mixes
from dojo_fights.data.saved_monks import MONKS
from dojo_rules import Side
from tests.modes.party import steps
from tests.player import Player


def start(player, **terms):
    player.choose("Party", "Blind build")
    steps.set_to(player, **terms)
    player.choose("Start")


def bring(player, place):
    player.choose("Start from another")
    player.click(player.scene.hotspots()[place].rect.center)
    player.choose("Done")


def test_both_build_then_fight_and_nothing_is_saved(player):
    start(player)
    player.choose("Build a new monk", "Paste code")
    player.type("6/5/0/5/0/3/1")
    player.tap("return")
    player.choose("Done")
    bring(player, 4)
    player.choose("Reveal")
    fight = steps.fight(player)
    assert (str(fight.setup.a.monk), fight.setup.b.name) == ("6/5/0/5/0/3/1", "Jin Yao")
    assert list(fight.setup.humans) == list(Side)
    assert player.app.store[MONKS].reload() == ()
    player.choose("Build again")
    assert player.screen_name == "DuelSetup"


def test_the_second_builder_sees_nothing_of_the_first_monk():
    def second_builders_view(place):
        player = Player()
        start(player)
        bring(player, place)
        player.wait(0.3)
        hand_over = pygame.image.tobytes(player.app.screen, "RGB")
        player.choose("Build a new monk")
        return hand_over, player.scene.edited.character, tuple(player.scene.edited.rivals)

    view = second_builders_view(1)
    assert view == second_builders_view(9)
    assert view[2] == characters.built_in()


def test_the_hard_ai_builds_from_the_mix_without_seeing_the_players_monk():
    def rival(place):
        player = Player()
        start(player, Against="The AI", AI="Hard")
        bring(player, place)
        player.choose("Reveal")
        return steps.fight(player).setup.b.monk

    assert rival(0) == rival(7)
    assert rival(0) in dict(mixes.shipped())


def test_a_builder_cannot_change_the_agreed_rules(player):
    start(player, Against="The AI")
    player.choose("Start from another")
    player.tap("return")
    player.choose("House rules", "Read the Guard", "Done", "Done", "Reveal")
    assert not steps.fight(player).match.matchup.guarded
