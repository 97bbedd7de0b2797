"""Every tileset that a map can be built from."""

from bakery.arenas import crowd, floors, hangings, landscape, props, sky, walls


class Kit:
    def __init__(self) -> None:
        self.sky = sky.tileset()
        self.landscape = landscape.tileset()
        self.walls = walls.tileset()
        self.floors = floors.tileset()
        self.props = props.tileset()
        self.crowd = crowd.tileset()
        self.lanterns = hangings.lanterns()
        self.banners = hangings.banners()
        self.smoke = hangings.smoke()
