from dataclasses import replace
from statistics import mean

from dojo_fights.data.campaign_content import shipped
from dojo_rules import Monk, SeededDice
from dojo_rules.campaign import PastMeet
from dojo_rules.campaign.lines import remark
from dojo_rules.campaign.rivals import Coach, build_stable
from dojo_rules.unarmed.advice import average_chance

FOX = shipped().rival("fox")
WANG = shipped().brotherhood("wang").monks
PUNCHER, KICKER = Monk(3, 6, 5, 1, 0, 4), Monk(3, 1, 0, 6, 5, 4)


def fielding(monk):
    return PastMeet("willow", (replace(WANG[0], monk=monk),) * 3, 1, 5)


def teams(foe, difficulty):
    """The monks whom the Fox fields against three of `foe`, over many campaigns."""
    for seed in range(20):
        dice = SeededDice(seed)
        coach = Coach(fielding(foe), difficulty, (), dice)
        stable = coach.adapt(build_stable(FOX, [foe] * 5, (), dice), 9)
        assert all(member.monk.unspent == 0 for member in stable)
        yield from (stable[place].monk for place in coach.draft(stable))


def test_a_harder_rival_fields_a_better_answer():
    easy, normal, hard = (
        mean(average_chance(monk, [KICKER]) for monk in teams(KICKER, level)) for level in ("easy", "normal", "hard")
    )
    assert easy + 0.1 < normal < hard - 0.05


def test_a_rival_adapts_to_what_was_fielded_last():
    def against_kicker(prepared_for):
        return mean(average_chance(monk, [KICKER]) for monk in teams(prepared_for, "normal"))

    assert against_kicker(KICKER) > against_kicker(PUNCHER) + 0.1


def test_a_remark_names_the_monk_and_what_stood_out():
    assert remark(FOX, fielding(KICKER)) == "Lovely kick, Ming Yu. We have the answer to it now."
    assert remark(FOX, fielding(Monk(1, 3, 4, 2, 0, 9))) == "Ming Yu is a wall, so I went and borrowed a ladder."
