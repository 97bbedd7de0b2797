"""The changing state of one fight, and the steps that every rule is made of."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, TypeAlias, TypeVar

from dojo_rules.dice import Dice
from dojo_rules.wuxia import river
from dojo_rules.wuxia.checks import PoolCheck, Purpose
from dojo_rules.wuxia.events import DiceRolled, Moved, RollSettled, StatusChanged, TechniqueUsed, WuxiaEvent
from dojo_rules.wuxia.gear import Technique
from dojo_rules.wuxia.prompts import Ask, Option, Prompt, RiverOption, SubMenu
from dojo_rules.wuxia.sets import grouped, roll_pool
from dojo_rules.wuxia.setup import Setup
from dojo_rules.wuxia.snapshot import FighterState, Snapshot, Status

_T = TypeVar("_T")
_O = TypeVar("_O", bound=Option)

# A stretch of play: it yields prompts, is sent the index chosen, and returns its result.
Flow: TypeAlias = Generator[Prompt, int, _T]
# From a total to its chance of success and the mean damage that follows.
Outlook: TypeAlias = Callable[[int], tuple[Fraction | None, float | None]]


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
    index = yield Prompt(kind, who, tuple(options), check, against, menu)
    return options[index]


class FightState:
    def __init__(self, setup: Setup, dice: Dice) -> None:
        self.setup = setup
        self.numbers = setup.numbers
        self.dice = dice
        self.now = Snapshot(tuple(FighterState.entering(who, entrant) for who, entrant in enumerate(setup.entrants)))
        self.events: list[WuxiaEvent] = []

    def __getitem__(self, who: int) -> FighterState:
        return self.now.fighters[who]

    def change(self, who: int, **changes: Any) -> None:
        now, fighters = self.now, list(self.now.fighters)
        fighters[who] = replace(fighters[who], **changes)
        self.now = Snapshot(tuple(fighters), now.round, now.order, now.acting)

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
        self.change(who, status=status, wards=())
        self.emit(StatusChanged(self.now, who, status))

    def roll(self, who: int, check: PoolCheck, outlook: Outlook | None = None, needs: int | None = None) -> Flow[int]:
        """Roll, offer the River, and return the total. `needs` is a total beyond which nothing is gained."""
        me, modifier = self[who], check.modifier
        faces = roll_pool(check.pool, self.dice)
        self.emit(DiceRolled(self.now, who, check, grouped(faces)))
        may_bank = check.purpose not in (Purpose.DAMAGE, Purpose.AURA)
        enough = None if needs is None else needs - modifier
        plays = river.plays(faces, me.river, me.fighter.river_size, may_bank, enough)
        play = plays[0]
        if len(plays) > 1:
            options = []
            for play in plays:
                total = play.score + modifier
                chance, damage = outlook(total) if outlook else (None, None)
                options.append(RiverOption(play.move.value, play, total, chance, damage))
            play = (yield from ask(Ask.RIVER, who, options, check, needs)).play
        for step in (play.first, play) if play.first else (play,):
            if step.river != self[who].river:
                self.change(who, river=step.river)
            self.emit(RollSettled(self.now, who, check, step, step.score + modifier))
        return play.score + modifier

    def passes(self, who: int, check: PoolCheck, difficulty: int) -> Flow[bool]:
        total = yield from self.roll(who, check, lambda total: (Fraction(total >= difficulty), None), difficulty)
        return total >= difficulty
