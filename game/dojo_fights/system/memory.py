"""Slow housekeeping, moved to the moment when one screen fades into another and a pause cannot be seen."""

import ctypes
import gc
import importlib
import sys
from contextlib import suppress

# Python would sweep its whole heap, for tens of milliseconds, after this many lesser collections.
_USUAL_SWEEP, _OVERDUE_SWEEP = 10, 300


def between_screens() -> None:
    importlib.import_module("filelock")  # Or the first save, perhaps in mid-fight, would wait for it.
    gc.set_threshold(*gc.get_threshold()[:2], _OVERDUE_SWEEP)
    if gc.get_count()[2] >= _USUAL_SWEEP:
        gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):  # Only glibc has it, and only glibc holds on to the memory of freed pictures.
            ctypes.CDLL(None).malloc_trim(0)
