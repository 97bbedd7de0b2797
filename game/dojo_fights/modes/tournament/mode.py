"""The ways into a cup, and on from its end."""

from datetime import date
from functools import partial

from dojo_fights.app.app import App
from dojo_fights.competitions.tournament_run import SOLO_TOURNAMENT
from dojo_fights.data import cup_content, saved_monks
from dojo_fights.data.characters import Character
from dojo_fights.data.cup_content import NamedCup
from dojo_fights.modes.tournament.bracket_screen import CupScene
from dojo_fights.modes.tournament.champion_screen import ChampionScene
from dojo_fights.modes.tournament.entered_cup import EnteredCup
from dojo_fights.modes.tournament.knockout import start_knockout
from dojo_fights.modes.tournament.menu_screen import CupMenuScene
from dojo_fights.modes.tournament.saves import CUP, DAILY_CUP, SHELF, CupSlot
from dojo_fights.modes.tournament.shelf_screen import ShelfScene
from dojo_fights.modes.tournament.summary_screen import CupSummaryScene
from dojo_fights.modes.tournament.words import day_line, style_name
from dojo_fights.screens.ceremony_screen import CeremonyScene, Honours
from dojo_fights.screens.dialog import Dialog
from dojo_fights.screens.options import house_rule_switches
from dojo_fights.setup.monk_select import SelectScene
from dojo_fights.setup.seed_choice import seed_setting
from dojo_fights.setup.style_choice import is_arcade
from dojo_fights.setup.terms import Terms
from dojo_fights.system.input import clipboard
from dojo_fights.ui.menu import Button, Setting
from dojo_rules import HouseRule, Side
from dojo_rules.cups.cup import Contender, CupProgress, draw_cup


def start_tournament(app: App) -> None:
    app.push(Cups(app).menu)


def start_trophies(app: App) -> None:
    app.push(ShelfScene(app))


def today() -> date:
    return date.today()


class CupTerms(Terms):
    """A cup sets its own rivals, lengths and arenas, and the game rolls its dice."""

    def __init__(self, app: App) -> None:
        super().__init__(app, best_of=3, has_ai=False)

    def settings(self) -> list[Setting]:
        return [*house_rule_switches(self._app), seed_setting(self._app)]


class Cups:
    """Every screen of a cup stands on the `menu`."""

    def __init__(self, app: App) -> None:
        self._app = app
        others = [
            Button("Cup of the day", self._open_day, "One monk, one draw and the same dice for everyone.", "menu_dice"),
            Button("Trophy shelf", partial(start_trophies, app), "Cups by monk, and your best runs.", "menu_records"),
            Button("Plain knockout", partial(start_knockout, app), "Three matches, one life, no corner.", "menu_quick"),
        ]
        app.store[DAILY_CUP].reload()
        self.menu = CupMenuScene(app, self._choose, others, [DAILY_CUP, None, SOLO_TOURNAMENT])
        if app.store[SOLO_TOURNAMENT].reload() and not app.store[CUP].value:
            self.menu.menu.focus = len(self.menu.menu.items) - 1

    def _choose(self, named: NamedCup) -> None:
        app = self._app
        if (saved := app.store[CUP].reload()) is None:
            self._select(named)
            return
        afresh = "Start afresh" if saved.cup.id == named.cup.id else f"Give it up for the {named.name}"
        buttons = [
            Button("Continue", partial(self._resume, CUP), "Exactly where it was left."),
            Button(afresh, partial(self._select, named), "The saved one is kept until the new one begins."),
            Button("Back", app.pop),
        ]
        app.push(Dialog(app, cup_content.named(saved.cup.id).name, buttons, _under_way(saved), width=250))

    def _select(self, named: NamedCup) -> None:
        app = self._app

        def enter(character: Character) -> None:
            self._enter(named, cup_content.as_contender(character), welcomed=True)

        about = "Before each match you may move a few points to suit your rival. Your saved monk is not changed."
        app.back_to(self.menu)
        app.push(
            SelectScene(app, named.name, saved_monks.everyone(app.store), {Side.A: "YOU"}, enter, CupTerms(app), about)
        )

    def _enter(
        self, named: NamedCup, you: Contender, welcomed: bool, rules: tuple[HouseRule, ...] | None = None
    ) -> None:
        app = self._app
        rules = app.settings.rules if rules is None else rules
        self._begin(draw_cup(named.cup, you, cup_content.roster(), app.new_seed(), rules), welcomed)

    def _begin(self, progress: CupProgress, welcomed: bool) -> None:
        app = self._app
        app.store[DAILY_CUP if progress.day else CUP].reload()  # Another copy of the game may have played meanwhile.
        cup = self._open(progress)
        if welcomed:
            app.push(ChampionScene(app, cup, cup.title, cup.named.words.welcome, app.pop))

    def _resume(self, slot: CupSlot) -> None:
        self._app.back_to(self.menu)
        if progress := self._app.store[slot].reload():
            self._open(progress)

    def _open(self, progress: CupProgress) -> EnteredCup:
        app, cup = self._app, EnteredCup(self._app, progress)
        app.back_to(self.menu)
        cup.save(progress)
        if cup.run.over:
            self._finish(cup)
        else:
            app.push(CupScene(app, cup, self._finish))
        return cup

    def _open_day(self) -> None:
        app, arcade = self._app, is_arcade(self._app)
        progress, saved = cup_content.cup_of_the_day(today(), arcade), app.store[DAILY_CUP].reload()
        day, begin = str(progress.day), partial(self._begin, progress, welcomed=True)
        result = app.store[SHELF].reload().of_day(day, arcade)
        monk, terms = progress.entrants[progress.you].name, cup_content.named(progress.cup.id).name
        message = f"{day}, {style_name(arcade)}. Everyone plays {monk} today, on the terms of the {terms}."
        buttons = [Button("Enter the cup", begin, "Your first finished run is your result for the day.")]
        if result:
            message = day_line(day, result)
            buttons = [
                self._copy_button(message, "One line, to paste to a friend."),
                Button("Practise", begin, "The same dice. Your result stands."),
            ]
        if saved:
            # A run that counts is finished first: dropped for the other style, it could begin again with known dice.
            counts = saved.day == day and not app.store[SHELF].value.of_day(day, HouseRule.CHI in saved.rules)
            if counts and saved.rules != progress.rules:
                message = f"Finish today's {style_name(not arcade)} run first."
            hint = f"{saved.day}. {_under_way(saved)}"
            buttons = [Button("Continue", partial(self._resume, DAILY_CUP), hint), *([] if counts else buttons)]
        app.push(Dialog(app, "Cup of the day", [*buttons, Button("Back", app.pop)], message, width=270))

    def _copy_button(self, line: str, hint: str) -> Button:
        def copy() -> None:
            self._app.notices.add("Copied." if clipboard.copy(line) else "There is no clipboard here.", seconds=2)

        return Button("Copy result", copy, hint)

    def _finish(self, cup: EnteredCup) -> None:
        app, run = self._app, cup.run

        def summarise() -> None:
            app.back_to(self.menu)
            app.push(CupSummaryScene(app, cup, self._ways_on(cup)))

        if not run.won:
            summarise()
            return
        beaten = [match.rival for match in reversed(run.fought) if match.is_win]
        citation = f"Takes the {cup.named.name} from {run.cup.champion.name}"
        honours = Honours(run.you, citation, beaten, cup.named.home, cup.named.trophy)
        app.back_to(self.menu)
        app.push(CeremonyScene(app, honours, [Button("Continue", summarise)]))

    def _ways_on(self, cup: EnteredCup) -> list[Button]:
        app, run, named, cups = self._app, cup.run, cup.named, cup_content.shipped()
        progress = run.progress
        if progress.day:
            result = app.store[SHELF].value.of_day(progress.day, HouseRule.CHI in progress.rules)
            line = day_line(progress.day, result) if result else ""
            copy = [self._copy_button(line, line)] if line else []
            return [*copy, Button("Cups", app.pop)]
        buttons = [
            Button(
                "Play again", partial(self._enter, named, run.you, False, progress.rules), "The same monk, a new draw."
            ),
            Button("Another monk", partial(self._select, named), "Each has a place on the shelf."),
            Button("Trophy shelf", partial(start_trophies, app)),
        ]
        if run.won and named is not cups[-1]:
            following = cups[cups.index(named) + 1]
            enter = partial(self._enter, following, run.you, True, progress.rules)
            buttons.insert(0, Button(following.name, enter, f"The {following.name} is open. {following.about}"))
        return buttons


def _under_way(saved: CupProgress) -> str:
    style = style_name(HouseRule.CHI in saved.rules)
    return f"{saved.entrants[saved.you].name} is at match {len(saved.builds) + 1}, in {style}."
