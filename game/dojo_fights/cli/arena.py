"""`dojo arena`: check a Tiled map, draw it, or start a new one."""

import argparse
import os
from pathlib import Path

from dojo_fights.cli import options, output
from dojo_fights.system.errors import UserError


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "arena", "check or draw a Tiled map, or start one from the template", run)
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("file", nargs="?", type=Path, metavar="MAP", help="the map to check: .tmx, .tmj or .json")
    which.add_argument("--template", type=Path, metavar="FOLDER", help="copy the template and all the tilesets there")
    parser.add_argument("--png", type=Path, metavar="OUT", help="draw the whole map as Tiled does")


def run(args: argparse.Namespace) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from dojo_fights.arena.template import copy_template

    path = args.file or copy_template(args.template)
    _check(path, args.png)
    if args.template:
        output.say(f"Open {path} in Tiled, and drop it on the game's window to see it.")


def _check(path: Path, png: Path | None) -> None:
    from dojo_fights.arena import Arena, catalogue
    from dojo_fights.arena.arena import name_in_errors
    from dojo_fights.arena.flat import flat_picture
    from dojo_fights.arena.recognise import MAP_SUFFIXES, PART_SUFFIXES
    from dojo_fights.arena.tiled.reader import read_map
    from dojo_fights.arena.tiled.sources import sources
    from dojo_fights.system.storage.files import output_file

    if png and png.suffix.lower() in MAP_SUFFIXES + PART_SUFFIXES:
        raise UserError(f"--png {png} names a map, tileset or template; give the picture a name that ends in .png")
    with name_in_errors(path):
        parsed = read_map(path)
        if png:  # First, since a map may be fit to draw and yet not to fight in.
            with output_file(png, "PNG picture", b"^\x89PNG", sources(path)) as file:
                flat_picture(parsed).save(file, "PNG")
        arena = Arena(parsed, catalogue.adjustment(catalogue.name_of(path)))
    for warning in arena.warnings:
        options.warn(f"{path.name}: {warning}")
    output.say(f"{path.name}: {arena.summary}", "bold")
    adjusted = ", as you adjusted it in the preview" if arena.is_adjusted else ""
    output.say(f"The fighters stand at {arena.left} and {arena.right} on the screen{adjusted}.")
    if png:
        output.say(f"Drawn to {png}")
    output.say(f"Fight in it with `dojo play --arena MAP`, or keep it in {catalogue.folder()}")
