from dataclasses import replace

import pytest

from dojo_fights.data.campaign_content import new_campaign, shipped
from dojo_rules.campaign import NewerData, Records
from tests.rules.campaign.bots import Careless, Casual, Expert, play
from tests.rules.campaign.runs import at, through_json, with_many_lives


@pytest.fixture(scope="module")
def won():
    return play(with_many_lives(), Casual(0))


def test_a_champion_has_his_ending_score_belt_and_unlocks(won):
    view, summary = won.view(), won.summary()
    standing = sum(meet.standing for meet in view.history)
    assert view.speech == shipped().brotherhood("wang").ending
    bonus = sum(line.points for line in summary.lines[5:])
    assert summary.score == 2 * (7 * 500 + standing * 100 + 2 * 300 + 2000 + view.lives * 500 + bonus)
    assert [belt.name for belt in summary.belts[-3:]] == ["Green", "Blue", "Brown"]
    swept = {won.content.city(meet.city).arena for meet in view.history if meet.standing == 3}
    assert set(summary.arenas) == swept < set(summary.won_in)
    assert {outfit.look.brotherhood for outfit in summary.outfits} == {"wang"}


def test_one_win_earns_the_yellow_belt():
    summary = at("reward").summary()
    assert (summary.belt.name, summary.won_in, summary.outfits) == ("Yellow", ("dojo",), ())
    assert [line.points for line in summary.lines[2:]] == [0, 0, 0]


def test_a_second_brotherhood_opens_the_arenas_that_the_first_won_narrowly(won):
    run = replace(won.summary(), arenas=())
    once = Records().unlocking(run).unlocking(run)
    assert (once.arenas, once.unlocking(replace(run, brotherhood="taj")).arenas) == ((), run.won_in)


def test_the_table_keeps_the_best_ten_and_the_earlier_of_equals(won):
    records = Records()
    for seed, score in enumerate([*range(100, 1300, 100), 1200]):
        records = records.after(replace(won.summary(), seed=seed, score=score), f"run {seed}")
    assert [entry.name for entry in records.table[:3]] == ["run 11", "run 12", "run 10"]
    assert (len(records.table), records.campaigns, len(records.outfits)) == (10, 13, 3)
    assert (records.rank(400), records.rank(401), Records().rank(0)) == (None, 10, None)


def test_records_round_trip_and_count_a_campaign_once(won):
    records = Records().after(won.summary(), "李山")
    assert Records.from_data(through_json(records.to_data())).after(won.summary(), "Li") == records
    assert (records.titles, records.table[0].name) == (("wang",), "李山")
    with pytest.raises(NewerData):
        Records.from_data({"version": 3})


def test_choices_decide_who_takes_the_summit():
    """A small sample of tests/bench/campaign_balance.py, to catch a gross change."""

    def titles(bot):
        orders = ("wang", "taj", "kung")
        return sum(play(new_campaign(orders[n % 3], "normal", n), bot(n)).summary().champion for n in range(9))

    assert titles(Careless) <= 2
    assert titles(Expert) >= 4
