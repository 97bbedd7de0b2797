"""Which monks may enter a contest."""

from collections.abc import Iterable, Sequence

from dojo_rules.errors import IllegalMonk
from dojo_rules.tournaments.tournament import check_size
from dojo_rules.unarmed.monk import Monk


def admit(monks: Sequence[Monk]) -> tuple[Monk, ...]:
    """The entrants, if there are enough, not too many, and none is special."""
    check_size(len(monks))
    refuse_special(monks)
    return tuple(monks)


def refuse_special(monks: Iterable[Monk]) -> None:
    for monk in monks:
        if monk.special:
            raise IllegalMonk(f"{monk.name or monk} has Ev {monk.ev}+ and cannot enter a tournament (U4)")
