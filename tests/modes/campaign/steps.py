"""Carries out a bot's decisions on the real screens, with the mouse."""

from dojo_fights.modes.campaign import line_up, map_screen, odds_table, prepare_screen, training_screen
from dojo_fights.modes.campaign.saves import CAMPAIGN, saved_campaign
from dojo_fights.widgets.meet_layout import TILES
from dojo_rules.campaign import (
    PLAYER,
    Accept,
    Answer,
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
from dojo_rules.unarmed.scrolls import SCROLLS

LONG_FRAME = 20
KEYS = {"fist": "f", "kick": "g", "art": "t", "art-fist": "t", "art-kick": "t", "breathe": "f", "pass": "g"}


def begin(player, *clicks):
    player.choose("Campaign", *clicks, "Begin")


def resume(player, campaign=None):
    if campaign:
        player.app.store[CAMPAIGN].save(campaign.to_data())
    player.choose("Campaign", "Continue")


def leave(player):
    player.tap("escape")
    player.choose("Quit to title", "Quit to title")


def current(player):
    playing = (scene.run.campaign for scene in player.app.scenes if hasattr(scene, "run"))
    return next(playing, None) or saved_campaign(player.app.store)


def click(player, *rects):
    for rect in rects:
        player.until(player.scene.hotspots, frame=1)
        player.click(rect.center)


def press(player, *keys):
    player.until(player.scene.hotspots, frame=1)
    player.tap(*keys)


def act(player, bot):
    """One decision, or one screen that has none."""
    campaign, scene = current(player), player.scene
    match player.screen_name:
        case "StoryScene" | "GreetingScene" | "EntranceScene":
            press(player, "tab")
        case "VerdictScene":
            press(player, "tab")
            if player.screen_name == "ChoiceDialog":
                player.choose("Retreat" if bot.decide(campaign) == Retreat() else "Fight again")
        case "TeamSelectScene":
            player.choose("Set out")
        case "TeamsScene" if campaign.phase == "bout":
            player.choose("Fight")
        case "BoutScene" if scene.asked:
            player.tap(KEYS[bot.decide(campaign).key])
        case "BoutScene":
            player.step(LONG_FRAME)
        case _:
            carry_out(player, bot.decide(campaign))


def carry_out(player, decision):
    view = current(player).view()
    match decision:
        case Travel(city):
            click(player, next(map_screen.city_rect(stop) for stop in view.map if stop.city.id == city))
            player.step(LONG_FRAME)
        case Scout(place):
            click(player, odds_table.head(place))
        case Train(place, source, target):
            click(
                player,
                prepare_screen.TRAIN[place],
                training_screen.STAT_ROWS[source],
                training_screen.STAT_ROWS[target],
                training_screen.DONE,
            )
        case Field(places):
            click(player, *(odds_table.ROWS[place] for place in places), prepare_screen.FIGHT)
        case Answer(place):
            click(player, TILES[PLAYER][view.meet_view.teams[PLAYER].index(place)])
        case Take(supply):
            click(player, player.scene.supply_cards[list(Supply).index(supply)])
        case Accept(offer):
            click(player, player.scene.cards[offer])
        case Proceed():
            press(player, "tab")
        case Learn(scroll, place, instead_of):
            press(player, "tab") if view.road else click(player, player.scene.scroll_cards[view.offers.index(scroll)])
            click(player, line_up.PLACES[place])
            if instead_of:
                player.choose(f"Give up {SCROLLS[instead_of].name}")
        case Recruit(pupil, place):
            click(player, player.scene.menu.rects[-1], line_up.PLACES[pupil], line_up.PLACES[place])


def play_until(player, bot, reached, after_each=lambda: None):
    for _ in range(5000):
        if reached():
            return
        act(player, bot)
        after_each()
    raise AssertionError(f"stuck on {player.screen_name}")


def play_to(player, bot, screen_name):
    play_until(player, bot, lambda: player.screen_name == screen_name)


def random_input(player, chance, count):
    """Random keys and clicks, coming back in whenever they lead out."""
    keys = ["return"] * 5 + ["up", "down", "left", "right", "f", "g", "tab", "escape"]
    for _ in range(count):
        if player.screen_name == "TitleScene":
            player.choose("Campaign")
        elif chance.random() < 0.3:
            player.click((chance.randrange(640), chance.randrange(360)))
        else:
            player.tap(chance.choice(keys))
        player.step(chance.choice([0.02, 0.3, 3]))
