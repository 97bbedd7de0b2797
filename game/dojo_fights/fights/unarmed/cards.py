"""Each side's hand of cards, in its own corner: FIST and KICK to strike or to guard, and the art."""

from fractions import Fraction
from typing import NamedTuple

import pygame

from dojo_fights.data import wording
from dojo_fights.system.window import WIDTH
from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim, meter, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style, draw_text, shorten
from dojo_rules import Limb, Matchup, Side
from dojo_rules.unarmed.chi import ART_COST, BoutState
from dojo_rules.unarmed.outlook import art_knock_out, limb_knock_out

ART, EVADE = "art", "evade"  # With the limbs, these name the cards.
HANDS = {Side.A: pygame.Rect(4, 292, 246, 55), Side.B: pygame.Rect(WIDTH - 250, 292, 246, 55)}
CHI_FILL: theme.Fill = ("#3c1c74", "#4c2690")
_GAP = 3
_WIDE = 100  # From this width, a card's name fits beside its picture.


class Card(NamedTuple):
    name: str
    label: str  # What the figure is.
    chance: Fraction | None
    notes: tuple[str, ...]
    guards: bool = False
    usable: bool = True


def card_places(matchup: Matchup, side: Side, attacker: Side) -> dict[str, pygame.Rect]:
    """Left to right on both sides, as the keys lie."""
    if side is attacker:
        names: list[str] = [*Limb, ART] if matchup.has_chi else [*Limb]
    else:
        names = [*Limb] if matchup.guarded else [EVADE]
    hand = HANDS[side]
    pitch = (hand.w + _GAP) // max(2, len(names))
    left = hand.x if side is Side.A else hand.right + _GAP - pitch * len(names)
    return {name: pygame.Rect(left + pitch * place, hand.y, pitch - _GAP, hand.h) for place, name in enumerate(names)}


def describe(matchup: Matchup, side: Side, attacker: Side, name: str, state: BoutState | None) -> Card:
    if name == EVADE:
        evade = matchup.strike(attacker, Limb.FIST).evade
        return Card(name, "saves", evade.chance, (f"needs {evade.target}+",))
    if name == ART:
        assert state
        title = matchup.art(side).name.removeprefix("The ")
        return Card(name, "K.O.", art_knock_out(matchup, side, state), (title,), usable=state.chi(side) >= ART_COST)
    strike = matchup.strike(attacker, Limb(name))
    targets = f"hit {strike.hit.target}+", f"wound {strike.wound.target}+"
    chance = limb_knock_out(matchup, attacker, Limb(name), state)
    return Card(name, "K.O." if side is attacker else "threat", chance, targets, guards=side is not attacker)


def draw_emblem(surface: pygame.Surface, name: str, guards: bool, centre: tuple[int, int]) -> None:
    if guards:
        picture("guard").draw(surface, centre)
        icon = pygame.transform.scale_by(picture(f"{name}_small").frames[0], 2)
        surface.blit(icon, icon.get_rect(center=centre).move(0, -1))
    elif name == EVADE:
        picture("die_tumble").draw(surface, centre)
    else:
        picture(name).draw(surface, centre)


def draw_card(
    surface: pygame.Surface, box: pygame.Rect, card: Card, colour: theme.Fill, lit: bool, live: bool, detail: bool
) -> None:
    """A card is `live` while it may be played, and `lit` under the cursor."""
    live = live and card.usable
    panel(surface, box, CHI_FILL if card.name == ART and card.usable else theme.NIGHT)
    if lit:
        surface.fill(pygame.Color(colour[0]).lerp(theme.INK, 0.45), box.inflate(-4, -4))
    pygame.draw.rect(surface, colour[1] if live or lit else colour[0], box, 2)
    if lit:
        pygame.draw.rect(surface, theme.GOLD[4], box.inflate(2, 2), 1)
    title = theme.TITLE if live or lit else theme.SILVER_TITLE
    (_draw_wide if box.w >= _WIDE else _draw_narrow)(surface, box, card, title, colour[1], detail)
    if not (live or lit):
        dim(surface, 0.45, box)


def _draw_wide(surface: pygame.Surface, box: pygame.Rect, card: Card, title: Style, bar: str, detail: bool) -> None:
    left = box.x + 47
    draw_emblem(surface, card.name, card.guards, (box.x + 24, box.centery - 4 * detail))
    draw_text(surface, card.name.upper(), left, box.y + 5, title)
    if card.chance is not None:
        used = draw_text(surface, card.label, left, box.y + 24, theme.WARM)
        draw_text(surface, wording.percent(card.chance, int(detail)), left + used + 5, box.y + 24, theme.STRONG)
        meter(surface, pygame.Rect(left, box.y + 35, box.right - 7 - left, 6), float(card.chance), bar)
    if detail or card.chance is None or card.name == EVADE:
        draw_text(surface, "  ".join(card.notes), box.right - 6, box.y + 44, theme.OUTLINED, 1)


def _draw_narrow(surface: pygame.Surface, box: pygame.Rect, card: Card, title: Style, bar: str, detail: bool) -> None:
    left, is_art = box.x + 43, card.name == ART
    if detail and not is_art:
        for line, note in enumerate(card.notes):
            draw_text(surface, note, box.x + 6, box.y + 34 + 9 * line, theme.BODY)
        if card.chance is not None:
            draw_text(surface, card.label, box.x + 6, box.y + 23, theme.WARM)
            draw_text(surface, wording.percent(card.chance), box.x + 28, box.y + 23, theme.STRONG)
    else:
        draw_emblem(surface, card.name, False, (box.x + 22, box.y + (31 if is_art else 35)))
        if not card.usable:
            draw_text(surface, "needs", left, box.y + 22, theme.WARM)
            draw_text(surface, f"{ART_COST} chi", left, box.y + 32, theme.STRONG)
        elif card.chance is not None:
            draw_text(surface, card.label, left, box.y + 22, theme.WARM)
            draw_text(surface, wording.percent(card.chance, int(detail)), left, box.y + 32, theme.STRONG)
            meter(surface, pygame.Rect(left, box.y + 43, box.right - 6 - left, 6), float(card.chance), bar)
    draw_text(surface, card.name.upper(), box.x + 6, box.y + 4, title)
    if is_art:
        surface.fill(theme.INK, (box.x + 2, box.y + 42, box.w - 4, 11))
        draw_text(surface, shorten(card.notes[0], box.w - 4, theme.WARM), box.centerx, box.y + 44, theme.WARM, 0.5)
