import pygame
import pytest


@pytest.fixture
def screen():
    pygame.display.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((640, 360))
    return pygame.Surface((640, 360))
