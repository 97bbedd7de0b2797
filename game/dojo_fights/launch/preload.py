"""Importing the modes while the player looks at the title, since the first to open would take a fifth of a second."""

import importlib
import sys
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from dojo_fights.launch import entry_points
from dojo_fights.system import memory

_TURN_SECONDS = 0.0001  # How long the importing thread may keep a frame waiting. Python's own 5 ms would show.
# What the modes import only when they come to it, and every player will.
_LATER = (
    "filelock",
    "dojo_fights.fights.unarmed.replay.timeline",
    "dojo_fights.fights.armed.show.timeline",
    "dojo_fights.modes.arena_preview.screen",
)


def preload_modes() -> Future[None]:
    """Call it while the title is the only screen. A module that fails here fails again, aloud, when it is needed."""
    modules = [*(mode.module for mode in entry_points.MODES.values()), *_LATER]
    memory.put_off_sweeps()
    worker = ThreadPoolExecutor(1, "preload")
    loading = worker.submit(_import_all, modules)
    worker.shutdown(wait=False)
    entry_points.IMPORTS_UNDER_WAY.append(loading)
    return loading


def _import_all(modules: Sequence[str]) -> None:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_TURN_SECONDS)
    try:
        for module in modules:
            importlib.import_module(module)
    finally:
        sys.setswitchinterval(usual)
    memory.keep_out_of_sweeps()
