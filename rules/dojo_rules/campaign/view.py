"""What the player may know. An unscouted build, the rival's draft and the dice to come are not in here."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from dojo_rules.campaign.content import City, Content, Master, Member, seals
from dojo_rules.campaign.meet import PLAYER, RIVAL, CampaignMeet
from dojo_rules.campaign.progress import CampaignProgress, PastMeet, Phase, Visit, check_place
from dojo_rules.campaign.rivals import remark
from dojo_rules.campaign.training import move_cost, trained
from dojo_rules.look import Look
from dojo_rules.side import Side
from dojo_rules.unarmed.ai import Difficulty
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Monk

Odds = tuple[Fraction | None, ...]  # The chance of a bout against each of the rival's five; None for the unscouted.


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


@dataclass(frozen=True)
class Stop:
    """A city on the map. `open`: a road leads there now. `barred`: one would, but for the city's toll of seals."""

    city: City
    master: Master
    won: bool
    open: bool
    barred: bool


@dataclass(frozen=True)
class MeetView:
    """The meet under way, by places in the stables. The player is side a."""

    teams: dict[Side, tuple[int, ...]]  # The lead first.
    fighting: dict[Side, int]  # In the latest bout, which may be over.
    fallen: dict[Side, tuple[int, ...]]
    bout_number: int
    results: dict[tuple[int, int], Side]  # The winner of each bout fought, by the player's monk and the rival's.
    winner: Side | None
    chance: Fraction  # The player's, of the meet, if both choose as well as can be from here.
    answers: dict[int, Fraction]  # When the player must answer: each waiting monk's chance of that bout (U6 counted).


@dataclass(frozen=True)
class Preview:
    """What a training move would do. A `cost` of -1 is a refund."""

    monk: Monk
    cost: int
    odds: Odds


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

    @cached_property
    def odds(self) -> tuple[Odds, ...]:
        """A row for each of the player's five."""
        return tuple(self._odds_of(member.monk) for member in self.stable)

    def preview(self, place: int, source: str, target: str) -> Preview:
        """Raises `RulesError` if there is no such point to move. It does not ask whether the move can be paid for."""
        check_place(place)
        before = self.stable[place].monk
        after = trained(before, source, target)
        return Preview(after, move_cost(self.untrained[place], before, after), self._odds_of(after))

    def _odds_of(self, monk: Monk) -> Odds:
        return tuple(
            Matchup(monk, foe.monk, self.rules).win_chance(PLAYER) if foe.monk else None for foe in self.opponents
        )


def view_of(content: Content, progress: CampaignProgress, current: CampaignMeet | None) -> CampaignView:
    visit, route = progress.visit, progress.route(content)
    stops = _map(content, progress, route)
    here = visit.city if visit else progress.history[-1].city if progress.history else None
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
        opponents=_opponents(visit) if visit else (),
        speech=_speech(content, progress),
        meet_view=_meet_view(current) if current else None,
    )


def _map(content: Content, progress: CampaignProgress, route: list[City]) -> dict[str, Stop]:
    choosing = progress.phase is Phase.ROUTE
    won, held = {city.id for city in route}, len(seals(route))
    near = {city.id for city in content.roads_after(route) if choosing}
    return {
        city.id: Stop(
            city,
            content.rival(city.rival).master,
            won=city.id in won,
            open=city.id in near and city.toll <= held,
            barred=city.id in near and city.toll > held,
        )
        for city in content.cities
    }


def _opponents(visit: Visit) -> tuple[Opponent, ...]:
    return tuple(
        Opponent(member.name, member.epithet, member.look, member.monk if place in visit.known else None)
        for place, member in enumerate(visit.rivals)
    )


def _speech(content: Content, progress: CampaignProgress) -> tuple[str, ...]:
    phase, history = progress.phase, progress.history
    if phase is Phase.STORY:
        return tuple(page.text for page in content.story)
    if phase is Phase.ENDING:
        brotherhood = content.brotherhood(progress.brotherhood)
        return brotherhood.ending if progress.champion(content) else (brotherhood.defeat,)
    if progress.visit is None or phase not in (Phase.PREPARE, Phase.VERDICT):
        return ()
    rival = content.rival(content.city(progress.visit.city).rival)
    if phase is Phase.VERDICT:
        return (rival.lines.losing if history[-1].won else rival.lines.winning,)
    met = any(content.city(meet.city).rival == rival.id for meet in history)
    greeting = rival.lines.rematch if met else rival.lines.greeting
    return (greeting, remark(rival, history[-1])) if history else (greeting,)


def _meet_view(current: CampaignMeet) -> MeetView:
    meet, latest, places = current.meet, current.log.bouts[-1], current.places
    waiting = meet.bench(PLAYER) if PLAYER in meet.to_send else ()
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
        chance=meet.chance(PLAYER),
        answers={places[PLAYER][monk]: meet.answering(PLAYER, monk).win_chance(PLAYER) for monk in waiting},
    )
