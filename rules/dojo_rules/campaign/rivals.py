"""How rivals prepare. They know of the player only what he has fielded, and difficulty is how well they use it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

from dojo_rules.campaign.content import CAPTAIN, STABLE, TEAM, Member, Rival
from dojo_rules.campaign.progress import PastMeet
from dojo_rules.dice import Dice, one_of, shuffled
from dojo_rules.unarmed.advice import FREE_STATS, chances_against, with_point
from dojo_rules.unarmed.ai import Difficulty
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.matchup import without_chi
from dojo_rules.unarmed.monk import Monk


class _Skill(NamedTuple):
    ideas: int  # How many ways to move a point are weighed for each move. With none, it moves at random.
    reasoned: int  # How many of the three are drafted on merit, and not by lot.


_SKILLS = {Difficulty.EASY: _Skill(0, 0), Difficulty.NORMAL: _Skill(2, 2), Difficulty.HARD: _Skill(8, 3)}


def build_stable(rival: Rival, drawn: Sequence[Monk], taken: Collection[str], choices: Dice) -> tuple[Member, ...]:
    """The rival's five. Each strays a point from his usual build, so that campaigns differ in what there is to scout.

    A pupil whose name is `taken`, because the player has recruited him, leaves his place to a cousin.
    """
    return tuple(
        Member(
            f"Cousin {pupil.name.split()[-1]}" if pupil.name in taken else pupil.name,
            pupil.epithet,
            _shifted(pupil.monk, choices) if pupil.monk else build,
            pupil.look,
        )
        for pupil, build in zip(rival.monks, drawn, strict=True)
    )


def with_captain(rival: Rival, pupils: Sequence[Member], drawn: Monk, choices: Dice) -> tuple[Member, ...]:
    """The rival takes the place of one pupil, by lot, and the others fight by his habit."""
    absent = choices.roll(STABLE) - 1
    school = [replace(pupil, monk=replace(pupil.monk, habit=rival.habit)) for pupil in pupils]
    return (
        rival.as_captain(_shifted(rival.monk, choices) if rival.monk else drawn),
        *school[:absent],
        *school[absent + 1 :],
    )


def with_scrolls(rival: Rival, stable: Sequence[Member], own: int, pupils: int, choices: Dice) -> tuple[Member, ...]:
    """The captain carries the first of his school's scrolls, and so many pupils one of the others each."""
    captain, *others = stable
    lots = cycle(shuffled(rival.scrolls[1:], choices))
    for place, scroll in zip(shuffled(range(len(others)), choices)[:pupils], lots, strict=False):
        others[place] = others[place].carrying([scroll])
    return (captain.carrying(rival.scrolls[:own]), *others)


class Coach:
    """Prepares a rival's stable against the three whom the player fielded `last`.

    He judges by builds alone: without scrolls, and with plain `guard` in place of `chi`.
    """

    def __init__(
        self,
        last: PastMeet | None,
        difficulty: Difficulty,
        rules: Collection[HouseRule],
        choices: Dice,
        captain: bool = False,
    ) -> None:
        self._foes = [replace(member.monk, scrolls=()) for member in last.fielded] if last else []
        self._captain = captain
        self._skill = _SKILLS[difficulty]
        self._rules = without_chi(rules)
        self._choices = choices

    def adapt(self, stable: Sequence[Member], moves: int) -> tuple[Member, ...]:
        """Share out the moves among the three who look most promising."""
        monks = [replace(member.monk, scrolls=()) for member in stable]
        for turn, place in enumerate(self._by_merit(stable)[:TEAM]):
            monks[place] = self._trained(monks[place], len(range(turn, moves, TEAM)))
        return tuple(
            replace(old, monk=replace(new, scrolls=old.monk.scrolls)) for old, new in zip(stable, monks, strict=True)
        )

    def draft(self, stable: Sequence[Member]) -> tuple[int, ...]:
        """Three places, the lead first. The lead goes by lot: any rule for it could be read and punished."""
        ranked, reasoned = self._by_merit(stable), self._skill.reasoned
        team = (ranked[:reasoned] + shuffled(ranked[reasoned:], self._choices))[:TEAM]
        if self._captain:
            return (*shuffled([place for place in team if place != CAPTAIN][: TEAM - 1], self._choices), CAPTAIN)
        return tuple(shuffled(team, self._choices))

    def _by_merit(self, stable: Sequence[Member]) -> list[int]:
        merits = [self._merit(replace(member.monk, scrolls=())) for member in stable]
        places = shuffled(range(STABLE), self._choices)
        return sorted(places, key=lambda place: (not (self._captain and place == CAPTAIN), -merits[place]))

    def _merit(self, monk: Monk) -> float:
        return sum(map(float, chances_against(monk, self._foes, self._rules)))

    def _trained(self, monk: Monk, moves: int) -> Monk:
        for _ in range(moves):
            if self._skill.ideas:
                monk = max(monk, *(_shifted(monk, self._choices) for _ in range(self._skill.ideas)), key=self._merit)
            else:
                monk = _shifted(monk, self._choices)
        return monk


def _shifted(monk: Monk, choices: Dice) -> Monk:
    stats = monk.stats
    source = one_of([stat for stat in FREE_STATS if stats[stat]], choices)
    return with_point(monk, one_of([stat for stat in FREE_STATS if stat != source], choices), source)
