"""Each module here has `tour(player)`: it visits screens by posted input, and yields a name at each."""

import importlib
import os
import pkgutil
import tempfile
from contextlib import contextmanager
from unittest import mock

NAMES = [module.name for module in pkgutil.iter_modules(__path__)]


def stops(name, player):
    return importlib.import_module(f"{__name__}.{name}").tour(player)


@contextmanager
def headless_home():
    """For scripts, what conftest.py does for tests: no window, no sound and a folder of their own."""
    with tempfile.TemporaryDirectory() as home:
        variables = {"DOJO_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        with mock.patch.dict(os.environ, variables):
            yield
