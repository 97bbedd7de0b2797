"""Spending a fighter's points on weapons, armour and kung fu. Every change is saved as it is made."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wuxia_content
from dojo_fights.data.wuxia_content import look_of
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.figures import armed_picture
from dojo_fights.fights.armed.hud.chi import draw_bead
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_fights.fights.armed.rules_screen import rules_control
from dojo_fights.fights.armed.show.actors import embody
from dojo_fights.modes.court.editor.gear_rows import toggled
from dojo_fights.modes.court.fighter_sheet import draw_chi, weapon_dice
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, column, row
from dojo_fights.ui.panels import caption, dim, panel, screen_title
from dojo_fights.ui.text import draw_text
from dojo_rules.wuxia import Fighter
from dojo_rules.wuxia.gear import Armour, KungFuStyle, Technique, TechniqueEffect, Weapon
from dojo_rules.wuxia.loadout import Loadout

Item = Weapon | Armour | Technique

_PURSE = pygame.Rect(6, 36, 186, 76)
_ABOUT = pygame.Rect(6, 312, 628, 35)
_GEAR_X, _ARTS_X, _WIDTH = 306, 527, 214
_FEET = (92, 260)
_SHORT = {
    TechniqueEffect.ATTACK: "attack",
    TechniqueEffect.DEFENCE: "defence",
    TechniqueEffect.DAMAGE: "damage",
    TechniqueEffect.IRON_SKIN: "bare block",
    TechniqueEffect.FREE_SPRINT: "free sprint",
    TechniqueEffect.EXTRA_ACTION: "extra action",
}


class LoadoutScene(MenuScene):
    music = "menu"
    back_label = "Done"

    def __init__(self, app: App, heroes: Sequence[Fighter]) -> None:
        """`heroes` are in their standard gear."""
        super().__init__(app)
        self._heroes = list(heroes)
        self._stage = self.animate(Stage(app.audio, arena(wuxia_content.encounters()[wuxia_content.DUEL].map)))
        self._stage.gloom = 0.5
        weapons = [weapon for weapon in wuxia_content.weapons().values() if weapon.price is not None]
        armour, arts = list(wuxia_content.armour().values()), list(wuxia_content.techniques().values())
        self._items: list[Item] = [*weapons, *armour, *arts]
        rects = [
            *column(len(weapons), _GEAR_X, 48, _WIDTH, 26, 1),
            *column(len(armour), _GEAR_X, 226, _WIDTH, 26, 1),
            *column(len(arts), _ARTS_X, 48, _WIDTH, 16, 1),
        ]
        buttons = [Button(item.name, partial(self._toggle, item), wording.gear(item)) for item in self._items]
        extras = [
            Button("Standard", self._restore, "Go back to this fighter's own gear."),
            Button("Done", self.back),
        ]
        self._extras = Menu(app.audio, extras, row(len(extras), _PURSE.centerx, 286, 90))
        self.menu = Menu(app.audio, [*buttons, *extras], [*rects, *self._extras.rects])
        self._refusal: tuple[int, str] | None = None  # The place that was refused, and why.
        self._sheet = pygame.Surface(SCREEN.size, pygame.SRCALPHA)
        self._painted: object = None
        self._dress()

    def controls(self) -> list[Control]:
        *choices, back = super().controls()
        turn = [Control(Action.MORE, "Next fighter", self._next_hero)] if len(self._heroes) > 1 else []
        return [*choices, *turn, rules_control(self.app), back]

    def draw(self, surface: pygame.Surface) -> None:
        self._stage.draw(surface)
        if (state := (self.fighter, self.menu.focus, self._refusal)) != self._painted:
            self._painted = state
            self._paint(self._sheet)
        surface.blit(self._sheet)

    def _paint(self, sheet: pygame.Surface) -> None:
        budget, loadout = wuxia_content.budget(), Loadout.of(self.fighter)
        sheet.fill((0, 0, 0, 0))
        screen_title(sheet, "LOADOUT")
        self._draw_purse(sheet, loadout.price, budget.points)
        for text, x, y in (
            (f"WEAPONS  {len(loadout.weapons)} OF {budget.weapons}", _GEAR_X, 36),
            ("ARMOUR", _GEAR_X, 214),
            (f"KUNG FU  {len(loadout.techniques)} OF {budget.techniques}", _ARTS_X, 36),
        ):
            caption(sheet, text, x, y, theme.HEADING)
        for place, (item, rect) in enumerate(zip(self._items, self.menu.rects, strict=False)):
            self._draw_item(sheet, item, rect, place == self.menu.focus)
        self._extras.focus = self.menu.focus - len(self._items)
        self._extras.draw(sheet)
        panel(sheet, _ABOUT)
        draw_text(sheet, self.menu.hint, _ABOUT.centerx, _ABOUT.y + 8, theme.WARM, 0.5)
        if self._refusal and self._refusal[0] == self.menu.focus:
            draw_text(sheet, f"✗ Not allowed: {self._refusal[1]}.", _ABOUT.centerx, _ABOUT.y + 20, theme.BAD, 0.5)
        else:
            draw_text(sheet, self._advice(), _ABOUT.centerx, _ABOUT.y + 20, theme.MUTED, 0.5)

    def _draw_purse(self, sheet: pygame.Surface, spent: int, points: int) -> None:
        panel(sheet, _PURSE, lit=True)
        draw_text(sheet, self.fighter.name.upper(), _PURSE.centerx, _PURSE.y + 8, theme.TITLE, 0.5)
        draw_chi(sheet, self.fighter, _PURSE.x + 30, _PURSE.y + 30)
        pitch = (_PURSE.w - 16) // points
        for point in range(points):
            pip = (_PURSE.centerx - pitch * points // 2 + pitch * point, _PURSE.y + 46, pitch - 1, 8)
            sheet.fill(theme.GOLD[3] if point < spent else "#443c5e", pip)
        draw_text(sheet, f"{spent} of {points} points spent", _PURSE.centerx, _PURSE.y + 60, theme.WARM, 0.5)

    def _draw_item(self, sheet: pygame.Surface, item: Item, rect: pygame.Rect, lit: bool) -> None:
        fighter = self.fighter
        owned = item in (*fighter.weapons, fighter.armour, *fighter.techniques)
        panel(sheet, rect, theme.CRIMSON if lit else theme.JADE if owned else theme.NIGHT, lit)
        name, small = theme.HEADING if lit else theme.STRONG, theme.WARM if lit or owned else theme.MUTED
        if isinstance(item, Technique):
            draw_bead(sheet, item.colour, (rect.x + 12, rect.centery))
            draw_text(sheet, item.name, rect.x + 22, rect.centery - 3, theme.OUTLINED)
            draw_text(sheet, f"{item.style} {_SHORT[item.effect]}", rect.right - 30, rect.centery - 3, small, 1)
        else:
            armed_picture(f"icon_{item.id}").draw(sheet, (rect.x + 17, rect.centery))
            draw_text(sheet, item.name.upper(), rect.x + 33, rect.y + 4, name)
            draw_text(sheet, self._figures(item), rect.x + 33, rect.y + 15, small)
        draw_text(sheet, str(item.price), rect.right - 7, rect.centery - 3, theme.HEADING, 1)
        if owned:
            draw_text(sheet, "✓", rect.right - 24, rect.centery - 3, theme.GOOD)
        elif not lit and self._with(item).problems(wuxia_content.budget()):
            dim(sheet, 0.4, rect)

    def _figures(self, item: Weapon | Armour) -> str:
        if isinstance(item, Armour):
            return f"stops {item.protection}" + (f", Dodge -{item.hindrance}" if item.hindrance else "")
        return f"{weapon_dice(self.fighter, item)} dice, Strike {item.strike:+}, damage {item.damage:+}"

    def _advice(self) -> str:
        item = self._items[self.menu.focus] if self.menu.focus < len(self._items) else None
        if isinstance(item, Weapon):
            grip = "both hands" if item.hands > 1 else "one hand"
            return f"Takes {grip}. The first weapon chosen starts drawn, and the second too if both can be held."
        if isinstance(item, Technique):
            arms = (*self.fighter.weapons, wuxia_content.numbers().hands)
            suited = [weapon.name for weapon in arms if item.style in weapon.attack_styles]
            if item.style is KungFuStyle.LIGHTFOOT:
                return "Footwork needs no weapon."
            return f"Suits: {', '.join(suited)}." if suited else "No weapon in this loadout takes this style."
        return "Whatever does not fit the loadout now is dimmed. The gold figure is its price."

    def _with(self, item: Item) -> Loadout:
        loadout = Loadout.of(self.fighter)
        if isinstance(item, Weapon):
            return replace(loadout, weapons=toggled(loadout.weapons, item))
        if isinstance(item, Technique):
            return replace(loadout, techniques=toggled(loadout.techniques, item))
        return replace(loadout, armour=None if item == loadout.armour else item)

    def _toggle(self, item: Item) -> None:
        loadout = self._with(item)
        if problems := loadout.problems(wuxia_content.budget()):
            self._refusal = self.menu.focus, problems[0]
            self.app.audio.play("menu_refuse")
        else:
            self._keep(loadout)

    def _restore(self) -> None:
        self._keep(Loadout.of(self._heroes[0]))

    def _keep(self, loadout: Loadout) -> None:
        hero = self._heroes[0]
        self.app.store[PREFERENCES].change(lambda preferences: preferences.with_loadout(hero, loadout))
        self._dress()

    def _next_hero(self) -> None:
        self.app.audio.play("select")
        self._heroes.append(self._heroes.pop(0))
        self._dress()

    def _dress(self) -> None:
        self.fighter: Fighter = self.app.store[PREFERENCES].value.armed(self._heroes[0])
        self._refusal = None
        actor = embody(self.fighter, look_of(self.fighter), _FEET, 1)
        actor.play("draw" if self.fighter.weapons else "ready")
        self._stage.actors = [actor]
