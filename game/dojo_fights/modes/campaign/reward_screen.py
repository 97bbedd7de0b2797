"""One reward for a won meet: a scroll, training moves, scouts, or one of the rival's monks."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.data.campaign_content import as_character
from dojo_fights.data.characters import Character
from dojo_fights.data.wording import counted
from dojo_fights.modes.campaign.learn_screen import LearnScene
from dojo_fights.modes.campaign.line_up import PLACES, LineUp, draw_carried_notes
from dojo_fights.modes.campaign.odds_table import gain_in_points
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, DrawnMenu
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.fitted_text import draw_fitted
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, row
from dojo_fights.ui.panels import badge, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.menu_actors import MenuActors
from dojo_fights.widgets.monk_tiles import TILE, draw_tile, stamp
from dojo_fights.widgets.scroll_icons import large_icon, what_it_does
from dojo_rules import RulesError
from dojo_rules.campaign import PLAYER, Decision, Recruit, Supply, Take
from dojo_rules.campaign.appraisal import ways_to_learn
from dojo_rules.unarmed.scrolls import SCROLLS

_CHOSEN = pygame.Rect((4, 283), TILE)
_NOTES = pygame.Rect(161, 282, 475, 46)
_ABOUT = pygame.Rect(6, 144, 628, 42)  # What the card in focus does.
_FEET_Y = 344
_WIDTH, _GAP = 206, 5


class RewardScene(CampaignScene):
    menu: DrawnMenu

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run)
        view, city = run.view, run.here.city
        self._supplies = (
            (
                "train",
                f"+{counted(city.training, 'move')}",
                f"Each shifts one point of one monk. You have {view.training}.",
            ),
            ("scout", f"+{counted(city.scouts, 'scout')}", f"Each shows one rival monk. You have {view.scouts}."),
            ("recruit", "Recruit", "A pupil of this school, in place of one of yours."),
        )
        self.scroll_cards = row(len(view.offers), SCREEN.centerx, 30, _WIDTH, 73, _GAP)
        self.supply_cards = row(len(self._supplies), SCREEN.centerx, 105, _WIDTH, 37, _GAP)
        hint = "Take one reward. Moves and scouts keep until you use them."
        scroll_hint = "Take one reward. A scroll stays with the monk who learns it, and he can carry two."
        spots = [
            *(Button("Who learns it?", partial(self._teach, id), scroll_hint) for id in view.offers),
            *(Button("Take", partial(_claim, run, Take(supply)), hint) for supply in Supply),
            Button(
                "See the pupils",
                lambda: self.app.push(RecruitScene(run)),
                "A recruit brings his scroll, if he has one.",
            ),
        ]
        self.menu = DrawnMenu(self.app.audio, spots, [*self.scroll_cards, *self.supply_cards])
        self._cards = CachedLayer(_ABOUT.unionall(self.menu.rects).inflate(2, 2))
        self._actors = self.animate(MenuActors())
        self._actors.cast({(box.centerx, _FEET_Y): m.look for box, m in zip(PLACES, view.stable, strict=True)})

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_setting(surface, "Your reward")
        self._actors.draw(surface)
        self._cards.draw(surface, (self.menu.focus, self.odds.progress), self._paint_cards)
        self.draw_guide(surface, self.menu.hint)

    def _paint_cards(self, surface: pygame.Surface) -> None:
        focus = self.menu.rects[self.menu.focus]
        for card in self.menu.rects:
            panel(surface, card, theme.CRIMSON if card is focus else theme.NIGHT, card is focus)
        for card, id in zip(self.scroll_cards, self.run.view.offers, strict=True):
            self._paint_scroll(surface, card, id, card is focus)
        for card, (icon, name, _) in zip(self.supply_cards, self._supplies, strict=True):
            picture(f"reward_{icon}").draw(surface, (card.x + 28, card.centery))
            style = theme.TITLE if card is focus else theme.SILVER_TITLE
            draw_text(surface, name.upper(), card.x + 56, card.centery - 7, style)
        view = self.run.view
        abouts = [*(what_it_does(id, view.rules) for id in view.offers), *(about for *_, about in self._supplies)]
        panel(surface, _ABOUT, theme.INDIGO, lit=True)
        draw_fitted(surface, abouts[self.menu.focus], _ABOUT.inflate(-16, -4), align=0.5, down=0.5)

    def _paint_scroll(self, surface: pygame.Surface, card: pygame.Rect, id: str, lit: bool) -> None:
        view = self.run.view
        draw_text(
            surface, SCROLLS[id].name.upper(), card.centerx, card.y + 6, theme.TITLE if lit else theme.SILVER_TITLE, 0.5
        )
        surface.blit(large_icon(id), card.move(5, 22))
        if id not in self.run.records.scrolls:
            badge(surface, pygame.Rect(card.x + 4, card.bottom - 16, 30, 12), "NEW", theme.JADE)
        foot = pygame.Rect(card.x + 57, card.y + 26, card.w - 62, 41)
        surface.fill(theme.INK, foot)
        lessons = [way for place, member in enumerate(view.stable) for way in ways_to_learn(id, place, member)]
        if best := self.odds.best(view, lessons):
            lesson, before, after = best
            text, style = gain_in_points(before, after)
            used = draw_text(surface, text, foot.x + 5, foot.y + 6, style)
            paragraph(surface, "more wins\nin 100 bouts", foot.x + used + 12, foot.y + 3, foot.w, theme.MUTED)
            name = shorten(f"Best for {view.stable[lesson.place].name}", foot.w - 10, theme.STRONG)
            draw_text(surface, name, foot.x + 5, foot.y + 29, theme.STRONG)
        else:
            draw_text(surface, "…", foot.centerx, foot.centery - 4, theme.QUIET_STRONG, 0.5)

    def _teach(self, scroll: str) -> None:
        self.app.push(LearnScene(self.run, scroll))


class RecruitScene(CampaignScene):
    """First the rival's five, to choose the `pupil` from, and then the player's."""

    menu: DrawnMenu

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run)
        foes = run.view.opponents
        self._pupils = [Character(foe.monk, foe.epithet, foe.look) for foe in foes if foe.monk]
        self._own_five = [as_character(member) for member in run.view.stable]
        self._line_up = self.animate(LineUp(self._pupils))
        self._choose_pupil(None)

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_setting(surface, "Who joins you?" if self.pupil is None else "Who goes home?")
        self._line_up.draw(surface, self.age, self.menu.focus)
        if self.pupil is not None:
            draw_tile(surface, _CHOSEN, self._pupils[self.pupil], lit=False)
            stamp(surface, _CHOSEN, "NEW", PLAYER)
        shown = (self._pupils if self.pupil is None else self._own_five)[self.menu.focus]
        notes = _NOTES.union(_CHOSEN) if self.pupil is None else _NOTES
        draw_carried_notes(surface, shown.monk, self.run.view.rules, notes)
        self.draw_guide(surface, self.menu.hint)

    def _choose_pupil(self, pupil: int | None) -> None:
        foes = self.run.view.opponents
        if pupil is not None and foes[pupil].captain:
            self.refuse("A captain does not leave his school.")
            return
        self.pupil = pupil
        self.way_back = self.app.pop if pupil is None else partial(self._choose_pupil, None)
        self._line_up.cast(self._pupils if pupil is None else self._own_five)
        act: Callable[[int], None]
        if pupil is None:
            label, act, hint = (
                "Recruit",
                self._choose_pupil,
                "Choose a pupil. Then choose whose place it is.",
            )
        else:
            label, act, hint = "Send home", self._swap, "Choose the monk who leaves your stable, for good."
        spots = [Button(label, partial(act, place), hint) for place in range(len(PLACES))]
        self.menu = DrawnMenu(self.app.audio, spots, PLACES)
        self.menu.focus = int(pupil is None and foes[0].captain)

    def _swap(self, place: int) -> None:
        assert self.pupil is not None
        try:
            self.run.decide(Recruit(self.pupil, place))
        except RulesError as error:
            self.refuse(f"{error}.")
        else:
            self.app.audio.play("select")
            self.app.pop()
            self.run.show()


def _claim(run: CampaignRun, reward: Decision) -> None:
    run.app.audio.play("select")
    run.go(reward)
