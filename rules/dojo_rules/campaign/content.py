"""What a campaign is made of. It is handed in as data, and every save carries its own copy."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Protocol, TypeVar

from dojo_rules.errors import RulesError
from dojo_rules.look import Look
from dojo_rules.plain import require
from dojo_rules.unarmed.ai import Difficulty
from dojo_rules.unarmed.monk import Monk

STABLE = 5
TEAM = 3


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
        object.__setattr__(self, "monk", replace(self.monk, name=self.name))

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


@dataclass(frozen=True)
class Lines:
    greeting: str
    rematch: str  # The greeting, once they have met.
    winning: str
    losing: str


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
    lines: Lines
    remarks: dict[Trait, str]  # `{monk}` stands for a name.
    monks: tuple[Pupil, ...]

    def __post_init__(self) -> None:
        require(len(self.monks) == STABLE, f"{self.name} needs {STABLE} monks")
        require(set(self.remarks) == set(Trait), f"{self.name} needs a remark on each of {', '.join(Trait)}")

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


@dataclass(frozen=True)
class Brotherhood:
    id: str
    name: str
    motto: str
    monks: tuple[Member, ...]
    ending: tuple[str, ...]
    defeat: str

    def __post_init__(self) -> None:
        require(len(self.monks) == STABLE, f"{self.name} needs {STABLE} monks")


@dataclass(frozen=True)
class StoryPage:
    picture: str
    text: str


@dataclass(frozen=True)
class Belt:
    """Earned by so many `wins` and, if `champion` is given, by taking the summit on that difficulty or a harder."""

    name: str
    colour: str
    wins: int
    champion: Difficulty | None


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

    def __post_init__(self) -> None:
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
