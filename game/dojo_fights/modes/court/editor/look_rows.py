"""The editor's page for a fighter's name, face and colours."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.characters import FACES
from dojo_fights.data.looks import ALL_FACES, COLOURS, look_for
from dojo_fights.data.names import LONGEST_EPITHET, LONGEST_NAME, tidy
from dojo_fights.data.wuxia_content import CHILD, look_of
from dojo_fights.modes.court.editor.edited_fighter import EditedFighter
from dojo_fights.screens.text_entry import TextEntry
from dojo_fights.ui import theme
from dojo_fights.ui.form import FormRow, Pick, stepped
from dojo_fights.widgets.portraits import SMALL, portrait
from dojo_fights.widgets.swatches import MATERIALS, SWATCH, SWATCH_PITCH, colour_name, draw_swatch
from dojo_rules.look import Look
from dojo_rules.wuxia.fighter import Role

_HEIGHT = 19
_SWATCHES_X = 216
_FACE = "A face brings its own build and stance. A citizen can also be a child. Looks change no roll."


def printable(text: str) -> str:
    """As a fighter's name or epithet can be."""
    return "".join(filter(str.isprintable, tidy(text)))


def ask_name(app: App, name: str, objection: Callable[[str], str | None], accept: Callable[[str], object]) -> None:
    def object_to(text: str) -> str | None:
        return objection(printable(text)) if printable(text).strip() else "A fighter needs a name."

    app.push(
        TextEntry(app, "Name", name, lambda text: accept(printable(text)), objection=object_to, longest=LONGEST_NAME)
    )


def look_rows(app: App, edited: EditedFighter, attempt: Callable[[Callable[[], object]], None]) -> list[FormRow]:
    """`attempt` makes a change that comes later, from a text entry."""
    fighter, look = edited.fighter, look_of(edited.fighter)

    def rename() -> None:
        ask_name(app, fighter.name, edited.name_objection, lambda name: attempt(partial(edited.change, name=name)))

    def ask_epithet() -> None:
        def accept(text: str) -> None:
            attempt(partial(edited.change, epithet=printable(text).strip()))

        app.push(TextEntry(app, "Known as", fighter.epithet, accept, longest=LONGEST_EPITHET))

    def step_order(by: int) -> None:
        edited.change(look=replace(look, brotherhood=stepped(list(FACES), look.brotherhood, by)))

    def surprise() -> None:
        edited.change(look=look_for(f"{fighter.name} {look}"))

    row = partial(FormRow, height=_HEIGHT)
    return [
        row("Name", "Encounter files and commands find a fighter by name.", fighter.name, press=rename, verb="Type"),
        row("Known as", "A title to go with the name, if you like.", fighter.epithet, press=ask_epithet, verb="Type"),
        _face_row(edited, look),
        row("Order", "It colours the portrait's frame, and is never a bonus.", look.brotherhood.title(), step_order),
        *(_colour_row(edited, look, material) for material in MATERIALS),
        row("Surprise me", "A face and clothes picked at random.", press=surprise),
    ]


def _face_row(edited: EditedFighter, look: Look) -> FormRow:
    def wear(face: str) -> None:
        edited.change(look=replace(look, face=face, portrait=None, body=None))

    def tiles(rect: pygame.Rect) -> list[tuple[pygame.Rect, str]]:
        left, top = rect.centerx - SMALL * len(ALL_FACES) // 2, rect.bottom - SMALL - 4
        return [(pygame.Rect(left + SMALL * at, top, SMALL, SMALL), face) for at, face in enumerate(ALL_FACES)]

    def paint(surface: pygame.Surface, rect: pygame.Rect) -> None:
        for tile, face in tiles(rect):
            worn = face == look.face
            surface.fill(theme.BROTHERHOODS[look.brotherhood][1] if worn else theme.INK, tile)
            # The others keep one set of colours, as dressing twelve portraits would cost a frame.
            surface.blit(portrait(look if worn else replace(look_for(""), face=face, portrait=None), SMALL), tile)
            if worn:
                pygame.draw.rect(surface, theme.GOLD[4], tile, 1)

    faces = (*ALL_FACES, CHILD) if edited.fighter.role is Role.CITIZEN else ALL_FACES
    return FormRow(
        "Face",
        _FACE,
        look.face.title(),
        lambda by: wear(stepped(faces, look.face, by)),
        height=_HEIGHT + SMALL + 4,
        paint=paint,
        picks=lambda rect: [(tile, partial(wear, face)) for tile, face in tiles(rect)],
    )


def _colour_row(edited: EditedFighter, look: Look, material: str) -> FormRow:
    worn, colours = look.ramp(material), COLOURS[material]

    def wear(colour: str) -> None:
        edited.change(look=look.wearing({material: colour}))

    def picks(rect: pygame.Rect) -> list[Pick]:
        return [
            (pygame.Rect(rect.x + _SWATCHES_X + SWATCH_PITCH * at, rect.y + 3, *SWATCH), partial(wear, colour))
            for at, colour in enumerate(colours)
        ]

    def paint(surface: pygame.Surface, rect: pygame.Rect) -> None:
        for (swatch, _), colour in zip(picks(rect), colours, strict=True):
            draw_swatch(surface, swatch, colour, colour == worn)

    return FormRow(
        MATERIALS[material],
        "Armour covers some of this. In a fight, one who could be taken for another changes clothes.",
        colour_name(worn),
        lambda by: wear(stepped(colours, worn, by)),
        height=_HEIGHT,
        paint=paint,
        picks=picks,
    )
