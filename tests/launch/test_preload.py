import gc
import sys
import threading

import pytest

from dojo_fights.launch import preload
from dojo_fights.launch.entry_points import MODES
from dojo_fights.system.caches import BUDGET


@pytest.fixture(autouse=True)
def _sweep_everything_again():
    yield
    gc.unfreeze()


def test_every_mode_is_imported_without_touching_the_pictures_that_the_title_is_using():
    uses, interval = BUDGET.uses, sys.getswitchinterval()
    preload.preload_modes().result()
    assert all(mode.module in sys.modules for mode in MODES.values())
    assert (BUDGET.uses, sys.getswitchinterval()) == (uses, interval)


def test_a_mode_chosen_meanwhile_waits_for_the_imports_and_opens_even_if_they_fail(monkeypatch):
    over = threading.Event()

    def fail_late(modules):
        over.wait()
        raise ImportError(modules[0])

    monkeypatch.setattr(preload, "_import_all", fail_late)
    loading = preload.preload_modes()
    threading.Timer(0.05, over.set).start()
    assert MODES["options"].load().__name__ == "open_options"
    assert loading.done()
