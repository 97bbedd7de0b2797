"""What a rule system provides so that its matches can be kept, listed, printed and shown."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from dojo_rules import Side
from dojo_rules.look import Look

if TYPE_CHECKING:
    import pygame

    from dojo_fights.app.app import App
    from dojo_fights.app.scene import Scene
    from dojo_fights.data.settings import Settings
    from dojo_fights.stage.clock import ScriptClock
    from dojo_fights.system.audio import Audio
    from dojo_fights.system.input.actions import Control


class ReplayCard(NamedTuple):
    """A match at a glance. A team goes by its leader."""

    title: str  # The occasion, as in "Quick fight".
    names: Mapping[Side, str]
    looks: Mapping[Side, Look]
    winner: Side | None
    outcome: str  # One line, as in "Li Shan wins 2-1".
    notes: Sequence[str] = ()  # Up to four short lines: the rules, the length and so on.
    music: str = "fight"
    in_a_run: bool = False  # One of the many bouts of a campaign, meet or ring.
    real_dice: bool = False  # Its faces were typed in, so they stay out of the tally.


class Throw(NamedTuple):
    sides: int
    face: int  # From 1 to `sides`.
    by_player: bool  # Rolled for a person, not for the AI.


class TranscriptLine(NamedTuple):
    text: str
    style: str | None = None  # As `cli.output.say` takes it.


class Timeline(Protocol):
    """A match as a row of steps, each a second or a few long: the opening of a round, a strike, a turn.

    Whoever shows it calls `cue(n)`, then `play(n)`, `play(n + 1)` and so on, each once the `director` is no longer
    busy. It also updates the director, and calls `draw`. The screen below y = 348 is the viewer's.
    """

    @property
    def director(self) -> "ScriptClock": ...

    @property
    def steps(self) -> int:
        """How many there are; at least one."""

    @property
    def chapters(self) -> Sequence[int]:
        """The steps that begin a round, rising from 0. Skipping goes from one to the next."""

    def cue(self, step: int) -> None:
        """Drop what is playing and show, at once and in silence, how things stand before `step`, from 0 to `steps`."""

    def play(self, step: int) -> None:
        """Hand the director the scripts of one step."""

    def draw(self, surface: "pygame.Surface") -> None: ...

    def controls(self, app: "App") -> "list[Control]":
        """What its rule system adds to the viewer's own."""


class Replay(Protocol):
    """A finished match that the rules have confirmed."""

    @property
    def system(self) -> str:
        """Its key in `entry_points.REPLAY_READERS`."""

    @property
    def card(self) -> ReplayCard: ...

    def to_data(self) -> object:
        """Plain JSON values, which the system's `read` takes back."""

    def throws(self) -> Iterable[Throw]:
        """Every die that was rolled, once each."""

    def summary(self) -> object:
        """What `dojo replay --json` prints."""

    def transcript(self) -> Iterable[TranscriptLine]:
        """What `dojo replay --check` prints."""

    def timeline(self, audio: "Audio", settings: "Settings") -> Timeline:
        """A new one each time. It honours `settings.calm` and `settings.hide_odds`."""

    def debrief(self, app: "App") -> "Scene | None":
        """The screen that reviews the match, if the system has one."""


def shipped(name: str, folder: Path, suffix: str, otherwise: str) -> str:
    """`name` if the game has such a file. A replay may come from anywhere, so a name is never a path."""
    return name if name in {path.stem for path in folder.glob(f"*{suffix}")} else otherwise
