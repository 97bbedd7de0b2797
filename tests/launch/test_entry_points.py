import pytest

from dojo_fights.launch import entry_points
from dojo_fights.launch.entry_points import EntryPoint

TABLES = [table for table in vars(entry_points).values() if isinstance(table, dict)]
ENTRIES = [entry for table in TABLES for entry in table.values() if isinstance(entry, EntryPoint)]


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.target)
def test_every_entry_point_resolves(entry):
    assert entry.load() is not None


@pytest.mark.parametrize("mode", entry_points.MODES)
def test_every_mode_opens_a_screen(player, mode):
    player.app.start_mode(mode)
    player.step()
    assert len(player.app.scenes) > 1
