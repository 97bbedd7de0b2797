"""Steps that most layouts share."""

from collections.abc import Sequence

from bakery.arenas.kit import Kit
from bakery.arenas.maps import ACROSS, ROWS, Map, ObjectLayer, TileLayer
from bakery.arenas.scenery.grounds import SLANTS
from bakery.arenas.tilesets import FLIP_DOWN, Stamp, Tileset, flipped

RING = ((235, 276), (405, 276))
LANE = ((200, 260), (440, 260))
NOTHING: Stamp = [[None]]
# The size of each bough of a crown, and its place from the foot of the trunk.
_SHADED_BOUGHS = ((0, -30, -74), (0, 26, -82), (0, -4, -100), (1, -42, -48), (1, 40, -52), (0, 0, -58))
_LIT_BOUGHS = ((1, 12, -98), (1, -28, -78), (1, 38, -70), (2, -44, -46), (2, 2, -64), (2, 48, -42))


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


def lay_stars(arena: Map, sky: Tileset, rows: int) -> None:
    """They thin out towards the horizon."""
    stars = arena.tiles("stars")
    stars.scatter(sky.variants("stars") * 2 + sky.variants("twinkle") + [NOTHING] * 16, ACROSS, range(rows - 3))
    stars.scatter(sky.variants("stars") + [NOTHING] * 12, ACROSS, range(rows - 3, rows))


def lay_paving(layer: TileLayer, grounds: Tileset, name: str) -> None:
    """From the back of the ring to the foot of the map, with joints that fan out from the middle."""
    for slant in SLANTS:
        layer.pair(grounds[f"{name} {slant}"], 20 + 4 * slant, 14)


def plant_crown(shaded: ObjectLayer, lit: ObjectLayer, kit: Kit, leaves: str, x: int, bottom: int) -> None:
    """A trunk, with boughs behind it in one layer and before it in the next."""
    lit.stand(kit.landscape["trunk"], x, bottom)
    for layer, boughs in ((shaded, _SHADED_BOUGHS), (lit, _LIT_BOUGHS)):
        layer.group(kit.leaves, *((f"{leaves} {size}", x + right, bottom + down) for size, right, down in boughs))


def lay_ring(layer: TileLayer, quarter: Stamp) -> None:
    """A ring round the fighters from its top left quarter, which is two rows deep."""
    column = len(ACROSS) // 2 - len(quarter[0])
    layer.pair(quarter, column, 15)
    layer.pair(flipped(quarter, FLIP_DOWN), column, 17)
