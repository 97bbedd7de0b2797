"""Every tileset that a map can be built from."""

from bakery.arenas import courtyard, crowd, floors, hangings, landscape, props, sky, trees, walls
from bakery.arenas.tilesets import Collection, Sheet


class Kit:
    def __init__(self) -> None:
        self.sky = sky.tileset()
        self.landscape = landscape.tileset()
        self.walls = walls.tileset()
        self.floors = floors.tileset()
        self.courtyard = courtyard.tileset()
        self.blossom = trees.blossom()
        self.props = props.tileset()
        self.crowd = crowd.tileset()
        self.lanterns = hangings.lanterns()
        self.banners = hangings.banners()
        self.smoke = hangings.smoke()

    @property
    def tilesets(self) -> list[Sheet | Collection]:
        return list(vars(self).values())
