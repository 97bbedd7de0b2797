from collections import Counter

import pytest

from dojo_fights.replays import dice_words
from dojo_rules import SeededDice
from dojo_rules.fairness import Sample, Verdict, favouritism


def rolled(dice, count, sides=6):
    faces = Counter(dice.roll(sides) for _ in range(count))
    return Sample(tuple(faces[face] for face in range(1, sides + 1)))


@pytest.mark.parametrize(
    ("counts", "chance", "verdict"),
    [
        ((10,) * 6, 1.0, Verdict.ORDINARY),
        ((5, 8, 9, 8, 10, 20), 0.019905, Verdict.UNUSUAL),  # Chi-squared is 13.4, with 5 degrees of freedom.
        ((15, 5, *[10] * 8), 0.834308, Verdict.ORDINARY),  # 5, with 9.
        ((20, 10, 0), 0.0000454, Verdict.SUSPECT),  # 20, with 2: e to the -10.
        ((10**12, 0, 0, 0, 0, 0), 0.0, Verdict.SUSPECT),
    ],
)
def test_the_chance_of_so_uneven_a_count(counts, chance, verdict):
    finding = Sample(counts).evenness
    assert (finding.chance, finding.verdict) == (pytest.approx(chance, abs=1e-6), verdict)


def test_nothing_is_claimed_from_too_few_rolls():
    assert Sample((29, 0, 0, 0, 0, 0)).evenness.verdict is Verdict.TOO_FEW
    assert favouritism(Sample((0,) * 6), Sample((100,) * 6)).verdict is Verdict.TOO_FEW
    assert Sample((30, 0, 0, 0, 0, 0)).evenness.verdict is Verdict.SUSPECT


def test_fair_dice_are_called_unusual_about_once_in_twenty():
    dice = SeededDice(1)
    samples = [rolled(dice, 120) for _ in range(1000)]
    uneven = sum(sample.evenness.verdict is not Verdict.ORDINARY for sample in samples)
    pairs = zip(samples[::2], samples[1::2], strict=True)
    favoured = sum(favouritism(*pair).verdict is not Verdict.ORDINARY for pair in pairs)
    low, high = samples[0].usual_counts
    strays = sum(not low <= count <= high for sample in samples for count in sample.counts)
    assert 30 <= uneven <= 70 and 12 <= favoured <= 38 and 150 <= strays <= 400


def test_the_words_do_not_excuse_loaded_dice():
    fair, loaded = Sample((100,) * 6), Sample((60, 80, 100, 100, 120, 140))
    assert dice_words.evenness(fair)[0] == "✓ AS FAIR DICE FALL"
    assert "doubt the dice" in dice_words.evenness(loaded)[1]
    assert dice_words.rivalry(fair, loaded).startswith("The AI has rolled higher than you.")
    assert dice_words.rivalry(fair, loaded).endswith("hard to put down to luck.")
    # The averages differ by 1/12, and the variance of that is 35/12 times 2/600.
    assert favouritism(fair, Sample((90, 100, 100, 100, 100, 110))).chance == pytest.approx(0.398025, abs=1e-6)
