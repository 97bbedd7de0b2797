"""A snake draft and its meet under way, and their saved file."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from dojo_fights.data.characters import Character
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.dealt_monks import DealtMonks, told_apart
from dojo_fights.data.players import NamedPlayer
from dojo_fights.data.saved_monks import StoredCharacter
from dojo_fights.modes.party.saved_run import RunProgress, SavedRun, SeatedMatch, run_format
from dojo_rules import HouseRule, Side
from dojo_rules.dice import one_of, shuffled
from dojo_rules.plain import require
from dojo_rules.unarmed.arts import ARTS, PLAIN_ART
from dojo_rules.unarmed.draft import POOL, Draft, deal
from dojo_rules.unarmed.meet import Meet


@dataclass(frozen=True)
class Sending:
    side: Side
    monk: int  # His place in his team.


@dataclass(frozen=True, kw_only=True)
class DraftProgress(RunProgress):
    humans: tuple[Side, ...]
    players: dict[Side, NamedPlayer]
    pool: tuple[StoredCharacter, ...]
    picks: tuple[int, ...] = ()  # Places in the pool.
    sendings: tuple[Sending, ...] = ()

    def __post_init__(self) -> None:
        require(self.humans in ((Side.A,), tuple(Side)), "people play side a, or both sides")
        require(set(self.players) <= set(self.humans), "a player is named for the AI's side")


def deal_draft(
    conditions: Conditions, humans: Collection[Side], players: Mapping[Side, NamedPlayer], saved: Sequence[Character]
) -> DraftProgress:
    """Saved monks come first, and strangers make up the eight. In Arcade no two strangers have the same art."""
    strangers = deal(conditions.stream("deal"), conditions.rules)
    if HouseRule.CHI in conditions.rules:
        arts = shuffled((art for art in ARTS if art != PLAIN_ART), conditions.stream("arts"))
        strangers = [replace(monk, art=art) for monk, art in zip(strangers, arts, strict=False)]
    dealt = map(DealtMonks(conditions.stream("looks")).dress, strangers)
    drawn = shuffled((character for character in saved if not character.monk.special), conditions.stream("saved"))
    pool = tuple(map(StoredCharacter.of, told_apart([*drawn, *dealt][:POOL])))
    return DraftProgress(conditions=conditions, humans=tuple(humans), players=dict(players), pool=pool)


class DraftRun(SavedRun[DraftProgress]):
    def __init__(self, progress: DraftProgress) -> None:
        super().__init__(progress)
        conditions = progress.conditions
        self.characters = [stored.character() for stored in progress.pool]
        first = one_of(list(Side), conditions.stream("first pick"))
        self.draft = Draft([character.monk for character in self.characters], conditions.rules, first)
        self._seats = conditions.seats(progress.humans)
        self._unsent = deque(progress.sendings)
        for place in progress.picks:
            self.draft.take(place)
        self.catch_up()
        self._send_saved()
        require(not self._unsent, "a monk is sent when none is called for")

    @cached_property
    def meet(self) -> Meet:
        return self.draft.meet(self.conditions.dice_for(self.progress.humans, self.conditions.stream("meet")))

    @property
    def teams(self) -> dict[Side, list[Character]]:
        return {side: [self.characters[place] for place in self.draft.taken[side]] for side in Side}

    def ai_pick(self) -> int:
        choices = self.conditions.stream(f"pick {len(self.progress.picks)}")
        return self.draft.pick(self.conditions.difficulty, choices)

    def take(self, place: int) -> None:
        self.draft.take(place)
        self.save(picks=(*self.progress.picks, place))

    def ai_sending(self, side: Side) -> int:
        choices = self.conditions.stream(f"sending {len(self.meet.bouts)}")
        return self.meet.pick(side, self.conditions.difficulty, choices)

    def send(self, side: Side, monk: int) -> None:
        self.meet.send(side, monk)
        self.save(sendings=(*self.progress.sendings, Sending(side, monk)))

    def open_bout(self) -> SeatedMatch:
        self._send_saved()
        return self.meet.next_bout(), self._seats

    def record(self, winner: Side) -> None:
        """The meet reads its results from its bouts."""

    def _send_saved(self) -> None:
        while self._unsent and self.meet.to_send:
            sending = self._unsent.popleft()
            self.meet.send(sending.side, sending.monk)


DRAFT = run_format("party-draft.json", DraftProgress, DraftRun)
