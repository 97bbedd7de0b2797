"""The lab's two monks in the ring, one roll at a time."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wording
from dojo_fights.fights.unarmed.reference import exhibits
from dojo_fights.fights.unarmed.reference.figures import FACES
from dojo_fights.modes.academy.lab.knobs import Knob
from dojo_fights.modes.academy.lab.state import LabPage, LabState, cycle
from dojo_fights.modes.academy.lab.walkthrough import ART, Beat, Walkthrough
from dojo_fights.modes.academy.practice_ring import PracticeRing
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import Limb, Rolled, Side
from dojo_rules.unarmed.chi import BREATHE, PASS
from dojo_rules.unarmed.prompts import Question
from dojo_rules.unarmed.speed import first_by_roll

_RING_TOP = 21  # The fight screen is drawn this much lower, which brings its dice out from under the lab's own top.
_CHI_Y = 279
_LEFT = pygame.Rect(3, 158, 172, 0)
_NEXT = pygame.Rect(465, 158, 172, 76)
_FACES = {face: pygame.Rect(_NEXT.x + 7 + 27 * (face - 1), _NEXT.y + 39, 23, 32) for face in FACES}
_STEP = pygame.Rect(_NEXT.x, 238, _NEXT.w, 24)
_BACK, _RESTART = pygame.Rect(_NEXT.x, 265, 84, 16), pygame.Rect(_NEXT.right - 84, 265, 84, 16)
_FOOT = pygame.Rect(0, 310, SCREEN.w, 38)
_TRAIL = 14
_WISHES = {
    Question.STRIKE: ("Strike", "The next strike. An art waits until he has the chi."),
    Question.GUARD: ("Guard", "The guard against the next strike."),
    Question.BREATH: ("Breath", "Whether the attacker spends chi to roll a failed hit or wound again."),
}


class RingPage(LabPage):
    tab = "STEP"
    about = "Walk through a bout one roll at a time. Set any die, or step back."
    draws_arena = True

    def __init__(self, app: App, state: LabState) -> None:
        super().__init__(app, state)
        self.walk = Walkthrough(state.matchup, app.dice, app.choices, state.chi)
        self.director = PracticeRing(app, state.setup, state.matchup, _CHI_Y)
        self._ring = app.screen.copy()
        self._show(animate=False)

    def study(self, state: LabState) -> None:
        if (state.a, state.b, state.names) != (self.state.a, self.state.b, self.state.names):
            self.director = PracticeRing(self.app, state.setup, state.matchup, _CHI_Y)
        super().study(state)
        self._restart()

    def follow(self, keys: Iterable[str], rolls: int | None) -> None:
        """See `Walkthrough.follow`."""
        self.walk.follow(keys, rolls)
        self._show(animate=False)

    def chance(self) -> Fraction | None:
        return self.director.hud.chance if self.director.hud.events else None

    def knobs(self) -> list[Knob]:
        walk = self.walk
        label = "IT IS OVER" if walk.over and not self._roll_in_the_air() else "ROLL" if walk.coming.dice else "GO ON"
        knobs = [
            Knob(_STEP, "Take the next step, with fair dice.", label, run=self._step, verb="Step", on=True),
            Knob(_BACK, "Take back the last roll.", "STEP BACK", run=self._step_back, verb="Step back"),
            Knob(_RESTART, "Start the bout again. So does any change of stats.", "RESTART", run=self._restart),
        ]
        for place, (question, options) in enumerate(self._wishes().items()):
            (name, hint), wish = _WISHES[question], walk.preferred.get(question)
            rect, turn = pygame.Rect(_LEFT.x, _LEFT.y + 18 * place, _LEFT.w, 15), partial(self._turn, question, options)
            knobs.append(Knob(rect, hint, f"{name}: {wish or 'as the AI would'}", turn))
        if walk.coming.dice:
            knobs += [
                Knob(rect, f"Set the next die to {face}.", run=partial(self._step, face), verb="Set the die")
                for face, rect in _FACES.items()
            ]
        return knobs

    def update(self, seconds: float) -> None:
        self.director.update(seconds * self.app.pace)

    def draw(self, surface: pygame.Surface) -> None:
        walk, in_the_air = self.walk, self._roll_in_the_air()
        self.director.draw(self._ring)
        surface.blit(self._ring, (0, _RING_TOP))
        surface.fill(theme.INK, _FOOT)
        self._draw_trail(surface, walk.beats[:-1] if in_the_air else walk.beats)
        words = shorten("" if in_the_air else self._what_comes(), 440, theme.SPOKEN)
        draw_text(surface, words, _FOOT.x + 8, _FOOT.y + 4, theme.SPOKEN)
        panel(surface, _NEXT)
        if roll := in_the_air or walk.coming.roll:
            self._draw_roll(surface, roll)
        else:
            self._draw_interlude(surface)
        if walk.beats and walk.beats[-1].staged:
            exhibits.draw_tag(surface, "STAGED DIE", SCREEN.centerx, _FOOT.y - 13, theme.CRIMSON, 0.5)

    def _wishes(self) -> dict[Question, tuple[str | None, ...]]:
        matchup = self.state.matchup
        wishes: dict[Question, tuple[str | None, ...]] = {Question.STRIKE: (None, *Limb, *[ART] * matchup.has_chi)}
        if matchup.guarded:
            wishes[Question.GUARD] = None, *Limb
        if matchup.has_chi:
            wishes[Question.BREATH] = None, BREATHE, PASS
        return wishes

    def _roll_in_the_air(self) -> Rolled | None:
        """The walkthrough is ahead of the director, and must not give a die away before it lands."""
        position = self.walk.position
        if position is None or not position.rolls or not self.director.busy:
            return None
        shown = self.director.hud.events[len(position.before) :]
        return position.rolls[-1] if sum(isinstance(event, Rolled) for event in shown) < len(position.rolls) else None

    def _what_comes(self) -> str:
        position, coming, names = self.walk.position, self.walk.coming, self.state.names
        if position is None:
            return ""
        if position.winner:
            return f"{names[position.winner]} wins."
        name, roll = names[position.attacker], coming.roll
        if coming.question is Question.STRIKE:
            key, *guard = coming.choices
            if key not in tuple(Limb):
                return f"Next: {name}'s {self.state.matchup.art(position.attacker).name.removeprefix('The ')}"
            return f"Next: {name}'s {key}" + "".join(f", against a {limb} guard" for limb in guard)
        if roll is None:
            return f"Next: {name} keeps his chi"
        if roll.again:
            return f"Next: {name if coming.choices else names[position.attacker.other]} spends chi to roll again"
        return f"Next: the roll to {wording.ROLL_NAMES[type(roll)]}"

    def _draw_roll(self, surface: pygame.Surface, roll: Rolled) -> None:
        check, x = roll.check, _NEXT.x + 9
        draw_text(surface, f"{wording.ROLL_NAMES[type(roll)].upper()} {check.target}+", x, _NEXT.y + 7, theme.TITLE)
        draw_text(surface, wording.percent(check.chance, 0), _NEXT.right - 8, _NEXT.y + 7, theme.STRONG, 1)
        draw_text(surface, f"{check.dice} dice" * (check.dice > 1), _NEXT.right - 8, _NEXT.y + 17, theme.MUTED, 1)
        reasons = shorten(exhibits.reasons_in_a_line(check), _NEXT.w - 16, theme.BODY)
        draw_text(surface, reasons, x, _NEXT.y + 28, theme.BODY)
        exhibits.draw_faces(surface, check, _FACES[1].x + 3, _FACES[1].y + 2, 27)

    def _draw_trail(self, surface: pygame.Surface, beats: list[Beat]) -> None:
        x, y = _FOOT.right - 11 * _TRAIL - 8, _FOOT.y + 3
        draw_text(surface, "DICE SO FAR", x, y, theme.HEADING)
        draw_text(surface, "underlined: set", _FOOT.right - 6, y, theme.MUTED, 1)
        for place, beat in enumerate([beat for beat in beats if beat.faces][-_TRAIL:]):
            picture("die_small").draw(surface, (x + 5 + 11 * place, y + 14), max(beat.faces) - 1)
            if beat.staged:
                surface.fill(theme.GOLD[3], (x + 1 + 11 * place, y + 20, 9, 2))

    def _draw_interlude(self, surface: pygame.Surface) -> None:
        """The next step is not one of a strike's three rolls."""
        walk, x = self.walk, _NEXT.x + 9
        if walk.position is None:
            first = walk.matchup.first
            heading, words = (
                "WHO FIRST?",
                f"{self.state.names[first]}, with no die." if first else "Level speed: a die.",
            )
        elif walk.position.winner:
            heading, words = "K.O.", "Step back, and try another die."
        elif walk.coming.question is Question.BREATH:
            heading, words = "HE PASSES", "He lets the failed roll stand. Set Breath on the left to see the other way."
        else:
            heading, words = "A PARRY", f"The {walk.coming.choices[0]} is guarded, so no die is rolled."
        draw_text(surface, heading, x, _NEXT.y + 7, theme.TITLE)
        paragraph(surface, words, x, _NEXT.y + 28, _NEXT.w - 18)
        for face, rect in _FACES.items() if walk.coming.dice else ():
            surface.blit(exhibits.face_picture(face, True), rect.move(3, 2))
            side = "left" if first_by_roll(face) is Side.A else "right"
            draw_text(surface, side, rect.centerx, rect.y + 23, theme.WARM, 0.5)

    def _turn(self, question: Question, options: tuple[str | None, ...], step: int) -> None:
        self.walk.preferred[question] = cycle(options, self.walk.preferred.get(question), step)

    def _restart(self) -> None:
        wished, wishes = self.walk.preferred, self._wishes()
        self.walk = Walkthrough(self.state.matchup, self.app.dice, self.app.choices, self.state.chi)
        self.walk.preferred = {asked: wish for asked, wish in wished.items() if wish in wishes.get(asked, ())}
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
        reset = partial(director.reset, state.setup, state.matchup, state=state.chi)
        if position is None:
            reset()
        elif not position.strike:
            reset(() if animate else position.before)
            director.perform(position.before if animate else ())
        elif animate or position.mid_strike:
            reset(position.before)
            director.stage.cosmetics.seed(len(position.before))  # The same swing each time that this strike is shown.
            director.perform(position.strike)
            director.skip_dice(len(position.rolls) - (animate and bool(self.walk.beats[-1].faces)))
            if animate:
                director.paused, director.stops_on_dice = False, position.mid_strike
        else:
            reset([*position.before, *position.strike])
