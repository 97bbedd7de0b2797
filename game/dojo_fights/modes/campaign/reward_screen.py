"""One reward for a won meet: training moves, scouts, or one of the rival's monks."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.data.campaign_content import as_character
from dojo_fights.data.characters import Character
from dojo_fights.data.wording import counted
from dojo_fights.modes.campaign.line_up import PLACES, LineUp
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, DrawnMenu, bob
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, row
from dojo_fights.ui.panels import caption, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.menu_actors import MenuActors
from dojo_fights.widgets.monk_tiles import TILE, draw_tile
from dojo_rules import RulesError
from dojo_rules.campaign import Decision, Recruit, Supply, Take

_CARDS = row(3, SCREEN.centerx, 38, 196, 156, gap=10)
_CHOSEN = pygame.Rect((0, 280), TILE).move_to(centerx=SCREEN.centerx)


class RewardScene(CampaignScene):
    menu: DrawnMenu

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run)
        view, city = run.view, run.here.city
        self._cards = (
            (
                "train",
                f"+{counted(city.training, 'move')}",
                "Each shifts one point of one monk, for good.",
                f"You have {view.training}",
            ),
            (
                "scout",
                f"+{counted(city.scouts, 'scout')}",
                "Each shows the build of one rival monk, with your odds.",
                f"You have {view.scouts}",
            ),
            (
                "recruit",
                "Recruit",
                "One of the rival's five joins, in place of one of yours.",
                "Look before you decide",
            ),
        )
        self._icons = [pygame.transform.scale_by(picture(f"reward_{card[0]}").frames[0], 2) for card in self._cards]
        hint = "Take one reward. Moves and scouts keep until you use them."
        spots = [Button("Take", partial(_claim, run, Take(supply)), hint) for supply in Supply]
        spots.append(Button("See the five", lambda: self.app.push(RecruitScene(run)), hint))
        self.menu = DrawnMenu(self.app.audio, spots, _CARDS)
        self._actors = self.animate(MenuActors())
        self._actors.cast({(box.centerx, 326): m.look for box, m in zip(PLACES, view.stable, strict=True)})

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_setting(surface, "Your reward")
        self._actors.draw(surface)
        for place, (card, icon, (_, name, about, held)) in enumerate(
            zip(_CARDS, self._icons, self._cards, strict=True)
        ):
            lit = place == self.menu.focus
            panel(surface, card, theme.CRIMSON if lit else theme.NIGHT, lit)
            pygame.draw.circle(surface, theme.GOLD[2] if lit else "#3c2c4c", (card.centerx, card.y + 48), 42)
            pygame.draw.circle(surface, theme.INK, (card.centerx, card.y + 48), 40)
            surface.blit(icon, icon.get_rect(center=(card.centerx, card.y + 48 - lit * bob(self.age))))
            draw_text(surface, name.upper(), card.centerx, card.y + 96, theme.TITLE if lit else theme.SILVER_TITLE, 0.5)
            paragraph(surface, about, card.x + 24, card.y + 116, card.w - 48, theme.BODY, 0.5)
            draw_text(surface, held, card.centerx, card.bottom - 14, theme.WARM, 0.5)
        self.draw_guide(surface, self.menu.hint)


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
            caption(surface, "Joining you", _CHOSEN.x - 12, _CHOSEN.centery - 4, theme.HEADING, 1)
        self.draw_guide(surface, self.menu.hint)

    def _choose_pupil(self, pupil: int | None) -> None:
        self.pupil = pupil
        self.way_back = self.app.pop if pupil is None else partial(self._choose_pupil, None)
        self._line_up.cast(self._pupils if pupil is None else self._own_five)
        act: Callable[[int], None]
        if pupil is None:
            label, act, hint = (
                "Recruit",
                self._choose_pupil,
                "Choose one of the rival's five. Then choose whose place it is.",
            )
        else:
            label, act, hint = "Send home", self._swap, "Choose the monk who leaves your stable, for good."
        spots = [Button(label, partial(act, place), hint) for place in range(len(PLACES))]
        self.menu = DrawnMenu(self.app.audio, spots, PLACES)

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
