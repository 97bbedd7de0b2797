"""Frame strips of the unarmed bodies: `python -m tests.bench.strips FOLDER [--body NAME ...] [--move PATTERN ...]`."""

import argparse
from fnmatch import fnmatch
from functools import partial
from itertools import cycle
from pathlib import Path

import pygame

from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.characters import FACES, built_in
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.blows import striking_distance
from dojo_fights.ui import theme
from dojo_fights.ui.text import draw_text
from dojo_rules.look import Look

PAGE = pygame.Rect(0, 0, 1400, 860)
CELL, ORIGIN = (420, 270), (150, 256)
ANSWERS = ("block", "parry", "shrug", "dodge", "ko")


def looks():
    """Someone who has each body."""
    monks = [monk.look for monk in built_in()]
    plain = {name: next(look for look in monks if look.face == faces[0]) for name, faces in FACES.items()}
    return {
        **{name: Look(name, look.face, look.colours) for name, look in plain.items()},
        **{look.body: look for look in (*monks, *(rival.look for rival in shipped().rivals))},
    }


def picture(caption, *actors):
    """The actors, cut close, over a mark where each stands."""
    cell = pygame.Surface(CELL, pygame.SRCALPHA)
    for actor in actors:
        actor.draw(cell)
        cell.fill(theme.GOLD[-1], (actor.x, ORIGIN[1] + 3, 1, 3))
    box = cell.get_bounding_rect()
    cut = cell.subsurface(box.x, box.y, box.w, CELL[1] - box.y)
    draw_text(cut, caption, 0, cut.height - 9, theme.BODY)
    return cut


def frames(name, look, move, shown):
    """Under each is its time in ms. A pose that has been `shown` is left out."""
    actor, title = Actor(look, ORIGIN, 1, move), f"{name} {move.removeprefix('art_')}"
    for number, frame in enumerate(actor.animation.frames):
        actor.frame_number = number
        if (pose := (name, frame.rect.size, frame.offset, frame.head)) not in shown:
            shown.add(pose)
            yield picture(title or f"{round(frame.seconds * 1000)}", actor)
            title = ""


def contacts(name, look, move, rivals):
    """The two frames that wait for the dice, and the blow landing on each answer. The rival changes each time."""
    attacker = Actor(look, ORIGIN, 1, move)
    zone = attacker.animation.zone
    moments = [("idle", 2), ("idle", 1), *((f"{answer}_{zone}", 0) for answer in ANSWERS)]
    for (answer, early), (rival, rival_look) in zip(
        moments if attacker.animation.reach[0] else (), rivals, strict=False
    ):
        defender = Actor(rival_look, ORIGIN, -1, answer)
        attacker.aim_at(defender)
        defender.x += striking_distance(attacker, defender, move)
        attacker.frame_number, defender.frame_number = attacker.animation.contact - early, defender.animation.contact
        yield picture(f"{name} {move}: {rival} {answer}", defender, attacker)


def lines(pictures):
    line = []
    for each in pictures:
        if sum(other.width + 2 for other in line) + each.width > PAGE.w:
            yield line
            line = []
        line.append(each)
    yield line


def pages(pictures):
    page, floor = None, PAGE.h
    for line in lines(pictures):
        height, x = max(each.height for each in line), 0
        if floor + height > PAGE.h:
            if page:
                yield page.subsurface(0, 0, PAGE.w, floor)
            page, floor = pygame.Surface(PAGE.size), 0
            page.fill("#5a5484")
        floor += height
        page.fill("#3a3460", (0, floor - CELL[1] + ORIGIN[1], PAGE.w, CELL[1] - ORIGIN[1]))
        for each in line:
            x += page.blit(each, (x, floor - each.height)).w + 2
    yield page.subsurface(0, 0, PAGE.w, floor)


def main():
    cast = looks()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--body", nargs="+", choices=cast, default=cast)
    parser.add_argument("--move", nargs="+", default=["*"], help="such as 'kick_*'")
    parser.add_argument("--contacts", action="store_true", help="only the instants at which his blows meet rivals")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    rivals, shown = cycle(cast.items()), set()
    draw = partial(contacts, rivals=rivals) if options.contacts else partial(frames, shown=shown)
    pictures = [
        each
        for name in options.body
        for move in Actor(cast[name], ORIGIN, 1).body.animations
        if any(fnmatch(move, pattern) for pattern in options.move)
        for each in draw(name, cast[name], move)
    ]
    for number, page in enumerate(pages(pictures), 1):
        pygame.image.save(page, options.folder / f"{number}.png")
    print(f"{len(pictures)} pictures on {number} pages")


if __name__ == "__main__":
    main()
