"""How a campaign ends: one picture for each brotherhood, and one for those who fall short."""

import numpy as np

from bakery.fighters.pose import Arm, Leg, Pose, on_toe
from bakery.painting.palette import ramp
from bakery.story.nature import cloud, crown, mountain
from bakery.story.plate import Plate, edge
from bakery.story.road_map import landmarks
from bakery.story.scenes import props, sets
from bakery.story.scenes.people import FATHER, KUNG, SEATED, SIZE, TAJ, WALKING, WANG, Actor, backlit, far_off, monk

_BLOSSOM = "783464 ac4c80 dc749c f8a8c0 ffdce0"
# fmt: off
_RINGING = Pose((8, 52), (12, 16), (50, 60), Arm(30, -14, angle=0), Arm(40, -13, angle=0), on_toe(-36), Leg(28),
                "smile", 2)
_BOWED = Pose((-6, 21), (20, 40), (70, 66), Arm(8, -37), Arm(16, -34), Leg(-14, 12, -75), Leg(-10, 12, -75), "bow", 4)
# fmt: on


def three_bowls(scene: Plate) -> None:
    """The three brotherhoods sit down to one table."""
    sets.sky(scene, "141438 201e50 342a68 583a7e 90528c c47c94", 240, 130, 300)
    sets.stars(scene, 80)
    scene.glow(282, 44, 50, "c0c0ff")
    scene.paint(scene.oval(282, 44, 16), "fff6e0")
    sets.peaks(scene, "190,140,130,84 300,140,130,56", "201e50 2a265e 3c3674 54488c 7468ac", "90528c")
    sets.tree(scene, "140,70 176,40 226,28; 170,44 190,56 206,54", 6, "176,34,16,7 214,24,13,5 200,54,9,4", _BLOSSOM)
    _tea_room(scene)
    lifted = SEATED.but(far=Arm(28, 2, angle=0), face="smile")
    host = Actor(
        monk("wang", "elder", "skin saffron saffron crimson linen linen"),
        SEATED.but(
            near=Arm(16, -10, angle=0), far=Arm(6, -11, "blade", over=True, angle=0), yaw=(40, 50), face="smile"
        ),
        240,
        160,
    )
    guests = (
        Actor(monk("taj", "buns", "pale linen indigo crimson indigo wood"), lifted, 140, 178),
        Actor(KUNG, lifted.shifted(lean=-8).but(face="laugh"), 344, 178, -1),
    )
    host.enter(scene, "fff0e0", "ffe0a0", 1)
    table = Plate(*SIZE)
    table.blend(table.area(184, 164, 10, 20) | table.area(286, 164, 10, 20), "62182c 3e1026", (184 - table.y) / 16)
    table.blend(
        table.facet("188,146 292,146 306,160 174,160"), "8c2630 a83434 c24c3c", 1 - table.distance(240, 154, 80, 14)
    )
    table.rows(ramp("3e1026 62182c f0be44"), "21110", 161, abs(table.x - 240) < 67)
    scene.wash(scene.oval(240, 183, 72, 6), "180c1c", 0.55)
    scene.paste(table.outline("1c0a16"))
    scene.put(props.bowl(), 240, 157)
    letter = scene.facet("196,150 220,149 218,158 190,158")
    scene.paint(letter, "fff3d0")
    scene.paint(letter & (scene.x % 4 == 0) & (abs(scene.y - 154) < 3), "69302a")
    _steam(scene, 240, 146)
    for guest, side in zip(guests, (1, -1), strict=True):
        x, y = guest.grip("far")
        guest.shadow(scene, "180c1c", -side * 20).enter(scene, "fff0e0", "ffe0a0", side)
        scene.put(props.bowl(), x + side, y - 3)
        _steam(scene, x + side, y - 14)
    scene.glow(240, 140, 190, "ff9040", 0.22)
    sets.vignette(scene, "180818")


def _tea_room(scene: Plate) -> None:
    window = scene.distance(240, 78, 88, 72)
    scene.blend(window > 1, "4c2632 5c3034 6c3a3a", 0.5 + scene.noise(1, 3, 50) * 0.5)
    for left in (26, 354):
        paper = scene.area(left, 22, 100, 92)
        scene.blend(paper, "f8c478 e09858 b86c48", scene.distance(left + 50, 50, 80, 90))
        x, y = (scene.x - left) % 20, (scene.y - 22) % 23
        lattice = (x < 2) | (y < 2) | (np.maximum(abs(x - 10.5), abs(y - 12) - 1.5) == 4.5)
        scene.paint(paper & lattice | edge(paper, 2, 2), "3e1026")
    frame = (window > 1) & (window < 1.11)
    scene.blend(frame, "f0be44 8c2630 c24c3c 8c2630 3e1026", (window - 1) / 0.11, 0)
    scene.rows(ramp("140a1a 341a2c 8c2630 c2822a"), "1112223000", 0)
    scene.rows(ramp("140a1a 341a2c 8c2630 c2822a"), "3221111110", 136)
    sets.paving(scene, 146, "2c1420 5c3034 6c3a3a 8c5040", 0.16)
    for x in (140, 340):
        props.lantern(scene, x, 66)
    scene.put(props.borrowed("props/vase"), 44, 168)
    scene.put(props.borrowed("props/censer"), 440, 170)


def _steam(scene: Plate, x: float, y: float) -> None:
    scene.wash(scene.strip(f"{x},{y} {x - 3},{y - 6} {x + 2},{y - 12} {x - 1},{y - 19}", 2, 2, 0), "fff6e0", 0.5)


def bell(scene: Plate) -> None:
    """The first sword rings out, in spring."""
    sets.sky(scene, "4468b0 5884c4 78a4d4 a4c4e0 d8dce0 fce8d0", 120, 130, 520)
    sets.sun(scene, 70, 62, 18, "fffbee")
    for x, y, width in ((150, 74, 110), (420, 100, 140)):
        scene.put(cloud(width, 26, x, "a4b4dc c8d0e8 f0e8ec fffbf4"), x, y)
    sets.peaks(scene, "40,160,170,70 200,160,170,50 420,160,200,64", "6c80b4 7488b8 88a0c4 a8bcd0 d0d8dc", "c8d8dc")
    sets.foliage(scene, "20,156,40,9 220,160,50,7 450,156,44,9", _BLOSSOM)
    sets.paving(scene, 166, "585078 9088a8 a89cb4 d0c0c8")
    scene.paint(scene.y == 166, "fff0dc")
    for radius in (74, 96, 124, 160):
        ring = abs(scene.distance(300, 92) - radius) < 260 / radius
        scene.light(ring & (scene.y < 164) & (abs(scene.x - 300) > abs(scene.y - 92) * 0.9), "fff0c0", 40 / radius)
    _belfry(scene)
    scene.wash(scene.oval(326, 178, 56, 5), "383060", 0.45)
    scene.put(props.bell(), 300, 148)
    rack = scene.area(396, 130, 72, 4) | scene.area(396, 176, 72, 7) | scene.area(398, 124, 4, 56)
    rack |= scene.area(462, 124, 4, 56)
    scene.tones(rack, ramp("wood"), 2 + edge(rack, -1, -1) * 1 - edge(rack, 1, 1))
    for index, x in enumerate((411, 425, 439, 453)):
        scene.paste(props.sword((x, 112 + index % 2 * 4), -90, 70, sheathed=True))
    cord = scene.strip("398,128 432,133 466,128; 432,133 428,146 431,156", 2.4, 2.4)
    scene.tones(cord, ramp("crimson"), 3 + edge(cord, 0, -1) * 1)
    ringer = Actor(monk("taj", "ponytail", "skin rose indigo linen crimson ink"), _RINGING, 132, 188, wind=9)
    y = round(ringer.grip("far")[1])
    log = Plate(*SIZE)
    log.paint(log.line([(196, y), (190, 37)]) | log.line([(244, y), (238, 37)]), "f0be44")
    log.blend(
        log.area(168, y - 5, 92, 11), "e0a066 9c5636 9c5636 69302a", (log.y - y + 5) / 11 + log.noise(1, 14, 1) * 0.2
    )
    log.paint(log.area(168, y - 5, 92, 11) & (abs(abs(log.x - 220) - 24) < 2), "d0343c")
    ringer.shadow(scene, "383060", 30).hold(log.outline("1c0a16")).enter(scene, "ffffff", "fffbee", -1)
    sets.burst(scene, 261, y, 3, 34, "ffffff fff3b0", 26)
    sets.tree(
        scene, "-10,60 30,24 110,10; 20,30 40,46 64,46", 12, "20,14,34,13 90,8,34,10 56,42,16,6 460,10,36,15", _BLOSSOM
    )
    sets.scatter(scene, "ffdce0 f8a8c0 dc749c", 110, 2, 30, 90)
    sets.vignette(scene, "383060", 0.3)


def _belfry(scene: Plate) -> None:
    frame = Plate(*SIZE)
    for x in (220, 380):
        frame.blend(frame.area(x - 6, 20, 12, 150), "f5705a d0343c 961c36 5c1230", (frame.x - x + 6) / 12, 0)
        frame.blend(frame.area(x - 10, 166, 20, 9), "e6dcd6 aaa4c0 706a96", (frame.y - 166) / 9, 0)
    frame.rows(ramp("5c1230 961c36 d0343c f0be44"), "0001132222223", 25, abs(frame.x - 290) < 130)
    roof = frame.facet("146,6! 176,12! 196,-4! 386,-4! 414,12! 440,6! 424,25! 162,25!")
    frame.tones(roof, ramp("indigo"), 2 + (frame.x % 7 < 3) * 1 + (frame.x % 7 == 0) - (frame.y % 6 == 0))
    frame.paint(edge(roof, 0, 2), "f0be44")
    scene.paste(frame.outline("1c0a16"))


def descent(scene: Plate) -> None:
    """The seat goes down the mountain on the father's staff, with its keeper still in it."""
    sets.sky(scene, "54407c 8c5088 cc6c80 ec9478 fcbc80 ffe0a0", 420, 120, 560)
    sets.sun(scene, 424, 104, 30)
    scene.put(
        mountain(280, 140, 12, "54407c 5c4484 74508e 9c6898 c8849c", "8c74b0 9c80b8 c09cc4 f0c0c0 ffe0d0").mirrored(),
        40,
        196,
    )
    scene.put(landmarks.paint("summit"), 40, 38)
    sets.peaks(scene, "250,160,150,46 350,160,110,26 480,160,130,44", "8c5c8c 946090 a86c90 c07c90 d88c8c", "ecac8c")
    scene.wash((scene.y - 118) / 40, "e4a48c")
    valley = scene.y >= 158
    scene.blend(valley, "e4a48c c89c84 a89878 788868 54785c", (scene.y - 158) / 36 + scene.noise(1, 30, 2) * 0.25)
    scene.paint(scene.strip("424,158 440,164 416,172 452,184 490,190", 2, 4, 10), "ffe8b0")
    for x in (14, 50, 96, 216, 262, 290, 388, 468):
        scene.put(crown(9, 2, x, "6c6c68 7c7c6c 8c8c70 b0a078 d8b484", 2), x, 170 + x % 7)
    sets.birds(scene, "380,44 398,36 412,50", "74406c")
    path = scene.shape("-9,172! 120,176 250,182 380,188 420,196 430,210! -9,210!")
    sets.crag(scene, path, "201428 34243c 503848 80585c fcc080", 15, 1)
    carrying = WALKING.but(near=Arm(4, -30), far=Arm(20, -18), face="laugh")
    rear = Actor(monk("kung", "jolly", "skin moss saffron crimson linen ink"), carrying, 140, 180, wind=8)
    front = Actor(KUNG, carrying.but(back=Leg(20, 7, 12), lead=Leg(-22, 10, -28), far=Arm(14, -32)), 336, 189, wind=8)
    start, end = rear.grip("near"), front.grip("near")
    slope = float(np.degrees(np.arctan2(start[1] - end[1], end[0] - start[0])))
    x, y = np.round((start + end) / 2).astype(int).tolist()
    scene.wash(scene.oval(x - 14, 185, 50, 3), "1c1030", 0.5)
    scene.put(props.seat(), x, y + 10)
    Actor(FATHER, SEATED.but(far=Arm(20, 8, "blade"), face="laugh"), x, y - 13).enter(scene, "f8e0d8", "fff0b8", 1)
    pole = props.staff(start, slope, 36, 236)
    for bearer in (rear, front):
        bearer.shadow(scene, "1c1030", -40).enter(scene, "f8e0d8", "fff0b8", 1)
    scene.paste(pole)
    for bearer in (rear, front):
        scene.paste(bearer.hands)
    sets.vignette(scene, strength=0.35)


def defeat(scene: Plate) -> None:
    """Rain at the foot of the mountain. One lantern is still alight."""
    sets.sky(scene, "10122c 1c2040 283058 384470 506088 7888a8", 340, 50, 480)
    scene.put(
        mountain(300, 130, 12, "181c34 1c223c 242c48 303a58 404c68", "303858 404c70 586488 8090b0 b0c0d8"), 340, 186
    )
    scene.glow(340, 26, 24, "ff9040", 0.6)
    scene.box("ffd27a", 339, 24, 2, 3)
    for x, y, width in ((270, 76, 170), (440, 92, 180), (90, 44, 240)):
        scene.put(cloud(width, 24, x, "28304c 384468 4c5880 68789c"), x, y)
    sets.peaks(scene, "30,156,190,70 170,156,150,36", "101428 14182c 1c223c 242c48 303a58", "28304c")
    scene.wash((scene.y - 110) / 44, "48547c", 0.9)
    sets.paving(scene, 152, "14162c 283050 303a5c 445074")
    for role, x, scale in ((TAJ, 30, 0.3), (KUNG, 58, 0.33), (WANG, 90, 0.36), (TAJ, 124, 0.4)):
        trudging = Actor(role, WALKING.shifted(lean=16).but(face="bow"), 240, 180, -1)
        scene.put(backlit(far_off(trudging, scale), "485078", "90a0c8", 1), x, 152 + x // 14)
    scene.put(props.borrowed("landscape/plum-tree").mirrored().grade("8088b0"), 436, 176)
    near = Plate(*SIZE)
    near.paste(props.staff((180, 182), 104, 0, 128).grade("8080a8"))
    flag = near.shape("151,60! 166,66 176,84 172,104 178,122! 170,114! 168,126! 162,108! 160,92!")
    near.blend(flag, "260a1e 5c1230 801c34", 0.55 + near.noise(1, 3, 30) * 0.7, 0)
    near.put(props.borrowed("props/stone-lantern").grade("d8c0b8"), 300, 182)
    kneeler = Actor(monk("taj", "topknot", "skin slate slate linen linen ink"), _BOWED, 226, 176)
    near.paste(backlit(kneeler.body, "b0a8d0", "ffb868", 1))
    puddle = scene.distance(262, 190, 130, 13) + scene.noise(2, 20, 3) * 0.3 < 1
    scene.paint(puddle, "48547c")
    sets.reflect(scene, near, 180, puddle, 0.6)
    scene.paste(near)
    scene.glow(300, 144, 110, "ff8838", 0.6)
    rain = Plate(*SIZE)
    sets.scatter(rain, "ffffff", 260, 12, 106, 3)
    for x, y in ((170, 190), (290, 194), (350, 186), (96, 180), (410, 176)):
        rain.paint(abs(rain.distance(x, y, 7, 2) - 1) < 0.2, "ffffff")
    scene.light(rain.painted, "90a8e0", 0.3)
    sets.vignette(scene, "060612", 0.5)
