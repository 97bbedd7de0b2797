"""What makes one campaign differ from the next: the deal, scrolls, strangers, captains, their lines and retreat."""

from dataclasses import replace
from itertools import product

import pytest

from dojo_fights.data import habit_words
from dojo_fights.data.campaign_content import new_campaign, shipped
from dojo_rules import RulesError
from dojo_rules.campaign import PLAYER, RIVAL, Accept, Campaign, Learn, PastMeet, Proceed, Retreat, Travel, lines
from dojo_rules.campaign.content import CAPTAIN
from dojo_rules.campaign.progress import CampaignProgress
from dojo_rules.plain import from_plain
from dojo_rules.unarmed.scrolls import CARRIED_SCROLLS, LOCAL_RULES
from tests.rules.campaign.bots import Careless
from tests.rules.campaign.runs import at, meeting, play_until, preparing_in, with_many_lives, with_scrolls


def test_the_seed_deals_the_rivals_the_rules_the_strangers_and_the_rewards():
    maps = [new_campaign("wang", "normal", seed).content.cities for seed in range(6)]
    for field in ("rival", "local_rule", "eventful", "training"):
        assert len({tuple(getattr(city, field) for city in cities) for cities in maps}) >= 4
    for cities in maps:
        assert sorted(city.rival for city in cities) == sorted(city.rival for city in shipped().cities)
        assert len({city.local_rule for city in cities} & {*LOCAL_RULES}) == len(cities)
    assert new_campaign("wang", "normal", 0).content.cities == maps[0]


def test_every_scroll_is_offered_but_no_brotherhood_or_style_alone_has_them_all():
    pools = {
        order.id: set(new_campaign(order.id, "easy", 0, ["chi"]).content.scrolls) for order in shipped().brotherhoods
    }
    assert set.union(*pools.values()) == set(CARRIED_SCROLLS) and set(map(len, pools.values())) == {20}
    assert pools["wang"] - set(new_campaign("wang", "easy", 0).content.scrolls) == {"deep-well", "empty-cup"}


def test_as_written_no_bout_has_a_scroll_or_a_local_rule():
    campaign, bot = new_campaign("taj", "easy", 3, as_written=True), Careless(3)
    while campaign.phase != "ending":
        assert not (campaign.match.matchup.has_scrolls if campaign.phase == "bout" else campaign.view().offers)
        campaign.apply(bot.decide(campaign))
    assert campaign.summary().wins >= 1


def test_a_scroll_that_is_won_goes_into_its_monks_bouts_and_a_third_takes_the_place_of_one():
    campaign = at("reward")
    offered, *others = campaign.view().offers
    held = [id for id in CARRIED_SCROLLS if id != offered][:2]
    campaign = with_scrolls(campaign, held)
    with pytest.raises(RulesError, match="must give one up"):
        campaign.apply(Learn(offered, 0))
    campaign.apply(Learn(offered, 0, held[0]))
    view = play_until(campaign, lambda campaign: campaign.phase == "prepare").view()
    assert view.pairings(view.stable[0].monk)[CAPTAIN].a.scrolls == (held[1], offered, view.local_rule)
    assert len(others) == 2 and offered in campaign.summary().scrolls


def test_there_are_a_dozen_strangers_and_no_offer_is_plainly_the_best():
    def goods(offer):
        trade = offer.trade
        scrolls = trade.gains_scroll, -trade.loses_scroll, -trade.rival_scrolls, bool(offer.wager)
        rule = trade.local_rule == "lifted", trade.local_rule == "redrawn"
        return (
            trade.training,
            trade.scouts,
            trade.lives,
            trade.points,
            -trade.rival_moves,
            trade.rumours,
            *scrolls,
            *rule,
        )

    assert len(shipped().events) >= 12
    for event in shipped().events:
        for one, other in product(event.offers, repeat=2):
            assert one is other or any(a > b for a, b in zip(goods(one), goods(other), strict=True)), event.id


def test_a_trade_is_paid_for_and_refused_when_it_cannot_be():
    campaign = meeting("pedlar")
    campaign.apply(Accept(0))
    assert (campaign.view().training, campaign.view().road.gift) == (2, campaign.view().road.stop.scroll)
    with pytest.raises(RulesError, match="made your choice"):
        campaign.apply(Accept(1))
    with pytest.raises(RulesError, match="too few moves"):
        meeting("pedlar", training=1).apply(Accept(0))


def test_a_wager_pays_when_its_die_meets_the_target():
    data, outcomes = meeting("gambler").to_data(), set()
    for seed in range(24):
        data["progress"]["seed"] = seed
        campaign = Campaign.from_data(data)
        campaign.apply(Accept(0))
        outcomes.add((campaign.view().road.stop.die, campaign.view().training))
    assert outcomes == {(1, 3), (2, 3), (3, 3), (4, 6), (5, 6), (6, 6)}


def test_a_trade_changes_the_next_city():
    def arrived(event, offer):
        campaign = meeting(event)
        campaign.apply(Accept(offer))
        campaign.apply(Proceed())
        return campaign.view()

    assert arrived("clerk", 0).local_rule is None
    assert arrived("clerk", 1).local_rule not in (None, arrived("clerk", 2).local_rule)
    assert [sum(bool(foe.monk) for foe in arrived("cook", offer).opponents) for offer in (0, 2)] == [5, 2]


def test_the_captain_fights_last_with_his_own_look_art_habit_and_scrolls():
    campaign = play_until(with_many_lives(), preparing_in("summit"))
    play_until(campaign, lambda c: c.phase == "bout" and c.view().meet_view.fighting[RIVAL] == CAPTAIN)
    view, master, monk = campaign.view(), shipped().rival("grandmaster"), campaign.match.matchup.b
    assert len(view.meet_view.fallen[RIVAL]) == 2 and view.speech[0] in master.lines["entrance"]
    assert (monk.name, monk.art, monk.habit, monk.scrolls[:3]) == (
        master.name,
        master.art,
        master.habit,
        master.scrolls[:3],
    )
    assert view.opponents[CAPTAIN].look == master.look
    assert campaign.match.matchup.win_chance(PLAYER) == view.meet_view.pairings[
        view.meet_view.fighting[PLAYER], CAPTAIN
    ].win_chance(PLAYER)


def test_each_rival_has_a_habit_an_art_and_a_tell_of_his_own():
    rivals = shipped().rivals
    tells = {habit_words.own_tell(rival.as_captain(shipped().brotherhoods[0].monks[0].monk).monk) for rival in rivals}
    assert len({rival.habit for rival in rivals}) == len({rival.art for rival in rivals}) == len(tells - {None}) == 9


@pytest.mark.parametrize("city", shipped().cities, ids=lambda city: city.id)
def test_a_rival_who_takes_every_life_never_repeats_himself_and_knows_the_last(city):
    content, rival = shipped(), shipped().rival(city.rival)
    progress = from_plain(CampaignProgress, new_campaign("wang", "easy", 0).to_data()["progress"], "progress")
    said = []
    for _ in range(content.terms.lives):
        said += [*lines.greeting(content, progress, city.id), *lines.entrance(content, progress, city.id)]
        progress = replace(progress, history=(*progress.history, PastMeet(city.id, progress.stable[:3], 0, 3)))
        said += lines.verdict(content, progress)
    assert len(set(said)) == len(said) == 15
    assert said[-1] in rival.lines["final"] and said[-4] in rival.lines["last-life"]


def test_a_retreat_costs_half_the_supplies_and_opens_another_road():
    campaign = play_until(new_campaign("taj", "hard", 2), lambda campaign: campaign.view().can_retreat, Careless(0))
    before = campaign.view()
    campaign.apply(Retreat())
    view = Campaign.from_data(campaign.to_data()).view()
    assert (view.lives, view.training, view.scouts) == (before.lives, before.training // 2, before.scouts // 2)
    assert before.training > 0 and tuple(stop.city for stop in view.map if stop.open) == before.retreats
    with pytest.raises(RulesError, match="no road leads"):
        campaign.apply(Travel(before.here.city.id))


def test_there_is_no_retreat_from_a_win():
    campaign = play_until(with_many_lives(), lambda c: c.phase == "verdict" and c.view().history[-1].won)
    with pytest.raises(RulesError, match="no other road"):
        campaign.apply(Retreat())
