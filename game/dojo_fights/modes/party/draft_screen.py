"""The snake draft: three each from eight dealt monks."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import islice
from math import ceil

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.continuing import open_or_continue
from dojo_fights.data.entrants import renewed_sides, side_tags
from dojo_fights.data.player_book import PLAYERS
from dojo_fights.data.saved_monks import MONKS
from dojo_fights.modes.party.draft_run import DRAFT, DraftProgress, DraftRun, deal_draft
from dojo_fights.modes.party.meet_screen import MeetScene
from dojo_fights.modes.party.run_screen import DuelRunScene
from dojo_fights.modes.party.setup_screen import DuelSetup
from dojo_fights.setup.players.seating import seated_sides
from dojo_fights.setup.terms import Dial, Terms
from dojo_fights.system.input.actions import Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, neighbour
from dojo_fights.ui.panels import arrow, caption, dim
from dojo_fights.ui.text import shorten
from dojo_fights.widgets.menu_actors import MenuActors
from dojo_fights.widgets.monk_tiles import TILE, draw_tile
from dojo_fights.widgets.name_plate import draw_name_plate, draw_name_tab
from dojo_fights.widgets.odds_panel import draw_chances
from dojo_fights.widgets.stat_signs import draw_legend
from dojo_rules import HouseRule, Matchup, Side
from dojo_rules.unarmed.ai import Difficulty
from dojo_rules.unarmed.arts import ARTS
from dojo_rules.unarmed.draft import POOL

STEPS = (
    "Eight monks are dealt. Take three each: one, two, two, one.",
    "Each side picks a lead in secret. The winner of a bout stays in the ring, and the loser chooses who answers.",
    "The last team standing wins. The same seed deals the same eight.",
)
TILES = [pygame.Rect((8 + place % 4 * 157, 49 + place // 4 * 46), TILE) for place in range(POOL)]
_RANKS = {Side.A: ((56, 322), (108, 331), (160, 340)), Side.B: ((584, 322), (532, 331), (480, 340))}
_CHANCES = pygame.Rect(218, 178, 204, 138)
_PAST = ("#443c5e", "#443c5e")
_AI_SECONDS = 0.9
_SLICES_A_SECOND = 480  # Of the hard AI's look-ahead: little enough for one frame.


def start_draft(app: App) -> None:
    terms, own_monks = Terms(app, best_of=1, every_arena=True), Dial([False, True], False)
    hint = "Saved monks are drawn first, then strangers make up the eight. Only strangers are the same on any machine."
    pool = own_monks.setting("Pool", hint, lambda own: "Saved monks" if own else "Strangers")

    def start(humans: list[Side]) -> None:
        saved = app.store[MONKS].reload() if own_monks.value else ()
        app.push(DraftScene(app, DraftRun(deal_draft(terms.begin(), humans, seated_sides(app, humans), saved))))

    def resume(progress: DraftProgress) -> None:
        setup.recall_duel(progress.humans, progress.players, progress.conditions)
        run = DraftRun(progress)
        app.push(DraftScene(app, run) if run.draft.to_take else MeetScene(app, run))

    def describe(progress: DraftProgress) -> str:
        stage = "in the meet" if progress.sendings else "in the draft"
        players = renewed_sides(progress.players, app.store[PLAYERS].value)
        return f"{' v '.join(side_tags(progress.humans, players).values())}, {stage}"

    setup = DuelSetup(app, "Snake draft", terms, STEPS, start, [pool])
    open_or_continue(app, "Snake draft", DRAFT, setup, describe, resume)


class DraftScene(DuelRunScene):
    def __init__(self, app: App, run: DraftRun) -> None:
        super().__init__(app, "Snake draft", run)
        self.characters, self.draft = run.characters, run.draft
        self.focus = self.draft.available[0]
        looks_ahead = Side.B not in self._humans and run.conditions.difficulty is Difficulty.HARD
        self._look_ahead: Iterator[None] = self.draft.think() if looks_ahead else iter(())
        self._since_pick = 0.0
        self._actors = MenuActors()
        self._refresh()

    def choices(self) -> list[Control]:
        side = self.draft.to_take
        if side is None or side not in self._humans:
            return super().choices()
        player = self.keys_of(side)
        take = Control(Action.CONFIRM, f"{self._tags[side]} take" if player else "Take", self._take, player)
        return [*steering("Move", self._move, player=player), take]

    def hotspots(self) -> list[Hotspot]:
        if self.draft.to_take not in self._humans:
            return super().hotspots()
        return [Hotspot(TILES[place], self._take, partial(self._point, place)) for place in self.draft.available]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._actors.update(seconds)
        self._since_pick += seconds * self.app.pace
        thinking = list(islice(self._look_ahead, ceil(seconds * _SLICES_A_SECOND)))
        if self.draft.to_take not in (None, *self._humans) and not thinking and self._since_pick > _AI_SECONDS:
            self.focus = self.run.ai_pick()
            self._take()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        self._draw_order(surface)
        side = self.draft.to_take
        for place, (box, character) in enumerate(zip(TILES, self.characters, strict=True)):
            draw_tile(surface, box, character, lit=place == self.focus and side in self._humans)
            if owner := self._owner(place):
                dim(surface, 0.45, box)
                draw_name_tab(
                    surface, pygame.Rect(box.x + 3, box.bottom - 14, 42, 11), self._tags[owner], self._fills[owner]
                )
        draw_legend(surface, SCREEN.centerx, 144)
        self._actors.draw(surface)
        for team, ranks in _RANKS.items():
            plate = pygame.Rect(ranks[1][0] - 100, 155, 200, 20)
            draw_name_plate(surface, plate, self._tags[team], self._fills[team], lit=team is side)
        name = shorten(self.characters[self.focus].name.upper(), 90, theme.HEADING)
        draw_chances(surface, _CHANCES, f"{name} WINS A BOUT", self._chances)
        if HouseRule.CHI in self.conditions.rules and side:
            art = ARTS[self.characters[self.focus].monk.art]
            caption(surface, f"{art.name}: {art.does}", SCREEN.centerx, 335)
        caption(surface, self._headline(), SCREEN.centerx, 161, theme.HEADING)
        if self.menu:
            self.menu.draw(surface)

    def _draw_order(self, surface: pygame.Surface) -> None:
        done = POOL - len(self.draft.available)
        for turn, side in enumerate(self.draft.order):
            box = pygame.Rect(142 + 60 * turn, 33, 56, 12)
            draw_name_tab(surface, box, self._tags[side], self._fills[side] if turn >= done else _PAST)
            if turn == done:
                pygame.draw.rect(surface, theme.GOLD[4], box.inflate(2, 2), 1, border_radius=2)
                arrow(surface, (box.centerx, box.y - round(self.age * 4) % 2), (0, 1))

    def _headline(self) -> str:
        side = self.draft.to_take
        if side is None:
            return "THE TEAMS ARE SET"
        return f"{self._tags[side].upper()}: TAKE A MONK" if side in self._humans else "THE AI IS CHOOSING…"

    def _owner(self, place: int) -> Side | None:
        return next((side for side in Side if place in self.draft.taken[side]), None)

    def _move(self, dx: int, dy: int) -> None:
        available = self.draft.available
        self._point(available[neighbour([TILES[place] for place in available], available.index(self.focus), dx, dy)])

    def _point(self, place: int) -> None:
        if place != self.focus:
            self.focus = place
            self.app.audio.play("menu_move")
            self._refresh()

    def _take(self) -> None:
        side = self.draft.to_take
        assert side is not None
        self.run.take(self.focus)
        self.app.audio.play("select")
        self._since_pick = 0.0
        if self.draft.to_take in self._humans:
            self.focus = self.draft.available[0]
        elif self.draft.to_take is None:
            self.offer(Button("To the meet", self._to_the_meet))
        self._refresh()
        self._actors.cheer(_RANKS[side][len(self.draft.taken[side]) - 1])

    def _refresh(self) -> None:
        """Show the monk in focus in the team, with his odds against those whom he might face."""
        draft, focus = self.draft, self.focus
        side = self._owner(focus) or draft.to_take or Side.A
        teams = {team: list(draft.taken[team]) for team in Side}
        if side in self._humans and focus in draft.available:
            teams[side].append(focus)
        self._actors.cast(
            {
                at: self.characters[place].look
                for team in Side
                for at, place in zip(_RANKS[team], teams[team], strict=False)
            }
        )
        rivals = [place for place in teams[side.other] + (draft.available if draft.to_take else []) if place != focus]
        self._chances: list[tuple[Fraction, str]] = [
            (
                Matchup(draft.pool[focus], draft.pool[place], draft.rules).win_chance(Side.A),
                self.characters[place].name + (f" ({self._tags[side.other]})" if self._owner(place) else ""),
            )
            for place in rivals
        ]

    def _to_the_meet(self) -> None:
        self.app.replace(MeetScene(self.app, self.run))
