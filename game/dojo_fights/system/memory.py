"""Slow housekeeping, moved to the moment when one screen fades into another and a pause cannot be seen."""

import ctypes
import gc
import importlib
import sys
from contextlib import suppress

from dojo_fights.system.caches import BUDGET
from dojo_fights.system.decoding import forget_languages
from dojo_rules.solutions import forget_solutions

_OVERDUE_SWEEP = 300  # Lesser collections. Python would sweep its whole heap after ten, in mid-fight too.
_M_ARENA_MAX = -8  # From glibc's malloc.h.


def share_one_heap() -> None:
    """Call it before any thread starts. A heap of a thread's own stays as large as it has ever been."""
    _tell_glibc("mallopt", _M_ARENA_MAX, 1)


def put_off_sweeps() -> None:
    gc.set_threshold(*gc.get_threshold()[:2], _OVERDUE_SWEEP)


def keep_out_of_sweeps() -> None:
    """Call it when all that exists will last as long as the game. Going over the code is most of a sweep's time."""
    gc.freeze()


def sweep() -> None:
    gc.collect()


def between_screens(closed_one: bool, left_a_mode: bool) -> None:
    """Call it once the next screen has been drawn, when the caches know what that screen needs."""
    importlib.import_module("filelock")  # Or the first save, perhaps in mid-fight, would wait for it.
    BUDGET.trim(0 if left_a_mode else BUDGET.limit)
    if left_a_mode:
        forget_solutions()
    forget_languages()
    put_off_sweeps()
    if closed_one:  # A screen and its menus refer to each other, so it holds on to its pictures until a sweep.
        sweep()
    _tell_glibc("malloc_trim", 0)


def _tell_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # Only glibc has these, and only glibc holds on to the memory of freed pictures.
            getattr(ctypes.CDLL(None), function)(*arguments)
