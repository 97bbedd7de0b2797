"""The `dojo` command."""

import argparse
import importlib
import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from dojo_fights import __version__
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


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name must not crash a console that cannot show it.
    try:
        arguments = _arguments(sys.argv[1:] if argv is None else argv)
        args = _parser(arguments[0]).parse_args(arguments)
        args.run(args)
        sys.stdout.flush()
    except (UserError, RulesError) as error:
        _print_error(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python complains again as it exits.
        return _PIPE_CLOSED
    except Exception as error:
        from dojo_fights.system.crash import log

        _print_error(log(error))
        return _CRASHED
    return 0


def _print_error(message: str) -> None:
    print(f"dojo: {message}", file=sys.stderr)
    if getattr(sys, "frozen", False) and len(sys.argv) == 1:  # Started by a double click: nobody sees a terminal.
        import pygame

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
