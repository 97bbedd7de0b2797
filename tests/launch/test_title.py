from dojo_fights.launch.entry_points import MODES
from dojo_fights.launch.title_menu import ENTRIES


def test_the_three_uses_stand_beside_quick_fight(player):
    assert player.labels()[:4] == ["Quick fight", "Tournament", "Versus", "Learn the rules"]


def test_every_entry_names_a_mode():
    assert {entry.mode for entry in ENTRIES} <= set(MODES)


def test_back_closes_a_group_before_it_offers_to_quit(player):
    leading = player.labels()
    player.choose("More games")
    assert "Campaign" in player.labels()
    player.tap("escape")
    assert (player.screen_name, player.labels()) == ("TitleScene", leading)
    player.tap("escape")
    assert player.labels() == ["Stay", "Quit game"]


def test_a_grouped_mode_is_reached_by_pad(player):
    player.button(*["dpad_down"] * 4, "dpad_left", "a", "dpad_down", "a")
    assert player.screen_name == "PartyScene"
