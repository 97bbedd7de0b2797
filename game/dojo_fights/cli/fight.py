"""`dojo fight`: roll one bout, with the AI on both sides."""

import argparse
import re
from dataclasses import replace
from pathlib import Path

from dojo_fights.cli import options, output
from dojo_fights.data import characters
from dojo_fights.data.names import LONGEST_NAME, name_key, tidy
from dojo_fights.system.errors import UserError
from dojo_rules import Bout, ForcedDice, Monk, SeededDice


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "fight", "roll one bout and show every die", run)
    options.add_matchup(parser)
    source = parser.add_mutually_exclusive_group()
    options.add_seed(source)
    source.add_argument("--dice", type=_faces, metavar="5,4,2", help="the dice to use, in the order rolled")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write a replay, for `dojo replay`")


def run(args: argparse.Namespace) -> None:
    from dojo_fights.fights.unarmed.replay.transcript import bout_lines, strikes_json

    seed = options.seed(args)
    matchup = options.matchup(args)
    if matchup.guarded and args.dice is not None:
        raise UserError("--dice cannot go with --rule guard or chi, whose choices are random too; use --seed")
    bout = Bout(matchup, SeededDice(seed) if args.dice is None else ForcedDice(args.dice))
    bout.play_out(SeededDice(seed, "choices"))
    if args.save:
        _save(bout, args.save)
    if args.json:
        output.print_json({"winner": bout.winner, "strikes": strikes_json(bout)})
        return
    output.print_matchup(matchup)
    for line in bout_lines(bout, output.names(matchup)):
        output.say(*line)
    if args.save:
        output.say(f"The replay is in {args.save}.", "dim")
    if args.dice is None:
        output.say(f"Repeat it with --seed {seed}.", "dim")


def _faces(text: str) -> list[int]:
    words = [word for word in re.split(r"[\s,;]+", text) if word]
    for place, word in enumerate(words, 1):
        if word not in set("123456"):
            raise argparse.ArgumentTypeError(f"die {place} is {word!r}, but a d6 shows 1 to 6")
    return [int(word) for word in words]


def _save(bout: Bout, path: Path) -> None:
    from dojo_fights.fights.unarmed.fight_setup import FightSetup
    from dojo_fights.fights.unarmed.replay.record import UnarmedReplay
    from dojo_fights.fights.unarmed.replay.stored import check_length
    from dojo_fights.replays.files import save

    record = UnarmedReplay(
        FightSetup(_as_character(bout.matchup.a, "A"), _as_character(bout.matchup.b, "B"), (), "Exhibition"), [bout]
    )
    check_length(record.to_data())
    save(path, record)


def _as_character(monk: Monk, letter: str) -> characters.Character:
    """With the look of the built-in or saved monk of his name, or else one that suits his stats."""
    from dojo_fights.data.looks import look_for
    from dojo_fights.data.monk_import.merging import taken_names
    from dojo_fights.data.saved_monks import MONKS
    from dojo_fights.system.storage.store import Store

    name = "".join(filter(str.isprintable, tidy(monk.name)))[:LONGEST_NAME] or f"Monk {letter}"
    known = taken_names(Store(options.warn)[MONKS].value).get(name_key(name)) if monk.name else None
    epithet, look = (known.epithet, known.look) if known else ("", look_for(f"{name} {monk}"))
    return characters.Character(replace(monk, name=name), epithet, look)
