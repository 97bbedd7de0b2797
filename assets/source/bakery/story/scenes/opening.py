"""The pages of the opening that the whole family shares."""

from bakery.fighters.pose import Arm, Leg, Pose, turned_out
from bakery.painting.geometry import ribbon
from bakery.painting.palette import ramp
from bakery.story.nature import cloud, mountain
from bakery.story.plate import Plate, edge, moved
from bakery.story.road_map import landmarks
from bakery.story.scenes import props, sets
from bakery.story.scenes.people import (
    FATHER,
    KNEELING,
    KUNG,
    SEATED,
    SIZE,
    TAJ,
    WALKING,
    WANG,
    Actor,
    backlit,
    far_off,
    monk,
)

_PINE_HEADS = "30,8,34,9 104,12,30,6 66,36,24,6 4,40,16,6"
_DUSK_PINE = "140c28 201838 302450 54386c 9c5880"
# fmt: off
_ACCUSING = Pose((2, 62), (6, 10), (36, 24), Arm(-4, -24, angle=-45), Arm(30, -2, "claw"), Leg(-22), Leg(20), "shout")
_FUMING = Pose((0, 57), (8, 16), (26, 28), Arm(-12, -28), Arm(22, 10, angle=90), turned_out(-24), Leg(22), "grit", 3)
_DAZED = Pose((0, 10), (-14, 6), (65, 50), Arm(-16, -32), Arm(16, -22, "loose"), Leg(56, 7, 60), Leg(40), "out", 3)
# fmt: on


def father(scene: Plate) -> None:
    """Three sons kneel before one seat."""
    sets.sky(scene, "342866 4c3072 74387c a0467e cc5c7c ec8478 fcb07e fcc890", 372, 96, 520)
    sets.sun(scene, 372, 76, 62)
    for x, y, width in ((270, 52, 110), (456, 112, 100), (170, 84, 80)):
        scene.put(cloud(width, 11, x, "fcc890 f8a888 ec8c80 dc7480"), x, y)
    sets.peaks(scene, "30,140,130,56 120,140,90,30 262,140,110,40", "54407c 5c4484 74508e 8c5c94 a86c98", "cc7c98")
    sets.cloud_sea(scene, 134, "8c5494 b06898 e08c98 fcc0a4")
    sets.birds(scene, "232,30 248,22 214,20", "54305c")
    sets.paving(scene, 170, "2c1c3c 4c3054 5c3c5c 80506c")
    scene.paint(scene.y == 170, "fcb07e")
    for step, half in enumerate((104, 84, 64)):
        riser = scene.area(372 - half, 171 - step * 11, 2 * half, 11)
        scene.blend(riser, "3c2848 4c3054 5c3c5c", 0.5 + scene.noise(step, 9, 2) * 0.5)
        scene.paint(riser & ((scene.x + step * 17) % 41 == 0) | edge(riser, 0, 1), "2c1c3c")
        scene.paint(edge(riser, 0, -3), "b06c78")
        scene.paint(edge(riser, 0, -1), "fcc890")
    scene.put(backlit(props.seat(), "e0c0c8", "ffe0a0", 1), 372, 151)
    teaching = SEATED.but(far=Arm(24, -6, "blade", angle=0), face="focus")
    Actor(FATHER, teaching, 372, 128, -1).enter(scene, "f0d8dc", "fff6d0", 1)
    scene.put(backlit(props.borrowed("props/censer"), "d0a8b8", "ffd090", 1), 456, 188)
    sets.tree(scene, "4,180 0,140 10,90 4,50 40,14; 6,60 40,44 76,42; 22,26 70,16 126,18", 20, _PINE_HEADS, _DUSK_PINE)
    youngest = Actor(KUNG, KNEELING.but(near=Arm(-9, -33), far=Arm(26, -6, angle=0)), 62, 190)
    youngest.hold(props.staff(youngest.grip("far"), 90, 62, 66))
    second = Actor(TAJ, KNEELING.but(near=Arm(30, -14, angle=0), far=Arm(26, -9, angle=0)), 146, 188)
    second.hold(props.sword(second.grip("far"), -90, 62))
    for son in (youngest, second, Actor(WANG, KNEELING.shifted(lean=8).but(face="calm"), 232, 191)):
        son.shadow(scene, "1c1030", -50).enter(scene, "d8b8d0", "ffd8a0", 1)
    sets.vignette(scene, strength=0.45)


def ban(scene: Plate) -> None:
    """The weapons are roped and sealed, and the brothers go on shouting over them."""
    wall = scene.y < 150
    course = (scene.y % 10 == 0) | ((scene.x + scene.y // 10 * 12) % 24 == 0)
    scene.tones(wall, ramp("1c1028 281838 301c40"), (1.6 + scene.noise(1, 12, 5)) * ~course)
    sets.paving(scene, 150, "180c1c 341a2c 402030 542c38", 0.16)
    scene.box("140a1a", 0, 146, 480, 4)
    for x in (20, 160, 320, 460):
        scene.blend(scene.area(x - 10, 0, 20, 150), "8c2630 62182c 3e1026 240c20", abs(scene.x - x + 3) / 14)
        scene.blend(scene.area(x - 12, 142, 24, 10), "545074 3c3858 2a2644", (scene.y - 142) / 10)
    for row, x in ((1, 62), (0, 240), (2, 418)):
        scene.put(props.borrowed("banners", 3, row, (12, 3)).grade("9080a0"), x, 104)
    wounded = (
        (monk("kung", "jolly", "skin moss saffron crimson linen ink"), 44, 1),
        (WANG, 176, 1),
        (monk("taj", "masked", "tan slate indigo crimson linen linen"), 304, -1),
        (monk("wang", "queue", "skin gold crimson ink crimson ink"), 444, -1),
    )
    for role, x, facing in wounded:
        scene.wash(scene.oval(x, 162, 28, 3), "0c0614", 0.5)
        scene.put(far_off(Actor(role, _DAZED.carried(y=20), 240, 150, facing), 0.6).grade("9884b0"), x, 165)
        scene.put(props.dizzy_stars().grade("c0a8b0"), x - facing * 12, 122)
    beam = scene.facet("214,0 266,0 312,178 168,178") | scene.oval(240, 178, 72, 10)
    scene.light(beam * (0.9 - scene.y / 420 + scene.noise(2, 7, 300) * 0.2), "ffd8a0", 0.55)
    scene.light(scene.oval(240, 178, 72, 10), "ffc080", 0.4)
    scene.wash(scene.oval(240, 179, 44, 4), "180c1c", 0.6)
    arms = _sealed_arms()
    sets.reflect(scene, arms, 180, ~wall, 0.25)
    scene.paste(arms)
    for actor, side in ((Actor(TAJ, _ACCUSING, 104, 192), 1), (Actor(KUNG, _FUMING, 376, 192, -1), -1)):
        actor.shadow(scene, "0c0614", -side * 50).enter(scene, "d0b0c0", "ffe0b0", side)
    sets.scatter(scene, "c89878 80586c", 40, 0.5, 0)
    sets.vignette(scene, "0c0614", 0.7)


def _sealed_arms() -> Plate:
    arms = Plate(*SIZE)
    for degrees, reach in ((72, 92), (108, 88), (86, 100)):
        arms.paste(props.staff((240, 128), degrees, 54, reach))
    for x, y, degrees in ((208, 86, -53), (272, 84, -126), (226, 68, -77), (252, 72, -101)):
        arms.paste(props.sword((x, y), degrees, 114))
    for y in (122, 127, 132):
        coil = arms.strip(f"227,{y - 1} 240,{y + 1} 253,{y - 1}", 4, 4)
        arms.tones(
            coil, ramp("crimson"), 3 + edge(coil, 0, -1) * 1 - ((arms.x + arms.y) % 4 == 0) - edge(coil, 0, 1) * 2
        )
    arms.paint(arms.strip("252,128 264,138 262,158; 228,128 216,140 219,152", 2, 2, 4), "d0343c")
    paper = arms.area(232, 130, 17, 38)
    arms.paint(paper, "fff3b0")
    arms.paint(edge(paper, 2, 1), "c2822a")
    arms.box("d0343c", 234, 134, 11, 11)
    arms.paint(
        arms.pattern(
            "#.#.###.# #.#..#..# ###.##### ..#..#... ###.###.# #....#..# #.#.##### #.#..#..# ###.##.##", 235, 135
        ),
        "fff3b0",
    )
    arms.paint(arms.area(235, 151, 10, 13) & (arms.x % 4 != 1) & (arms.noise(3, 1.4, 1, 1) > 0), "381a1c")
    return arms


def summit(scene: Plate) -> None:
    """Five monks, and all of the mountain."""
    sets.sky(scene, "10102e 191944 28245c 443274 724486 ac6490 e08c90 fcb888", 150, 170, 560)
    sets.stars(scene, 70)
    sets.sun(scene, 132, 138, 22)
    sets.peaks(scene, "30,160,130,48 214,160,130,58 470,160,150,90", "443878 4c3c80 64488c 94609c c47c9c", "a86c9c")
    scene.glow(338, 26, 90, "ffb060", 0.7)
    rock, snow = "201c48 302858 48386c 805884 c8808c", "504c90 7068a8 a890c0 f0b8b8 ffe8cc"
    scene.put(mountain(330, 156, 12, rock, snow, 0.52), 338, 222)
    bends = [(338, 42), (350, 56), (322, 72), (358, 92), (304, 114), (346, 138), (280, 166)]
    stair = scene.polygon(ribbon(bends, (0.5, 3)))
    scene.paint(moved(stair, 0, 1), "302858")
    scene.tones(stair, ramp("c06c50 ffc070"), scene.x % 3)
    for x, y in bends[1:]:
        scene.glow(x, y - 2, 11, "ff9040", 0.9)
        scene.box("fff2b8", x, y - 4, 2, 3)
    scene.put(landmarks.paint("summit"), 338, 44)
    clouds = "64488c 8c5c9c c8809c f8b8a8"
    for x, y, width in ((420, 104, 120), (252, 122, 90)):
        scene.put(cloud(width, 15, x, clouds), x, y)
    sets.cloud_sea(scene, 158, clouds, 3)
    ledge = scene.shape("-9,164! 60,168 130,166 196,162! 206,170 186,186 196,210! -9,210!")
    sets.crag(scene, ledge, "0c0820 161030 241c44 48305c e09080", 15, 1)
    standing = WALKING.but(back=Leg(-14), lead=Leg(14), lean=(-2, -6))
    party = (
        (monk("kung", "jolly", "skin moss saffron crimson linen ink"), WALKING, 26),
        (
            monk("taj", "ponytail", "skin rose indigo linen crimson ink"),
            WALKING.but(near=Arm(12, -30), far=Arm(-14, -32)),
            60,
        ),
        (WANG, standing.but(far=Arm(22, -4)), 98),
        (KUNG, standing, 140),
        (TAJ, standing.but(near=Arm(1, -25, angle=-45), far=Arm(2, -25, bend=1, angle=-135), lead=Leg(22)), 180),
    )
    scene.paint(scene.line([(111, 168), (111, 84)]), "140c24")
    flag = scene.shape("110,86! 96,83 82,89 66,86! 74,95! 64,104! 82,105 96,100 110,103!")
    scene.blend(flag, "5c1230 961c36 d0343c", 0.6 + scene.noise(1, 7, 40) * 0.6, 0)
    scene.paint(edge(flag, 0, -1) | edge(flag, 0, 1), "f0be44")
    for role, pose, x in party:
        figure = far_off(Actor(role, pose, 240, 180, wind=16), 0.42)
        scene.put(backlit(figure, "9880b0", "ffc098", 1), x, 170 - x // 40)
    sets.vignette(scene, strength=0.4)
