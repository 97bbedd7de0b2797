"""Armed fights as replays. Nothing here needs pygame until a timeline is asked for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from dojo_fights.data import wuxia_content
from dojo_fights.data.names import text_fault
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup, require_known
from dojo_fights.replays import replay_store
from dojo_fights.replays.replay import ReplayCard, Throw, Timeline, TranscriptLine, shipped
from dojo_fights.system.paths import ASSETS
from dojo_fights.system.storage.store import Store
from dojo_rules import Side
from dojo_rules.plain import require
from dojo_rules.wuxia import Fight, Setup, events
from dojo_rules.wuxia.data import from_data, to_data
from dojo_rules.wuxia.sets import SIDES

if TYPE_CHECKING:
    from dojo_fights.app.app import App
    from dojo_fights.app.scene import Scene
    from dojo_fights.data.settings import Settings
    from dojo_fights.system.audio import Audio

MOST_CHOICES = 5000


@dataclass(frozen=True)
class _ArmedRecord:
    scene: str  # The encounter's id, under its stored name.
    title: str
    music: str
    humans: tuple[Side, ...]
    setup: Setup
    choices: tuple[str, ...]
    rolls: tuple[int, ...]
    map: str = ""  # For an encounter that is not shipped.


class ArmedReplay:
    system = "wuxia"

    def __init__(self, fight_setup: ArmedFightSetup, fight: Fight) -> None:
        self.fight_setup, self.fight = fight_setup, fight

    @property
    def card(self) -> ReplayCard:
        fight_setup, now = self.fight_setup, self.fight.now
        called = wording.names(now)
        leaders = {side: next(one.who for one in now.fighters if one.side is side) for side in Side}
        winner = self.fight.winner
        assert winner is not None
        team = sum(one.side is winner for one in now.fighters) > 1
        leader = called[leaders[winner]]
        marks = ["Rules as written"] * self.fight.setup.as_written
        marks += ["Real dice, rolled at the table"] * self.fight.typed
        return ReplayCard(
            fight_setup.title,
            {side: called[who] for side, who in leaders.items()},
            {side: fight_setup.looks[who] for side, who in leaders.items()},
            winner,
            f"{leader}'s side wins" if team else f"{leader} wins",
            ["Weapons Court", f"{now.round} round{'s' * (now.round != 1)}, {len(self.fight.rolls)} dice", *marks],
            fight_setup.music,
            real_dice=self.fight.typed,
        )

    def to_data(self) -> object:
        fight_setup, fight = self.fight_setup, self.fight
        played = tuple(fight.choices), tuple(fight.rolls), fight_setup.arena if fight_setup.own else ""
        return to_data(
            _ArmedRecord(
                fight_setup.encounter_id, fight_setup.title, fight_setup.music, fight_setup.humans, fight.setup, *played
            )
        )

    def throws(self) -> Iterator[Throw]:
        """The ten-sided dice. The lots that break a tie in initiative are nobody's, and typed dice are not ours."""
        for event in () if self.fight.typed else self.fight.events:
            if isinstance(event, events.DiceRolled):
                by_player = event.after.fighters[event.who].side in self.fight_setup.humans
                yield from (Throw(SIDES, face or SIDES, by_player) for faces in event.sets for face in faces)

    def summary(self) -> object:
        log = [wording.record(event) for event in self.fight.events]
        return {"winner": self.fight.winner, "rounds": self.fight.now.round, "events": log}

    def transcript(self) -> Iterator[TranscriptLine]:
        yield TranscriptLine(f"{self.fight_setup.title}: {', '.join(wording.names(self.fight.now))}", "bold")
        for event in self.fight.events:
            if text := wording.line(event):
                heading = isinstance(event, events.RoundBegan | events.TurnBegan | events.FightDecided)
                yield TranscriptLine(text, "bold") if heading else TranscriptLine(f"  {text}")

    def timeline(self, audio: "Audio", settings: "Settings") -> Timeline:
        from dojo_fights.fights.armed.show.timeline import ArmedTimeline

        return ArmedTimeline(audio, self.fight_setup, self.fight, settings)

    def debrief(self, app: "App") -> "Scene":
        from dojo_fights.fights.armed.hud.log import full_log, lines_of

        return full_log(app, lines_of(self.fight.events))


def read(data: object) -> ArmedReplay:
    record = from_data(_ArmedRecord, data, "match")
    is_own = record.scene == wuxia_content.OWN
    require(is_own or record.scene in wuxia_content.encounters(), f"there is no encounter {record.scene!r:.40}")
    require(len(record.choices) <= MOST_CHOICES, f"it has more than {MOST_CHOICES} choices")
    require(
        not text_fault(record.title, "title", wuxia_content.LONGEST_TITLE),
        "its title is not one short line",
    )
    require_known(record.setup)
    fight = Fight.replay(record.setup, record.choices, record.rolls)
    require(fight.prompt is None, "the fight is not finished")
    require(not fight.typed or tuple(fight.rolls) == record.rolls, "its rolls are not the faces that were typed")
    require(len(fight.rolls) == len(record.rolls), f"it has {len(record.rolls) - len(fight.rolls)} dice to spare")
    music = shipped(record.music, ASSETS / "music", ".ogg", "fight")
    own = wuxia_content.Encounter(title=record.title, map=record.map, setup=record.setup) if is_own else None
    fight_setup = ArmedFightSetup(record.scene, record.setup, record.humans, record.title, music, own, fight.typed)
    return ArmedReplay(fight_setup, fight)


def keep_replay(store: Store, fight_setup: ArmedFightSetup, fight: Fight) -> None:
    replay_store.keep(store, ArmedReplay(fight_setup, fight))
