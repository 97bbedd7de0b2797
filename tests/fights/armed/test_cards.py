"""What the cards say, and where the cursor starts."""

from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.play.card_text import face_of
from dojo_fights.fights.armed.play.dealing import dealt, sensible_card
from dojo_rules.wuxia import events
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.setup import Entrant, Escort
from tests.rules.wuxia.staging import CUT, A, man, play


def faces(fight):
    return {option.key: face_of(option, fight.prompt, fight.now, hide_odds=False) for option in fight.prompt.options}


def cursor(fight):
    cards = dealt(fight)
    return cards[sensible_card(fight, cards)].option.key


def test_a_lost_defence_shows_the_damage_of_each_play_and_no_chance():
    cards = faces(play(f"{CUT} 4 4 4 keep dodge 8 8 8 7", man(melee=3), man(dodge=4)))
    assert [(card.figure, card.note, card.chance) for card in cards.values()] == [
        ("38", "Takes about 22", None),
        ("28", "Takes about 27", None),
    ]


def test_a_hopeless_attack_says_so_in_place_of_figures_that_are_all_zero():
    cards = faces(play(f"{CUT} 1 1 0", man(melee=3), man(dodge=10, melee=10)))
    assert [(card.note, card.chance) for card in cards.values()][1:] == [("Almost no hope", None)]


def test_hopeless_defences_are_told_apart_by_damage():
    cards = faces(play(f"{CUT} 4 4 4 keep", man(melee=3)))
    assert all(card.figure.startswith("-") and card.note == "damage" for card in cards.values())
    assert cards["dodge"].figure > cards["block:long-sword"].figure


def test_no_river_is_promised_that_a_critical_will_empty():
    cards = faces(play("cow:1 9 9 keep confidence 6 6 1", man(persuade=1), man(confidence=3)))
    assert (cards["keep"].river_lost, cards["bank"].river_lost) == (False, True)


def test_the_cursor_starts_on_the_unleash_that_saves_him():
    fight = play(f"bank {CUT} 0 dodge 7", b=man(initiative=1), first=(9, 7, 7))
    assert ([option.chance for option in fight.prompt.options], cursor(fight)) == ([0, 1], "unleash")


def test_a_guardian_leads_with_one_card_that_guards_and_walks_on():
    child = Entrant(man("", role=Role.CITIZEN), A, 8)
    fight = play("", more=[child], first=(9, 5, 0), escort=Escort(2, 70))
    assert dealt(fight)[0].option.key == cursor(fight) == "walk-on"


def test_each_roll_names_its_skill_and_target():
    fight = play(f"{CUT} 0 block:long-sword 9")
    rolls = [event for event in fight.events if isinstance(event, events.DiceRolled)]
    names = [wording.roll_name(roll.check, ["Hu", "Bao"], roll.needs, roll.target) for roll in rolls]
    assert names[1:] == ["Initiative", "Melee attack on Bao", "Melee block, needs 21"]
