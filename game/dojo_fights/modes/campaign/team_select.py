"""The five who set out, any of whom may give his place to a saved monk."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data.campaign_content import as_character, as_member
from dojo_fights.data.characters import Character
from dojo_fights.data.saved_monks import MONKS
from dojo_fights.data.wording import without_rule_numbers
from dojo_fights.modes.campaign.line_up import PLACES, LineUp, draw_carried_notes
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, DrawnMenu, draw_button
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import dim, panel
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.monk_card import draw_monk_card
from dojo_rules import HouseRule, RulesError
from dojo_rules.campaign import Enlist, Proceed
from dojo_rules.unarmed.arts import ARTS

_SET_OUT = pygame.Rect(230, 296, 180, 24)
_NOTES = pygame.Rect(4, 282, 632, 46)
_BOX = pygame.Rect(84, 26, 472, 304)
_LIST = pygame.Rect(_BOX.x + 10, _BOX.y + 34, 226, 260)
_ROW = 16


class TeamSelectScene(CampaignScene):
    menu: DrawnMenu

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run)
        self._line_up = self.animate(LineUp(self._five))
        hint = "Choose a monk to give his place to one of your own, from the Builder."
        spots = [Button("Replace", partial(self._offer, place), hint) for place in range(len(PLACES))]
        ready = "These five are your stable. Set out, or first swap in monks that you have built."
        self.menu = DrawnMenu(
            self.app.audio, [*spots, Button("Set out", partial(run.go, Proceed()), ready)], [*PLACES, _SET_OUT]
        )
        self.menu.focus = len(PLACES)

    @property
    def _five(self) -> list[Character]:
        return [as_character(member) for member in self.run.view.stable]

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_setting(surface, "Muster your five")
        self._line_up.draw(surface, self.age, self.menu.focus)
        draw_button(surface, _SET_OUT, "Set out", self.menu.focus == len(PLACES))
        self.draw_guide(surface, self.menu.hint)

    def _offer(self, place: int) -> None:
        starters = self.run.campaign.content.brotherhood(self.run.view.brotherhood).monks
        saved = [character for character in self.app.store[MONKS].reload() if not character.monk.special]
        taken = {(member.name, member.monk) for member in self.run.view.stable}
        free = [one for one in (*map(as_character, starters), *saved) if (one.name, one.monk) not in taken]
        if free:
            self.app.push(ReplacementScene(self.app, self._five[place], free, partial(self._enlist, place)))
        else:
            self.refuse("No saved monk can join. Make one in the Builder, with evade 5+; the campaign will wait.")

    def _enlist(self, place: int, character: Character) -> None:
        self.app.pop()
        try:
            self.run.decide(Enlist(place, as_member(character)))
        except RulesError as error:
            self.refuse(f"{without_rule_numbers(error)}.")
        else:
            self.app.audio.play("select")
            self._line_up.cast(self._five)


class TeamViewScene(CampaignScene):
    """The five as they are now, only to look at."""

    menu: DrawnMenu

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run)
        self.way_back = self.app.pop
        self._line_up = self.animate(LineUp([as_character(member) for member in run.view.stable]))
        self.menu = DrawnMenu(self.app.audio, [Button("", self.app.pop)] * len(PLACES), PLACES)

    def draw(self, surface: pygame.Surface) -> None:
        view = self.run.view
        self.draw_setting(surface, "Your five")
        self._line_up.draw(surface, self.age, self.menu.focus)
        draw_carried_notes(surface, view.stable[self.menu.focus].monk, view.rules, _NOTES)
        art = ARTS[view.stable[self.menu.focus].monk.art]
        advice = "Hold their builds against each rival's taste. You can train them in the next city."
        self.draw_guide(surface, f"{art.name}: {art.does}" if HouseRule.CHI in view.rules else advice)


class ReplacementScene(Scene):
    overlay = True

    def __init__(
        self, app: App, leaving: Character, candidates: Sequence[Character], enlist: Callable[[Character], object]
    ) -> None:
        super().__init__(app)
        self._leaving, self._candidates, self._enlist = leaving, candidates, enlist
        self.list = ScrollList(app.audio, _LIST, _ROW, len(candidates))

    def controls(self) -> list[Control]:
        pages = steering("Page", self._turn_page, HORIZONTAL) if self.list.count > _LIST.h // _ROW else []
        choices = [Control(Action.CONFIRM, "Enlist", self._choose), Control(Action.BACK, "Back", self.back)]
        return [*self.list.controls(), *pages, *choices]

    def hotspots(self) -> list[Hotspot]:
        return self.list.hotspots(self._choose)

    def draw(self, surface: pygame.Surface) -> None:
        dim(surface, 0.65)
        panel(surface, _BOX, lit=True)
        draw_text(surface, "WHO TAKES THE PLACE?", SCREEN.centerx, _BOX.y + 10, theme.TITLE, 0.5)
        for place, line in self.list.draw(surface):
            candidate = self._candidates[place]
            name = shorten(candidate.name, line.w - 10, theme.STRONG)
            used = draw_text(surface, name, line.x + 5, line.y + 4, theme.STRONG)
            epithet = shorten(candidate.epithet, line.w - used - 18, theme.MUTED)
            draw_text(surface, epithet, line.right - 5, line.y + 4, theme.MUTED, 1)
        x = _LIST.right + 12
        draw_monk_card(surface, self._candidates[self.list.focus], (x, _LIST.y), lit=True)
        draw_text(surface, "in place of", x + 107, _LIST.y + 127, theme.WARM, 0.5)
        draw_monk_card(surface, self._leaving, (x, _LIST.y + 138))

    def _turn_page(self, dx: int, _: int) -> None:
        self.list.focus_on(max(0, min(self.list.count - 1, self.list.focus + dx * (_LIST.h // _ROW))))

    def _choose(self) -> None:
        self._enlist(self._candidates[self.list.focus])
