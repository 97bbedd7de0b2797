"""Each son at the height of his art."""

import random

import numpy as np

from bakery.fighters.pose import Arm, Leg, Pose, on_toe
from bakery.story.nature import cloud
from bakery.story.plate import Plate, edge, widened
from bakery.story.scenes import props, sets
from bakery.story.scenes.people import KUNG, SIZE, TAJ, WANG, Actor

_PINE = "10242c 183c3c 285c48 54844c a8b860"
_STORM_ROCK = "0c1018 161e28 243038 3c4c44 8ca468"
# fmt: off
_PALM = Pose((12, 46), (12, 14), (24, 10), Arm(-36, 4, "beak", 1, 180), Arm(42, 1, "blade"), Leg(-40, toe=-1), Leg(36),
             "shout", 0)
_CUT = Pose((0, 70), (16, 22), (30, 14), Arm(-36, 14, "spear", 1), Arm(41, -4), Leg(-56, 52, -70), Leg(16, 44, -50),
            "shout", 1)
_SMASH = Pose((6, 46), (16, 26), (50, 62), Arm(20, -20), Arm(33, -22), on_toe(-44), Leg(34), "shout", 3)
# fmt: on


def wang(scene: Plate) -> None:
    """At dawn, one palm opens a waterfall."""
    sets.sky(scene, "3c5078 586c90 8c84a0 c8949c eca890 fcc890 ffe4a8", 110, 110, 380)
    sets.sun(scene, 112, 84, 34)
    sets.peaks(scene, "20,166,140,86 186,166,130,56 260,166,140,108", "9c7c9c a4809c b48ca0 d09c9c ecb49c", "f4c49c")
    sets.peaks(scene, "-6,168,100,94 50,168,100,38 300,168,120,130", "3c506c 485c78 5c6c84 8c8488 c8a488", "9c94a4")
    sets.birds(scene, "150,36 166,44 140,50 60,30", "5c4868")
    cliff = scene.shape("330,-9! 312,20 322,48 304,84 310,120 290,166! 490,166! 490,-9!")
    sets.crag(scene, cliff, "141c30 20304c 30485c 507070 b0a878", 22)
    sets.tree(scene, "490,60 456,40 430,14; 462,44 470,20 460,4", 10, "440,14,30,8 470,40,20,7 316,10,22,7", _PINE)
    _waterfall(scene)
    water = scene.y >= 162
    shore = Plate.from_surface(scene.surface())
    scene.blend(water, "6c8c9c 48708c 305478 243c64", (scene.y - 162) / 38)
    sets.reflect(scene, shore, 162, water, 0.45)
    scene.wash(water & (scene.noise(5, 16, 1, 1) > 0.2 + abs(scene.x - 112) / 70), "ffe4a8", 0.8)
    for x, width in ((318, 70), (404, 80), (362, 90)):
        scene.put(cloud(width, 22, x, "78a8c0 a8d0dc dcf0ec ffffff"), x, 170)
    sets.crag(
        scene, scene.shape("134,204! 142,182 160,175! 250,175! 270,184 282,204!"), "141428 242440 3c3c54 7c6c6c f0c088"
    )
    Actor(WANG, _PALM, 206, 178, wind=14).enter(scene, "f4e4e0", "fff0b8", -1)
    for x, y in ((36, 190), (84, 197), (112, 184), (430, 194)):
        _lotus(scene, x, y)
    sets.vignette(scene, strength=0.4)


def _waterfall(scene: Plate) -> None:
    x, y = 352, 96
    ring = scene.distance(x, y, 30, 40) + scene.noise(7, 4, 4) * 0.1
    bulge = (1 + 0.5 * np.exp(-(((scene.y - y) / 40) ** 2))) * (30 + scene.y * 0.04)
    across = (scene.x - x - 6) / bulge
    streaks = scene.noise(6, 2.2, 46)
    fall = (abs(across) < 1 + streaks * 0.12) & (scene.y < 164) & (ring > 0.86)
    scene.blend(fall, "3c6c98 5898b8 88c4d4 c4e8e8 ffffff", 0.5 + streaks * 0.6 - across * 0.18 + (1.4 - ring).clip(0))
    scene.glow(x - 20, y, 80, "ffd890", 0.5)
    for centre, across_ring, down in ((290, 5, 14), (304, 8, 22)):
        wave = scene.oval(centre, y, across_ring, down) & ~scene.oval(centre - 3, y, across_ring, down - 1)
        scene.paint(wave, "ffffff")
    sets.burst(scene, x, y, 36, 100, "ffffff c4e8e8 88c4d4", 110)


def _lotus(scene: Plate, x: int, y: int) -> None:
    pads = scene.oval(x + 8, y, 15, 3.5) | scene.oval(x - 14, y - 3, 9, 2.4)
    scene.paint(pads, "1d5850")
    scene.paint(edge(pads, -1, -1), "6ca868")
    for lean, colour in ((9, "c8507c"), (5, "f088a4"), (0, "ffcad0")):
        tip = y - 13 + lean * 0.6
        petals = "; ".join(f"{x},{y - 2} {x + side * lean * 0.7},{y - 6} {x + side * lean},{tip}" for side in (-1, 1))
        scene.paint(scene.strip(petals, 1, 4.5, 0), colour)


def taj(scene: Plate) -> None:
    """Across the moon, one cut goes through a grove."""
    sets.sky(scene, "0c0c26 141438 1c2050 283070 384890 5068b0", 200, 84, 400)
    sets.stars(scene, 120)
    scene.glow(196, 84, 150, "80a0ff", 0.5)
    moon = scene.oval(196, 84, 76)
    seas = scene.noise(8, 22, 17, 3) * 0.5 + scene.distance(180, 66, 96, 96) ** 3 * 0.6
    scene.blend(moon, "fffbee f0ecec d8dcec b8c0e0", 0.2 + seas)
    for x, y, width in ((120, 136, 130), (290, 44, 90), (270, 158, 150)):
        scene.put(cloud(width, 15, x, "283070 384890 5c70b4 a8bce8"), x, y)
    sets.peaks(scene, "70,200,190,66 220,204,170,40 340,200,200,78", "141840 1c2050 283068 40508c 6880bc", "384890")
    scene.put(props.borrowed("landscape/pagoda"), 70, 142)
    _grove(scene, (14, 44, 318, 372, 426, 452), 4, "141c48 1c285c 30447c", cut=False)
    _grove(scene, (344, 398, 462), 9, "0a1420 14343c 3c7c74", cut=True)
    _grove(scene, (-2, 26), 10, "060a14 0c1c28 24505c", cut=False)
    scene.light(1 - abs(scene.y - 120 + (scene.x - 300) * 0.41) / 22 - abs(scene.x - 400) / 200, "60b0ff", 0.5)
    scene.paint(scene.strip("330,108 400,79 478,47", 0, 4, 0), "ffffff")
    actor = Actor(TAJ, _CUT, 190, 186, wind=30)
    sets.sweep(scene, actor.grip("far"), 78, (88, -22), "ffffff b0f4f0 56a4e8")
    actor.hold(props.sword(actor.grip("far"), -24, 78)).enter(scene, "b8b8e8", "ffffff", -1)
    sets.scatter(scene, "3c7c74 78c0b0 14343c", 46, 5, 160)
    sets.vignette(scene, "080818")


def _grove(scene: Plate, feet: tuple[int, ...], girth: int, colours: str, cut: bool) -> None:
    """Canes of bamboo. Above a cut they have begun to slide."""
    chance = random.Random(girth)
    for foot in feet:
        above = 120 - (scene.x - 300) * 0.41 - scene.y
        slid = (above > 0) * cut
        across = scene.x - foot - (200 - scene.y) * (chance.random() - 0.5) * 0.1 - slid * (6 + above * 0.16)
        cane = (abs(across) < girth / 2) & ((abs(above) > 4) | (not cut))
        knot = (scene.y + foot) % 34
        scene.blend(cane, colours, 0.45 - across / girth + (knot == 1) * 0.5 - (knot == 0), 0)
        scene.paint(cane & (abs(above) < 7) & cut, "d8f0d0")
        for y in (8 + foot % 17, 36 + foot % 23):
            x, side = foot + cut * 16, 1 if chance.random() < 0.5 else -1
            leaves = "; ".join(
                f"{x},{y} {x + side * reach / 2},{y + drop / 2 - 3} {x + side * reach},{y + drop}"
                for reach, drop in ((30, -2), (27, 11), (16, 20), (-22, 9))
            )
            blades = scene.strip(leaves, 0, girth * 0.4, 0)
            scene.blend(blades, colours, 0.5 + edge(blades, 0, -1) * 0.4, 0)


def kung(scene: Plate) -> None:
    """In a storm, one blow of a staff splits a boulder."""
    sets.sky(scene, "0c1420 14242c 1c3838 2c5448 4c7c58 88ac6c d0dc94", 330, 110, 420)
    sets.peaks(scene, "30,176,170,84 150,176,150,50 450,176,190,110", "10202c 182c34 243c40 3c5c50 6c9068", "3c6450")
    bolt = [(96 - y * 0.2 + (y * y * 7 % 23 - 11) * 0.7, y) for y in range(20, 176, 9)]
    scene.glow(80, 80, 90, "90ffc0", 0.4)
    fork = [(bolt[5][0] + step * 6 + step * step % 5, bolt[5][1] + step * 7) for step in range(6)]
    scene.paint(widened(scene.line(bolt)) | scene.line(fork), "88dca8")
    scene.paint(scene.line(bolt), "ffffff")
    for x, y, width in ((220, 24, 280), (70, 40, 240), (430, 34, 240)):
        scene.put(cloud(width, 56, x, "487858 28443c 1c3034 14242c"), x, y)
    sets.crag(scene, scene.shape("-9,172! 90,176 240,172 400,174 490,168! 490,210! -9,210!"), _STORM_ROCK, 20, 1)
    scene.wash(1 - scene.distance(322, 140, 150, 130), "f0a040", 0.8)
    sets.shafts(scene, 322, 150, 260, "ffe090", 0.7)
    scene.wash(scene.facet("266,0 384,0 332,182 312,182") * (scene.y / 120) * (1.3 - abs(scene.x - 324) / 50), "fff6d0")
    left = "314,184 304,162 309,144 294,126 298,112 284,88 266,94 248,120 246,152 262,184"
    right = "330,184 340,160 335,142 352,122 349,106 364,80 386,88 410,120 412,154 394,184"
    for half, side in ((left, 1), (right, -1)):
        boulder = Plate(*SIZE)
        sets.crag(boulder, boulder.facet(half), "1c1424 342c38 54484c 907458 ffd27a", 19, side)
        scene.paste(boulder.outline("140c1c"))
    _debris(scene)
    actor = Actor(KUNG, _SMASH, 160, 186, wind=16).shadow(scene, "080c14", -50)
    hands = actor.grip("near"), actor.grip("far")
    sets.sweep(scene, (hands[0] + hands[1]) / 2, 122, (80, 14), "ffffff fff6d0 ffd656")
    actor.hold(props.staff((hands[0] + hands[1]) / 2, -12, 52, 118)).enter(scene, "e0e4d8", "ffe090", 1)
    sets.burst(scene, 322, 148, 6, 130, "fff6d0 ffd656 fb9c1e", 90)
    sets.vignette(scene, "080c18")


def _debris(scene: Plate) -> None:
    chance = random.Random(2)
    for _ in range(16):
        x, y, size = 250 + chance.random() * 170, 20 + chance.random() * 66, 2 + chance.random() ** 2 * 7
        turns = np.arange(5) * 1.26 + chance.random() * 6
        chip = scene.polygon(
            [(x + np.cos(turn) * size, y + np.sin(turn) * size * (0.5 + chance.random())) for turn in turns]
        )
        scene.paint(chip, "342c38")
        scene.paint(edge(chip, 0, 3), "907458")
        scene.paint(edge(chip, 0, 1), "ffd27a")
