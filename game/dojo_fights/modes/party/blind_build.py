"""Blind build: each side builds a monk in secret, behind a hand-over screen."""

from functools import lru_cache, partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.between_fights import BetweenFightsScene
from dojo_fights.competitions.exhibition import play_match
from dojo_fights.data import characters, mixes, saved_monks
from dojo_fights.data.characters import Character
from dojo_fights.data.dealt_monks import DealtMonks
from dojo_fights.data.entrants import side_tags
from dojo_fights.data.night import Contest
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.modes.party.setup_screen import DuelSetup
from dojo_fights.setup.editor.screen import EditorScene, novice
from dojo_fights.setup.monk_select import SelectScene
from dojo_fights.setup.players.seating import seated_sides
from dojo_fights.setup.terms import Terms
from dojo_fights.stage.actor import Actor
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import caption, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_rules import Side
from dojo_rules.unarmed.building import build_monk

STEPS = (
    "Each of you spends 20 points in secret, while the other looks away.",
    "Every build has one that beats it, so guess what your rival will bring.",
    "Both monks are revealed at once, and fight.",
)
_TITLE = "Blind build"
_NOVICES = {Side.A: "First Novice", Side.B: "Second Novice"}
_NOTICE = pygame.Rect(130, 38, 380, 62)
_SCREENS = {Side.A: pygame.Rect(90, 116, 180, 176), Side.B: pygame.Rect(370, 116, 180, 176)}
_PAPERS = {True: ("#dc9a58", "#f2b67c", "#ffd9a6"), False: ("#443c5e", "#564c74", "#6e6690")}  # Lit, and unlit.
_TIMBER = "#341a2c"
_PANE = (30, 44)


def start_blind_build(app: App) -> None:
    terms = Terms(app, every_arena=True)
    app.push(DuelSetup(app, _TITLE, terms, STEPS, lambda humans: app.push(HandOverScene(app, terms, humans))))


class HandOverScene(BetweenFightsScene):
    """Shows nothing of either monk: the shadows on the paper screens are always the same."""

    leaving_costs = "The monks built for this match will be lost."

    def __init__(self, app: App, terms: Terms, humans: list[Side]) -> None:
        super().__init__(app, _TITLE, terms.conditions)
        self._terms, self._humans, self._players = terms, humans, seated_sides(app, humans)
        self._tags = side_tags(humans, self._players)
        self._built: dict[Side, Character] = {}
        if Side.B not in humans:  # The AI builds first, so it cannot have seen the player's monk.
            difficulty, rules = self.conditions.difficulty, self.conditions.rules
            monk = build_monk(difficulty, self.conditions.stream("build"), mixes.shipped(rules), rules)
            self._built[Side.B] = DealtMonks(self.conditions.stream("looks")).dress(monk)
        self._shadows = {
            side: Actor(characters.built_in()[0].look, (box.w // 2, box.h - 10), 1 if side is Side.A else -1)
            for side, box in _SCREENS.items()
        }
        self._offer_next()

    @property
    def _builder(self) -> Side | None:
        return next((side for side in Side if side not in self._built), None)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for shadow in self._shadows.values():
            shadow.update(seconds)
            shadow.cues.clear()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        headline, advice = self._notice()
        panel(surface, _NOTICE, theme.CRIMSON, lit=True)
        draw_text(surface, headline, _NOTICE.centerx, _NOTICE.y + 13, theme.TITLE, 0.5)
        paragraph(surface, advice, _NOTICE.x + 10, _NOTICE.y + 39, _NOTICE.w - 20, theme.WARM, 0.5)
        for side in Side:
            self._draw_screen(surface, side)
        picture("word_vs").draw(surface, (SCREEN.centerx, 204))
        if self.menu:
            self.menu.draw(surface)

    def _notice(self) -> tuple[str, str]:
        side = self._builder
        if side is None:
            return "BOTH MONKS ARE READY", "Everyone may look now."
        if len(self._humans) == 1:
            return "BUILD YOUR MONK", "The AI has already built its own, and will not see yours."
        return (
            f"HAND OVER TO {self._tags[side].upper()}",
            f"{self._tags[side.other]}, look away until this screen comes back.",
        )

    def _draw_screen(self, surface: pygame.Surface, side: Side) -> None:
        box, ready = _SCREENS[side], side in self._built
        panel(surface, box.inflate(12, 12), (_TIMBER, _TIMBER), lit=side is self._builder)
        surface.blit(_paper(box.size, ready), box)
        if ready:
            shadow = pygame.Surface(box.size, pygame.SRCALPHA)
            self._shadows[side].draw(shadow)
            shadow.fill((0, 0, 0, 200), special_flags=pygame.BLEND_RGBA_MULT)
            shadow.fill((56, 20, 36, 0), special_flags=pygame.BLEND_RGBA_ADD)
            surface.blit(shadow, box)
        for x in range(box.left + _PANE[0], box.right, _PANE[0]):
            surface.fill(_TIMBER, (x - 1, box.y, 2, box.h))
        for y in range(box.top + _PANE[1], box.bottom, _PANE[1]):
            surface.fill(_TIMBER, (box.x, y - 1, box.w, 2))
        state = "ready" if ready else "builds now" if side is self._builder else "builds next"
        caption(surface, f"{self._tags[side]}  ·  {state}", box.centerx, box.bottom + 13)

    def _offer_next(self) -> None:
        if side := self._builder:
            fresh = Button("Build a new monk", partial(self._edit, side, novice(_NOVICES[side])))
            self.offer(fresh, Button("Start from another", partial(self._borrow, side)))
        else:
            self.offer(Button("Reveal", self._reveal))

    def _borrow(self, side: Side) -> None:
        monks, tags = saved_monks.everyone(self.app.store), {Side.A: self._tags[side]}
        self.app.push(SelectScene(self.app, "Start from", monks, tags, partial(self._edit, side)))

    def _edit(self, side: Side, character: Character) -> None:
        self.app.back_to(self)
        title = f"{self._tags[side]} builds" if len(self._humans) > 1 else _TITLE
        self.app.push(EditorScene(self.app, character, partial(self._accept, side), title=title))

    def _accept(self, side: Side, character: Character) -> None:
        self._built[side] = character
        # The editor can try other house rules, but both must build and fight under the agreed ones.
        if self.app.settings.rules != self.conditions.rules:
            self.app.change_settings(rules=self.conditions.rules)
            self.app.notices.add("The house rules stay as they were agreed.", seconds=3)
        self.app.back_to(self)
        self._offer_next()

    def _reveal(self) -> None:
        again = Button("Build again", self.way_back())
        again.run()
        setup = FightSetup(self._built[Side.A], self._built[Side.B], self._humans, _TITLE, players=self._players)
        play_match(self.app, setup, self._terms, again, Contest.BLIND_BUILD)


@lru_cache(maxsize=2)
def _paper(size: tuple[int, int], lit: bool) -> pygame.Surface:
    """Bands of light from a lantern behind it."""
    paper = pygame.Surface(size)
    edge, *glows = _PAPERS[lit]
    paper.fill(edge)
    for band, colour in enumerate(glows):
        pygame.draw.circle(paper, colour, paper.get_rect().center, 100 - 30 * band)
    return paper
