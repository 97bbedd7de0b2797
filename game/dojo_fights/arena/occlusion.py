"""Still tiles in front of a moving thing are cut out of its frames, so that the backdrop is drawn in one piece."""

from collections.abc import Callable, Sequence

import pygame

from dojo_fights.arena.lighting import Lighting
from dojo_fights.arena.limits import MapBudget
from dojo_fights.arena.model import Piece, Point
from dojo_fights.system.window import SCREEN

# Takes a picture and its place on the screen. Lights it in place, and cuts away whatever is in front of it.
Finish = Callable[[pygame.Surface, Point], None]


class Occluders:
    """The still pieces, added from front to back."""

    def __init__(self, budget: MapBudget) -> None:
        self._budget = budget
        self._pieces: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._boxes: list[pygame.Rect] = []
        self._solid, self._touched = pygame.Mask(SCREEN.size), pygame.Mask(SCREEN.size)
        self._masks: dict[pygame.Surface, tuple[pygame.Mask, pygame.Mask]] = {}
        self._masked = 0

    def add(self, pieces: Sequence[Piece]) -> None:
        self._pieces += [(piece.animation.idle[0].picture, piece.box) for piece in pieces]
        self._boxes += [piece.box for piece in pieces]

    def finisher(self, lights: Sequence[Lighting], area: pygame.Rect) -> Finish:
        """How to finish pictures within `area`, given the lights above them and what now covers them."""
        area = area.clip(SCREEN)
        solid, touched = (_part(mask, area) for mask in self._updated_masks())
        hidden = solid.count()
        translucency = self._translucency(area) if touched.count() > hidden else None
        stencil = solid.to_surface(setcolor=(255, 255, 255, 0), unsetcolor="white") if hidden else None

        def finish(picture: pygame.Surface, at: Point) -> None:
            origin = (area.x - at[0], area.y - at[1])
            if translucency:
                picture.blit(translucency[0], origin, special_flags=pygame.BLEND_RGB_MULT)
                picture.blit(translucency[1], origin, special_flags=pygame.BLEND_RGB_ADD)
            for light in lights:
                light.apply(picture, at)
            if stencil:
                picture.blit(stencil, origin, special_flags=pygame.BLEND_RGBA_MULT)

        return finish

    def _updated_masks(self) -> tuple[pygame.Mask, pygame.Mask]:
        """Where the pieces are opaque, and where they show at all. Left until something needs it."""
        for picture, box in self._pieces[self._masked :]:
            if picture not in self._masks:
                self._masks[picture] = (pygame.mask.from_surface(picture, 254), pygame.mask.from_surface(picture, 0))
            solid, touched = self._masks[picture]
            self._solid.draw(solid, box.topleft)
            self._touched.draw(touched, box.topleft)
        self._masked = len(self._pieces)
        return self._solid, self._touched

    def _translucency(self, area: pygame.Rect) -> tuple[pygame.Surface, pygame.Surface]:
        """How much of a picture shows through the translucent pieces, and what they add to it."""
        over = [self._pieces[index] for index in reversed(area.collidelistall(self._boxes))]
        self._budget.drawn.spend_on(area.size, 2)
        self._budget.drawn.spend(256 * len(over) + len(self._boxes))
        blits = [(picture, (box.x - area.x, box.y - area.y)) for picture, box in over]
        through, added = pygame.Surface(area.size), pygame.Surface(area.size)
        through.fill("white")
        through.fblits(blits)
        added.fblits(blits)
        through.blit(added, special_flags=pygame.BLEND_RGB_SUB)
        return through, added


def _part(mask: pygame.Mask, area: pygame.Rect) -> pygame.Mask:
    part = pygame.Mask(area.size)
    part.draw(mask, (-area.x, -area.y))
    return part
