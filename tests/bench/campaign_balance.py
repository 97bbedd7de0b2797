"""How often bots win the campaign: `python -m tests.bench.campaign_balance`. Run n has seed n, so figures repeat."""

import argparse
from statistics import mean

from dojo_fights.data.campaign_content import new_campaign, shipped
from dojo_rules import HouseRule
from dojo_rules.unarmed.ai import Difficulty
from tests.rules.campaign.bots import Careless, Casual, Expert, play

BOTS = {"careless": Careless, "casual": Casual, "expert": Expert}
MINUTES_A_BOUT, MINUTES_TO_PREPARE = 25 / 60, 2


def report(bot, difficulty, runs, rules, by_city):
    """A row of the table. The brotherhoods take turns."""
    titles = {brotherhood.id: [] for brotherhood in shipped().brotherhoods}
    meets, minutes = [], []
    for seed in range(runs):
        brotherhood = list(titles)[seed % len(titles)]
        campaign = play(new_campaign(brotherhood, difficulty, seed, rules), BOTS[bot](seed))
        champion, history = campaign.summary().champion, campaign.view().history
        titles[brotherhood].append(champion)
        meets += history
        if champion:
            minutes.append(sum(MINUTES_TO_PREPARE + MINUTES_A_BOUT * meet.bouts for meet in history))
    shares = [len(minutes) / runs, *map(mean, titles.values()), mean(meet.won for meet in meets)]
    length = f"{mean(minutes):.0f} ({min(minutes):.0f}-{max(minutes):.0f})" if minutes else "-"
    row = [difficulty, bot, runs, *(f"{share:.1%}" for share in shares), length]
    if by_city:
        results = ([meet.won for meet in meets if meet.city == city.id] for city in shipped().cities)
        row += [f"{mean(wins):.0%}" if wins else "-" for wins in results]
    return row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1002, help="for each row; at least 3")
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=list(BOTS))
    parser.add_argument("--difficulties", nargs="+", type=Difficulty, default=list(Difficulty))
    parser.add_argument("--rules", nargs="+", type=HouseRule, default=[])
    parser.add_argument("--by-city", action="store_true", help="add the share of meets won in each city")
    options = parser.parse_args()
    if options.runs < 3:
        parser.error("--runs must be at least 3, one for each brotherhood")
    names = [brotherhood.id.title() for brotherhood in shipped().brotherhoods]
    heading = ["Difficulty", "Bot", "Runs", "Won", *names, "Meets won", "Minutes to win"]
    heading += [city.name for city in shipped().cities if options.by_city]
    print("|", " | ".join(heading), "|\n|" + " --- |" * len(heading))
    for difficulty in options.difficulties:
        for bot in options.bots:
            row = report(bot, difficulty, options.runs, options.rules, options.by_city)
            print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
