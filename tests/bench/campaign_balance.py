"""How often bots win the campaign: `python -m tests.bench.campaign_balance`. Run n has seed n, so figures repeat."""

import argparse
from collections import Counter, defaultdict
from statistics import mean, quantiles

from dojo_fights.data.campaign_content import new_campaign, shipped
from dojo_rules import StrikeBegan
from dojo_rules.campaign import Phase
from dojo_rules.unarmed.ai import Difficulty
from tests.rules.campaign.bots import Careless, Casual, Expert

BOTS = {"careless": Careless, "casual": Casual, "expert": Expert}
STYLES = {"classic": (), "arcade": ("chi",)}
# tests.bench.campaign_length measures 3.0 s a strike in Classic and 4.3 in Arcade. The rest is allowed for thought.
SECONDS_A_STRIKE = {"classic": 4.0, "arcade": 6.0}
SECONDS_A_MEET, SECONDS_A_STRANGER = 120, 20


def run(seed, brotherhood, bot, difficulty, style, as_written):
    """The finished campaign, and its minutes."""
    campaign, strikes, strangers = new_campaign(brotherhood, difficulty, seed, STYLES[style], as_written), 0, 0
    while (phase := campaign.phase) is not Phase.ENDING:
        if phase is Phase.KNOCKOUT:
            strikes += sum(isinstance(event, StrikeBegan) for event in campaign.match.events)
        campaign.apply(bot.decide(campaign))
        strangers += phase is Phase.ROUTE and campaign.phase is Phase.ROAD
    thought = SECONDS_A_MEET * len(campaign.view().history) + SECONDS_A_STRANGER * strangers
    return campaign, (SECONDS_A_STRIKE[style] * strikes + thought) / 60


def report(name, difficulty, style, options):
    """A row of the table, and what was asked for beside it. The brotherhoods take turns."""
    titles = {brotherhood.id: [] for brotherhood in shipped().brotherhoods}
    meets, minutes, offered, taken = defaultdict(list), [], Counter(), Counter()
    for seed in range(options.runs):
        brotherhood, bot = list(titles)[seed % len(titles)], BOTS[name](seed)
        campaign, length = run(seed, brotherhood, bot, difficulty, style, options.as_written)
        titles[brotherhood].append(champion := campaign.summary().champion)
        for meet in campaign.view().history:
            meets[campaign.content.city(meet.city).rival + " at the gate" * (meet.city == "gate")].append(meet.won)
        minutes += [length] * champion
        offered.update(getattr(bot, "offered", ()))
        taken.update(getattr(bot, "taken", ()))
    won = mean(won for wins in meets.values() for won in wins)
    shares = [f"{share:.1%}" for share in (len(minutes) / options.runs, *map(mean, titles.values()), won)]
    low, *_, high = quantiles(minutes, n=20, method="inclusive") if len(minutes) > 1 else (0, 0)
    length = f"{mean(minutes):.0f} ({low:.0f}-{high:.0f})" if high else "-"
    print("|", " | ".join([style, difficulty, name, str(options.runs), *shares, length]), "|", flush=True)
    if options.details:
        print("Meets won:", ", ".join(f"{rival} {mean(wins):.0%}" for rival, wins in meets.items()))
        rates = sorted((taken[scroll] / count, scroll) for scroll, count in offered.items())
        print("Scrolls taken:", ", ".join(f"{scroll} {rate:.1%}" for rate, scroll in rates) or "-", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1002, help="for each row; at least 3")
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=["careless", "expert"])
    parser.add_argument("--difficulties", nargs="+", type=Difficulty, default=[Difficulty.NORMAL])
    parser.add_argument("--styles", nargs="+", choices=STYLES, default=["classic", "arcade"])
    parser.add_argument("--as-written", action="store_true", help="with no scrolls or local rules")
    parser.add_argument("--details", action="store_true", help="add meets won by rival, and the expert's scrolls")
    options = parser.parse_args()
    if options.runs < 3:
        parser.error("--runs must be at least 3, one for each brotherhood")
    names = [brotherhood.id.title() for brotherhood in shipped().brotherhoods]
    heading = ["Style", "Difficulty", "Bot", "Runs", "Won", *names, "Meets won", "Minutes to win"]
    print("|", " | ".join(heading), "|\n|" + " --- |" * len(heading))
    for style in options.styles:
        for difficulty in options.difficulties:
            for bot in options.bots:
                report(bot, difficulty, style, options)


if __name__ == "__main__":
    main()
