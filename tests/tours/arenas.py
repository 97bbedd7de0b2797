"""A player's own map: its preview when it is sound, lacking and broken, a fight in it, and the dojo standing in."""

from dojo_fights.arena import catalogue
from dojo_fights.arena.template import copy_template
from tests.paths import CASES


def tour(player):
    player.drop(CASES / "more-maps" / "empty-view.tmx")
    player.choose("Adjust", "View")
    player.tap("left", "left")
    yield "arena-adjust"
    player.tap("escape", "escape")
    yield "arena-adjust-leave"
    player.choose("Leave")
    path = copy_template(catalogue.folder() / "Moon Veranda")
    sound = path.read_text()
    player.drop(path)
    player.wait(0.4)
    yield "arena-preview"
    path.write_text(sound.replace('type="fighter"', 'type="figther"'))
    player.wait(0.4)
    yield "arena-warnings"
    path.write_text(sound.replace("tiles/walls.tsx", "tiles/lost.tsx"))
    player.wait(0.4)
    yield "arena-fault"
    path.write_text(sound)
    player.wait(0.4)
    player.choose("Quick fight")
    player.tap("h")
    player.wait(0.4)
    yield "arena-setting"
    player.tap("escape", "return")
    player.await_turn()
    yield "arena-fight"
    player.app.home()
    player.choose("Quick fight")
    player.tap("return")
    path.unlink()
    player.reach("FixtureScene")
    player.wait(2)
    yield "arena-stand-in"
    player.app.home()
    player.choose("Quick fight")
    player.tap("return")
    player.wait(0.6)
    yield "arena-gone"
    player.app.home()
