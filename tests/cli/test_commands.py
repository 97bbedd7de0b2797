import os
import subprocess
import sys
from fractions import Fraction

import pytest

from dojo_fights.data.wording import percent, shares

PAIR = ("4/2/1/5/4/3/1", "3/4/4/3/2/3/1")


def test_built_in_names_ignore_case_and_spaces(dojo):
    assert dojo("odds", " li\u00a0 SHAN", "botan", "--json").json == dojo("odds", *PAIR, "--json").json


def test_odds_read_well(dojo):
    out = dojo("odds", "Li Shan", "Bo Tan").out
    assert "Li Shan strikes first: faster, speed 4 v 3." in out
    assert "Li Shan wins 61.4% (27/44): kick 37% beats fist 2%." in out


def test_a_fight_shows_every_die_and_ignores_spare_ones(dojo):
    out = dojo("fight", *PAIR, "--dice", "1 2 3 4 6 6").out
    assert [line.split("[")[1][0] for line in out.splitlines() if "needs" in line] == list("1234")
    assert "hit   [1] needs 2+  fail  (Ksk 5 v 3)" in out and "B wins." in out


def test_the_printed_seed_repeats_the_fight(dojo):
    out = dojo("fight", *PAIR).out
    assert dojo("fight", *PAIR, "--seed", out.split()[-1].rstrip(".")).out == out


def test_sim_really_rolls(dojo):
    runs = [dojo("sim", *PAIR, "-n", 2000, "--seed", seed, "--json").json for seed in (1, 1, -1)]
    assert runs[0] == runs[1] != runs[2]
    for run in runs:
        assert run["bouts"] == sum(run["wins"].values()) == 2000
        assert abs(run["wins"]["a"] - 2000 * 27 / 44) < 90  # Four standard deviations.
    assert "61.36%" in dojo("sim", *PAIR, "-n", 1).out


def test_a_meet_takes_house_rules(dojo):
    a, b, rule = "4/3/3/3/3/3/1", "2/3/3/3/3/5/1", "--rule=speed-defends"
    assert dojo("meet", "-a", a, "-b", b, rule, "--json").json == {"win": "18/43"}
    assert "Side a wins 32.4% (12/37)" in dojo("meet", "-a", a, "-b", b).out


def test_unspent_points_warn_on_standard_error(dojo):
    run = dojo("odds", "1/1/1/1/1/1/1", PAIR[1], "--json")
    assert (run.code, run.json["first"]) == (0, "b")
    assert "leaves 13 of his points unspent" in run.err


def test_a_name_is_never_markup(dojo):
    assert "[/bold] :smile: wins" in dojo("odds", f"[/bold] :smile:: {PAIR[0]}", PAIR[1]).out.replace("\n", " ")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["odds", PAIR[0], "4/2/1/5/4/6"], "monk B: Sp 4 + Fsk 2 + Fstr 1 + Ksk 5 + Kstr 4 + T 6 + W 1 is 23 points"),
        (["odds", "-1/2/1/5/4/3", PAIR[1]], "monk A: Sp is -1"),
        (["odds", "Li Shen", PAIR[1]], "did you mean Li Shan?"),
        (["odds", "", PAIR[1]], "no stats are given"),
        (["odds", PAIR[0]], "required: B"),
        (["odds", *PAIR, "--rule", "luck"], "'luck'"),
        (["fight", *PAIR, "--dice", "5,4"], "too few dice"),
        (["fight", *PAIR, "--dice", ""], "too few dice"),
        (["fight", *PAIR, "--dice", "5,4,2,7"], "die 4 is '7'"),
        (["fight", *PAIR, "--dice", "5,4,2", "--seed", "1"], "not allowed with"),
        (["sim", *PAIR, "-n", "0"], "'0' is not a whole number from 1"),
        (["sim", *PAIR, "-n", "-5"], "'-5' is not a whole number from 1"),
        (["meet", "-a", PAIR[0], "-b", PAIR[1], "-b", "1/1"], "monk 2 of side b"),
        (["dance"], "'dance'"),
    ],
)
def test_bad_input_exits_2_with_one_line(dojo, args, cause):
    run = dojo(*args)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


def test_commands_need_neither_pygame_nor_a_unicode_console():
    script = "import sys; from dojo_fights.cli import main; sys.exit(main() or 'pygame' in sys.modules)"
    command = [sys.executable, "-c", script, "odds", f"李山: {PAIR[0]}", "1/3/3/3/3/6"]
    run = subprocess.run(command, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"?? strikes first" in run.stdout


def test_only_a_certainty_shows_as_one():
    chances = [Fraction(0), Fraction(1, 5000), Fraction(1, 16), Fraction(4999, 5000), Fraction(1)]
    assert [percent(chance) for chance in chances] == ["0.0%", "<0.1%", "6.3%", ">99.9%", "100.0%"]


def test_two_shares_add_up():
    assert shares(Fraction(1, 16)) == ("6.2%", "93.8%")
