"""Every screen of the campaign and of the records."""

from dataclasses import replace
from functools import cache

from dojo_fights.data import characters
from dojo_fights.data.campaign_content import new_campaign
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.saved_monks import MONKS
from dojo_fights.data.streaks import STREAKS
from dojo_fights.modes.campaign import line_up, odds_table, prepare_screen, training_screen
from dojo_rules.unarmed.ai import Difficulty
from tests.modes.campaign import steps
from tests.rules.campaign.bots import Careless, Casual, Expert, play
from tests.rules.campaign.runs import meeting, play_until, preparing_in, with_scrolls

_PAGES = ("scores", "unlocks", "scrolls", "rivals", "streaks")


def tour(player):
    for part in (
        _no_records,
        _setting_out,
        _first_meet,
        _later_roads,
        _strangers,
        _retreat,
        _arcade,
        _summit,
        _defeat,
        _records,
    ):
        for name in part(player):
            player.wait(0.4)
            yield name


def _no_records(player):
    player.choose("Records")
    for name in _PAGES:
        yield f"no-{name}"
        player.tap("right")
    player.tap("escape")


def _setting_out(player):
    names = ["W" * 24, "李小龍", *(f"Novice {number}" for number in range(20))]
    monks = [
        replace(one, monk=replace(one.monk, name=name))
        for name, one in zip(names, characters.built_in() * 2, strict=False)
    ]
    player.app.store[MONKS].save(tuple(monks))
    player.choose("Campaign")
    yield "set-up"
    player.tap("right", "down")
    yield "set-up-taj"
    player.choose("Begin")
    player.wait(1.5)
    yield "story"
    player.tap("return", "return", "return", "return")
    player.wait(1)
    yield "story-later"
    player.tap("tab")
    yield "team-select"
    steps.click(player, line_up.PLACES[1])
    yield "volunteers"
    player.tap("return")
    yield "team-select-enlisted"
    player.choose("Set out")
    yield "first-road"
    player.tap("return")
    player.reach("GreetingScene")
    player.wait(1.5)
    yield "greeting"
    player.tap("tab")


def _first_meet(player):
    yield "prepare"
    hidden = [place for place, foe in enumerate(steps.current(player).view().opponents) if foe.monk is None]
    steps.click(player, odds_table.head(hidden[0]))
    yield "scouting"
    steps.click(player, prepare_screen.TRAIN[1])
    yield "training"
    steps.click(player, training_screen.STAT_ROWS["Sp"])
    player.tap("up", "up", "up")
    yield "training-preview"
    player.tap("return")
    yield "trained"
    steps.click(player, training_screen.DONE, *odds_table.ROWS[1:4])
    yield "team-picked"
    player.tap("return")
    yield "teams"
    player.choose("Fight")
    player.await_turn()
    yield "bout"
    player.tap("escape")
    player.choose("Quit to title")
    yield "leaving-costs-nothing"
    player.choose("Quit to title", "Campaign")
    yield "continue"
    player.choose("New campaign", "Begin")
    yield "replace-the-save"
    player.tap("escape", "escape")
    player.choose("Continue")
    steps.leave(player)
    steps.resume(player, play_until(_winning_run(), lambda campaign: campaign.phase == "answer", Expert(0)))
    yield "who-answers"
    steps.press(player, "return")
    yield "answering"
    steps.leave(player)
    steps.resume(player, play_until(_winning_run(), lambda campaign: campaign.phase == "reward", Expert(0)))
    yield "reward"
    player.tap("return")
    yield "who-learns"
    player.tap("escape")
    player.choose("See the pupils")
    yield "recruit"
    player.tap("right", "return", "right")
    yield "who-goes-home"
    player.tap("return")
    yield "fork"
    player.tap("h")
    yield "your-five"
    player.tap("escape", "return")
    player.wait(0.4)
    yield "travelling"
    steps.leave(player)


def _later_roads(player):
    def sealed(campaign):
        return campaign.phase == "verdict" and campaign.view().seals

    steps.resume(player, play_until(_winning_run(), sealed, Expert(0)))
    player.wait(1)
    yield "seal-won"
    steps.play_to(player, Casual(0), "MapScene")
    yield "map-with-a-seal"
    steps.press(player, "up")
    yield "map-barred"
    steps.leave(player)


def _summit(player):
    bot = Expert(0)
    steps.resume(player, play_until(_winning_run(), preparing_in("summit"), bot))
    player.wait(1)
    yield "grandmaster"
    player.tap("tab")
    yield "summit-prepare"
    player.tap("tab")
    yield "summit-briefing"
    player.tap("escape")
    steps.play_to(player, bot, "EntranceScene")
    player.wait(1.5)
    yield "grandmaster-enters"
    steps.play_until(player, bot, lambda: player.screen_name == "BoutScene" and player.scene.asked)
    yield "last-bout"
    player.tap("h", "right")
    yield "last-bout-scrolls"
    player.tap("escape")
    steps.play_to(player, bot, "StoryScene")
    player.wait(1.5)
    yield "ending"
    player.tap("tab")
    player.wait(3)
    yield "ceremony"
    player.choose("Your score")
    player.wait(2.5)
    yield "score"
    player.choose("Sign the table")
    player.type("W" * 24)
    yield "name-entry"
    player.tap("return")
    yield "new-high-score"
    player.tap("escape")


def _winning_run():
    return new_campaign("kung", Difficulty.EASY, _winning_seed())


@cache
def _winning_seed():
    def wins(seed):
        return play(new_campaign("kung", Difficulty.EASY, seed), Expert(0)).summary().champion

    return next(filter(wins, range(20)))


def _strangers(player):
    steps.resume(player, meeting("gambler"))
    player.wait(1.5)
    yield "stranger"
    player.tap("return")
    player.wait(2)
    yield "wager"
    steps.leave(player)
    steps.resume(player, with_scrolls(meeting("pedlar"), ["returning-hand", "iron-palm"], ["hidden-foot"]))
    steps.press(player, "h")
    yield "your-scrolls"
    player.tap("escape", "return")
    player.wait(1)
    yield "trade-made"
    player.tap("tab")
    steps.press(player, "return")
    yield "hands-full"
    player.tap("return")
    steps.leave(player)


def _retreat(player):
    steps.resume(
        player, play_until(new_campaign("taj", Difficulty.HARD, 2), lambda c: c.view().can_retreat, Careless(0))
    )
    steps.press(player, "tab")
    player.tap("right")
    yield "another-road"
    player.tap("return")
    yield "retreated"
    steps.leave(player)


def _arcade(player):
    campaign = play_until(new_campaign("wang", Difficulty.EASY, 3, ["chi"]), preparing_in("willow"))
    steps.resume(player, with_scrolls(campaign, ["leaping-carp", "deep-well"], ["iron-shirt"]))
    steps.press(player, "return", "return")
    player.wait(1.5)
    yield "tell"
    player.tap("tab")
    player.wait(1, frame=0.05)
    yield "arcade-prepare"
    steps.click(player, *odds_table.ROWS[:3], prepare_screen.FIGHT)
    player.wait(1)
    yield "arcade-teams"
    player.choose("Fight")
    player.await_turn()
    yield "arcade-bout"
    steps.leave(player)


def _defeat(player):
    def last_life_lost(campaign):
        return campaign.view().lives == 0

    steps.resume(player, play_until(new_campaign("wang", Difficulty.HARD, 1, ["guard"]), last_life_lost, Careless(0)))
    player.wait(1.5)
    yield "meet-lost"
    player.tap("tab")
    player.wait(1.5)
    yield "defeat"
    player.tap("tab")
    player.wait(2.5)
    yield "defeat-score"
    player.tap("return", "return", "escape")


def _records(player):
    for wins, character in enumerate(player.app.store[MONKS].value[:5], 8):
        conditions = Conditions(999_990 + wins % 9, ("guard", "speed-defends"), Difficulty.NORMAL, 1)
        player.app.store[STREAKS].save(player.app.store[STREAKS].value.noting("king", wins, character, conditions))
    player.choose("Records")
    for name in _PAGES:
        yield name
        player.tap("right")
    player.tap("escape")
