import json

import pytest

from tests import paths

SAVED_MONKS = (paths.SAMPLES / "monks.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [json.dumps([{"name": "Ann", "monk": "4/2/1/5/4/3/1"}]), SAVED_MONKS], ids="ab")
def test_a_json_list_of_monks_is_not_taken_for_a_replay(player, tmp_path, text, encoding):
    path = tmp_path / "friends.json"
    path.write_text(text, encoding=encoding)
    player.drop(path)
    assert player.scene.plan
