"""The caches of solved odds, which a long-running program can empty all at once."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

_Solver = TypeVar("_Solver", bound=Callable[..., object])

_clearers: list[Callable[[], None]] = []


def remembered(most: int) -> Callable[[_Solver], _Solver]:
    """Like `lru_cache(most)`."""

    def decorate(solver: _Solver) -> _Solver:
        cached = lru_cache(most)(solver)
        _clearers.append(cached.cache_clear)
        return cast(_Solver, cached)

    return decorate


def forget_solutions() -> None:
    for clear in _clearers:
        clear()
