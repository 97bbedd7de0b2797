"""Campaigns brought to a given point."""

import json
from dataclasses import replace

from dojo_fights.data import mixes
from dojo_fights.data.campaign_content import new_campaign, shipped
from dojo_rules.campaign import Campaign
from dojo_rules.plain import to_plain
from tests.rules.campaign.bots import Casual


def through_json(data):
    return json.loads(json.dumps(data))


def play_until(campaign, reached, bot=None):
    bot = bot or Casual(0)
    while not reached(campaign):
        campaign.apply(bot.decide(campaign))
    return campaign


def at(phase, seed=1, difficulty="normal", rules=(), as_written=False):
    return play_until(
        new_campaign("wang", difficulty, seed, rules, as_written), lambda campaign: campaign.phase == phase
    )


def with_many_lives(seed=1, difficulty="normal", rules=(), **terms):
    """A campaign with lives enough to be sure of the summit."""
    content = replace(shipped(), terms=replace(shipped().terms, **{"lives": 99, **terms}))
    return Campaign.begin(content, mixes.shipped(rules), "wang", difficulty, seed, rules)


def preparing_in(city_id):
    return lambda campaign: campaign.phase == "prepare" and campaign.view().here.city.id == city_id


def meeting(event, **supplies):
    """On the road out of the first city, with this stranger."""
    data = play_until(with_many_lives(lives=4, eventful_roads=99), lambda campaign: campaign.phase == "road").to_data()
    data["progress"]["road"]["event"] = event
    data["progress"] |= {"training": 4, "scouts": 4, **supplies}
    return Campaign.from_data(data)


def with_scrolls(campaign, *scrolls):
    """The first of the five carry these."""
    data = campaign.to_data()
    for place, (member, carried) in enumerate(zip(campaign.view().stable, scrolls, strict=False)):
        data["progress"]["stable"][place] = to_plain(member.carrying(carried))
    return Campaign.from_data(data)
