"""A meet between its bouts: choosing a lead in secret, then who answers."""

from fractions import Fraction
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.scorekeeping import count_match
from dojo_fights.data.night import Contest
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.modes.party.draft_run import DraftRun
from dojo_fights.modes.party.run_screen import DuelRunScene
from dojo_fights.system.input.actions import VERTICAL, Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import caption
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.prompts import draw_key, key_width
from dojo_fights.widgets.meet_layout import TILES, MeetLayout, MeetState
from dojo_rules import Side

_PLACES = {Side.A: (104, 340), Side.B: (536, 340)}
# With no cursor to watch, neither of two people can see what the other picks.
_LEAD_KEYS = {Side.A: (Action.UP, Action.RIGHT, Action.DOWN), Side.B: (Action.UP, Action.LEFT, Action.DOWN)}


class MeetScene(DuelRunScene):
    def __init__(self, app: App, run: DraftRun) -> None:
        super().__init__(app, "The meet", run)
        self.meet, self._teams = run.meet, run.teams
        self._view = MeetLayout(self._teams, self._tags[Side.A], _PLACES, vs_y=276)
        self.focus = 0
        self._offer_next()

    @property
    def _secret(self) -> bool:
        return len(self._humans) > 1 and not self.meet.bouts

    @property
    def _number(self) -> int:
        """Of the bout that is next, or half fought."""
        return 1 + sum(bout.winner is not None for bout in self.meet.bouts)

    @property
    def _chooser(self) -> Side | None:
        """Who is choosing in the open."""
        return None if self._secret else next(iter(self.meet.to_send), None)

    def choices(self) -> list[Control]:
        if side := self._chooser:
            player = self.keys_of(side)
            send = Control(Action.CONFIRM, "Send", partial(self._send, side, self.focus), player)
            return [*steering("Move", partial(self._move, side), VERTICAL, player), send]
        return super().choices() + [
            Control(action, f"{self._tags[side]} lead", partial(self._send, side, monk), self.keys_of(side))
            for side in self.meet.to_send
            for monk, action in enumerate(_LEAD_KEYS[side])
        ]

    def hotspots(self) -> list[Hotspot]:
        return super().hotspots() + [
            Hotspot(TILES[side][monk], partial(self._send, side, monk), partial(self._point, monk))
            for side in self.meet.to_send
            for monk in self.meet.bench(side)
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._view.update(seconds, self._out_front())

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        meet = self.meet
        fallen, in_ring = {side: meet.fallen(side) for side in Side}, {side: meet.in_ring(side) for side in Side}
        headings = {s: f"{self._tags[s]}  ·  {len(self._teams[s]) - len(fallen[s])} standing" for s in Side}
        self._view.draw(surface, MeetState(headings, fallen, in_ring, self._out_front(), self._pairings, self._chance))
        if self._secret and meet.to_send:
            self._draw_secret(surface)
        caption(surface, self._headline().upper(), SCREEN.centerx, 227, theme.HEADING)
        if self.menu:
            self.menu.draw(surface)

    def _draw_secret(self, surface: pygame.Surface) -> None:
        for side, (x, _) in _PLACES.items():
            waiting = side in self.meet.to_send
            if waiting:
                picture("die_tumble").loop(surface, (x, 268), self.age / 2)
                for box, action in zip(TILES[side], _LEAD_KEYS[side], strict=True):
                    keys = self.keys_of(side)
                    key = self.app.input.name_of(action, keys)
                    draw_key(surface, key, box.right - 6 - key_width(key), box.y + 5, self.app.input.on_pad(keys))
            else:
                picture("fist").draw(surface, (x, 268), mirrored=side is Side.B)
            caption(surface, f"{self._tags[side]} {'is choosing' if waiting else 'is ready'}", x, 300)

    def _headline(self) -> str:
        meet = self.meet
        if meet.winner:
            return f"THE MEET GOES TO {self._tags[meet.winner]}"
        if side := self._chooser:
            return f"{self._tags[side]}: {'WHO ANSWERS?' if meet.bouts else 'WHO LEADS? THE AI HAS CHOSEN IN SECRET'}"
        return "CHOOSE YOUR LEADS IN SECRET" if meet.to_send else f"BOUT {self._number}"

    def _out_front(self) -> dict[Side, int | None]:
        return {side: self.focus if side is self._chooser else self.meet.in_ring(side) for side in Side}

    def _move(self, side: Side, _: int, dy: int) -> None:
        bench = self.meet.bench(side)
        self._point(bench[(bench.index(self.focus) + dy) % len(bench)])

    def _point(self, monk: int) -> None:
        if self._chooser and monk != self.focus:
            self.focus = monk
            self.app.audio.play("menu_move")

    def _send(self, side: Side, monk: int) -> None:
        self.app.audio.play("select")
        self.run.send(side, monk)
        self._offer_next()

    def _offer_next(self) -> None:
        meet = self.meet
        for side in meet.to_send:
            if side not in self._humans or len(meet.bench(side)) == 1:
                self.run.send(side, self.run.ai_sending(side))
        self.menu = None
        if meet.winner:
            self.offer(Button("Ceremony", partial(self._crown, meet.winner)))
        elif not meet.to_send:
            self.offer(Button("Resume" if self.run.begun else "Fight", self._fight))
        elif self._chooser:
            self.focus = meet.bench(self._chooser)[0]
        self._chance = meet.chance(Side.A)
        mine, theirs = ([m for m in range(len(self._teams[side])) if m not in meet.fallen(side)] for side in Side)
        self._pairings = self._fought() | {(i, j): meet.pairing(i, j).win_chance(Side.A) for i in mine for j in theirs}

    def _fight(self) -> None:
        i, j = (monk for monk in self._out_front().values() if monk is not None)
        a, b = self._teams[Side.A][i], self._teams[Side.B][j]
        title = f"Bout {self._number} of the meet"
        last = not any(self.meet.bench(side) for side in Side)
        setup = FightSetup(a, b, self._humans, title, self.arena, "final" if last else "fight", self._players)
        self.fight_next(setup, self._offer_next)

    def count(self, fight: FightSetup, winner: Side) -> None:
        """The whole meet is one match of the night."""
        if self.meet.winner:
            count_match(self.app.store, Contest.DRAFT, fight, winner, self.conditions.real_dice)

    def _fought(self) -> dict[tuple[int, int], Fraction | Side]:
        """Who won each pairing that has been fought."""
        sent = {side: [each.monk for each in self.run.progress.sendings if each.side is side] for side in Side}
        fought: dict[tuple[int, int], Fraction | Side] = {}
        for winner in filter(None, (bout.winner for bout in self.meet.bouts)):
            fought[sent[Side.A][0], sent[Side.B][0]] = winner
            del sent[winner.other][0]
        return fought

    def _crown(self, side: Side) -> None:
        last, beaten = self.meet.in_ring(side), self.meet.fallen(side.other)
        assert last is not None
        citation = f"Wins the meet for {self._tags[side]}, {len(beaten)}-{len(self.meet.fallen(side))}"
        self.save(None)
        self.crown(
            self._teams[side][last],
            citation,
            [self._teams[side.other][monk] for monk in reversed(beaten)],
            side in self._humans,
        )
