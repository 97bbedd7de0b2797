"""How people answer a fight: playing a card, taking or passing a second breath, and throwing the evade die."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.unarmed import offers
from dojo_fights.fights.unarmed.captions import art_line, art_worth, breath_note, breath_worth
from dojo_fights.fights.unarmed.cards import ART, CHI_FILL, EVADE, card_places
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.hud import UnarmedHud
from dojo_fights.fights.unarmed.offers import TrayButton, draw_key_of, draw_turn_tab
from dojo_fights.fights.unarmed.rival_notes import RivalNote, note_on
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption
from dojo_rules import Limb, Side
from dojo_rules.unarmed.chi import ART_COST, BREATHE, PASS
from dojo_rules.unarmed.outlook import better_art_key
from dojo_rules.unarmed.prompts import BoutPrompt, Question

_CARD_ACTIONS = {Limb.FIST: Action.FIST, Limb.KICK: Action.KICK, ART: Action.ART}
_BREATH_NOTES = {BREATHE: "a second breath, for 1 chi", PASS: "keep the chi"}
_WORTH_Y = 240  # Above the longest caption.
_REPEAT_AFTER = 0.2  # A held key waits this long, so that its turn can be seen and the key let go.


class Choosing:
    """Every card is one press, with the same picture and sound, so that nothing gives a secret choice away."""

    def __init__(
        self, app: App, setup: FightSetup, hud: Callable[[], UnarmedHud], answer: Callable[[Side, str], object]
    ) -> None:
        self.asked: dict[Side, BoutPrompt] = {}
        self._app, self._setup, self._current_hud, self._answer = app, setup, hud, answer
        self._focus: dict[Side, str] = {}
        self._waited = 0.0
        self.note: RivalNote | None = None  # On the AI's hidden card.

    def ask(self, prompts: Mapping[Side, BoutPrompt]) -> None:
        hud, self.asked, self._waited = self._hud, dict(sorted(prompts.items())), 0.0
        side, prompt = next(iter(self.asked.items()))
        self.note = None
        if prompt.question is Question.BREATH:
            self._app.audio.play("breath_offer")
            if hud.ring and not hud.hide_odds:
                hud.ring.note = breath_note(prompt)
            return
        hud.turn_to(side.other if prompt.question is Question.GUARD else side, None)
        hud.choosing = set(self.asked)
        if not self._secret:
            hud.point_at(side, self._focus.get(side) or self._first_card(side))
        elif ART in self._cards(hud.attacker):  # No cursor can point at the art, so it is always described.
            hud.caption = art_line(hud.matchup, hud.attacker)
        if hud.matchup.guarded and side.other not in self.asked:
            hud.played.lay(side.other)
        if hud.matchup.has_chi and side.other not in self._setup.humans:
            self.note = note_on(self._app.store, hud.matchup.monk(side.other), side.other, side is hud.attacker)

    def controls(self) -> list[Control]:
        own = [self._throw_of(thrower)] if (thrower := self._hud.thrower) else [each.control for each in self._breath()]
        if own:
            return own + [own[0]._replace(action=action, label="") for action in (Action.CONFIRM, Action.KICK)]
        return [control for side in self.asked for control in (*self._cards(side).values(), *self._cursor(side))]

    def hotspots(self) -> list[Hotspot]:
        if thrower := self._hud.thrower:
            button = offers.throw_place(self._app.input, self._throw_of(thrower))
            return [Hotspot(box, self._throw) for box in (button, *self._places(thrower).values())]
        if buttons := self._breath():
            return offers.button_hotspots(buttons)
        return [
            Hotspot(self._places(side)[card], control.run, partial(self._point_at, side, card))
            for side in (() if self._secret else self.asked)
            for card, control in self._cards(side).items()
        ]

    def update(self, seconds: float) -> None:
        """Where there is nothing to guess, a held limb key strikes again."""
        self._waited += seconds
        if self._waited < _REPEAT_AFTER or self._hud.matchup.guarded:
            return
        for control in (control for side in self.asked for control in self._cards(side).values()):
            if self._app.input.is_held(control):
                control.run()
                return

    def draw(self, surface: pygame.Surface, tip_showing: bool) -> None:
        hud, keys = self._hud, self._app.input
        raised = tip_showing or hud.matchup.has_chi
        if self.asked and self.note:
            self.note.draw(surface, narrow=hud.detail)
        if hud.thrower:
            offers.draw_throw(surface, keys, self._throw_of(hud.thrower))
            self._draw_tab(surface, hud.thrower, EVADE.upper(), True, raised)
            return
        if buttons := self._breath():
            offers.draw_tray(surface, self._setup.colours(min(self.asked)))
            offers.draw_buttons(surface, keys, buttons, self._waited)
            self._draw_tab(surface, min(self.asked), "CHOOSE", True, raised)
            return
        for side, prompt in self.asked.items() if self._shows_worth else ():
            if ART in self._cards(side):
                caption(surface, art_worth(prompt), SCREEN.centerx, _WORTH_Y, theme.STRONG)
        for side in self._setup.humans if self.asked and self._secret else self.asked:
            waiting = side in self.asked
            self._draw_tab(surface, side, self.asked[side].question.upper() if waiting else "READY", waiting, raised)
            for card, control in self._cards(side).items() if waiting else ():
                box = self._places(side)[card]
                draw_key_of(surface, keys, control, box.right - 4, box.y + 4)

    @property
    def _hud(self) -> UnarmedHud:
        return self._current_hud()

    @property
    def _secret(self) -> bool:
        """Whether two people are choosing at once. They get no cursor, as it would give a choice away."""
        return self._hud.matchup.guarded and len(self._setup.humans) > 1

    @property
    def _shows_worth(self) -> bool:
        """Whether to say what spending chi would do to the chance of the round."""
        return self._hud.detail and not self._hud.hide_odds

    def _places(self, side: Side) -> dict[str, pygame.Rect]:
        return card_places(self._hud.matchup, side, self._hud.attacker)

    def _draw_tab(self, surface: pygame.Surface, side: Side, verb: str, lit: bool, raised: bool) -> None:
        fill = self._setup.colours(side) if lit else theme.NIGHT
        draw_turn_tab(surface, side, self._setup.tag(side), verb, fill, raised)

    def _first_card(self, side: Side) -> Limb:
        """The better limb, so that a new player who only confirms fights well. A guess or hidden odds get no hint."""
        hud = self._hud
        return Limb.FIST if hud.matchup.guarded or hud.hide_odds else hud.matchup.best_limb(side)

    def _throw_of(self, side: Side) -> Control:
        return Control(Action.FIST, "Throw", self._throw, self._setup.keys_of(side))

    def _breath(self) -> list[TrayButton]:
        """Empty unless a second breath is on offer."""
        for side, prompt in self.asked.items():
            if prompt.question is Question.BREATH:
                player, notes = self._setup.keys_of(side), breath_worth(prompt) if self._shows_worth else _BREATH_NOTES
                take = Control(Action.FIST, "Second breath", partial(self._give, side, BREATHE), player)
                leave = Control(Action.KICK, "Pass", partial(self._give, side, PASS), player)
                return [
                    TrayButton(take, "ROLL AGAIN", notes[BREATHE], CHI_FILL, costs_chi=True),
                    TrayButton(leave, "PASS", notes[PASS]),
                ]
        return []

    def _cards(self, side: Side) -> dict[str, Control]:
        """The cards that a side may play."""
        prompt, player = self.asked[side], self._setup.keys_of(side)
        strikes = prompt.question is Question.STRIKE
        has_art = strikes and prompt.state and prompt.state.chi(side) >= ART_COST
        return {
            card: Control(action, self._label(side, card), partial(self._play, side, card), player)
            for card, action in _CARD_ACTIONS.items()
            if card != ART or has_art
        }

    def _label(self, side: Side, card: str) -> str:
        question = self.asked[side].question
        if len(self._setup.humans) > 1:
            return f"{self._setup.tag(side)} {question}s"
        return card.capitalize() if question is Question.STRIKE else f"Guard {card}"

    def _cursor(self, side: Side) -> list[Control]:
        if self._secret:
            return []
        player, cards, at = self._setup.keys_of(side), list(self._cards(side)), self._hud.lit[side]

        def step(dx: int, _: int) -> None:
            self._point_at(side, cards[max(0, min(len(cards) - 1, cards.index(at) + dx))])

        # Between two people, Enter is one player's key and F already means the fist.
        confirm = Control(Action.CONFIRM, "" if player else "Choose", partial(self._play, side, at), player)
        return [*steering("Look", step, HORIZONTAL, player), confirm]

    def _point_at(self, side: Side, card: str) -> None:
        hud = self._hud
        if side in self.asked and card != hud.lit[side]:
            hud.point_at(side, card)
            if card == ART:
                hud.caption = art_line(hud.matchup, side)
            self._app.audio.play("menu_move")

    def _play(self, side: Side, card: str) -> None:
        hud, prompt = self._hud, self.asked[side]
        if hud.matchup.guarded:
            hud.played.lay(side)
            self._app.audio.play("card_down")
        if card == ART and prompt.state:
            self._give(side, better_art_key(prompt.matchup, side, prompt.state))
        else:
            self._focus[side] = card
            self._give(side, card)

    def _give(self, side: Side, key: str) -> None:
        del self.asked[side]
        self._hud.choosing = {*self._hud.choosing} - {side}
        self._answer(side, key)

    def _throw(self) -> None:
        self._hud.thrower = None
