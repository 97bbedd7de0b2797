"""Bakes the unarmed fighters: bodies and heads apart, which the game puts together.

A school (`schools/`) gives a brotherhood's key poses, and a member of the `cast/` changes them into a person of his
own. `moves/` times those poses into animations, and `figure` paints them with `body/` and `heads/`.
"""

from collections.abc import Collection
from pathlib import Path

from bakery.fighters.body_pack import bake_body
from bakery.fighters.cast import bodies
from bakery.fighters.head_pack import bake_head
from bakery.fighters.heads import rivals
from bakery.fighters.schools import SCHOOLS
from bakery.fighters.silhouettes import bake_line_ups, bake_thumbnail


def bake(root: Path, only: Collection[str] = ()) -> None:
    """`only` names bodies to bake without the rest, as each takes a minute."""
    folder, fighters = root / "assets" / "fighters", bodies()
    if unknown := [name for name in only if name not in fighters]:
        raise SystemExit(f"no such body: {', '.join(unknown)}. The bodies are {', '.join(fighters)}.")
    if not only:
        for looks in (*(school.looks for school in SCHOOLS.values()), rivals.LOOKS):
            for name, look in looks.items():
                bake_head(look, folder / "heads" / f"{name}.zip")
    for name in only or fighters:
        bake_body(fighters[name], folder / "bodies" / f"{name}.zip")
        bake_thumbnail(name, folder / "silhouettes" / f"{name}.png")
    bake_line_ups(root / "docs" / "pictures")
