"""Everything that the player can decide. Monks are given by their place in a stable, from 0."""

from dataclasses import dataclass
from enum import StrEnum

from dojo_rules.campaign.content import Member
from dojo_rules.plain import from_plain, require, to_plain


@dataclass(frozen=True)
class Decision:
    def to_data(self) -> dict[str, object]:
        return {"do": type(self).__name__.lower(), **to_plain(self)}

    @staticmethod
    def from_data(data: object) -> "Decision":
        kinds = {kind.__name__.lower(): kind for kind in Decision.__subclasses__()}
        name = from_plain(_Heading, data, "decision").do
        require(name in kinds, f"decision.do is {name!r}, but must be one of {', '.join(kinds)}")
        return from_plain(kinds[name], data, name)


@dataclass(frozen=True)
class _Heading:
    do: str


@dataclass(frozen=True)
class Proceed(Decision):
    """Go on, where there is nothing to choose."""


@dataclass(frozen=True)
class Enlist(Decision):
    """Put a monk of the player's own in the starting stable. He joins the brotherhood."""

    place: int
    member: Member


@dataclass(frozen=True)
class Travel(Decision):
    city: str


@dataclass(frozen=True)
class Accept(Decision):
    """Take one of a stranger's offers, by its number from 0."""

    offer: int


@dataclass(frozen=True)
class Retreat(Decision):
    """After a lost meet, leave by another road. It costs half the moves and scouts, and warns the next rival."""


@dataclass(frozen=True)
class Learn(Decision):
    """Give a scroll that is on offer to a monk. If his hands are full, he gives up the one named `instead_of`."""

    scroll: str
    place: int
    instead_of: str | None = None


@dataclass(frozen=True)
class Scout(Decision):
    """Spend a scout to see one of the rival's monks."""

    place: int


@dataclass(frozen=True)
class Train(Decision):
    """Move a point between two stats, named as in `Monk.stats`. Moving it back before the meet refunds the move."""

    place: int
    source: str
    target: str


@dataclass(frozen=True)
class Field(Decision):
    """Pick three for the meet, the lead first."""

    places: tuple[int, ...]


@dataclass(frozen=True)
class Exchange(Decision):
    """The key that the player answers the bout's prompt with, or None if only the rival is asked."""

    key: str | None = None


@dataclass(frozen=True)
class Answer(Decision):
    """Send in this monk against the one who holds the ring."""

    place: int


@dataclass(frozen=True)
class Recruit(Decision):
    """As the reward, take the beaten rival's monk `pupil`, and let the player's monk at `place` go."""

    pupil: int
    place: int


class Supply(StrEnum):
    TRAINING = "training"
    SCOUTS = "scouts"


@dataclass(frozen=True)
class Take(Decision):
    """As the reward, take the city's training moves or its scouts."""

    supply: Supply
