"""The map: choosing a road, and walking it."""

from functools import partial

import pygame

from dojo_fights.data.wording import counted
from dojo_fights.modes.campaign import roads
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, bob
from dojo_fights.modes.campaign.status_bar import draw_status
from dojo_fights.modes.campaign.team_select import TeamViewScene
from dojo_fights.system.input.actions import Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.fitted_text import draw_fitted, fitting_style, text_height
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import arrow, caption, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style, draw_text, shorten, text_width
from dojo_fights.widgets.portraits import LARGE, Mood, framed_portrait
from dojo_fights.widgets.scroll_icons import draw_tokens, large_icon, what_it_does
from dojo_rules.campaign import Stop, Travel
from dojo_rules.unarmed.scrolls import SCROLLS

_CARD = pygame.Rect(362, 250, 274, 97)
_PORTRAIT = pygame.Rect(552, 166, 84, 84)
_RULE = pygame.Rect(4, 31, 224, 112)  # At its tallest.
_PRIZE = Style(theme.GOOD.colours, size=2)
_STRANGER_AT = 0.5
_GUIDE_X = 183
_WALK_SECONDS, _STEP_SECONDS = 1.6, 0.26
_MOST_DANGER = 3


def city_rect(stop: Stop) -> pygame.Rect:
    return pygame.Rect(stop.city.x - 30, stop.city.y - 34, 60, 56)


def _draw_stranger(surface: pygame.Surface, at: roads.Point) -> None:
    for radius, colour in ((10, theme.INK), (9, theme.GOLD[3]), (8, theme.INDIGO[1])):
        pygame.draw.circle(surface, colour, at, radius)
    draw_text(surface, "?", at[0], at[1] - 7, theme.TITLE, 0.5)


class MapScene(CampaignScene):
    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run)
        self._view, self._summary = run.view, run.summary  # As they were before the road was taken.
        content = run.campaign.content
        self._map_picture = roads.paint_map(
            content, [content.city(meet.city) for meet in self._view.history if meet.won]
        )
        self._ahead = sorted((stop for stop in self._view.map if stop.open or stop.barred), key=lambda s: s.city.y)
        self.focus = next(stop for stop in self._ahead if stop.open)
        self._cards = CachedLayer(_CARD.unionall([_RULE, _PORTRAIT]).inflate(2, 2))
        self._walked: float | None = None  # The share of the road, once one is taken.

    def choices(self) -> list[Control]:
        if self._walked is not None:
            return [Control(Action.CONFIRM, "Arrive", self.run.show)]
        others = any(stop is not self.focus for stop in self._ahead)
        turns = steering("Road", lambda dx, dy: self._step(self._ahead, dx + dy)) if others else []
        look = Control(Action.MORE, "Other cities", partial(self._step, list(self._view.map), 1))
        five = Control(Action.HELP, "Your five", lambda: self.app.push(TeamViewScene(self.run)))
        return [*turns, Control(Action.CONFIRM, "Travel", self._travel), look, five]

    def targets(self) -> list[Hotspot]:
        if self._walked is not None:
            return [Hotspot(SCREEN, self.run.show)]
        cities = [Hotspot(city_rect(stop), self._travel, partial(self._point, stop)) for stop in self._view.map]
        return [Hotspot(_CARD, self._travel), Hotspot(_PORTRAIT, self._travel), *cities]

    def update(self, seconds: float) -> None:
        if self._walked is not None:
            self._walked = min(1.0, self._walked + seconds * self.app.pace / _WALK_SECONDS)
            if self.age % _STEP_SECONDS + seconds >= _STEP_SECONDS:
                self.app.audio.play("step")
            if self._walked == 1:
                self.run.show()
        super().update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._map_picture)
        goal = self.focus.city
        for stop in self._ahead:
            if stop.origin and stop.open:
                roads.draw_open_road(surface, stop.origin, stop.city, self.age, stop is self.focus)
                if stop.eventful:
                    _draw_stranger(surface, roads.along(stop.origin, stop.city, _STRANGER_AT))
        for stop in self._view.map:
            self._draw_name(surface, stop)
        picture("map_marker").loop(surface, self._flag_foot(), self.age)
        draw_status(surface, f"To {goal.name}" if self.focus.open else goal.name, self._view, self._summary)
        self._cards.draw(surface, self.focus, self._paint_cards)
        if self._walked is None:
            arrow(surface, (goal.x, max(38, goal.y - 38) + bob(self.age)), (0, 1))
        self.draw_guide(surface, self._guidance(), _GUIDE_X)

    def _flag_foot(self) -> roads.Point:
        here, walked = self._view.here, self._walked or 0.0
        if here:
            start = self.focus.origin if self.focus.origin and self.focus.open else here.city
            return roads.along(start, self.focus.city, walked * (_STRANGER_AT if self.run.view.road else 1))
        x, y = roads.road_end(self._view.map[0].city)
        return round(x - 48 * (1 - walked)), y

    def _draw_name(self, surface: pygame.Surface, stop: Stop) -> None:
        city = stop.city
        style = theme.HEADING if stop is self.focus else theme.STRONG if stop.open else theme.MUTED
        half = text_width(city.name, style) // 2
        x, y = min(max(city.x, half + 20), SCREEN.w - half - 8), city.y + 12
        if y < _RULE.bottom:
            x = max(x, _RULE.right + half + 22)
        caption(surface, city.name, x, y, style)
        if stop.won:
            picture("star").draw(surface, (x - half - 11, y + 3), 1)
        elif city.toll > len(self._view.seals):
            pygame.draw.circle(surface, theme.INK, (x - half - 10, y + 4), 7)
            picture("lock").draw(surface, (x - half - 10, y + 3))
        if city.local_rule and stop.open:
            draw_tokens(surface, [city.local_rule], x - half - 20, y - 4)
        if city.seal and not stop.won:
            picture(f"crest_{city.seal}").draw(surface, (city.x + 34, city.y - 22))

    def _paint_cards(self, surface: pygame.Surface) -> None:
        self._draw_card(surface)
        if rule := self.focus.city.local_rule:
            does, words = what_it_does(rule, self._view.rules), pygame.Rect(_RULE.x + 7, _RULE.y + 54, _RULE.w - 12, 54)
            style = fitting_style([does], words.size)
            panel(surface, _RULE.move_to(height=58 + text_height(does, words.w, style)), lit=self.focus.open)
            surface.blit(large_icon(rule), _RULE.move(5, 4))
            x = _RULE.x + 57
            draw_text(surface, f"Rule of {self.focus.city.name}", x, _RULE.y + 14, theme.MUTED)
            draw_text(surface, SCROLLS[rule].name.upper(), x, _RULE.y + 27, theme.TITLE)
            draw_fitted(surface, does, words, style)

    def _draw_card(self, surface: pygame.Surface) -> None:
        city, master = self.focus.city, self.focus.master
        mood = Mood.BEATEN if self.focus.won else Mood.DETERMINED
        framed_portrait(surface, master.look, _PORTRAIT.topleft, LARGE, mood, True, self.focus.open)
        if scrolls := city.captain_scrolls + city.pupil_scrolls:
            caption(surface, counted(scrolls, "scroll"), _PORTRAIT.centerx, _PORTRAIT.bottom - 14, theme.STRONG)
        panel(surface, _CARD, lit=self.focus.open)
        x, width = _CARD.x + 7, _CARD.w - 12
        draw_text(surface, shorten(master.name.upper(), width - 46, theme.TITLE), x, _CARD.y + 5, theme.TITLE)
        draw_text(surface, "Danger", _CARD.right - 25, _CARD.y + 3, theme.MUTED, 0.5)
        for level in range(_MOST_DANGER):
            picture("star").draw(surface, (_CARD.right - 38 + 13 * level, _CARD.y + 17), int(level < city.danger))
        draw_fitted(surface, f"Taste: {master.taste}", pygame.Rect(x, _CARD.y + 22, width, 54), down=0.5)
        prize = f"{counted(city.training, 'move')} or {counted(city.scouts, 'scout')}"
        prize = f"{'Seal +' if city.seal else 'Win'} {prize}" if city.roads else "Win the father's seat"
        line = pygame.Rect(x, _CARD.bottom - 21, width, 18)
        draw_fitted(surface, prize, line, fitting_style([prize], line.size, _PRIZE), down=0.5)

    def _guidance(self) -> str:
        if self._walked is not None:
            return self.focus.city.about
        if not self.focus.open:
            return self._why_not()
        if self.focus.eventful:
            return "A stranger waits on this road, with a trade to offer."
        toll = max(stop.city.toll for stop in self._view.map)
        if len(self._view.seals) < toll:
            return f"Head for the halls: it takes {counted(toll, 'seal')} to go on to the mountain."
        return "A third seal is worth points, but risks a life." if self.focus.city.seal else "On to the summit."

    def _why_not(self) -> str:
        city = self.focus.city
        if self.focus.won:
            return f"You have won {city.name}."
        if city.toll > len(self._view.seals):
            return f"{city.name} opens to {counted(city.toll, 'seal')}, and you hold {len(self._view.seals)}."
        return f"No road leads to {city.name} from here."

    def _step(self, among: list[Stop], by: int) -> None:
        self._point(among[(among.index(self.focus) + by) % len(among) if self.focus in among else 0])

    def _point(self, stop: Stop) -> None:
        if stop is not self.focus:
            self.focus = stop
            self.app.audio.play("menu_move")

    def _travel(self) -> None:
        if not self.focus.open:
            self.refuse(self._why_not())
            return
        self.app.audio.play("advance")
        self.run.decide(Travel(self.focus.city.id))
        self._walked = 0.0
