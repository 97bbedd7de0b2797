"""A finished unarmed match, as a `Replay`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from dojo_fights.data import wording
from dojo_fights.data.players import NamedPlayer
from dojo_fights.data.saved_monks import StoredCharacter
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.replay.stored import LONGEST_TITLE, StoredBout, StoredMatch, check_length, fight_again
from dojo_fights.fights.unarmed.replay.transcript import bout_lines, strikes_json
from dojo_fights.replays.replay import ReplayCard, Throw, Timeline, TranscriptLine, shipped
from dojo_fights.system.paths import ASSETS
from dojo_rules import Bout, EvadeRolled, FirstStrikerDecided, Matchup, Rolled, Side, StrikeEnded
from dojo_rules.plain import from_plain, to_plain
from dojo_rules.unarmed.checks import SIDES
from dojo_rules.unarmed.review import Review

if TYPE_CHECKING:
    from dojo_fights.app.app import App
    from dojo_fights.app.scene import Scene
    from dojo_fights.data.settings import Settings
    from dojo_fights.system.audio import Audio


@dataclass(frozen=True)
class UnarmedReplay:
    setup: FightSetup
    bouts: Sequence[Bout]
    real_dice: bool = False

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
        return f"{self.setup.names[self.winner]} wins{score}"

    @cached_property
    def review(self) -> Review:
        return Review(self.bouts, self.wins_needed)

    @cached_property
    def card(self) -> ReplayCard:
        strikes = sum(isinstance(event, StrikeEnded) for bout in self.bouts for event in bout.events)
        length = f"Best of {self.best_of}" if self.best_of > 1 else "One bout"
        notes = (
            " v ".join(self.setup.tag(side) for side in Side),
            f"{length}, {strikes:,} strike{'s' * (strikes > 1)}",
            wording.house_rules(self.matchup.rules),
            *(["Real dice, rolled at the table"] if self.real_dice else []),
        )
        looks = {side: self.setup.character(side).look for side in Side}
        setup = self.setup
        return ReplayCard(
            setup.title,
            setup.names,
            looks,
            self.winner,
            self.outcome,
            notes,
            setup.music,
            in_a_run=setup.in_a_run,
            real_dice=self.real_dice,
        )

    def to_data(self) -> object:
        setup, matchup = self.setup, self.matchup
        stored = StoredMatch(
            title=setup.title[:LONGEST_TITLE],
            arena=setup.arena,
            music=setup.music,
            a=replace(StoredCharacter.of(setup.a), monk=matchup.a),
            b=replace(StoredCharacter.of(setup.b), monk=matchup.b),
            players=tuple(sorted(setup.humans)),
            rules=tuple(sorted(matchup.rules)),
            best_of=self.best_of,
            bouts=tuple(StoredBout.of(bout, matchup) for bout in self.bouts),
            winner=self.winner,
            survivor=matchup.survivor,
            last=tuple(sorted(matchup.last)),
            real_dice=self.real_dice,
            # A replay is passed around, so it holds no more of a player than it shows.
            people={side: NamedPlayer(0, each.name, each.colour) for side, each in setup.players.items()},
        )
        return to_plain(stored)

    def throws(self) -> Iterator[Throw]:
        """The defender rolls to evade, and the monk on the left rolls for the first strike."""
        humans = self.setup.humans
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

    def transcript(self) -> Iterator[TranscriptLine]:
        names, several = self.setup.names, len(self.bouts) > 1
        yield TranscriptLine("  v  ".join(f"{names[side]} {self.matchup.monk(side)}" for side in Side), "bold")
        yield TranscriptLine(f"{self.setup.title}. {wording.house_rules(self.matchup.rules)}.")
        for number, bout in enumerate(self.bouts, 1):
            if several:
                yield TranscriptLine(f"\nRound {number}", "bold")
            for side in Side:
                if (monk := bout.matchup.monk(side)) != self.bouts[max(0, number - 2)].matchup.monk(side):
                    yield TranscriptLine(f"{names[side]} is now {monk}.")
            yield from bout_lines(bout, names)
        if several:
            yield TranscriptLine(f"\n{self.outcome}.", "bold green")

    def timeline(self, audio: "Audio", settings: "Settings") -> Timeline:
        from dojo_fights.fights.unarmed.replay.timeline import UnarmedTimeline

        return UnarmedTimeline(self, audio, settings)

    def debrief(self, app: "App") -> "Scene":
        from dojo_fights.fights.unarmed.debrief.screen import DebriefScene

        return DebriefScene(app, self)


def read(data: object) -> UnarmedReplay:
    check_length(data)
    stored = from_plain(StoredMatch, data, "match")
    music = shipped(stored.music, ASSETS / "music", ".ogg", "fight")
    setup = FightSetup(stored.a.character(), stored.b.character(), {*stored.players}, stored.title, stored.arena, music)
    setup = replace(setup, players=stored.people)
    return UnarmedReplay(setup, fight_again(stored), stored.real_dice)
