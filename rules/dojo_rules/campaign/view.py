"""What the player may know. An unscouted build, the rival's draft and the dice to come are not in here."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from dojo_rules.campaign import lines, travel
from dojo_rules.campaign.content import CAPTAIN, TEAM, City, Content, Master, Member, seals, under_rule
from dojo_rules.campaign.meet import PLAYER, RIVAL, CampaignMeet
from dojo_rules.campaign.progress import CampaignProgress, PastMeet, Phase, Visit, check_place
from dojo_rules.campaign.road_events import RoadEvent, RoadStop
from dojo_rules.campaign.training import move_cost, trained
from dojo_rules.look import Look
from dojo_rules.side import Side
from dojo_rules.unarmed.ai import Difficulty
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Monk

Odds = tuple[Fraction | None, ...]  # The chance of a bout against each of the rival's five; None for the unscouted.
Pairings = tuple[Matchup | None, ...]  # Likewise the bouts themselves, for a screen to solve a few at a time.


def odds_of(pairings: Pairings) -> Odds:
    return tuple(pairing.win_chance(PLAYER) if pairing else None for pairing in pairings)


def average(odds: Odds) -> Fraction | None:
    """Against the monks that are known, if any is."""
    known = [chance for chance in odds if chance is not None]
    return sum(known, Fraction(0)) / len(known) if known else None


@dataclass(frozen=True)
class Opponent:
    """One of the rival's five. `monk` is None until he is scouted or seen in a team."""

    name: str
    epithet: str
    look: Look
    monk: Monk | None
    captain: bool = False


@dataclass(frozen=True)
class Stop:
    """A city on the map. `open`: a road leads there now. `barred`: one would, but for the city's toll of seals."""

    city: City
    master: Master
    won: bool
    open: bool
    barred: bool
    origin: City | None = None  # Where that road begins.
    eventful: bool = False  # Whether a stranger waits on it.


@dataclass(frozen=True)
class MeetView:
    """The meet under way, by places in the stables. The player is side a."""

    teams: dict[Side, tuple[int, ...]]  # The lead first.
    fighting: dict[Side, int]  # In the latest bout, which may be over.
    fallen: dict[Side, tuple[int, ...]]
    bout_number: int
    results: dict[tuple[int, int], Side]  # The winner of each bout fought, by the player's monk and the rival's.
    winner: Side | None
    pairings: dict[tuple[int, int], Matchup]  # Each bout that may still be fought, as it would be (U6 counted).
    waiting: tuple[int, ...]  # Whom the player may send, when he must answer.

    @property
    def answers(self) -> dict[int, Fraction]:
        """Each waiting monk's chance of that bout."""
        return {place: self.pairings[place, self.fighting[RIVAL]].win_chance(PLAYER) for place in self.waiting}


@dataclass(frozen=True)
class RoadView:
    """A stranger on the road. `stop` names what his offers would give and take, and what came of the choice."""

    event: RoadEvent
    stop: RoadStop
    obstacles: tuple[str | None, ...]  # Why each offer cannot be taken.
    gift: str | None  # A scroll that has been gained, for `Learn`.

    @property
    def wager_won(self) -> bool:
        return len(self.stop.made(self.event)) > 1


@dataclass(frozen=True)
class Preview:
    """What a training move would do. A `cost` of -1 is a refund."""

    monk: Monk
    cost: int
    pairings: Pairings

    @property
    def odds(self) -> Odds:
        return odds_of(self.pairings)


@dataclass(frozen=True)
class CampaignView:
    phase: Phase
    brotherhood: str
    difficulty: Difficulty
    rules: tuple[HouseRule, ...]
    lives: int
    training: int
    scouts: int
    seals: tuple[str, ...]
    stable: tuple[Member, ...]
    untrained: tuple[Monk, ...]  # The stable before this meet's training.
    history: tuple[PastMeet, ...]
    map: tuple[Stop, ...]
    here: Stop | None  # Where the stable is; None before the first road.
    opponents: tuple[Opponent, ...]  # Empty outside a city.
    speech: tuple[str, ...]  # The story, the rival's words or the ending, as the phase has it.
    meet_view: MeetView | None
    most_lives: int
    as_written: bool
    local_rule: str | None  # Of the city that the player is in.
    offers: tuple[str, ...]  # The scrolls among the rewards.
    road: RoadView | None
    retreats: tuple[City, ...]  # Where a retreat could lead.
    retreat_price: tuple[int, int]  # In moves and scouts.

    @property
    def can_retreat(self) -> bool:
        return bool(self.retreats)

    @cached_property
    def odds(self) -> tuple[Odds, ...]:
        """A row for each of the player's five."""
        return tuple(odds_of(self.pairings(member.monk)) for member in self.stable)

    def preview(self, place: int, source: str, target: str) -> Preview:
        """Raises `RulesError` if there is no such point to move. It does not ask whether the move can be paid for."""
        check_place(place)
        before = self.stable[place].monk
        after = trained(before, source, target)
        return Preview(after, move_cost(self.untrained[place], before, after), self.pairings(after))

    def pairings(self, monk: Monk) -> Pairings:
        """Fresh bouts under the local rule, in which a captain is the last of his team."""
        rule = self.local_rule
        return tuple(
            Matchup(
                under_rule(monk, rule), under_rule(foe.monk, rule), self.rules, last=frozenset([RIVAL] * foe.captain)
            )
            if foe.monk
            else None
            for foe in self.opponents
        )


def view_of(content: Content, progress: CampaignProgress, current: CampaignMeet | None) -> CampaignView:
    visit, route = progress.visit, progress.route(content)
    stops = _map(content, progress, route)
    ahead = visit or progress.road
    here = ahead.city if ahead else progress.history[-1].city if progress.history else None
    return CampaignView(
        phase=progress.phase,
        brotherhood=progress.brotherhood,
        difficulty=progress.difficulty,
        rules=progress.rules,
        lives=progress.lives(content),
        training=progress.training,
        scouts=progress.scouts,
        seals=seals(route),
        stable=progress.stable,
        untrained=visit.untrained if visit else tuple(member.monk for member in progress.stable),
        history=progress.history,
        map=tuple(stops.values()),
        here=stops[here] if here else None,
        opponents=_opponents(visit, content.terms.captains) if visit else (),
        speech=_speech(content, progress, current),
        meet_view=_meet_view(current) if current else None,
        most_lives=content.terms.lives,
        as_written=not content.scrolls,
        local_rule=visit.local_rule if visit else None,
        offers=visit.offers if visit else (),
        road=_road_view(content, progress, progress.road) if progress.road else None,
        retreats=tuple(progress.retreats(content)),
        retreat_price=progress.retreat_price,
    )


def _map(content: Content, progress: CampaignProgress, route: list[City]) -> dict[str, Stop]:
    choosing = progress.phase is Phase.ROUTE
    won, held = {city.id for city in route}, len(seals(route))
    near = progress.roads(content) if choosing else {}
    visited = {meet.city for meet in progress.history}
    return {
        city.id: Stop(
            city,
            content.rival(city.rival).master,
            won=city.id in won,
            open=city.id in near and city.toll <= held,
            barred=city.id in near and city.toll > held,
            origin=(origin := near.get(city.id)),
            eventful=origin is not None and city.id in origin.eventful and city.id not in visited,
        )
        for city in content.cities
    }


def _road_view(content: Content, progress: CampaignProgress, stop: RoadStop) -> RoadView:
    event = content.event(stop.event)
    obstacles = tuple(travel.obstacle(content, progress, stop, offer.trade) for offer in event.offers)
    return RoadView(event, replace(stop), obstacles, travel.gift(content, stop))


def _opponents(visit: Visit, captains: bool) -> tuple[Opponent, ...]:
    return tuple(
        Opponent(
            member.name,
            member.epithet,
            member.look,
            member.monk if place in visit.known else None,
            captains and place == CAPTAIN,
        )
        for place, member in enumerate(visit.rivals)
    )


def _speech(content: Content, progress: CampaignProgress, current: CampaignMeet | None) -> tuple[str, ...]:
    phase = progress.phase
    if phase is Phase.STORY:
        return tuple(page.text for page in content.story)
    if phase is Phase.ENDING:
        brotherhood = content.brotherhood(progress.brotherhood)
        return brotherhood.ending if progress.champion(content) else (brotherhood.defeat,)
    if phase is Phase.VERDICT:
        return lines.verdict(content, progress)
    if progress.visit and phase is Phase.PREPARE:
        return lines.greeting(content, progress, progress.visit.city)
    if progress.visit and current and content.terms.captains:
        *earlier, latest = (bout.theirs for bout in current.log.bouts)
        if latest == CAPTAIN and CAPTAIN not in earlier:
            return lines.entrance(content, progress, progress.visit.city)
    return ()


def _meet_view(current: CampaignMeet) -> MeetView:
    meet, latest, places = current.meet, current.log.bouts[-1], current.places
    waiting = meet.bench(PLAYER) if PLAYER in meet.to_send else ()
    mine, theirs = ([monk for monk in range(TEAM) if monk not in meet.fallen(side)] for side in Side)
    return MeetView(
        teams=dict(places),
        fighting={PLAYER: latest.mine, RIVAL: latest.theirs},
        fallen={side: tuple(places[side][monk] for monk in meet.fallen(side)) for side in Side},
        bout_number=len(meet.bouts),
        results={
            (log.mine, log.theirs): bout.winner
            for log, bout in zip(current.log.bouts, meet.bouts, strict=True)
            if bout.winner
        },
        winner=meet.winner,
        pairings={(places[PLAYER][i], places[RIVAL][j]): meet.pairing(i, j) for i in mine for j in theirs},
        waiting=tuple(places[PLAYER][monk] for monk in waiting),
    )
