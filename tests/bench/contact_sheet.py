"""A picture of every screen: `python -m tests.bench.contact_sheet [--sofa] FOLDER [TOUR ...]`."""

import argparse
from pathlib import Path

import pygame

from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.text import draw_text
from tests import tours
from tests.player import Player

SOFA = (320, 180)
CAPTION = 14


def without_the_fade(player):
    player.app._fade = 0
    player.app.draw()
    return player.app.screen.copy()


def sheets(pictures, size, across):
    """Square pages of the named pictures."""
    width, height = size[0] + 4, size[1] + CAPTION
    for first in range(0, len(pictures), across**2):
        shown = pictures[first : first + across**2]
        sheet = pygame.Surface((width * across, height * -(-len(shown) // across)))
        for place, (stop, picture) in enumerate(shown):
            x, y = place % across * width, place // across * height
            draw_text(sheet, stop, x + 2, y + 3, theme.BODY)
            sheet.blit(pygame.transform.smoothscale(picture, size), (x, y + CAPTION - 1))
        yield sheet


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sofa", action="store_true", help="shrink each screen to 320x180")
    parser.add_argument("folder", type=Path)
    parser.add_argument("tours", nargs="*", default=tours.NAMES)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    layout = (SOFA, 4) if options.sofa else (SCREEN.size, 2)
    for name in options.tours:
        with tours.headless_home():
            player = Player()
            pictures = [(stop, without_the_fade(player)) for stop in tours.stops(name, player)]
        for page, sheet in enumerate(sheets(pictures, *layout), 1):
            pygame.image.save(sheet, options.folder / f"{name}-{page}.png")
        print(f"{name}: {len(pictures)} screens")


if __name__ == "__main__":
    main()
