"""What the fight screen knows so far. The rules are ahead of it: it learns each event as the director shows it."""

import pygame

from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.hud import plates
from dojo_fights.fights.armed.hud.log import Headline, LogLine, draw_headlines, draw_recent, headline_of, lines_of
from dojo_fights.fights.armed.hud.ruler import Stretch, draw_ruler, draw_stretch
from dojo_fights.fights.armed.hud.table import Table
from dojo_fights.fights.armed.hud.trays import TrayRoll
from dojo_fights.fights.armed.terms import draw_marks
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.portraits import Mood
from dojo_rules import Side
from dojo_rules.wuxia import Prompt, events
from dojo_rules.wuxia.checks import PoolCheck, Purpose
from dojo_rules.wuxia.sets import Faces
from dojo_rules.wuxia.snapshot import Snapshot

_VERDICT = pygame.Rect(296, 54, 48, 30)
_TOP = pygame.Rect(0, 0, SCREEN.w, 46)
_RULER = pygame.Rect(0, 260, SCREEN.w, 30)
_LOG = pygame.Rect(0, _RULER.bottom, SCREEN.w, SCREEN.h - _RULER.bottom)
_TRAIL_RATE = 22  # Damage a second.
_CLEAR = "#ff00ff"


class ArmedHud:
    def __init__(self, fight_setup: ArmedFightSetup, opening: Snapshot) -> None:
        self.fight_setup, self.now = fight_setup, opening
        self.names = wording.names(opening)
        self.lines: list[LogLine] = []
        self.decided: events.FightDecided | None = None
        self.stretch: Stretch | None = None
        self.shows_log = True
        self.headlines: list[Headline] = []  # The last two.
        widest = max(one.river_size for one in opening.fighters)
        self.tables = {side: Table(next(one for one in opening.fighters if one.side is side), widest) for side in Side}
        self._detail = False
        self._rolled = Side.A  # Whose roll the plain view shows: the latest.
        self.trailing = [float(one.damage) for one in opening.fighters]
        self._verdict: events.AttackResolved | None = None
        self._done: set[int] = set()
        self._seconds = 0.0
        self._sheet = pygame.Surface(SCREEN.size)  # All that changes only with an event.
        self._sheet.set_colorkey(_CLEAR)
        self._painted: dict[int, object] = {}

    @property
    def detail(self) -> bool:
        """Chi, both sides' dice and every sum, in place of a few large signs."""
        return self._detail

    @detail.setter
    def detail(self, detail: bool) -> None:
        if detail != self._detail:
            self._detail = detail
            self._painted.clear()
            for table in self.tables.values():
                table.set_detail(detail)

    @property
    def rolling(self) -> int | None:
        """Whose dice were thrown last, while they lie there."""
        table = self.tables[self._rolled]
        return table.who if table.roll else None

    def await_faces(self, prompt: Prompt, faces: Faces) -> None:
        """Show a roll that is being typed in."""
        assert prompt.check
        self.feature(prompt.who)
        self.table_of(prompt.who).await_faces(
            self._roll(prompt.who, prompt.check, prompt.against, prompt.target), faces
        )

    def feature(self, who: int) -> None:
        """Give his side's plate and table to this fighter."""
        one = self.now.fighters[who]
        self.tables[one.side].belongs_to(one)

    def show(self, event: events.WuxiaEvent) -> None:
        if isinstance(event, events.RollSettled):
            table = self.table_of(event.who)
            table.settle(event.play)
            if table.roll and event.needs is not None and event.check.purpose is not Purpose.AURA:
                table.roll.passed = event.total >= event.needs
        self.now = event.after
        self.lines += lines_of([event])
        if headline := headline_of(event):
            self.headlines = [*self.headlines[-1:], headline]
        if isinstance(event, events.FighterEvent):
            self.feature(event.who)
        match event:
            case events.RoundBegan():
                self._done.clear()
                self.clear_dice()
            case events.TurnBegan(who=who) | events.Stalled(who=who):
                self._done.add(who)
                self.clear_dice()
            case events.Waited(who=who):
                self._done.discard(who)
            case events.AttackBegan(defender=defender):
                self.feature(defender)
                self.clear_dice()
            case events.DiceRolled(who=who, check=check):
                self.table_of(who).throw(self._roll(who, check, event.needs, event.target), event.sets)
            case events.AttackResolved():
                self._verdict = event
            case events.FightDecided():
                self.decided = event
                self.clear_dice()
            case events.SceneEnded():
                for one in reversed(self.now.fighters):
                    if one.fighting:  # The last plates are not left to the fallen.
                        self.feature(one.who)
                self.clear_dice()

    def table_of(self, who: int) -> Table:
        return self.tables[self.now.fighters[who].side]

    def clear_dice(self) -> None:
        self._verdict = None
        for table in self.tables.values():
            table.clear()

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        for table in self.tables.values():
            table.update(seconds)
        self.trailing = [
            min(one.damage, shown + _TRAIL_RATE * seconds)
            for one, shown in zip(self.now.fighters, self.trailing, strict=True)
        ]

    def draw(self, surface: pygame.Surface) -> None:
        featured = [table.who for table in self.tables.values()]
        self._paint(featured)
        surface.blits([(self._sheet, band, band) for band in (_TOP, _RULER, _LOG)], doreturn=False)
        for who in featured:
            plates.draw_wounds(
                surface, self.now.fighters[who], self.fight_setup.setup.ends_at, self.trailing[who], self.detail
            )
        if not any(table.roll for table in self.tables.values()) and not self.decided:
            draw_marks(surface, self.fight_setup.setup, self.fight_setup.real_dice, (SCREEN.centerx, 50), 0.5)
        if self.stretch:
            draw_stretch(surface, self.stretch, self.fight_setup.setup.numbers.lane, self._seconds)
        if self._verdict:
            self._draw_verdict(surface, self._verdict)
        for table in self.tables.values():
            table.draw_water(surface)
        for side, table in self.tables.items():
            if self.detail or side is self._rolled:
                table.draw_roll(surface)
        for table in self.tables.values():
            table.draw_river(surface)

    def _draw_verdict(self, surface: pygame.Surface, verdict: events.AttackResolved) -> None:
        """Between the two rolls; or in the plain view over the order of turns, until the damage is rolled."""
        fill, roll = theme.CRIMSON if verdict.hit else theme.JADE, self.tables[self._rolled].roll
        word = "CRIT" if verdict.critical else "HIT" if verdict.hit else "MISS"
        if self.detail:
            panel(surface, _VERDICT, fill, lit=True)
            draw_text(surface, word, SCREEN.centerx, _VERDICT.y + 6, theme.HEADING, 0.5)
            draw_text(surface, f"by {abs(verdict.margin)}", SCREEN.centerx, _VERDICT.y + 17, theme.WARM, 0.5)
        elif roll and roll.check.purpose not in (Purpose.DAMAGE, Purpose.AURA):
            panel(surface, plates.ORDER, fill, lit=True)
            word = "CRITICAL" if verdict.critical else word
            draw_text(surface, word, SCREEN.centerx, plates.ORDER.y + 6, theme.TITLE, 0.5)
            draw_text(surface, f"BY {abs(verdict.margin)}", SCREEN.centerx, plates.ORDER.y + 23, theme.LARGE, 0.5)

    def _roll(self, who: int, check: PoolCheck, needs: int | None, target: int | None) -> TrayRoll:
        """Make way for his roll, and name it."""
        self._rolled = self.now.fighters[who].side
        if check.purpose is Purpose.DAMAGE:
            self.tables[self._rolled.other].clear()
        name = wording.roll_name(check, self.names, needs, target)
        return TrayRoll(check, self.names[who], name, needs, "" if target is None else self.names[target])

    def _paint(self, featured: list[int]) -> None:
        sheet, now = self._sheet, self.now
        row = now.acting, [(one.place, one.status, one.initiative) for one in now.fighters]
        pair = [now.fighters[who] for who in featured]
        if self._wiped(_TOP, pair, row, now.round, now.order, {*self._done}, self.decided):
            self._paint_plates(featured)
        if self._wiped(_RULER, featured, row):
            draw_ruler(sheet, self.fight_setup.setup, now, featured, self.detail)
        if self._wiped(_LOG, self.shows_log, len(self.lines)):
            sheet.fill(theme.INK, _LOG)
            if self.shows_log and self.detail:
                draw_recent(sheet, self.lines)
            elif self.shows_log:
                draw_headlines(sheet, self.headlines)

    def _wiped(self, band: pygame.Rect, *state: object) -> bool:
        """Clear a band of the sheet if what it shows has changed. Most events change only one."""
        if self._painted.get(band.y) == state:
            return False
        self._painted[band.y] = state
        self._sheet.fill(_CLEAR, band)
        return True

    def _paint_plates(self, featured: list[int]) -> None:
        sheet, fight_setup = self._sheet, self.fight_setup
        for who in featured:
            one = self.now.fighters[who]
            won = self.decided is not None and self.decided.winner is one.side
            mood = Mood.BEATEN if not one.fighting else Mood.TRIUMPHANT if won else Mood.DETERMINED
            plates.draw_frame(sheet, one.side, fight_setup.looks[who], mood)
            fill_in = plates.draw_details if self.detail else plates.draw_name
            fill_in(sheet, one, self.names[who], fight_setup.tag(one.side))
        plates.draw_order(sheet, self.now, fight_setup.looks, fight_setup.setup.numbers.round_limit, self._done)
