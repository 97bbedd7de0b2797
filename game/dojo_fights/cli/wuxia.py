"""`dojo wuxia`: the armed rules' commands. Their work is in `wuxia_commands`, imported late to keep start-up fast."""

import argparse
import re
from pathlib import Path

from dojo_fights.cli import options

_MOST_DICE = 200
_MOST_DUELS = 10**6
_LARGEST = 10**6
_FIGHTER_HELP = 'a name such as "Wen Bao"; `dojo wuxia fighters` lists them'


def register(commands: options.Commands) -> None:
    summary = "the armed rules of the Weapons Court"
    parser = commands.add_parser("wuxia", help=summary, description=summary)
    wuxia = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    score = _add(wuxia, "score", "read a roll of d10")
    score.add_argument("faces", type=_faces, metavar="3,3,6,8,0", help=f"up to {_MOST_DICE} faces, each 0 to 9")

    odds = _add(wuxia, "odds", "the exact chance to hit, with empty Rivers")
    pool, number = options.between(1, _MOST_DICE), options.between(-_LARGEST, _LARGEST)
    odds.add_argument("attack", type=pool, metavar="ATTACK_DICE", help=f"1 to {_MOST_DICE}")
    odds.add_argument("defence", type=pool, metavar="DEFENCE_DICE", help=f"1 to {_MOST_DICE}")
    odds.add_argument("--modifier", type=number, default=0, metavar="N", help="added to the attack")

    damage = _add(wuxia, "damage", "work out one blow")
    damage.add_argument("--attack", type=number, required=True, metavar="N", help="the attack's total")
    damage.add_argument("--defence", type=number, required=True, metavar="N", help="the defence's total")
    damage.add_argument("--weapon", type=number, default=0, metavar="N", help="the weapon's damage")
    damage.add_argument(
        "--armour", type=options.between(0, _LARGEST), default=0, metavar="N", help="taken off the damage"
    )
    damage.add_argument("--dice", type=_faces, default=(), metavar="3,3,8", help="the damage dice; none for a miss")
    damage.add_argument("--aura", type=_faces, default=(), metavar="5", help="the Aura dice")
    damage.add_argument("--health", type=options.between(1, _LARGEST), metavar="N", help="also name the wound level")

    _add(wuxia, "fighters", "list the fighters")
    fight = _add(wuxia, "fight", "roll one fight and show every sum")
    sim = _add(wuxia, "sim", "roll many fights and count the wins")
    sim.add_argument("-n", type=options.between(1, _MOST_DUELS), required=True, metavar="N", help="how many fights")
    fight.add_argument("--save", type=Path, metavar="FILE", help="write a replay, for `dojo replay`")
    for duel in (fight, sim):
        duel.add_argument("a", nargs="?", metavar="A", help=_FIGHTER_HELP)
        duel.add_argument("b", nargs="?", metavar="B", help="the opponent")
        duel.add_argument("--encounter", type=Path, metavar="FILE", help="an encounter file, in place of A and B")
        duel.add_argument("--as-written", action="store_true", help="without our own rules, and fought to Dying")
        options.add_seed(duel)


def _add(commands: options.Commands, name: str, summary: str) -> argparse.ArgumentParser:
    def run(args: argparse.Namespace) -> None:
        from dojo_fights.cli.wuxia_commands import COMMANDS

        COMMANDS[name](args)

    parser = options.add_command(commands, name, summary, run)
    options.add_json(parser)
    return parser


def _faces(text: str) -> tuple[int, ...]:
    text = " ".join(text.split()).rstrip(",; ")
    words = re.split(" ?[,;] ?| ", text) if text else []
    if len(words) > _MOST_DICE:
        raise argparse.ArgumentTypeError(f"{len(words):,} dice are too many; the limit is {_MOST_DICE}")
    for place, word in enumerate(words, 1):
        if word not in set("0123456789"):
            shown = repr(word) if word else "missing"
            raise argparse.ArgumentTypeError(f"die {place} is {shown:.20}, but a d10 shows 0 to 9")
    return tuple(int(word) for word in words)
