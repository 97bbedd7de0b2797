"""Players without a screen. Each is given the `View` and the bout, and so knows only what a player does."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations, permutations
from statistics import mean

from dojo_fights.data.campaign_content import shipped
from dojo_rules import Limb, Matchup, Monk, SeededDice
from dojo_rules.campaign import (
    PLAYER,
    RIVAL,
    Accept,
    Answer,
    Exchange,
    Field,
    Learn,
    Phase,
    Proceed,
    Recruit,
    Retreat,
    Scout,
    Supply,
    Take,
    Train,
    Travel,
)
from dojo_rules.campaign.appraisal import SAMPLE_FOES, sample_bouts, ways_to_learn
from dojo_rules.campaign.content import under_rule
from dojo_rules.dice import one_of, shuffled
from dojo_rules.unarmed.advice import FREE_STATS, points_moved
from dojo_rules.unarmed.best_play import best_answer
from dojo_rules.unarmed.bout import draw_limb
from dojo_rules.unarmed.habit_reading import HabitReader
from dojo_rules.unarmed.matchup import without_chi
from dojo_rules.unarmed.meet_odds import MeetOdds
from tests.rules.unarmed.bots import Learner

_ABREAST = 60  # Cities this close from west to east are as far along the way.
PLACES = range(5)
KINDS = [Monk(*member.monk.stats.values()) for order in shipped().brotherhoods for member in order.monks]


def play(campaign, bot):
    while campaign.phase is not Phase.ENDING:
        campaign.apply(bot.decide(campaign))
    return campaign


class Careless:
    """Strikes well, since the screen shows how. Never scouts, trains or reads a habit, and picks all else at random."""

    def __init__(self, seed):
        self.dice = SeededDice(seed, "bot")

    def decide(self, campaign):
        if campaign.phase is Phase.BOUT:
            return Exchange(self.exchange(campaign.match))
        choose = getattr(self, campaign.phase, None)
        return choose(campaign.view()) if choose else Proceed()

    def exchange(self, match):
        if (prompt := match.prompts.get(PLAYER)) is None:
            return None
        matchup = prompt.matchup
        if matchup.has_chi:
            return best_answer(prompt, self.dice)
        if not matchup.guarded:
            return matchup.best_limb(PLAYER)
        share = matchup.strike_share if prompt.question == "strike" else matchup.guard_share
        return draw_limb(share(PLAYER, Limb.FIST), self.dice)

    def route(self, view):
        return Travel(one_of([stop.city.id for stop in view.map if stop.open], self.dice))

    def road(self, view):
        if view.road.stop.chosen is None:
            return Accept(self.offer(view, [number for number, why in enumerate(view.road.obstacles) if not why]))
        return self.lesson(view, view.road.gift) if view.road.gift else Proceed()

    def offer(self, view, possible):
        return one_of(possible, self.dice)

    def lesson(self, view, scroll):
        return one_of(lessons(view, scroll, PLACES), self.dice)

    def prepare(self, view):
        return Field(tuple(shuffled(PLACES, self.dice)[:3]))

    def answer(self, view):
        return Answer(one_of(view.meet_view.waiting, self.dice))

    def reward(self, view):
        pupil = one_of([place for place in PLACES if not view.opponents[place].captain], self.dice)
        scrolls = [self.lesson(view, scroll) for scroll in view.offers]
        return one_of([Recruit(pupil, one_of(PLACES, self.dice)), *map(Take, Supply), *scrolls], self.dice)


class Casual(Careless):
    """Scouts, reads the table of odds and sends whoever looks best in it, but never trains."""

    def route(self, view):
        roads = [stop.city for stop in view.map if stop.open]
        farthest = max(city.x for city in roads)
        if len(view.seals) < 2:
            roads = [city for city in roads if city.seal] or roads
        else:
            roads = [city for city in roads if city.x > farthest - _ABREAST and not city.seal] or roads
        return Travel(one_of(roads, self.dice).id)

    def prepare(self, view):
        return self.scout(view) or Field(tuple(ranked(view, foes(view))[:3]))

    def scout(self, view):
        hidden = [place for place in PLACES if view.opponents[place].monk is None]
        return Scout(hidden[0]) if hidden and view.scouts else None

    def answer(self, view):
        meet_view = view.meet_view
        foe = view.opponents[meet_view.fighting[RIVAL]].monk
        return Answer(max(meet_view.waiting, key=lambda place: judged(view, view.stable[place].monk, foe)))

    def reward(self, view):
        return self.lesson(view, view.offers[0]) if view.offers and view.scouts else Take(Supply.SCOUTS)


class Expert(Casual):
    """Also trains against what it has scouted, picks a team whose monks cover each other, answers for the meet, and
    weighs scrolls and trades. In Arcade it learns each school's habit from the strikes that it has seen."""

    WORTH_A_MOVE = 0.03  # In one monk's average chance. Smaller gains are saved for a better day.
    # What it takes things to be worth, in moves.
    SCOUT, LIFE, RIVAL_MOVE, SCROLL, RIVAL_SCROLL = 0.4, 6, 0.3, 4, 0.7
    MOVES_A_CHANCE = 60  # A scroll that adds 0.05 to a monk's chance, for good, is worth three moves.

    def __init__(self, seed):
        super().__init__(seed)
        self.plan = []
        self.reader, self.match, self.seen = _SchoolReader(), None, 0
        self.offered, self.taken = [], []

    def decide(self, campaign):
        if campaign.phase in (Phase.BOUT, Phase.KNOCKOUT) and campaign.match.matchup.has_chi:
            match = campaign.match
            self.seen = self.seen if match is self.match else 0
            self.reader.watch(match.bout.events[self.seen :])
            self.match, self.seen = match, len(match.bout.events)
        return super().decide(campaign)

    def exchange(self, match):
        prompt = match.prompts.get(PLAYER)
        return self.reader.answer(prompt) if prompt and match.matchup.has_chi else super().exchange(match)

    def prepare(self, view):
        self.reader.school = view.here.master.id
        if not self.plan:
            if scout := self.scout(view):
                return scout
            self.plan = self.drill(view)
        return self.plan.pop(0)

    def drill(self, view):
        """The best moves one after another, and then the team."""
        known = foes(view)
        rivals, rules = tuple(map(bare, known)), without_chi(view.rules)
        monks = [member.monk for member in view.stable]
        summit = view.here == view.map[-1]
        best = {place: best_move(bare(monks[place]), rivals, rules) for place in ranked(view, known)[:3]}
        plan = []
        while len(plan) < view.training:
            place = max(best, key=lambda place: best[place][0])
            gain, source, target, moved = best[place]
            if gain <= (0 if summit else self.WORTH_A_MOVE):
                break
            plan.append(Train(place, source, target))
            monks[place], best[place] = replace(moved, scrolls=monks[place].scrolls), best_move(moved, rivals, rules)
        rows = [[judged(view, monk, rival) for rival in known] for monk in monks]

        def cover(team):
            return sum(max(column) + sum(column) for column in zip(*(rows[place] for place in team), strict=True))

        # The captain is first among the known, and whoever does best against him is kept back.
        team = sorted(max(combinations(PLACES, 3), key=cover), key=lambda place: rows[place][0] - sum(rows[place]) / 3)
        return [*plan, Field(tuple(team))]

    def answer(self, view):
        meet_view = view.meet_view
        captain = next((place for place in PLACES if view.opponents[place].captain), None)
        odds = MeetOdds(lambda i, j, _: judged(view, view.stable[i].monk, view.opponents[j].monk), captain=captain)
        holder = meet_view.fighting[RIVAL]
        theirs = tuple(place for place in meet_view.teams[RIVAL] if place not in (holder, *meet_view.fallen[RIVAL]))

        def meet_chance(place):
            return odds.facing(place, holder, RIVAL, tuple(each for each in meet_view.waiting if each != place), theirs)

        return Answer(max(meet_view.waiting, key=meet_chance))

    def verdict(self, view):
        """Once in a campaign, it leaves a city that has beaten it twice running for another that brings it as far."""
        here, twice = view.here.city, [(meet.city, meet.won) for meet in view.history[-2:]]
        optional = here.toll or (here.seal and not view.seals)
        fresh = not any(meet.retreated for meet in view.history)
        return Retreat() if view.can_retreat and optional and fresh and twice == [(here.id, False)] * 2 else Proceed()

    def offer(self, view, possible):
        def worth(trade):
            supplies = trade.training + self.SCOUT * (trade.scouts + trade.rumours) + self.LIFE * trade.lives
            scrolls = self.SCROLL * (trade.gains_scroll - trade.loses_scroll)
            theirs = trade.rival_scrolls if trade.rival_scrolls >= 0 else -3
            return supplies + scrolls - self.RIVAL_MOVE * trade.rival_moves - self.RIVAL_SCROLL * theirs

        def expected(offer):
            return worth(offer.trade) + (worth(offer.wager.prize) * (7 - offer.wager.target) / 6 if offer.wager else 0)

        return max(possible, key=lambda number: expected(view.road.event.offers[number]))

    def lesson(self, view, scroll):
        return max(lessons(view, scroll, regulars(view)), key=lambda lesson: gain(view, lesson))

    def reward(self, view):
        city = view.here.city
        choices = {
            Take(Supply.TRAINING): city.training * (0.9 if view.training < 3 else 0.5),
            Take(Supply.SCOUTS): min(city.scouts, 6) * (0.6 if view.scouts == 0 else 0.1),
        }
        for scroll in view.offers:
            lesson = self.lesson(view, scroll)
            choices[lesson] = self.MOVES_A_CHANCE * gain(view, lesson)
        best = max(choices, key=choices.get)
        self.offered += view.offers
        self.taken += [best.scroll] if isinstance(best, Learn) else []
        return best


class _SchoolReader(Learner):
    """The game says that a school fights by its master's habit, so it keeps one record for all five."""

    school = None

    def watch(self, events):
        if hasattr(self, "asked"):
            super().watch(events)

    def _reader(self):
        if self.school not in self.readers:
            self.readers[self.school] = HabitReader(doubt=0.05)
        return self.readers[self.school]


def lessons(view, scroll, places):
    return [lesson for place in places for lesson in ways_to_learn(scroll, place, view.stable[place])]


def regulars(view):
    """The three who fought last."""
    names = {member.name for member in view.history[-1].fielded}
    return [place for place in PLACES if view.stable[place].name in names] or PLACES


def gain(view, lesson):
    monk = view.stable[lesson.place].monk
    after = (*(scroll for scroll in monk.scrolls if scroll != lesson.instead_of), lesson.scroll)
    return edge(monk, after, view.rules) - edge(monk, monk.scrolls, view.rules)


def edge(monk, scrolls, rules):
    """What scrolls add to a monk's chance. Under `guard` that is slow to solve, so it goes by the nearest starter."""
    if not scrolls:
        return 0
    if "guard" not in rules:
        return _edge(bare(monk), tuple(sorted(scrolls)), rules)
    return sum(_edge(nearest_kind(bare(monk)), (scroll,), rules) for scroll in scrolls)


@lru_cache(maxsize=20_000)
def nearest_kind(monk):
    return min(KINDS, key=lambda kind: points_moved(kind, monk))


@lru_cache(maxsize=50_000)
def _edge(monk, scrolls, rules):
    bouts = zip(sample_bouts(monk, scrolls, rules), sample_bouts(monk, (), rules), strict=True)
    return mean(float(after.win_chance(PLAYER) - before.win_chance(PLAYER)) for after, before in bouts)


def judged(view, monk, rival):
    """The chance that the screen shows. Under `guard`, a stand-in: the builds and the scrolls count apart."""
    if "guard" not in view.rules:
        return chance(under_rule(monk, view.local_rule), under_rule(rival, view.local_rule), view.rules)
    builds = chance(bare(monk), bare(rival), without_chi(view.rules))
    return builds + edge(monk, monk.scrolls, view.rules) - edge(rival, rival.scrolls, view.rules)


@lru_cache(maxsize=20_000)
def bare(monk):
    return Monk(*monk.stats.values())


@lru_cache(maxsize=200_000)
def chance(monk, rival, rules):
    return float(Matchup(monk, rival, rules).win_chance(PLAYER))


def average(monk, rivals, rules):
    return sum(chance(monk, rival, rules) for rival in rivals) / len(rivals)


def foes(view):
    """Those known, with the captain twice because he is sure to fight, and strangers for the rest."""
    known = [opponent.monk for opponent in view.opponents if opponent.monk]
    captains = [opponent.monk for opponent in view.opponents if opponent.captain]
    return (*captains, *known, *SAMPLE_FOES[: (len(PLACES) - len(known) + 1) // 2])


def ranked(view, rivals):
    builds, rules = tuple(map(bare, rivals)), without_chi(view.rules)

    def merit(monk):
        return average(bare(monk), builds, rules) + edge(monk, monk.scrolls, view.rules)

    return sorted(PLACES, key=lambda place: -merit(view.stable[place].monk))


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
