"""The debrief: the sentence, the graph of the chance to win, and each costly choice."""

from functools import cached_property, partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wording
from dojo_fights.fights.unarmed.debrief import words
from dojo_fights.fights.unarmed.debrief.arcade_cards import draw_cards, verdict_cards, wasteful
from dojo_fights.fights.unarmed.debrief.graph import Graph
from dojo_fights.fights.unarmed.replay.record import UnarmedReplay
from dojo_fights.replays.dice_screen import DiceScene
from dojo_fights.replays.viewer_screen import watch
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import diamond, meter, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import LARGE, Mood, framed_portrait
from dojo_rules import Side, StrikeEnded

_BANNER = pygame.Rect(8, 31, 624, 23)
_FIGURES = pygame.Rect(8, 60, 116, 282)
_CHART = pygame.Rect(130, 60, 502, 178)
_GRAPH = pygame.Rect(164, 83, 454, 128)
_SLIPS = pygame.Rect(130, 244, 502, 98)
_ROWS = pygame.Rect(_SLIPS.x + 6, _SLIPS.y + 21, _SLIPS.w - 12, 72)
_REVEAL_SECONDS = 0.7
_POINTER_STEP = 4  # Pixels of the graph to a hotspot.


class DebriefScene(Scene):
    """It works nothing out until it is first shown."""

    def __init__(self, app: App, record: UnarmedReplay) -> None:
        super().__init__(app)
        self.record, self.side = record, words.viewpoint(record)
        self.cursor = 0  # A moment of the review, which is also a step of the timeline.
        self._cards = CachedLayer(_SLIPS)

    @cached_property
    def slips(self) -> list[int]:
        """The moments of people's costly choices; or of anyone's, if no person played.

        In the Arcade style a wrong guess is no mistake, so they are the moments at which the side in view wasted chi.
        """
        if self.record.matchup.has_chi:
            return [place for place, moment in enumerate(self.record.review.moments) if wasteful(moment, self.side)]
        sides, moments = self.record.setup.humans or list(Side), self.record.review.moments
        return [place for place, moment in enumerate(moments) if moment.slip and moment.slip.side in sides]

    @cached_property
    def _list(self) -> ScrollList:
        return ScrollList(self.app.audio, _ROWS, 12, len(self.slips))

    @cached_property
    def _graph(self) -> Graph:
        return Graph(self.record.review, self.side, _GRAPH)

    def controls(self) -> list[Control]:
        slips = steering("Costly choice", self._next_slip, (Action.UP, Action.DOWN)) if self.slips else []
        return [
            *steering("Strike", lambda dx, _: self._point(self.cursor + dx), HORIZONTAL),
            *slips,
            *([Control(Action.KICK, "Other side", self._swap)] if self.record.matchup.has_chi else []),
            Control(Action.CONFIRM, "Watch from here", self._watch),
            Control(Action.MORE, "The dice", self._open_dice),
            Control(Action.BACK, "Back", self._leave),
            Control(Action.HELP, "", self._leave),
        ]

    def hotspots(self) -> list[Hotspot]:
        columns = [
            Hotspot(pygame.Rect(x, _GRAPH.y, _POINTER_STEP, _GRAPH.h), self._watch, partial(self._point_at, x))
            for x in range(_GRAPH.x, _GRAPH.right, _POINTER_STEP)
        ]
        rows = [row._replace(hover=partial(self._hover_on_row, row)) for row in self._list.hotspots(self._watch)]
        return columns if self.record.matchup.has_chi else [*columns, *rows]

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "Debrief")
        panel(surface, _BANNER, theme.CRIMSON, lit=True)
        sentence = shorten(words.sentence(self.record), _BANNER.w - 16, theme.STRONG)
        draw_text(surface, sentence, SCREEN.centerx, _BANNER.y + 8, theme.STRONG, 0.5)
        self._draw_figures(surface)
        self._draw_chart(surface)
        if self.record.matchup.has_chi:
            self._cards.draw(surface, (self.side, self.cursor), self._paint_cards)
        else:
            self._draw_slips(surface)

    def _paint_cards(self, surface: pygame.Surface) -> None:
        draw_cards(surface, _SLIPS, verdict_cards(self.record, self.side, self.record.review.moments[self.cursor]))

    def _swap(self) -> None:
        self.app.audio.play("menu_move")
        self.side = self.side.other
        for worked_out in ("slips", "_list", "_graph"):
            vars(self).pop(worked_out, None)

    def _draw_figures(self, surface: pygame.Surface) -> None:
        record, side, box = self.record, self.side, _FIGURES
        won = side is record.winner
        panel(surface, box)
        mood = Mood.TRIUMPHANT if won else Mood.BEATEN
        framed_portrait(surface, record.card.looks[side], (box.centerx - LARGE // 2 - 2, box.y + 12), LARGE, mood)
        name = shorten(record.setup.names[side].upper(), box.w - 14, theme.STRONG)
        draw_text(surface, name, box.centerx, box.y + 103, theme.STRONG, 0.5)
        best, chosen = record.review.best_play(side), record.review.choices(side)
        figures = (
            ("With best play", wording.percent(best, 0), best),
            (f"After the {'guesses' if record.matchup.guarded else 'choices'}", wording.percent(chosen, 0), chosen),
            ("After the dice", "WON" if won else "LOST", won),
        )
        for line, (label, value, share) in enumerate(figures):
            y = box.y + 125 + 51 * line
            draw_text(surface, label, box.centerx, y, theme.MUTED, 0.5)
            draw_text(surface, value, box.centerx, y + 13, theme.TITLE if line == 1 else theme.SILVER_TITLE, 0.5)
            grown = float(share) * min(1, self.age / _REVEAL_SECONDS)
            meter(surface, pygame.Rect(box.x + 12, y + 33, box.w - 24, 6), grown, theme.SIDES[side][1])

    def _draw_chart(self, surface: pygame.Surface) -> None:
        record, moment = self.record, self.record.review.moments[self.cursor]
        panel(surface, _CHART)
        name = shorten(record.setup.names[self.side].upper(), 110, theme.HEADING)
        draw_text(surface, f"{name}: CHANCE OF THE MATCH", _CHART.x + 10, _CHART.y + 8, theme.HEADING)
        x = _GRAPH.right
        for text, style in (("★ K.O.", theme.WARM), ("▲ rival's", theme.GOOD), ("▼ costly choice", theme.BAD)):
            x -= draw_text(surface, text, x, _CHART.y + 8, style, 1) + 10
        self._graph.draw(surface, self.age / _REVEAL_SECONDS)
        x, y = self._graph.point(self.cursor)
        for top in range(_GRAPH.y, _GRAPH.bottom, 4):
            surface.fill(theme.GOLD[3], (x, top, 1, 2))
        diamond(surface, (x, y), lit=self.age % 0.8 < 0.6)
        x, y = _CHART.x + 10, _CHART.bottom - 17
        x += draw_text(surface, words.when(record, moment), x, y, theme.MUTED) + 8
        right = _GRAPH.right - draw_text(surface, words.swing(moment, self.side), _GRAPH.right, y, theme.STRONG, 1) - 10
        for face in reversed(moment.event.rolls if isinstance(moment.event, StrikeEnded) else ()):
            picture("die_small").draw(surface, (right - 4, y + 3), face - 1)
            right -= 10
        draw_text(surface, shorten(words.happening(record, moment), right - x - 4, theme.WARM), x, y, theme.WARM)

    def _draw_slips(self, surface: pygame.Surface) -> None:
        record, guarded = self.record, self.record.matchup.guarded
        panel(surface, _SLIPS)
        heading = f"{'WRONG GUESSES, IN HINDSIGHT' if guarded else 'COSTLY CHOICES'}: {len(self.slips) or 'NONE'}"
        draw_text(surface, heading, _SLIPS.x + 10, _SLIPS.y + 8, theme.HEADING)
        if not self.slips:
            praise = "Every guess was right." if guarded else "Nobody passed over a better limb. The rest was the dice."
            picture("fist").draw(surface, (_SLIPS.x + 34, _SLIPS.y + 55))
            picture("kick").draw(surface, (_SLIPS.right - 34, _SLIPS.y + 55), mirrored=True)
            paragraph(surface, praise, _SLIPS.x, _SLIPS.y + 51, _SLIPS.w, theme.BODY, 0.5)
            return
        draw_text(surface, "chance lost", _ROWS.right - 9, _SLIPS.y + 8, theme.MUTED, 1)
        for place, rect in self._list.draw(surface):
            moment, y = record.review.moments[self.slips[place]], rect.y + 2
            assert moment.slip
            draw_text(surface, words.when(record, moment), rect.x + 4, y, theme.MUTED)
            draw_text(
                surface, shorten(record.setup.names[moment.slip.side], 96, theme.WARM), rect.x + 108, y, theme.WARM
            )
            draw_text(surface, words.slip(record, moment), rect.x + 212, y, theme.BODY)
            draw_text(surface, wording.percent(moment.slip.cost), _ROWS.right - 9, y, theme.STRONG, 1)

    def _point(self, place: int) -> None:
        if place != self.cursor and 0 <= place < len(self.record.review.moments):
            self.cursor = place
            if place in self.slips and self.slips[self._list.focus] != place:
                self._list.focus_on(self.slips.index(place))
            else:
                self.app.audio.play("menu_move")

    def _point_at(self, x: int) -> None:
        self._point(self._graph.place_at(x + _POINTER_STEP // 2))

    def _hover_on_row(self, row: Hotspot) -> None:
        row.hover()
        self.cursor = self.slips[self._list.focus]

    def _next_slip(self, _: int, dy: int) -> None:
        in_order = self.slips[::dy]
        self._point(next((place for place in in_order if (place - self.cursor) * dy > 0), in_order[0]))

    def _watch(self) -> None:
        self.app.audio.play("menu_confirm")
        watch(self.app, self.record, self.cursor)

    def _open_dice(self) -> None:
        self.app.audio.play("menu_confirm")
        self.app.push(DiceScene(self.app, self.record))

    def _leave(self) -> None:
        self.app.audio.play("menu_back")
        self.app.pop()
