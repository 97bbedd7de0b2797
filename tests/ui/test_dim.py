import pygame

from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim


def test_a_full_veil_is_ink_and_leaves_the_next_one_translucent():
    def dimmed(amount):
        surface = pygame.Surface((4, 4))
        surface.fill("white")
        dim(surface, amount)
        return surface.get_at((1, 1))

    half = dimmed(0.5)
    assert dimmed(1) == dimmed(3) == pygame.Color(theme.INK)
    assert dimmed(0.5) == half
    assert 120 < half.g < 145
