"""How long a round lasts on screen, in game time: `python -m tests.bench.round_length [MATCHES]`.

Two people play best-of-3 matches through the keyboard, between built-in monks drawn by lot. They choose by the exact
mix, and take `THINKING` seconds over every press. A round runs from its call to the end of the winner's pose.
"""

import statistics
import sys
from itertools import pairwise

from dojo_fights.data import characters
from dojo_fights.fights.unarmed.fight_screen import FightScene
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_rules import Matchup, SeededDice, Side
from dojo_rules.dice import shuffled
from dojo_rules.seats import PersonSeat
from dojo_rules.unarmed.best_play import best_answer
from dojo_rules.unarmed.match import Match
from tests import tours
from tests.player import Player

THINKING = 1.0
BUDGET = 40
_FRAME = 0.05
_KEYS = {"fist": 0, "breathe": 0, "kick": 1, "pass": 1}  # Anything else is an art.


def round_seconds(player, seed, rules):
    lots, app = SeededDice(seed, "lots"), player.app
    a, b, *_ = shuffled(characters.built_in(), lots)
    match = Match(Matchup(a.monk, b.monk, rules), SeededDice(seed))
    seats = {side: PersonSeat() for side in Side}
    app.push(fight := FightScene(app, FightSetup(a, b, list(Side), "Bench"), match, seats, lambda _: app.pop()))
    hud, calls, waited = fight.director.hud, {}, 0.0
    while app.scene is fight:
        calls.setdefault(hud.round, fight.age)
        waited = waited + _FRAME if fight.asked or hud.thrower else 0.0
        if waited > THINKING:
            answers = {side: _answer(prompt, lots) for side, prompt in fight.asked.items()}
            for side, answer in (answers or {hud.thrower: "fist"}).items():
                player.key(key := player.keys_of(side)[_KEYS.get(answer, 2)])
                player.key(key, down=False)
            waited = 0.0
        app.update(_FRAME)
    return [end - start for start, end in pairwise([*calls.values(), fight.age])]


def _answer(prompt, lots):
    return best_answer(prompt, lots) if prompt.state else prompt.matchup.best_limb(prompt.side)


def main(matches):
    with tours.headless_home():
        player = Player()
        player.app.change_settings(tips=False)
        for style, rules in (("Arcade", ["chi"]), ("Classic", [])):
            rounds = [seconds for seed in range(matches) for seconds in round_seconds(player, seed, rules)]
            median, deciles = statistics.median(rounds), statistics.quantiles(rounds, n=10)
            verdict = "  over" if median > BUDGET else ""
            print(f"{style}: {len(rounds)} rounds, median {median:.1f} s, 9 in 10 under {deciles[-1]:.1f} s{verdict}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
