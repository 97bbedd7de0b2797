"""Choosing a monk's brotherhood, face, body and colours."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.bodies import all_bodies, ring_body
from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.characters import FACES, look_fault
from dojo_fights.data.looks import ALL_FACES, COLOURS, look_for
from dojo_fights.data.records import RECORDS
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.setup.editor.edited_monk import EditedMonk
from dojo_fights.setup.editor.monk_preview import MonkPreview
from dojo_fights.setup.editor.panels import draw_plate
from dojo_fights.stage.sheets import silhouette
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.form import stepped
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, Menu, Setting, column
from dojo_fights.ui.panels import caption, dim, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.widgets.portraits import SMALL, framed_portrait, portrait
from dojo_fights.widgets.swatches import MATERIALS, SWATCH, SWATCH_PITCH, colour_name, draw_swatch
from dojo_rules.look import Look

_CHOICES_X, _TOP = 404, 32
_FACE_ROW, _BODY_ROW, _FIRST_COLOUR_ROW = 1, 2, 3
_SWATCHES = pygame.Rect(_CHOICES_X, _TOP + 59, 228, 120)
_OUTFITS = pygame.Rect(_CHOICES_X, _SWATCHES.bottom + 2, 228, 64)
_OUTFITS_ACROSS = 5
_SHAPE = "#8c7ca4"
_FACES = pygame.Rect(186, 277, 446, 46)


class WardrobeScene(MenuScene):
    def __init__(self, app: App, edited: EditedMonk) -> None:
        super().__init__(app)
        self._edited = edited
        self._preview = MonkPreview(app.audio, self.look, (78, 326))
        won = {outfit.name: outfit.look for outfit in app.store[RECORDS].reload().outfits}
        self._outfits = {name: look for name, look in won.items() if not look_fault(look)}
        self._own_look = self.look  # To come back to after trying on outfits.
        self._first_colours = self.look.colours
        self._choices = CachedLayer(_FACES.union((_CHOICES_X, _TOP, 1, 1)).inflate(4, 4))
        self._wardrobe = CachedLayer(_OUTFITS.inflate(4, 4))
        self._surprises = 0
        self._shows_bodies = False  # Along the bottom, in place of the faces.
        colours = [
            Setting(label, partial(self._colour_name, material), partial(self._step_colour, material))
            for material, label in MATERIALS.items()
        ]
        items: list[Button | Setting] = [
            Setting(
                "Order", lambda: self.look.brotherhood.title(), self._step_order, "A brotherhood is never a bonus."
            ),
            Setting("Face", lambda: self.look.face.title(), self._step_face),
            Setting("Body", self._body_name, self._step_body, "A body brings its own stance, taunt and victory."),
            *colours,
            Setting("Outfit", self._outfit_name, self._step_outfit, "Beat a rival in the campaign to win their look."),
            Button("Surprise me", self._surprise),
            Button("Done", app.pop),
        ]
        self.menu = Menu(app.audio, items, column(len(items), 292, _TOP, 212, height=18, gap=2))

    @property
    def look(self) -> Look:
        return self._edited.character.look

    def controls(self) -> list[Control]:
        *menu, back = super().controls()
        return [*menu, Control(Action.KICK, "Show a move", self._preview.perform), back]

    def hotspots(self) -> list[Hotspot]:
        choices = [(rect, self._in(material, colour)) for rect, material, colour in self._swatches()]
        choices += self._crests() + (self._bodies() if self._shows_bodies else self._faces())
        choices += [(rect, self._outfits[name]) for rect, name, _ in _rivals() if name in self._outfits]
        picks = [Hotspot(rect, partial(self._pick, look)) for rect, look in choices]
        return [*super().hotspots(), *picks, Hotspot(self._preview.area, self._preview.perform)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.menu.focus in (_FACE_ROW, _BODY_ROW):
            self._shows_bodies = self.menu.focus == _BODY_ROW
        self._preview.wear(self.look)
        self._preview.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "Look")
        draw_plate(surface, self._edited.character)
        self._preview.draw(surface)
        self.menu.draw(surface)
        self._choices.draw(surface, (self.look, self._shows_bodies), self._paint_choices)
        self._wardrobe.draw(surface, self._outfit_name(), self._paint_outfits)
        if self.menu.hint:
            caption(surface, self.menu.hint, 410, 333)

    def _paint_choices(self, surface: pygame.Surface) -> None:
        for rect, look in self._crests():
            worn = look.brotherhood == self.look.brotherhood
            panel(surface, rect, theme.BROTHERHOODS[look.brotherhood] if worn else theme.NIGHT, worn)
            picture(f"crest_{look.brotherhood}").draw(surface, rect.center)
        panel(surface, _SWATCHES)
        for rect, material, colour in self._swatches():
            draw_swatch(surface, rect, colour, colour == self.look.ramp(material))
        (self._draw_bodies if self._shows_bodies else self._draw_faces)(surface)

    def _paint_outfits(self, surface: pygame.Surface) -> None:
        panel(surface, _OUTFITS)
        for rect, name, look in _rivals():
            if name == self._outfit_name():
                surface.fill(theme.GOLD[4], rect.inflate(4, 4))
            surface.fill(theme.BROTHERHOODS[look.brotherhood][1], rect)
            surface.blit(portrait(look, SMALL), rect, ((0, 6), rect.size))
            if name not in self._outfits:
                dim(surface, 0.7, rect)
                picture("lock").draw(surface, rect.center)

    def _draw_faces(self, surface: pygame.Surface) -> None:
        """The others keep the colours that he came in with, as dressing twelve portraits would cost a frame."""
        panel(surface, _FACES)
        for rect, look in self._faces():
            surface.blit(portrait(replace(look, brotherhood="", colours=self._first_colours), SMALL), rect)
        worn = next(rect for rect, look in self._faces() if look.face == self.look.face)
        framed_portrait(surface, replace(self.look, portrait=None), (worn.x - 2, worn.y - 2), SMALL)

    def _draw_bodies(self, surface: pygame.Surface) -> None:
        panel(surface, _FACES)
        for rect, look in self._bodies():
            worn = look.body == ring_body(self.look)
            if worn:
                panel(surface, rect.inflate(2, 2), theme.BROTHERHOODS[look.brotherhood], lit=True)
            shape = silhouette(ring_body(look)).to_surface(setcolor=theme.GOLD[4] if worn else _SHAPE, unsetcolor=None)
            surface.blit(shape, shape.get_rect(midbottom=rect.midbottom))

    def _bodies(self) -> list[tuple[pygame.Rect, Look]]:
        width = (_FACES.w - 8) // len(all_bodies())
        return [
            (
                pygame.Rect(_FACES.x + 6 + place * width, _FACES.y + 3, width, _FACES.h - 6),
                replace(self.look, body=body),
            )
            for place, body in enumerate(all_bodies())
        ]

    def _body_name(self) -> str:
        body = ring_body(self.look)
        return f"Plain {body.title()}" if body in FACES else body.title()

    def _crests(self) -> list[tuple[pygame.Rect, Look]]:
        return [
            (pygame.Rect(_CHOICES_X + 77 * place, _TOP, 74, 56), replace(self.look, brotherhood=brotherhood))
            for place, brotherhood in enumerate(FACES)
        ]

    def _faces(self) -> list[tuple[pygame.Rect, Look]]:
        return [
            (
                pygame.Rect(_FACES.x + 7 + place * SMALL, _FACES.y + 5, SMALL, SMALL),
                replace(self.look, face=face, portrait=None),
            )
            for place, face in enumerate(ALL_FACES)
        ]

    def _swatches(self) -> Iterator[tuple[pygame.Rect, str, str]]:
        """Each with its material and colour."""
        for material, row in zip(MATERIALS, self.menu.rects[_FIRST_COLOUR_ROW:], strict=False):
            for place, colour in enumerate(COLOURS[material]):
                yield pygame.Rect(_CHOICES_X + 8 + place * SWATCH_PITCH, row.y + 3, *SWATCH), material, colour

    def _in(self, material: str, colour: str) -> Look:
        return self.look.wearing({material: colour})

    def _colour_name(self, material: str) -> str:
        return colour_name(self.look.ramp(material))

    def _outfit_name(self) -> str:
        return next((name for name, look in self._outfits.items() if look == self.look), "His own")

    def _pick(self, look: Look) -> None:
        self.app.audio.play("menu_confirm")
        self._wear(look)

    def _wear(self, look: Look) -> None:
        self._edited.character = replace(self._edited.character, look=look)
        if look not in self._outfits.values():
            self._own_look = look

    def _step_order(self, step: int) -> None:
        self._wear(replace(self.look, brotherhood=stepped(list(FACES), self.look.brotherhood, step)))

    def _step_face(self, step: int) -> None:
        self._wear(replace(self.look, face=stepped(ALL_FACES, self.look.face, step), portrait=None))

    def _step_body(self, step: int) -> None:
        self._wear(replace(self.look, body=stepped(all_bodies(), ring_body(self.look), step)))

    def _step_colour(self, material: str, step: int) -> None:
        self._wear(self._in(material, stepped(COLOURS[material], self.look.ramp(material), step)))

    def _step_outfit(self, step: int) -> None:
        if self._outfits:
            self._wear(stepped(list(dict.fromkeys([self._own_look, *self._outfits.values()])), self.look, step))
        else:
            self.app.audio.play("menu_refuse")

    def _surprise(self) -> None:
        self._surprises += 1
        self._wear(look_for(f"{self.look} {self._surprises}"))


def _rivals() -> Iterator[tuple[pygame.Rect, str, Look]]:
    """The campaign's, whose outfits can be won."""
    for place, rival in enumerate(shipped().rivals):
        down, across = divmod(place, _OUTFITS_ACROSS)
        rect = pygame.Rect(_OUTFITS.x + 10 + 43 * across, _OUTFITS.y + 6 + 27 * down, SMALL, 24)
        yield rect, rival.name, rival.look
