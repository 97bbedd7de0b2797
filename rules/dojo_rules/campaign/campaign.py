"""The campaign's state machine."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from dojo_rules.campaign import decisions as do
from dojo_rules.campaign import travel
from dojo_rules.campaign.arrival import arrive
from dojo_rules.campaign.content import CAPTAIN, STABLE, TEAM, City, Content, Member
from dojo_rules.campaign.dealing import deal
from dojo_rules.campaign.meet import PLAYER, RIVAL, CampaignMeet
from dojo_rules.campaign.progress import (
    BoutLog,
    CampaignProgress,
    MeetLog,
    PastMeet,
    Phase,
    Visit,
    check_place,
    check_team,
)
from dojo_rules.campaign.rivals import Coach
from dojo_rules.campaign.road_events import RoadStop, Trade
from dojo_rules.campaign.scoring import Summary, summarise
from dojo_rules.campaign.training import move_cost, taught, trained
from dojo_rules.campaign.view import CampaignView, view_of
from dojo_rules.dice import SeededDice, weighted
from dojo_rules.errors import RulesError
from dojo_rules.plain import DataError, Versions, from_plain, require, to_plain
from dojo_rules.seats import Seats
from dojo_rules.unarmed.ai import Difficulty
from dojo_rules.unarmed.building import Mix
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.events import Event
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.matchup import house_rules
from dojo_rules.unarmed.prompts import BoutPrompt


def _store_choices_as_keys_and_lines_as_lists(save: dict[str, Any]) -> dict[str, Any]:
    for rival in save["content"]["rivals"]:
        rival["lines"] = {occasion: [line] for occasion, line in rival["lines"].items()}
    progress = save["progress"]
    for bout in progress["meet"]["bouts"] if progress.get("meet") else ():
        bout["choices"] = [key for blow in bout.pop("blows") for key in (blow["limb"], blow["guard"]) if key]
    return {**save, "progress": {**progress, "edition": 1}}


_VERSIONS = Versions("save", _store_choices_as_keys_and_lines_as_lists)


@dataclass(frozen=True)
class _Save:
    content: Content
    progress: CampaignProgress


class Campaign:
    """One run of The Three Brothers. Make one with `begin` or `from_data`; the package's docstring tells the rest."""

    def __init__(self, content: Content, progress: CampaignProgress) -> None:
        self.content = content
        self._state = progress
        self._meet_run = (
            CampaignMeet(content, progress, progress.visit, progress.meet) if progress.visit and progress.meet else None
        )

    @staticmethod
    def begin(
        content: Content,
        mix: Mix,
        brotherhood: str,
        difficulty: Difficulty,
        seed: int,
        rules: Collection[HouseRule],
        as_written: bool = False,
    ) -> "Campaign":
        """`mix` is the unexploitable mix for `rules`. A campaign `as_written` has no scrolls or local rules."""
        lots = SeededDice(seed, "summit")
        progress = CampaignProgress(
            seed=seed,
            brotherhood=brotherhood,
            difficulty=from_plain(Difficulty, str(difficulty), "the difficulty"),
            rules=tuple(sorted(house_rules(rules))),
            phase=Phase.STORY,
            stable=content.brotherhood(brotherhood).monks,
            summit_builds=tuple(weighted(mix, lots) for _ in range(STABLE)),
            training=content.terms.training,
            scouts=content.terms.scouts,
        )
        return Campaign(deal(content, brotherhood, progress.rules, as_written, SeededDice(seed, "map")), progress)

    @staticmethod
    def from_data(data: object) -> "Campaign":
        """Raises `NewerData` for the save of a later release, and `DataError` for a damaged one."""
        save = from_plain(_Save, _VERSIONS.upgrade(data), "save")
        try:
            save.progress.check(save.content)
            campaign = Campaign(save.content, save.progress)
            campaign._check_meet_run()
        except RulesError as error:
            raise DataError(f"save.progress: {error}") from None
        return campaign

    def to_data(self) -> dict[str, object]:
        """The content never changes, so every result shares one copy of it, which is not to be altered."""
        return _VERSIONS.stamp({"content": self._plain_content, "progress": to_plain(self._state)})

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def match(self) -> Match:
        """The meet's latest bout."""
        return self._open_meet.match

    @property
    def seats(self) -> Seats[BoutPrompt]:
        return self._open_meet.seats

    def meet_chance(self) -> Fraction:
        """The player's, if both choose as well as can be from here."""
        return self._open_meet.meet.chance(PLAYER)

    def view(self) -> CampaignView:
        return view_of(self.content, self._state, self._meet_run)

    def summary(self) -> Summary:
        return summarise(self.content, self._state)

    def apply(self, decision: do.Decision) -> list[Event]:
        """Returns the events of a strike or of a bout's opening. An illegal decision raises and changes nothing."""
        state = self._state
        match state.phase, decision:
            case Phase.BOUT, do.Exchange(key):
                return self._open_meet.exchange(key)
            case Phase.STORY, do.Proceed():
                state.phase = Phase.MUSTER
            case Phase.MUSTER, do.Enlist(place, member):
                self._seat(place, member.carrying(()))
            case Phase.MUSTER, do.Proceed():
                state.phase = Phase.ROUTE
            case Phase.ROUTE, do.Travel(city):
                self._travel(self.content.city(city))
            case Phase.ROAD, do.Accept(offer):
                travel.accept(self.content, state, self._road, offer, self._choices("wager"))
            case Phase.ROAD, do.Learn():
                self._learn(decision, [travel.gift(self.content, self._road)])
                self._walk_on()
            case Phase.ROAD, do.Proceed():
                self._walk_on()
            case Phase.PREPARE, do.Scout(place):
                self._scout(place)
            case Phase.PREPARE, do.Train(place, source, target):
                self._train(place, source, target)
            case Phase.PREPARE, do.Field(places):
                self._field(tuple(places))
            case Phase.KNOCKOUT, do.Proceed():
                self._after_bout()
            case Phase.ANSWER, do.Answer(place):
                check_place(place)
                self._open_meet.answer(place)
                state.phase = Phase.BOUT
            case Phase.VERDICT, do.Proceed():
                self._after_meet()
            case Phase.VERDICT, do.Retreat():
                self._retreat()
            case Phase.REWARD, do.Learn():
                self._learn(decision, self._visit.offers)
                self._leave(Phase.ROUTE)
            case Phase.REWARD, do.Recruit(pupil, place):
                check_place(pupil)
                if pupil == CAPTAIN and self.content.terms.captains:
                    raise RulesError("a captain does not leave his school")
                self._seat(place, self._visit.rivals[pupil])
                self._leave(Phase.ROUTE)
            case Phase.REWARD, do.Take(supply):
                self._take(supply)
                self._leave(Phase.ROUTE)
            case _:
                raise RulesError(f"{type(decision).__name__} is not a decision of the phase '{state.phase}'")
        return self.match.events if state.phase is Phase.BOUT else []

    @cached_property
    def _plain_content(self) -> object:
        return to_plain(self.content)

    @property
    def _open_meet(self) -> CampaignMeet:
        if self._meet_run is None:
            raise RulesError("no meet is under way")
        return self._meet_run

    @property
    def _visit(self) -> Visit:
        assert self._state.visit is not None
        return self._state.visit

    @property
    def _road(self) -> RoadStop:
        assert self._state.road is not None
        return self._state.road

    def _choices(self, purpose: str) -> SeededDice:
        """A stream used within one step only, so that there is nothing of it to save."""
        return SeededDice(self._state.seed, f"{purpose} {len(self._state.history)}")

    def _coach(self, purpose: str) -> Coach:
        state = self._state
        last = state.history[-1] if state.history else None
        return Coach(last, state.difficulty, state.rules, self._choices(purpose), self.content.terms.captains)

    def _seat(self, place: int, member: Member) -> None:
        check_place(place)
        stable = list(self._state.stable)
        if any(
            other.name == member.name and other.monk == member.monk for other in stable[:place] + stable[place + 1 :]
        ):
            raise RulesError(f"{member.name} is in the stable already")
        self._state.put(place, member.joining(self._state.brotherhood))

    def _learn(self, lesson: do.Learn, offered: Collection[str | None]) -> None:
        check_place(lesson.place)
        if lesson.scroll not in offered:
            raise RulesError(f"the scroll {lesson.scroll!r:.40} is not on offer")
        self._state.put(lesson.place, taught(self._state.stable[lesson.place], lesson.scroll, lesson.instead_of))

    def _travel(self, city: City) -> None:
        state = self._state
        roads = state.roads(self.content)
        if city.id not in roads:
            raise RulesError(f"no road leads on to {city.name} from here")
        if city not in state.open_roads(self.content):
            raise RulesError(f"{city.name} opens only to the seals of {city.toll} halls")
        origin = roads[city.id]
        if origin and city.id in origin.eventful and all(meet.city != city.id for meet in state.history):
            state.road = travel.meet_stranger(self.content, state, city, self._choices("road"))
        if state.road:
            state.strangers, state.phase = (*state.strangers, state.road.event), Phase.ROAD
        else:
            self._arrive(city, (), None)

    def _walk_on(self) -> None:
        road = self._road
        if road.chosen is None:
            raise RulesError("choose one of the offers first")
        self._state.road = None
        self._arrive(self.content.city(road.city), road.made(self.content.event(road.event)), road.local_rule)

    def _arrive(self, city: City, trades: Sequence[Trade], other_rule: str | None) -> None:
        self._state.visit = arrive(self.content, self._state, city, trades, other_rule, self._choices("muster"))
        self._prepare()

    def _prepare(self) -> None:
        state, visit = self._state, self._visit
        moves = self.content.city(visit.city).rival_moves
        visit.rivals = self._coach("adapt").adapt(visit.rivals, moves and max(0, moves + visit.extra_moves))
        visit.extra_moves = 0
        visit.untrained = tuple(member.monk for member in state.stable)
        state.training += self.content.terms.training_per_meet
        state.phase = Phase.PREPARE

    def _scout(self, place: int) -> None:
        check_place(place)
        if place in self._visit.known:
            raise RulesError(f"{self._visit.rivals[place].name} is known already")
        if not self._state.scouts:
            raise RulesError("no scouts are left")
        self._state.scouts -= 1
        self._reveal([place])

    def _reveal(self, places: Collection[int]) -> None:
        self._visit.known = tuple(sorted({*self._visit.known, *places}))

    def _train(self, place: int, source: str, target: str) -> None:
        check_place(place)
        state, member = self._state, self._state.stable[place]
        monk = trained(member.monk, source, target)
        cost = move_cost(self._visit.untrained[place], member.monk, monk)
        if cost > state.training:
            raise RulesError("no training moves are left")
        state.training -= cost
        state.put(place, replace(member, monk=monk))

    def _field(self, mine: tuple[int, ...]) -> None:
        check_team(mine)
        state, theirs = self._state, self._coach("draft").draft(self._visit.rivals)
        state.meet = MeetLog(len(state.history), mine, theirs, [BoutLog(mine[0], theirs[0], ())])
        self._meet_run = CampaignMeet(self.content, state, self._visit, state.meet)
        self._reveal(theirs)
        state.phase = Phase.BOUT

    def _after_bout(self) -> None:
        state, meet = self._state, self._open_meet.meet
        if meet.winner:
            fielded = tuple(state.stable[place] for place in self._open_meet.log.mine)
            state.history += (PastMeet(self._visit.city, fielded, TEAM - len(meet.fallen(PLAYER)), len(meet.bouts)),)
            state.phase = Phase.VERDICT
        elif self.match.winner is PLAYER:
            self._open_meet.let_rival_answer()
            state.phase = Phase.BOUT
        else:
            state.phase = Phase.ANSWER

    def _after_meet(self) -> None:
        state = self._state
        state.meet = self._meet_run = None
        if state.over(self.content):
            self._leave(Phase.ENDING)
        elif state.history[-1].won:
            self._reveal(range(STABLE))
            offers = self.content.terms.scroll_offers
            self._visit.offers = travel.draw_scrolls(self.content, state, offers, self._choices("offers"))
            state.phase = Phase.REWARD
        else:
            self._prepare()

    def _retreat(self) -> None:
        state = self._state
        if not state.retreats(self.content):
            raise RulesError("there is no other road to take")
        state.history = (*state.history[:-1], replace(state.history[-1], retreated=True))
        moves, scouts = state.retreat_price
        state.training, state.scouts = state.training - moves, state.scouts - scouts
        state.meet = self._meet_run = None
        self._leave(Phase.ROUTE)

    def _take(self, supply: do.Supply) -> None:
        city = self.content.city(self._visit.city)
        if from_plain(do.Supply, str(supply), "the reward") is do.Supply.TRAINING:
            self._state.training += city.training
        else:
            self._state.scouts += city.scouts

    def _leave(self, phase: Phase) -> None:
        self._state.visit, self._state.phase = None, phase

    def _check_meet_run(self) -> None:
        """The meet, fought again from its log, must have got as far as the phase says."""
        if self._meet_run is None:
            return
        state, winner, meet = self._state, self.match.winner, self._meet_run.meet
        fits = {
            Phase.BOUT: winner is None,
            Phase.KNOCKOUT: winner is not None,
            Phase.ANSWER: winner is RIVAL and meet.winner is None,
            Phase.VERDICT: meet.winner is (PLAYER if state.history and state.history[-1].won else RIVAL),
        }
        numbered = self._meet_run.log.number == len(state.history) - (state.phase is Phase.VERDICT)
        require(fits[state.phase] and numbered, f"the meet's log does not lead to the phase '{state.phase}'")
