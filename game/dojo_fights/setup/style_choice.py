"""Classic or Arcade: the first choice of every unarmed mode. It is kept in the settings, as the house rule `chi`."""

from typing import NamedTuple

import pygame

from dojo_fights.app.app import App
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Setting
from dojo_fights.ui.panels import diamond, panel
from dojo_fights.ui.prompts import draw_key, key_width
from dojo_fights.ui.text import Style, draw_text, shorten, text_width
from dojo_rules import HouseRule


class _Card(NamedTuple):
    name: str
    line: str
    fill: theme.Fill
    box: pygame.Rect


# By whether it is Arcade.
_CARDS = {
    False: _Card("Classic", "The rules as written: pick a limb and roll.", theme.JADE, pygame.Rect(220, 3, 204, 31)),
    True: _Card("Arcade", "Read his guard, earn chi, use your art.", theme.CRIMSON, pygame.Rect(428, 3, 204, 31)),
}
_UNCHOSEN = Style(theme.QUIET_STRONG.colours, bold=True, size=2)
_TITLE_WIDTH = 206


def is_arcade(app: App) -> bool:
    return HouseRule.CHI in app.settings.rules


def set_style(app: App, arcade: bool) -> None:
    others = {*app.settings.rules} - {HouseRule.CHI}
    app.change_settings(rules=tuple(sorted(others | {HouseRule.CHI} if arcade else others)))


def style_setting(app: App) -> Setting:
    """The same choice as a row of a menu, for a screen that has no room for the cards."""
    hint = "\n".join(f"{card.name}. {card.line}" for card in _CARDS.values())
    return Setting("Style", lambda: _CARDS[is_arcade(app)].name, lambda _: set_style(app, not is_arcade(app)), hint)


class StyleChoice:
    """Two cards along the top of a screen, down to y=34. The screen's title moves to their left."""

    def __init__(self, app: App) -> None:
        self._app = app

    def controls(self) -> list[Control]:
        return [Control(Action.KICK, "Style", lambda: self._choose(not is_arcade(self._app)))]

    def hotspots(self) -> list[Hotspot]:
        return [
            Hotspot(_CARDS[False].box, lambda: self._choose(False)),
            Hotspot(_CARDS[True].box, lambda: self._choose(True)),
        ]

    def draw(self, surface: pygame.Surface, title: str) -> None:
        fits = text_width(title.upper(), theme.TITLE) <= _TITLE_WIDTH
        style = theme.TITLE if fits else theme.HEADING
        draw_text(surface, shorten(title.upper(), _TITLE_WIDTH, style), 112, 11 if fits else 15, style, 0.5)
        keys = self._app.input
        for arcade, (name, line, fill, box) in _CARDS.items():
            chosen = arcade == is_arcade(self._app)
            panel(surface, box, fill if chosen else theme.NIGHT, chosen)
            diamond(surface, (box.x + 13, box.y + 11), chosen)
            draw_text(surface, name.upper(), box.x + 24, box.y + 4, theme.TITLE if chosen else _UNCHOSEN)
            draw_text(surface, line, box.x + 8, box.y + 20, theme.WARM if chosen else theme.MUTED)
            if not chosen:
                key = shorten(keys.name_of(Action.KICK), 60, theme.BODY)
                draw_key(surface, key, box.right - 7 - key_width(key), box.y + 6, keys.on_pad(None))

    def _choose(self, arcade: bool) -> None:
        self._app.audio.play("menu_confirm")
        set_style(self._app, arcade)
