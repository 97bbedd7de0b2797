"""The Weapons Court's scenes, and the way from each screen to the next."""

from collections.abc import Sequence
from functools import partial

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.competitions.tournament_screen import TournamentScene
from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.play.automatic import open_automatic
from dojo_fights.fights.armed.play.ending_screen import EndingScene
from dojo_fights.fights.armed.play.fight_screen import ArmedFightScene
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_fights.fights.armed.replay import keep_replay
from dojo_fights.fights.armed.rules_screen import open_rules
from dojo_fights.modes.court.briefing_screen import BriefingScene
from dojo_fights.modes.court.knockout import TOURNAMENT, KnockoutProgress, draw_lots
from dojo_fights.modes.court.knockout_host import CourtTournament
from dojo_fights.modes.court.lesson_screen import CourtLessonScene
from dojo_fights.modes.court.loadout_screen import LoadoutScene
from dojo_fights.modes.court.menu_screen import CourtMenuScene, MenuEntry
from dojo_fights.modes.court.select_screen import AI, open_select
from dojo_fights.ui.menu import Button
from dojo_rules import Side
from dojo_rules.wuxia import Fight, Fighter, Role

_TOURNAMENT = "Six heroes are drawn into a knockout of duels, and the last one standing takes the cup."


def start_court(app: App) -> None:
    def door(name: str, label: str, icon: str, run: partial[None]) -> MenuEntry:
        return MenuEntry(
            Button(label, run, wuxia_content.scenes()[name].story, icon), _fight_setup_for(app, name), name
        )

    def aside(label: str, icon: str, run: partial[None], hint: str, *cast: str, prize: str | None = None) -> MenuEntry:
        return MenuEntry(Button(label, run, hint, icon), _sparring(label, *cast), prize)

    heroes = [hero.fighter for hero in wuxia_content.stock()]
    loadouts = f"Arm each hero with weapons, armour and kung fu, on a budget of {wuxia_content.budget().points} points."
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
    app.push(CourtMenuScene(app, doors))


def start_lesson(app: App) -> None:
    begin = Button("Begin", lambda: app.replace(CourtLessonScene(app)))
    app.push(BriefingScene(app, partial(_fight_setup_for, app, "lesson"), [begin]))


def _fight_setup_for(app: App, name: str) -> ArmedFightSetup:
    """A scene as it is written, but with the player's heroes in his loadouts. The lesson's dice need its own gear."""
    scene, preferences = wuxia_content.scenes()[name], app.store[PREFERENCES].value
    cast = (
        preferences.armed(entrant.fighter) if entrant.side is Side.A and not scene.steps else entrant.fighter
        for entrant in scene.setup.entrants
    )
    return ArmedFightSetup(
        name, scene.setup.casting(*cast), (Side.A,), scene.title, "final" if name == "god-weapon" else "fight"
    )


def _sparring(title: str, *names: str) -> ArmedFightSetup:
    return ArmedFightSetup(
        "duel", wuxia_content.duel(*(wuxia_content.characters()[name].fighter for name in names)), (), title
    )


def _open_loadouts(app: App, heroes: Sequence[Fighter]) -> None:
    app.push(LoadoutScene(app, heroes))


def _brief_story(app: App, name: str) -> None:
    hall, entrants = app.scene, wuxia_content.scenes()[name].setup.entrants
    heroes = [entrant.fighter for entrant in entrants if entrant.fighter.role is Role.HERO]
    buttons = [
        Button("Begin", lambda: _fight(app, _fight_setup_for(app, name), hall, "Briefing")),
        Button("Loadouts", partial(_open_loadouts, app, heroes)),
    ]
    app.push(BriefingScene(app, partial(_fight_setup_for, app, name), buttons))


def _brief_duel(app: App) -> None:
    hall = app.scene

    def begin(humans: tuple[Side, ...], picks: list[Fighter]) -> None:
        _fight(app, ArmedFightSetup("duel", wuxia_content.duel(*picks), humans, "Duel"), hall, "Change fighters")

    buttons = [
        Button("One player", partial(open_select, app, "Duel", ("YOU", AI), partial(begin, (Side.A,)))),
        Button("Two players", partial(open_select, app, "Duel", ("1P", "2P"), partial(begin, tuple(Side)))),
    ]
    app.push(BriefingScene(app, partial(_fight_setup_for, app, "duel"), buttons))


def _brief_tournament(app: App) -> None:
    hall = app.scene

    def enter(progress: KnockoutProgress) -> None:
        app.back_to(hall)
        app.push(TournamentScene(app, CourtTournament(app, progress)))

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
    fight_setup_for = partial(_sparring, "Tournament of arms", "red-fox", "abbot-lu")
    app.push(BriefingScene(app, fight_setup_for, buttons, story if saved else _TOURNAMENT))


def _fight(app: App, fight_setup: ArmedFightSetup, hall: Scene, way_back: str) -> None:
    """Fight over the screen in view, to which the button `way_back` returns."""
    before, fight = app.scene, Fight(fight_setup.setup, app.dice)

    def decided() -> None:
        keep_replay(app.store, fight_setup, fight)
        if fight_setup.humans == (fight.winner,):
            app.store[PREFERENCES].change(lambda preferences: preferences.having_won(fight_setup.scene))

    def again() -> None:
        app.back_to(before)
        _fight(app, fight_setup, hall, way_back)

    buttons = [
        Button("Fight again", again),
        Button(way_back, partial(app.back_to, before)),
        Button("Weapons Court", partial(app.back_to, hall)),
    ]
    app.push(ArmedFightScene(app, fight_setup, fight, lambda court: app.push(EndingScene(court, buttons)), decided))
