"""One budget, in bytes, for every cache of pictures and other large things.

What was used longest ago goes first, whichever cache it is in. What the screen in view has used is never dropped for
the budget, so a fight does not load anything twice.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import update_wrapper
from typing import Any, Generic, ParamSpec, TypeVar
from weakref import WeakValueDictionary

MB = 2**20

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")


def picture_bytes(value: Any) -> int:
    """Of a surface, or of those in a tuple."""
    if hasattr(value, "get_bytesize"):  # Not by its class, as commands come here too and must not import pygame.
        return int(value.width * value.height * value.get_bytesize())
    return sum(map(picture_bytes, value)) if isinstance(value, tuple) else 0


@dataclass(slots=True)
class _Kept:
    value: Any
    size: int
    used: int


class CacheBudget:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.spent = 0
        self.caches: list[BudgetedCache[Any, Any]] = []
        self.uses = 0
        self._screen_opened = self._frame_ended = 0

    def cache(
        self, most: int, weigh: Callable[[Any], int] = picture_bytes
    ) -> "Callable[[Callable[_Arguments, _Value]], BudgetedCache[_Arguments, _Value]]":
        """Like `lru_cache(most)`, for results that take `weigh(result)` bytes."""
        return lambda make: BudgetedCache(self, make, most, weigh)

    def end_frame(self) -> None:
        self._frame_ended = self.uses

    def open_screen(self) -> None:
        """What earlier frames used may go, unless it is used again. What this screen loaded as it was made stays."""
        self._screen_opened = self._frame_ended

    def trim(self, limit: int) -> None:
        """Drop what the screen in view has not used, until at most `limit` bytes are kept."""
        while self.spent > max(0, limit):
            cache = min((cache for cache in self.caches if cache), key=BudgetedCache.oldest_use)
            if cache.oldest_use() > self._screen_opened:
                return
            cache.drop_oldest()


class BudgetedCache(Generic[_Arguments, _Value]):
    def __init__(
        self, budget: CacheBudget, make: Callable[_Arguments, _Value], most: int, weigh: Callable[[Any], int]
    ) -> None:
        update_wrapper(self, make, updated=())
        self._budget, self._make, self._most, self._weigh = budget, make, most, weigh
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()
        # What a screen still holds is found again here, and not loaded a second time.
        self._dropped: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
        self._last_size = self.loads = 0
        budget.caches.append(self)

    def __call__(self, *arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Value:
        key, budget = (arguments, *named.items()), self._budget
        if kept := self._kept.get(key):
            self._kept.move_to_end(key)
            kept.used = budget.uses = budget.uses + 1
            value: _Value = kept.value
            return value
        if (value := self._dropped.pop(key, None)) is None:
            budget.trim(budget.limit - self._last_size)  # First, so that the old and the new are not there at once.
            value = self._make(*arguments, **named)
            self.loads += 1
        budget.uses += 1
        self._kept[key] = kept = _Kept(value, self._weigh(value), budget.uses)
        budget.spent += kept.size
        self._last_size = kept.size
        if len(self._kept) > self._most:
            self.drop_oldest()
        budget.trim(budget.limit)
        return value

    def __len__(self) -> int:
        return len(self._kept)

    def oldest_use(self) -> int:
        return next(iter(self._kept.values())).used

    def drop_oldest(self) -> None:
        key, kept = self._kept.popitem(last=False)
        self._budget.spent -= kept.size
        with suppress(TypeError):  # Tuples and strings cannot be referred to weakly.
            self._dropped[key] = kept.value

    def cache_clear(self) -> None:
        while self._kept:
            self.drop_oldest()
        self._dropped.clear()


BUDGET = CacheBudget(20 * MB)
budgeted = BUDGET.cache
