"""Scrolls and local rules: each with forced dice, and all of them rolled against the solvers."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest

from dojo_rules import (
    Bout,
    ForcedDice,
    IllegalMonk,
    Limb,
    Matchup,
    Monk,
    Rolled,
    RulesError,
    SeededDice,
    Side,
    StrikeBegan,
    StrikeEnded,
)
from dojo_rules.plain import DataError, from_plain, to_plain
from dojo_rules.unarmed.chi import BoutState
from dojo_rules.unarmed.events import ChiChanged
from dojo_rules.unarmed.forecast import chance_after
from dojo_rules.unarmed.meet import Meet
from dojo_rules.unarmed.review import Review
from dojo_rules.unarmed.scrolls import CARRIED_SCROLLS, LOCAL_RULES, SCROLLS

A, B = Side
FIST, KICK = Limb
QUICK, SLOW = Monk(4, 3, 3, 3, 3, 3), Monk(3, 3, 3, 3, 3, 3)  # Each needs 4+, 4+ and 5+ against the other.
PUNCHER, KICKER = Monk(4, 5, 5, 2, 0, 3), Monk(3, 2, 0, 6, 4, 4)
MISS, SHRUG, EVADE, KO = (1,), (6, 1), (6, 6, 6), (6, 6, 1)
STYLES = {"classic": (), "guard": ("guard",), "arcade": ("chi",)}


def carrying(monk, *scrolls):
    return replace(monk, scrolls=scrolls)


def pairing(id, a=QUICK, b=SLOW, **more):
    return Matchup(carrying(a, id), carrying(b, id) if id in LOCAL_RULES else b, **more)


def rolls(events):
    return [event for event in events if isinstance(event, Rolled)]


# The strikes that lead up to it, from side a; then the limb that is due, and its targets with the scroll.
TARGETS = {
    "hidden-foot": ([(FIST, MISS), (FIST, MISS)], KICK, (2, 2, 5)),
    "returning-hand": ([(KICK, MISS), (FIST, MISS)], FIST, (2, 2, 5)),
    "cracked-wall": ([(KICK, SHRUG), (FIST, MISS)], FIST, (2, 2, 5)),
    "turning-wheel": ([(FIST, EVADE), (FIST, MISS)], KICK, (2, 4, 5)),
    "caught-leg": ([(FIST, SHRUG), (KICK, SHRUG)], KICK, (2, 2, 6)),
    "open-door": ([(KICK, SHRUG), (FIST, MISS)], FIST, (2, 3, 6)),
    "leaping-carp": ([], KICK, (2, 3, 5)),
    "long-memory": ([(FIST, MISS), (KICK, MISS), (FIST, MISS)], KICK, (6, 6, 5)),
    "coiled-snake": ([(FIST, MISS), (KICK, SHRUG)], FIST, (3, 3, 5)),
    "deep-roots": ([(FIST, MISS)], KICK, (4, 4, 3)),
    "dripping-water": ([(FIST, SHRUG), (FIST, MISS)], FIST, (2, 2, 5)),
    "iron-shirt": ([(FIST, MISS)], FIST, (5, 5, 5)),
    "bent-bamboo": ([(FIST, MISS)], KICK, (6, 6, 5)),
    "drunken-step": ([(FIST, MISS)], KICK, (4, 4, 3)),
    "no-shadow": ([], FIST, (4, 4, 6)),
    "wet-boards": ([(FIST, MISS)], KICK, (5, 4, 5)),
    "padded-hands": ([], FIST, (4, 5, 5)),
    "iron-rings": ([], FIST, (4, 3, 5)),
    "sprung-floor": ([], KICK, (3, 4, 5)),
    "narrow-ring": ([], KICK, (4, 4, 6)),
    "never-twice": ([(FIST, SHRUG), (KICK, MISS)], FIST, (5, 4, 5)),
    "hot-blood": ([(FIST, MISS), (KICK, SHRUG)], KICK, (2, 4, 5)),
}
# What must hold for the whole bout; who strikes, and his targets.
CONDITIONS = {
    "last-leaf": ({"last": frozenset([A])}, B, (4, 4, 3)),
    "last-stand": ({"last": frozenset([B])}, B, (4, 3, 5)),
    "rising-tide": ({"survivor": A}, A, (2, 2, 5)),
    "loud-crowd": ({"survivor": B}, B, (3, 4, 5)),
    "noon-heat": ({"survivor": A}, A, (4, 5, 5)),
    "patient-ox": ({"a": SLOW, "b": QUICK}, A, (3, 3, 5)),
}
OTHERS = {"steady-hand", "iron-palm", "tiger-tail", "first-light", "elders-first"}
CHI = {"deep-well": (2, 1), "empty-cup": (1, 0), "thin-air": (0, 0), "holy-spring": (2, 2)}


def struck(matchup, before, limb, faces):
    bout = Bout(matchup, ForcedDice([*(face for _, each in before for face in each), *faces]))
    for earlier, _ in before:
        bout.strike(earlier)
    return bout, rolls(bout.strike(limb))


def test_every_scroll_has_a_test_with_forced_dice():
    assert {*TARGETS, *CONDITIONS, *OTHERS, *CHI} == set(SCROLLS)
    assert len(CARRIED_SCROLLS) == 24


@pytest.mark.parametrize("id", TARGETS)
def test_a_scroll_changes_its_targets_and_is_named_in_the_reasons(id):
    before, limb, (hit, wound, evade) = TARGETS[id]
    bout, rolled = struck(pairing(id), before, limb, (hit, wound, evade - 1))
    assert ([roll.check.target for roll in rolled], bout.winner) == ([hit, wound, evade], rolled[0].by)
    for roll, plain in zip(rolled, (4, 4, 5), strict=True):
        assert (SCROLLS[id].name in " ".join(roll.check.reasons)) == (
            roll.check.target != plain or roll.check.rerolls_ones
        )


@pytest.mark.parametrize("id", [id for id in TARGETS if all(effect.after for effect in SCROLLS[id].effects)])
def test_a_mark_is_gone_once_other_strikes_have_followed(id):
    before, limb, _ = TARGETS[id]
    other = {"turning-wheel": (limb, MISS), "cracked-wall": (limb, MISS), "dripping-water": (limb, MISS)}
    other |= {"deep-roots": (KICK, MISS), "leaping-carp": (limb, MISS), "coiled-snake": (limb, MISS)}
    _, rolled = struck(pairing(id), [*before, *[other.get(id, (limb.other, SHRUG))] * 2], limb, KO)
    assert [roll.check.target for roll in rolled] == [4, 4, 5]


@pytest.mark.parametrize("id", CONDITIONS)
def test_a_condition_must_hold(id):
    terms, by, targets = CONDITIONS[id]
    for matchup, expected in ((pairing(id, **terms), targets), (pairing(id), (4, 4, 5))):
        _, rolled = struck(matchup, [] if matchup.first is by else [(FIST, MISS)], FIST, KO)
        assert tuple(roll.check.target for roll in rolled) == expected


# In Arcade: the strikes that lead up to it, the limb that is due, and the targets of its three rolls.
ARCADE = {
    "hidden-foot": ([(FIST, "parried"), (FIST, "parried")], KICK, (2, 2, 6)),
    "returning-hand": ([(KICK, "missed"), (FIST, "parried")], FIST, (2, 2, 6)),
    "caught-leg": ([(FIST, "parried"), (FIST, "parried")], KICK, (4, 3, 6)),
    "open-door": ([(FIST, "parried"), (FIST, "parried")], FIST, (4, 3, 6)),
    "cracked-wall": ([(FIST, "evaded"), (FIST, "parried")], KICK, (2, 2, 6)),
    "turning-wheel": ([(KICK, "missed"), (FIST, "parried")], FIST, (2, 2, 6)),
    "leaping-carp": ([], KICK, (3, 3, 6)),
    "long-memory": ([(FIST, "parried"), (KICK, "missed"), (FIST, "parried")], KICK, (4, 4, 3)),
    "coiled-snake": ([(FIST, "parried"), (KICK, "parried")], KICK, (3, 3, 5)),
    "deep-roots": ([(FIST, "parried")], KICK, (6, 4, 4)),
    "dripping-water": ([(FIST, "missed"), (FIST, "parried")], FIST, (2, 2, 6)),
    "steady-hand": ([], FIST, (3, 4, 5)),
    "first-light": ([], FIST, (4, 2, 6)),
    "last-leaf": ([(FIST, "parried")], FIST, (4, 4, 3)),
    "iron-shirt": ([(FIST, "parried")], FIST, (4, 5, 4)),
    "bent-bamboo": ([(FIST, "parried")], KICK, (6, 4, 4)),
    "iron-palm": ([], FIST, (4, 4, 6)),
    "tiger-tail": ([], KICK, (4, 4, 6)),
    "drunken-step": ([(FIST, "parried")], FIST, (4, 4, 4)),
    "patient-ox": ([(FIST, "parried")], FIST, (4, 4, 6)),
    "no-shadow": ([], FIST, (4, 5, 6)),
}


@pytest.mark.parametrize("id", [id for id in SCROLLS if SCROLLS[id].arcade])
def test_the_arcade_form_of_a_scroll(id):
    before, limb, targets = ARCADE[id]
    monks = (SLOW, QUICK) if id == "patient-ox" else (QUICK, SLOW)
    faces = {"parried": (), "missed": [1] * 3, "shrugged": [6] * 3 + [1] * 3, "evaded": [6] * 7}
    dice = ForcedDice([*(face for _, result in before for face in faces[result]), *[6] * 8])
    bout = Bout(pairing(id, *monks, rules=["chi"], last=frozenset(Side)), dice)
    for earlier, result in before:
        by = bout.attacker
        bout.answer(by, earlier), bout.answer(by.other, earlier if result == "parried" else earlier.other)
        if bout.attacker is by:
            bout.answer(by, "pass")
    rolled = rolls(bout.strike(limb, limb.other))
    assert tuple(roll.check.target for roll in rolled) == targets
    assert any(SCROLLS[id].name in " ".join(roll.check.reasons) for roll in rolled)


def test_each_1_is_rolled_again_once():
    _, (hit, wound) = struck(pairing("steady-hand"), [], FIST, (1, 4, 1, 1))
    assert [(roll.dice, roll.ones, roll.passed) for roll in (hit, wound)] == [((4,), 1, True), ((1,), 1, False)]
    assert hit.check.chance == Fraction(7, 12)
    bout = Bout(pairing("steady-hand", rules=["guard"]), ForcedDice([1, 2, 1, 3, 1]))
    (hit,) = rolls(events := bout.strike(FIST, KICK))
    assert (hit.dice, events[-1].rolls) == ((3, 2, 1), (1, 2, 1, 3, 1))


@pytest.mark.parametrize(("id", "limb", "dice"), [("iron-palm", FIST, [1, 2, 1]), ("tiger-tail", KICK, [2, 1, 1])])
def test_one_more_die(id, limb, dice):
    faces = (4, 1, 4, 1) if limb is FIST else (1, 4, 4, 1)
    bout, rolled = struck(pairing(id), [], limb, faces)
    assert ([len(roll.dice) for roll in rolled], bout.winner) == (dice, A)
    assert pairing(id).strike(A, limb.other) == Matchup(QUICK, SLOW).strike(A, limb.other)


@pytest.mark.parametrize(
    ("id", "speeds", "first"),
    [
        ("first-light", (3, 3), A),
        ("first-light", (3, 7), A),
        ("first-light", (2, 7), B),
        ("elders-first", (4, 3), B),
        ("elders-first", (3, 4), A),
    ],
)
def test_who_strikes_first(id, speeds, first):
    a, b = (Monk(speed, 2, 2, 2, 2, 2) for speed in speeds)
    (opening,) = Bout(matchup := pairing(id, a, b), ForcedDice([])).events
    assert (opening.side, matchup.first, opening.scroll) == (first, first, None if speeds == (2, 7) else id)


@pytest.mark.parametrize("id", CHI)
def test_the_chi_that_a_bout_begins_with(id):
    assert Bout(pairing(id, rules=["chi"]), ForcedDice([])).state == BoutState(*CHI[id])


def test_a_parry_sets_up_the_defender_and_nothing_for_the_attacker():
    matchup = Matchup(carrying(QUICK, "turning-wheel"), carrying(SLOW, "coiled-snake"), ["chi"])
    bout = Bout(matchup, ForcedDice([1] * 6))
    bout.strike(FIST, FIST)
    assert rolls(bout.strike(KICK, FIST))[0].check.target == 3
    assert bout.prompts[A].matchup.strike(A, KICK).hit.target == 4


def test_a_penalty_counts_from_the_target_that_a_scroll_sets():
    matchup = Matchup(carrying(PUNCHER, "leaping-carp"), carrying(KICKER, "bent-bamboo"))
    assert matchup.strike(A, KICK).wound.target == 5


def test_at_least_six_scrolls_make_the_better_limb_change_during_a_classic_bout():
    def changes(id):
        for a, b in product((PUNCHER, KICKER), repeat=2):
            matchup = pairing(id, a, b)
            positions = matchup.scroll_rules.positions((A, 0), (B, 0))
            if len({(by, replace(matchup, marks=marks).best_limb(by)) for by, marks in positions}) > 2:
                return True
        return False

    assert sum(map(changes, CARRIED_SCROLLS)) >= 6


def test_a_chance_worked_out_by_hand():
    # The first kick knocks out with 5/6 * 4/6 * 4/6. From then on each needs 1/6, and the second wins 5 in 11.
    first = Fraction(10, 27)
    assert pairing("leaping-carp").win_chance(A) == first + (1 - first) * Fraction(5, 11)


@pytest.mark.parametrize("rules", STYLES.values(), ids=STYLES)
def test_a_scroll_that_cannot_act_changes_no_chance(rules):
    idle = pairing("last-leaf", PUNCHER, KICKER, rules=rules).win_chance(A)
    assert abs(idle - Matchup(PUNCHER, KICKER, rules).win_chance(A)) <= (1e-9 if rules else 0)


@pytest.mark.parametrize("id", SCROLLS)
def test_in_classic_every_position_is_worth_exactly_its_better_limb(id):
    matchup = pairing(id, PUNCHER, carrying(KICKER, "open-door") if id not in LOCAL_RULES else KICKER, survivor=A)
    for by, marks in matchup.scroll_rules.positions((A, 0), (B, 0)):
        here = replace(matchup, marks=marks)

        def worth(limb, here=here, by=by):
            strike = here.strike(by, limb)
            hit, wound, evade = (check.chance for check in (strike.hit, strike.wound, strike.evade))
            ends = {"missed": 1 - hit, "shrugged": hit * (1 - wound), "evaded": hit * wound * evade}
            afterwards = {end: here.after(StrikeEnded(by, limb, (), end, marks=here.marks)) for end in ends}
            return strike.ko + sum(ends[end] * afterwards[end].win_chance(by, to_strike=by.other) for end in ends)

        assert here.win_chance(by, to_strike=by) == worth(here.best_limb(by)) == max(map(worth, Limb))


def loaded(rules, number):
    """Four pairings that between them hold every carried scroll."""
    ids, rule = list(CARRIED_SCROLLS)[number::4], list(LOCAL_RULES)[number * 3 + 1]
    a, b = replace(PUNCHER, art="temple-bell"), replace(KICKER, art="black-bear")
    return Matchup(carrying(a, *ids[::2], rule), carrying(b, *ids[1::2], rule), rules, A, last=frozenset(Side))


@pytest.mark.parametrize("rules", STYLES.values(), ids=STYLES)
def test_rolled_bouts_agree_with_the_solver_at_every_strike(rules):
    """Under best play the chance is a fair game: no strike moves it on average, and it ends at 0 or 1."""
    dice, choices, wins, expected, drifts = SeededDice(1), SeededDice(1, "mind"), 0, 0, {}
    for matchup in [loaded(rules, number) for number in range(4)] * 150:
        bout = Bout(matchup, dice)
        wins += bout.play_out(choices) is A
        expected += (chance := float(matchup.win_chance(A)))
        for event in bout.events:
            if not isinstance(event, ChiChanged):
                chance, before = float(chance_after(matchup, event, A)), chance
                drifts.setdefault(type(event), []).append(
                    (chance - before) * (-1 if getattr(event, "by", A) is B else 1)
                )
    assert abs(wins - expected) < 3.5 * sqrt(600) / 2
    for steps in drifts.values():
        assert abs(sum(steps)) <= 3.5 * sqrt(sum(step * step for step in steps)) + 1e-6
    assert max(map(abs, drifts[StrikeEnded])) < 1e-9


@pytest.mark.parametrize("rules", STYLES.values(), ids=STYLES)
def test_the_review_of_idle_scrolls_is_that_of_none(rules):
    bout = Bout(Matchup(PUNCHER, KICKER, rules), SeededDice(3))
    bout.play_out(SeededDice(3, "mind"))
    again = Bout(pairing("last-leaf", PUNCHER, KICKER, rules=rules), SeededDice(3))
    for began in (event for event in bout.events if isinstance(event, StrikeBegan)):
        again.strike(began.limb, began.guard, art=bool(began.art))
    assert Review([again]).choices(A) == pytest.approx(Review([bout]).choices(A), abs=1e-9)


def test_the_review_counts_a_set_up_that_was_passed_over():
    bout, _ = struck(pairing("hidden-foot", PUNCHER, KICKER), [(FIST, MISS), (KICK, MISS)], FIST, KO)
    review = Review([bout])
    assert [moment.strike for moment in review.slips(A)] == [3]
    assert review.choices(A) < review.best_play(A)


def test_a_captain_enters_last_and_the_meet_knows_who_is_alone():
    leaf = carrying(SLOW, "last-leaf")
    meet = Meet([QUICK], [leaf, SLOW], ForcedDice(KO), captain=0)
    plain, alone = Matchup(QUICK, SLOW), Matchup(QUICK, leaf, last=frozenset(Side))
    assert meet.chance(A) == plain.win_chance(A) * alone.win_chance(A) < plain.win_chance(A) ** 2
    with pytest.raises(RulesError, match="captain enters last"):
        meet.send(B, 0)
    meet.send(A, 0), meet.send(B, 1)
    meet.next_bout().bout.strike(FIST)
    meet.send(B, 0)
    assert meet.matchup.strike(A, FIST).evade.target == 3


def test_a_saved_monk_keeps_his_scrolls():
    monk = replace(carrying(PUNCHER, "iron-palm", "wet-boards"), art="hornet")
    assert from_plain(Monk, to_plain(monk), "monk") == monk != replace(monk, scrolls=())
    with pytest.raises(DataError, match="no scroll 'moon'"):
        from_plain(Monk, "4/5/5/2/0/3/1 #moon", "monk")
    with pytest.raises(IllegalMonk, match="none of them twice"):
        carrying(PUNCHER, "iron-palm", "iron-palm")
