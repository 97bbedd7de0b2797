import json

import pytest

from dojo_fights.launch.dropped import kind_of
from tests import paths

SAVED_MONKS = (paths.SAMPLES / "monks.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [json.dumps([{"name": "Ann", "monk": "4/2/1/5/4/3/1"}]), SAVED_MONKS], ids="ab")
def test_a_json_list_of_monks_is_not_taken_for_a_replay(player, tmp_path, text, encoding):
    path = tmp_path / "friends.json"
    path.write_text(text, encoding=encoding)
    player.drop(path)
    assert player.scene.plan


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("a.json", b'{"note": "' + b"x" * 500 + b'", "monks": []}', "monks"),
        ("a.json", '{"name": "Renée", "monk": "4/2/1/5/4/3/1"}'.encode("cp1252"), "monks"),
        ("a.txt", b'{"match": {}, "format": "dojo-fights replay"}', "replay"),
        ("a.json", b'{"type": "map", "name": "Pond"}', "map"),
        ("a.TMX", b"<map", "map"),
        ("a.json", b"[" * 100_000, "replay"),
        ("a.json", b"[" + b" " * 2**22 + b"]", "replay"),
        ("a", b"Li Shan: 4/2/1/5/4/3/1", "monks"),
    ],
    ids=range(8),
)
def test_the_content_decides_the_kind_and_else_the_suffix(tmp_path, name, content, kind):
    (tmp_path / name).write_bytes(content)
    assert kind_of(tmp_path / name) == kind


def test_the_preview_can_change_the_encoding(player, tmp_path):
    (tmp_path / "club.txt").write_text("Renée: 4/2/1/5/4/3/1", encoding="cp1252")
    player.drop(tmp_path / "club.txt")
    player.choose("Encoding")
    player.scene.rows.focus_on(list(player.scene.choices.values()).index("Renйe"))
    player.choose("Read it so")
    assert player.scene.plan[0].character.name == "Renйe"
    player.tap("escape")
    assert player.screen_name == "TitleScene"
