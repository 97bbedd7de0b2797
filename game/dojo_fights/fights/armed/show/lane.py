"""From yards to pixels. Distance is drawn compressed, but never so far that one fighter hides another."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.snapshot import FighterState, Snapshot, Status

LEFT, RIGHT = 40, 600  # The walls on the ruler: 8 pixels a yard on a lane of 70.
_EDGE = 16  # Keeps a fighter at the wall in frame.
_ELBOW_ROOM, _YARD = 106, 6  # Between neighbours, and more for each yard, while the stage has room.
_YARDS_SHARE = 0.35  # Of a crowded stage, kept for showing distance.
_NEAR, _FAR = 3, 10  # Yards. Those who are near each other must look nearer than any who are far.
_LEAST_ROOM = 36  # Any closer, and one would hide another.
_LYING_ROOM, _KNEELING_ROOM = 104, 76
_GRID = 4
_SPOTS = range(LEFT + _EDGE, RIGHT - _EDGE + 1, _GRID)
_TREADING = 10_000  # The cost of a pixel inside a fallen man's room, against squared pixels out of one's place.
_HUDDLE = 0.7  # Of the gaps, when the fallen leave no room for them in full.


def ruler_x(place: float, lane: int) -> int:
    return LEFT + round((RIGHT - LEFT) * place / lane)


def spread(now: Snapshot, lane: int, fallen: Mapping[int, float]) -> dict[int, int]:
    """Where to draw everyone who has not fled: in their true order, with more room where there are more yards.

    The `fallen` cannot shuffle along, so the others keep clear of the pixels where they lie.
    """
    present = [one for one in now.fighters if one.status is not Status.FLED]
    lying = {one.who: round(fallen[one.who]) for one in present if one.who in fallen}
    row = sorted((one for one in present if one.who not in lying), key=lambda one: (one.place, one.side))
    rooms = [(x, _room(now.fighters[who])) for who, x in lying.items()]
    treading = [_TREADING * sum([max(0, room - abs(spot - x)) for x, room in rooms]) for spot in _SPOTS]
    if not row:
        return lying
    gaps = _gaps([one.gap(other) for one, other in pairwise(row)])
    middle = ruler_x((row[0].place + row[-1].place) / 2, lane)
    first = max(_SPOTS[0], min(_SPOTS[-1] - sum(gaps), middle - sum(gaps) / 2))
    costs = [
        [(spot - home) ** 2 + trodden for spot, trodden in zip(_SPOTS, treading, strict=True)]
        for home in accumulate(gaps, initial=first)
    ]
    for share in (1, _HUDDLE):
        spots = _cheapest(costs, [int(min(gap, _ELBOW_ROOM + _YARD * 3) * share / _GRID) for gap in gaps])
        if not any(treading[spot] for spot in spots):
            break
    return lying | {one.who: _SPOTS[spot] for one, spot in zip(row, spots, strict=True)}


def _cheapest(costs: Sequence[Sequence[float]], gaps: Sequence[int]) -> list[int]:
    """A spot for each in the row, at least these gaps apart, with the least total cost."""
    totals = list(costs[:1])  # For each spot, the cost of the row so far if its last man stands there.
    for cost, gap in zip(costs[1:], gaps, strict=True):
        before = [math.inf] * gap + list(accumulate(totals[-1], min))
        totals.append([own + others for own, others in zip(cost, before, strict=False)])
    spots: list[int] = []
    for total, gap in zip(reversed(totals), [0, *reversed(gaps)], strict=False):
        free = total[: spots[0] - gap + 1] if spots else total
        spots.insert(0, free.index(min(free)))
    return spots


def _room(one: FighterState) -> int:
    small = one.status in (Status.YIELDED, Status.SAVED) or one.fighter.role is Role.CITIZEN
    return _KNEELING_ROOM if small else _LYING_ROOM


def _gaps(yards: Sequence[int]) -> list[float]:
    """Pixels between neighbours. Friend or foe, they depend on the yards alone, and grow with them."""
    stage = _SPOTS[-1] - _SPOTS[0]
    yard = min(_YARD, max(stage - _ELBOW_ROOM * len(yards), stage * _YARDS_SHARE) / max(1, sum(yards)))
    elbow_room = min(_ELBOW_ROOM, (stage - yard * sum(yards)) / max(1, len(yards)))
    between = _most_between(yards)
    if yard * (_FAR - _NEAR) >= between * elbow_room:
        return [elbow_room + yard * apart for apart in yards]
    # A knot of fighters is wider than its yards, so it closes up, and long gaps give way to the short ones.
    felt = [min(apart, _FAR + (apart - _FAR) / 16) for apart in yards]
    share = between / (_FAR - _NEAR - 1)
    elbow_room = min(elbow_room, max(_LEAST_ROOM, stage / (len(yards) + share * sum(felt))))
    yard = min(share * elbow_room, (stage - elbow_room * len(yards)) / max(1, sum(felt)))
    return [elbow_room + yard * apart for apart in felt]


def _most_between(yards: Sequence[int]) -> int:
    """The most fighters who stand between two that are near each other."""
    ends = [(first, last) for last in range(len(yards)) for first in range(last + 1)]
    return max((last - first for first, last in ends if sum(yards[first : last + 1]) <= _NEAR), default=0)
