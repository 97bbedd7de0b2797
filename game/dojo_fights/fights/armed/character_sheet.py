"""A fighter's whole sheet: chi, skills, gear and kung fu, and how each pool of dice is made up."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.figures import armed_picture
from dojo_fights.fights.armed.hud.chi import TONES, draw_aura, draw_bead
from dojo_fights.fights.armed.hud.dice import draw_small
from dojo_fights.fights.armed.hud.hud import ArmedHud
from dojo_fights.fights.armed.hud.plates import condition, draw_face
from dojo_fights.system.input.actions import HORIZONTAL, VERTICAL, Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import dim, panel, paragraph, two_tone
from dojo_fights.ui.text import Style, draw_text, shorten, wrap
from dojo_fights.widgets.portraits import LARGE, Mood, framed_portrait
from dojo_rules import Side
from dojo_rules.look import Look
from dojo_rules.wuxia import Fighter, checks
from dojo_rules.wuxia.checks import PoolCheck
from dojo_rules.wuxia.gear import Armour, Weapon
from dojo_rules.wuxia.setup import Entrant, Numbers
from dojo_rules.wuxia.snapshot import FighterState, Snapshot
from dojo_rules.wuxia.traits import Colour, Skill

SHEET_BOX = pygame.Rect(4, 44, 632, 300)
_TOP = SHEET_BOX.y + 32
_BODY = pygame.Rect(12, _TOP, 116, 262)
_SKILLS = pygame.Rect(138, _TOP, 204, 262)
_GEAR = pygame.Rect(354, _TOP, 274, 262)
_GEAR_ROWS = _GEAR.h // theme.LINE
_INDENT = 28

_Row = tuple[str, Style, Weapon | Armour | Colour | None]  # With the picture that stands in its margin.


def draw_character_sheet(
    surface: pygame.Surface,
    fighter: Fighter,
    look: Look,
    state: FighterState | None = None,
    numbers: Numbers | None = None,
    scroll: int = 0,
) -> None:
    """Without a `state`, he is as he would enter a fight. `scroll` skips rows of his gear."""
    one = state or FighterState.entering(0, Entrant(fighter, Side.A, 0))
    panel(surface, SHEET_BOX, lit=True)
    strip = pygame.Rect(SHEET_BOX.x + 3, SHEET_BOX.y + 3, SHEET_BOX.w - 6, 20)
    two_tone(surface, strip, theme.SIDES[one.side])
    used = draw_text(surface, fighter.name.upper(), strip.x + 6, strip.y + 3, theme.LARGE) + 16
    standing = f"{fighter.role.title()}, rank {fighter.rank}"
    room = strip.w - used - draw_text(surface, standing, strip.right - 6, strip.y + 7, theme.STRONG, 1) - 14
    draw_text(surface, shorten(fighter.epithet, room, theme.OUTLINED), strip.x + used, strip.y + 7, theme.OUTLINED)
    for column in (_SKILLS, _GEAR):
        surface.fill(theme.GOLD[1], (column.x - 6, column.y, 1, column.h))
    _draw_body(surface, one, look)
    _draw_skills(surface, one)
    _draw_gear(surface, gear_rows(one, numbers or wuxia_content.numbers()), scroll)


def _draw_body(surface: pygame.Surface, one: FighterState, look: Look) -> None:
    x, y = _BODY.x, _BODY.y + LARGE + 12
    framed_portrait(surface, look, (x + 14, _BODY.y), LARGE, Mood.DETERMINED if one.fighting else Mood.BEATEN)
    for label, figure in (("Health", one.fighter.health), ("Damage", one.damage)):
        draw_text(surface, label, x, y + 4, theme.BODY)
        draw_text(surface, str(figure), _BODY.right, y, theme.TITLE, 1)
        y += 19
    y = paragraph(surface, condition(one), x, y, _BODY.w, theme.BAD if one.damage else theme.GOOD) + 6
    draw_text(surface, "Aura" if one.fighter.aura else "No Aura", x, y, theme.BODY)
    draw_aura(surface, one.aura, one.fighter.aura, _BODY.right + 5 - 10 * one.fighter.aura, y + 4)
    draw_text(surface, f"River of {one.river_size}" if one.river_size else "No River", x, y + 15, theme.BODY)
    draw_small(surface, one.river, _BODY.right + 2 - 12 * len(one.river), y + 18)
    rule = "A pool is the skill and any specialty, with one more die if the attribute is at least as high."
    paragraph(surface, rule, x, _BODY.bottom - 5 * theme.LINE, _BODY.w, theme.MUTED)


def _draw_skills(surface: pygame.Surface, one: FighterState) -> None:
    x, y = _SKILLS.x, _SKILLS.y + 3
    for colour in Colour:
        stopped, rating = colour in one.stopped, one.fighter.attributes[colour]
        draw_bead(surface, colour, (x + 6, y + 3), stopped)
        draw_text(surface, f"{colour.attribute.upper()} {rating}", x + 17, y, Style(TONES[colour][:0:-1], bold=True))
        chi = f"{colour} {'stopped,' if stopped else 'chi'} {one.chi[colour]} of {one.fighter.chi[colour]}"
        draw_text(surface, chi, _SKILLS.right, y, theme.BAD if stopped else theme.WARM, 1)
        y += 15
        for skill in (skill for skill in Skill if skill.colour is colour):
            draw_text(surface, skill.title(), x + 17, y, theme.BODY)
            draw_text(surface, make_up(one.fighter, skill), x + 78, y, theme.MUTED)
            draw_text(surface, wording.dice_count(one.fighter.pool(skill)), _SKILLS.right, y, theme.STRONG, 1)
            y += 13
        y += 9


def make_up(fighter: Fighter, skill: Skill, weapon: Weapon | None = None) -> str:
    """As in "3 + 1 specialty + 1 Speed"."""
    rating, specialty, attribute = fighter.pool_parts(skill, weapon)
    return f"{rating}{f' + {specialty} specialty' * bool(specialty)}{f' + 1 {skill.colour.attribute}' * attribute}"


def gear_rows(one: FighterState, numbers: Numbers) -> list[_Row]:
    """Wrapped to their column."""
    return [
        (line, style, picture if place == 0 else None)
        for text, style, picture in _gear(one, numbers)
        for place, line in enumerate(wrap(text, _GEAR.w - _INDENT, style))
    ]


def _gear(one: FighterState, numbers: Numbers) -> Iterator[_Row]:
    fighter = one.fighter

    def made(check: PoolCheck) -> str:
        assert check.skill
        return f"{check.skill.title()} {make_up(fighter, check.skill, check.weapon)}"

    for weapon in dict.fromkeys((*fighter.weapons, *checks.in_hand(one, numbers))):
        attack, stowed = checks.attack(one, weapon, numbers), not weapon.bare and weapon not in one.drawn
        yield f"{weapon.name.upper()}{' (put away)' * stowed}", theme.HEADING, weapon
        yield f"{made(attack)} = {wording.pool(attack)}", theme.WARM, None
        yield wording.gear(weapon).replace(f"Strike {weapon.strike:+}, ", ""), theme.MUTED, None
    if fighter.armour:
        yield fighter.armour.name.upper(), theme.HEADING, fighter.armour
        yield wording.gear(fighter.armour), theme.MUTED, None
    for technique in fighter.techniques:
        yield technique.name.upper(), theme.STRONG, technique.colour
        yield wording.gear(technique), theme.MUTED, None


def _draw_gear(surface: pygame.Surface, rows: Sequence[_Row], scroll: int) -> None:
    for place, (text, style, picture) in enumerate(rows[scroll : scroll + _GEAR_ROWS]):
        y = _GEAR.y + 3 + theme.LINE * place
        draw_text(surface, text, _GEAR.x + _INDENT, y, style)
        if isinstance(picture, Colour):
            draw_bead(surface, picture, (_GEAR.x + 12, y + 3))
        elif picture:
            armed_picture(f"icon_{picture.id}").draw(surface, (_GEAR.x + 12, min(y + 9, _GEAR.bottom - 10)))
    for mark, y, more in (("▲", _GEAR.y, scroll), ("▼", _GEAR.bottom - 7, rows[scroll + _GEAR_ROWS :])):
        if more:
            draw_text(surface, mark, _GEAR.right, y, theme.HEADING, 1)


class SheetScene(Scene):
    """Everyone's sheet as it stands `now`, opened at that of `who`."""

    def __init__(
        self, app: App, now: Snapshot, looks: Sequence[Look], who: int, numbers: Numbers | None = None
    ) -> None:
        super().__init__(app)
        self._now, self._looks, self._numbers = now, looks, numbers or wuxia_content.numbers()
        self._tabs = row(len(looks), SCREEN.centerx, 7, 34, 32, 4)
        self._layer = CachedLayer()
        self._turn_to(who)

    def controls(self) -> list[Control]:
        return [
            *steering("Fighter", lambda dx, _: self._pick((self.who + dx) % len(self._tabs)), HORIZONTAL),
            *(steering("Scroll", self._scroll, VERTICAL) if self._last_scroll else []),
            Control(Action.BACK, "Close", self.back),
            Control(Action.SHEET, "", self.back),
        ]

    def hotspots(self) -> list[Hotspot]:
        return [Hotspot(tab, partial(self._pick, who)) for who, tab in enumerate(self._tabs)]

    def draw(self, surface: pygame.Surface) -> None:
        self._layer.draw(surface, (self.who, self.scroll), self._paint)

    def _paint(self, surface: pygame.Surface) -> None:
        surface.fill(theme.INK)
        for one, look, tab in zip(self._now.fighters, self._looks, self._tabs, strict=True):
            surface.fill(theme.GOLD[4] if one.who == self.who else theme.INK, tab.inflate(4, 4))
            surface.fill(theme.SIDES[one.side][1], tab)
            draw_face(surface, look, tab.inflate(-4, -4), Mood.DETERMINED if one.fighting else Mood.BEATEN)
            dim(surface, 0.45 * (one.who != self.who), tab)
        one = self._now.fighters[self.who]
        draw_character_sheet(surface, one.fighter, self._looks[self.who], one, self._numbers, self.scroll)

    def _pick(self, who: int) -> None:
        self.app.audio.play("menu_move")
        self._turn_to(who)

    def _turn_to(self, who: int) -> None:
        self.who, self.scroll = who, 0
        self._last_scroll = max(0, len(gear_rows(self._now.fighters[who], self._numbers)) - _GEAR_ROWS)

    def _scroll(self, _: int, dy: int) -> None:
        self.scroll = max(0, min(self._last_scroll, self.scroll + 4 * dy))


def open_sheet(app: App, hud: ArmedHud, who: int | None = None) -> None:
    """As far as the fight has been shown; by default for whoever is acting."""
    app.audio.play("menu_confirm")
    who = (hud.now.acting or 0) if who is None else who
    app.push(SheetScene(app, hud.now, hud.fight_setup.looks, who, hud.fight_setup.setup.numbers))
