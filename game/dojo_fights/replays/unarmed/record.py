"""A finished unarmed match, as a `Replay`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from dojo_fights import wording
from dojo_fights.fight.bill import Bill
from dojo_fights.paths import ASSETS
from dojo_fights.replays.replay import Card, Line, Reel, Throw, shipped
from dojo_fights.replays.unarmed.stored import LONGEST_TITLE, StoredBout, StoredMatch, check_length, fight_again
from dojo_fights.replays.unarmed.transcript import bout_lines, strikes_json
from dojo_fights.saved_monks import StoredCharacter
from dojo_rules import Bout, EvadeRolled, FirstStrikerDecided, Matchup, Rolled, Side, StrikeEnded
from dojo_rules.plain import from_plain, to_plain
from dojo_rules.unarmed.checks import SIDES
from dojo_rules.unarmed.review import Review

if TYPE_CHECKING:
    from dojo_fights.app import App
    from dojo_fights.audio import Audio
    from dojo_fights.scene import Scene
    from dojo_fights.settings import Settings


@dataclass(frozen=True)
class Record:
    bill: Bill
    bouts: Sequence[Bout]

    system = "unarmed"

    @property
    def matchup(self) -> Matchup:
        return self.bouts[0].matchup

    @property
    def winner(self) -> Side:
        winner = self.bouts[-1].winner
        assert winner is not None
        return winner

    @property
    def wins_needed(self) -> int:
        return sum(bout.winner is self.winner for bout in self.bouts)

    @property
    def best_of(self) -> int:
        return 2 * self.wins_needed - 1

    @property
    def outcome(self) -> str:
        score = f" {self.wins_needed}-{len(self.bouts) - self.wins_needed}" if self.wins_needed > 1 else ""
        return f"{self.bill.names[self.winner]} wins{score}"

    @cached_property
    def review(self) -> Review:
        return Review(self.bouts, self.wins_needed)

    @cached_property
    def card(self) -> Card:
        strikes = sum(isinstance(event, StrikeEnded) for bout in self.bouts for event in bout.events)
        length = f"Best of {self.best_of}" if self.best_of > 1 else "One bout"
        notes = (
            " v ".join(self.bill.tag(side) for side in Side),
            f"{length}, {strikes:,} strike{'s' * (strikes > 1)}",
            wording.house_rules(self.matchup.rules),
        )
        looks = {side: self.bill.character(side).look for side in Side}
        return Card(self.bill.title, self.bill.names, looks, self.winner, self.outcome, notes, self.bill.music)

    def to_data(self) -> object:
        bill, matchup = self.bill, self.matchup
        stored = StoredMatch(
            title=bill.title[:LONGEST_TITLE],
            arena=bill.arena,
            music=bill.music,
            a=replace(StoredCharacter.of(bill.a), monk=matchup.a),
            b=replace(StoredCharacter.of(bill.b), monk=matchup.b),
            players=tuple(sorted(bill.humans)),
            rules=tuple(sorted(matchup.rules)),
            best_of=self.best_of,
            bouts=tuple(map(StoredBout.of, self.bouts)),
            winner=self.winner,
            survivor=matchup.survivor,
        )
        return to_plain(stored)

    def throws(self) -> Iterator[Throw]:
        """The defender rolls to evade, and the monk on the left rolls for the first strike."""
        humans = self.bill.humans
        for event in (event for bout in self.bouts for event in bout.events):
            if isinstance(event, FirstStrikerDecided) and event.die:
                yield Throw(SIDES, event.die, Side.A in humans)
            elif isinstance(event, Rolled):
                roller = event.by.other if isinstance(event, EvadeRolled) else event.by
                yield from (Throw(SIDES, face, roller in humans) for face in event.dice)

    def summary(self) -> object:
        bouts = [strikes_json(bout) for bout in self.bouts]
        whole = {"winner": self.winner, "strikes": [strike for strikes in bouts for strike in strikes]}
        parts = [{"winner": bout.winner, "strikes": strikes} for bout, strikes in zip(self.bouts, bouts, strict=True)]
        return {**whole, "bouts": parts} if len(parts) > 1 else whole

    def transcript(self) -> Iterator[Line]:
        names, several = self.bill.names, len(self.bouts) > 1
        yield Line("  v  ".join(f"{names[side]} {self.matchup.monk(side)}" for side in Side), "bold")
        yield Line(f"{self.bill.title}. {wording.house_rules(self.matchup.rules)}.")
        for number, bout in enumerate(self.bouts, 1):
            if several:
                yield Line(f"\nRound {number}", "bold")
            yield from bout_lines(bout, names)
        if several:
            yield Line(f"\n{self.outcome}.", "bold green")

    def reel(self, audio: "Audio", settings: "Settings") -> Reel:
        from dojo_fights.replays.unarmed.reel import RingReel

        return RingReel(self, audio, settings)

    def debrief(self, app: "App") -> "Scene":
        from dojo_fights.debrief.scene import DebriefScene

        return DebriefScene(app, self)


def read(data: object) -> Record:
    check_length(data)
    stored = from_plain(StoredMatch, data, "match")
    music = shipped(stored.music, ASSETS / "music", ".ogg", "fight")
    bill = Bill(stored.a.character(), stored.b.character(), {*stored.players}, stored.title, stored.arena, music)
    return Record(bill, fight_again(stored))
