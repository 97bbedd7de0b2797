"""What can honestly be said about the dice."""

from functools import lru_cache

from dojo_rules.fairness import Finding, Sample, Verdict, favouritism

_RAREST = 10**6

_HEADINGS = {
    Verdict.TOO_FEW: "TOO FEW TO TELL",
    Verdict.ORDINARY: "✓ AS FAIR DICE FALL",
    Verdict.UNUSUAL: "UNEVEN, BUT IT HAPPENS",
    Verdict.SUSPECT: "✗ VERY UNEVEN",
}


@lru_cache(maxsize=8)
def evenness(sample: Sample) -> tuple[str, str]:
    """A verdict, and the reason for it."""
    finding = sample.evenness
    heading = _HEADINGS[finding.verdict]
    if finding.verdict is Verdict.TOO_FEW:
        return heading, f"It takes {sample.rolls_needed} rolls to say anything,\nand thousands to show a small bias."
    advice = {
        Verdict.ORDINARY: "Nothing here needs explaining.",
        Verdict.UNUSUAL: "If it is only luck, it will fade with more rolls.",
        Verdict.SUSPECT: "Unless you repeat fights with one seed, doubt the dice.",
    }
    return heading, f"Fair dice are this uneven, or more, {_how_often(finding)}.\n{advice[finding.verdict]}"


def rivalry(player: Sample, ai: Sample) -> str:
    finding = favouritism(player, ai)
    if finding.verdict is Verdict.TOO_FEW or player.average is None or ai.average is None:
        return (
            "There are too few rolls to compare you with the AI. Both of you roll the same dice, at every difficulty."
        )
    if player.average == ai.average:
        return "You and the AI have rolled exactly as high as each other."
    leader = (
        "You have rolled higher than the AI" if player.average > ai.average else "The AI has rolled higher than you"
    )
    advice = {
        Verdict.ORDINARY: "that is no sign of favour",
        Verdict.UNUSUAL: "that is unusual, but no proof of favour",
        Verdict.SUSPECT: "that is hard to put down to luck",
    }
    return f"{leader}. Fair dice leave a gap as wide {_how_often(finding)}: {advice[finding.verdict]}."


def _how_often(finding: Finding) -> str:
    chance = finding.chance or 0.0
    if chance * _RAREST < 1:
        return "under once in a million"
    if chance >= 0.95:
        return "nearly always"
    return f"{round(100 * chance)} times in 100" if chance >= 0.05 else f"once in {round(1 / chance):,}"
