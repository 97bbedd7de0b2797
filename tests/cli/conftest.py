import json
from types import SimpleNamespace

import pytest

from dojo_fights.cli import main


@pytest.fixture
def dojo(capsys):
    def run(*args):
        code = main([str(arg) for arg in args])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err, json=json.loads(out) if "--json" in args and out else None)

    return run
