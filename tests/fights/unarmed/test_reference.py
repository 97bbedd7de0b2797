from dataclasses import replace

import pytest

from dojo_fights.data import characters
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.reference.pages import pages_in_force, reference
from dojo_fights.fights.unarmed.reference.screen import HowToPlayScene
from dojo_rules import Matchup, Side
from dojo_rules.unarmed.arts import ARTS
from tests.drawn import drawn_texts

YU, FU = characters.named("Xiao Yu"), characters.named("Da Fu")


def rules_of(pages):
    return {entry.rule for page in pages for entry in page.entries} - {""}


def numbered(letter, last):
    return {f"{letter}{number}" for number in range(1, last + 1)}


def open_for(player, rules, a=YU):
    player.app.push(HowToPlayScene(player.app, Matchup(a.monk, FU.monk, rules), FightSetup(a, FU, [Side.A], "")))


def test_the_whole_reference_has_every_rule():
    assert rules_of(reference()) == numbered("U", 17) | numbered("G", 4) | numbered("C", 6)


@pytest.mark.parametrize(
    ("rules", "more"), [([], set()), (["guard"], numbered("G", 4)), (["chi"], numbered("G", 3) | numbered("C", 6))]
)
def test_a_fight_has_only_the_rules_in_force(rules, more):
    assert rules_of(pages_in_force(Matchup(YU.monk, FU.monk, rules).rules)) == numbered("U", 17) | more


def test_the_first_page_has_the_fighters_and_their_numbers(player):
    open_for(player, ["chi"])
    with drawn_texts() as texts:
        player.step()
    assert {"XIAO YU", "DA FU", ARTS["hornet"].name.upper(), "speed", "strength 6 v toughness 9"} <= texts


def test_hidden_odds_stay_hidden(player):
    player.app.change_settings(hide_odds=True)
    open_for(player, ["guard"])
    for _ in player.scene.tabs:
        with drawn_texts() as texts:
            player.tap("right")
        assert not ("%" in "".join(texts) and "xiao yu" in "".join(texts).lower())


def test_every_art_and_page_can_be_drawn(player):
    for art in ARTS.values():
        open_for(player, ["chi", "speed-defends"], replace(YU, monk=replace(YU.monk, art=art.id)))
        with drawn_texts() as texts:
            player.step()
        assert art.name.upper() in texts
        assert not set(YU.monk.stats) & {word for text in texts for word in text.split()}
    player.tap(*["right"] * len(player.scene.tabs))
    assert player.scene.place == 0
