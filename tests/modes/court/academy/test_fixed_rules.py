"""Every fixed wuxia rule is acted out in a lesson, and what it leads to is drawn."""

import re
from typing import NamedTuple

import pytest

from dojo_fights.modes.court.academy.boards import board_picture
from dojo_fights.modes.court.academy.content import court_lessons
from dojo_fights.modes.court.academy.lesson_screen import CourtLessonScene
from dojo_rules.wuxia import events as ev
from dojo_rules.wuxia.traits import Level
from tests.drawn import drawn_texts
from tests.modes.court.academy.steps import hidden_fighters
from tests.player import Player
from tests.tours import headless_home

FIXED = {1, 3, *range(9, 16), 18, *range(20, 24), 25, *range(27, 31), 32, *range(34, 40), 41}


class Seen(NamedTuple):
    """One step, or what follows one card. Master Pei's words are left out: saying a rule is not showing it."""

    before: tuple
    played: list
    drawn: str
    words: str
    fits: bool
    hidden: list  # Fighters who stand behind a board.


def watch(player, scene):
    court, played = scene.court, []
    director = court.director
    show = director._show
    director._show = lambda event: (played.append(event), show(event))
    board_picture.cache_clear()
    with drawn_texts() as texts:
        for seconds in iter(lambda: 0.7 * director.busy, 0):
            court.update(seconds)
            court.draw(player.app.screen)
        court.update(1)
        court.draw(player.app.screen)
    del director._show
    hidden = hidden_fighters(court, scene.menu.rects if scene.choosing else ())
    before = court.moment.shown[: len(court.moment.shown) - len(played)]
    return Seen(before, played, "\n".join(texts), scene.teacher.words, scene.teacher.fits, hidden)


@pytest.fixture(scope="module")
def seen():
    found = []
    with headless_home():
        player = Player()
        for lesson in court_lessons():
            scene = CourtLessonScene(player.app, lesson, lambda: None)
            for step in lesson.steps:
                found.append(watch(player, scene))
                for card in sorted(step.cards, key=lambda card: not card.again):
                    scene._ask_again()
                    scene._take(card)
                    found.append(watch(player, scene))
                scene._go_on()
    return found


def event(kind, test=lambda event: True):
    return lambda step: any(isinstance(each, kind) and test(each) for each in step.played)


def roll(purpose, weapon=None, skill=None, terms=None, test=lambda event: True):
    def fits(each):
        check = each.check
        return (
            check.purpose == purpose
            and (weapon is None or check.weapon.id == weapon)
            and skill in (None, check.skill)
            and terms in (None, {term.label: term.value for term in check.terms})
            and test(each)
        )

    return event(ev.RollSettled, fits)


def damage_with(label, value):
    return roll("damage", test=lambda each: (label, value) in ((term.label, term.value) for term in each.check.terms))


def result(test):
    return event(ev.AttackResolved, test)


def both(*tests):
    return lambda step: all(test(step) for test in tests)


def sprint(needs, yards):
    rolled = roll("sprint", skill="athletics", test=lambda each: needs <= each.total < needs + 10)
    return both(rolled, event(ev.Moved, lambda each: each.end - each.start == yards))


def keeps_full_action(step):
    return step.played[-1].after.acting == step.played[0].after.acting


def extra_comes_last(step):
    turns = [(each.who, each.extra) for each in (*step.before, *step.played) if isinstance(each, ev.TurnBegan)]
    return turns == [(0, False), (1, False), (0, True)] and event(ev.TurnBegan, lambda each: each.extra)(step)


def three_actions(step):
    deeds = (ev.WeaponsChanged, ev.Moved, ev.AttackBegan, ev.TurnBegan)
    kinds = [type(each) for each in (*step.before, *step.played) if isinstance(each, deeds)]
    return kinds == [ev.TurnBegan, *deeds[:3]] and event(ev.AttackBegan)(step)


def waited_in_a_loop(step):
    return {(each.who, each.on) for each in step.before if isinstance(each, ev.Waited)} == {(0, 1), (1, 0)}


def healths(step):
    return [one.fighter.health for one in (*step.before, *step.played)[-1].after.fighters] == [12, 5, 10]


def status(name):
    return event(ev.StatusChanged, lambda each: each.status == name)


def hurt(amount, *terms):
    return event(ev.DamageTaken, lambda each: (each.amount, *(term.value for term in each.terms)) == (amount, *terms))


# For each rule, what must happen in one step, and a pattern for what must be drawn during that same step.
SHOWN_BY = {
    1: [
        (roll("attack", test=lambda each: each.play.sets[0] == (9, 9, 9) and each.play.score == 39), "three 9s"),
        (roll("block", test=lambda each: sorted(each.play.faces) == [0, 3, 3, 6, 8] and each.play.score == 23), "^23$"),
        (roll("block", test=lambda each: len(each.play.sets[0]) == 1), "a lone"),
    ],
    3: [
        (result(lambda each: each.margin == 0 and each.hit), "HIT"),
        (result(lambda each: each.margin >= 10 and each.critical), "CRIT"),
        (roll("treat", test=lambda each: each.needs == 20), "20"),
    ],
    9: [
        (roll("attack", "long-sword", "melee", {"Strike": 10, "Darting Swallow": 5}), "Darting Swallow"),
        (roll("block", "long-sword", "melee", {"Strike": 10, "Willow Screen": 5}), "Willow Screen"),
    ],
    10: [
        (roll("attack", "staff", "fight", {"Strike": 10, "Charging Ox": 5}), "Charging Ox"),
        (roll("block", "staff", "fight", {"Strike": 10, "Mountain Gate": 5}), "Mountain Gate"),
        (both(roll("attack", "feet", "fight"), roll("block", "feet", "fight")), "BLOCKED"),
    ],
    11: [
        (roll("attack", "bow", "ranged", {"Heron Eye": 5}), "Heron Eye"),
        (roll("attack", "bow", "ranged", {"Darting Swallow": 5}), "Darting Swallow"),
        (roll("attack", "iron-balls", "ranged", {"Charging Ox": 5}), "Charging Ox"),
        (roll("block", "bow", "ranged", {"blocking with a ranged weapon": -15, "Reed Fence": 5}), "Reed Fence"),
    ],
    12: [
        (roll("attack", "great-sword", "fight", {"Strike": 5, "Darting Swallow": 5}), "Darting Swallow"),
        (both(roll("damage", "great-sword"), damage_with("Cracking Bell", 5)), "Cracking Bell"),
    ],
    13: [(both(roll("attack", terms={"Strike": 10}), roll("block", terms={"Strike": 10})), "^Strike$")],
    14: [
        (roll("block", "staff", terms={"blocking a missile": -10}), "^-10$"),
        (both(roll("attack", "sabre"), roll("block", "bow", test=lambda each: each.check.modifier == -10)), "^-15$"),
        (both(roll("attack", "bow"), roll("block", "bow", terms={"blocking with a ranged weapon": -15})), "^-15$"),
    ],
    15: [
        (damage_with(label, value), f"^{re.escape(f'{value:+}')}$")
        for label, value in {
            "bare hands": -5,
            "long sword": 5,
            "great sword": 15,
            "Heaven's Edge": 20,
            "light armour": -5,
            "medium armour": -10,
            "heavy armour": -15,
        }.items()
    ],
    18: [
        (
            roll("initiative", terms={"sabre Speed": 10}, test=lambda each: len(each.after.fighters[0].drawn) == 2),
            "sabre Speed",
        ),
        (event(ev.OrderSet, lambda each: each.after.round == 2 and each.after.order == (1, 0)), "^INITIATIVE$"),
    ],
    20: [
        (event(ev.Waited), "WAITS"),
        (both(waited_in_a_loop, result(lambda each: each.defender == 0 and not each.hit)), "BLOCKED"),
        (both(*(event(ev.Stalled, lambda each, who=who: each.who == who) for who in (0, 1))), "STILL WAITING"),
    ],
    21: [(three_actions, "^full$"), (extra_comes_last, "AGAIN")],
    22: [
        (both(event(ev.WeaponsChanged), keeps_full_action), "^free$"),
        (both(event(ev.Moved, lambda each: not each.sprinted), keeps_full_action), "^free$"),
        (both(event(ev.Jeered), keeps_full_action), "^insult$"),
        (both(roll("task", test=lambda each: each.needs == 10), keeps_full_action), "CAUGHT IT"),
    ],
    23: [
        (event(ev.Moved, lambda each: not each.sprinted and each.end - each.start == 10), "yd"),
        *((sprint(yards, yards), f"^{yards} yd$") for yards in (20, 30, 40)),
    ],
    25: [
        (both(roll("poem", skill="learning"), result(lambda each: each.defence is None and not each.hit)), "NO RHYME"),
        (result(lambda each: each.kind == "poem" and each.against > 20 and not each.hit), "BLOCKED"),
        (result(lambda each: each.kind == "poem" and each.against == 20 and each.hit), "SHAKEN"),
    ],
    27: [(lambda step: event(ev.AttackResolved)(step) and not event(ev.AttackBegan)(step), "^(BLOCK|DODGE)$")],
    28: [
        (both(roll("dodge", terms={}), result(lambda each: each.weapon.ranged and not each.hit)), "DODGED"),
        (roll("block", "hands", "fight"), "BLOCKED"),
    ],
    29: [
        (both(result(lambda each: not each.hit), hurt(2, 2)), "-2 BARE BLOCK"),
        (lambda step: roll("block", "hands")(step) and not event(ev.DamageTaken)(step), "IRON SLEEVE"),
    ],
    30: [(roll("resist", skill=skill), "^RESIST$") for skill in ("confidence", "persuade")],
    32: [
        (event(ev.GuardSet), "ON GUARD"),
        (event(ev.AttackBegan, lambda each: each.defender != each.target), "BLOCKED"),
        (roll("block", terms={"Strike": 10, "guarding": -5}), "^-5$"),
        (both(roll("bar", skill="athletics"), event(ev.PassageTried)), "STOPPED"),
    ],
    34: [(roll("damage", test=lambda each, dice=dice: each.check.pool == dice), "^DAMAGE$") for dice in (1, 3)],
    35: [(hurt(13, 23, 15, -10, -15), "^-13$"), (hurt(0, 16, -5, -15), "NO HARM")],
    36: [(roll("aura", test=lambda each, dice=dice: each.check.pool == dice), "^AURA$") for dice in (1, 2)],
    37: [
        (result(lambda each: (each.total, each.against) == (45, 34)), "^45$"),
        (roll("damage", terms={"great sword": 15, "medium armour": -10}, test=lambda each: each.total == 28), "^28$"),
        (hurt(13, 23, 15, -10, -15), "^-13$"),
    ],
    38: [(healths, f"^{health}$") for health in (12, 5, 10, 15, 20)],
    39: [
        (event(ev.LevelChanged, lambda each: each.new is Level.INJURED), "^INJURED$"),
        (event(ev.LevelChanged, lambda each: (each.old, each.new) == (Level.INJURED, Level.STAGGERING)), "STOPS"),
        (roll("attack", terms={"Strike": 10, "wounds": -10}), "^wounds$"),
    ],
    41: [
        (both(roll("speech", terms={"last words": 10}), event(ev.SpeechGiven)), "last words"),
        (event(ev.StatusChanged, lambda each: each.after.fighters[each.who].in_coma), "coma"),
        (status("saved"), "WILL LIVE"),
        (status("dead"), "IS DEAD"),
    ],
}


def test_the_table_has_every_fixed_rule():
    assert set(SHOWN_BY) == FIXED


@pytest.mark.parametrize("rule", SHOWN_BY, ids="W{}".format)
def test_a_lesson_acts_the_rule_out_and_draws_it(seen, rule):
    for part, (happens, pattern) in enumerate(SHOWN_BY[rule]):
        drawn = [step.drawn for step in seen if happens(step)]
        assert drawn, f"part {part} never happens"
        assert any(re.search(pattern, texts, re.MULTILINE) for texts in drawn), f"{pattern} is not drawn"


def test_every_speech_fits_no_board_hides_a_fighter_and_no_rule_number_shows(seen):
    assert not [step.words for step in seen if not step.fits or step.hidden]
    assert not [step.words for step in seen if re.search(r"\bW\d", step.words + step.drawn)]
