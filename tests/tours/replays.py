"""Every screen of the replays, the debrief and the attract mode."""

import json
import shutil

from dojo_fights.modes.attract.screen import start_attract
from tests.paths import SAMPLES

_APPEARING = (
    "replays",
    "dice",
    "debrief",
    "result",
    "gif-made",
    "dropped",
)  # Other stops catch a film in motion.
_SETTLE_SECONDS = 1.5


def tour(player):
    for stop in _stops(player):
        if stop.startswith(_APPEARING):
            player.wait(_SETTLE_SECONDS)
        yield stop


def _stops(player):
    home = player.app.store.folder
    player.choose("Replays")
    yield "replays-empty"
    player.choose("The dice")
    yield "dice-none"
    player.tap("escape", "escape")

    player.choose("Quick fight")
    player.tap("return")
    limbs = iter("fgg" * 500)
    player.fight(lambda side, limb: player.tap(next(limbs)))
    player.until(player.scene.controls)
    yield "result-with-debrief"
    player.tap("h", "down")
    yield "debrief"
    player.tap("tab", "right")
    yield "dice-of-a-match"
    player.tap("escape", "escape")
    player.choose("Title")

    for name in ("replay-bout.json", "replay-guard.json"):
        shutil.copy(SAMPLES / name, home / "replays")
    cut_off = json.loads((SAMPLES / "replay-bout.json").read_bytes())
    cut_off["match"]["bouts"][0]["strikes"].pop()
    (home / "replays" / "cut-off.json").write_text(json.dumps(cut_off))
    shutil.copy(SAMPLES / "dice.json", home)
    player.choose("Replays")
    yield "replays-bad-file"
    player.tap("down")
    yield "replays"
    player.choose("Debrief")
    player.tap("down", "down")
    yield "debrief-guard"
    player.tap("return")
    player.wait(0.5)
    yield "viewer"
    player.tap("left", "left", "up")
    yield "viewer-paused"
    player.tap(*"gggg")
    yield "viewer-end"
    player.tap("escape", "escape", "down")
    player.choose("Debrief")
    yield "debrief-flawless"
    player.tap("escape")
    player.choose("The dice")
    yield "dice"
    player.tap("right")
    yield "dice-ten-sided"
    player.tap("escape")
    player.choose("Delete")
    yield "replays-delete"
    player.choose("Stay", "Make GIF")
    player.key("space")
    player.until(lambda: player.scene.filming.done > 0.5, frame=1 / 60)
    player.key("space", down=False)
    yield "gif-progress"
    player.key("space")
    player.until(lambda: player.screen_name == "Dialog", frame=1 / 60)
    player.key("space", down=False)
    yield "gif-made"
    player.tap("escape", "escape")
    player.drop(home / "replays" / "cut-off.json")
    yield "dropped-bad-replay"
    player.tap("escape")

    start_attract(player.app, seed=1)  # As the title does when left alone, but always with the same bout.
    player.wait(1.5)
    yield "attract-welcome"
    player.until(lambda: "Fist or kick" in player.scene.words)
    yield "attract-strike"
    player.until(lambda: "Down goes" in player.scene.words)
    yield "attract-knock-out"
    player.tap("z")
