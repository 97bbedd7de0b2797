"""Commands whose output leads somewhere awkward, or who are given too much."""

import errno
import io
import os
import subprocess
import sys
from decimal import Decimal
from functools import partial
from pathlib import Path

import pytest

from dojo_fights.cli import main
from dojo_rules import meet_chance, parse_monk

ODDS = ("odds", "Li Shan", "Bo Tan")
OUTPUTS = [ODDS, (*ODDS, "--json"), ("wuxia", "fighters"), ("--help",), ("--version",)]


def start(*args, **streams):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    return subprocess.Popen([sys.executable, "-m", "dojo_fights", *args], env=environment, **streams)


class Failing(io.StringIO):
    def __init__(self, number):
        super().__init__()
        self.error = OSError(number, os.strerror(number))

    def write(self, text):
        raise self.error


@pytest.mark.parametrize("args", OUTPUTS)
@pytest.mark.parametrize(
    ("number", "code", "message"),
    [
        (errno.ENOSPC, 2, "dojo: the output cannot be written: no space left on device\n"),
        (errno.EPIPE, 141, ""),
        (errno.EINVAL, 141, ""),
    ],
)
def test_output_that_cannot_be_written_is_no_crash(capsys, monkeypatch, home, args, number, code, message):
    monkeypatch.setattr(sys, "stdout", Failing(number))
    assert main(args) == code
    assert capsys.readouterr().err == message
    assert not (home / "crash.log").exists()


@pytest.mark.skipif(not Path("/dev/full").exists() or os.name == "nt", reason="needs a device that is always full")
def test_a_full_device_gets_one_line():
    with Path("/dev/full").open("w") as full, start(*ODDS, "--json", stdout=full, stderr=subprocess.PIPE) as command:
        assert command.stderr.read() == b"dojo: the output cannot be written: no space left on device\n"
    assert command.returncode == 2


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_closed_pipe_ends_the_command_quietly(flags):
    with start(*ODDS, *flags, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as command:
        command.stdout.close()
        assert command.stderr.read() == b""
    assert command.returncode == 141


def test_a_warning_that_cannot_be_written_does_not_stop_the_work(dojo, monkeypatch):
    monkeypatch.setattr(sys, "stderr", Failing(errno.ENOSPC))
    assert dojo("odds", "1/1/1/1/1/1", "Bo Tan", "--json").json["first"] == "b"


def test_a_command_runs_without_a_console(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(ODDS), main(["odds", "Nobody", "Bo Tan"])) == (0, 2)
    sys.stdout.close()
    sys.stderr.close()


def test_redirected_output_is_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["odds", "李山: 4/2/1/5/4/3/1", "Bo Tan"]) == 0
    assert "李山 4/2/1/5/4/3/1" in sys.stdout.buffer.getvalue().decode()


@pytest.mark.parametrize("control", ["\x1b", "\x9b", "\x7f"])
@pytest.mark.parametrize(
    "args",
    [
        ("odds", "A{}[2J: 4/2/1/5/4/3/1", "Bo Tan"),
        ("fight", "A{}[2J: 4/2/1/5/4/3/1", "Bo Tan"),
        ("meet", "-a", "A{}[2J: 4/2/1/5/4/3/1", "-b", "Bo Tan"),
        ("odds", "A{}[2J", "Bo Tan"),
        (*ODDS, "--A{}[2J"),
        ("roster", "A{}[2J.csv"),
        ("wuxia", "fight", "A{}[2J", "Wen Bao"),
    ],
)
def test_control_characters_are_spelt_out(dojo, args, control):
    run = dojo(*(arg.format(control) for arg in args))
    assert control not in run.out + run.err
    assert f"A\\x{ord(control):02x}[2J" in run.out + run.err


@pytest.mark.parametrize("count", [10**22, "9" * 5000])
def test_sim_refuses_more_bouts_than_can_be_rolled(dojo, count):
    run = dojo("sim", "Li Shan", "Bo Tan", "-n", count)
    assert run.code == 2
    assert "is not a whole number from 1 to 1,000,000,000" in run.err


def test_meet_refuses_200_a_side(dojo):
    run = dojo("meet", *["-a", "Li Shan", "-b", "Bo Tan"] * 200)
    assert run.code == 2
    assert "200 monks against 200 make 40,000 pairings; the limit is 22,500" in run.err


def test_meet_gives_a_fraction_of_any_length(dojo, request):
    request.addfinalizer(partial(sys.set_int_max_str_digits, sys.get_int_max_str_digits()))
    sys.set_int_max_str_digits(640)  # The least allowed, which a quicker meet can pass.
    lines = [f"{sp}/{fsk}/3/{10 - fsk}/2/{4 - sp}" for sp in range(4) for fsk in range(2, 9)]
    a, b = lines, lines[::-1]
    exact = meet_chance([*map(parse_monk, a)], [*map(parse_monk, b)], ["guard"])
    run = dojo("meet", *(f"-a{line}" for line in a), *(f"-b{line}" for line in b), "--rule", "guard", "--json")
    assert [Decimal(part) for part in run.json["win"].split("/")] == [exact.numerator, exact.denominator]
    assert len(run.json["win"]) > 2 * sys.get_int_max_str_digits()
