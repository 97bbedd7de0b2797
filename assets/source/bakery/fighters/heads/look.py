"""What a face is made of. Places are (column, row) on the skull's grid, which faces right."""

from dataclasses import dataclass

from bakery.fighters.trailing import Strand

KEY = {
    **{str(tone): ("skin", tone) for tone in range(5)},
    **{character: ("hair", tone) for tone, character in enumerate("KkhHG")},
    **{character: ("sash", tone) for tone, character in enumerate("Aabcd")},
    "e": ("ink", 0),
    "p": ("ink", 2),
    "P": ("ink", 3),
    "v": ("linen", 3),
    "w": ("linen", 4),
    "m": ("crimson", 1),
    "n": ("crimson", 2),
    "r": ("crimson", 3),
    "g": ("gold", 2),
    "y": ("gold", 3),
    "Y": ("gold", 4),
}


@dataclass(frozen=True)
class Patch:
    """A grid of KEY's characters, and the place of its top left corner."""

    column: int
    row: int
    cells: str


@dataclass(frozen=True)
class Tail:
    """Hair or ribbon that trails from the head."""

    root: tuple[float, float]
    strand: Strand
    widths: tuple[float, ...]
    material: str = "hair"
    braided: bool = False


@dataclass(frozen=True)
class Look:
    skull: str
    eyes: Patch
    mouth: Patch
    under: tuple[Patch, ...] = ()  # Beneath the eyes and mouth, such as a beard.
    over: tuple[Patch, ...] = ()  # On top of them, such as a fringe or a mask.
    fine_jaw: bool = False
    tails: tuple[Tail, ...] = ()
