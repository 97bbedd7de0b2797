"""The changing state of one fight, and the steps that every rule is made of."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from dojo_rules.dice import Dice
from dojo_rules.wuxia import river
from dojo_rules.wuxia.checks import PoolCheck, Purpose
from dojo_rules.wuxia.events import DiceRolled, Moved, RollSettled, StatusChanged, TechniqueUsed, WuxiaEvent
from dojo_rules.wuxia.gear import Technique
from dojo_rules.wuxia.prompts import Ask, Option, Prompt, RiverOption, SubMenu, TypedFaces
from dojo_rules.wuxia.sets import Faces, grouped, roll_pool
from dojo_rules.wuxia.setup import Setup
from dojo_rules.wuxia.snapshot import FighterState, Snapshot, Status

_T = TypeVar("_T")
_O = TypeVar("_O", bound=Option)

# A stretch of play: it yields prompts, is sent the option chosen, and returns its result.
Flow: TypeAlias = Generator[Prompt, Option, _T]

_NO_BANKING = (Purpose.DAMAGE, Purpose.AURA, Purpose.TASK)  # Free tasks would fill the River for nothing.


class Prospect(NamedTuple):
    """What a total leads to: see `RiverOption`."""

    chance: Fraction | None = None
    damage: float | None = None
    yards: int | None = None
    empties_river: bool = False


def ask(
    kind: Ask,
    who: int,
    options: Sequence[_O],
    check: PoolCheck | None = None,
    against: int | None = None,
    menu: SubMenu | None = None,
) -> Flow[_O]:
    if len(options) == 1:
        return options[0]
    return cast(_O, (yield Prompt(kind, who, tuple(options), check, against, menu)))


class FightState:
    def __init__(self, setup: Setup, dice: Dice | None) -> None:
        self.setup = setup
        self.numbers = setup.numbers
        self.dice = dice
        self.now = Snapshot.opening(setup)
        self.events: list[WuxiaEvent] = []

    def __getitem__(self, who: int) -> FighterState:
        return self.now.fighters[who]

    def change(self, who: int, **changes: Any) -> None:
        now, fighters = self.now, list(self.now.fighters)
        fighters[who] = replace(fighters[who], **changes)
        self.now = Snapshot(tuple(fighters), now.round, now.order, now.acting, now.edition, now.as_written)

    def emit(self, event: WuxiaEvent) -> None:
        self.events.append(event)

    def move(self, who: int, to: int, sprinted: bool = False) -> None:
        start = self[who].place
        self.change(who, place=to)
        self.emit(Moved(self.now, who, start, to, sprinted))

    def use(self, who: int, technique: Technique | None) -> None:
        if technique:
            chi = self[who].chi
            self.change(who, chi={**chi, technique.colour: chi[technique.colour] - technique.cost})
            self.emit(TechniqueUsed(self.now, who, technique))

    def set_status(self, who: int, status: Status) -> None:
        self.change(who, status=status, wards=(), barring=False)
        self.emit(StatusChanged(self.now, who, status))

    def throw(self, who: int, check: PoolCheck, needs: int | None = None, target: int | None = None) -> Flow[Faces]:
        """The fight's own dice, or else the faces that are asked for."""
        if self.dice:
            return roll_pool(check.pool, self.dice)
        return cast(TypedFaces, (yield Prompt(Ask.DICE, who, (), check, needs, target=target))).faces

    def roll(
        self,
        who: int,
        check: PoolCheck,
        outlook: Callable[[int], Prospect] = lambda total: Prospect(),
        needs: int | None = None,
        target: int | None = None,
    ) -> Flow[int]:
        """Roll, offer the River, and return the total. `needs` is a total beyond which nothing is gained."""
        me, modifier = self[who], check.modifier
        faces = yield from self.throw(who, check, needs, target)
        self.emit(DiceRolled(self.now, who, check, grouped(faces), needs, target))
        enough = None if needs is None else needs - modifier
        plays = river.plays(faces, me.river, me.river_size, check.purpose not in _NO_BANKING, enough)
        play = plays[0]
        if len(plays) > 1:
            totals = [(play, play.score + modifier) for play in plays]
            options = tuple(RiverOption(play.move.value, play, total, *outlook(total)) for play, total in totals)
            play = cast(RiverOption, (yield Prompt(Ask.RIVER, who, options, check, needs, target=target))).play
        for step in (play.first, play) if play.first else (play,):
            if step.river != self[who].river:
                self.change(who, river=step.river)
            self.emit(RollSettled(self.now, who, check, step, step.score + modifier, needs))
        return play.score + modifier

    def passes(self, who: int, check: PoolCheck, difficulty: int) -> Flow[bool]:
        total = yield from self.roll(who, check, lambda total: Prospect(Fraction(total >= difficulty)), int(difficulty))
        return total >= difficulty
