"""`dojo roster`: read a list of monks, import it, or export the player's own."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from dojo_fights.cli import options, output
from dojo_fights.data.characters import Character
from dojo_fights.system.errors import UserError
from dojo_rules.unarmed.arts import PLAIN_ART
from dojo_rules.unarmed.notation import share_code


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "roster", "read, import or export a list of monks", run)
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="xlsx, ods, CSV or typed text; without it, your own monks"
    )
    parser.add_argument("--import", dest="add", action="store_true", help="add them to your own")
    parser.add_argument("--export", type=Path, metavar="OUT", help="write them to a new .xlsx workbook or CSV file")
    parser.add_argument("--semicolons", action="store_true", help="in the CSV file, as a European Excel expects")
    parser.add_argument("--encoding", metavar="NAME", help="of FILE, if it cannot be told, such as cp1251 or gb18030")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from dojo_fights.data import saved_monks
    from dojo_fights.data.monk_import.reader import read_file
    from dojo_fights.data.monk_import.reading import RosterError
    from dojo_fights.system.storage.store import Store

    if args.file is None and (args.add or args.encoding):
        raise UserError(f"{'--import' if args.add else '--encoding'} needs a FILE to read")
    if args.semicolons and (not args.export or _is_workbook(args.export)):
        raise UserError("--semicolons needs --export with a CSV file")
    try:
        if args.file is None:
            characters: Sequence[Character] = Store(options.warn)[saved_monks.MONKS].value
        else:
            reading = read_file(args.file, args.encoding)
            characters = reading.characters
            for warning in reading.warnings:
                options.warn(f"{args.file}: {warning}")
        if args.export:
            _export(characters, args.export, args.semicolons)
        outcomes = _import(characters) if args.add else []
    except RosterError as error:
        raise UserError("\ndojo: ".join(f"{args.file}: {fault}" for fault in error.faults)) from None
    if args.json:
        output.print_json([_entry(each) for each in characters])
    else:
        _show(characters, outcomes, args.export)


def _entry(character: Character) -> dict[str, str]:
    monk = character.monk
    return {"name": monk.name, "monk": str(monk), **({} if monk.art == PLAIN_ART else {"art": monk.art})}


def _is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def _export(characters: Sequence[Character], path: Path, semicolons: bool) -> None:
    from dojo_fights.data.monk_import.writer import ExportKind, write_new
    from dojo_fights.system.storage.files import cause

    if not characters:
        raise UserError("you have no monks to export yet; make one in the builder, or use --import")
    if path.suffix.lower() in (".xls", ".xlsm", ".xlsb", ".ods"):
        raise UserError(f"{path.suffix} files cannot be written; give a name that ends in .xlsx or .csv")
    text = ExportKind.SEMICOLONS if semicolons else ExportKind.COMMAS
    try:
        write_new(path, characters, ExportKind.WORKBOOK if _is_workbook(path) else text)
    except FileExistsError:
        raise UserError(f"{path} exists already and is left as it is; give a new name") from None
    except OSError as error:
        raise UserError(f"{path} cannot be written: {cause(error)}") from None


def _import(characters: Sequence[Character]) -> list[str]:
    """What became of each."""
    from dojo_fights.data.saved_monks import import_monks
    from dojo_fights.system.storage.store import Store

    complaints: list[str] = []
    plan, saved = import_monks(Store(complaints.append), characters)
    if not saved:
        raise UserError(f"nothing was imported: {complaints[-1].partition(' Play goes on')[0]}")
    renamings = [f"{each.listed_as}: {each.outcome}" for each in plan if each.listed_as != each.character.name]
    for warning in complaints + renamings:
        options.warn(warning)
    return ["imported" if arrival.outcome == "new" else arrival.outcome for arrival in plan]


def _show(characters: Sequence[Character], outcomes: list[str], exported: Path | None) -> None:
    if not characters:
        output.say("You have no monks of your own yet. Make one in the builder, or use `dojo roster FILE --import`.")
        return
    rows = ([each.name, share_code(each.monk), *outcomes[at : at + 1]] for at, each in enumerate(characters))
    output.print_table(["Name", output.STAT_LINE, *(["Import"] if outcomes else [])], rows)
    if exported:
        output.say(f"Written to {exported}")
