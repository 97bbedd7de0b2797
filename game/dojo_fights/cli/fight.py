"""`dojo fight`: roll one bout, with the AI on both sides."""

import argparse
import re

from dojo_fights import wording
from dojo_fights.cli import options, output
from dojo_fights.errors import UserError
from dojo_rules import (
    Bout,
    FirstStrikerDecided,
    ForcedDice,
    KnockedOut,
    Rolled,
    SeededDice,
    StrikeBegan,
    StrikeEnded,
)


def register(commands: options.Commands) -> None:
    parser = options.add_command(commands, "fight", "roll one bout and show every die", run)
    options.add_matchup(parser)
    source = parser.add_mutually_exclusive_group()
    options.add_seed(source)
    source.add_argument("--dice", type=_faces, metavar="5,4,2", help="the dice to use, in the order rolled")


def run(args: argparse.Namespace) -> None:
    seed = options.seed(args)
    matchup = options.matchup(args)
    if matchup.guarded and args.dice is not None:
        raise UserError("--dice cannot go with --rule guard, whose choices are random too; use --seed")
    bout = Bout(matchup, SeededDice(seed) if args.dice is None else ForcedDice(args.dice))
    bout.play_out(SeededDice(seed, "choices"))
    if args.json:
        strikes = [_strike_json(event) for event in bout.events if isinstance(event, StrikeEnded)]
        output.print_json({"winner": bout.winner, "strikes": strikes})
        return
    _narrate(bout)
    if args.dice is None:
        output.say(f"Repeat it with --seed {seed}.", "dim")


def _strike_json(strike: StrikeEnded) -> dict[str, object]:
    guard = {"guard": strike.guard} if strike.guard else {}
    return {"by": strike.by, "limb": strike.limb, **guard, "rolls": strike.rolls, "result": strike.result}


def _faces(text: str) -> list[int]:
    words = [word for word in re.split(r"[\s,;]+", text) if word]
    for place, word in enumerate(words, 1):
        if word not in set("123456"):
            raise argparse.ArgumentTypeError(f"die {place} is {word!r}, but a d6 shows 1 to 6")
    return [int(word) for word in words]


def _narrate(bout: Bout) -> None:
    names = output.names(bout.matchup)
    output.introduce(bout.matchup)
    for event in bout.events:
        match event:
            case FirstStrikerDecided():
                output.say(f"{wording.opening(bout.matchup, event, names)}.")
            case StrikeBegan(by=by, limb=limb, guard=guard) if guard:
                output.say(f"\n{names[by]}: {limb}; {names[by.other]} guards against the {guard}", "yellow")
            case StrikeBegan(by=by):
                output.say(f"\n{names[by]}: {wording.reasoning(bout.matchup, by)}", "yellow")
            case Rolled(dice=dice, check=check):
                roll = f"{wording.ROLL_NAMES[type(event)]:<5} [{' '.join(map(str, dice))}] needs {check.target}+"
                output.say(f"  {roll}  {'pass' if event.passed else 'fail'}  ({', '.join(check.reasons)})")
            case StrikeEnded(result=result):
                output.say(f"  {wording.RESULTS[result]}", "bold")
            case KnockedOut(side=side):
                output.say(f"\n{names[side.other]} wins.", "bold green")
