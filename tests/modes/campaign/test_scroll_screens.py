"""Scrolls, strangers, retreat, Arcade and the collection, through the real screens."""

from dojo_fights.data import habit_words
from dojo_fights.data.beaten_rivals import BEATEN_RIVALS, BeatenRivals
from dojo_fights.data.campaign_content import new_campaign
from dojo_fights.data.records import RECORDS
from dojo_fights.modes.campaign import line_up, odds_table, prepare_screen
from dojo_rules.campaign import PLAYER, Learn, Phase
from dojo_rules.campaign.appraisal import sample_bouts
from tests.modes.campaign import steps
from tests.rules.campaign.bots import Careless
from tests.rules.campaign.runs import at, meeting, play_until, with_scrolls


def test_arcade_is_chosen_with_one_key_and_its_table_fills_with_the_exact_odds(player):
    player.choose("Campaign")
    player.tap("g")
    player.choose("Begin")
    steps.play_to(player, Careless(0), "GreetingScene")
    view = steps.current(player).view()
    steps.press(player, "tab")
    odds = player.scene.odds
    assert "chi" in view.rules and odds.busy
    player.until(lambda: not odds.busy, frame=0.02)
    assert tuple(odds.row(view.pairings(member.monk)) for member in view.stable) == view.odds
    steps.press(player, "tab")
    assert habit_words.tell(view.opponents[0].monk) in player.scene.habit_words()
    player.app.store[BEATEN_RIVALS].save(BeatenRivals(("Hu Li",)))
    assert "strikes back with the same limb" in player.scene.habit_words()


def test_a_reward_shows_what_a_scroll_is_worth_and_puts_it_in_the_collection(player):
    steps.resume(player, at(Phase.REWARD))
    view = steps.current(player).view()
    scroll, monk = view.offers[0], view.stable[3].monk
    steps.press(player, "return")
    player.until(lambda: not player.scene.odds.busy, frame=0.02)
    bouts = (sample_bouts(monk, scrolls, ()) for scrolls in ((), [scroll]))
    exact = tuple(sum(bout.win_chance(PLAYER) for bout in three) / 3 for three in bouts)
    assert player.scene.odds.worth(view, Learn(scroll, 3)) == exact
    steps.click(player, line_up.PLACES[3])
    assert (player.screen_name, steps.current(player).view().stable[3].monk.scrolls) == ("MapScene", (scroll,))
    assert player.app.store[RECORDS].reload().scrolls == (scroll,)


def test_a_strangers_scroll_waits_through_a_quit_and_replaces_the_one_chosen(player):
    steps.resume(player, with_scrolls(meeting("pedlar"), ["returning-hand", "iron-palm"]))
    steps.press(player, "return")
    gift = steps.current(player).view().road.gift
    steps.leave(player)
    steps.resume(player)
    steps.carry_out(player, Learn(gift, 0, "iron-palm"))
    assert (player.screen_name, len(player.app.scenes)) == ("GreetingScene", 2)
    assert steps.current(player).view().stable[0].monk.scrolls == ("returning-hand", gift)


def test_an_offer_that_cannot_be_paid_for_is_refused(player):
    steps.resume(player, meeting("pedlar", training=0))
    steps.press(player, "return")
    assert steps.current(player).view().road.stop.chosen is None


def test_a_lost_meet_offers_the_other_road(player):
    steps.resume(player, play_until(new_campaign("taj", "hard", 2), lambda c: c.view().can_retreat, Careless(0)))
    steps.press(player, "tab")
    player.choose("Retreat")
    assert (player.screen_name, steps.current(player).view().history[-1].retreated) == ("MapScene", True)


def test_a_scroll_shows_on_its_fighter_only_for_the_strike_that_it_bends(player):
    steps.resume(player, with_scrolls(at(Phase.PREPARE), ["first-light", "tiger-tail"]))
    steps.press(player, "tab")
    steps.click(player, *odds_table.ROWS[:3], prepare_screen.FIGHT)
    player.choose("Fight")
    player.await_turn()
    assert (PLAYER, "tiger-tail") in player.scene.director.hud.acting  # The cursor starts on the kick.
    player.tap("left")
    assert (PLAYER, "tiger-tail") not in player.scene.director.hud.acting


def test_the_records_state_the_habits_of_a_beaten_monk_only(player):
    player.app.store[BEATEN_RIVALS].save(BeatenRivals(("Master Pei",)))
    player.choose("Records")
    player.tap("left", "left")
    page = player.scene.pages[player.scene.page]
    assert page.habits() == ()
    player.tap("down")
    assert page.habits()[0] == "keeps striking with the same limb"
