"""A picture of every screen: `python -m tests.bench.contact_sheet FOLDER [TOUR ...]`, nine to a sheet."""

import sys
from pathlib import Path

import pygame

from dojo_fights.ui import theme
from dojo_fights.ui.text import draw_text
from tests import tours
from tests.player import Player

ACROSS = DOWN = 3
CELL = (644, 374)


def without_the_fade(player):
    player.app._fade = 0
    player.app.draw()
    return player.app.screen.copy()


def main(folder, names):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        with tours.headless_home():
            player = Player()
            pictures = [(stop, without_the_fade(player)) for stop in tours.stops(name, player)]
        for page, first in enumerate(range(0, len(pictures), ACROSS * DOWN), 1):
            shown = pictures[first : first + ACROSS * DOWN]
            sheet = pygame.Surface((CELL[0] * ACROSS, CELL[1] * -(-len(shown) // ACROSS)))
            for place, (stop, picture) in enumerate(shown):
                x, y = place % ACROSS * CELL[0], place // ACROSS * CELL[1]
                draw_text(sheet, stop, x + 2, y + 3, theme.BODY)
                sheet.blit(picture, (x, y + 13))
            pygame.image.save(sheet, folder / f"{name}-{page}.png")
        print(f"{name}: {len(pictures)} screens")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or tours.NAMES)
