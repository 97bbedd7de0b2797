"""Bakes the unarmed fighters: bodies and heads apart, which the game puts together.

A school (`schools/`) gives a brotherhood's key poses, and a member of the `cast/` changes them into a person of his
own. `moves/` times those poses into animations, and `figure` paints them with `body/` and `heads/`.
"""

from pathlib import Path

from bakery.fighters.body_pack import bake_body
from bakery.fighters.cast import bodies
from bakery.fighters.head_pack import bake_head
from bakery.fighters.schools import SCHOOLS


def bake(root: Path) -> None:
    folder = root / "assets" / "fighters"
    for school in SCHOOLS.values():
        for name, look in school.looks.items():
            bake_head(look, folder / "heads" / f"{name}.zip")
    for name, fighter in bodies().items():
        bake_body(fighter, folder / "bodies" / f"{name}.zip")
