"""Players without a screen. Each is given the `View` and the bout, and so knows only what a player does."""

from functools import lru_cache
from itertools import combinations, permutations

from dojo_rules import Limb, Matchup, Monk, SeededDice
from dojo_rules.campaign import (
    PLAYER,
    RIVAL,
    Answer,
    Exchange,
    Field,
    Phase,
    Proceed,
    Recruit,
    Scout,
    Supply,
    Take,
    Train,
    Travel,
)
from dojo_rules.dice import one_of, shuffled
from dojo_rules.unarmed.advice import FREE_STATS
from dojo_rules.unarmed.bout import draw_limb
from dojo_rules.unarmed.meet_odds import MeetOdds

PLACES = range(5)
# Sound builds of several kinds, which stand in for monks not yet seen.
STRANGERS = (Monk(3, 6, 3, 2, 0, 5), Monk(4, 2, 0, 6, 4, 3), Monk(7, 3, 5, 2, 0, 2))


def play(campaign, bot):
    while campaign.phase is not Phase.ENDING:
        campaign.apply(bot.decide(campaign))
    return campaign


class Careless:
    """Strikes well, since the screen shows the better limb. Never scouts or trains, and picks all else at random."""

    def __init__(self, seed):
        self.dice = SeededDice(seed, "bot")

    def decide(self, campaign):
        if campaign.phase is Phase.BOUT:
            return self.exchange(campaign.match.bout)
        choose = getattr(self, campaign.phase, None)
        return choose(campaign.view()) if choose else Proceed()

    def exchange(self, bout):
        matchup, attacking = bout.matchup, bout.attacker is PLAYER
        if not matchup.guarded:
            return Exchange(matchup.best_limb(PLAYER) if attacking else None)
        share = matchup.strike_share if attacking else matchup.guard_share
        return Exchange(draw_limb(share(PLAYER, Limb.FIST), self.dice))

    def route(self, view):
        return Travel(one_of([stop.city.id for stop in view.map if stop.open], self.dice))

    def prepare(self, view):
        return Field(tuple(shuffled(PLACES, self.dice)[:3]))

    def answer(self, view):
        return Answer(one_of(list(view.meet_view.answers), self.dice))

    def reward(self, view):
        recruit = Recruit(one_of(PLACES, self.dice), one_of(PLACES, self.dice))
        return one_of([recruit, *map(Take, Supply)], self.dice)


class Casual(Careless):
    """Scouts, reads the table of odds and sends whoever looks best in it, but never trains."""

    def route(self, view):
        roads = [stop.city for stop in view.map if stop.open]
        return Travel(one_of([city for city in roads if not city.seal] or roads, self.dice).id)

    def prepare(self, view):
        return self.scout(view) or Field(tuple(ranked(view, foes(view))[:3]))

    def scout(self, view):
        hidden = [place for place in PLACES if view.opponents[place].monk is None]
        return Scout(hidden[0]) if hidden and view.scouts else None

    def answer(self, view):
        return Answer(max(view.meet_view.answers, key=view.meet_view.answers.get))

    def reward(self, view):
        return Take(Supply.SCOUTS)


class Expert(Casual):
    """Also trains against what it has scouted, picks a team whose monks cover each other, and answers for the meet."""

    WORTH_A_MOVE = 0.03  # In one monk's average chance. Smaller gains are saved for a better day.

    def __init__(self, seed):
        super().__init__(seed)
        self.plan = []

    def prepare(self, view):
        if not self.plan:
            if scout := self.scout(view):
                return scout
            self.plan = self.drill(view)
        return self.plan.pop(0)

    def drill(self, view):
        """The best moves one after another, and then the team."""
        rivals, rules = foes(view), view.rules
        monks = [member.monk for member in view.stable]
        summit = view.here == view.map[-1]
        best = {place: best_move(monks[place], rivals, rules) for place in ranked(view, rivals)[:3]}
        plan = []
        while len(plan) < view.training:
            place = max(best, key=lambda place: best[place][0])
            gain, source, target, monks_after = best[place]
            if gain <= (0 if summit else self.WORTH_A_MOVE):
                break
            plan.append(Train(place, source, target))
            monks[place], best[place] = monks_after, best_move(monks_after, rivals, rules)
        rows = [[chance(monk, rival, rules) for rival in rivals] for monk in monks]

        def cover(team):
            return sum(max(column) + sum(column) for column in zip(*(rows[place] for place in team), strict=True))

        return [*plan, Field(tuple(sorted(max(combinations(PLACES, 3), key=cover), key=lambda p: -sum(rows[p]))))]

    def answer(self, view):
        meet_view = view.meet_view
        odds = MeetOdds(
            lambda i, j, survivor: chance(view.stable[i].monk, view.opponents[j].monk, view.rules, survivor)
        )
        holder = meet_view.fighting[RIVAL]
        theirs = tuple(place for place in meet_view.teams[RIVAL] if place not in (holder, *meet_view.fallen[RIVAL]))

        def meet_chance(place):
            return odds.facing(
                place, holder, RIVAL, tuple(other for other in meet_view.answers if other != place), theirs
            )

        return Answer(max(meet_view.answers, key=meet_chance))

    def reward(self, view):
        return Take(Supply.SCOUTS if view.scouts == 0 and view.training >= 2 else Supply.TRAINING)


@lru_cache(maxsize=200_000)
def chance(monk, rival, rules, survivor=None):
    return float(Matchup(monk, rival, rules, survivor).win_chance(PLAYER))


def average(monk, rivals, rules):
    return sum(chance(monk, rival, rules) for rival in rivals) / len(rivals)


def foes(view):
    known = [opponent.monk for opponent in view.opponents if opponent.monk]
    return (*known, *STRANGERS[: (len(PLACES) - len(known) + 1) // 2])


def ranked(view, rivals):
    return sorted(PLACES, key=lambda place: -average(view.stable[place].monk, rivals, view.rules))


@lru_cache(maxsize=20_000)
def neighbours(monk):
    stats = [monk.stats[stat] for stat in FREE_STATS]
    return [
        (FREE_STATS[i], FREE_STATS[j], Monk(*(value - (k == i) + (k == j) for k, value in enumerate(stats))))
        for i, j in permutations(range(len(stats)), 2)
        if stats[i]
    ]


def best_move(monk, rivals, rules):
    source, target, moved = max(neighbours(monk), key=lambda move: average(move[2], rivals, rules))
    return average(moved, rivals, rules) - average(monk, rivals, rules), source, target, moved
