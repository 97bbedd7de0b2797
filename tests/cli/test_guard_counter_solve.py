import json
import subprocess
import sys

import pytest

from dojo_fights.data.mixes import shipped

PAIR = ("4/2/1/5/4/3/1", "3/4/4/3/2/3/1")


def test_a_guarded_fight_shows_both_choices_and_every_die(dojo):
    fights = [dojo("fight", *PAIR, "--rule=guard", "--seed", seed, "--json").json for seed in range(20)]
    shapes = {(s["result"], len(s["rolls"]), s["limb"] == s["guard"]) for fight in fights for s in fight["strikes"]}
    unguarded = {("missed", 3), ("shrugged", 6), ("evaded", 7), ("ko", 7)}
    assert shapes == {("parried", 0, True), *((*shape, False) for shape in unguarded)}
    out = dojo("fight", *PAIR, "--rule=guard", "--seed", 0).out
    assert out.count("guards against") == len(fights[0]["strikes"])
    assert "[{} {} {}]".format(*fights[0]["strikes"][-1]["rolls"]) in out


def test_odds_sim_and_meet_take_guard(dojo):
    assert dojo("meet", "-a", PAIR[0], "-b", PAIR[1], "--rule=guard", "--json").json == {"win": "224093142/529088419"}
    assert "strikes fist 84%, kick 16%" in dojo("odds", *PAIR, "--rule=guard").out
    assert abs(dojo("sim", *PAIR, "-n", 1000, "--seed", 1, "--rule=guard", "--json").json["wins"]["a"] - 424) < 63


def test_counters_come_best_first_and_ties_by_stats(dojo):
    counters = dojo("counter", "Shen Long", "--json").json["counters"]
    assert len(counters) == 10
    assert counters[:2] == [{"monk": "6/0/0/6/5/2/1", "win": "103/125"}, {"monk": "6/0/0/7/4/2/1", "win": "103/125"}]
    assert dojo("counter", "Shen Long", "--top", 2).out.count("82.4%") == 2
    (best,) = dojo("counter", "Shen Long", "--top", 1, "--rule=guard", "--json").json["counters"]
    assert dojo("odds", best["monk"], "Shen Long", "--rule=guard", "--json").json["a"]["win"] == best["win"]


def test_without_scipy_solve_prints_the_shipped_mix():
    script = "import sys; sys.modules.update(scipy=None, numpy=None); from dojo_fights.cli import main; exit(main())"
    run = subprocess.run([sys.executable, "-c", script, "solve", "--rule=guard", "--json"], capture_output=True)
    assert run.returncode == 0 and b"`solver` extra" in run.stderr
    assert json.loads(run.stdout) == {"mix": [{"monk": str(m), "weight": weight} for m, weight in shipped(["guard"])]}


def test_the_shipped_mix_reads_well(dojo):
    out = dojo("solve", "--shipped").out
    assert f"these {len(shipped())} builds" in out and out.count("%") == len(shipped())


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["fight", *PAIR, "--rule=guard", "--dice", "5,4,2"], "--dice cannot go with --rule guard"),
        (["counter", PAIR[0], "--top", "0"], "'0' is not a whole number from 1"),
        (["counter", "9/9/9/9/9/9"], "55 points"),
        (["solve", "--rule", "luck"], "'luck'"),
    ],
)
def test_bad_input_exits_2_with_one_line(dojo, args, cause):
    run = dojo(*args)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
