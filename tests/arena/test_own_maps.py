"""Small maps as a player might make them, to check what docs/maps.md promises."""

import pygame
import pytest

from dojo_fights.arena import load_arena

GREY, RED, BLUE, BLACK = (100, 100, 100), (200, 0, 0), (0, 0, 200), (0, 0, 0)
STILL, SOLID_RED, SOLID_BLUE, BLINKER, FAN, HALVES = range(1, 7)
FLIP = 1 << 31
TILESET = """<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="6" columns="6">
<image source="t.png" width="96" height="16"/>
<tile id="3"><animation><frame tileid="0" duration="100"/><frame tileid="5" duration="300"/></animation></tile>
<tile id="4"><properties><property name="cheer" type="int" value="2"/></properties></tile>
</tileset>"""
PLACES = """<objectgroup name="fighters"><object id="90" name="left" type="fighter" x="210" y="270"><point/></object>
<object id="91" name="right" class="fighter" x="430" y="270"><point/></object></objectgroup>"""


def properties(**values):
    kinds = {name: "color" if isinstance(value, str) else "float" for name, value in values.items()}
    each = (f'<property name="{name}" type="{kinds[name]}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{''.join(each)}</properties>"


def tiles(first, second=0, attributes="", **values):
    data = f'<data encoding="csv">{first},{second}</data>'
    return f'<layer name="tiles" width="2" height="1" {attributes}>{properties(**values)}{data}</layer>'


def shape(kind, box=(-84, -92, 200, 200), **values):
    place = 'x="{}" y="{}" width="{}" height="{}"'.format(*box)
    return f'<objectgroup><object id="7" type="{kind}" {place}>{properties(**values)}</object></objectgroup>'


@pytest.fixture
def load(screen, tmp_path):
    sheet = pygame.Surface((96, 16))
    for index, colour in enumerate((GREY, RED, BLUE, GREY, GREY, RED)):
        sheet.fill(colour, (index * 16, 0, 16, 16))
    sheet.fill(BLUE, (88, 0, 8, 16))
    pygame.image.save(sheet, tmp_path / "t.png")

    def load(*layers, header='orientation="orthogonal"'):
        size = 'width="40" height="23" tilewidth="16" tileheight="16"'
        (tmp_path / "own.tmx").write_text(f"<map {header} {size}>{TILESET}{''.join(layers)}</map>")
        return load_arena(tmp_path / "own.tmx")

    return load


@pytest.fixture
def seen(screen):
    def seen(arena, x=2, y=8, seconds=0, cheering=False):
        arena.draw_back(screen, seconds, cheering)
        return tuple(screen.get_at((x, y)))[:3]

    return seen


def test_places_are_read_whether_tiled_wrote_type_or_class(load):
    arena = load(PLACES)
    assert (arena.left, arena.right, arena.reflection) == ((210, 270), (430, 270), 0)


def test_frames_last_as_long_as_the_tileset_says(load, seen):
    arena = load(tiles(BLINKER), PLACES)
    assert [seen(arena, seconds=time) for time in (0.05, 0.15, 0.35, 0.45)] == [GREY, RED, RED, GREY]


def test_a_flipped_animated_tile_stays_flipped(load, seen):
    assert seen(load(tiles(BLINKER | FLIP), PLACES), seconds=0.2) == BLUE


def test_tile_objects_move_out_of_step(load, seen):
    pair = "".join(f'<object id="{n + 1}" gid="{BLINKER}" x="{n * 16}" y="16" width="16" height="16"/>' for n in (0, 1))
    arena = load(f"<objectgroup>{pair}</objectgroup>", PLACES)
    assert any(seen(arena, 2, seconds=step / 20) != seen(arena, 18, seconds=step / 20) for step in range(8))


def test_a_spectator_switches_to_its_cheer_tile(load, seen):
    arena = load(tiles(FAN), PLACES)
    assert (seen(arena), seen(arena, cheering=True)) == (GREY, BLUE)


def test_layers_of_all_kinds_keep_their_order(load, seen):
    prop = f'<objectgroup><object id="1" gid="{SOLID_RED}" x="0" y="16" width="16" height="16"/></objectgroup>'
    assert seen(load(prop, tiles(SOLID_BLUE), PLACES)) == BLUE
    assert seen(load(tiles(SOLID_BLUE), prop, PLACES)) == RED


def test_a_still_tile_hides_an_animated_one_below_it(load, seen):
    assert seen(load(tiles(BLINKER), tiles(SOLID_BLUE), PLACES), seconds=0.2) == BLUE


def test_a_group_hides_and_moves_its_layers(load, seen):
    assert seen(load(f'<group visible="0">{tiles(SOLID_RED)}</group>', PLACES)) == BLACK
    moved = load(f'<group offsetx="99.6">{tiles(SOLID_RED)}</group>', PLACES)
    assert (seen(moved, 99), seen(moved, 100)) == (BLACK, RED)


def test_a_layer_is_tinted(load, seen):
    assert seen(load(tiles(STILL, attributes='tintcolor="#ff0000"'), PLACES)) == (100, 0, 0)


def test_layers_above_the_fighters_are_drawn_in_front(load, seen, screen):
    arena = load(tiles(STILL), PLACES, tiles(SOLID_RED))
    assert seen(arena) == GREY
    arena.draw_front(screen, 0)
    assert screen.get_at((2, 8))[:3] == RED


def test_a_drifting_layer_slides_and_wraps(load, seen):
    arena = load(tiles(HALVES, drift=-4), PLACES)
    assert (seen(arena), seen(arena, seconds=2), seen(arena, 635, seconds=2)) == (RED, BLUE, RED)


@pytest.mark.parametrize("layer", [tiles(STILL), tiles(BLINKER), tiles(STILL, drift=5)])
def test_still_animated_and_drifting_tiles_get_the_same_light(load, seen, layer):
    arena = load(layer, shape("glow", colour="#ff400000", core=0.5), PLACES)
    assert seen(arena) == pytest.approx((100 + 2 * 100 * 64 / 255 + 0.45 * 64, 100, 100), abs=2)


def test_light_reaches_only_the_layers_below_it(load, seen):
    arena = load(tiles(STILL), shape("shadow", colour="#ff808080", core=0.5), tiles(0, STILL), PLACES)
    assert seen(arena) == pytest.approx((50, 50, 50), abs=1)
    assert seen(arena, 18) == GREY


def test_a_glow_falls_off_in_as_many_bands_as_it_asks_for(load, seen):
    arena = load(shape("glow", (0, 0, 100, 100), colour="#ffffffff", bands=3), PLACES)
    assert len({seen(arena, x, 50) for x in range(50, 110)}) == 3 + 1


@pytest.mark.parametrize(
    "faded",
    [
        lambda glow: glow.replace("<objectgroup>", '<objectgroup opacity="0.25">'),
        lambda glow: glow.replace("<object ", '<object opacity="0.25" '),
        lambda glow: f'<group opacity="0.5">{glow}</group>'.replace("<object ", '<object opacity="0.5" '),
    ],
    ids=["layer", "object", "group and object"],
)
def test_a_glow_follows_its_opacity(load, seen, faded):
    quarter = seen(load(tiles(STILL), shape("glow", colour="#ff200000", core=0.5), PLACES))
    assert seen(load(tiles(STILL), faded(shape("glow", colour="#ff800000", core=0.5)), PLACES)) == quarter != GREY


@pytest.mark.parametrize("kind", ["glow", "shaft", "shadow", "vignette", "mirror", "motes", "petals"])
def test_no_effect_shows_at_no_opacity(load, screen, kind):
    def picture(*layers):
        load(tiles(STILL), *layers, PLACES).draw_back(screen, 1)
        return pygame.image.tobytes(screen, "RGB")

    effect = shape(kind, (0, 10, 30, 30), flicker=1, count=99)
    assert picture(effect) != picture() == picture(effect.replace("<object ", '<object opacity="0" '))


def test_a_vignette_darkens_only_what_is_outside_it(load, seen):
    white = 'orientation="orthogonal" backgroundcolor="#ffffff"'
    arena = load(shape("vignette", (220, 130, 200, 100), colour="#ff204060"), PLACES, header=white)
    assert (seen(arena, 320, 180), seen(arena, 0, 0)) == ((255, 255, 255), (0x20, 0x40, 0x60))


def test_a_mirror_reflects_what_is_above_it(load, seen):
    assert seen(load(tiles(SOLID_RED), shape("mirror", (0, 16, 32, 32), strength=1), PLACES), y=16) == RED


def test_an_animated_tile_shows_through_a_translucent_one_as_a_still_tile_does(load, seen):
    haze = tiles(SOLID_BLUE, attributes='opacity="0.5"')
    still, moving = (seen(load(tiles(tile), haze, PLACES)) for tile in (STILL, BLINKER))
    assert still == pytest.approx((50, 50, 150), abs=2)
    assert moving == pytest.approx(still, abs=2)


@pytest.mark.parametrize(("colour", "warm"), [("#ffffffff", False), ("#ffffcad0", True)])
def test_snow_is_not_shaded_pink_as_blossom_is(load, screen, colour, warm):
    load(PLACES, shape("petals", (0, 0, 30, 30), colour=colour, count=60)).draw_front(screen, 1)
    tones = {tuple(screen.get_at((x, y)))[:3] for x in range(32) for y in range(32)} - {BLACK}
    assert len(tones) == 4
    assert {red > green for red, green, _ in tones} == {warm}
