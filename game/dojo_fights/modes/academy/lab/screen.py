"""The rules lab: two monks along the top whose every stat can be changed, and five pages that update at once."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import characters, wording
from dojo_fights.data.characters import Character
from dojo_fights.data.saved_monks import everyone
from dojo_fights.fights.unarmed.reference.exhibits import STAT_WORDS
from dojo_fights.fights.unarmed.reference.screen import HowToPlayScene
from dojo_fights.modes.academy.content import LabTab
from dojo_fights.modes.academy.lab import monk_bar
from dojo_fights.modes.academy.lab.heat_page import HeatPage
from dojo_fights.modes.academy.lab.knobs import Knob, KnobPanel
from dojo_fights.modes.academy.lab.ring_page import RingPage
from dojo_fights.modes.academy.lab.speed_page import SpeedPage
from dojo_fights.modes.academy.lab.state import LabPage, LabState, cycle
from dojo_fights.modes.academy.lab.strike_page import StrikePage
from dojo_fights.modes.academy.lab.tally_page import TallyPage
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.teacher_menu import ARENA
from dojo_fights.screens.text_entry import TextEntry
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import caption
from dojo_fights.ui.text import shorten
from dojo_rules import HouseRule, Matchup, Monk, RulesError, Side
from dojo_rules.unarmed.analysis import Axis, parse_sketch
from dojo_rules.unarmed.arts import ARTS, PLAIN_ART
from dojo_rules.unarmed.chi import MOST_CHI, STARTING_CHI, BoutState
from dojo_rules.unarmed.monk import STAT_NAMES
from dojo_rules.unarmed.notation import share_code

_DEFAULT_MONKS = ("Li Shan", "Hei Xiong")
_TOOLBAR_Y, _TAB_WIDTH = 65, 60
_SURVIVOR = pygame.Rect(316, _TOOLBAR_Y, 132, 15)
_SWITCHES = {
    HouseRule.GUARD: (451, 93, "the defender secretly guards one limb, and the other rolls more dice"),
    HouseRule.SPEED_DEFENDS: (547, 89, "speed tiers change skill in defence as well"),
}
_STYLE_HINT = "Classic: the rules as written. Arcade: both choose on every strike, and a good read earns chi."
_STAT_HINTS = {
    "Sp": "who strikes first, and the tiers",
    "Fsk": "to hit with the fist, and to block it",
    "Fstr": "to wound with the fist, against T",
    "Ksk": "to hit with the kick, and to block it",
    "Kstr": "to wound with the kick, against T",
    "T": "against both kinds of strength",
    "W": "the same for every monk",
    "Ev": "free. Any but the usual makes a monk special",
}
_COMPLAINT_SECONDS = 3


def open_lab(app: App, a: Monk | None = None, b: Monk | None = None) -> None:
    """A monk who is known by name appears as himself. It opens in the style last played."""
    style = {HouseRule.CHI} & {*app.settings.rules}
    known = {character.name: character for character in everyone(app.store)}
    left, right = (
        _with_monk(known.get(monk.name, characters.named(default)), monk, unnamed)
        if monk
        else characters.named(default)
        for monk, default, unnamed in zip((a, b), _DEFAULT_MONKS, ("Monk A", "Monk B"), strict=True)
    )
    app.push(LabScene(app, LabState(left, right, Matchup(left.monk, right.monk, style))))


def _with_monk(character: Character, monk: Monk, unnamed: str) -> Character:
    return replace(character, monk=replace(monk, name=monk.name or unnamed))


def _objection(text: str) -> str | None:
    try:
        parse_sketch(text)
    except RulesError as error:
        return wording.without_rule_numbers(error)
    return None


class LabScene(Scene):
    music = "menu"

    def __init__(self, app: App, state: LabState) -> None:
        super().__init__(app)
        self.state = state
        self.ring_page = RingPage(app, state)
        self.pages: list[LabPage] = [
            StrikePage(app, state),
            SpeedPage(app, state),
            self.ring_page,
            TallyPage(app, state),
            HeatPage(app, state),
        ]
        self.page = self.pages[0]
        self.knob_panel = KnobPanel(app.audio, monk_bar.STYLE)
        self.complaint, self._complaint_until = "", 0.0
        self._everyone = everyone(app.store)
        self._shown_chance, self._backdrop = 0.5, app.screen.copy()
        draw_backdrop(self._backdrop, 0, place=ARENA)  # Once: the pages hide nearly all of it.
        self._monks, self._changes = CachedLayer(monk_bar.AREA), 0
        self._study(state)

    @property
    def chance(self) -> Fraction:
        now = self.page.chance()
        return self._chance if now is None else now

    def open_page(self, tab: LabTab) -> None:
        self._show(self.pages[list(LabTab).index(tab)])
        self.knob_panel.jump_to(self._first_knob)

    def controls(self) -> list[Control]:
        self._fit_knobs()
        return [
            *self.knob_panel.controls(),
            *self.page.controls(),
            Control(Action.MORE, "Next page", self._next_page),
            Control(
                Action.HELP,
                "Rules",
                lambda: self.app.push(HowToPlayScene(self.app, self.state.matchup, self.state.setup)),
            ),
            Control(Action.BACK, "Back", self.back),
        ]

    def hotspots(self) -> list[Hotspot]:
        return self.knob_panel.hotspots() + self.page.hotspots(self._set)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.page.update(seconds)
        self._shown_chance += (float(self.chance) - self._shown_chance) * min(1.0, 10 * seconds)

    def draw(self, surface: pygame.Surface) -> None:
        if not self.page.draws_arena:
            surface.blit(self._backdrop)
        self.page.draw(surface)
        self._monks.draw(surface, self._changes, self._paint)
        monk_bar.draw_chance(surface, self.chance, self._shown_chance)
        self._fit_knobs()
        self.knob_panel.draw(surface, self.age)
        hint = self.complaint if self.age < self._complaint_until else self.knob_panel.focused.hint
        caption(surface, shorten(hint, SCREEN.w - 14, theme.WARM), SCREEN.centerx, 338)

    def _fit_knobs(self) -> None:
        self.knob_panel.fit([*self._knobs, *self.page.knobs()], self._first_knob)

    def _paint(self, surface: pygame.Surface) -> None:
        monk_bar.paint_monks(surface, self.state)

    def _study(self, state: LabState) -> None:
        self.state, self._complaint_until = state, 0.0
        self._chance = state.matchup.win_chance(Side.A, state=state.chi)
        self._changes += 1
        self._show(self.page)

    def _set(self, matchup: Matchup) -> None:
        self._study(replace(self.state, matchup=matchup))

    def _show(self, page: LabPage) -> None:
        if page.state is not self.state:  # Pages out of view catch up only now.
            page.study(self.state)
        self.page = page
        self._first_knob = next((knob.rect for knob in page.knobs()), self._tab_rect(page))
        style = Knob(monk_bar.STYLE, _STYLE_HINT, turn=self._turn_style)
        self._knobs = [style, *self._monk_knobs(Side.A), *self._monk_knobs(Side.B), *self._toolbar_knobs()]
        self._fit_knobs()

    def _next_page(self) -> None:
        self.app.audio.play("menu_move")
        self._show(cycle(self.pages, self.page, 1))
        self.knob_panel.jump_to(self._first_knob)

    def _monk_knobs(self, side: Side) -> list[Knob]:
        hint, arcade = "Bring in another monk, or type any stat line.", self.state.matchup.has_chi
        knobs = [Knob(monk_bar.PORTRAITS[side], hint, "", partial(self._swap, side), partial(self._type, side), "Type")]
        for stat in STAT_NAMES:
            rect, hint = monk_bar.column_rect(side, stat, arcade), f"{STAT_WORDS[stat]}: {_STAT_HINTS[stat]}"
            knobs.append(Knob(rect, hint, turn=partial(self._turn, Axis(side, stat))))
        if arcade:
            art, rect = self.state.matchup.art(side), monk_bar.column_rect(side, monk_bar.CHI, arcade)
            hint = f"Chi: what he starts with, on every page. In a fight it is {STARTING_CHI}."
            knobs.append(Knob(rect, hint, turn=partial(self._turn_chi, side)))
            name = art.name.removeprefix("The ")
            knobs.append(Knob(monk_bar.art_rect(side), f"His art: {art.does}", name, partial(self._turn_art, side)))
        return knobs

    def _tab_rect(self, page: LabPage) -> pygame.Rect:
        return pygame.Rect(4 + self.pages.index(page) * (_TAB_WIDTH + 1), _TOOLBAR_Y, _TAB_WIDTH, 15)

    def _toolbar_knobs(self) -> list[Knob]:
        matchup = self.state.matchup
        knobs = [
            Knob(self._tab_rect(page), page.about, page.tab, run=partial(self._show, page), on=page is self.page)
            for page in self.pages
        ]
        survivor = self.state.names[matchup.survivor] if matchup.survivor else "none"
        hint = "Who won the last bout and stayed in the ring. At level speed he strikes first."
        knobs.append(Knob(_SURVIVOR, hint, f"Survivor: {survivor}", self._turn_survivor, on=bool(matchup.survivor)))
        for rule, (x, width, effect) in _SWITCHES.items():
            rect = pygame.Rect(x, _TOOLBAR_Y, width, 15)
            on = rule in matchup.rules
            label, toggle = f"{'✓' if on else '✗'} {wording.RULE_NAMES[rule]}", partial(self._toggle, rule)
            knobs.append(Knob(rect, f"House rule: {effect}.", label, run=toggle, verb="Switch", on=on))
        return knobs

    def _turn(self, axis: Axis, step: int) -> None:
        try:
            self._set(axis.set_to(self.state.matchup, axis.value(self.state.matchup) + step))
        except RulesError as error:
            self._complain(wording.without_rule_numbers(error))

    def _complain(self, why: str) -> None:
        self.app.audio.play("menu_refuse")
        self.complaint, self._complaint_until = f"✗ {why}", self.age + _COMPLAINT_SECONDS

    def _turn_chi(self, side: Side, step: int) -> None:
        if 0 <= self.state.chi_of(side) + step <= MOST_CHI:
            self._study(replace(self.state, chi=(self.state.chi or BoutState()).gaining(side, step)))
        else:
            self._complain(f"A monk holds from 0 to {MOST_CHI} chi")

    def _turn_art(self, side: Side, step: int) -> None:
        matchup = self.state.matchup
        monk = replace(matchup.monk(side), art=cycle(list(ARTS), matchup.monk(side).art, step))
        self._set(replace(matchup, a=monk) if side is Side.A else replace(matchup, b=monk))

    def _turn_style(self, _: int) -> None:
        matchup, arcade = self.state.matchup, {HouseRule.CHI, HouseRule.GUARD}
        self._set(replace(matchup, rules={*matchup.rules} - arcade if matchup.has_chi else {*matchup.rules, *arcade}))

    def _turn_survivor(self, step: int) -> None:
        matchup = self.state.matchup
        self._set(replace(matchup, survivor=cycle((None, *Side), matchup.survivor, step)))

    def _toggle(self, rule: HouseRule) -> None:
        if rule is HouseRule.GUARD and self.state.matchup.has_chi:
            self._complain("Arcade always has the guard")
            return
        self._set(replace(self.state.matchup, rules={*self.state.matchup.rules} ^ {rule}))

    def _swap(self, side: Side, step: int) -> None:
        names, name = [character.name for character in self._everyone], self.state.matchup.monk(side).name
        place = (names.index(name) + step) % len(names) if name in names else 0
        self._study(self.state.with_character(side, self._everyone[place]))

    def _type(self, side: Side) -> None:
        character = self.state.a if side is Side.A else self.state.b

        def accept(text: str) -> None:
            monk = parse_sketch(text)
            if not self.state.matchup.has_chi and monk.art == PLAIN_ART:  # The line on offer left his art out.
                monk = replace(monk, art=self.state.matchup.monk(side).art)
            self._study(self.state.with_character(side, _with_monk(character, monk, character.name)))

        line = (share_code if self.state.matchup.has_chi else str)(self.state.matchup.monk(side))
        self.app.push(
            TextEntry(self.app, "Stat line", line, accept, objection=_objection, longest=80, keys=("0123456789/+",))
        )
