"""The `dojo` command. Each module here that has a `register` function adds the command of its name."""

import argparse
import importlib
import io
import os
import pkgutil
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from dojo_fights.errors import UserError
from dojo_rules import RulesError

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
        _tell(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python complains again as it exits.
        return _PIPE_CLOSED
    except Exception as error:
        from dojo_fights.crash import log

        _tell(log(error))
        return _CRASHED
    return 0


def _tell(message: str) -> None:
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
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    modules = [module.name for module in pkgutil.iter_modules(__path__)]
    # Loading only the command that was asked for keeps the start quick.
    own = _registrar(command) if command in modules else None
    for register in [own] if own else filter(None, map(_registrar, modules)):
        register(commands)
    return parser


def _registrar(module: str) -> Callable[[Any], None] | None:
    return getattr(importlib.import_module(f"{__name__}.{module}"), "register", None)
