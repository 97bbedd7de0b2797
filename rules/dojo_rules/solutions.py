"""The caches of solved odds, which a long-running program can empty all at once."""

from collections.abc import Callable, Generator, Hashable
from functools import lru_cache
from typing import Generic, TypeVar, TypeVarTuple, cast

_Solver = TypeVar("_Solver", bound=Callable[..., object])
_Arguments = TypeVarTuple("_Arguments")
_Solution = TypeVar("_Solution")

Steps = Generator[None, None, _Solution]  # Work that pauses every tenth of a millisecond or so.

_clearers: list[Callable[[], None]] = []


def remembered(most: int) -> Callable[[_Solver], _Solver]:
    """Like `lru_cache(most)`."""

    def decorate(solver: _Solver) -> _Solver:
        cached = lru_cache(most)(solver)
        _clearers.append(cached.cache_clear)
        return cast(_Solver, cached)

    return decorate


def finished(steps: Steps[_Solution]) -> _Solution:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast(_Solution, end.value)


class SteppedSolver(Generic[*_Arguments, _Solution]):
    """Call it for the solution, or take the same work `in_steps`. Either way the last `most` are remembered."""

    def __init__(self, steps: Callable[[*_Arguments], Steps[_Solution]], most: int) -> None:
        self._steps = steps
        self._found: Callable[[Hashable], list[_Solution]] = remembered(most)(lambda _: [])

    def __call__(self, *arguments: *_Arguments) -> _Solution:
        found = self._found(arguments)
        return found[0] if found else finished(self.in_steps(*arguments))

    def in_steps(self, *arguments: *_Arguments) -> Steps[_Solution]:
        if not (found := self._found(arguments)):
            found.append((yield from self._steps(*arguments)))
        return found[0]


def forget_solutions() -> None:
    for clear in _clearers:
        clear()
