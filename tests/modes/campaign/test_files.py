"""The campaign's two files, as the game opens them."""

import json
import shutil

import pytest

from dojo_fights.modes.campaign.saves import CAMPAIGN
from dojo_rules.campaign import DataError, Phase
from tests.modes.campaign import steps
from tests.paths import SAMPLES
from tests.rules.campaign.runs import at, through_json


def install(home, name):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / name, home)
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def holds(whole, part):
    """Whether all of `part` is in `whole`, which may have more entries."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_the_sample_campaign_opens_whole_in_the_middle_of_its_bout(player, home):
    data = install(home, "campaign.json")
    steps.resume(player)
    for bout in data["progress"]["meet"]["bouts"]:
        bout["choices"] = [key for blow in bout.pop("blows") for key in blow.values() if key]
    data["progress"]["edition"] = 1
    for rival in data["content"]["rivals"]:
        rival["lines"] = {occasion: [line] for occasion, line in rival["lines"].items()}
    assert holds(through_json(steps.current(player).to_data()), data | {"version": 2})
    assert player.screen_name == "BoutScene" and player.scene.setup.arena == "summit"
    assert len(player.scene.director.hud.events) > 1


def test_the_sample_records_open_whole(player, home):
    data = install(home, "records.json")
    player.choose("Records")
    player.tap("right", "right", "right")
    assert holds(through_json(player.scene.records.to_data()), data | {"version": 2})
    assert sum(player.scene.pages[3].held) == len(data["outfits"]) > 0
    assert len(player.scene.records.table) == 2


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("progress.stable.0.look.face", "moon", "no face 'moon'"),
        ("progress.stable.0.name", "a\0b", "U\\+0000"),
        ("content.rivals.8.look.portrait", "nobody", "no portrait"),
        ("content.cities.3.arena", "cellar", "no arena 'cellar'"),
        ("content.cities.3.seal", "moon", "no seal"),
        ("content.cities.3.x", 10**30, "off the map"),
        ("content.cities.9.roads", ["moon"], "no city"),
        ("content.story.0.picture", "moon", "no picture"),
        ("content.events.0.arena", "cellar", "no arena 'cellar'"),
        ("content.events.0.look.face", "moon", "no face 'moon'"),
        ("content.scrolls", ["moon"], "no scroll 'moon'"),
        ("content.story", [], "no pages"),
        ("content.brotherhoods.0.ending", [], "no ending"),
    ],
)
def test_a_save_that_could_not_be_drawn_is_refused_with_its_cause(path, value, cause):
    data = node = at(Phase.MUSTER).to_data()
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        node = node[key]
    node[last] = value
    with pytest.raises(DataError, match=cause):
        CAMPAIGN.read(data)


def test_a_damaged_save_is_set_aside_and_a_new_campaign_begins(player, home):
    home.mkdir(exist_ok=True)
    (home / "campaign.json").write_text('{"version": 1, "cont')
    steps.begin(player)
    assert player.screen_name == "StoryScene"
    assert '{"version": 1, "cont' in [file.read_text() for file in home.iterdir()]


def test_a_save_from_a_newer_release_is_left_alone(player, home):
    home.mkdir(exist_ok=True)
    (home / "campaign.json").write_text('{"version": 99}')
    steps.begin(player)
    steps.press(player, "tab")
    assert (player.screen_name, (home / "campaign.json").read_text()) == ("TeamSelectScene", '{"version": 99}')
