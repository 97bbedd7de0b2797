"""The court's rules, one key away from every screen."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.figures import armed_picture
from dojo_fights.fights.armed.hud.chi import draw_bead
from dojo_fights.fights.armed.rules_text import RuleCard, pages
from dojo_fights.screens.paged_screen import PagedScene
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow, panel, paragraph
from dojo_fights.ui.text import Style, draw_text, wrap
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait
from dojo_rules.wuxia import score
from dojo_rules.wuxia.sets import Faces, grouped
from dojo_rules.wuxia.traits import Colour, Level, Skill

_PICTURE = pygame.Rect(12, 56, 616, 108)
_CARD = pygame.Rect(12, 171, 200, 82)
_GAP = 8
_OURS = Style(("#8ce4f0",), edge=False)


def open_rules(app: App) -> None:
    app.audio.play("menu_confirm")
    app.push(CourtRulesScene(app))


def rules_control(app: App) -> Control:
    return Control(Action.HELP, "Rules", partial(open_rules, app))


class CourtRulesScene(PagedScene):
    def __init__(self, app: App) -> None:
        illustrated = zip(pages().items(), _ILLUSTRATIONS, strict=True)
        painters = {title: partial(_paint, illustrate, cards) for (title, cards), illustrate in illustrated}
        super().__init__(app, "Rules of the court", painters, wuxia_content.encounters()[wuxia_content.DUEL].map)


def _paint(illustrate: Callable[[pygame.Surface], None], cards: Sequence[RuleCard], sheet: pygame.Surface) -> None:
    panel(sheet, _PICTURE, lit=True)
    illustrate(sheet)
    for place, rule in enumerate(cards):
        card = _CARD.move(place % 3 * (_CARD.w + _GAP), place // 3 * (_CARD.h + _GAP))
        panel(sheet, card)
        draw_text(sheet, rule.heading.upper(), card.x + 10, card.y + 12, theme.HEADING)
        y = card.y + 27
        for text, style in ((rule.fixed, theme.BODY), (rule.ours, _OURS)):
            for line in wrap(text, card.w - 20, style) if text else ():
                draw_text(sheet, line, card.x + 10, y, style)
                y += theme.LINE
        if rule.ours:
            draw_text(sheet, "partly our own" if rule.fixed else "our own", card.right - 10, card.y + 12, _OURS, 1)


def _columns(sheet: pygame.Surface, labels: Sequence[tuple[str, str]], arrows: bool = True) -> list[int]:
    """Share the picture out, with a heading over each part and a note under it. Returns their centres."""
    width = (_PICTURE.w - 12) // len(labels)
    centres = [_PICTURE.x + 6 + width * place + width // 2 for place in range(len(labels))]
    for x, (heading, note) in zip(centres, labels, strict=True):
        draw_text(sheet, heading.upper(), x, _PICTURE.y + 12, theme.HEADING, 0.5)
        paragraph(sheet, note, x - width // 2 + 4, _PICTURE.bottom - 30, width - 8, theme.WARM, 0.5)
        if arrows and x != centres[-1]:
            arrow(sheet, (x + width // 2 + 3, _PICTURE.y + 50), (1, 0))
    return centres


def _draw_roll(sheet: pygame.Surface, x: int, rolled: Faces, unleashed: Faces = ()) -> None:
    dice = [face for faces in grouped(rolled + unleashed) for face in faces]
    for place, face in enumerate(dice):
        art = armed_picture("d10_river" if place < len(unleashed) else "d10")
        art.draw(sheet, (x + 22 * place - 11 * (len(dice) - 1), _PICTURE.y + 39), face)
    draw_text(sheet, str(score(rolled + unleashed)), x, _PICTURE.y + 56, theme.TITLE, 0.5)


def _dice(sheet: pygame.Surface) -> None:
    notes = (("Roll", "Two pairs, and only one can score"), ("Bank", "The 7s wait in the River"))
    roll, bank, unleash = _columns(sheet, [*notes, ("Unleash", "Later they join two more")])
    _draw_roll(sheet, roll, (9, 9, 7, 7, 2))
    _draw_roll(sheet, bank, (9, 9, 2))
    _draw_roll(sheet, unleash, (7, 7, 4, 1, 0), (7, 7))


def _chi(sheet: pygame.Surface) -> None:
    skills = {colour: ", ".join(skill.title() for skill in Skill if skill.colour is colour) for colour in Colour}
    centres = _columns(sheet, [(f"{colour}: {colour.attribute}", skills[colour]) for colour in Colour], arrows=False)
    for x, colour in zip(centres, Colour, strict=True):
        bead = pygame.Surface((13, 13), pygame.SRCALPHA)
        draw_bead(bead, colour, (6, 6))
        sheet.blit(pygame.transform.scale_by(bead, 3), (x - 19, _PICTURE.y + 30))


def _blow(sheet: pygame.Surface) -> None:
    attack, block, damage, aura = _columns(
        sheet,
        [
            ("Attack 45", "+5 Strike, +5 kung fu"),
            ("Block 34", "+10 Strike. A hit by 11"),
            ("Damage 28", "+15 sword, -10 armour"),
            ("Aura 15", "13 gets through"),
        ],
    )
    for x, faces in ((attack, (5, 5, 5, 8, 2)), (block, (4, 4, 9, 7, 1)), (damage, (3, 3, 8)), (aura, (5,))):
        _draw_roll(sheet, x, faces)


def _wounds(sheet: pygame.Surface) -> None:
    levels = [level for level in Level if Level.BATTERED <= level < Level.DYING]
    notes = [(level.label, f"Actions {level.action_penalty}\nSprints {level.sprint_penalty}") for level in levels]
    for x, level in zip(_columns(sheet, notes), levels, strict=True):
        for place, colour in enumerate(Colour):
            draw_bead(sheet, colour, (x - 30 + 15 * place, _PICTURE.y + 50), place < level)


def _words(sheet: pygame.Surface) -> None:
    pairs = (
        ("red-fox", "scar-wu", Mood.BEATEN),
        ("wen-bao", "lord-yan", Mood.BEATEN),
        ("abbot-lu", "little-dou", Mood.TRIUMPHANT),
    )
    notes = [("Cowing", "Persuade against Confidence"), ("Poem", "It does no damage"), ("Guard", "He takes the blow")]
    for x, (one, other, mood) in zip(_columns(sheet, notes, arrows=False), pairs, strict=True):
        framed_portrait(sheet, wuxia_content.characters()[one].look, (x - 54, _PICTURE.y + 29), SMALL)
        arrow(sheet, (x + 3, _PICTURE.y + 49), (1, 0))
        framed_portrait(sheet, wuxia_content.characters()[other].look, (x + 14, _PICTURE.y + 29), SMALL, mood, True)


_ILLUSTRATIONS = (_dice, _chi, _blow, _wounds, _words)
