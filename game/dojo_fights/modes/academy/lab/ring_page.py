"""The lab's two monks on the fight screen, one roll at a time."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wording
from dojo_fights.fights.unarmed.reference import exhibits
from dojo_fights.fights.unarmed.reference.figures import FACES
from dojo_fights.modes.academy.lab.knobs import Knob
from dojo_fights.modes.academy.lab.state import LabPage, LabState, cycle
from dojo_fights.modes.academy.lab.walkthrough import Beat, Walkthrough
from dojo_fights.modes.academy.practice_ring import PracticeRing
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_rules import FirstStrikerDecided, Limb, Rolled, Side
from dojo_rules.unarmed.speed import first_by_roll

_LEFT = pygame.Rect(3, 80, 178, 136)
_RIGHT = pygame.Rect(459, 80, 178, 136)
_NEXT = pygame.Rect(_RIGHT.topleft, (_RIGHT.w, 68))
_FACES = {face: pygame.Rect(_NEXT.x + 8 + 27 * (face - 1), _NEXT.y + 31, 23, 32) for face in FACES}
_STEP = pygame.Rect(_RIGHT.x, 153, _RIGHT.w, 19)
_BACK, _RESTART = pygame.Rect(_RIGHT.x, 175, 87, 16), pygame.Rect(_RIGHT.right - 87, 175, 87, 16)
_LIMB, _GUARD = pygame.Rect(10, 87, 164, 15), pygame.Rect(10, 105, 164, 15)
_CHOICES = (None, *Limb)
_TRAIL = 14


class RingPage(LabPage):
    tab = "STEP"
    about = "Walk through a bout one roll at a time. Set any die, or step back."
    draws_arena = True

    def __init__(self, app: App, state: LabState) -> None:
        super().__init__(app, state)
        self.walk = Walkthrough(state.matchup, app.dice, app.choices)
        self.director = PracticeRing(app, state.setup, state.matchup)

    def study(self, state: LabState) -> None:
        if (state.a, state.b, state.names) != (self.state.a, self.state.b, self.state.names):
            self.director = PracticeRing(self.app, state.setup, state.matchup)
        super().study(state)
        self._restart()

    def knobs(self) -> list[Knob]:
        walk = self.walk
        label = "ROLL" if walk.coming_dice else "GO ON"
        if walk.over and not self._roll_in_the_air():
            label = "THE BOUT IS OVER"
        knobs = [
            Knob(_STEP, "Take the next step, with fair dice.", label, run=self._step, verb="Step", on=True),
            Knob(_BACK, "Take back the last roll.", "STEP BACK", run=self._step_back, verb="Step back"),
            Knob(_RESTART, "Start the bout again. So does any change of stats.", "RESTART", run=self._restart),
            Knob(_LIMB, "The limb of the next strike.", f"Limb: {walk.limb or 'as the AI would'}", self._turn_limb),
        ]
        if walk.matchup.guarded:
            label = f"Guard: {walk.guard or 'as the AI would'}"
            knobs.append(Knob(_GUARD, "The guard against the next strike.", label, self._turn_guard))
        if walk.coming_dice:
            knobs += [
                Knob(rect, f"Set the next die to {face}.", run=partial(self._step, face), verb="Set the die")
                for face, rect in _FACES.items()
            ]
        return knobs

    def update(self, seconds: float) -> None:
        self.director.update(seconds * self.app.pace)

    def draw(self, surface: pygame.Surface) -> None:
        walk = self.walk
        self.director.hud.question = self._whose_turn()
        self.director.draw(surface)
        panel(surface, _LEFT)
        in_the_air = self._roll_in_the_air()
        self._draw_trail(surface, walk.beats[:-1] if in_the_air else walk.beats)
        if in_the_air:
            exhibits.draw_roll(surface, _NEXT, wording.ROLL_NAMES[type(in_the_air)], in_the_air.check)
        elif roll := walk.coming_roll:
            exhibits.draw_roll(surface, _NEXT, f"next: {exhibits.ROLLS[roll[0]]}", roll[1])
        else:
            self._draw_interlude(surface)
        if walk.beats and walk.beats[-1].staged:
            exhibits.draw_tag(surface, "STAGED DIE", _RIGHT.centerx, _BACK.bottom + 4, theme.CRIMSON, 0.5)

    def draw_hint(self, surface: pygame.Surface, hint: str) -> None:
        paragraph(surface, hint, _LEFT.x + 8, _LEFT.bottom - 45, _LEFT.w - 16, theme.WARM)

    def _roll_in_the_air(self) -> Rolled | None:
        """The walkthrough is ahead of the director, and must not give a die away before it lands."""
        position = self.walk.position
        if (
            position
            and self.director.busy
            and len(self.director.hud.events) <= len(position.before) + position.rolls_made
        ):
            return position.rolls[position.rolls_made - 1] if position.rolls else None
        return None

    def _whose_turn(self) -> str:
        position = self.walk.position
        if position is None or position.mid_strike or self.walk.over or self.director.busy:
            return ""
        limb, guard = self.walk.coming_choices
        return f"Next: {self.state.names[position.attacker]}'s {limb}" + (f", against a {guard} guard" if guard else "")

    def _draw_trail(self, surface: pygame.Surface, beats: list[Beat]) -> None:
        walk, x, y = self.walk, _LEFT.x + 8, _GUARD.bottom + 6
        if not walk.matchup.guarded:
            draw_text(surface, "No guard without the house rule", _GUARD.centerx, _GUARD.y + 4, theme.FAINT, 0.5)
        draw_text(surface, "DICE SO FAR", x, y, theme.HEADING)
        draw_text(surface, "▲ set by hand", _LEFT.right - 8, y, theme.MUTED, 1)
        for place, beat in enumerate([beat for beat in beats if beat.faces][-_TRAIL:]):
            picture("die_small").draw(surface, (x + 5 + 11 * place, y + 17), max(beat.faces) - 1)
            if beat.staged:
                draw_text(surface, "▲", x + 2 + 11 * place, y + 23, theme.WARM)
        surface.fill(theme.GOLD[1], (x, _LEFT.bottom - 52, _LEFT.w - 16, 1))

    def _draw_interlude(self, surface: pygame.Surface) -> None:
        """The next step is not one of a strike's three rolls."""
        walk, names, x = self.walk, self.state.names, _NEXT.x + 9
        panel(surface, _NEXT)
        if walk.position is None:
            first = walk.matchup.first
            heading, words = "NEXT: WHO STRIKES FIRST", f"{names[first]}, with no die." if first else "Level speed (U5)"
        elif walk.position.winner:
            heading, words = "K.O.", f"{names[walk.position.winner]} wins. Step back, and try another die."
        else:
            heading, words = "NEXT: A PARRY", f"The {walk.coming_choices[0]} is guarded, so no die is rolled (G2)."
        draw_text(surface, heading, x, _NEXT.y + 8, theme.HEADING)
        paragraph(surface, words, x, _NEXT.y + 20, _NEXT.w - 18)
        for face, rect in _FACES.items() if walk.coming_dice else ():
            surface.blit(exhibits.face_picture(face, True), rect.move(3, 2))
            draw_text(
                surface,
                "left" if first_by_roll(face) is Side.A else "right",
                rect.centerx,
                rect.y + 23,
                theme.WARM,
                0.5,
            )

    def _turn_limb(self, step: int) -> None:
        self.walk.limb = cycle(_CHOICES, self.walk.limb, step)

    def _turn_guard(self, step: int) -> None:
        self.walk.guard = cycle(_CHOICES, self.walk.guard, step)

    def _restart(self) -> None:
        limb, guard = self.walk.limb, self.walk.guard
        self.walk = Walkthrough(self.state.matchup, self.app.dice, self.app.choices)
        self.walk.limb, self.walk.guard = limb, guard
        self._show(animate=False)

    def _step(self, face: int | None = None) -> None:
        if self.walk.over:
            self.app.audio.play("menu_refuse")
        else:
            self.walk.step(face)
            self._show(animate=True)

    def _step_back(self) -> None:
        if self.walk.beats:
            self.walk.step_back()
            self._show(animate=False)
        else:
            self.app.audio.play("menu_refuse")

    def _show(self, animate: bool) -> None:
        """Put the director where the walkthrough stands. If asked to `animate`, play the last step on the way."""
        director, position, state = self.director, self.walk.position, self.state
        reset = partial(director.reset, state.setup, state.matchup)
        if position is None:
            reset()
        elif not position.strike:
            opening = position.before[0]
            assert isinstance(opening, FirstStrikerDecided)
            reset(() if animate else [opening])
            director.hud.caption = "" if animate else wording.opening(state.matchup, opening, state.names)
            if animate:
                director.perform([opening])
        elif animate or position.mid_strike:
            reset(position.before)
            director.stage.cosmetics.seed(len(position.before))  # The same swing each time that this strike is shown.
            director.perform(position.strike)
            director.skip_dice(position.rolls_made - animate)
            if animate:
                director.paused, director.stops_on_dice = False, position.mid_strike
        else:
            reset([*position.before, *position.strike])
