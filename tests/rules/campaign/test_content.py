import json
from itertools import combinations
from math import dist

from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.characters import built_in, look_fault
from dojo_fights.system.paths import ASSETS
from dojo_rules.unarmed.scrolls import SCROLLS


def everyone():
    stables = (*shipped().brotherhoods, *shipped().rivals)
    return [*shipped().rivals, *(monk for stable in stables for monk in stable.monks)]


def test_every_look_can_be_drawn():
    ramps = json.loads((ASSETS / "palette.json").read_text(encoding="utf-8"))["ramps"].keys()
    assert {person.name: fault for person in everyone() if (fault := look_fault(person.look))} == {}
    assert {belt.colour for belt in shipped().terms.belts} <= ramps


def test_no_two_share_a_name():
    names = [person.name for person in (*everyone(), *built_in())]
    assert len(set(names)) == len(names)


def test_every_starting_monk_spends_all_his_points():
    assert {member.monk.unspent for order in shipped().brotherhoods for member in order.monks} == {0}


def test_the_cities_fit_the_map_with_the_summit_at_the_upper_right():
    cities = shipped().cities
    assert all(40 <= city.x <= 600 and 60 <= city.y <= 290 for city in cities)
    assert min(dist((a.x, a.y), (b.x, b.y)) for a, b in combinations(cities, 2)) > 80
    assert max(cities, key=lambda city: city.x) == min(cities, key=lambda city: city.y) == cities[-1]
    assert len({city.arena for city in cities}) == len(cities)


def test_every_remark_has_room_for_a_name():
    assert all("{monk}" in remark for rival in shipped().rivals for remark in rival.remarks.values())


def test_the_manual_words_every_scroll_as_the_game_does():
    manual = (ASSETS.parent / "docs" / "scrolls.md").read_text(encoding="utf-8")
    assert [form.id for each in SCROLLS.values() for form in (each, each.under(True)) if form.does not in manual] == []
