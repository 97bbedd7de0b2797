import pytest

from dojo_fights.court.preferences import PREFERENCES, Preferences
from dojo_rules import SeededDice


@pytest.fixture
def deal(player):
    """Give the next fight the dice of a seed, and say which prompts are automatic."""

    def dealt(seed, automatic=()):
        player.app.dice = SeededDice(seed)
        player.app.store[PREFERENCES].save(Preferences(automatic=tuple(automatic)))

    return dealt
