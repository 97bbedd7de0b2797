"""Strangers on the road, and the trades that they offer."""

from dataclasses import dataclass
from enum import StrEnum

from dojo_rules.look import Look
from dojo_rules.plain import require
from dojo_rules.unarmed.checks import SIDES


class RuleChange(StrEnum):
    LIFTED = "lifted"
    REDRAWN = "redrawn"


@dataclass(frozen=True)
class Trade:
    """What the player gains, or below 0 pays. From `rival_moves` on, it lasts for the visit to the next city."""

    training: int = 0
    scouts: int = 0
    lives: int = 0
    points: int = 0
    gains_scroll: bool = False
    loses_scroll: bool = False
    rival_moves: int = 0
    rumours: int = 0
    rival_scrolls: int = 0  # How many more of the pupils carry one. Below 0, nobody there does, not even the captain.
    local_rule: RuleChange | None = None

    @property
    def bends_rules(self) -> bool:
        return bool(self.gains_scroll or self.loses_scroll or self.rival_scrolls or self.local_rule)


@dataclass(frozen=True)
class Wager:
    """One die. If it meets the target, `prize` is added to the trade."""

    target: int
    prize: Trade
    won: str

    def __post_init__(self) -> None:
        require(2 <= self.target <= SIDES, f"a wager's target is from 2+ to {SIDES}+")
        require(min(self.prize.training, self.prize.scouts) >= 0, "a prize costs nothing")
        require(not (self.prize.lives or self.prize.loses_scroll), "a prize is no life, and takes no scroll")


@dataclass(frozen=True)
class Offer:
    label: str
    reply: str
    trade: Trade = Trade()
    wager: Wager | None = None

    @property
    def trades(self) -> tuple[Trade, ...]:
        return (self.trade, self.wager.prize) if self.wager else (self.trade,)


@dataclass(frozen=True)
class RoadEvent:
    """It is met only when its first offer can be taken, and its last always can."""

    id: str
    name: str
    look: Look
    arena: str
    text: str
    offers: tuple[Offer, ...]

    def __post_init__(self) -> None:
        require(2 <= len(self.offers) <= 3, f"{self.name} needs two or three offers")
        last = self.offers[-1].trade
        free = min(last.training, last.scouts) >= 0 and not (last.lives or last.loses_scroll)
        require(free, f"the last offer of {self.name} must cost no supplies")

    @property
    def bends_rules(self) -> bool:
        return any(trade.bends_rules for offer in self.offers for trade in offer.trades)


@dataclass
class RoadStop:
    """The event under way, on the road to `city`. What its offers would give and take is drawn as it begins."""

    event: str
    city: str
    scroll: str | None  # To be gained.
    wanted: str | None  # To be lost, by the monk at `wanted_from`.
    wanted_from: int
    local_rule: str | None  # To replace the city's.
    chosen: int | None = None
    die: int | None = None

    def made(self, event: RoadEvent) -> tuple[Trade, ...]:
        """The trades that have taken effect."""
        if self.chosen is None:
            return ()
        offer = event.offers[self.chosen]
        return offer.trades if offer.wager and (self.die or 0) >= offer.wager.target else (offer.trade,)
