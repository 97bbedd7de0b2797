"""The `dojo` command."""

import argparse
import importlib
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from dojo_fights import __version__
from dojo_fights.cli import streams
from dojo_fights.system.errors import UserError
from dojo_rules import RulesError

# Each is a module here, with a `register` function.
COMMANDS = (
    "arena",
    "counter",
    "demo",
    "fight",
    "meet",
    "odds",
    "play",
    "replay",
    "roster",
    "saves",
    "sim",
    "solve",
    "wuxia",
)

_CRASHED, _BAD_INPUT, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see `{self.prog} --help`)")

    def _print_message(self, message: str, file: object = None) -> None:
        with streams.writing():  # argparse would hide a failure to write the help.
            print(message, end="")


def main(argv: Sequence[str] | None = None) -> int:
    # Started by a double click, or without a console: nobody would see a message in the terminal.
    unseen = getattr(sys, "frozen", False) and (len(sys.argv) == 1 or sys.stderr is None)
    report = _show_error if unseen else streams.complain
    streams.prepare()
    try:
        arguments = _arguments(sys.argv[1:] if argv is None else argv)
        args = _parser(arguments[0]).parse_args(arguments)
        args.run(args)
    except (UserError, RulesError) as error:
        report(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except streams.ReaderLeft:
        return _PIPE_CLOSED
    except Exception as error:
        from dojo_fights.system.crash import log

        report(log(error))
        return _CRASHED
    return 0


def _show_error(message: str) -> None:
    import pygame

    streams.complain(message)
    with suppress(pygame.error):
        pygame.display.message_box("Dojo Fights", message, message_type="error")


def _arguments(argv: Sequence[str]) -> list[str]:
    # A leading space keeps argparse from taking a monk such as -1/2/1/5/4/3 for a flag.
    return [f" {argument}" if re.match(r"-\d", argument) else argument for argument in argv] or ["play"]


def _parser(command: str) -> argparse.ArgumentParser:
    parser = _Parser(prog="dojo", description="Dojo Fights. With no command, opens the game.")
    parser.add_argument("--version", action="version", version=f"dojo {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    # Loading only the command that was asked for keeps the start quick.
    for name in [command] if command in COMMANDS else COMMANDS:
        importlib.import_module(f"{__name__}.{name}").register(commands)
    return parser
