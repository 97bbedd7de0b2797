"""Where the shipped files are: inside the package in a wheel, at the project's root in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent.parent

ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"
