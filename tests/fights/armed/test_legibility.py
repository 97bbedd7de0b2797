"""Cards that differ in their large words, and a melee in which nothing hides what matters."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.hud.spacing import spaced
from dojo_fights.fights.armed.hud.tags import MOST_TAGS, TAG_PITCH
from dojo_fights.fights.armed.play.card_text import CardText
from dojo_fights.fights.armed.play.hand import Hand
from dojo_fights.fights.armed.play.headings import headings
from dojo_fights.ui import theme
from dojo_fights.ui.text import text_width
from dojo_rules import SeededDice, Side
from dojo_rules.wuxia import Ask, Fight, best_choice, events, prompts
from dojo_rules.wuxia.setup import Entrant
from tests.fights.armed.test_staging import staged


def melee(size):
    heroes = [hero.fighter for hero in wuxia_content.heroes()]
    entrants = [Entrant(heroes[who % len(heroes)], list(Side)[who % 2], 30 + who) for who in range(size)]
    return replace(wuxia_content.duel(*heroes[:2]), entrants=tuple(entrants))


def test_no_two_cards_of_a_hand_have_the_same_large_words(player):
    fight, choices, marked = Fight(melee(6), SeededDice(1)), random.Random(1), 0
    for _ in range(150):
        if fight.prompt.kind is not Ask.RIVER:
            hand = Hand(player.app, fight, print)
            # Two walks one way differ in their yards, which are large too.
            dealt = zip(hand.headings, hand.cards, strict=True)
            large = [(it.words, it.mark) for it, card in dealt if it and not isinstance(card.option, prompts.Walk)]
            assert len(set(large)) == len(large)
            marked += any(mark for _, mark in large)
        fight.choose(choices.randrange(len(fight.prompt.options)))
    assert marked


def test_long_namesakes_fit_and_keep_their_numbers():
    names = [f"{'W' * 24} ({number})" for number in (1, 2)]
    cards = headings([CardText(name, sign=(name,)) for name in names], 90)
    assert [card.words[-3:] for card in cards] == ["… 1", "… 2"]
    assert all(text_width(card.words, theme.SPOKEN) <= 82 for card in cards)


@pytest.mark.parametrize(
    ("wanted", "centres"),
    [([300, 100], [300, 100]), ([110, 100, 400], [130, 80, 400]), ([0, 0], [25, 75]), ([640, 640], [565, 615])],
)
def test_labels_move_no_further_than_they_must(wanted, centres):
    assert spaced(wanted, 50) == centres


@pytest.mark.parametrize("size", [8, MOST_TAGS + 2])
def test_in_a_melee_tags_keep_apart_and_bystanders_stand_behind_in_shade(player, size):
    fight = Fight(melee(size), SeededDice(1))
    while not (began := [event for event in fight.events if isinstance(event, events.AttackBegan)]):
        fight.choose(best_choice(fight.setup, fight.now, fight.prompt))
    director = staged("duel", fight, player.app.audio)
    director.jump_to(fight.events[: fight.events.index(began[0]) + 1])
    director.draw(player.app.screen)
    pair = {began[0].who, began[0].defender}
    assert {who for who in range(size) if not director.cast[who].shaded} == pair
    assert [actor.shaded for actor in director.stage.actors] == [True] * (size - 2) + [False] * 2
    feet = director.tag_feet()
    assert set(feet) == (set(range(size)) if size <= MOST_TAGS else pair)
    assert all(right - left >= TAG_PITCH for left, right in pairwise(sorted(x for x, _ in feet.values())))
