"""The Weapons Court's menu, and the way from each screen to the next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.competitions.tournament_screen import TournamentScene
from dojo_fights.data import wuxia_content
from dojo_fights.data.wuxia_content import Encounter, EncounterKind
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.play.automatic import open_automatic
from dojo_fights.fights.armed.play.ending_screen import EndingScene
from dojo_fights.fights.armed.play.fight_screen import ArmedFightScene
from dojo_fights.fights.armed.preferences import LESSONS_CUP, PREFERENCES
from dojo_fights.fights.armed.replay import keep_replay
from dojo_fights.fights.armed.rules_screen import open_rules
from dojo_fights.fights.armed.terms import ArmedTerms
from dojo_fights.modes.court.briefing_screen import BriefingScene
from dojo_fights.modes.court.fighter_list_screen import FighterListScene
from dojo_fights.modes.court.knockout import TOURNAMENT, KnockoutProgress, draw_lots
from dojo_fights.modes.court.knockout_host import CourtTournament
from dojo_fights.modes.court.loadout_screen import LoadoutScene
from dojo_fights.modes.court.menu_screen import CourtMenuScene, MenuEntry
from dojo_fights.modes.court.select_screen import open_select
from dojo_fights.modes.court.skirmish.draft import SkirmishDraft, two_a_side
from dojo_fights.modes.court.skirmish.open_screen import OpenEncounterScene
from dojo_fights.modes.court.skirmish.screen import SkirmishScene
from dojo_fights.ui.menu import Button
from dojo_rules import Side
from dojo_rules.wuxia import Fighter
from dojo_rules.wuxia.fighter import Role

_LESSONS = "Master Pei stages each rule in a short lesson. The lab lets you set the dice yourself."
_SKIRMISH = "Set up a fight of your own, with up to twelve fighters, and keep it as a file."
_FIGHTERS = "Make fighters of your own: name, look, rank, chi, skills, gear and kung fu."
_TOURNAMENT = "Six heroes are drawn into a knockout of duels, and the last one standing takes the cup."


def start_court(app: App) -> None:
    def encounters(*kinds: EncounterKind) -> list[MenuEntry]:
        return [_menu_entry(app, one) for one in wuxia_content.encounters().values() if one.kind in kinds]

    def entry(label: str, icon: str, run: partial[None], hint: str, *cast: str, prize: str | None = None) -> MenuEntry:
        return MenuEntry(Button(label, run, hint, icon), _sparring(label, *cast), prize)

    heroes = [hero.fighter for hero in wuxia_content.heroes()]
    loadouts = f"Arm each hero with weapons, armour and kung fu, on a budget of {wuxia_content.budget().points} points."
    prompts = "Choose which questions a fight asks you, and which it answers for you."
    rules = "Sets of ten-sided dice, the River, chi and wounds, on five pages."
    lessons, tournament = partial(app.start_mode, "court_lesson"), partial(_brief_tournament, app)
    skirmish = partial(open_skirmish, app, two_a_side())
    entries = [
        entry("Lessons", "menu_academy", lessons, _LESSONS, "iron-hu", "wen-bao", prize=LESSONS_CUP),
        *encounters(EncounterKind.DUEL),
        entry("Tournament", "menu_tournament", tournament, _TOURNAMENT, "red-fox", "abbot-lu", prize="tournament"),
        *encounters(EncounterKind.STORY),
        MenuEntry(Button("Skirmish", skirmish, _SKIRMISH, "menu_party"), ArmedFightSetup.of(two_a_side())),
        entry("Fighters", "menu_builder", partial(_open_fighters, app), _FIGHTERS, "scar-wu", "lord-yan"),
        entry("Loadouts", "menu_court", partial(_open_loadouts, app, heroes), loadouts, "yan-ling", "iron-hu"),
        entry("Prompts", "menu_options", partial(open_automatic, app), prompts, "tie-niu", "red-fox"),
        entry("Rules", "menu_rules", partial(open_rules, app), rules, "abbot-lu", "wen-bao"),
    ]
    app.push(CourtMenuScene(app, entries))


def open_skirmish(app: App, encounter: Encounter, path: Path | None = None) -> None:
    """Over whatever is on screen, or in place of a skirmish that is being set up."""
    draft = SkirmishDraft(encounter, path)
    *_, in_view = (scene for scene in app.scenes if not (scene.overlay or isinstance(scene, OpenEncounterScene)))
    if isinstance(in_view, SkirmishScene):
        in_view.take(draft)
    else:
        app.push(SkirmishScene(app, draft, partial(_brief_own, app)))


def _brief_own(app: App, encounter: Encounter, real_dice: bool) -> None:
    """Its fighters wear what it says, and not the player's loadouts."""
    skirmish, fight_setup = app.scene, replace(ArmedFightSetup.of(encounter), real_dice=real_dice)
    begin = Button("Begin", partial(_fight, app, fight_setup, skirmish, "Briefing", "Skirmish"))
    app.push(BriefingScene(app, lambda: fight_setup, [begin]))


def _menu_entry(app: App, encounter: Encounter) -> MenuEntry:
    brief = partial(_brief_duel if encounter.kind is EncounterKind.DUEL else _brief_story, app, encounter)
    button = Button(encounter.menu.label, brief, encounter.story, encounter.menu.icon)
    return MenuEntry(button, _fight_setup_for(app, encounter), encounter.id)


def _fight_setup_for(app: App, encounter: Encounter) -> ArmedFightSetup:
    """The player's heroes wear his loadouts."""
    preferences = app.store[PREFERENCES].value
    cast = (
        preferences.armed(entrant.fighter) if entrant.side is Side.A else entrant.fighter
        for entrant in encounter.setup.entrants
    )
    return ArmedFightSetup(
        encounter.id, encounter.setup.casting(*cast), encounter.people, encounter.title, encounter.music
    )


def _sparring(title: str, *names: str) -> ArmedFightSetup:
    return ArmedFightSetup(
        wuxia_content.DUEL, wuxia_content.duel(*(wuxia_content.characters()[name].fighter for name in names)), (), title
    )


def _open_fighters(app: App) -> None:
    app.push(FighterListScene(app))


def _open_loadouts(app: App, heroes: Sequence[Fighter]) -> None:
    app.push(LoadoutScene(app, heroes))


def _brief_story(app: App, encounter: Encounter) -> None:
    menu, entrants, terms = app.scene, encounter.setup.entrants, ArmedTerms()
    heroes = [entrant.fighter for entrant in entrants if entrant.fighter.role is Role.HERO]
    buttons = [
        Button("Begin", lambda: _fight(app, terms.applied(_fight_setup_for(app, encounter)), menu, "Briefing")),
        Button("Loadouts", partial(_open_loadouts, app, heroes)),
    ]
    app.push(BriefingScene(app, partial(_fight_setup_for, app, encounter), buttons, terms=terms))


def _brief_duel(app: App, encounter: Encounter) -> None:
    menu, terms = app.scene, ArmedTerms()

    def begin(humans: tuple[Side, ...], picks: list[Fighter]) -> None:
        duel = ArmedFightSetup(encounter.id, encounter.setup.casting(*picks), humans, encounter.title, encounter.music)
        _fight(app, terms.applied(duel), menu, "Change fighters")

    buttons = [
        Button(
            "One player", partial(open_select, app, encounter.title, partial(begin, (Side.A,)), people=1, ai_rival=True)
        ),
        Button("Two players", partial(open_select, app, encounter.title, partial(begin, tuple(Side)), people=2)),
    ]
    app.push(BriefingScene(app, partial(_fight_setup_for, app, encounter), buttons, terms=terms))


def _brief_tournament(app: App) -> None:
    menu, terms = app.scene, ArmedTerms()

    def enter(progress: KnockoutProgress) -> None:
        app.back_to(menu)
        app.push(TournamentScene(app, CourtTournament(app, progress)))

    def begin(picks: list[Fighter]) -> None:
        app.store[TOURNAMENT].reload()  # A new one takes the slot, whatever another copy has done with it.
        enter(draw_lots(app.new_seed(), picks, terms.real_dice, terms.as_written))

    def resume() -> None:
        if progress := app.store[TOURNAMENT].reload():
            enter(progress)
        else:  # Another copy of the game has finished it since this screen opened.
            app.audio.play("menu_refuse")
            app.back_to(menu)
            _brief_tournament(app)

    saved = app.store[TOURNAMENT].reload()
    buttons = [Button("Continue", resume)] if saved else []
    for label, people in (("One player", 1), ("Two players", 2)):
        buttons.append(Button(label, partial(open_select, app, "Tournament", begin, people)))
    story = "A tournament is under way. Continue it where it was left, or give it up by starting another."
    fight_setup_for = partial(_sparring, "Tournament of arms", "red-fox", "abbot-lu")
    app.push(BriefingScene(app, fight_setup_for, buttons, story if saved else _TOURNAMENT, terms))


def _fight(app: App, fight_setup: ArmedFightSetup, menu: Scene, way_back: str, way_out: str = "Weapons Court") -> None:
    """Fight over the screen in view, to which the button `way_back` returns."""
    before, fight = app.scene, fight_setup.begin(app.dice)

    def decided() -> None:
        keep_replay(app.store, fight_setup, fight)
        shipped = all(entrant.fighter.id in wuxia_content.fighters() for entrant in fight.setup.entrants)
        if fight_setup.humans == (fight.winner,) and shipped and not fight_setup.own and not fight.typed:
            app.store[PREFERENCES].change(lambda preferences: preferences.having_won(fight_setup.encounter_id))

    def again() -> None:
        app.back_to(before)
        _fight(app, fight_setup, menu, way_back, way_out)

    buttons = [
        Button("Fight again", again),
        Button(way_back, partial(app.back_to, before)),
        Button(way_out, partial(app.back_to, menu)),
    ]
    app.push(ArmedFightScene(app, fight_setup, fight, lambda screen: app.push(EndingScene(screen, buttons)), decided))
