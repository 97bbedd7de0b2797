"""The rules lab: two monks along the top whose every stat can be changed, and five pages that update at once."""

from dataclasses import replace
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import characters, wording
from dojo_fights.data.characters import Character
from dojo_fights.data.saved_monks import everyone
from dojo_fights.fights.unarmed.plates import draw_plate, draw_win_bar
from dojo_fights.fights.unarmed.reference.exhibits import STAT_WORDS
from dojo_fights.fights.unarmed.reference.screen import HowToPlayScene
from dojo_fights.modes.academy.lab.heat_page import HeatPage
from dojo_fights.modes.academy.lab.knobs import Knob, KnobPanel
from dojo_fights.modes.academy.lab.ring_page import RingPage
from dojo_fights.modes.academy.lab.speed_page import SpeedPage
from dojo_fights.modes.academy.lab.state import LabPage, LabState, cycle
from dojo_fights.modes.academy.lab.strike_page import StrikePage
from dojo_fights.modes.academy.lab.tally_page import TallyPage
from dojo_fights.modes.academy.menu_base import ARENA
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.text_entry import TextEntry
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.portraits import Mood
from dojo_rules import HouseRule, Matchup, Monk, RulesError, Side
from dojo_rules.unarmed.analysis import Axis, parse_sketch
from dojo_rules.unarmed.monk import POINTS, STAT_NAMES

_DEFAULT_MONKS = ("Li Shan", "Hei Xiong")
_PORTRAITS = {Side.A: pygame.Rect(4, 3, 40, 40), Side.B: pygame.Rect(596, 3, 40, 40)}
_FIRST_STATS = {Side.A: pygame.Rect(52, 20, 26, 20), Side.B: pygame.Rect(365, 20, 26, 20)}
_STAT_PITCH = 28
_BADGE = pygame.Rect(284, 3, 72, 40)
_TOOLBAR = pygame.Rect(0, 58, 640, 21)
_TAB_WIDTH = 60
_SURVIVOR = pygame.Rect(316, 61, 132, 15)
_SWITCHES = {
    HouseRule.GUARD: (
        pygame.Rect(451, 61, 93, 15),
        "the defender secretly guards one limb, and the other rolls more dice",
    ),
    HouseRule.SPEED_DEFENDS: (pygame.Rect(547, 61, 89, 15), "speed tiers change skill in defence as well"),
}
_STAT_HINTS = {
    "Sp": "who strikes first, and the tiers (U5-U10)",
    "Fsk": "to hit with the fist, and to block it (U12)",
    "Fstr": "to wound with the fist, against T (U13)",
    "Ksk": "to hit with the kick, and to block it (U12)",
    "Kstr": "to wound with the kick, against T (U13)",
    "T": "against both kinds of strength (U13)",
    "W": "the same for every monk (U3)",
    "Ev": "free. Any but the usual makes a monk special (U4)",
}
_COMPLAINT_SECONDS = 3


def open_lab(app: App, a: Monk | None = None, b: Monk | None = None) -> None:
    """A monk who is known by name appears as himself."""
    known = {character.name: character for character in everyone(app.store)}
    left, right = (
        _with_monk(known.get(monk.name, characters.named(default)), monk, unnamed)
        if monk
        else characters.named(default)
        for monk, default, unnamed in zip((a, b), _DEFAULT_MONKS, ("Monk A", "Monk B"), strict=True)
    )
    app.push(LabScene(app, LabState(left, right, Matchup(left.monk, right.monk))))


def _with_monk(character: Character, monk: Monk, unnamed: str) -> Character:
    return replace(character, monk=replace(monk, name=monk.name or unnamed))


def _objection(text: str) -> str | None:
    try:
        parse_sketch(text)
    except RulesError as error:
        return str(error)
    return None


class LabScene(Scene):
    music = "menu"

    def __init__(self, app: App, state: LabState) -> None:
        super().__init__(app)
        self.state = state
        self.pages: list[LabPage] = [
            kind(app, state) for kind in (StrikePage, SpeedPage, RingPage, TallyPage, HeatPage)
        ]
        self.page = self.pages[0]
        self.knob_panel = KnobPanel(app.audio, _FIRST_STATS[Side.A])
        self.complaint, self._complaint_until = "", 0.0
        self._everyone = everyone(app.store)
        self._shown_chance, self._backdrop = 0.5, app.screen.copy()
        self._study(state)

    def controls(self) -> list[Control]:
        self._fit_knobs()
        return [
            *self.knob_panel.controls(),
            *self.page.controls(),
            Control(Action.MORE, "Next page", self._next_page),
            Control(Action.HELP, "Rules", lambda: self.app.push(HowToPlayScene(self.app))),
            Control(Action.BACK, "Back", self.back),
        ]

    def hotspots(self) -> list[Hotspot]:
        return self.knob_panel.hotspots() + self.page.hotspots(self._set)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._shown_chance += (float(self._chance) - self._shown_chance) * min(1.0, 10 * seconds)
        self.page.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        if not self.page.draws_arena:
            surface.blit(self._backdrop)
            draw_win_bar(surface, self._chance, self._shown_chance)
        self.page.draw(surface)
        self._draw_badge(surface)
        surface.fill(theme.INK, _TOOLBAR)
        self._fit_knobs()
        self.knob_panel.draw(surface, self.age)
        self.page.draw_hint(
            surface, self.complaint if self.age < self._complaint_until else self.knob_panel.focused.hint
        )

    def _fit_knobs(self) -> None:
        self.knob_panel.fit([*self._knobs, *self.page.knobs()], self._first_knob)

    def _draw_badge(self, surface: pygame.Surface) -> None:
        over = [side for side in Side if self.state.matchup.monk(side).unspent < 0]
        panel(surface, _BADGE, theme.CRIMSON if over else theme.NIGHT, bool(over))
        if over:
            pointers = "◀" * (Side.A in over), "▶" * (Side.B in over)
            draw_text(surface, f" OVER {POINTS} ".join(pointers), _BADGE.centerx, _BADGE.y + 6, theme.HEADING, 0.5)
            draw_text(surface, "not legal in", _BADGE.centerx, _BADGE.y + 17, theme.WARM, 0.5)
            draw_text(surface, "a fight (U2)", _BADGE.centerx, _BADGE.y + 27, theme.WARM, 0.5)
        else:
            picture("menu_lab").draw(surface, (_BADGE.centerx, _BADGE.y + 14))
            draw_text(surface, "RULES LAB", _BADGE.centerx, _BADGE.y + 27, theme.HEADING, 0.5)
        for side in Side:
            if self.state.matchup.monk(side).special:
                caption(surface, "special", _PORTRAITS[side].centerx, _PORTRAITS[side].bottom - 10)

    def _study(self, state: LabState) -> None:
        self.state, self._chance, self._complaint_until = state, state.matchup.win_chance(Side.A), 0.0
        # Painted once: the pages hide nearly all of it, and the tally needs the time.
        draw_backdrop(self._backdrop, 0, place=ARENA)
        for side in Side:
            draw_plate(self._backdrop, state.setup, side, (0, 0), (), Mood.DETERMINED)
        self._show(self.page)

    def _set(self, matchup: Matchup) -> None:
        self._study(replace(self.state, matchup=matchup))

    def _show(self, page: LabPage) -> None:
        if page.state is not self.state:  # Pages out of view catch up only now.
            page.study(self.state)
        self.page = page
        self._first_knob = next((knob.rect for knob in page.knobs()), self._tab_rect(page))
        self._knobs = [*self._monk_knobs(Side.A), *self._monk_knobs(Side.B), *self._toolbar_knobs()]
        self._fit_knobs()

    def _next_page(self) -> None:
        self.app.audio.play("menu_move")
        self._show(cycle(self.pages, self.page, 1))
        self.knob_panel.jump_to(self._first_knob)

    def _monk_knobs(self, side: Side) -> list[Knob]:
        hint = "Bring in another monk, or type any stat line."
        knobs = [Knob(_PORTRAITS[side], hint, "", partial(self._swap, side), partial(self._type, side), "Type")]
        for place, stat in enumerate(STAT_NAMES):
            rect, hint = _FIRST_STATS[side].move(place * _STAT_PITCH, 0), f"{STAT_WORDS[stat]}: {_STAT_HINTS[stat]}"
            knobs.append(Knob(rect, hint, turn=partial(self._turn, Axis(side, stat))))
        return knobs

    def _tab_rect(self, page: LabPage) -> pygame.Rect:
        return pygame.Rect(4 + self.pages.index(page) * (_TAB_WIDTH + 1), 61, _TAB_WIDTH, 15)

    def _toolbar_knobs(self) -> list[Knob]:
        matchup = self.state.matchup
        knobs = [
            Knob(self._tab_rect(page), page.about, page.tab, run=partial(self._show, page), on=page is self.page)
            for page in self.pages
        ]
        survivor = self.state.names[matchup.survivor] if matchup.survivor else "none"
        hint = "Who won the last bout and stayed in the ring. At level speed he strikes first (U6)."
        knobs.append(Knob(_SURVIVOR, hint, f"Survivor: {survivor}", self._turn_survivor, on=bool(matchup.survivor)))
        for rule, (rect, effect) in _SWITCHES.items():
            on = rule in matchup.rules
            label, toggle = f"{'✓' if on else '✗'} {wording.RULE_NAMES[rule]}", partial(self._toggle, rule)
            knobs.append(Knob(rect, f"House rule: {effect}.", label, run=toggle, verb="Switch", on=on))
        return knobs

    def _turn(self, axis: Axis, step: int) -> None:
        try:
            self._set(axis.set_to(self.state.matchup, axis.value(self.state.matchup) + step))
        except RulesError as error:
            self.app.audio.play("menu_refuse")
            self.complaint, self._complaint_until = f"✗ {error}", self.age + _COMPLAINT_SECONDS

    def _turn_survivor(self, step: int) -> None:
        matchup = self.state.matchup
        self._set(replace(matchup, survivor=cycle((None, *Side), matchup.survivor, step)))

    def _toggle(self, rule: HouseRule) -> None:
        self._set(replace(self.state.matchup, rules={*self.state.matchup.rules} ^ {rule}))

    def _swap(self, side: Side, step: int) -> None:
        names, name = [character.name for character in self._everyone], self.state.matchup.monk(side).name
        place = (names.index(name) + step) % len(names) if name in names else 0
        self._study(self.state.with_character(side, self._everyone[place]))

    def _type(self, side: Side) -> None:
        character = self.state.a if side is Side.A else self.state.b

        def accept(text: str) -> None:
            self._study(self.state.with_character(side, _with_monk(character, parse_sketch(text), character.name)))

        line = str(self.state.matchup.monk(side))
        self.app.push(
            TextEntry(self.app, "Stat line", line, accept, objection=_objection, longest=80, keys=("0123456789/+",))
        )
