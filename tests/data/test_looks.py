"""Who looks like whom."""

import json
from dataclasses import replace
from itertools import combinations

import pytest

from dojo_fights.data.bodies import all_bodies, ring_body, ring_head, suits
from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.characters import built_in, look_fault, named
from dojo_fights.data.dealt_monks import DealtMonks
from dojo_fights.data.looks import Outfitter, look_for
from dojo_fights.data.saved_monks import MONKS, StoredCharacter
from dojo_rules import SeededDice
from dojo_rules.look import Look
from dojo_rules.plain import from_plain, to_plain
from tests import paths
from tests.assets.fighters.baked import BODIES, frames, likeness, shape

CAST = {(each.look.face, each.look.body) for each in built_in()}


def all_differ(looks):
    return len({ring_head(look) for look in looks}) == len({ring_body(look) for look in looks}) == len(looks)


def test_every_baked_body_is_in_the_wardrobe_or_is_a_rivals():
    assert sorted({*all_bodies(), *(rival.look.body for rival in shipped().rivals)}) == BODIES


def test_the_built_in_monks_are_told_apart_in_black():
    shapes = [shape(look.body, frames(look.body, "idle")[0], look.face) for look in (each.look for each in built_in())]
    assert max(likeness(a, b) for a, b in combinations(shapes, 2)) < 0.65


def test_monks_saved_by_the_first_release_keep_their_bodies_and_heads():
    saved = MONKS.read(json.loads((paths.SAMPLES / "monks.json").read_text(encoding="utf-8")))
    assert saved
    assert all(each.look.body is None and ring_head(each.look) == each.look.face for each in saved)
    colours = named("Li Shan").look.colours
    in_a_won_outfit = Look("kung", "buns", colours, "rival-ferry")
    assert (ring_body(in_a_won_outfit), ring_head(in_a_won_outfit)) == ("taj", "buns")


def test_a_body_is_saved_with_him_and_an_unknown_one_is_named():
    giant = named("Hei Xiong")
    assert from_plain(StoredCharacter, to_plain(StoredCharacter.of(giant)), "monk").character().look.body == "bear"
    assert look_fault(replace(giant.look, body="../heads/mane")) == "there is no body '../heads/mane'"


@pytest.mark.parametrize("seed", range(5))
def test_twelve_dealt_monks_have_no_twin_among_themselves_or_in_the_cast(seed):
    dealer = DealtMonks(SeededDice(seed))
    looks = [dealer.dress(built_in()[0].monk).look for _ in range(24)]
    assert all_differ(looks[:12])
    assert all_differ(looks[12:])
    assert not CAST & {(look.face, look.body) for look in looks}


@pytest.mark.parametrize("pattern", ["Monk {}", "{0}{0}", "Brother number {}"])
def test_twelve_listed_monks_all_differ(pattern):
    outfitter = Outfitter()
    looks = [outfitter.look_for(pattern.format(number)) for number in range(12)]
    assert all_differ(looks)
    assert all(suits(look.body, look.face) and not look_fault(look) for look in looks)
    assert looks[0] == look_for(pattern.format(0))


def test_each_rival_has_the_head_of_his_portrait_and_no_stable_has_twins():
    content = shipped()
    assert all(ring_head(rival.look) == rival.look.portrait for rival in content.rivals)
    for rival in content.rivals:
        assert all_differ([rival.look, *(member.look for member in rival.monks)]), rival.name
    for order in content.brotherhoods:
        assert all_differ([member.look for member in order.monks]), order.id


def test_no_monk_of_a_brotherhood_meets_his_twin_in_the_campaign():
    ours, theirs = (
        {(member.look.face, member.look.body) for team in teams for member in team.monks}
        for teams in (shipped().brotherhoods, shipped().rivals)
    )
    assert not ours & theirs
