"""Where a campaign stands, secrets and all. With the content, this is the whole of a save."""

from dataclasses import dataclass
from enum import StrEnum

from dojo_rules.campaign.content import STABLE, TEAM, City, Content, Member, seals
from dojo_rules.plain import require
from dojo_rules.unarmed.ai import EDITION, Difficulty, require_edition
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.monk import Monk


class Phase(StrEnum):
    STORY = "story"
    MUSTER = "muster"
    ROUTE = "route"
    PREPARE = "prepare"
    BOUT = "bout"
    KNOCKOUT = "knockout"
    ANSWER = "answer"
    VERDICT = "verdict"
    REWARD = "reward"
    ENDING = "ending"


IN_THE_RING = (Phase.BOUT, Phase.KNOCKOUT, Phase.ANSWER, Phase.VERDICT)
IN_A_CITY = (Phase.PREPARE, *IN_THE_RING, Phase.REWARD)


@dataclass(frozen=True)
class PastMeet:
    """`fielded` is the player's three as they were then, the lead first; `standing` is how many of them were left."""

    city: str
    fielded: tuple[Member, ...]
    standing: int
    bouts: int

    def __post_init__(self) -> None:
        require(len(self.fielded) == TEAM, f"a meet is fought by {TEAM} monks")
        require(0 <= self.standing <= TEAM, f"{self.standing} of {TEAM} monks cannot be left standing")

    @property
    def won(self) -> bool:
        return self.standing > 0


@dataclass
class Visit:
    """The city that the player is in."""

    city: str
    rivals: tuple[Member, ...]
    known: tuple[int, ...]  # Places among `rivals`.
    untrained: tuple[Monk, ...]  # The player's builds as this meet's preparation began.


@dataclass
class BoutLog:
    """Who entered, by place in the stables, and both sides' answers to the bout's prompts."""

    mine: int
    theirs: int
    choices: tuple[str, ...]


@dataclass
class MeetLog:
    """Every choice of the meet under way. Each meet has its own stream of dice, so these restore the dice too."""

    number: int
    mine: tuple[int, ...]
    theirs: tuple[int, ...]
    bouts: list[BoutLog]

    def __post_init__(self) -> None:
        check_team(self.mine)
        check_team(self.theirs)
        require(self.bouts, "a meet under way has at least one bout")


@dataclass
class CampaignProgress:
    seed: int
    brotherhood: str
    difficulty: Difficulty
    rules: tuple[HouseRule, ...]
    phase: Phase
    stable: tuple[Member, ...]
    summit_builds: tuple[Monk, ...]  # Drawn from the mix at the outset, so that a save needs no mix.
    training: int
    scouts: int
    history: tuple[PastMeet, ...] = ()
    visit: Visit | None = None
    meet: MeetLog | None = None
    edition: int = EDITION

    def __post_init__(self) -> None:
        require_edition(self.edition)

    def route(self, content: Content) -> list[City]:
        """The cities won, in order."""
        return [content.city(meet.city) for meet in self.history if meet.won]

    def lives(self, content: Content) -> int:
        return content.terms.lives - sum(not meet.won for meet in self.history)

    def champion(self, content: Content) -> bool:
        return any(meet.won and meet.city == content.cities[-1].id for meet in self.history)

    def over(self, content: Content) -> bool:
        return self.champion(content) or self.lives(content) == 0

    def open_roads(self, content: Content) -> list[City]:
        route = self.route(content)
        return [city for city in content.roads_after(route) if city.toll <= len(seals(route))]

    def check(self, content: Content) -> None:
        """Refuse what no sequence of decisions leads to, as far as later steps rely on it."""
        content.brotherhood(self.brotherhood)
        visit, phase = self.visit, self.phase
        require(len(self.stable) == len(self.summit_builds) == STABLE, f"a stable has {STABLE} monks")
        require(min(self.training, self.scouts, self.lives(content)) >= 0, "a supply is below 0")
        require((visit is not None) == (phase in IN_A_CITY), f"the visit does not fit the phase '{phase}'")
        require((self.meet is not None) == (phase in IN_THE_RING), f"the meet does not fit the phase '{phase}'")
        if phase is not Phase.VERDICT:
            require(self.over(content) == (phase is Phase.ENDING), f"the history does not fit the phase '{phase}'")
        route: list[City] = []
        for city, won in self._stops(content):
            require(city in content.roads_after(route) and city.toll <= len(seals(route)), f"no road led to {city.id}")
            route += [city] * won
        if visit:
            require(len(visit.rivals) == len(visit.untrained) == STABLE, f"a stable has {STABLE} monks")
            require(set(visit.known) <= set(range(STABLE)), "a scouted monk is not in the rival's stable")
            seen = range(STABLE) if phase is Phase.REWARD else self.meet.theirs if self.meet else ()
            require(set(seen) <= set(visit.known), "a monk whom the player has met is not known")
            require(len(set(visit.known)) >= min(content.terms.rumours, STABLE), "a rumoured monk is not known")
        if visit and phase in (Phase.VERDICT, Phase.REWARD):
            require(self.history and self.history[-1].city == visit.city, f"no meet was fought in {visit.city}")

    def _stops(self, content: Content) -> list[tuple[City, bool]]:
        """Where each meet was or is about to be fought, and whether it has been won."""
        stops = [(content.city(meet.city), meet.won) for meet in self.history]
        if self.visit and self.phase not in (Phase.VERDICT, Phase.REWARD):
            stops.append((content.city(self.visit.city), False))
        return stops


def check_place(place: int) -> None:
    require(type(place) is int and 0 <= place < STABLE, f"a stable has places 0 to {STABLE - 1}, and no {place!r}")


def check_team(places: tuple[int, ...]) -> None:
    for place in places:
        check_place(place)
    require(len(set(places)) == len(places) == TEAM, f"a meet takes {TEAM} different monks")
