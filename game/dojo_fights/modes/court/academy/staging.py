"""Plays a lesson's moves on the real rules, with its dice typed in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from dojo_fights.modes.court.academy.content import Branch, CourtLesson, CourtStep, Moves, situations
from dojo_rules.errors import RulesError
from dojo_rules.wuxia import Ask, Fight, Prompt, Setup, events, prompts, score
from dojo_rules.wuxia.river import RiverMove

_OPEN = "?"  # After a roll's faces: the River's question is left for the pupil.
_SPARE_FACES = (2, 8, 0, 5, 7, 1, 4, 9, 3, 6)
_CLEARS_THE_DICE = (events.RoundBegan, events.TurnBegan, events.RoundEnded, events.FightDecided, events.SceneEnded)


@dataclass(frozen=True)
class StagedMoment:
    """A point in a situation's fight. The rules have run on to the next prompt, but only `shown` has been seen."""

    situation: str
    keys: tuple[str, ...]
    shown: tuple[events.WuxiaEvent, ...]

    def fight(self) -> Fight:
        return fight_after(situations()[self.situation].setup, self.keys)


class StagedStep(NamedTuple):
    step: CourtStep
    start: StagedMoment
    end: StagedMoment


def fight_after(setup: Setup, keys: Iterable[str]) -> Fight:
    fight = Fight(setup)
    for key in keys:
        fight.choose_key(key)
    return fight


@cache
def opening(situation: str) -> StagedMoment:
    fight = Fight(situations()[situation].setup)
    _make(fight, situations()[situation].opening)
    return _whole(situation, fight)


def after(start: StagedMoment, moves: Moves, asking: str | None = None) -> StagedMoment:
    """A move is an option's key, whatever menu it is in, or the faces of a roll that matter, such as "555".

    Questions that the moves pass over get the answer that spends nothing. With `asking`, that goes on after the
    last move, until that key is on offer. Otherwise what would clear the last dice away is left unseen.
    """
    fight = start.fight()
    _make(fight, moves)
    if asking:
        _reach(fight, asking)
    whole = _whole(start.situation, fight)
    if asking or not moves:
        return whole
    return replace(whole, shown=whole.shown[: max(len(start.shown), before_clearing(whole.shown))])


def before_clearing(happened: Sequence[events.WuxiaEvent]) -> int:
    """The number of events, leaving out any at the end that only clear the dice away."""
    count = len(happened)
    while count and isinstance(happened[count - 1], _CLEARS_THE_DICE):
        count -= 1
    return count


@cache
def staged(lesson: CourtLesson, place: int) -> StagedStep:
    step = lesson.steps[place]
    start = opening(step.situation) if step.situation else _left_by(staged(lesson, place - 1))
    if step.skip:
        start = after(after(start, step.skip), ())
    return StagedStep(step, start, after(start, step.play, step.cards[0].play[0] if step.cards else None))


def outcome(asked: StagedStep, branch: Branch) -> StagedMoment:
    return after(asked.end, branch.play)


def route_to(key: str, options: Sequence[prompts.Option]) -> list[prompts.Option]:
    """The menus on the way to an option, and then the option; or nothing, if it is not on offer."""
    for option in options:
        if option.key == key:
            return [option]
        if isinstance(option, prompts.SubMenu) and (rest := route_to(key, option.options)):
            return [option, *rest]
    return []


def _left_by(before: StagedStep) -> StagedMoment:
    onward = [branch for branch in before.step.cards if not branch.again]
    return outcome(before, onward[0]) if onward else before.end


def _whole(situation: str, fight: Fight) -> StagedMoment:
    return StagedMoment(situation, tuple(fight.choices), tuple(fight.events))


def _make(fight: Fight, moves: Moves) -> None:
    for move, following in zip(moves, (*moves[1:], ""), strict=False):
        prompt = _reach(fight, move)
        if prompt.kind is not Ask.DICE:
            for option in route_to(move, prompt.options):
                fight.choose_key(option.key)
            continue
        assert prompt.check
        fight.enter(_filled([int(face) for face in move.removesuffix(_OPEN)], prompt.check.pool))
        left_open = move.endswith(_OPEN) or following in tuple(RiverMove)
        if fight.prompt and fight.prompt.kind is Ask.RIVER and not left_open:
            fight.choose_key(RiverMove.KEEP.value)


def _reach(fight: Fight, move: str) -> Prompt:
    while prompt := fight.prompt:
        if move[0].isdigit() if prompt.kind is Ask.DICE else route_to(move, prompt.options):
            return prompt
        if prompt.kind in (Ask.DICE, Ask.DEFENCE):
            break
        declining = (option for option in prompt.options if isinstance(option, prompts.Pass))
        fight.choose_key(next(declining, prompt.options[0]).key)
    raise RulesError(f"{move} cannot be played after {', '.join(fight.choices)}")


def _filled(faces: Sequence[int], pool: int) -> list[int]:
    """The rest of the pool shows faces that change nothing, so a script outlives a change to a fighter's skills."""
    best = score(tuple(faces))
    spare: Iterator[int] = (face for face in _SPARE_FACES if face not in faces and score((face,)) < best)
    return [*faces, *(face for face, _ in zip(spare, range(pool - len(faces)), strict=False))]
