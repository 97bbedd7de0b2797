"""What a scroll is worth to a monk, before it is known whom he will meet."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from dojo_rules.campaign.content import SCROLLS_A_MONK, Member
from dojo_rules.campaign.decisions import Learn
from dojo_rules.campaign.meet import PLAYER, RIVAL
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Monk

SAMPLE_FOES = (Monk(3, 6, 3, 2, 0, 5), Monk(4, 2, 0, 6, 4, 3), Monk(7, 3, 5, 2, 0, 2))  # Sound builds of three kinds.


def sample_bouts(monk: Monk, scrolls: Iterable[str], rules: Collection[HouseRule]) -> tuple[Matchup, ...]:
    """With these scrolls he leads against a puncher, holds the ring against a kicker, and is last against a runner."""
    monk, (puncher, kicker, runner) = replace(monk, scrolls=tuple(scrolls)), SAMPLE_FOES
    return (
        Matchup(monk, puncher, rules),
        Matchup(monk, kicker, rules, PLAYER),
        Matchup(monk, runner, rules, RIVAL, last=frozenset([PLAYER])),
    )


def ways_to_learn(scroll: str, place: int, member: Member) -> list[Learn]:
    """One, or if his hands are full, one for each scroll that he could give up."""
    held = member.monk.scrolls
    return [Learn(scroll, place, old) for old in held] if len(held) >= SCROLLS_A_MONK else [Learn(scroll, place)]
