"""What a roll can do with the River (W6), narrowed to the best play of each kind."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations

from dojo_rules.solutions import remembered
from dojo_rules.wuxia.sets import Faces, grouped, score, without


class RiverMove(StrEnum):
    KEEP = "keep"
    BANK = "bank"
    UNLEASH = "unleash"


@dataclass(frozen=True)
class Play:
    move: RiverMove
    faces: Faces  # The roll afterwards.
    river: Faces  # The River afterwards.
    moved: Faces = ()  # Banked or unleashed.
    discarded: Faces = ()
    first: "Play | None" = None  # A Bank of spare dice that goes before this Unleash, on the same roll.

    @property
    def score(self) -> int:
        return score(self.faces)

    @property
    def sets(self) -> tuple[Faces, ...]:
        """Best first: the first one scores."""
        return grouped(self.faces)


@remembered(4096)
def worth(river: Faces) -> float:
    """Roughly the points that these dice will add to later rolls. Matching and high dice add most."""
    return sum(len(dice) * (1 + 1.5 * len(dice) + dice[0] / 4) for dice in grouped(river))


def plays(faces: Faces, river: Faces, size: int, may_bank: bool, enough: int | None = None) -> list[Play]:
    """Keep, then Bank and Unleash where they gain anything. Points beyond a score of `enough` are of no use."""

    def useful(play: Play) -> int:
        return play.score if enough is None else min(play.score, enough)

    keep = Play(RiverMove.KEEP, faces, river)
    found = [keep]
    if may_bank and (banks := _banks(faces, river, size)):
        # Of the ways to bank, one that still succeeds comes first.
        found.append(max(banks, key=lambda play: (useful(play) == enough, useful(play) + worth(play.river))))
    if unleashes := [play for play in _unleashes(faces, river) if useful(play) > useful(keep)]:
        unleash = max(unleashes, key=lambda play: (useful(play), worth(play.river)))
        found.append(_banking_too(unleash, faces, size) if may_bank else unleash)
    return found


def _banking_too(unleash: Play, faces: Faces, size: int) -> Play:
    """Discarding and banking come before adding, so the unleashed dice still take up their room."""
    moved = unleash.moved
    spare = [bank for bank in _banks(faces, unleash.river, size - len(moved)) if bank.moved[0] != moved[0]]
    if not spare:
        return unleash
    bank = max(spare, key=lambda play: worth(play.river))
    first = replace(bank, river=tuple(sorted(bank.river + moved)))
    return Play(RiverMove.UNLEASH, bank.faces + moved, bank.river, moved, first=first)


def _banks(faces: Faces, river: Faces, size: int) -> list[Play]:
    found = []
    for dice in grouped(faces):
        if len(dice) < 2:
            break
        for count in range(1, min(len(dice), size, len(faces) - 1) + 1):
            moved = dice[:count]
            choices = combinations(river, min(len(river), size - count))
            after, kept = max(((tuple(sorted(kept + moved)), kept) for kept in choices), key=lambda way: worth(way[0]))
            if worth(after) > worth(river):
                found.append(Play(RiverMove.BANK, without(faces, moved), after, moved, without(river, kept)))
    return found


def _unleashes(faces: Faces, river: Faces) -> list[Play]:
    return [
        Play(RiverMove.UNLEASH, faces + dice[:count], without(river, dice[:count]), dice[:count])
        for dice in grouped(river)
        for count in range(1, len(dice) + 1)
    ]
