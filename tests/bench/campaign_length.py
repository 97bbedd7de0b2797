"""A campaign's game time on the real screens: `python -m tests.bench.campaign_length SEED [--arcade] [--shots FOLDER]`.

The expert bot plays, and answers at once, so this is the time that the game itself takes.
"""

import argparse
from collections import Counter
from pathlib import Path

from dojo_fights.data.campaign_content import new_campaign, shipped
from dojo_rules import StrikeBegan
from tests import tours
from tests.modes.campaign import steps
from tests.player import Player
from tests.rules.campaign.bots import Expert

FRAME = 0.1
SETTLE_SECONDS = 1.5


def play(seed, rules, shots):
    player, bot, totals = Player(), Expert(seed), Counter()
    steps.resume(player, new_campaign(shipped().brotherhoods[seed % 3].id, "normal", seed, rules))
    campaign, seen = steps.current(player), None
    while campaign.phase != "ending":
        scene = player.scene
        if player.screen_name == "BoutScene":
            while player.scene is scene and not scene.asked:
                player.app.update(FRAME)
                totals["seconds"] += FRAME
            if player.scene is not scene:
                totals["bouts"] += 1
                totals["strikes"] += sum(isinstance(event, StrikeBegan) for event in scene.match.events)
                continue
        if shots and scene is not seen:
            seen, totals["screens"] = scene, totals["screens"] + 1
            player.wait(SETTLE_SECONDS, frame=0.5)
            player.save_picture(shots / f"{totals['screens']:03}-{player.screen_name}.png", 1)
        steps.act(player, bot)
    return campaign, totals


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("--arcade", action="store_true")
    parser.add_argument("--shots", type=Path, help="keep a picture of every screen here")
    options = parser.parse_args()
    if options.shots:
        options.shots.mkdir(parents=True, exist_ok=True)
    with tours.headless_home():
        campaign, totals = play(options.seed, ["chi"] * options.arcade, options.shots)
    for meet in campaign.view().history:
        city = campaign.content.city(meet.city)
        scrolls = ", ".join(scroll for member in meet.fielded for scroll in member.monk.scrolls) or "no scrolls"
        print(f"{city.name}, {city.rival}, {city.local_rule}: {'won' if meet.won else 'lost'} with {scrolls}")
    seconds, strikes = totals["seconds"], totals["strikes"]
    print(f"{totals['bouts']} bouts, {strikes} strikes, {seconds / 60:.1f} minutes: {seconds / strikes:.2f} s a strike")


if __name__ == "__main__":
    main()
