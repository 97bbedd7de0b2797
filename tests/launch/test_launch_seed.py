import pytest

from tests.modes.party import steps
from tests.player import Player


@pytest.mark.parametrize(
    "path", [("Tournament", "Plain knockout"), ("Party", "King of the ring"), ("Party", "Survival")]
)
def test_the_seed_of_a_launch_repeats_a_mode(path):
    def play(seed):
        player = Player(seed)
        player.app.change_settings(rules=("guard",))
        player.choose(*path)
        if player.screen_name == "Dialog":
            player.choose("Start afresh")
        player.tap("return")
        while player.labels()[0] != "Fight":
            player.choose(player.labels()[0])
            steps.next_offer(player)
        player.choose("Fight")
        fight = steps.fight(player)
        return fight.setup.names, steps.events([fight])

    assert play(4) == play(4) != play(5)
