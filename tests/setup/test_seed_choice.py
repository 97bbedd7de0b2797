import pytest

from dojo_fights.competitions.dojo_tournament import DojoTournament
from tests.modes.party import steps
from tests.player import Player


def begin_tournament(player):
    player.choose("Tournament", "Plain knockout")
    player.tap("return")
    assert isinstance(player.scene.run, DojoTournament)
    return player.scene.run.conditions.seed


@pytest.mark.parametrize(
    "way",
    [
        ["Quick fight"],
        ["Versus"],
        ["Tournament", "Village Cup"],
        ["Tournament", "Plain knockout"],
        ["Campaign"],
        ["Party", "Bracket"],
        ["Party", "Survival"],
        ["Weapons Court", "Tournament", "One player"],
    ],
    ids="/".join,
)
def test_opening_a_screen_and_leaving_it_does_not_shift_the_next_seed(player, way):
    player.choose(*way)
    player.app.home()
    assert begin_tournament(player) == Player().app.next_seed


def test_an_event_uses_its_seed_up(player):
    player.choose("Party", "Bracket")
    steps.type_seed(player, 77)
    player.choose("Start")
    assert player.scene.run.conditions.seed == 77
    player.app.home()
    assert begin_tournament(player) != 77
