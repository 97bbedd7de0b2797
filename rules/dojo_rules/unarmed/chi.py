"""Chi (C1-C5), and the keys by which a monk chooses to spend it."""

from dataclasses import dataclass, replace

from dojo_rules.side import Side
from dojo_rules.unarmed.arts import Art
from dojo_rules.unarmed.monk import Limb

STARTING_CHI, MOST_CHI, ART_COST = 1, 3, 2
BREATHE, PASS = "breathe", "pass"  # The answers to the offer of a second breath.


@dataclass(frozen=True, slots=True)
class BoutState:
    """All that the odds depend on, apart from the matchup and whose turn it is. It is in plain view."""

    chi_a: int = STARTING_CHI
    chi_b: int = STARTING_CHI
    art_key: str | None = None  # While an art is under way: the key that chose it, and which of its blows, from 0.
    blow: int = 0

    def chi(self, side: Side) -> int:
        return self.chi_a if side == Side.A else self.chi_b

    def gaining(self, side: Side, amount: int) -> "BoutState":
        chi = within_limits(self.chi(side) + amount)
        return replace(self, chi_a=chi) if side is Side.A else replace(self, chi_b=chi)


def within_limits(chi: int) -> int:
    return max(0, min(MOST_CHI, chi))


def art_keys(art: Art) -> dict[str, Limb]:
    """The keys that choose an art, each with the limb of its first blow."""
    if art.has_choice_of_limb:
        return {f"art-{limb}": limb for limb in Limb}
    return {"art": Limb(art.blows[0].limb or "")}
