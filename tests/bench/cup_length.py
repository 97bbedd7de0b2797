"""A cup's length in game time, as the expert bot plays its screens: `python -m tests.bench.cup_length`."""

import argparse
from statistics import median

from dojo_fights.data import cup_content
from dojo_rules.cups.cup import draw_cup
from tests import tours
from tests.bench.cup_balance import STYLES
from tests.modes.tournament.steps import CupPlayer
from tests.player import Player
from tests.rules.cups.bots import Expert
from tests.tours.cups import resume


def minutes(cup, rules, seed):
    """And whether the run went as far as the champion."""
    with tours.headless_home():
        player, roster = Player(), cup_content.roster()
        player.app.draw = lambda: None
        player.app.change_settings(tips=False)
        resume(player, draw_cup(cup, roster[seed % len(roster)], roster, seed, rules))
        playing = CupPlayer(player, Expert())
        run = playing.play()
        return playing.seconds / 60, run.fought[-1].tie is None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=24)
    cups = {named.cup.id: named for named in cup_content.shipped()}
    for name, known in (("cups", cups), ("styles", STYLES)):
        parser.add_argument(f"--{name}", nargs="+", choices=list(known), default=list(known))
    asked = parser.parse_args()
    for style in asked.styles:
        for named in (cups[cup] for cup in asked.cups):
            played = [minutes(named.cup, STYLES[style], seed) for seed in range(asked.runs)]
            whole = sorted(length for length, to_the_end in played if to_the_end)
            spread = f"{median(whole):.1f} minutes ({whole[0]:.1f} to {whole[-1]:.1f})" if whole else "none"
            print(f"{style} {named.cup.id}: {len(whole)} runs to the champion, {spread}", flush=True)


if __name__ == "__main__":
    main()
