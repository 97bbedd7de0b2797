"""Every tileset that a map can be built from."""

from bakery.arenas.scenery import (
    archive,
    armoury,
    barge,
    bench,
    blades,
    courtyard,
    crowd,
    fields,
    fire,
    floors,
    forge,
    foxes,
    gatehouse,
    gorge,
    grounds,
    hangings,
    horses,
    landscape,
    market,
    plums,
    pond,
    props,
    relay,
    river,
    sky,
    spectators,
    steppe,
    summit,
    trees,
    village,
    walls,
    winery,
)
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
        self.crowd = crowd.tileset("crowd", spectators.CROWD)
        self.pupils = crowd.tileset("pupils", spectators.PUPILS)
        self.townsfolk = crowd.tileset("townsfolk", spectators.TOWNSFOLK)
        self.lanterns = hangings.lanterns()
        self.banners = hangings.banners()
        self.smoke = hangings.smoke()
        self.grounds = grounds.tileset()
        self.fire = fire.tileset()
        self.pavilion = pond.pavilion()
        self.pond = pond.tileset()
        self.lotus = pond.lotus()
        self.drapes = pond.drapes()
        self.school = blades.school()
        self.blades = blades.tileset()
        self.timber = forge.timber()
        self.forge = forge.tileset()
        self.gorge = gorge.tileset()
        self.falls = gorge.falls()
        self.rain = gorge.rain()
        self.shops = market.shops()
        self.market = market.tileset()
        self.garlands = market.garlands()
        self.fireworks = fire.fireworks()
        self.bedrock = summit.ground()
        self.summit = summit.tileset()
        self.needles = summit.needles()
        self.flags = summit.flags()
        self.leaves = trees.leaves()
        self.court = armoury.walls()
        self.armoury = armoury.tileset()
        self.pennants = armoury.pennants()
        self.cottages = village.cottages()
        self.farm = village.tileset()
        self.wheel = village.wheel()
        self.terraces = fields.tileset()
        self.crops = fields.crops()
        self.verges = fields.verges()
        self.water = river.water()
        self.river = river.tileset()
        self.deck = barge.deck()
        self.barge = barge.tileset()
        self.cormorants = barge.cormorants()
        self.bargemen = crowd.tileset("bargemen", spectators.BARGEMEN)
        self.steppe = steppe.tileset()
        self.lightning = steppe.lightning()
        self.swallows = steppe.swallows()
        self.yard = relay.yard()
        self.relay = relay.tileset()
        self.horses = horses.tileset()
        self.couriers = crowd.tileset("couriers", spectators.COURIERS)
        self.archive = archive.tileset()
        self.notices = archive.notices()
        self.bench = bench.tileset()
        self.officers = crowd.tileset("officers", spectators.OFFICERS)
        self.lanes = winery.lanes()
        self.winery = winery.tileset()
        self.wineflag = winery.flag()
        self.plums = plums.tileset()
        self.sprays = plums.sprays()
        self.revellers = crowd.tileset("revellers", spectators.REVELLERS)
        self.ledge = gatehouse.ledge()
        self.gatehouse = gatehouse.tileset()
        self.chain = gatehouse.chain()
        self.foxes = foxes.tileset()
        self.pilgrims = crowd.tileset("pilgrims", spectators.PILGRIMS)

    @property
    def tilesets(self) -> list[Sheet | Collection]:
        return list(vars(self).values())
