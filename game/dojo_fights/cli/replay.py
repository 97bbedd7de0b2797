"""`dojo replay`: check a replay, then watch it, print it or make a GIF of it."""

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from dojo_fights.cli import options, output
from dojo_fights.launch.entry_points import REPLAY_READERS

if TYPE_CHECKING:
    from dojo_fights.replays.replay import Replay


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "replay", "watch a replay, check it, or make a GIF of it", run)
    parser.add_argument("file", metavar="FILE", type=Path, help="a replay that the game or `dojo fight --save` wrote")
    parser.add_argument("--gif", metavar="OUT", type=Path, help="write it as an animated GIF, without a window")
    printing = parser.add_mutually_exclusive_group()
    printing.add_argument("--check", action="store_true", help="check it against the rules and print every die")
    printing.add_argument("--json", action="store_true", help="check it and print one JSON value, as `fight` does")


def run(args: argparse.Namespace) -> None:
    from dojo_fights.replays.files import load

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    replay = load(args.file, REPLAY_READERS)
    if args.gif:
        _export(replay, args.gif)
    if args.json:
        output.print_json(replay.summary())
        return
    if args.check:
        for line in replay.transcript():
            output.say(*line)
        output.say("The rules agree with every die.", "dim")
    if args.gif:
        output.say(f"Wrote {args.gif} ({args.gif.stat().st_size / 10**6:.1f} MB).")
    elif not args.check:
        _watch(replay)


def _watch(replay: "Replay") -> None:
    from dojo_fights.launch.game import launch
    from dojo_fights.replays.viewer_screen import watch

    launch(options.seed(argparse.Namespace(seed=None)), first=lambda app: watch(app, replay))


def _export(replay: "Replay", out: Path) -> None:
    import pygame
    from rich.console import Console
    from rich.progress import Progress

    from dojo_fights.data.settings import Settings
    from dojo_fights.replays.export import GifExport

    if pygame.display.get_surface() is None:  # Pictures are converted for a screen, but nobody need see it.
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or SDL would swallow a request to stop.
        pygame.display.init()
        pygame.display.set_mode((1, 1), depth=32)
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    export = GifExport(replay, Settings())
    with bar, closing(export.write(out)) as work:
        task = bar.add_task("Making the GIF", total=1)
        for _ in work:
            bar.update(task, completed=export.done)
