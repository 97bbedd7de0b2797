"""Going on with a saved campaign, or choosing the terms of a new one."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wording
from dojo_fights.data.campaign_content import as_character, new_campaign, shipped
from dojo_fights.data.wording import counted
from dojo_fights.modes.campaign.line_up import LineUp
from dojo_fights.modes.campaign.saves import CAMPAIGN, saved_campaign
from dojo_fights.modes.campaign.screen_base import GUIDE_Y, preload_sprites
from dojo_fights.modes.campaign.status_bar import draw_status
from dojo_fights.modes.campaign.story_screen import story_picture
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import MenuScene, ask
from dojo_fights.screens.options import house_rule_switches
from dojo_fights.setup.seed_choice import seed_setting
from dojo_fights.setup.style_choice import StyleChoice
from dojo_fights.setup.terms import Dial
from dojo_fights.system.input.actions import Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, Setting, column, row
from dojo_fights.ui.panels import caption, dim, panel, two_tone
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.menu_actors import MenuActors
from dojo_rules.campaign import Brotherhood, Campaign
from dojo_rules.unarmed.ai import Difficulty

TITLE = "The Three Brothers"
CARDS = row(3, SCREEN.centerx, 38, 204, 146)
_CROPS = {"wang": (138, 56), "taj": (96, 26), "kung": (104, 56)}  # Where each brother is in his picture.
_MONK_PLACES = ((92, 330), (548, 330))
_RULES_HINT = "Scrolls bend a rule for one monk, and each city has a rule of its own. As written has neither."
_RIVALS = {
    Difficulty.EASY: "Rivals train and choose at random.",
    Difficulty.NORMAL: "Rivals train and choose sensibly.",
    Difficulty.HARD: "Rivals train and choose by the exact odds.",
}


class CampaignSetupScene(MenuScene):
    music = "menu"

    def __init__(self, app: App, play: Callable[[Campaign], object]) -> None:
        super().__init__(app)
        self._play, self._brotherhoods = play, shipped().brotherhoods
        self._brotherhood = Dial(self._brotherhoods, self._brotherhoods[0])
        self._difficulty = Dial(list(Difficulty), Difficulty.NORMAL)
        self._style, self._as_written = StyleChoice(app), Dial((False, True), False)
        self._actors = MenuActors()
        preload_sprites(
            member for brotherhood in self._brotherhoods for member in brotherhood.monks[: len(_MONK_PLACES)]
        )
        brotherhood_hint = (
            "Your brotherhood gives you your first five monks, your ending, and two scrolls that only it is offered."
        )
        items: list[Button | Setting] = [
            self._brotherhood.setting("Brotherhood", brotherhood_hint, lambda brotherhood: brotherhood.id.title()),
            self._difficulty.setting("Difficulty", "", str.title),
            self._as_written.setting(
                "Rules", _RULES_HINT, lambda as_written: "As written" if as_written else "Scrolls"
            ),
            *house_rule_switches(app),
            seed_setting(app),
            Button("Begin", self._ask, "Lead five monks to the summit: about half an hour, saved as you go."),
        ]
        self.menu = Menu(app.audio, items, column(len(items), SCREEN.centerx, 188, 250, 18, 2))

    def controls(self) -> list[Control]:
        return [*self._style.controls(), *super().controls()]

    def hotspots(self) -> list[Hotspot]:
        cards = [
            Hotspot(card, partial(self._join, brotherhood))
            for card, brotherhood in zip(CARDS, self._brotherhoods, strict=True)
        ]
        return super().hotspots() + cards + self._style.hotspots()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        monks = self._brotherhood.value.monks
        self._actors.cast({place: member.look for place, member in zip(_MONK_PLACES, monks, strict=False)})
        self._actors.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age)
        self._style.draw(surface, "Three Brothers")
        for card, brotherhood in zip(CARDS, self._brotherhoods, strict=True):
            _draw_brotherhood(surface, card, brotherhood, brotherhood is self._brotherhood.value)
        self._actors.draw(surface)
        self.menu.draw(surface)
        difficulty = self._difficulty.value
        rivals = f"{_RIVALS[difficulty]} The dice are the same. Score x{shipped().terms.multipliers[difficulty]}."
        caption(surface, self.menu.hint or rivals, SCREEN.centerx, GUIDE_Y)

    def _join(self, brotherhood: Brotherhood) -> None:
        self.app.audio.play("select")
        self._brotherhood.value = brotherhood

    def _ask(self) -> None:
        if self.app.store[CAMPAIGN].reload():
            warning = "Your saved campaign will be lost. Its belts, arenas, looks and scrolls are kept."
            ask(self.app, "Start again?", warning, "Replace it", self._begin)
        else:
            self._begin()

    def _begin(self) -> None:
        brotherhood, app = self._brotherhood.value.id, self.app
        self._play(
            new_campaign(
                brotherhood, self._difficulty.value, app.new_seed(), app.settings.rules, self._as_written.value
            )
        )


def _draw_brotherhood(surface: pygame.Surface, card: pygame.Rect, brotherhood: Brotherhood, chosen: bool) -> None:
    panel(surface, card, lit=chosen)
    window = pygame.Rect(card.x + 3, card.y + 3, card.w - 6, 109)
    surface.blit(story_picture(brotherhood.id), window, (_CROPS[brotherhood.id], window.size))
    foot = pygame.Rect(window.x, window.bottom + 1, window.w, 30)
    two_tone(surface, foot, theme.BROTHERHOODS[brotherhood.id] if chosen else theme.NIGHT)
    picture(f"crest_{brotherhood.id}").draw(surface, (window.x + 16, window.y + 16))
    draw_text(surface, brotherhood.name.upper(), foot.centerx, foot.y + 5, theme.STRONG, 0.5)
    draw_text(surface, brotherhood.motto, foot.centerx, foot.y + 18, theme.WARM if chosen else theme.MUTED, 0.5)
    dim(surface, 0 if chosen else 0.55, window)


class ContinueScene(MenuScene):
    music = "menu"

    def __init__(self, app: App, saved: Campaign, play: Callable[[Campaign], object]) -> None:
        super().__init__(app)
        self._view, self._summary = saved.view(), saved.summary()
        self._line_up = self.animate(LineUp([as_character(member) for member in self._view.stable]))
        buttons = [
            Button("Continue", partial(self._resume, play), "Go on from exactly where you stopped."),
            Button(
                "New campaign",
                lambda: app.push(CampaignSetupScene(app, play)),
                "You are asked before this one is lost.",
            ),
        ]
        self.menu = Menu(app.audio, buttons, row(len(buttons), SCREEN.centerx, 306, 150))

    def _resume(self, play: Callable[[Campaign], object]) -> None:
        """Another copy of the game may have played on, or finished it, since this screen opened."""
        if latest := saved_campaign(self.app.store):
            play(latest)
        else:
            self.app.replace(CampaignSetupScene(self.app, play))

    def draw(self, surface: pygame.Surface) -> None:
        view = self._view
        city = (view.here or view.map[0]).city
        draw_backdrop(surface, self.age, place=city.arena)
        draw_status(surface, city.name, view, self._summary)
        self._line_up.draw(surface, self.age)
        facts = [f"Order of {view.brotherhood.title()}", view.difficulty.title(), *wording.rule_names(view.rules)]
        facts += ["As written"] * view.as_written
        won = f"{counted(self._summary.wins, 'meet')} won"
        caption(surface, "  ·  ".join((*facts, won)), SCREEN.centerx, 289, theme.HEADING)
        self.menu.draw(surface)
        caption(surface, self.menu.hint, SCREEN.centerx, GUIDE_Y)
