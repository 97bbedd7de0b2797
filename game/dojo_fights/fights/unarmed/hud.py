"""What the fight screen knows so far. The rules are ahead of it: it learns each event as the director shows it."""

import pygame

from dojo_fights.fights.unarmed.cards import draw_card
from dojo_fights.fights.unarmed.dice_panels import DicePanels
from dojo_fights.fights.unarmed.die_log import draw_recent
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.plates import draw_plate, draw_round, draw_win_bar
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import caption
from dojo_fights.ui.text import shorten, text_width
from dojo_fights.widgets.portraits import Mood
from dojo_rules import Event, FirstStrikerDecided, KnockedOut, Limb, Matchup, Rolled, Side, StrikeBegan, StrikeEnded
from dojo_rules.unarmed.forecast import chance_after

CAPTION_Y = 280
_TRACK_CENTRE = 440
_GLIDE_RATE = 10
_PLATES_AREA, _CARDS_AREA = pygame.Rect(0, 0, 640, 46), pygame.Rect(0, 290, 240, 59)


class UnarmedHud:
    def __init__(self, setup: FightSetup, matchup: Matchup, wins_needed: int, hide_odds: bool) -> None:
        self.hide_odds = hide_odds
        self.setup = setup
        self.matchup = matchup
        self.events: list[Event] = []
        self.wins = dict.fromkeys(Side, 0)
        self.caption = ""  # What is happening and why. It stays up, so that a quick strike can still be read.
        self.question = ""  # What a player is being asked.
        self.shows_choices = True
        self._wins_needed = wins_needed
        self._plates, self._cards = CachedLayer(_PLATES_AREA), CachedLayer(_CARDS_AREA)
        self.begin_round()
        self._glide = float(self.chance)

    @property
    def at_decider(self) -> bool:
        """Whether the next knock-out ends a match of several bouts, whoever lands it."""
        return self._wins_needed > 1 and all(wins == self._wins_needed - 1 for wins in self.wins.values())

    def begin_round(self) -> None:
        self.round = sum(self.wins.values()) + 1
        self.chance = self.matchup.win_chance(Side.A)
        self.attacker = self.matchup.first or next(iter(self.setup.humans), Side.A)
        self.lit_limb: Limb | None = None
        self.dice_panels = DicePanels(self.matchup.strike(self.attacker, Limb.FIST))
        self._in_use: dict[Side, tuple[str | None, ...]] = dict.fromkeys(Side, ())
        self._fallen: Side | None = None
        self._round_start = len(self.events)

    def show(self, event: Event) -> None:
        if isinstance(event, FirstStrikerDecided) and self._fallen:
            self.begin_round()
        self.events.append(event)
        self.chance = chance_after(self.matchup, event, Side.A)
        match event:
            case FirstStrikerDecided(side=side):
                self.preview(side, Limb.FIST)
                self.turn_to(side, None)
                self._in_use = dict.fromkeys(Side, ("Sp",))
            case StrikeBegan(by=by, limb=limb):
                self.preview(by, limb)
            case Rolled():
                self.dice_panels.land(event)
            case StrikeEnded():
                self.dice_panels.finished = True
            case KnockedOut(side=side):
                self._fallen = side
                self.wins[side.other] += 1

    def turn_to(self, attacker: Side, limb: Limb | None) -> None:
        """Put a side's cards up. The last strike's dice stay in view."""
        self.attacker, self.lit_limb = attacker, limb

    def preview(self, attacker: Side, limb: Limb) -> None:
        """Light a card, and put its targets on an empty track."""
        self.turn_to(attacker, limb)
        strike = self.matchup.strike(attacker, limb)
        self.dice_panels = DicePanels(strike)
        self._in_use = {
            attacker: (strike.hit.stat, strike.wound.stat),
            attacker.other: (strike.hit.rival_stat, strike.wound.rival_stat, strike.evade.stat),
        }

    def update(self, seconds: float) -> None:
        self.dice_panels.since_change += seconds
        self._glide += (float(self.chance) - self._glide) * min(1.0, _GLIDE_RATE * seconds)

    def draw(self, surface: pygame.Surface) -> None:
        plates = self.setup, self.setup.names, self.round, {**self.wins}, self._in_use, self._fallen
        self._plates.draw(surface, plates, self._paint_plates)
        if not self.hide_odds:
            draw_win_bar(surface, self.chance, self._glide)
        draw_recent(surface, self.events[self._round_start :])
        if not self.shows_choices:
            return
        self._cards.draw(surface, (self.matchup, self.attacker, self.lit_limb, self.hide_odds), self._paint_cards)
        self.dice_panels.draw(surface)
        asked = caption(surface, self.question, 9, CAPTION_Y, theme.HEADING, 0) + 14 if self.question else 0
        if self.caption:
            text = shorten(self.caption, SCREEN.w - 18 - asked, theme.WARM)
            x = min(_TRACK_CENTRE, SCREEN.w - 9 - text_width(text, theme.WARM) // 2)
            caption(surface, text, max(x, 9 + asked + text_width(text, theme.WARM) // 2), CAPTION_Y)

    def _paint_plates(self, surface: pygame.Surface) -> None:
        for side in Side:
            mood = Mood.DETERMINED if not self._fallen else Mood.BEATEN if side is self._fallen else Mood.TRIUMPHANT
            in_use = [stat for stat in self._in_use[side] if stat]
            draw_plate(surface, self.setup, side, (self.wins[side], self._wins_needed), in_use, mood)
        draw_round(surface, self.round)

    def _paint_cards(self, surface: pygame.Surface) -> None:
        for limb in Limb:
            draw_card(surface, self.matchup.strike(self.attacker, limb), limb is self.lit_limb, self.hide_odds)
