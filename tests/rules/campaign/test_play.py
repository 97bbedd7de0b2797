from dataclasses import replace

import pytest

from dojo_fights.data import mixes
from dojo_fights.data.campaign_content import as_character, as_member, new_campaign, shipped
from dojo_fights.data.characters import built_in
from dojo_rules import Bout, FirstStrikerDecided, Limb, Matchup, Monk, RulesError, SeededDice, StrikeBegan
from dojo_rules.campaign import (
    PLAYER,
    RIVAL,
    Accept,
    Answer,
    Enlist,
    Exchange,
    Field,
    Learn,
    Proceed,
    Recruit,
    Retreat,
    Scout,
    Supply,
    Take,
    Train,
    Travel,
)
from dojo_rules.campaign.rivals import build_stable
from tests.rules.campaign.bots import Careless, play
from tests.rules.campaign.runs import at, play_until, preparing_in, with_many_lives


def unscouted(view):
    return [place for place, opponent in enumerate(view.opponents) if opponent.monk is None]


def lost_a_meet(campaign):
    return campaign.phase == "verdict" and campaign.view().meet_view.winner is RIVAL


def test_a_saved_monk_joins_the_brotherhood_with_his_own_face_and_build():
    campaign, guest = at("muster"), built_in()[5]
    guest = replace(guest, look=replace(guest.look, portrait="kung-jolly"))
    campaign.apply(Enlist(2, as_member(guest)))
    joined = as_character(campaign.view().stable[2])
    assert joined == replace(guest, look=replace(guest.look, brotherhood="wang"))
    with pytest.raises(RulesError, match="Mei Hua is in the stable already"):
        campaign.apply(Enlist(3, as_member(guest)))


def test_a_special_monk_cannot_be_brought():
    with pytest.raises(RulesError, match="U4"):
        as_member(replace(built_in()[0], monk=Monk(4, 2, 1, 5, 4, 3, ev=2, name="Eel")))


def test_scouting_shows_one_build_and_its_odds_for_one_scout():
    campaign = at("prepare")
    before = campaign.view()
    place, *others = unscouted(before)
    assert (len(others), before.odds[0][place]) == (2, None)
    campaign.apply(Scout(place))
    after = campaign.view()
    assert (unscouted(after), after.scouts) == (others, before.scouts - 1)
    pair = (replace(each.monk, scrolls=(after.local_rule,)) for each in (after.stable[0], after.opponents[place]))
    assert after.odds[0][place] == Matchup(*pair).win_chance(PLAYER)
    with pytest.raises(RulesError, match="known already"):
        campaign.apply(Scout(place))


def test_nothing_in_the_view_tells_of_an_unscouted_build():
    campaign = at("prepare")
    shown, secret = repr(campaign.view()), unscouted(campaign.view())
    for place in secret:
        campaign.apply(Scout(place))
        assert repr(campaign.view().opponents[place].monk) not in shown


def test_scouts_run_out():
    campaign = play_until(with_many_lives(scouts=0), preparing_in("willow"))
    with pytest.raises(RulesError, match="no scouts"):
        campaign.apply(Scout(unscouted(campaign.view())[0]))


def test_training_moves_run_out_and_are_refunded_when_taken_back():
    campaign = at("prepare")
    assert campaign.view().training == 4
    for _ in range(4):
        campaign.apply(Train(0, "Ksk", "T"))
    with pytest.raises(RulesError, match="no training moves"):
        campaign.apply(Train(1, "Fsk", "T"))
    campaign.apply(Train(0, "T", "Sp"))
    assert (str(campaign.view().stable[0].monk), campaign.view().training) == ("5/2/1/1/4/6/1", 0)
    preview = campaign.view().preview(0, "T", "Ksk")
    campaign.apply(Train(0, "T", "Ksk"))
    view = campaign.view()
    assert (preview.cost, view.training) == (-1, 1)
    assert (preview.monk, preview.odds) == (view.stable[0].monk, view.odds[0])


def test_a_move_is_not_refunded_after_the_meet():
    campaign = at("prepare")
    campaign.apply(Train(0, "Ksk", "T"))
    campaign.apply(Field((0, 1, 2)))
    play_until(campaign, lambda campaign: campaign.phase == "prepare")
    assert campaign.view().preview(0, "T", "Ksk").cost == 1


def test_the_rivals_team_does_not_depend_on_the_players_pick():
    teams = set()
    for pick in [(0, 1, 2), (4, 3, 2), (1, 4, 0)]:
        campaign = play_until(with_many_lives(difficulty="hard"), preparing_in("gate"))
        campaign.apply(Train(pick[0], "Sp", "T"))
        opening = campaign.apply(Field(pick))
        meet_view = campaign.view().meet_view
        assert (type(*opening), meet_view.fighting[PLAYER]) == (FirstStrikerDecided, pick[0])
        assert not set(meet_view.teams[RIVAL]) & set(unscouted(campaign.view()))
        teams.add(meet_view.teams[RIVAL])
    assert len(teams) == 1


def test_the_rivals_guard_does_not_depend_on_the_players_limb():
    for seed in range(12):
        choices = set()
        for limb in Limb:
            campaign = at("bout", seed, "hard", ["guard"])
            began = campaign.apply(Exchange(limb))[0]
            choices.add(began.guard if began.by is PLAYER else began.limb)
        assert len(choices) == 1


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_a_meet_rolls_the_plain_dice_of_its_seed(difficulty):
    campaign = at("knockout", 7, difficulty)
    again = Bout(campaign.match.bout.matchup, SeededDice(7, "meet 0"))
    for event in campaign.match.bout.events:
        if isinstance(event, StrikeBegan):
            again.strike(event.limb)
    assert again.events == campaign.match.bout.events


def test_the_loser_answers_and_the_winner_stays():
    campaign = at("answer")
    before = campaign.view().meet_view
    place = max(before.answers)
    with pytest.raises(RulesError, match="not waiting on the bench"):
        campaign.apply(Answer(before.fighting[PLAYER]))
    campaign.apply(Answer(place))
    assert campaign.view().meet_view.fighting == {PLAYER: place, RIVAL: before.fighting[RIVAL]}
    assert campaign.match.bout.matchup.survivor is RIVAL
    assert campaign.match.bout.matchup.win_chance(PLAYER) == before.answers[place]


def test_a_lost_meet_costs_a_life_and_is_fought_again():
    campaign = play_until(new_campaign("wang", "normal", 1), lost_a_meet)
    verdict, chance = campaign.view(), campaign.meet_chance()
    lines = shipped().rival(verdict.here.master.id).lines
    campaign.apply(Proceed())
    view = campaign.view()
    assert (verdict.lives, verdict.speech, chance) == (3, lines["winning"][:1], 0)
    assert (view.phase, view.here, view.speech[0]) == ("prepare", verdict.here, lines["rematch"][0])
    assert any(member.name in view.speech[1] for member in view.history[-1].fielded)


def test_the_last_life_ends_the_campaign():
    view = play(new_campaign("taj", "hard", 0), Careless(0)).view()
    assert (view.lives, sum(not meet.won for meet in view.history)) == (0, 4)
    assert view.speech == (shipped().brotherhood("taj").defeat,)


def test_each_reward():
    before = at("reward").view()
    views = []
    for reward in (Take(Supply.TRAINING), Take(Supply.SCOUTS), Recruit(1, 4)):
        campaign = at("reward")
        campaign.apply(reward)
        views.append(campaign.view())
    gains, city = [(v.training - before.training, v.scouts - before.scouts) for v in views], before.here.city
    assert gains == [(city.training, 0), (0, city.scouts), (0, 0)]
    recruit = views[2].stable[4]
    assert (recruit.name, recruit.monk, recruit.look.brotherhood) == ("Xiao Cao", before.opponents[1].monk, "wang")


def test_a_recruit_does_not_meet_himself():
    campaign = play_until(with_many_lives(), lambda campaign: campaign.phase == "reward")
    campaign.apply(Recruit(1, 4))
    recruit = campaign.view().stable[4]
    school = build_stable(shipped().rival("fox"), [recruit.monk] * 5, [recruit.name], SeededDice(0))
    assert (recruit.name, school[0].name) == ("Xiao Cao", "Cousin Cao")
    assert recruit.name not in [foe.name for foe in play_until(campaign, preparing_in("gate")).view().opponents]


def test_the_road_to_the_summit_takes_two_seals():
    campaign = play_until(
        with_many_lives(), lambda campaign: campaign.phase == "route" and len(campaign.view().seals) == 1
    )
    stops = campaign.view().map
    assert sum(stop.open for stop in stops) == 2
    with pytest.raises(RulesError, match="seals of 2 halls"):
        campaign.apply(Travel(next(stop.city.id for stop in stops if stop.barred)))


@pytest.mark.parametrize("rules", [(), ("guard",), ("guard", "speed-defends")])
def test_the_grandmaster_draws_from_the_mix_for_the_rules(rules):
    campaign = play_until(with_many_lives(rules=rules, rumours=5), preparing_in("summit"))
    assert {str(foe.monk) for foe in campaign.view().opponents} <= {str(monk) for monk, _ in mixes.shipped(rules)}


@pytest.mark.parametrize(
    ("phase", "decision", "cause"),
    [
        ("story", Scout(0), "Scout is not a decision of the phase 'story'"),
        ("route", Travel("summit"), "no road leads on to The Summit"),
        ("route", Travel("atlantis"), "no city 'atlantis'"),
        ("prepare", Proceed(), "not a decision"),
        ("prepare", Scout(-1), "places 0 to 4"),
        ("prepare", Train(5, "Sp", "T"), "places 0 to 4"),
        ("prepare", Train(0, "W", "T"), "from one to another"),
        ("prepare", Train(0, "T", "T"), "from one to another"),
        ("prepare", Train(1, "Kstr", "T"), "Uncle Song has no point in Kstr"),
        ("prepare", Field((0, 1)), "3 different monks"),
        ("prepare", Field((0, 1, 1)), "3 different monks"),
        ("reward", Recruit(1, 9), "places 0 to 4"),
        ("reward", Recruit(0, 1), "a captain does not leave"),
        ("reward", Learn("wet-boards", 0), "not on offer"),
        ("road", Proceed(), "choose one of the offers"),
        ("road", Accept(7), "and no 7"),
        ("prepare", Retreat(), "not a decision"),
        ("reward", Take("gold"), "one of training, scouts"),
        ("ending", Proceed(), "not a decision"),
    ],
)
def test_an_illegal_decision_names_its_cause_and_changes_nothing(phase, decision, cause):
    campaign = at(phase)
    before = campaign.to_data()
    with pytest.raises(RulesError, match=cause):
        campaign.apply(decision)
    assert campaign.to_data() == before


@pytest.mark.parametrize(
    ("rules", "attacker", "limb", "cause"),
    [((), PLAYER, None, "fist, kick"), ((), RIVAL, Limb.FIST, "not asked"), (["guard"], RIVAL, None, "fist, kick")],
)
def test_an_exchange_takes_a_limb_exactly_when_the_player_has_a_choice(rules, attacker, limb, cause):
    campaign = play_until(
        with_many_lives(rules=rules), lambda c: c.phase == "bout" and c.match.bout.attacker is attacker
    )
    with pytest.raises(RulesError, match=cause):
        campaign.apply(Exchange(limb))
