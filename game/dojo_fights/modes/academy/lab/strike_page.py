"""One strike as a tree of chances, for the fist and the kick side by side."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wording
from dojo_fights.fights.unarmed.reference import exhibits
from dojo_fights.fights.unarmed.reference.figures import in_sixths
from dojo_fights.modes.academy.lab.arcade_attacks import paint_attacks
from dojo_fights.modes.academy.lab.knobs import Knob
from dojo_fights.modes.academy.lab.state import LabPage, LabState
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_rules import Limb, Matchup, Side
from dojo_rules.unarmed.analysis import Fork, strike_tree
from dojo_rules.unarmed.chi import BoutState

_ATTACKER = pygame.Rect(220, 83, 200, 15)
_PANELS = {Limb.FIST: (3, 99), Limb.KICK: (321, 99)}
_SIZE = (314, 233)
_NODE = pygame.Rect(8, 40, 210, 41)
_LEAF = pygame.Rect(252, 0, 58, 27)
_PITCH = 54
_TRUNK_X = 32
_THICKEST = 22  # A branch is as thick as the share of strikes that take it.
_GOES_ON, _STOPS = "#f0be44", "#6e6690"


class StrikePage(LabPage):
    tab = "STRIKE"
    about = "Each die's faces, every modifier, and where a strike can end."

    def __init__(self, app: App, state: LabState) -> None:
        super().__init__(app, state)
        self.attacker, self._seconds = Side.A, 0.0
        self._attacks = CachedLayer()
        self._pictures: dict[Limb, pygame.Surface] = {}

    def study(self, state: LabState) -> None:
        super().study(state)
        self._pictures.clear()

    def knobs(self) -> list[Knob]:
        names = self.state.names
        label = f"{names[self.attacker]} strikes {names[self.attacker.other]}"
        return [Knob(_ATTACKER, "Whose strike to take apart. Lit faces pass; dark ones fail.", label, self._swap)]

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, surface: pygame.Surface) -> None:
        if self.state.matchup.has_chi:
            paint = partial(
                paint_attacks, matchup=self.state.matchup, by=self.attacker, state=self.state.chi or BoutState()
            )
            self._attacks.draw(surface, (self.state.matchup, self.state.chi, self.attacker), paint)
            return
        for limb, topleft in _PANELS.items():
            if limb not in self._pictures:
                self._pictures[limb] = _paint_tree(self.state.matchup, self.attacker, limb)
            surface.blit(self._pictures[limb], topleft)
            for place in range(len(exhibits.ROLLS)):  # A spark runs down the trunk, to show which way it flows.
                fallen = int(self._seconds * 14) % (_PITCH - _NODE.h - 2)
                spark = topleft[0] + _TRUNK_X - 1, topleft[1] + _NODE.bottom + place * _PITCH + fallen
                surface.fill("#fffbee", (*spark, 2, 2))

    def _swap(self, _: int) -> None:
        self.attacker = self.attacker.other
        self._pictures.clear()


def _paint_tree(matchup: Matchup, attacker: Side, limb: Limb) -> pygame.Surface:
    image = pygame.Surface((_SIZE[0] + 2, _SIZE[1] + 2))
    image.fill(theme.INK)
    strike, better = matchup.strike(attacker, limb), matchup.best_limb(attacker) is limb
    panel(image, pygame.Rect((1, 1), _SIZE), lit=better)
    picture(limb).draw(image, (26, 21))
    draw_text(image, limb.upper(), 50, 13, theme.TITLE if better else theme.SILVER_TITLE)
    if matchup.guarded:
        used, guarded = matchup.strike_share(attacker, limb), matchup.guard_share(attacker.other, limb)
        mix = f"use it {wording.percent(used)}; it is parried {wording.percent(guarded)}"
        draw_text(image, mix, _LEAF.right, 11, theme.WARM, 1)
        draw_text(image, f"if unguarded, best of {strike.hit.dice} dice:", _LEAF.right, 23, theme.MUTED, 1)
    elif better:
        exhibits.draw_tag(image, "THE AI'S CHOICE", _LEAF.right, 15, theme.JADE, 1)
    reached = 1.0
    for place, (name, fork) in enumerate(zip(exhibits.ROLLS, strike_tree(strike), strict=True)):
        reached *= float(fork.goes_on)
        _draw_fork(image, _NODE.move(0, place * _PITCH), name, fork, reached)
    last = pygame.Rect(_NODE.x, _NODE.y + 3 * _PITCH, _LEAF.right - _NODE.x, 25)
    panel(image, last, theme.CRIMSON, lit=better)
    draw_text(image, "K.O.", last.x + 10, last.y + 5, theme.TITLE)
    draw_text(image, f"{exhibits.product(strike)} =", last.right - 82, last.y + 9, theme.WARM, 1)
    draw_text(image, wording.percent(strike.ko), last.right - 8, last.y + 5, theme.TITLE, 1)
    return image


def _draw_fork(image: pygame.Surface, node: pygame.Rect, name: str, fork: Fork, reached: float) -> None:
    check, leaf = fork.check, _LEAF.move(0, node.centery - _LEAF.h // 2)
    down, across = max(1, round(_THICKEST * reached)), max(1, round(_THICKEST * fork.ends_here))
    image.fill(_GOES_ON, (_TRUNK_X - down // 2, node.bottom, down, _PITCH - node.h))
    image.fill(_STOPS, (node.right, node.centery + 4 - across // 2, leaf.x - node.right, across))
    draw_text(image, f"{in_sixths(fork.goes_on)} go on", node.x + 40, node.bottom + 3, theme.WARM)
    draw_text(image, in_sixths(1 - fork.goes_on), (node.right + leaf.x) // 2, node.y + 5, theme.MUTED, 0.5)
    for box in (node, leaf):
        pygame.draw.rect(image, theme.INK, box, border_radius=3)
        pygame.draw.rect(image, "#443c5e", box, 1, border_radius=3)
    draw_text(image, f"{name.upper()} {check.target}+", node.x + 5, node.y + 5, theme.SPOKEN)
    exhibits.draw_faces(image, check, node.right - 111, node.y + 3)
    whose = "defender's " * (check.rival_stat is None)
    y = node.y + (22 if check.modifiers else 27)
    draw_text(image, f"{whose}{check.reasons[0]}", node.x + 6, y, theme.BODY)
    modifiers = ", ".join(map(str, check.modifiers))
    draw_text(image, modifiers, node.x + 6, y + 9, theme.WARM)
    draw_text(image, wording.RESULTS[fork.result].split()[0], leaf.centerx, leaf.y + 4, theme.MUTED, 0.5)
    draw_text(image, wording.percent(fork.ends_here), leaf.centerx, leaf.y + 15, theme.STRONG, 0.5)
