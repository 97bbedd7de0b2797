"""What the fight screen knows so far. The rules are ahead of it: it learns each event as the director shows it."""

from collections.abc import Collection
from fractions import Fraction

import pygame

from dojo_fights.fights.unarmed import cards
from dojo_fights.fights.unarmed.chi_meter import ChiMeter
from dojo_fights.fights.unarmed.dice_panels import DicePanels
from dojo_fights.fights.unarmed.die_log import draw_recent
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.history import REMEMBERED, draw_history
from dojo_fights.fights.unarmed.plates import draw_plate, draw_round, draw_win_bar
from dojo_fights.fights.unarmed.played_cards import FACES_SHOWN_FOR, PlayedCards
from dojo_fights.fights.unarmed.ring_dice import RingDice
from dojo_fights.fights.unarmed.scroll_signs import Acting, draw_carried
from dojo_fights.stage.clock import Script
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import caption
from dojo_fights.ui.text import shorten, wrap
from dojo_fights.widgets.portraits import Mood
from dojo_rules import Event, FirstStrikerDecided, KnockedOut, Limb, Matchup, Rolled, Side, StrikeBegan, StrikeEnded
from dojo_rules.unarmed.events import BlowBegan, ChiChanged
from dojo_rules.unarmed.forecast import chance_after
from dojo_rules.unarmed.outlook import match_chance_from
from dojo_rules.unarmed.prompts import BoutPrompt

CAPTION_Y = 280
THROWS_ITSELF_AFTER = 1.2
_CAPTION_WIDTH, _CHI_CAPTION_WIDTH = 380, 430  # Between the two corners, where chi takes less room than a tab.
_GLIDE_RATE = 10
_OPENING_DIE_SECONDS, _LAST_DIE_SECONDS = 0.7, 0.6
_PLATES_AREA, _CARDS_AREA = pygame.Rect(0, 0, 640, 46), pygame.Rect(0, 290, 640, 59)


class UnarmedHud:
    FLIP_AT = FACES_SHOWN_FOR

    def __init__(self, setup: FightSetup, matchup: Matchup, wins_needed: int, hide_odds: bool) -> None:
        self.hide_odds = hide_odds
        self.setup = setup
        self.matchup = self._fresh = matchup  # The first follows the marks of scrolls, from turn to turn.
        self.events: list[Event] = []
        self.wins = dict.fromkeys(Side, 0)
        self.caption = ""  # What is happening and why. It stays up, so that a quick strike can still be read.
        self.question = ""  # A line above it, for a mode's own words.
        self.shows_choices = True  # Without, only the plates, the bar, the chi and what is in the ring remain.
        self.shows_chi = True
        self.detail = False  # Every stat, target and reason.
        self.detail_top = 116
        self.same_monks = True  # If other monks fight the other bouts, the bar can speak only of this one.
        self.real_dice = False
        self.own_throws: Collection[Side] = ()  # Who throws his evade die with a press.
        self.thrower: Side | None = None  # Whose press that die is waiting for.
        self.meters = {side: ChiMeter(side) for side in Side}
        self.strikes: list[StrikeBegan] = []
        self.wins_needed = wins_needed
        self._plates, self._cards = CachedLayer(_PLATES_AREA), CachedLayer(_CARDS_AREA)
        self.begin_round()
        self._glide = float(self.bar[1])

    @property
    def at_decider(self) -> bool:
        """Whether the next knock-out ends a match of several bouts, whoever lands it."""
        return self.wins_needed > 1 and all(wins == self.wins_needed - 1 for wins in self.wins.values())

    @property
    def rolling(self) -> bool:
        return bool(self.ring and self.ring.tumbling)

    @property
    def bar(self) -> tuple[str, Fraction]:
        """What the bar is about, and side a's chance of it."""
        if self.wins_needed == 1 or not self.same_monks:
            return "round", self.chance
        return ("round", self.chance) if self.detail and not self._fallen else ("match", self._match_chance)

    @property
    def acting(self) -> Acting:
        """The scrolls that bend the strike on show, or before one is chosen, those that earlier strikes have set up."""
        matchup, panels = self.matchup, self.dice_panels
        if not matchup.has_scrolls or self._fallen:
            return ()
        primed = matchup.scroll_rules.primed(self.attacker, matchup.marks)
        if not self.lit:
            return primed
        parried = matchup.guarded and len(self.lit) > 1 and len(set(self.lit.values())) == 1
        acting = set() if parried else matchup.scroll_rules.acting(panels.by, panels.strike, matchup.marks)
        return acting | primed if self.choosing else acting

    def begin_round(self) -> None:
        self.matchup = self._coming = self._fresh
        self.round = sum(self.wins.values()) + 1
        self.attacker = self.matchup.first or next(iter(self.setup.humans), Side.A)
        self.state = self.matchup.opening_state if self.matchup.has_chi else None
        if self.state:
            for side, meter in self.meters.items():
                meter.start_at(self.state.chi(side))
        self.lit: dict[Side, str] = {}  # The card under a side's cursor, or that it has played.
        self.choosing: Collection[Side] = ()
        self.ring: RingDice | None = None
        self.played = PlayedCards()
        self.dice_panels = DicePanels(self.matchup.strike(self.attacker, Limb.FIST), self.attacker)
        self._in_use: dict[Side, tuple[str | None, ...]] = dict.fromkeys(Side, ("Sp",))
        self._blow_note = ""
        self._fallen: Side | None = None
        self._round_start = len(self.events)
        self._hand_state = self.state
        self._set_chance(self.matchup.win_chance(Side.A))

    def show(self, event: Event) -> None:
        if isinstance(event, FirstStrikerDecided) and self._fallen:
            self.begin_round()
        self.events.append(event)
        self._coming = self.matchup.after(event)
        if not isinstance(event, ChiChanged):
            self._set_chance(chance_after(self.matchup, event, Side.A))
        if event.state:
            self.state = event.state
            for side, meter in self.meters.items():
                meter.change_to(event.state.chi(side))
        match event:
            case FirstStrikerDecided(side=side, die=die):
                self.turn_to(side, None)
                self._in_use = dict.fromkeys(Side, ("Sp",))
                self.ring = RingDice(None, faces=(die,), lifetime=_OPENING_DIE_SECONDS) if die else None
            case StrikeBegan():
                self._begin_strike(event)
            case BlowBegan(by=by, strike=strike, number=number, of=of):
                self.dice_panels = DicePanels(strike, by)
                self._blow_note = f"blow {number} of {of}" if of > 1 else ""
                self._light_stats()
            case Rolled():
                ring = self.set_out(event)
                ring.faces, ring.passed = event.dice, event.passed
                self.dice_panels.landed.append(event)
            case StrikeEnded():
                self.dice_panels.finished = True
            case KnockedOut(side=side):
                self._fallen, self.ring, self.played = side, None, PlayedCards()
                self.wins[side.other] += 1
                self.caption = ""  # It would lie across his fall.

    def turn_to(self, attacker: Side, limb: Limb | None) -> None:
        """Put up the cards for a side's strike, and clear the last strike away."""
        if self.dice_panels.finished:
            self.played = PlayedCards()
            if self.ring:  # It may stay a moment, unless cards are about to be laid in its place.
                self.ring.lifetime = 0 if self.matchup.guarded else self.ring.age + _LAST_DIE_SECONDS
        self.attacker, self._hand_state, self.matchup = attacker, self.state, self._coming
        self.lit = {attacker: limb} if limb and not self.matchup.guarded else {}
        self.dice_panels = DicePanels(self.matchup.strike(attacker, limb or Limb.FIST), attacker)
        if self.lit:
            self._light_stats()
        else:
            self._in_use = {attacker: ("Fsk", "Fstr", "Ksk", "Kstr"), attacker.other: ("Fsk", "Ksk", "T")}

    def point_at(self, side: Side, card: str) -> None:
        """Put a side's cursor on a card, and show what that limb would need."""
        self.turn_to(self.attacker, None if card == cards.ART else Limb(card))
        self.lit = {side: card}

    def reveal(self, began: StrikeBegan) -> float:
        """Turn both cards over, and return the seconds that it takes."""
        if not self.matchup.guarded:
            return 0.0
        self.turn_to(began.by, None)
        self.caption = ""  # It spoke of the last pair.
        return self.played.turn_over(began)

    def set_out(self, roll: Rolled | None = None) -> RingDice:
        """Show what the coming roll needs. Nothing of how `roll` falls is shown yet."""
        panels = self.dice_panels
        kind = type(roll) if roll else panels.due
        again = bool(panels.landed) and type(panels.landed[-1]) is kind
        note = "again, for 1 chi" if again else self._blow_note
        self.ring = RingDice(panels.roller(kind), kind, roll.check if roll else panels.checks[kind], note=note)
        return self.ring

    def ask_for(self, prompt: BoutPrompt) -> RingDice:
        """Set out the empty places of the real dice that `prompt` asks for."""
        if prompt.check:
            return self.set_out()
        self.ring = RingDice(None)
        return self.ring

    def throw(self, roll: Rolled | None = None) -> None:
        self.set_out(roll).tumbling = True

    def throw_first(self) -> None:
        self.ring = RingDice(None, tumbling=True)

    def await_throw(self, roll: Rolled) -> Script:
        """Give a person a moment to throw his own evade die. Setting `thrower` to None throws it."""
        if roll.by.other not in self.own_throws or roll.again:
            return
        self.set_out(roll)
        self.thrower = roll.by.other
        while self.thrower and self.ring and self.ring.age < THROWS_ITSELF_AFTER:
            yield 0.02
        self.thrower = None

    def update(self, seconds: float) -> None:
        if self.ring:
            self.ring.age += seconds
        self.played.update(seconds)
        for meter in self.meters.values():
            meter.update(seconds)
        self._glide += (float(self.bar[1]) - self._glide) * min(1.0, _GLIDE_RATE * seconds)

    def draw(self, surface: pygame.Surface, close_up: bool = False) -> None:
        """Faces fill a `close_up`, so it has no caption, and while no die is in play, nothing above the chi."""
        setup, bare = self.setup, close_up and not self.ring
        colours = {side: setup.colours(side) for side in Side}
        if not bare:
            self._draw_top(surface, colours)
        if self.shows_choices:
            self._draw_choices(surface, colours, bare)
            self._draw_words(surface, "" if close_up or self.played.turning else self.caption)
        for side, meter in self.meters.items() if self.matchup.has_chi and self.shows_chi else ():
            meter.draw(surface, colours[side])
        if self.ring:
            self.ring.draw(surface, setup, self.detail)
        if not bare:
            self.played.draw(surface, colours)

    def _set_chance(self, chance: Fraction) -> None:
        self.chance = chance
        to_go = (self.wins_needed - self.wins[side] for side in Side)
        self._match_chance = match_chance_from(chance, self._fresh.win_chance(Side.A), *to_go)

    def _begin_strike(self, began: StrikeBegan) -> None:
        self.turn_to(began.by, began.limb)
        self.strikes = [*self.strikes[-4 * REMEMBERED :], began]
        self.ring, self._blow_note = self.ring if self.rolling else None, ""
        self._light_stats()
        if began.guard:
            self.played.put_face_up(began)
            self.lit = {began.by: cards.ART if began.art else began.limb, began.by.other: began.guard}

    def _light_stats(self) -> None:
        strike, by = self.dice_panels.strike, self.dice_panels.by
        self._in_use = {
            by: (strike.hit.stat, strike.wound.stat),
            by.other: (strike.hit.rival_stat, strike.wound.rival_stat, strike.evade.stat),
        }

    def _draw_top(self, surface: pygame.Surface, colours: dict[Side, theme.Fill]) -> None:
        plates = self.setup, self.setup.names, self.round, {**self.wins}, self._in_use, self._fallen, self.detail
        self._plates.draw(surface, plates, self._paint_plates)
        if not self.hide_odds:
            prize, chance = self.bar
            draw_win_bar(surface, chance, self._glide, prize, colours, int(self.detail))
        draw_carried(surface, self.matchup, self.acting)

    def _draw_choices(self, surface: pygame.Surface, colours: dict[Side, theme.Fill], bare: bool) -> None:
        panels = self.dice_panels
        hands = self.setup, self.matchup, self.attacker, self._hand_state, self.lit, self.choosing, self.thrower
        middle = self.strikes, panels.strike, len(panels.landed), panels.finished
        self._cards.draw(surface, (hands, middle, self.hide_odds, self.detail), self._paint_cards)
        if self.detail and not bare:
            draw_recent(surface, self.events[self._round_start :], 78 if self.matchup.has_scrolls else 61)
            if self.lit:
                panels.draw_full(surface, self.setup.names[panels.by], colours, self.detail_top)

    def _draw_words(self, surface: pygame.Surface, words: str) -> None:
        width = _CHI_CAPTION_WIDTH if self.matchup.has_chi else _CAPTION_WIDTH
        lines = [(line, theme.WARM) for line in wrap(words, width, theme.WARM)[:3] if line]
        if self.question:
            lines.insert(0, (shorten(self.question, 440, theme.HEADING), theme.HEADING))
        for above, (line, style) in enumerate(reversed(lines)):
            caption(surface, line, SCREEN.centerx, CAPTION_Y - 12 * above, style)

    def _paint_plates(self, surface: pygame.Surface) -> None:
        for side in Side:
            mood = Mood.DETERMINED if not self._fallen else Mood.BEATEN if side is self._fallen else Mood.TRIUMPHANT
            in_use = dict.fromkeys(stat for stat in self._in_use[side] if stat)
            draw_plate(surface, self.setup, side, (self.wins[side], self.wins_needed), in_use, mood, self.detail)
        draw_round(surface, self.round)

    def _paint_cards(self, surface: pygame.Surface) -> None:
        colours = {side: self.setup.colours(side) for side in Side}
        for side in Side:
            live = side in self.choosing or side is self.thrower
            for name, box in cards.card_places(self.matchup, side, self.attacker).items():
                card = cards.describe(self.matchup, side, self.attacker, name, self._hand_state)
                card = card._replace(chance=None) if self.hide_odds else card
                cards.draw_card(surface, box, card, colours[side], name == self.lit.get(side), live, self.detail)
        if self.matchup.guarded:
            draw_history(surface, self.strikes, self.setup, self.attacker)
        else:
            self.dice_panels.draw_brief(surface, self.setup.names[self.dice_panels.by], colours)
