"""What a campaign is made of. It is handed in as data, and every save carries its own copy."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Protocol, TypeVar

from dojo_rules.campaign.road_events import RoadEvent
from dojo_rules.errors import RulesError
from dojo_rules.look import Look
from dojo_rules.plain import require
from dojo_rules.unarmed.ai import Difficulty
from dojo_rules.unarmed.arts import ARTS, PLAIN_ART
from dojo_rules.unarmed.habits import Habit
from dojo_rules.unarmed.monk import MOST_SCROLLS, Monk
from dojo_rules.unarmed.scrolls import CARRIED_SCROLLS, LOCAL_RULES

STABLE = 5
TEAM = 3
CAPTAIN = 0  # His place in a rival's stable.
SCROLLS_A_MONK = 2  # Of the player's.


class Trait(StrEnum):
    """What stands out about a monk, for a rival to remark on."""

    SPEED = "speed"
    FIST = "fist"
    KICK = "kick"
    TOUGHNESS = "toughness"


@dataclass(frozen=True)
class Member:
    """A monk of a stable. `monk` is given his `name`, so that bouts know it too."""

    name: str
    epithet: str
    monk: Monk
    look: Look

    def __post_init__(self) -> None:
        require(self.name.strip(), "a monk of a stable needs a name")
        require(not self.monk.special, f"{self.name} has Ev {self.monk.ev}+, and so cannot enter a tournament (U4)")
        if self.monk.scrolls:
            require_scrolls(self.monk.scrolls)
            require(len(self.monk.scrolls) < MOST_SCROLLS, f"{self.name} has no room for a local rule")
        object.__setattr__(self, "monk", replace(self.monk, name=self.name))

    def carrying(self, scrolls: Iterable[str]) -> "Member":
        return replace(self, monk=replace(self.monk, scrolls=tuple(scrolls)))

    def under(self, local_rule: str | None) -> Monk:
        return under_rule(self.monk, local_rule)

    def joining(self, brotherhood: str) -> "Member":
        return replace(self, look=replace(self.look, brotherhood=brotherhood))


@dataclass(frozen=True)
class Pupil:
    """A rival's monk before a meet. Without a `monk`, his build is drawn from the unexploitable mix."""

    name: str
    epithet: str
    look: Look
    monk: Monk | None = None

    def __post_init__(self) -> None:
        require(self.name.strip(), "a pupil needs a name")
        require(self.monk is None or _is_regular(self.monk), f"{self.name} must spend 20 points and have Ev 5+")


class Cue(StrEnum):
    """When a rival says something."""

    GREETING = "greeting"
    UNBEATEN = "unbeaten"  # After it, to a player who has yet to lose.
    LAST_LIFE = "last-life"
    REMATCH = "rematch"
    RETURNED = "returned"  # To one who retreated from him.
    REUNION = "reunion"  # To one who beat him in another city.
    ENTRANCE = "entrance"
    WINNING = "winning"
    FINAL = "final"  # As he takes the last life.
    LOSING = "losing"
    SWEPT = "swept"
    AVENGED = "avenged"  # As he loses a rematch.


_ALWAYS_SAID = (Cue.GREETING, Cue.REMATCH, Cue.WINNING, Cue.LOSING)


@dataclass(frozen=True)
class Master:
    """The face that a rival shows the player."""

    id: str
    name: str
    epithet: str
    taste: str
    look: Look


@dataclass(frozen=True)
class Rival(Master):
    lines: dict[Cue, tuple[str, ...]]
    remarks: dict[Trait, str]  # `{monk}` stands for a name.
    monks: tuple[Pupil, ...]
    monk: Monk | None = None  # As his team's captain. Without one, his build is drawn from the unexploitable mix.
    art: str = PLAIN_ART
    habit: Habit | None = None  # His whole school fights by it.
    scrolls: tuple[str, ...] = ()  # Those that his school knows. He carries them in this order.
    wanders: bool = False  # The seed deals these rivals among their cities.
    sharper: bool = False  # In the ring, his school guesses as well as on the next difficulty.

    def __post_init__(self) -> None:
        require(len(self.monks) == STABLE, f"{self.name} needs {STABLE} monks")
        require(self.monk is None or _is_regular(self.monk), f"{self.name} must spend 20 points and have Ev 5+")
        require(self.art in ARTS, f"there is no art {self.art!r:.40}")
        require_scrolls(self.scrolls)
        require(all(map(self.lines.get, _ALWAYS_SAID)), f"{self.name} needs lines for {', '.join(_ALWAYS_SAID)}")
        require(set(self.remarks) == set(Trait), f"{self.name} needs a remark on each of {', '.join(Trait)}")

    def as_captain(self, build: Monk) -> Member:
        return Member(self.name, self.epithet, replace(build, art=self.art, habit=self.habit), self.look)

    @property
    def master(self) -> Master:
        return Master(self.id, self.name, self.epithet, self.taste, self.look)


@dataclass(frozen=True)
class City:
    id: str
    name: str
    x: int
    y: int
    arena: str
    rival: str
    about: str
    danger: int  # From 1 to 3, as a warning to the player. No rule reads it.
    rival_moves: int  # How many points the rival may move before each meet.
    training: int  # The size of that reward here.
    scouts: int  # Likewise.
    seal: str | None  # The brotherhood whose seal is won here.
    toll: int  # How many seals it takes to get in.
    roads: tuple[str, ...]
    captain_scrolls: int = 0
    pupil_scrolls: int = 0  # How many of the pupils carry one.
    local_rule: str | None = None  # Dealt by the seed, like the next.
    eventful: tuple[str, ...] = ()  # The roads on which a stranger waits.

    def __post_init__(self) -> None:
        require(0 <= self.captain_scrolls < MOST_SCROLLS, f"a captain carries at most {MOST_SCROLLS - 1} scrolls")
        require_local_rules([self.local_rule] if self.local_rule is not None else [])


@dataclass(frozen=True)
class Brotherhood:
    id: str
    name: str
    motto: str
    monks: tuple[Member, ...]
    ending: tuple[str, ...]
    defeat: str
    scrolls: tuple[str, ...] = ()  # Offered only to this brotherhood.

    def __post_init__(self) -> None:
        require_scrolls(self.scrolls)
        require(len(self.monks) == STABLE, f"{self.name} needs {STABLE} monks")


@dataclass(frozen=True)
class StoryPage:
    picture: str
    text: str


@dataclass(frozen=True)
class Belt:
    """Earned by so many `wins` `on` a difficulty or a harder, and if `champion` is given by taking the summit so."""

    name: str
    colour: str
    wins: int
    champion: Difficulty | None
    on: Difficulty = Difficulty.EASY


@dataclass(frozen=True)
class Points:
    meet: int
    standing: int
    seal: int
    summit: int
    life: int


@dataclass(frozen=True)
class CampaignTerms:
    """The numbers of a campaign. The player starts with `lives`, `training` moves and `scouts`."""

    lives: int
    training: int
    scouts: int
    training_per_meet: int
    rumours: int  # How many of a rival's monks are known without scouting.
    points: Points
    multipliers: dict[Difficulty, int]
    belts: tuple[Belt, ...]  # From the lowest.
    captains: bool = False  # Each rival is one of his own five, and fights last.
    scroll_offers: int = 0
    eventful_roads: int = 0
    retreat_moves: int | None = None  # How many more points the next rival moves. With None, there is no retreat.
    paced_unlocks: bool = False  # Otherwise any win in a city opens its arena and its rival's look.

    def __post_init__(self) -> None:
        require(self.lives >= 1, "a campaign needs at least one life")
        require(min(self.training, self.scouts, self.training_per_meet, self.rumours) >= 0, "a supply is below 0")
        require(set(self.multipliers) == set(Difficulty), "each difficulty needs a multiplier")
        require(self.belts and (self.belts[0].wins, self.belts[0].champion) == (0, None), "the first belt is free")


@dataclass(frozen=True)
class Content:
    """The road starts at the first of the `cities`, and the last is the summit."""

    story: tuple[StoryPage, ...]
    brotherhoods: tuple[Brotherhood, ...]
    rivals: tuple[Rival, ...]
    cities: tuple[City, ...]
    terms: CampaignTerms
    scrolls: tuple[str, ...] = ()  # Those that may be offered.
    local_rules: tuple[str, ...] = ()
    events: tuple[RoadEvent, ...] = ()

    def __post_init__(self) -> None:
        require_scrolls(self.scrolls)
        require_local_rules(self.local_rules)
        require(self.cities, "the map has no cities")
        for city in self.cities:
            self.rival(city.rival)
            require(min(city.rival_moves, city.training, city.scouts) >= 0, f"a supply of {city.name} is below 0")
        self._refuse_dead_ends([])

    def brotherhood(self, id: str) -> Brotherhood:
        return _find(self.brotherhoods, id, "brotherhood")

    def rival(self, id: str) -> Rival:
        return _find(self.rivals, id, "rival")

    def city(self, id: str) -> City:
        return _find(self.cities, id, "city")

    def event(self, id: str) -> RoadEvent:
        return _find(self.events, id, "event")

    def roads_after(self, route: list[City]) -> list[City]:
        """The cities next to the end of `route` and not on it, whether or not their toll can be met."""
        if not route:
            return [self.cities[0]]
        return [city for city in map(self.city, route[-1].roads) if all(city is not past for past in route)]

    def _refuse_dead_ends(self, route: list[City]) -> None:
        if route and route[-1] is self.cities[-1]:
            return
        onward = [city for city in self.roads_after(route) if city.toll <= len(seals(route))]
        if not onward:
            raise RulesError(f"the route {' - '.join(city.id for city in route)} is a dead end")
        for city in onward:
            self._refuse_dead_ends([*route, city])


def under_rule(monk: Monk, local_rule: str | None) -> Monk:
    """As he fights in a city with this rule."""
    return replace(monk, scrolls=(*monk.scrolls, local_rule)) if local_rule else monk


def require_scrolls(ids: Collection[str]) -> None:
    require(len(set(ids)) == len(ids), "a scroll is listed twice")
    for id in ids:
        require(id in CARRIED_SCROLLS, f"there is no scroll {id!r:.40}")


def require_local_rules(ids: Iterable[str]) -> None:
    for id in ids:
        require(id in LOCAL_RULES, f"there is no local rule {id!r:.40}")


def _is_regular(monk: Monk) -> bool:
    return not monk.special and not monk.unspent


def seals(beaten: Iterable[City]) -> tuple[str, ...]:
    return tuple(city.seal for city in beaten if city.seal)


class _Identified(Protocol):
    @property
    def id(self) -> str: ...


_T = TypeVar("_T", bound=_Identified)


def _find(among: Collection[_T], id: str, kind: str) -> _T:
    for item in among:
        if item.id == id:
            return item
    raise RulesError(f"there is no {kind} {id!r}; choose from {', '.join(item.id for item in among)}")
