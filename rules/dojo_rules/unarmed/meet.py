"""Team against team, the winner staying in the ring (U17)."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product

from dojo_rules.dice import Dice, one_of, weighted
from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.advice import average_chance
from dojo_rules.unarmed.ai import Difficulty
from dojo_rules.unarmed.bout import Bout
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.matchup import Matchup, house_rules
from dojo_rules.unarmed.meet_odds import Bench, MeetOdds, alone, ready
from dojo_rules.unarmed.monk import Monk
from dojo_rules.unarmed.secret_choice import solve_secret_choice

LARGEST_TEAM = 5  # Beyond it, the exact odds of every order take too long.


def meet_chance(a: Sequence[Monk], b: Sequence[Monk], rules: Collection[HouseRule] = ()) -> Fraction:
    """Side a's exact chance when both teams enter in the order given."""
    if not a or not b:
        raise RulesError("each side of a meet needs at least one monk (U17)")
    # The chance of reaching the bout of a[i] against b[j] with this survivor in the ring.
    reached: dict[tuple[int, int, Side | None], Fraction] = defaultdict(Fraction, {(0, 0, None): Fraction(1)})
    for i, j, survivor in product(range(len(a)), range(len(b)), (None, *Side)):
        if chance := reached[i, j, survivor]:
            a_wins = Matchup(a[i], b[j], rules, survivor).win_chance(Side.A)
            reached[i, j + 1, Side.A] += chance * a_wins
            reached[i + 1, j, Side.B] += chance * (1 - a_wins)
    return sum((reached[i, len(b), Side.A] for i in range(len(a))), Fraction(0))


class Meet:
    """A meet in which each side chooses whom to send. A monk is known by his place in his team.

    Until there is a `winner`: `send` a monk from the `bench` of each side in `to_send` (`pick` gives the AI's choice),
    then call `next_bout` and fight it. At first both sides send a lead; after that only the loser answers. Nothing
    here gives a lead away before both are in, so the two may be sent in either order. Side b's `captain`, if it has
    one, enters last.
    """

    def __init__(
        self,
        a: Sequence[Monk],
        b: Sequence[Monk],
        dice: Dice | None,
        rules: Collection[HouseRule] = (),
        captain: int | None = None,
    ) -> None:
        for team in (a, b):
            if not 1 <= len(team) <= LARGEST_TEAM:
                raise RulesError(f"a team has 1 to {LARGEST_TEAM} monks, not {len(team)} (U17)")
        self.teams = {Side.A: tuple(a), Side.B: tuple(b)}
        self.rules = house_rules(rules)
        self._matches: list[Match] = []
        self._dice = dice
        self._entered: dict[Side, list[int]] = {side: [] for side in Side}
        self._leads: dict[Side, int] = {}
        self._captain = captain
        self._has_scrolls = any(monk.scrolls for monk in (*a, *b))
        self._odds = MeetOdds(self._bout_chance, self._bout_chance if self._has_scrolls else None, captain)

    @property
    def bouts(self) -> list[Bout]:
        """Asked of the matches each time, since taking back a roll gives a match a new bout."""
        return [match.bout for match in self._matches]

    @property
    def winner(self) -> Side | None:
        return next((side.other for side in Side if len(self.fallen(side)) == len(self.teams[side])), None)

    @property
    def to_send(self) -> list[Side]:
        """The sides that have to choose a monk now."""
        if not self._entered[Side.A]:
            return [side for side in Side if side not in self._leads]
        return [side for side in Side if self.in_ring(side) is None and self.bench(side)]

    def bench(self, side: Side) -> Bench:
        return tuple(monk for monk in range(len(self.teams[side])) if monk not in self._entered[side])

    def ready(self, side: Side) -> Bench:
        """Those of the bench who may be sent now."""
        return ready(self.bench(side), self._captain if Side(side) is Side.B else None)

    def fallen(self, side: Side) -> list[int]:
        return self._entered[side][: sum(bout.winner is Side(side).other for bout in self.bouts)]

    def in_ring(self, side: Side) -> int | None:
        entered = self._entered[side]
        return entered[-1] if len(entered) > len(self.fallen(side)) else None

    def send(self, side: Side, monk: int) -> None:
        side = self._sender(side)
        if monk not in self.bench(side):
            raise RulesError(f"side {side} has no monk {monk} on its bench")
        if monk not in self.ready(side):
            raise RulesError("the captain enters last")
        if self.bouts:
            self._entered[side].append(monk)
            return
        self._leads[side] = monk
        if len(self._leads) == len(Side):
            self._entered = {side: [self._leads[side]] for side in Side}

    @property
    def matchup(self) -> Matchup:
        """The two monks in the ring, once both are there."""
        i, j = self.in_ring(Side.A), self.in_ring(Side.B)
        if i is None or j is None:
            raise RulesError("the meet is over" if self.winner else f"side {self.to_send[0]} has yet to send a monk")
        return self._matchup(i, j, self._survivor, self._alone(i, j))

    def next_bout(self) -> Match:
        """A match of one bout between the two in the ring."""
        if self._bout_is_on:
            raise RulesError("the present bout is not over")
        match = Match(self.matchup, self._dice, best_of=1)
        self._matches.append(match)
        return match

    def chance(self, side: Side) -> Fraction:
        """The exact chance that `side` wins the meet from here, if both choose as well as can be."""
        if self.winner is not None:
            return Fraction(self.winner is Side(side))
        a, b, i, j = self.bench(Side.A), self.bench(Side.B), self.in_ring(Side.A), self.in_ring(Side.B)
        if i is not None and j is not None:
            to_strike, state = (self.bouts[-1].attacker, self.bouts[-1].state) if self._bout_is_on else (None, None)
            matchup = self.bouts[-1].present if self._bout_is_on else self.matchup
            chance = self._odds.during(matchup.win_chance(Side.A, to_strike=to_strike, state=state), i, j, a, b)
        elif i is not None:
            chance = self._odds.holding(Side.A, i, a, b)
        elif j is not None:
            chance = self._odds.holding(Side.B, j, a, b)
        else:
            chance = self._opening[0]
        return _seen_by(side, chance)

    def options(self, side: Side) -> dict[int, Fraction]:
        """The side's chance of the meet for each monk that it could send; for a lead, against the other's best mix."""
        side = self._sender(side)
        holder = self.in_ring(side.other)
        rivals = self.lead_mix(side.other) if holder is None else {holder: Fraction(1)}
        return {
            monk: sum((share * self._chance_if(side, monk, rival) for rival, share in rivals.items()), Fraction(0))
            for monk in self.ready(side)
        }

    def lead_mix(self, side: Side) -> dict[int, Fraction]:
        """How often to lead with each monk, so that no lead of the other side gains by it."""
        _, a, b = self._opening
        return dict(enumerate(a)) if Side(side) is Side.A else dict(zip(self._first_choices, b, strict=True))

    def pick(self, side: Side, difficulty: Difficulty, choices: Dice) -> int:
        """Whom the AI would send: anyone (easy), the best for this bout (normal) or the best for the meet (hard)."""
        side, difficulty = self._sender(side), Difficulty(difficulty)
        holder, rivals = self.in_ring(side.other), self.teams[side.other]
        if difficulty is Difficulty.EASY:
            return one_of(self.ready(side), choices)
        if difficulty is Difficulty.NORMAL:
            if holder is None:
                return max(self.ready(side), key=lambda i: average_chance(self.teams[side][i], rivals, self.rules))
            return max(self.ready(side), key=lambda i: self.answering(side, i).win_chance(side))
        if holder is None:
            return weighted(list(self.lead_mix(side).items()), choices)
        options = self.options(side)
        return max(options, key=options.__getitem__)

    def pairing(self, i: int, j: int) -> Matchup:
        """Side a's monk `i` against side b's monk `j`. Either counts as the survivor if he holds the ring now."""
        holder = self._survivor
        holds = holder is not None and self.in_ring(holder) == (i if holder is Side.A else j)
        return self._matchup(i, j, holder if holds else None, self._alone(i, j))

    def answering(self, side: Side, monk: int) -> Matchup:
        """The bout that would follow if `side` sent this monk against the survivor."""
        side = self._sender(side)
        holder = self.in_ring(side.other)
        if holder is None:
            raise RulesError("the other side's lead is still a secret")
        return self.pairing(*_in_order(side, monk, holder))

    def play_out(self, choices: Dice, difficulties: Mapping[Side, Difficulty] | None = None) -> Side:
        """Let the AI finish for both sides, and return the winner. A side with no difficulty plays its best."""
        while self.winner is None:
            for side in self.to_send:
                self.send(side, self.pick(side, (difficulties or {}).get(side, Difficulty.HARD), choices))
            (self.bouts[-1] if self._bout_is_on else self.next_bout()).play_out(choices)
        return self.winner

    @property
    def _bout_is_on(self) -> bool:
        return bool(self.bouts) and self.bouts[-1].winner is None

    @property
    def _survivor(self) -> Side | None:
        return next((bout.winner for bout in reversed(self.bouts) if bout.winner), None)

    @cached_property
    def _opening(self) -> tuple[Fraction, list[Fraction], list[Fraction]]:
        return solve_secret_choice(self._odds.leads(*(tuple(range(len(self.teams[side]))) for side in Side)))

    @property
    def _first_choices(self) -> Bench:
        return ready(tuple(range(len(self.teams[Side.B]))), self._captain)

    def _sender(self, side: Side) -> Side:
        if side not in self.to_send:
            raise RulesError(f"side {side} has nobody to send now")
        return Side(side)

    def _alone(self, i: int, j: int) -> frozenset[Side]:
        """The sides whose monk is sure to be the last of his team, if these two meet. Only scrolls care."""
        if not self._has_scrolls:
            return frozenset()
        a = tuple(monk for monk in self.bench(Side.A) if monk != i)
        return alone(a, () if j == self._captain else tuple(monk for monk in self.bench(Side.B) if monk != j))

    def _matchup(self, i: int, j: int, survivor: Side | None, last: frozenset[Side]) -> Matchup:
        return Matchup(self.teams[Side.A][i], self.teams[Side.B][j], self.rules, survivor, last=last)

    def _bout_chance(self, i: int, j: int, survivor: Side | None, last: frozenset[Side] = frozenset()) -> Fraction:
        return self._matchup(i, j, survivor, last).win_chance(Side.A)

    def _chance_if(self, side: Side, monk: int, rival: int) -> Fraction:
        i, j = _in_order(side, monk, rival)
        a, b = (tuple(m for m in self.bench(team) if m != sent) for team, sent in ((Side.A, i), (Side.B, j)))
        return _seen_by(side, self._odds.facing(i, j, self._survivor, a, b))


def _in_order(side: Side, mine: int, theirs: int) -> tuple[int, int]:
    return (mine, theirs) if side is Side.A else (theirs, mine)


def _seen_by(side: Side, chance_of_a: Fraction) -> Fraction:
    return chance_of_a if Side(side) is Side.A else 1 - chance_of_a
