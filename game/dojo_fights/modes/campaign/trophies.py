"""Pictures of what can be won: belts, arenas and looks."""

from collections.abc import Iterable
from functools import cache

import pygame

from dojo_fights.data.campaign_content import shipped
from dojo_fights.modes.campaign.status_bar import silhouette
from dojo_fights.setup.arena_choice import SHIPPED, opened_by
from dojo_fights.system.paths import ASSETS
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait, portrait
from dojo_rules.campaign import Belt
from dojo_rules.look import Look

THUMBNAIL = (52, 30)


def draw_belt(surface: pygame.Surface, belt: Belt, centre: tuple[int, int], earned: bool = True) -> None:
    image = belt_picture(belt)
    surface.blit(image if earned else silhouette(image), image.get_rect(center=centre))


def belt_picture(belt: Belt) -> pygame.Surface:
    colours = [known.colour for known in shipped().terms.belts]
    return picture("belt").frames[colours.index(belt.colour) if belt.colour in colours else 0]


def draw_look(surface: pygame.Surface, look: Look, topleft: tuple[int, int], earned: bool = True) -> None:
    if earned:
        framed_portrait(surface, look, topleft, SMALL, Mood.TRIUMPHANT, lit=False)
        return
    frame = pygame.Rect(topleft, (SMALL + 4, SMALL + 4))
    panel(surface, frame)
    surface.blit(silhouette(portrait(look, SMALL)), frame.move(2, 2))
    picture("lock").draw(surface, frame.move(-8, -8).bottomright)


def arena_names(arenas: Iterable[str]) -> list[str]:
    """Of those that have to be won. The dojo is open from the start."""
    return [SHIPPED[name] for name in opened_by(set(arenas))]


@cache
def thumbnail(name: str) -> pygame.Surface:
    """Of a shipped arena. It is baked, since loading every map would hold the screen up."""
    return pygame.image.load(ASSETS / "thumbnails" / f"{name}.png")
