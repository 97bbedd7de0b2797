"""Every face that has been rolled in a finished match, for life."""

from collections.abc import Iterable
from dataclasses import dataclass

from dojo_fights.replays.replay import Throw
from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_rules.plain import require

_MOST_SIDES = 20
_MOST_OF_A_FACE = 10**15


@dataclass(frozen=True)
class Faces:
    """For one kind of die, how often each face came up, from the 1."""

    player: tuple[int, ...]
    ai: tuple[int, ...]

    def __post_init__(self) -> None:
        require(2 <= self.sides == len(self.ai) <= _MOST_SIDES, "player and ai must count the faces of one die")
        in_range = all(0 <= count <= _MOST_OF_A_FACE for count in self.player + self.ai)
        require(in_range, f"counts must be from 0 to {_MOST_OF_A_FACE:,}")

    @property
    def sides(self) -> int:
        return len(self.player)


@dataclass(frozen=True)
class DiceTally:
    matches: int = 0
    dice: tuple[Faces, ...] = ()

    def __post_init__(self) -> None:
        require(self.matches >= 0, "matches cannot be below 0")
        require(len({faces.sides for faces in self.dice}) == len(self.dice), "a die is listed twice")

    def with_match(self, throws: Iterable[Throw]) -> "DiceTally":
        counts = {faces.sides: (list(faces.player), list(faces.ai)) for faces in self.dice}
        for sides, face, by_player in throws:
            player, ai = counts.setdefault(sides, ([0] * sides, [0] * sides))
            (player if by_player else ai)[face - 1] += 1
        dice = (Faces(tuple(player), tuple(ai)) for _, (player, ai) in sorted(counts.items()))
        return DiceTally(self.matches + 1, tuple(dice))


TALLY: Format[DiceTally] = dataclass_format("dice.json", DiceTally, DiceTally())
