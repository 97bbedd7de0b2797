"""The Weapons Court's scenes, and the way from each screen to the next."""

from collections.abc import Sequence
from functools import partial

from dojo_fights.app import App
from dojo_fights.court import content
from dojo_fights.court.bill import Bill
from dojo_fights.court.knockout import TOURNAMENT, Progress, draw_lots
from dojo_fights.court.play.automatic import open_automatic
from dojo_fights.court.play.ending import EndingScene
from dojo_fights.court.play.lesson import CourtLessonScene
from dojo_fights.court.play.scene import CourtScene
from dojo_fights.court.preferences import PREFERENCES
from dojo_fights.court.replay import keep_replay
from dojo_fights.court.screens.bracket import KnockoutScene
from dojo_fights.court.screens.briefing import BriefingScene
from dojo_fights.court.screens.hall import CourtHallScene, Door
from dojo_fights.court.screens.loadout import LoadoutScene
from dojo_fights.court.screens.rules_page import open_rules
from dojo_fights.court.screens.select import AI, open_select
from dojo_fights.scene import Scene
from dojo_fights.ui.menu import Button
from dojo_rules import Side
from dojo_rules.wuxia import Fight, Fighter, Role

_TOURNAMENT = "Six heroes are drawn into a knockout of duels, and the last one standing takes the cup."


def start_court(app: App) -> None:
    def door(name: str, label: str, icon: str, run: partial[None]) -> Door:
        return Door(Button(label, run, content.scenes()[name].story, icon), _billing(app, name), name)

    def aside(label: str, icon: str, run: partial[None], hint: str, *cast: str, prize: str | None = None) -> Door:
        return Door(Button(label, run, hint, icon), _sparring(label, *cast), prize)

    heroes = [hero.fighter for hero in content.stock()]
    loadouts = f"Arm each hero with weapons, armour and kung fu, on a budget of {content.budget().points} points."
    prompts = "Choose which questions a fight asks you, and which it answers for you."
    rules = "Sets of ten-sided dice, the River, chi and wounds, on five pages."
    tournament = partial(_brief_tournament, app)
    doors = [
        door("lesson", "The Lesson", "menu_academy", partial(start_lesson, app)),
        door("duel", "Duel", "menu_versus", partial(_brief_duel, app)),
        aside("Tournament", "menu_tournament", tournament, _TOURNAMENT, "red-fox", "abbot-lu", prize="tournament"),
        door("child", "The Child", "menu_campaign", partial(_brief_story, app, "child")),
        door("god-weapon", "Weapon of the Gods", "menu_records", partial(_brief_story, app, "god-weapon")),
        aside("Loadouts", "menu_builder", partial(_open_loadouts, app, heroes), loadouts, "yan-ling", "iron-hu"),
        aside("Prompts", "menu_options", partial(open_automatic, app), prompts, "tie-niu", "red-fox"),
        aside("Rules", "menu_rules", partial(open_rules, app), rules, "abbot-lu", "wen-bao"),
    ]
    app.push(CourtHallScene(app, doors))


def start_lesson(app: App) -> None:
    begin = Button("Begin", lambda: app.replace(CourtLessonScene(app)))
    app.push(BriefingScene(app, partial(_billing, app, "lesson"), [begin]))


def _billing(app: App, name: str) -> Bill:
    """A scene as it is written, but with the player's heroes in his loadouts. The lesson's dice need its own gear."""
    scene, preferences = content.scenes()[name], app.store[PREFERENCES].value
    cast = (
        preferences.armed(entrant.fighter) if entrant.side is Side.A and not scene.steps else entrant.fighter
        for entrant in scene.setup.entrants
    )
    return Bill(name, scene.setup.casting(*cast), (Side.A,), scene.title, "final" if name == "god-weapon" else "fight")


def _sparring(title: str, *names: str) -> Bill:
    return Bill("duel", content.duel(*(content.characters()[name].fighter for name in names)), (), title)


def _open_loadouts(app: App, heroes: Sequence[Fighter]) -> None:
    app.push(LoadoutScene(app, heroes))


def _brief_story(app: App, name: str) -> None:
    hall, entrants = app.scene, content.scenes()[name].setup.entrants
    heroes = [entrant.fighter for entrant in entrants if entrant.fighter.role is Role.HERO]
    buttons = [
        Button("Begin", lambda: _fight(app, _billing(app, name), hall, "Briefing")),
        Button("Loadouts", partial(_open_loadouts, app, heroes)),
    ]
    app.push(BriefingScene(app, partial(_billing, app, name), buttons))


def _brief_duel(app: App) -> None:
    hall = app.scene

    def begin(humans: tuple[Side, ...], picks: list[Fighter]) -> None:
        _fight(app, Bill("duel", content.duel(*picks), humans, "Duel"), hall, "Change fighters")

    buttons = [
        Button("One player", partial(open_select, app, "Duel", ("YOU", AI), partial(begin, (Side.A,)))),
        Button("Two players", partial(open_select, app, "Duel", ("1P", "2P"), partial(begin, tuple(Side)))),
    ]
    app.push(BriefingScene(app, partial(_billing, app, "duel"), buttons))


def _brief_tournament(app: App) -> None:
    hall = app.scene

    def enter(progress: Progress) -> None:
        app.back_to(hall)
        app.push(KnockoutScene(app, progress))

    def begin(picks: list[Fighter]) -> None:
        enter(draw_lots(app.new_seed(), picks))

    def resume() -> None:
        if progress := app.store[TOURNAMENT].reload():
            enter(progress)
        else:  # Another copy of the game has finished it since this screen opened.
            app.audio.play("menu_refuse")
            app.back_to(hall)
            _brief_tournament(app)

    saved = app.store[TOURNAMENT].reload()
    buttons = [Button("Continue", resume)] if saved else []
    for label, tags in (("One player", ("YOU",)), ("Two players", ("1P", "2P"))):
        buttons.append(Button(label, partial(open_select, app, "Tournament", tags, begin)))
    story = "A tournament is under way. Continue it where it was left, or give it up by starting another."
    billing = partial(_sparring, "Tournament of arms", "red-fox", "abbot-lu")
    app.push(BriefingScene(app, billing, buttons, story if saved else _TOURNAMENT))


def _fight(app: App, bill: Bill, hall: Scene, way_back: str) -> None:
    """Fight over the screen in view, to which the button `way_back` returns."""
    before, fight = app.scene, Fight(bill.setup, app.dice)

    def decided() -> None:
        keep_replay(app.store, bill, fight)
        if bill.humans == (fight.winner,):
            app.store[PREFERENCES].change(lambda preferences: preferences.having_won(bill.scene))

    def again() -> None:
        app.back_to(before)
        _fight(app, bill, hall, way_back)

    buttons = [
        Button("Fight again", again),
        Button(way_back, partial(app.back_to, before)),
        Button("Weapons Court", partial(app.back_to, hall)),
    ]
    app.push(CourtScene(app, bill, fight, lambda court: app.push(EndingScene(court, buttons)), decided))
