"""A fight with no dice of its own."""

import pytest

from dojo_fights.data import wuxia_content
from dojo_rules import DiceError, RulesError, SeededDice, Side
from dojo_rules.seats import steps
from dojo_rules.wuxia import Ask, Fight, Setup, best_choice, events, play_out
from dojo_rules.wuxia.ai import WuxiaAiSeat
from dojo_rules.wuxia.setup import EDITION, Entrant
from tests.rules.wuxia.staging import CUT, A, B, last, man


def typed():
    return Fight(Setup((Entrant(man(melee=3), A, 10), Entrant(man(), B, 13)), wuxia_content.numbers(), edition=EDITION))


def asked(fight):
    prompt = fight.prompt
    return prompt.kind, prompt.who, prompt.check.purpose, prompt.check.pool, prompt.against, prompt.target


def test_it_says_whose_roll_it_is_what_for_and_how_many_dice():
    fight = typed()
    assert asked(fight) == (Ask.DICE, 0, "initiative", 1, None, None)
    for key in ("dice:9", "dice:0", "attack:1", CUT):
        fight.choose_key(key)
    assert asked(fight) == (Ask.DICE, 0, "attack", 3, None, 1)
    fight.enter([0, 4, 9])
    fight.choose_key("dodge")
    assert asked(fight) == (Ask.DICE, 1, "dodge", 1, 30, 0)
    assert (last(fight, events.RollSettled).total, fight.rolls) == (29, [9, 10, 10, 4, 9])


@pytest.mark.parametrize(("faces", "cause"), [([10], "shows 0 to 9"), ([1, 2], "takes 1 die, not 2"), ([], "not 0")])
def test_wrong_faces_are_refused_and_change_nothing(faces, cause):
    fight = typed()
    with pytest.raises(DiceError, match=cause):
        fight.enter(faces)
    assert (fight.choices, fight.prompt.who) == ([], 0)


def test_a_dead_heat_is_rolled_off():
    fight = typed()
    for face in (5, 5, 3, 3, 1):
        fight.enter([face])
    assert asked(fight)[:3] == (Ask.DICE, 1, "tie")
    fight.enter([2])
    assert fight.now.order == (1, 0)


def test_undoing_goes_back_as_far_as_the_first_roll():
    fight = typed()
    fight.enter([9])
    fight.enter([0])
    again = fight.undone()
    again.enter([0])
    assert (again.events, fight.undone(2).prompt) == (fight.events, typed().prompt)
    with pytest.raises(RulesError, match="3 answers cannot be undone"):
        fight.undone(3)


def test_a_fight_with_its_own_dice_can_be_undone_too():
    fight = Fight(typed().setup, SeededDice(1))
    before = fight.prompt, fight.now
    fight.choose(best_choice(fight.setup, fight.now, fight.prompt))
    assert (fight.undone().prompt, fight.undone().now, fight.undone().typed) == (*before, False)


def test_a_whole_typed_fight_replays():
    fight = Fight(wuxia_content.encounters()["child"].setup)
    assert play_out(fight).prompt.kind is Ask.DICE
    list(steps(fight, dict.fromkeys(Side, WuxiaAiSeat(fight, dice=SeededDice(1)))))
    again = Fight.replay(fight.setup, fight.choices, fight.rolls)
    assert (fight.prompt, again.typed, again.events, again.rolls) == (None, True, fight.events, fight.rolls)
