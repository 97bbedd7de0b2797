"""Steps that most layouts share."""

from collections.abc import Sequence

from bakery.arenas.maps import ACROSS, ROWS, Map, TileLayer
from bakery.arenas.tilesets import Stamp, Tileset

RING = ((235, 276), (405, 276))
LANE = ((200, 260), (440, 260))
NOTHING: Stamp = [[None]]


def place_fighters(arena: Map, places: Sequence[tuple[int, int]] = RING) -> None:
    fighters = arena.objects("fighters")
    for name, (x, y) in zip(("left", "right"), places, strict=True):
        fighters.fighter(name, x, y)


def lay_sky(arena: Map, bands: Sequence[Stamp], rows: int) -> TileLayer:
    """A row of each band from the top down. The last one fills the rows that are left."""
    sky = arena.tiles("sky")
    for row in range(rows):
        sky.fill(bands[min(row, len(bands) - 1)], ACROSS, [row])
    return sky


def lay_boards(layer: TileLayer, tileset: Tileset, top: int) -> None:
    """Boards that widen from the row `top` to the foot of the map."""
    row, distance = top, 0
    while row < ROWS:
        stamps = tileset.variants(f"boards {min(distance, 4)}")
        layer.scatter(stamps, ACROSS, [row])
        row, distance = row + len(stamps[0]), distance + 1
