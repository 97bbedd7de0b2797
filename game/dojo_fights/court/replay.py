"""Armed fights as replays. Nothing here needs pygame until a reel is asked for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from dojo_fights.court import content, wording
from dojo_fights.court.bill import Bill, require_known
from dojo_fights.paths import ASSETS
from dojo_fights.replays import shelf
from dojo_fights.replays.replay import Card, Line, Reel, Throw, shipped
from dojo_fights.storage.store import Store
from dojo_rules import Side
from dojo_rules.plain import require
from dojo_rules.wuxia import Fight, Setup, events, from_data, to_data
from dojo_rules.wuxia.sets import SIDES

if TYPE_CHECKING:
    from dojo_fights.app import App
    from dojo_fights.audio import Audio
    from dojo_fights.scene import Scene
    from dojo_fights.settings import Settings

MOST_CHOICES = 5000
_LONGEST_TITLE = 40


@dataclass(frozen=True)
class _Match:
    scene: str
    title: str
    music: str
    humans: tuple[Side, ...]
    setup: Setup
    choices: tuple[str, ...]
    rolls: tuple[int, ...]


class CourtReplay:
    system = "wuxia"

    def __init__(self, bill: Bill, fight: Fight) -> None:
        self.bill, self.fight = bill, fight

    @property
    def card(self) -> Card:
        bill, now = self.bill, self.fight.now
        called = wording.names(now)
        leaders = {side: next(one.who for one in now.fighters if one.side is side) for side in Side}
        winner = self.fight.winner
        assert winner is not None
        team = sum(one.side is winner for one in now.fighters) > 1
        leader = called[leaders[winner]]
        return Card(
            bill.title,
            {side: called[who] for side, who in leaders.items()},
            {side: bill.looks[who] for side, who in leaders.items()},
            winner,
            f"{leader}'s side wins" if team else f"{leader} wins",
            ["Weapons Court", f"{now.round} round{'s' * (now.round != 1)}, {len(self.fight.rolls)} dice"],
            bill.music,
        )

    def to_data(self) -> object:
        bill, fight = self.bill, self.fight
        played = tuple(fight.choices), tuple(fight.rolls)
        return to_data(_Match(bill.scene, bill.title, bill.music, bill.humans, fight.setup, *played))

    def throws(self) -> Iterator[Throw]:
        """The ten-sided dice. The lots that break a tie in initiative are nobody's."""
        for event in self.fight.events:
            if isinstance(event, events.DiceRolled):
                by_player = event.after.fighters[event.who].side in self.bill.humans
                yield from (Throw(SIDES, face or SIDES, by_player) for faces in event.sets for face in faces)

    def summary(self) -> object:
        log = [wording.record(event) for event in self.fight.events]
        return {"winner": self.fight.winner, "rounds": self.fight.now.round, "events": log}

    def transcript(self) -> Iterator[Line]:
        yield Line(f"{self.bill.title}: {', '.join(wording.names(self.fight.now))}", "bold")
        for event in self.fight.events:
            if text := wording.line(event):
                heading = isinstance(event, events.RoundBegan | events.TurnBegan | events.FightDecided)
                yield Line(text, "bold") if heading else Line(f"  {text}")

    def reel(self, audio: "Audio", settings: "Settings") -> Reel:
        from dojo_fights.court.show.reel import CourtReel

        return CourtReel(audio, self.bill, self.fight, settings.calm)

    def debrief(self, app: "App") -> "Scene":
        from dojo_fights.court.hud.log import LogScene, lines_of

        return LogScene(app, lines_of(self.fight.events))


def read(data: object) -> CourtReplay:
    record = from_data(_Match, data)
    require(record.scene in content.scenes(), f"there is no scene {record.scene!r:.40}")
    require(len(record.choices) <= MOST_CHOICES, f"it has more than {MOST_CHOICES} choices")
    require(len(record.title) <= _LONGEST_TITLE and record.title.isprintable(), "its title is not one short line")
    require_known(record.setup)
    fight = Fight.replay(record.setup, record.choices, record.rolls)
    require(fight.prompt is None, "the fight is not finished")
    require(len(fight.rolls) == len(record.rolls), f"it has {len(record.rolls) - len(fight.rolls)} dice to spare")
    music = shipped(record.music, ASSETS / "music", ".ogg", "fight")
    return CourtReplay(Bill(record.scene, record.setup, record.humans, record.title, music), fight)


def keep_replay(store: Store, bill: Bill, fight: Fight) -> None:
    shelf.keep(store, CourtReplay(bill, fight))
