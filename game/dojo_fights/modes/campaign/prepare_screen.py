"""Before a meet: scouting, the way to training, and picking three."""

from functools import partial

import pygame

from dojo_fights.data import wording
from dojo_fights.data.campaign_content import as_character
from dojo_fights.data.wording import counted
from dojo_fights.fights.unarmed.reference.screen import HowToPlayScene
from dojo_fights.modes.campaign.briefing_screen import MeetBriefingScene
from dojo_fights.modes.campaign.odds_table import COLUMNS, ROWS, TABLE, draw_chance, draw_opponent, head
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import CampaignScene, DrawnMenu, bob, draw_button
from dojo_fights.modes.campaign.training_screen import TrainingScene
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.ui import theme
from dojo_fights.ui.fitted_text import draw_fitted
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import arrow, dim, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.monk_tiles import draw_tile, stamp
from dojo_fights.widgets.portraits import SMALL, framed_portrait
from dojo_fights.widgets.scroll_icons import draw_tokens, what_it_does
from dojo_fights.widgets.stat_signs import draw_legend
from dojo_rules import HouseRule
from dojo_rules.campaign import PLAYER, Field, Odds, Scout, average
from dojo_rules.campaign.content import STABLE, TEAM
from dojo_rules.unarmed.scrolls import SCROLLS

TRAIN = [pygame.Rect(box.right + 2, box.y, 45, box.h) for box in ROWS]
FIGHT = pygame.Rect(4, 328, 200, 18)
_MASTER = pygame.Rect(4, 31, 200, 70)
_GUIDE_X = 421
_ORDER = ("LEAD", "2ND", "3RD")
_REVEAL_SECONDS = 0.5


class PrepareScene(CampaignScene):
    menu: DrawnMenu

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run)
        self.team: list[int] = []
        self._table = CachedLayer(TABLE.inflate(2, 2))
        self._scouted: tuple[int, float] | None = None  # Who, and when.
        self.menu = DrawnMenu(self.app.audio, self._spots(), [*ROWS, *TRAIN, *COLUMNS, FIGHT])
        if run.here is run.view.map[-1]:
            self.music = "final"

    def choices(self) -> list[Control]:
        rules = Control(Action.HELP, "Rules", lambda: self.app.push(HowToPlayScene(self.app)))
        view = self.run.view
        label = "Scrolls" if not view.as_written else "Habit" if HouseRule.CHI in view.rules else None
        briefing = [Control(Action.MORE, label, lambda: self.app.push(MeetBriefingScene(self.run)))] if label else []
        return [*super().choices(), *briefing, rules]

    def draw(self, surface: pygame.Surface) -> None:
        view, focus = self.run.view, self.menu.rects[self.menu.focus]
        self.draw_setting(surface, self.run.here.city.name)
        self._table.draw(surface, (view, self.menu.focus, tuple(self.team), self.odds.progress), self._paint_table)
        self._draw_reveal(surface)
        missing = TEAM - len(self.team)
        draw_button(
            surface, FIGHT, f"Pick {missing} more" if missing else "Start the meet", focus is FIGHT, not missing
        )
        if focus in COLUMNS:
            arrow(surface, (focus.centerx, focus.y + 1 + bob(self.age)), (0, 1))
        else:
            arrow(surface, (focus.x + 3 + bob(self.age), focus.centery), (1, 0))
        self.draw_guide(surface, self.menu.hint, _GUIDE_X)

    def _paint_table(self, surface: pygame.Surface) -> None:
        view, focus = self.run.view, self.menu.rects[self.menu.focus]
        surface.fill(theme.INK, TABLE)
        self._draw_master(surface)
        rows = [self.odds.row(view.pairings(member.monk)) for member in view.stable]
        for theirs, opponent in enumerate(view.opponents):
            draw_opponent(surface, theirs, opponent, focus is COLUMNS[theirs], view.scouts > 0)
            for mine, odds in enumerate(rows):
                lit = focus in (ROWS[mine], TRAIN[mine], COLUMNS[theirs])
                draw_chance(
                    surface, mine, theirs, odds[theirs] or ("…" if opponent.monk else "?"), lit, mine in self.team
                )
        for mine in range(STABLE):
            self._draw_monk(surface, mine, focus, rows[mine])

    def _draw_master(self, surface: pygame.Surface) -> None:
        view, master, box = self.run.view, self.run.here.master, _MASTER
        panel(surface, box)
        if view.local_rule:
            draw_tokens(surface, [view.local_rule], box.x + 4, box.y + 3)
            used = draw_text(surface, SCROLLS[view.local_rule].name.upper(), box.x + 23, box.y + 7, theme.HEADING)
            draw_text(surface, "the local rule", box.x + used + 29, box.y + 7, theme.MUTED)
            does = what_it_does(view.local_rule, view.rules)
            draw_fitted(surface, does, pygame.Rect(box.x + 6, box.y + 20, box.w - 12, 22), down=0.5)
        else:
            framed_portrait(surface, master.look, (box.x + 3, box.y + 3), SMALL, lit=False)
            draw_text(surface, shorten(master.name.upper(), 144, theme.HEADING), box.x + 47, box.y + 4, theme.HEADING)
            paragraph(surface, f"Taste: {master.taste}", box.x + 47, box.y + 13, 150)
        draw_text(surface, "Your chance of a bout against each  →", box.right - 6, box.y + 46, theme.WARM, 1)
        draw_legend(surface, box.centerx, box.bottom - 12)

    def _draw_monk(self, surface: pygame.Surface, place: int, focus: pygame.Rect, odds: Odds) -> None:
        view, box, train = self.run.view, ROWS[place], TRAIN[place]
        lit, picked = focus is box, place in self.team
        draw_tile(surface, box, as_character(view.stable[place]), lit)
        if picked:
            pygame.draw.rect(surface, theme.GOLD[3], box, 1)
            stamp(surface, box, _ORDER[self.team.index(place)], PLAYER)
        panel(surface, train, theme.CRIMSON if focus is train else theme.NIGHT, focus is train)
        style = theme.HEADING if focus is train else theme.STRONG if view.training else theme.QUIET_STRONG
        draw_text(surface, "TRAIN", train.centerx, train.y + 5, style, 0.5)
        if (mean := average(odds)) is not None:
            draw_text(surface, "average", train.centerx, train.y + 15, theme.MUTED, 0.5)
            draw_text(surface, wording.percent(mean, 0), train.centerx, train.y + 26, theme.SPOKEN, 0.5)

    def _draw_reveal(self, surface: pygame.Surface) -> None:
        """A scout's report unrolls down its column."""
        if self._scouted and (share := (self.age - self._scouted[1]) / _REVEAL_SECONDS) < 1:
            column, top = COLUMNS[self._scouted[0]], head(self._scouted[0]).centery
            y = round(top + (column.bottom - 18 - top) * share)
            dim(surface, 0.9, pygame.Rect(column.x, y, column.w, column.bottom - y))
            picture("reward_scout").draw(surface, (column.centerx, y))

    def _spots(self) -> list[Button]:
        places, drill = range(STABLE), "Move a point from one stat to another, and see the new odds before you do."
        hint = "The winner of a bout stays in the ring, until one team is out."
        return [
            *(self._pick_spot(place) for place in places),
            *(Button("Train", partial(self._train, place), drill) for place in places),
            *(self._scout_spot(place) for place in places),
            Button("Start the meet", self._fight, hint),
        ]

    def _pick_spot(self, place: int) -> Button:
        if place in self.team:
            label, hint = "Drop", "This monk is in your team. Choose again to drop him."
        elif not self.team:
            label, hint = "Pick as lead", "Scout and train if you wish, then pick three monks. The first one leads."
        else:
            label, hint = "Pick", "Pick monks who cover each other's bad matches. The rival picks unseen."
        return Button(label, partial(self._pick, place), hint)

    def _scout_spot(self, place: int) -> Button:
        view = self.run.view
        foe = view.opponents[place]
        if foe.captain:
            return Button("", lambda: None, f"{foe.name} is the captain: sure to fight, and always last.")
        if foe.monk:
            return Button("", lambda: None, f"{foe.name}, {foe.epithet}. {self.run.here.master.taste}")
        hint = f"Spend a scout to see the build of {foe.name}, and your odds. You have {counted(view.scouts, 'scout')}."
        return Button("Scout", partial(self._scout, place), hint)

    def _pick(self, place: int) -> None:
        if place in self.team:
            self.team.remove(place)
        elif len(self.team) == TEAM:
            self.refuse("The team is full. Drop one of the three first.")
        else:
            self.team.append(place)
            self.app.audio.play("select")
            if len(self.team) == TEAM:
                self.menu.focus = self.menu.rects.index(FIGHT)
        self.menu.items = self._spots()

    def _scout(self, place: int) -> None:
        if not self.run.view.scouts:
            self.refuse("No scouts are left. Take them as the reward for a win.")
            return
        self.run.decide(Scout(place))
        self.app.audio.play("die_pass")
        self._scouted = place, self.age
        self.menu.items = self._spots()

    def _train(self, place: int) -> None:
        self.app.push(TrainingScene(self.run, place))

    def _fight(self) -> None:
        if len(self.team) < TEAM:
            self.refuse(f"Pick {TEAM} of your monks first.")
        else:
            self.run.go(Field(tuple(self.team)))
