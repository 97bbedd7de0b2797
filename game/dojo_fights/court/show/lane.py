"""From yards to pixels. Distance is drawn compressed, but never so far that one fighter hides another."""

from collections.abc import Mapping
from itertools import accumulate, pairwise

from dojo_rules.wuxia import Role, Snapshot, Standing, Status

LEFT, RIGHT = 40, 600  # The walls on the ruler: 8 pixels a yard on a lane of 70.
_EDGE = 16  # Keeps a fighter at the wall in frame.
_FOE_GAP, _FALLEN_GAP, _FRIEND_GAP, _SMALL_GAP = 124, 96, 66, 46
_DEAD_WEIGHT = 20


def ruler_x(place: float, lane: int) -> int:
    return LEFT + round((RIGHT - LEFT) * place / lane)


def spread(now: Snapshot, lane: int, fallen: Mapping[int, float]) -> dict[int, int]:
    """Where to draw everyone who has not fled: in their true order, and as near their true places as the gaps allow.

    The `fallen` cannot shuffle along, so the others make room around the pixels where they lie.
    """
    wanted = {one.who: fallen.get(one.who, ruler_x(one.place, lane)) for one in now.fighters}
    present = (one for one in now.fighters if one.status is not Status.FLED)
    row = sorted(present, key=lambda one: (wanted[one.who], one.side))
    gaps = [_gap(one, other) for one, other in pairwise(row)]
    left, right = LEFT + _EDGE, RIGHT - _EDGE
    squeeze = min(1.0, (right - left) / max(1, sum(gaps)))
    offsets = list(accumulate((gap * squeeze for gap in gaps), initial=0.0))
    # With the gaps taken out, the places must not decrease. Neighbours who would are pooled at their mean.
    pools: list[list[tuple[float, int]]] = []
    for one, offset in zip(row, offsets, strict=False):
        pools.append([(wanted[one.who] - offset, _DEAD_WEIGHT if one.who in fallen else 1)])
        while len(pools) > 1 and _mean(pools[-2]) > _mean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    starts = [max(left, min(right - offsets[-1], _mean(pool))) for pool in pools for _ in pool]
    return {one.who: round(start + offset) for one, start, offset in zip(row, starts, offsets, strict=False)}


def _gap(one: Standing, other: Standing) -> int:
    if one.side is not other.side:
        return _FOE_GAP
    if not (one.fighting and other.fighting):
        return _FALLEN_GAP
    return _SMALL_GAP if Role.CITIZEN in (one.fighter.role, other.fighter.role) else _FRIEND_GAP


def _mean(pool: list[tuple[float, int]]) -> float:
    return sum(value * weight for value, weight in pool) / sum(weight for _, weight in pool)
