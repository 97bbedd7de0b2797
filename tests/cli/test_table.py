import pytest

from dojo_fights.cli import COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_resolves(dojo, capsys, command):
    with pytest.raises(SystemExit, match="0"):
        dojo(command, "--help")
    assert capsys.readouterr().out.startswith(f"usage: dojo {command}")
