"""Where a campaign stands, secrets and all. With the content, this is the whole of a save."""

from dataclasses import dataclass, replace
from enum import StrEnum

from dojo_rules.campaign.content import (
    CAPTAIN,
    STABLE,
    TEAM,
    City,
    Content,
    Member,
    require_local_rules,
    require_scrolls,
    seals,
)
from dojo_rules.campaign.road_events import RoadStop
from dojo_rules.plain import require
from dojo_rules.unarmed.ai import EDITION, Difficulty, require_edition
from dojo_rules.unarmed.checks import SIDES, HouseRule
from dojo_rules.unarmed.monk import Monk


class Phase(StrEnum):
    STORY = "story"
    MUSTER = "muster"
    ROUTE = "route"
    ROAD = "road"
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
    retreated: bool = False  # From the city, after this meet.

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
    local_rule: str | None = None
    extra_moves: int = 0  # For the rival, before the first meet.
    offers: tuple[str, ...] = ()  # The scrolls among the rewards, once the city is won.

    def __post_init__(self) -> None:
        require_scrolls(self.offers)
        require_local_rules([self.local_rule] if self.local_rule is not None else [])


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
    road: RoadStop | None = None
    strangers: tuple[str, ...] = ()  # The events met so far.
    traded_lives: int = 0
    road_points: int = 0
    found: tuple[str, ...] = ()  # Every scroll that one of the five has carried.

    def __post_init__(self) -> None:
        require_edition(self.edition)

    def put(self, place: int, member: Member) -> None:
        self.stable = (*self.stable[:place], member, *self.stable[place + 1 :])
        self.found = tuple(dict.fromkeys(self.found + member.monk.scrolls))

    def route(self, content: Content) -> list[City]:
        """The cities won, in order."""
        return [content.city(meet.city) for meet in self.history if meet.won]

    def lives(self, content: Content) -> int:
        return content.terms.lives + self.traded_lives - sum(not meet.won for meet in self.history)

    def champion(self, content: Content) -> bool:
        return any(meet.won and meet.city == content.cities[-1].id for meet in self.history)

    def over(self, content: Content) -> bool:
        return self.champion(content) or self.lives(content) == 0

    def roads(self, content: Content) -> dict[str, City | None]:
        """Each city that a road leads to, toll or no toll, with the city that it leads from."""
        return _roads(content, self.history)

    def open_roads(self, content: Content) -> list[City]:
        return _open_roads(content, self.history)

    def retreats(self, content: Content) -> list[City]:
        """Where the player could go if he retreated now."""
        if self.phase is not Phase.VERDICT or content.terms.retreat_moves is None or self.over(content):
            return []
        *earlier, last = self.history
        return [] if last.won else _open_roads(content, (*earlier, replace(last, retreated=True)))

    @property
    def retreat_price(self) -> tuple[int, int]:
        """In moves and scouts: half of each, rounded up."""
        return (self.training + 1) // 2, (self.scouts + 1) // 2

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
        for number, city in enumerate(self._stops()):
            require(content.city(city) in _open_roads(content, self.history[:number]), f"no road led to {city}")
        require(phase is not Phase.ROUTE or self.open_roads(content), "no road is open")
        require((self.road is not None) == (phase is Phase.ROAD), f"the road does not fit the phase '{phase}'")
        require_scrolls(self.found)
        if self.road:
            self._check_road(self.road, content)
        if visit:
            require(len(visit.rivals) == len(visit.untrained) == STABLE, f"a stable has {STABLE} monks")
            require(set(visit.known) <= set(range(STABLE)), "a scouted monk is not in the rival's stable")
            require(CAPTAIN in visit.known or not content.terms.captains, "the captain is not known")
            seen = range(STABLE) if phase is Phase.REWARD else self.meet.theirs if self.meet else ()
            require(set(seen) <= set(visit.known), "a monk whom the player has met is not known")
            require(visit.known or not content.terms.rumours, "a rumoured monk is not known")
        if visit and phase in (Phase.VERDICT, Phase.REWARD):
            require(self.history and self.history[-1].city == visit.city, f"no meet was fought in {visit.city}")

    def _check_road(self, road: RoadStop, content: Content) -> None:
        offers = content.event(road.event).offers
        require(road.chosen is None or 0 <= road.chosen < len(offers), f"{road.event} has no offer {road.chosen}")
        require(road.die is None or 1 <= road.die <= SIDES, f"a die cannot show {road.die}")
        check_place(road.wanted_from)
        require_scrolls({scroll for scroll in (road.scroll, road.wanted) if scroll is not None})
        require_local_rules([road.local_rule] if road.local_rule is not None else [])

    def _stops(self) -> list[str]:
        """Where each meet was or is about to be fought."""
        ahead = self.road or (self.visit if self.phase not in (Phase.VERDICT, Phase.REWARD) else None)
        return [meet.city for meet in self.history] + ([ahead.city] if ahead else [])


def _roads(content: Content, history: tuple[PastMeet, ...]) -> dict[str, City | None]:
    """They lead on from the last city won, or once the player has retreated from any that he has won."""
    route = [content.city(meet.city) for meet in history if meet.won]
    if not any(meet.retreated for meet in history):
        return {city.id: route[-1] if route else None for city in content.roads_after(route)}
    shut = {city.id for city in route} | ({history[-1].city} if history[-1].retreated else set())
    return {road: city for city in route for road in city.roads if road not in shut}


def _open_roads(content: Content, history: tuple[PastMeet, ...]) -> list[City]:
    held = len(seals(content.city(meet.city) for meet in history if meet.won))
    return [city for city in map(content.city, _roads(content, history)) if city.toll <= held]


def check_place(place: int) -> None:
    require(type(place) is int and 0 <= place < STABLE, f"a stable has places 0 to {STABLE - 1}, and no {place!r}")


def check_team(places: tuple[int, ...]) -> None:
    for place in places:
        check_place(place)
    require(len(set(places)) == len(places) == TEAM, f"a meet takes {TEAM} different monks")
