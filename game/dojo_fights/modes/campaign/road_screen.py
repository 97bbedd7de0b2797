"""A stranger on the road: his offers, and what comes of the one that is taken."""

from dataclasses import replace
from functools import partial

import pygame

from dojo_fights.data.wording import counted
from dojo_fights.modes.campaign.dialogue_base import DialogueScene
from dojo_fights.modes.campaign.learn_screen import LearnScene
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, DrawnMenu
from dojo_fights.modes.campaign.team_select import TeamViewScene
from dojo_fights.modes.campaign.trade_words import TradeLine, trade_lines
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.fitted_text import draw_fitted, fitting_style, text_height
from dojo_fights.ui.menu import Button, row
from dojo_fights.ui.panels import dim, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import Mood
from dojo_fights.widgets.scroll_icons import large_icon, what_it_does
from dojo_rules.campaign import Accept, Proceed, RoadView
from dojo_rules.campaign.road_events import Offer
from dojo_rules.unarmed.scrolls import SCROLLS

_NOTE = pygame.Rect(4, 226, 444, 58)  # What the scroll or rule on offer does.
_GAIN, _PRICE = ("#a8f0a0",), ("#ffb09c",)  # Light enough for the card in focus.
_TUMBLE_SECONDS = 0.9


class RoadScene(DialogueScene):
    def __init__(self, run: CampaignRun) -> None:
        event = _road(run).event
        super().__init__(run, event, f"On the road to {run.here.city.name}", event.arena, self._walk_on)
        self.cards = row(len(event.offers), SCREEN.centerx, 30, 636 // len(event.offers) - 4, 85, 4)
        self._lines = [self._lines_of(offer) for offer in event.offers]
        self._lands_at: float | None = None  # While a wager's die is in the air.
        self.line_up(run.view.stable, "stand")
        if _road(run).stop.chosen is None:
            spots = [Button(offer.label, partial(self._accept, number)) for number, offer in enumerate(event.offers)]
            self.menu = DrawnMenu(self.app.audio, spots, self.cards)
            self.say([event.text], Mood.DETERMINED)
        else:
            self._reply()

    def choices(self) -> list[Control]:
        if self.menu:
            five = Control(Action.HELP, "Your five", lambda: self.app.push(TeamViewScene(self.run)))
            return [*CampaignScene.choices(self), five]
        return [] if self._lands_at else super().choices()

    def targets(self) -> list[Hotspot]:
        return CampaignScene.targets(self) if self.menu or self._lands_at else super().targets()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._lands_at and self.age >= self._lands_at:
            self._lands_at = None
            self.app.audio.play("die_land")
            self.app.audio.play("die_pass" if _road(self.run).wager_won else "die_fail")
            self._reply()

    def draw(self, surface: pygame.Surface) -> None:
        road = _road(self.run)
        focus = self.menu.focus if self.menu else road.stop.chosen or 0
        self.draw_dialogue(surface, "On the road", self._guidance(focus), not (self.menu or self._lands_at))
        for number, box in enumerate(self.cards):
            if self.menu or number == focus:
                self._draw_offer(surface, number, box, number == focus)
        if scroll := self._named_scroll(focus):
            self._draw_note(surface, scroll)
        if (wager := road.event.offers[focus].wager) and road.stop.die:
            self._draw_die(surface, self.cards[0 if focus else 1], road.stop.die, wager.target)

    def _draw_offer(self, surface: pygame.Surface, number: int, box: pygame.Rect, lit: bool) -> None:
        road = _road(self.run)
        panel(surface, box, theme.INDIGO if lit else theme.NIGHT, lit)
        style = theme.TITLE if lit else theme.SILVER_TITLE
        label = shorten(road.event.offers[number].label.upper(), box.w - 8, style)
        draw_text(surface, label, box.centerx, box.y + 7, style, 0.5)
        lines, room = self._lines[number], pygame.Rect(box.x + 6, box.y + 26, box.w - 12, box.h - 29)
        style = fitting_style(["\n".join(line.words for line in lines)], room.size)
        for words, good, _ in lines:
            draw_fitted(surface, words, room, replace(style, colours=_GAIN if good else _PRICE), 0.5)
            room.y += text_height(words, room.w, style)
        if not lines:
            draw_fitted(
                surface, "Nothing gained,\nnothing lost.", room, replace(style, colours=theme.MUTED.colours), 0.5
            )
        if self.menu and road.obstacles[number]:
            dim(surface, 0.55, box)
            picture("lock").draw(surface, box.move(-14, -14).bottomright)

    def _draw_note(self, surface: pygame.Surface, scroll: str) -> None:
        panel(surface, _NOTE, theme.INDIGO)
        surface.blit(large_icon(scroll), _NOTE.move(5, 5))
        words = f"{SCROLLS[scroll].name}: {what_it_does(scroll, self.run.view.rules)}"
        draw_fitted(surface, words, pygame.Rect(_NOTE.x + 59, _NOTE.y + 2, _NOTE.w - 64, _NOTE.h - 4), down=0.5)

    def _draw_die(self, surface: pygame.Surface, box: pygame.Rect, face: int, target: int) -> None:
        panel(surface, box, lit=True)
        centre, x = (box.x + 40, box.centery), box.x + 80
        draw_text(surface, f"NEED {target}+", x, box.y + 22, theme.TITLE)
        if self._lands_at:
            picture("die_large_tumble").loop(surface, centre, self.age)
        else:
            picture("die_large").draw(surface, centre, face - 1)
            draw_text(surface, "YOU WIN" if _road(self.run).wager_won else "YOU LOSE", x, box.y + 45, theme.LARGE)

    def _lines_of(self, offer: Offer) -> list[TradeLine]:
        stop, view, wager = _road(self.run).stop, self.run.view, offer.wager
        prizes = trade_lines(wager.prize, stop, view) if wager else []
        staked = [line._replace(words=f"Roll {wager.target}+: {line.words}") for line in prizes if wager]
        return trade_lines(offer.trade, stop, view) + staked

    def _named_scroll(self, focus: int) -> str | None:
        return next((line.scroll for line in reversed(self._lines[focus]) if line.scroll), None)

    def _guidance(self, focus: int) -> str:
        if self.menu and (why := _road(self.run).obstacles[focus]):
            return f"You cannot: {why}."
        if not self.menu:
            return ""
        city = self.run.here.city
        facts = [f"Ahead: {self.run.here.master.name}."]
        facts += [f"The rival will train {counted(city.rival_moves, 'point')}."] * bool(city.rival_moves)
        facts += [f"The local rule is {SCROLLS[city.local_rule].name}."] if city.local_rule else []
        return " ".join(facts)

    def _accept(self, number: int) -> None:
        if why := _road(self.run).obstacles[number]:
            self.refuse(f"{why}.")
            return
        before = self.run.view, self.run.summary
        self.run.decide(Accept(number))
        self.menu = None
        if _road(self.run).stop.die:
            self.status = before  # The bar must not give the die away.
            self._lands_at = self.age + _TUMBLE_SECONDS
            self.app.audio.play("dice_roll")
        else:
            self._reply()

    def _reply(self) -> None:
        road, self.status = _road(self.run), None
        offer = road.event.offers[road.stop.chosen or 0]
        if offer.wager and road.wager_won:
            self.say([offer.wager.won], Mood.DETERMINED)
        else:
            self.say([offer.reply], Mood.TRIUMPHANT)

    def _walk_on(self) -> None:
        if gift := _road(self.run).gift:
            self.app.push(LearnScene(self.run, gift, may_leave=True))
        else:
            self.run.go(Proceed())


def _road(run: CampaignRun) -> RoadView:
    assert run.view.road
    return run.view.road
